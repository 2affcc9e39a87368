// The bin. Whatever is removed waits here, by name, until it is put back or the bin is emptied.

import { t } from "./catalogue.js";
import { attempt, dismiss, offer } from "./notices.js";
import { newId, Records } from "./records.js";

/**
 * How one kind of thing leaves the bin.
 * @template T
 * @typedef {object} Handlers
 * @property {(value: T) => unknown} putBack
 * @property {(value: T) => string} [detail] Words that tell it from others of the same name.
 * @property {(value: T) => boolean} [isBack] Whether it has returned by another way, such as Undo.
 * @property {(value: T) => unknown} [erase] Deletes what else belongs to it, when the bin is emptied.
 */

/** @type {Records<Removed>} */
const stored = new Records("removed", 1);
/** @type {Record<string, Handlers<any>>} */
const kinds = {};

/**
 * Gives the function to call with each thing of this kind, once its own record has been removed.
 * @template T @param {string} kind @param {Handlers<T>} handlers
 * @returns {(name: string, value: T, id?: string, partOf?: string) => void} An id replaces what was
 * binned under it. What is part of another item is not listed, and comes back with that.
 */
export function binFor(kind, handlers) {
  kinds[kind] = handlers;
  return (name, value, id = newId(), partOf = undefined) => {
    stored.put(id, { kind, name, value, partOf, time: Date.now() });
    if (!partOf)
      offer("removed", t("Removed: {name}", { name }), t("Put it back"), () => putBack(id));
  };
}

/** What is in the bin, the latest first. */
export function binned() {
  const all = stored.ids().flatMap((id) => {
    const item = stored.get(id);
    const kind = item && kinds[item.kind];
    if (!kind || kind.isBack?.(item.value) || stored.get(item.partOf ?? "")) return [];
    return { ...item, id, detail: kind.detail?.(item.value) ?? "" };
  });
  return all.sort((a, b) => b.time - a.time);
}

/** @param {string} id */
async function restore(id) {
  const item = stored.get(id);
  if (!item) return;
  stored.remove(id); // First, as there may be no room for both.
  try {
    if (!kinds[item.kind].isBack?.(item.value)) await kinds[item.kind].putBack(item.value);
  } catch (error) {
    stored.put(id, item);
    throw error;
  }
  for (const other of stored.ids()) if (stored.get(other)?.partOf === id) await restore(other);
}

/** @param {string} id */
export function putBack(id) {
  dismiss("removed");
  return attempt(t("Putting it back…"), () => restore(id));
}

export function emptyBin() {
  for (const id of stored.ids()) {
    const item = stored.get(id);
    if (item) kinds[item.kind]?.erase?.(item.value);
    stored.remove(id);
  }
  dismiss("removed");
}
