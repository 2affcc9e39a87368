// The entries for the standings, kept on this device until they are cleared,
// and apart from them what the organiser decided about them.

import { ask } from "../answers/ask.js";
import { catalogue, t } from "../state/catalogue.js";
import { learntFor } from "../state/learnt.js";
import { attempt, messageOf, notify, Unreachable } from "../state/notices.js";
import { askForLastingStorage, newId, Records, settings } from "../state/records.js";
import { put } from "../state/signals.js";
import { signal } from "../vendor/signals.js";
import { asFile } from "./parts.js";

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
  askForLastingStorage();
  const taken = new Set(allEntrants().map(({ source }) => source.toLowerCase()));
  let { source } = entrant;
  for (let number = 2; taken.has(source.toLowerCase()); number += 1) {
    source = entrant.source.replace(/(\.\w+)?$/, ` ${number}$1`);
  }
  setEntrant(id, { ...entrant, source });
  return id;
}

/** @returns {Decisions} */
export const decisions = () => settings.get("decisions") ?? { removed: [], names: {}, people: {} };
/** @param {Partial<Decisions>} change */
export const decide = (change) => settings.put("decisions", { ...decisions(), ...change });

/** Whether this message of a chat, or row of a form, is among the entries. @param {Entrant} entrant */
export const isKnown = ({ key }) => key && allEntrants().some((other) => other.key === key);

/** @type {Signal<(FormColumns & { file: File }) | undefined>} The form that was added last. */
export const lastForm = signal(undefined);

/** @param {File} file @returns {Promise<FileEntries>} */
async function read(file) {
  /** @param {string} error */
  const unread = (error) => ({ tables: [{ source: file.name, error }] });
  if (file.size > catalogue.upload_bytes) return unread(t("The file is too large."));
  try {
    const request = { name: file.name, ...decisions().columns, ...(await learntFor(file)) };
    return await ask("entrants", request, file);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    return unread(messageOf(error).split("\n")[0]);
  }
}

/** A newer export replaces what an older one left. @param {Entrant[]} added @returns {Promise<string>} */
async function addExport(added) {
  const known = { stored: Object.fromEntries(entrants.value), decisions: decisions() };
  const merged = await ask("entrants-merge", {}, asFile({ ...known, added, id: newId() }));
  askForLastingStorage();
  for (const id of merged.remove) setEntrant(id);
  for (const [id, entrant] of Object.entries(merged.put)) setEntrant(id, entrant);
  decide(merged.decisions);
  return merged.notice;
}

/** @param {File[]} files */
export const addFiles = (files) =>
  attempt(t("Reading…"), async () => {
    for (const file of files) {
      const { tables, exports = [], remarks = [], columns } = await read(file);
      const told = [];
      for (const table of tables) addEntrant(table);
      for (const added of exports) told.push(await addExport(added));
      if (columns) lastForm.value = { ...columns, file };
      const text = [...told, ...remarks].join(" ");
      if (text) notify("added", { text, tone: "plain" });
    }
  });
