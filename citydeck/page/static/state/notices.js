// Messages over the page: news, the jobs that a person waits for, and their failures.

import { signal } from "../vendor/signals.js";
import { put } from "./signals.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {"bad" | "busy" | "brief" | "plain"} tone
 * @property {string} [table] It shows only while this table does.
 * @property {[label: string, act: () => void][]} [actions]
 */

const BRIEF_MS = 4000;

/** @type {Signal<Map<unknown, Notice>>} One for each cause. */
export const notices = signal(new Map());

/** @param {unknown} cause @param {Notice} notice */
export const notify = (cause, notice) => put(notices, cause, notice);

/** @param {unknown} cause */
export const dismiss = (cause) => put(notices, cause);

/** A notice with a button, which puts it away. @param {unknown} cause @param {string} text @param {string} label @param {() => unknown} act @param {string} [table] */
export function offer(cause, text, label, act, table) {
  function take() {
    dismiss(cause);
    act();
  }
  notify(cause, { text, tone: "plain", actions: [[label, take]], table });
}

/** @param {string} text */
export const reportFailure = (text) => notify("failure", { text, tone: "bad" });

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
    reportFailure(messageOf(error));
  }
  dismiss(job);
}
