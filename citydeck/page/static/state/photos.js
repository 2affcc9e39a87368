// The latest photos, kept small, to compare with what was read from them.

import { newId, Records } from "./records.js";

const KEPT = 5;

/** @type {Records<Photo>} */
const stored = new Records("photo", 1, { spare: true });
/** @type {Map<string, Photo | undefined>} */
const loaded = new Map();

/** @param {Photo} photo */
export function keepPhoto(photo) {
  const id = newId();
  loaded.set(id, photo);
  stored.put(id, photo);
  for (const old of stored.ids().sort().slice(0, -KEPT)) stored.remove(old);
  return id;
}

/** @param {Part} part */
export function photoOf({ photo: id }) {
  if (!id) return undefined;
  if (!loaded.has(id)) loaded.set(id, stored.get(id));
  return loaded.get(id);
}
