// Fetches the site's large files, each checked against the hash that it was built with.

/** Python cannot go on in this worker. The page words its "download" or "crash", and starts a new one. */
export class FatalError extends Error {}

/** The same message as a plain error, which leaves the worker running. @param {unknown} error */
export const nonFatal = (error) => new Error(/** @type {Error} */ (error).message);

const ROOT = new URL("../../", import.meta.url).href;
const failDownload = () => Promise.reject(new FatalError("download"));

/** @type {Promise<{ version: string, files: Record<string, string> }>} */
export const build = fetch(`${ROOT}build.json`)
  .then((response) => response.json())
  .catch(failDownload);

/** @param {string} path Relative to the site's root. */
export const urlOf = (path) => ROOT + path;

/** @param {string} path */
export async function download(path) {
  const integrity = (await build).files[path];
  /** @param {RequestCache} cache */
  const attempt = async (cache) => (await fetch(urlOf(path), { integrity, cache })).arrayBuffer();
  // The browser may have kept a damaged copy, or one of an earlier version.
  return attempt("default")
    .catch(() => attempt("reload"))
    .catch(failDownload);
}

/** @param {string} path @returns {Promise<any>} */
export const downloadModule = (path) => import(urlOf(path)).catch(failDownload);
