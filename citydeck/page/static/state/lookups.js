// Answers that depend on no table, such as the rules: asked once, when a screen first needs them.

import { ask } from "../answers/ask.js";
import { messageOf } from "./notices.js";
import { redraw } from "./redraw.js";
import { route } from "./route.js";

/** @type {Map<string, { answer?: any, error?: string, from: Route }>} */
const known = new Map();

/**
 * Empty at first; the page is drawn again when the answer is there.
 * @param {string} question @param {object} request
 * @returns {{ answer?: any, error?: string }}
 */
export function lookUp(question, request) {
  const key = JSON.stringify([question, request]);
  const earlier = known.get(key);
  // A failure is tried again on the next visit.
  if (earlier && !(earlier.error && earlier.from !== route)) return earlier;
  const found = { from: route, answer: undefined };
  known.set(key, found);
  ask(question, request)
    .then((answer) => Object.assign(found, { answer }))
    .catch((error) => Object.assign(found, { error: messageOf(error) }))
    .then(redraw);
  return found;
}
