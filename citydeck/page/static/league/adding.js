// Adds a table to the log or the standings. A table is one play, so a correction takes its place.

import { ask } from "../answers/ask.js";
import { t } from "../state/catalogue.js";
import { attempt, offer } from "../state/notices.js";
import { go } from "../state/route.js";
import { link } from "../state/tables.js";
import { sign } from "./about.js";
import { addEntrant, entrants, setEntrant } from "./entrants.js";
import { logFile, store } from "./logged.js";
import { today } from "./parts.js";

/** @typedef {{ finished?: boolean, again?: boolean, send?: boolean }} AddOptions */

/** Asks first if the game may not be over. @param {(table: Table, options: AddOptions) => unknown} add */
const ifOver =
  (add) =>
  (/** @type {Table} */ table, /** @type {AddOptions} */ options = {}) => {
    const question = table.answer?.question;
    if (!question) return add(table, options);
    offer("added", question, t("Add it anyway"), () => add(table, { ...options, finished: true }));
  };

/** With `send`, it then offers the play's link to BG Stats. @param {Table} table @param {AddOptions} options @returns {Promise<void>} */
function addToLog(table, options) {
  return attempt(t("Checking…"), async () => {
    sign(table);
    const corrects = options.again ? undefined : table.links.play;
    const { entry, tools } = table;
    const request = { ...options, entry, today: today(), corrects, longer: tools.longer };
    /** @type {Logged} */
    const logged = await ask("logged", request, logFile());
    const { done, play, replaced, outcome, notes } = logged;
    if (done === "unfinished") {
      return offer("added", notes[0], t("Add it anyway"), () =>
        addToLog(table, { ...options, finished: true }),
      );
    }
    if (done !== "known") store([play]);
    link(table, "play", play.id);
    const text = {
      added: [t("Added to the log: {outcome}.", { outcome }), ...notes],
      corrected: [t("Corrected in the log: {outcome}.", { outcome }), ...notes],
      known: [t("Already in the log: {outcome}.", { outcome })],
    }[done].join(" ");
    const addAgain = () => addToLog(table, { ...options, again: true });
    const send = () => window.open(logged.link, "_blank", "noopener");
    if (options.send) return offer("added", text, t("Open BG Stats"), send);
    if (done === "known") return offer("added", text, t("Add it again"), addAgain);
    if (!replaced) return offer("added", text, t("Show"), () => go("log"));
    offer("added", text, t("Keep both"), () => keepBoth(replaced, play, addAgain));
  });
}

/** Takes a correction back, and adds its table as another play. @param {Play} old @param {Play} corrected @param {() => unknown} add */
const keepBoth = (old, corrected, add) =>
  attempt(t("Adding…"), async () => {
    store([{ ...old, changed: corrected.changed + 1 }]);
    await add();
  });

/** @param {Table} table @param {AddOptions} options */
function addToStandings(table, { finished }) {
  const { entry, links } = table;
  const { entrant: id = "" } = links;
  const before = entrants.value.get(id);
  const source = entry.keys.players || t("Table");
  const add = () => link(table, "entrant", addEntrant({ source, entry, finished }));
  if (!before) {
    add();
    return offer("added", t("Added to the standings."), t("Show"), () => go("standings"));
  }
  // A name that was typed in the standings stays.
  const players = entry.keys.players || before.entry?.keys.players;
  const keys = players ? { ...entry.keys, players } : entry.keys;
  setEntrant(id, { ...before, entry: { ...entry, keys }, remarks: [], finished, edited: true });
  const name = before.sender || players || before.source;
  offer("added", t("Replaced in the standings: {name}.", { name }), t("Keep both"), () => {
    setEntrant(id, before);
    add();
  });
}

export const toLog = ifOver(addToLog);
export const toStandings = ifOver(addToStandings);
