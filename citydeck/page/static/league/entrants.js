// The entries for the standings, kept on this device until they are cleared.

import { ask } from "../answers/ask.js";
import { catalogue, t } from "../state/catalogue.js";
import { attempt, messageOf, notify, Unreachable } from "../state/notices.js";
import { newId, Records } from "../state/records.js";
import { put } from "../state/signals.js";
import { signal } from "../vendor/signals.js";

/** @type {Records<Entrant>} */
const stored = new Records("entrant", 1);
/** @type {Signal<Map<string, Entrant>>} */
export const entrants = signal(new Map());

/** @param {string} id */
const load = (id) => put(entrants, id, stored.get(id));
stored.ids().forEach(load);
stored.watch(load);

export const allEntrants = () => [...entrants.value.values()];

/** @param {string} id @param {Entrant} [entrant] With none, it is removed. */
export function setEntrant(id, entrant) {
  if (entrant) stored.put(id, entrant);
  else stored.remove(id);
  put(entrants, id, entrant);
}

/** A camera gives every photo one name, and a name stands for a player. @param {Entrant} entrant */
export function addEntrant(entrant, id = newId()) {
  const taken = new Set(allEntrants().map(({ source }) => source.toLowerCase()));
  let { source } = entrant;
  for (let number = 2; taken.has(source.toLowerCase()); number += 1) {
    source = entrant.source.replace(/(\.\w+)?$/, ` ${number}$1`);
  }
  setEntrant(id, { ...entrant, source });
  return id;
}

/** @param {File} file @returns {Promise<Partial<Entrant> & { entrants?: Entrant[], skipped?: string[] }>} */
async function read(file) {
  if (file.size > catalogue.upload_bytes) return { error: t("The file is too large.") };
  try {
    const found = await ask("entrants", { name: file.name }, file);
    if (found.entrants) return found;
    const { entry, remarks, standIn } = found;
    return entry ? { entry, remarks, standIn } : { error: t("It holds only one card's code.") };
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    return { error: messageOf(error).split("\n")[0] };
  }
}

/** Whether this message of a chat, or row of a form, is among the entries. @param {Entrant} entrant */
export const isKnown = ({ key }) => key && allEntrants().some((other) => other.key === key);

/** A later export of a chat adds only its new messages. @param {Entrant[]} sent @param {string[]} skipped */
function addMessages(sent, skipped) {
  const fresh = sent.filter((entrant) => !isKnown(entrant));
  const batch = newId();
  // Their ids keep their order, since a later message may correct an earlier one.
  for (const [at, entrant] of fresh.entries())
    addEntrant(entrant, batch + String(at).padStart(5, "0"));
  const [added, known] = [fresh.length, sent.length - fresh.length];
  const text = known
    ? t("Added {added}; {known} already here.", { added, known })
    : t("Added {added}.", { added });
  notify("added", { text: [text, ...skipped].join(" "), tone: "plain" });
}

/** @param {File[]} files */
export const addFiles = (files) =>
  attempt(t("Reading…"), async () => {
    for (const file of files) {
      const { entrants: sent, skipped = [], ...one } = await read(file);
      if (sent) addMessages(sent, skipped);
      else addEntrant({ source: file.name, ...one });
    }
  });
