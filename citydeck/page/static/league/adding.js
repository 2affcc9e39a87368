// Adds a table to the log or the standings. A table is one game, so a correction takes its place.

import { ask } from "../answers/ask.js";
import { attempt, dismiss, notify } from "../state/notices.js";
import { go } from "../state/route.js";
import { link } from "../state/tables.js";
import { addEntrant, entrants, setEntrant } from "./entrants.js";
import { drop, keep, log } from "./logged.js";
import { today } from "./parts.js";

/** @param {string} text @param {string} label @param {() => unknown} act */
function tell(text, label, act) {
  function take() {
    dismiss("added");
    act();
  }
  notify("added", { text, tone: "plain", action: [label, take] });
}

/** @param {Table} table */
const addToLog = (table) =>
  attempt("Checking…", async () => {
    const { game, outcome } = await ask("logged", { entry: table.entry, today: today() });
    const before = log.get(table.links.play ?? "");
    const added = keep([game]);
    link(table, "play", game.id);
    if (before && before.id !== game.id) {
      drop(before.id);
      const restore = () => attempt("Adding…", async () => keep([before]));
      tell(`Replaced in the log: ${outcome}.`, "Keep both", restore);
    } else {
      const text = `${added ? "Added to the log" : "Already in the log"}: ${outcome}.`;
      tell(text, "Show", () => go("log"));
    }
  });

/** @param {Table} table */
function addToStandings(table) {
  const { entry, links } = table;
  const { entrant: id = "" } = links;
  const before = entrants.get(id);
  const add = () =>
    link(table, "entrant", addEntrant({ source: entry.keys.players || "Table", entry }));
  if (!before) {
    add();
    return tell("Added to the standings.", "Show", () => go("standings"));
  }
  // A name that was typed in the standings stays.
  const players = entry.keys.players || before.entry?.keys.players;
  const keys = players ? { ...entry.keys, players } : entry.keys;
  setEntrant(id, { ...before, entry: { ...entry, keys } });
  tell(`Replaced in the standings: ${players || before.source}.`, "Keep both", () => {
    setEntrant(id, before);
    add();
  });
}

/** A game that may not be over is asked about first. @param {(table: Table) => unknown} add */
const ifOver = (add) => (/** @type {Table} */ table) => {
  const doubt = table.answer?.hints.unfinished;
  if (doubt) tell(doubt, "Add it anyway", () => add(table));
  else add(table);
};

export const [toLog, toStandings] = [addToLog, addToStandings].map(ifOver);
