// The log on this device. Each play is a record of its own, so two tabs never undo each other.
// Python decides what is added, recognised or replaced, as it does for the command.

import { ask } from "../answers/ask.js";
import { binFor } from "../state/bin.js";
import { t } from "../state/catalogue.js";
import { askForLastingStorage, Records } from "../state/records.js";
import { link, tables } from "../state/tables.js";
import { asFile } from "./parts.js";

/** @type {Records<Play>} A record may lack keys, and Python gives those their defaults. */
export const log = new Records("log", 2, { upgrade: (play) => play });
/** What is left of version 1 is damaged, or there was no room to move it. */
const leftOver = new Records("log", 1);

/** The log as a question's file. A damaged record is null. @param {object} more */
export function logFile(more = {}) {
  const records = [leftOver, log].flatMap((own) =>
    own.ids().map((id) => [id, own.get(id) ?? null]),
  );
  return asFile({ log: Object.fromEntries(records), ...more });
}

/** Stores each play under its id. One that does not fit leaves the earlier one there. @param {Play[]} plays */
export function store(plays) {
  askForLastingStorage();
  for (const [at, play] of plays.entries()) {
    const before = log.get(play.id);
    if (!log.put(play.id, play)) {
      if (before) log.put(play.id, before);
      else log.remove(play.id);
      const counts = { saved: at, count: plays.length };
      throw new Error(t("There is no room on this device: {saved} of {count} were saved.", counts));
    }
    leftOver.remove(play.id);
  }
}

/** Takes in the plays of another log. @param {Play[]} plays @returns {Promise<Merged>} */
export async function merge(plays) {
  const incoming = Object.fromEntries(plays.map((play) => [play.id, play]));
  /** @type {Merged} */
  const merged = await ask("log-merge", {}, logFile({ incoming }));
  storeFromElsewhere(merged.plays);
  return merged;
}

/** A play that was corrected elsewhere must no longer open as the table that it was here. @param {Play[]} plays */
function storeFromElsewhere(plays) {
  const corrected = plays.filter(({ id, code }) => (log.get(id)?.code ?? code) !== code);
  store(plays);
  for (const table of tables.value.values()) {
    const play = corrected.find(({ id }) => id === table.links.play);
    if (play && play.code !== table.code) link(table, "play", undefined);
  }
}

/** @param {Play} play */
export async function restore(play) {
  const { plays } = await ask("log-restore", {}, logFile({ removed: { [play.id]: play } }));
  storeFromElsewhere(plays);
}

const discard = binFor("play", {
  putBack: restore,
  detail: ({ date }) => date,
});

/** @param {string} id @param {string} [name] With none, it is damaged and cannot be put back. @param {string} [table] The id of the table that goes with it. */
export function removePlay(id, name, table) {
  const play = log.get(id);
  log.remove(id);
  leftOver.remove(id);
  if (play && name) discard(name, play, undefined, table);
}
