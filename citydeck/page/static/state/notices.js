// Messages over the page: news, the jobs that a person waits for, and their failures.

import { redraw } from "./redraw.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {"bad" | "busy" | "brief" | "plain"} tone
 * @property {string} [table] It shows only while this table does.
 * @property {[label: string, act: () => void]} [action]
 */

const BRIEF_MS = 4000;

/** @type {Map<unknown, Notice>} One for each cause. */
export const notices = new Map();

/** @param {unknown} cause @param {Notice} notice */
export function notify(cause, notice) {
  notices.set(cause, notice);
  redraw();
}

/** @param {unknown} cause */
export function dismiss(cause) {
  if (notices.delete(cause)) redraw();
}

/** @param {string} text */
export function mention(text) {
  notify(text, { text, tone: "brief" });
  setTimeout(() => dismiss(text), BRIEF_MS);
}

/** Python could not be asked just now. The same question may work later. */
export class Unreachable extends Error {}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs a job in plain view. If it fails, the page says why.
 * @param {string} text
 * @param {() => Promise<unknown>} job
 */
export async function attempt(text, job) {
  dismiss("failure");
  notify(job, { text, tone: "busy" });
  try {
    await job();
  } catch (error) {
    notify("failure", { text: messageOf(error), tone: "bad" });
  }
  dismiss(job);
}
