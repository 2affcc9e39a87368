// A game's record, and the turn that Python finds by replaying it. Every change goes through Python first.

import { ask, keep, lookUp } from "../answers/ask.js";
import { t } from "../state/catalogue.js";
import {
  blankEntry,
  cardCells,
  coordinates,
  fromItsCorner,
  hasCity,
  isSameGame,
  isUnsure,
} from "../state/entries.js";
import { attempt, messageOf, reportFailure } from "../state/notices.js";
import { go, route } from "../state/route.js";
import { addTable, edit, saveWithUndo, setKey, setTools } from "../state/tables.js";

/** @param {Grid} one @param {Grid} other */
const isSameCity = (one, other) =>
  Object.keys({ ...one, ...other }).every((cell) => one[cell] === other[cell]);

/** @param {Table} table @returns {{ turn?: Turn, error?: string }} */
export function turnOf({ entry }) {
  const { answer: turn, error } = lookUp("turn", { entry });
  if (!turn || isSameCity(turn.grid, entry.grid)) return { turn, error };
  return { error: t("The moves of this game no longer fit its deck. Undo the change.") };
}

/** The entry has just changed, and this is known to be its turn. @param {Table} table @param {Turn} turn */
const keepTurn = ({ entry }, turn) => keep(["turn", { entry }], { answer: turn });

/** Whether a game's next screen is still being worked out. @param {Table} table */
export function awaitsTurn(table) {
  if (table.moving) return true;
  if (!table.entry.play || route.value.screen !== "enter") return false;
  const { turn, error } = turnOf(table);
  return !turn && !error;
}

/** Makes this the table's record, as one step to undo, if it is a legal game. @param {Table} table @param {PlayRecord} play */
export async function setRecord(table, play) {
  if (table.moving) return;
  const asked = table.entry;
  table.moving = true;
  try {
    /** @type {Turn} */
    const turn = await ask("turn", { entry: { ...asked, play } });
    if (table.entry !== asked) return;
    edit(table, (entry) => {
      const { grid, cards, keys, told, before } = turn;
      Object.assign(entry, { grid, cards, marks: {}, play: { ...play, told, before } });
      Object.assign(entry.keys, keys);
    });
    keepTurn(table, turn);
  } catch (error) {
    reportFailure(messageOf(error));
  } finally {
    table.moving = false;
  }
}

/** Plays the table's deal, or with real cards, from whatever city it has. @param {Table} table */
export async function startPlaying(table) {
  const { entry } = table;
  if (isUnsure(entry)) return go("doubts");
  const begun = hasCity(entry) ? { begun: fromItsCorner(entry.grid) } : {};
  if (!entry.play)
    await attempt(t("Dealing…"), () => setRecord(table, { moves: [], told: [], ...begun }));
  if (table.entry.play) go("enter", { table: table.id });
}

/** Starts a game with real cards, which asks for its conditions and then for each card. @param {string} game @param {string} difficulty */
export function playWithCards(game, difficulty) {
  const entry = blankEntry(game);
  const table = addTable({
    ...entry,
    keys: { ...entry.keys, difficulty },
    play: { moves: [], told: [] },
  });
  go("enter", { table: table.id });
  go("conditions");
}

/** The city stays, and is then entered like any other. @param {Table} table */
export function stopPlaying(table) {
  if (!table.entry.play) return;
  edit(table, (entry) => {
    delete entry.play;
    Object.assign(entry.keys, { hand: "", next: "" });
  });
}

/** The move being chosen on this turn. @param {Table} table @param {Turn} turn @returns {Choice} */
export function choiceOf({ tools }, { laid, hand, spots }) {
  const { choice } = tools;
  const fits = choice?.at === laid && (!choice.back || hand.includes(choice.back));
  if (!fits) return { at: laid };
  return spots.includes(choice.spot ?? "") ? choice : { ...choice, spot: undefined };
}

/** @param {Table} table @param {Turn} turn @param {Partial<Choice>} change */
export const choose = (table, turn, change) =>
  setTools(table, {
    choice: { ...choiceOf(table, turn), why: undefined, reading: undefined, ...change },
  });

/** The blocks that the chosen card would lay. @param {Turn} turn @param {Choice} choice @returns {Grid} */
export function preview({ faces }, { back, turned, spot }) {
  if (!back || !spot) return {};
  const face = faces[back][turned ? 1 : 0];
  return Object.fromEntries(
    cardCells(coordinates(spot)).map((cell, quarter) => [cell, face[quarter]]),
  );
}

/** Nothing, unless the choice is a legal move. @param {Turn} turn @param {Choice} choice @returns {number | undefined} */
export const gainOf = ({ gains }, { back, turned, spot }) =>
  gains[`${back},${spot},${turned ? 1 : 0}`];

const HINTS = "hints used";

/** @param {Entry} entry */
const hintsUsed = ({ keys }) => Number(keys[HINTS] || 0);

/** @param {Entry} entry @param {number} count */
const withHints = (entry, count) => ({ ...entry, keys: { ...entry.keys, [HINTS]: `${count}` } });

/**
 * What the coach has shown of a finished game cannot be undone, so its earlier turns count as hinted.
 * A step that changed only a name or a date leads to the same finished game, and stays as it is.
 * @param {Table} table
 */
export function markPastHinted(table) {
  const count = Math.max(1, hintsUsed(table.entry));
  table.past = table.past.map((entry) =>
    isSameGame(entry, table.entry) ? entry : withHints(entry, count),
  );
  saveWithUndo(table);
}

/** Shows the coach's move as the choice. @param {Table} table @param {Turn} turn */
export const askHint = (table, turn) =>
  attempt(t("Thinking…"), async () => {
    const asked = table.entry;
    /** @type {ToldMove} */
    const { move, why } = await ask("hint", { entry: asked });
    if (table.entry !== asked) return;
    const count = choiceOf(table, turn).hinted ? hintsUsed(asked) || 1 : hintsUsed(asked) + 1;
    table.past = table.past.map((entry) => withHints(entry, count));
    table.typing = HINTS; // So that this is no step to undo.
    setKey(table, "", HINTS, `${count}`, true);
    saveWithUndo(table);
    keepTurn(table, turn);
    const [back, row, column, turned] = move;
    choose(table, turn, { back, turned, spot: `${row},${column}`, why, hinted: true });
  });
