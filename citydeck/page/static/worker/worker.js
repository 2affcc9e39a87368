// The app's Python, off the page's thread. It answers one question at a time.
// Pyodide starts with just the scorer. Each library follows when Python first imports it.

import { download, FatalError, nonFatal } from "./downloads.js";
import { decode } from "./pictures.js";
import { startPython, unpack } from "./python.js";

async function start() {
  const pyodide = await startPython();
  return { pyodide, device: pyodide.pyimport("citydeck.page.device") };
}

const started = start();
started.catch(() => {}); // The first question reports it.
/** @type {Map<string, Promise<void>>} Each pack's installation, once it has begun. */
const packs = new Map();

/** @param {string} pack */
async function install(pack) {
  const { pyodide } = await started;
  try {
    unpack(pyodide, await download(`packs/${pack}.zip`));
  } catch (error) {
    packs.delete(pack);
    throw nonFatal(error);
  }
}

/** @param {string} question @param {object} request @param {ArrayBufferView} file */
async function askOnce(question, request, file) {
  try {
    const { device } = await started;
    const result = device.reply(question, JSON.stringify(request), file);
    if (typeof result === "string") return JSON.parse(result);
    const answer = new Blob([result.toJs()], { type: "application/pdf" });
    result.destroy();
    return { answer };
  } catch (error) {
    console.error(error);
    throw error instanceof FatalError ? error : new FatalError("crash");
  }
}

/**
 * Asks Python. If it needs a pack of libraries, installs that and asks again.
 * @param {string} question @param {object} request @param {ArrayBufferView} file
 */
async function askPython(question, request, file) {
  const tried = new Set();
  for (;;) {
    const { answer, error, needs } = await askOnce(question, request, file);
    if (answer) return answer;
    if (error) throw new Error(error);
    if (tried.has(needs)) throw new FatalError("crash");
    tried.add(needs);
    if (!packs.has(needs)) packs.set(needs, install(needs));
    await packs.get(needs);
  }
}

/** @typedef {{ id: string, question: string, request: object, file?: Blob, pdf?: import("./pictures.js").Pdf }} Question */

/** @param {Omit<Question, "id">} asked */
async function answer({ question, request, file, pdf }) {
  const decoded = file && (await decode(file, pdf));
  if (!decoded)
    return askPython(question, request, new Uint8Array((await file?.arrayBuffer()) ?? []));
  const { pixels, previews, ...facts } = decoded;
  const opened = await askPython("read-decoded", { ...request, ...facts }, pixels);
  if (opened.photo) opened.photo.picture = previews[opened.photo.picture];
  return opened;
}

/** @param {MessageEvent<Question>} event */
self.onmessage = async ({ data: { id, ...asked } }) => {
  try {
    postMessage({ id, answer: await answer(asked) });
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    postMessage({ id, error: message, fatal: error instanceof FatalError });
  }
};
