// All that a view reads is held in signals, so the page is drawn again whenever any of it changes.

import { signal } from "../vendor/signals.js";

/** A copy in which each field is a signal. @template {object} T @param {T} fields @returns {T} */
export function reactive(fields) {
  const copy = { ...fields };
  for (const [name, first] of Object.entries(fields)) {
    const held = signal(first);
    Object.defineProperty(copy, name, {
      get: () => held.value,
      set: (value) => (held.value = value),
    });
  }
  return copy;
}

/** Sets a key of a signal's map or, with no value, deletes it. @template K, V @param {Signal<Map<K, V>>} map @param {K} key @param {V} [value] */
export function put(map, key, value) {
  const next = new Map(map.peek());
  if (value !== undefined) map.value = next.set(key, value);
  else if (next.delete(key)) map.value = next;
}
