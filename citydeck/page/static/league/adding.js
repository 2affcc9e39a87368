// Keeps a table as a play of the user's, or adds it to the club. Any later correction reaches both.

import { ask } from "../answers/ask.js";
import { t } from "../state/catalogue.js";
import { attempt, mention, messageOf, notify, offer, reportFailure } from "../state/notices.js";
import { route, visit } from "../state/route.js";
import { freshAnswer, score } from "../state/scoring.js";
import { link, setTools, tables } from "../state/tables.js";
import { addEntrant, entrants, setEntrant } from "./entrants.js";
import { log, logFile, store } from "./logged.js";
import { today } from "./parts.js";

/** @typedef {{ finished?: boolean, again?: boolean, send?: boolean }} AddOptions */

/** @param {Table} table */
export const isKept = ({ links }) => Boolean(links.play && log.get(links.play));

/** @param {Table} table */
export const isEntered = ({ links }) => entrants.value.has(links.entrant ?? "");

/** Asks first if the game may not be over. @param {(table: Table, options: AddOptions) => unknown} add */
const ifOver =
  (add) =>
  (/** @type {Table} */ table, /** @type {AddOptions} */ options = {}) => {
    const question = table.answer?.question;
    if (!question || table.tools.finished)
      return add(table, { finished: table.tools.finished, ...options });
    offer("added", question, t("It is over"), () => add(table, { ...options, finished: true }));
  };

/** What Python would store for this table. @param {Table} table @param {AddOptions} options @returns {Promise<Logged>} */
function askLog({ entry, tools, links }, options) {
  const corrects = options.again ? undefined : links.play;
  return ask(
    "logged",
    { ...options, entry, today: today(), corrects, longer: tools.longer },
    logFile(),
  );
}

/** With `send`, it then offers the play's link to BG Stats. @param {Table} table @param {AddOptions} options @returns {Promise<void>} */
function addToLog(table, options) {
  return attempt(t("Adding it…"), async () => {
    const [{ entry }, wasKept] = [table, isKept(table)];
    const { done, play, notes, link: address } = await askLog(table, options);
    if (done === "unfinished") {
      return offer("added", notes[0], t("It is over"), () =>
        addToLog(table, { ...options, finished: true }),
      );
    }
    if (done !== "known") store([play]);
    link(table, "play", play.id);
    setTools(table, { finished: options.finished });
    if (table.entry !== entry) setTools(table, { corrected: true });
    const send = () => window.open(address, "_blank", "noopener");
    const addAgain = () => addToLog(table, { ...options, again: true });
    if (options.send) offer("added", t("It is in your log."), t("Open BG Stats"), send);
    else if (done === "known" && !wasKept)
      offer("added", t("This game is in your log already."), t("Count it twice"), addAgain);
    else if (notes.length) notify("added", { text: notes.join(" "), tone: "plain" });
    else mention(t("It is in your log."));
  });
}

/** @param {Table} table @param {AddOptions} options */
function addToClub(table, { finished }) {
  const { entry } = table;
  link(table, "entrant", addEntrant({ source: entry.keys.players || t("Table"), entry, finished }));
  offer("added", t("Added to the club."), t("Show"), () => visit("club"));
}

export const toLog = ifOver(addToLog);
export const toClub = ifOver(addToClub);

/** A name that was typed in the club stays. @param {Table} table */
function correctEntrant({ entry, links: { entrant: id = "" } }) {
  const before = entrants.value.get(id);
  if (!before) return;
  const players = entry.keys.players || before.entry?.keys.players;
  const keys = players ? { ...entry.keys, players } : entry.keys;
  setEntrant(id, { ...before, entry: { ...entry, keys }, remarks: [], edited: true });
}

/** A table with no result leaves its play as it is. @param {Table} table */
async function correctPlay(table) {
  const { report, lacking } = freshAnswer(table) ?? (await score(table));
  if (!report) throw new Error(lacking ?? t("There is no score yet."));
  const { done, play, notes } = await askLog(table, { finished: table.tools.finished });
  if (done === "unfinished") throw new Error(notes[0]);
  if (done !== "known" && isKept(table)) store([play]);
}

/** @type {WeakSet<Entry>} One that fails is tried again only after a change or a reload. */
const tried = new WeakSet();

/** @param {Table} table */
async function passOn(table) {
  const { entry } = table;
  tried.add(entry);
  table.logging = true;
  try {
    correctEntrant(table);
    if (isKept(table)) await correctPlay(table);
    if (table.entry === entry) setTools(table, { corrected: undefined });
  } catch (error) {
    reportFailure(t("The game in your log is not corrected yet. {why}", { why: messageOf(error) }));
  }
  table.logging = false;
}

/** Called on each drawing. A table that is still being changed waits, so that half a correction is never stored. */
export function passOnCorrections() {
  const { screen, table: shown } = route.value;
  const changing = ["enter", "conditions", "doubts"].includes(screen) && shown;
  for (const table of tables.value.values()) {
    const isDue = table.tools.corrected && table.id !== changing;
    if (isDue && !table.logging && !tried.has(table.entry)) passOn(table);
  }
}
