// What is kept on the device. docs/page.md gives the format.
// Local storage writes at once, so nothing is lost when a tab is closed right after a tap.

import { dismiss, notify } from "./notices.js";

const FULL =
  "This device's storage is full or switched off, so the latest changes are not saved. " +
  "They stay while this page is open: share the table, or remove old ones.";

/** @type {string[]} The prefixes of records that may be deleted when storage is full. */
const spares = [];
/** @type {Set<string>} */
const unsaved = new Set();

/** @param {string} prefix */
function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string} key @param {string} text */
function write(key, text) {
  // Ids start with the time, so the oldest spare of each kind goes first.
  const room = spares.flatMap((prefix) => keysUnder(prefix).sort());
  for (;;) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      const spare = room.shift();
      if (!spare) return false;
      localStorage.removeItem(spare);
    }
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * One kind of record. The version is part of each key, so a page never reads or replaces
 * what a later one wrote.
 * @template T
 */
export class Records {
  /** @param {string} kind @param {number} version @param {{ spare?: boolean }} options */
  constructor(kind, version, { spare = false } = {}) {
    this.prefix = `citydeck/${kind}/${version}/`;
    this.spare = spare;
    if (spare) spares.push(this.prefix);
  }

  ids() {
    return keysUnder(this.prefix).map((key) => key.slice(this.prefix.length));
  }

  /** @param {string} id @returns {T | undefined} */
  get(id) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + id) ?? "");
    } catch {
      return undefined;
    }
  }

  /** @param {string} id @param {T} value @returns {boolean} Whether it is stored. */
  put(id, value) {
    const key = this.prefix + id;
    const stored = write(key, JSON.stringify(value));
    if (stored || this.spare) unsaved.delete(key);
    else unsaved.add(key);
    if (!unsaved.size) dismiss("storage");
    else if (!stored) notify("storage", { text: FULL, tone: "bad" });
    return stored;
  }

  /** @param {string} id */
  remove(id) {
    unsaved.delete(this.prefix + id);
    if (this.ids().includes(id)) localStorage.removeItem(this.prefix + id);
  }

  /** @param {(id: string) => void} callback Called for each record that another tab changes. */
  watch(callback) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.prefix)) callback(key.slice(this.prefix.length));
    });
  }
}
