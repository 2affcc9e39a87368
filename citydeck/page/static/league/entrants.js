// The entries for the standings, kept on this device until they are cleared.

import { ask } from "../answers/ask.js";
import { catalogue } from "../state/catalogue.js";
import { attempt, messageOf, Unreachable } from "../state/notices.js";
import { newId, Records } from "../state/records.js";
import { redraw } from "../state/redraw.js";

/** @type {Records<Entrant>} */
const stored = new Records("entrant", 1);
/** @type {Map<string, Entrant>} */
export const entrants = new Map();

/** @param {string} id */
function load(id) {
  const entrant = stored.get(id);
  if (entrant) entrants.set(id, entrant);
  else entrants.delete(id);
}
stored.ids().sort().forEach(load);
stored.watch((id) => {
  load(id);
  redraw();
});

/** @param {string} id @param {Entrant} [entrant] With none, it is removed. */
export function setEntrant(id, entrant) {
  if (entrant) {
    entrants.set(id, entrant);
    stored.put(id, entrant);
  } else {
    entrants.delete(id);
    stored.remove(id);
  }
  redraw();
}

/** A camera gives every photo one name, and a name stands for a player. @param {Entrant} entrant */
export function addEntrant(entrant) {
  const taken = new Set([...entrants.values()].map(({ source }) => source.toLowerCase()));
  let { source } = entrant;
  for (let number = 2; taken.has(source.toLowerCase()); number += 1) {
    source = entrant.source.replace(/(\.\w+)?$/, ` ${number}$1`);
  }
  const id = newId();
  setEntrant(id, { ...entrant, source });
  return id;
}

/** @param {Blob} file @returns {Promise<Partial<Entrant>>} */
async function read(file) {
  if (file.size > catalogue.upload_bytes) return { error: "The file is too large." };
  try {
    const { entry, remarks } = await ask("read", {}, file);
    return entry ? { entry, remarks } : { error: "It holds only one card's code." };
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    return { error: messageOf(error).split("\n")[0] };
  }
}

/** @param {File[]} files */
export const addFiles = (files) =>
  attempt("Reading…", async () => {
    for (const file of files) addEntrant({ source: file.name, ...(await read(file)) });
  });
