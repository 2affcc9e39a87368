// The answers that views show. Each is kept by what it is about, so they may come in any order.

import { messageOf } from "../state/notices.js";
import { route } from "../state/route.js";
import { put } from "../state/signals.js";
import { signal } from "../vendor/signals.js";
import { ask } from "./ask.js";

/** @type {Signal<Map<string, Known>>} */
export const answers = signal(new Map());

/** @param {unknown} about Any JSON. @returns {Known} */
export const known = (about) => answers.value.get(JSON.stringify(about)) ?? {};

/** @param {unknown} about @param {Known} found */
export const keep = (about, found) => put(answers, JSON.stringify(about), found);

/**
 * Keeps an answer that is on its way, unless another is asked for. The last one stays meanwhile.
 * @param {unknown} about @param {Promise<unknown>} coming @param {number} [version]
 */
export async function keepComing(about, coming, version) {
  const asked = { answer: known(about).answer, from: route.value, version, asking: true };
  keep(about, asked);
  const found = await coming.then(
    (answer) => ({ answer }),
    (error) => ({ error: messageOf(error) }),
  );
  if (known(about) === asked) keep(about, { ...asked, ...found, asking: false });
}

/** Asks once, when a view first needs it, and after a failure again on the next visit. @param {string} question @param {object} request */
export function lookUp(question, request) {
  const about = [question, request];
  const { answer, asking, from } = known(about);
  if (!answer && !asking && from !== route.value) keepComing(about, ask(question, request));
  return known(about);
}
