// What is kept on the device. docs/formats.md gives the format.
// Local storage writes at once, so nothing is lost when a tab is closed right after a tap.

import { signal } from "../vendor/signals.js";
import { t } from "./catalogue.js";
import { dismiss, notify } from "./notices.js";

/** Before version 3 of the store, all sites on a host kept their records under this prefix. */
const SHARED = "citydeck/";

/** Five characters that stand for a folder. @param {string} folder */
function hashOf(folder) {
  let hash = 0;
  for (const letter of folder) hash = (hash * 131 + letter.charCodeAt(0)) % 36 ** 5;
  return hash.toString(36).padStart(5, "0");
}

/** This site's prefix. It is no longer than the shared one, so that a record can move on a full device. */
export const SITE = `cd3${hashOf(new URL(".", location.href).pathname)}/`;
const ADOPTED = `${SITE}adopted`;

/** @type {string[]} The prefixes of records that may be deleted when storage is full. */
const spares = [];
/** @type {Map<string, string>} The records that did not fit, which are kept until one does. */
const unsaved = new Map();
/** @type {Map<string, string>} For an upgraded record, the key that it had. That stays until this one is stored. */
const oldKeys = new Map();

/** @param {string} prefix */
function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string} sharedKey */
const ownKey = (sharedKey) => SITE + sharedKey.slice(SHARED.length);

/** What may go to make room: shared records that this site has copied, and then the oldest spares. */
function spareKeys() {
  const copied = keysUnder(SHARED).filter(
    (key) => localStorage.getItem(ADOPTED) || localStorage.getItem(ownKey(key)),
  );
  return [...copied, ...spares.flatMap((prefix) => keysUnder(prefix).sort())];
}

/** @param {string} key @param {string} text */
function write(key, text) {
  /** @type {string[] | undefined} */
  let room;
  for (;;) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      room ??= spareKeys();
      const spare = room.shift();
      if (!spare) return false;
      localStorage.removeItem(spare);
    }
  }
}

/** The old version goes first, as there may be no room for both. @param {string} key @param {string} text */
function replace(key, text) {
  const oldKey = oldKeys.get(key);
  const old = oldKey && localStorage.getItem(oldKey);
  if (!old) return write(key, text);
  localStorage.removeItem(oldKey);
  if (write(key, text)) return true;
  localStorage.setItem(oldKey, old);
  return false;
}

export function writeUnsaved() {
  for (const [key, text] of unsaved) if (replace(key, text)) unsaved.delete(key);
  if (!unsaved.size) dismiss("storage");
}

/**
 * Copies the shared records, once. Any of the host's sites may have written them, so the originals
 * stay for the others until their room is needed.
 */
function adoptShared() {
  const keys = keysUnder(SHARED);
  if (!keys.length || localStorage.getItem(ADOPTED)) return;
  for (const key of keys.filter((one) => localStorage.getItem(ownKey(one)) === null)) {
    const text = localStorage.getItem(key) ?? "";
    if (write(ownKey(key), text)) continue;
    oldKeys.set(ownKey(key), key);
    unsaved.set(ownKey(key), text);
  }
  writeUnsaved();
  if (!unsaved.size) write(ADOPTED, "1");
}
adoptShared();

/** Asks the browser not to clear what is stored. Some put the question to the user, so it waits for a reason. */
export const askForLastingStorage = () => navigator.storage?.persist?.();

export function warnIfFull() {
  const text = t(
    "This device's storage is full or switched off, so the latest changes are not saved. They stay while this page is open: share the table, or remove old ones and empty the bin.",
  );
  if (unsaved.size) notify("storage", { text, tone: "bad" });
}

/** Uses the storage that lasts as long as the tab. @template T @param {(storage: Storage) => T} use */
export function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // Storage is full or switched off.
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * One kind of record. The version is part of each key, so a page never reads or replaces
 * what a later one wrote.
 * @template T
 */
export class Records {
  /** Counts the changes. A view that reads a record reads this too, and so follows them. */
  changes = signal(0);

  /**
   * @param {string} kind @param {number} version
   * @param {object} options
   * @param {boolean} [options.spare] Whether these may be deleted to make room for others.
   * @param {(old: any, id: string) => T} [options.upgrade] Converts a record of the version before.
   */
  constructor(kind, version, { spare = false, upgrade } = {}) {
    this.prefix = `${SITE}${kind}/${version}/`;
    this.spare = spare;
    const before = `${SITE}${kind}/${version - 1}/`;
    if (spare) spares.push(before, this.prefix);
    this.watch(() => this.changes.value++);
    if (upgrade) this.upgradeFrom(before, upgrade);
  }

  /** A record that cannot be converted stays as it is. @param {string} prefix @param {(old: any, id: string) => T} upgrade */
  upgradeFrom(prefix, upgrade) {
    for (const key of keysUnder(prefix)) {
      const id = key.slice(prefix.length);
      if (this.get(id) !== undefined) continue;
      try {
        const record = upgrade(JSON.parse(localStorage.getItem(key) ?? ""), id);
        oldKeys.set(this.prefix + id, key);
        this.store(id, record);
      } catch {}
    }
  }

  /** The oldest first. */
  ids() {
    this.changes.value;
    const keys = new Set([...keysUnder(this.prefix), ...unsaved.keys()]);
    const own = [...keys].filter((key) => key.startsWith(this.prefix));
    return own.map((key) => key.slice(this.prefix.length)).sort();
  }

  /** @param {string} id @returns {T | undefined} */
  get(id) {
    this.changes.value;
    const key = this.prefix + id;
    try {
      return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "");
    } catch {
      return undefined;
    }
  }

  /** @param {string} id @param {T} value @returns {boolean} Whether it is stored. */
  put(id, value) {
    const isStored = this.store(id, value);
    if (!isStored && !this.spare) warnIfFull();
    return isStored;
  }

  /** As `put`, with no warning. @param {string} id @param {T} value */
  store(id, value) {
    this.changes.value++;
    const [key, text] = [this.prefix + id, JSON.stringify(value)];
    if (this.spare) return replace(key, text);
    unsaved.set(key, text);
    writeUnsaved();
    return !unsaved.has(key);
  }

  /** @param {string} id */
  remove(id) {
    const key = this.prefix + id;
    this.changes.value++;
    unsaved.delete(key);
    for (const own of [key, oldKeys.get(key) ?? key])
      if (keysUnder(own).length) localStorage.removeItem(own);
    writeUnsaved();
  }

  /** @param {(id: string) => void} callback Called for each record that another tab changes. */
  watch(callback) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.prefix)) callback(key.slice(this.prefix.length));
    });
  }
}

/** @type {Records<any>} The paper size, the language, the user's name, and the choices for the standings. */
export const settings = new Records("setting", 1);
