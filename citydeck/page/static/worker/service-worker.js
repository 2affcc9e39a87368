// Keeps one whole version of the site on the device. It never touches stored tables.
// `citydeck site` writes this beside index.html, after a line that sets BUILD.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ version: string, files: Record<string, string> }} Each file's hash, by its path. */
const { version, files } = Reflect.get(self, "BUILD");
const HOME = scope.registration.scope;
const PREFIX = `citydeck ${HOME} `; // One host may hold several sites.
const CACHE = PREFIX + version; // python.js keeps its snapshot there too.
const PARALLEL_DOWNLOADS = 6;

/** Browsers differ on escaping a tile's `^`, so each file gets one spelling. @param {string} path */
const urlOf = (path) => HOME + encodeURI(path);

/** @param {Cache} cache @param {string} path */
async function store(cache, path) {
  const integrity = files[path];
  const response = await fetch(urlOf(path), { integrity }).catch(() =>
    fetch(urlOf(path), { integrity, cache: "reload" }),
  );
  // A host may redirect index.html to the folder, and a page cannot be opened from a redirect.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(urlOf(path), new Response(await response.blob(), { headers }));
}

/** The paths of the files that are not stored. */
async function missingFiles() {
  const requests = await (await caches.open(CACHE)).keys();
  const stored = new Set(requests.map(({ url }) => url));
  return Object.keys(files).filter((path) => !stored.has(urlOf(path)));
}

const isComplete = async () => (await missingFiles()).length === 0;

/** Downloads the files that are not stored. True if all are there afterwards. */
async function fill() {
  const cache = await caches.open(CACHE);
  const left = await missingFiles();
  async function storeRest() {
    for (let path = left.pop(); path; path = left.pop()) await store(cache, path);
  }
  await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, storeRest));
  return isComplete();
}

/** If any file is missing or damaged this fails, and the version before it stays. */
async function install() {
  if (await fill()) return;
  await caches.delete(CACHE);
  throw new Error("The download is incomplete.");
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** Answers from the cache if it can. A kit is added to it when first fetched. @param {Request} request */
async function respond(request) {
  const path = decodeURIComponent(request.url.split(/[?#]/)[0].slice(HOME.length)) || "index.html";
  const kept = await caches.match(urlOf(path), { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && path.startsWith("kit/"))
    (await caches.open(CACHE)).put(urlOf(path), response.clone()).catch(() => {});
  return response;
}

/**
 * Does what app/offline.js asks. The page of any earlier version may send "take over".
 * @param {ExtendableMessageEvent} event
 */
async function obey({ data: task, ports: [replyTo] }) {
  if (task === "take over") return scope.skipWaiting();
  const complete = task === "refill" ? fill() : isComplete();
  replyTo.postMessage(await complete.catch(() => false));
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(obey(event)));
scope.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(HOME)) event.respondWith(respond(event.request));
});
