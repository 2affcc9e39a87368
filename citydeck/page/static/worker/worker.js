// The app's Python, off the page's thread. It answers one question at a time.

import { Broken } from "./downloads.js";
import { see } from "./pictures.js";
import { reply } from "./python.js";

/** @typedef {{ id: string, question: string, request: object, file?: Blob, pdf?: import("./pictures.js").Pdf }} Question */

/** @param {Question} asked */
async function answer({ question, request, file, pdf }) {
  const seen = file && (await see(file, pdf));
  if (!seen) return reply(question, request, new Uint8Array((await file?.arrayBuffer()) ?? []));
  const { pixels, shown, ...facts } = seen;
  const opened = await reply("seen", { ...request, ...facts }, pixels);
  if (opened.photo) opened.photo.picture = shown[opened.photo.picture];
  return opened;
}

/** @param {Question} asked */
async function respond(asked) {
  const { id } = asked;
  try {
    postMessage({ id, answer: await answer(asked) });
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    postMessage(error instanceof Broken ? { id, broken: message } : { id, error: message });
  }
}

self.onmessage = ({ data }) => respond(data);
