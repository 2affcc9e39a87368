// The app's Python, off the page's thread. It answers one question at a time.

import { FatalError } from "./downloads.js";
import { decode } from "./pictures.js";
import { askPython } from "./python.js";

/** @typedef {{ id: string, question: string, request: object, file?: Blob, pdf?: import("./pictures.js").Pdf }} Question */

/** @param {Question} message */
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
self.onmessage = async ({ data: message }) => {
  const { id } = message;
  try {
    postMessage({ id, answer: await answer(message) });
  } catch (error) {
    const kind = error instanceof FatalError ? "broken" : "error";
    postMessage({ id, [kind]: /** @type {Error} */ (error).message });
  }
};
