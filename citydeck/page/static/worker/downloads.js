// Fetches the site's large files, each checked against the hash that it was built with.

/** Python cannot go on in this worker. A new one may fare better. */
export class Broken extends Error {}

/** The same failure, for a library that scoring can do without. @param {unknown} error */
export const mendable = (error) => new Error(/** @type {Error} */ (error).message);

const ROOT = new URL("../../", import.meta.url).href;
const CUT_SHORT = "Part of citydeck could not be downloaded. Check the connection.";

/** @type {Promise<{ files: Record<string, string> }>} */
const build = fetch(`${ROOT}build.json`)
  .then((response) => response.json())
  .catch(() => Promise.reject(new Broken(CUT_SHORT)));

/** @param {string} path From the page's own. */
export const address = (path) => ROOT + path;

/** @param {string} path */
export async function download(path) {
  const integrity = (await build).files[path];
  /** @param {RequestCache} cache */
  const attempt = async (cache) => (await fetch(address(path), { integrity, cache })).arrayBuffer();
  // The browser may have kept a damaged copy, or one of an earlier version.
  return attempt("default")
    .catch(() => attempt("reload"))
    .catch(() => Promise.reject(new Broken(CUT_SHORT)));
}

/** @param {string} path @returns {Promise<any>} */
export const downloadModule = (path) =>
  import(address(path)).catch(() => Promise.reject(new Broken(CUT_SHORT)));
