// The app's Python, off the page's thread. It answers one question at a time.

import { Broken } from "./downloads.js";
import { see } from "./pictures.js";
import { reply } from "./python.js";

/** @typedef {{ id: string, question: string, request: object, file?: Blob, pages?: Blob[] }} Question */

/** @param {Question} asked */
async function answer({ question, request, file, pages }) {
  const seen = file && (await see(file, pages));
  if (!seen) return reply(question, request, new Uint8Array((await file?.arrayBuffer()) ?? []));
  const { pixels, picture, ...facts } = seen;
  const opened = await reply("seen", { ...request, ...facts }, pixels);
  if (opened.photo) opened.photo.picture = picture;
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
