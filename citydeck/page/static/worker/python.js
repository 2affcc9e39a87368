// Starts Pyodide with the scorer: plainly, or from a snapshot of its memory, which is far quicker.
// Pyodide's options for snapshots are private, so a snapshot that fails in any way is dropped.

import { build, download, downloadModule, urlOf } from "./downloads.js";

const PACKAGES = "/packages";
const RUNTIME = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const SNAPSHOT = urlOf("snapshot");
const realFetch = self.fetch;

/** The service worker's cache for this version of this site. An update deletes it, and the snapshot with it. */
const cacheName = async () => `citydeck ${urlOf("")} ${(await build).version}`;

/** Undefined too where the browser allows no storage. @param {string} url */
const stored = async (url) =>
  self.caches?.match(url, { cacheName: await cacheName() }).catch(() => undefined);

/** A stored file was checked when it arrived. @param {string} path */
const storedOrDownloaded = async (path) =>
  (await stored(urlOf(path)))?.arrayBuffer() ?? download(path);

/**
 * Downloads Pyodide's files, and makes `fetch` hand it those copies. Left to fetch them itself,
 * Pyodide waits for ever if a download fails.
 * @param {string[]} paths
 */
async function preload(paths) {
  const files = await Promise.all(paths.map(storedOrDownloaded));
  const ready = new Map(paths.map((path, at) => [urlOf(path), files[at]]));
  self.fetch = async (resource, options) => {
    const file = ready.get(String(resource));
    ready.delete(String(resource));
    const headers = { "Content-Type": "application/wasm" };
    return file ? new Response(file, { headers }) : realFetch(resource, options);
  };
}

/** @param {object} options */
async function load(options) {
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    downloadModule("lib/pyodide/pyodide.js"),
    downloadModule("lib/pyodide/pyodide.asm.js"),
    preload(RUNTIME.map((name) => `lib/pyodide/${name}`)),
  ]);
  /** Pyodide asks for as much memory as its snapshot had, but its module ignores that. @param {any} settings */
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    if (settings.INITIAL_MEMORY) module.growMemory(settings.INITIAL_MEMORY);
    return module;
  }
  const env = { PYTHONPATH: PACKAGES };
  return loadPyodide({ indexURL: urlOf("lib/pyodide/"), createPyodideModule, env, ...options });
}

/** @param {any} pyodide @param {ArrayBuffer} archive */
export function unpack(pyodide, archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

async function startPlainly(options = {}) {
  const [pyodide, scorer] = await Promise.all([load(options), download("packs/scorer.zip")]);
  unpack(pyodide, scorer);
  return pyodide;
}

/** Its gzip checksum shows any damage. @param {Response} snapshot */
async function startFrom(snapshot) {
  const unzipped = snapshot.body?.pipeThrough(new DecompressionStream("gzip"));
  const memory = new Response(unzipped).arrayBuffer();
  const [pyodide] = await Promise.all([load({ _loadSnapshot: memory }), memory]);
  pyodide.runPython("from citydeck.page import snapshot; snapshot.resume()");
  return pyodide;
}

export async function startPython() {
  const snapshot = await stored(SNAPSHOT);
  if (!snapshot) return startPlainly();
  try {
    return await startFrom(snapshot);
  } catch (error) {
    console.warn(error);
    await (await caches.open(await cacheName())).delete(SNAPSHOT);
    return startPlainly();
  }
}

/** Makes a snapshot if there is none. Its Python is a new one, which has seen nothing of the user's. */
export async function storeSnapshot() {
  if (await stored(SNAPSHOT)) return;
  const cache = await caches.open(await cacheName());
  const pyodide = await startPlainly({ _makeSnapshot: true });
  pyodide.runPython("from citydeck.page import snapshot; snapshot.prepare()");
  const memory = new Blob([pyodide.makeMemorySnapshot()]).stream();
  const zipped = await new Response(memory.pipeThrough(new CompressionStream("gzip"))).blob();
  await cache.put(SNAPSHOT, new Response(zipped));
}
