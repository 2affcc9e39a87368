// Puts a photo into its table, and keeps the latest ones, small, to compare with what was read.

import { gameOf, t } from "./catalogue.js";
import { generalDoubts, hasCity, hasDoubt, isUnsure, numbersIn, playerOf } from "./entries.js";
import { mention } from "./notices.js";
import { newId, Records } from "./records.js";
import { check } from "./scoring.js";
import { addTable, edit, editPart, isBlank, setKey, tables } from "./tables.js";

const KEPT = 5;
/** Less than a game takes. A later photo is of another game. */
const RETAKE_MS = 10 * 60 * 1000;

/** @type {Records<Photo>} */
const stored = new Records("photo", 2, {
  spare: true,
  upgrade: (old) => ({ ...old, questions: [] }),
});
/** @type {Map<string, Photo | undefined>} */
const loaded = new Map();

/** @param {Photo} photo */
function keepPhoto(photo) {
  const id = newId();
  loaded.set(id, photo);
  stored.put(id, photo);
  for (const old of stored.ids().slice(0, -KEPT)) stored.remove(old);
  return id;
}

/** @param {Part} part */
export function photoOf({ photo: id }) {
  if (!id) return undefined;
  if (!loaded.has(id)) loaded.set(id, stored.get(id));
  return loaded.get(id);
}

/** From a square of side 1 to a cell's outline in its photo. @param {number[][]} points */
export const cellToPhoto = ([[x, y], right, , below]) =>
  new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);

/** Whether a photo goes into this table: it has no city, or its last photo has just left doubts. @param {Table} table */
const awaitsPhoto = ({ entry, changed }) =>
  !hasCity(entry) || Boolean(entry.photo && hasDoubt(entry) && Date.now() - changed < RETAKE_MS);

/** The keys that have a value. @param {Entry} entry @param {string[]} [names] */
const keysOf = ({ keys }, names = Object.keys(keys)) =>
  Object.fromEntries(names.filter((name) => keys[name]).map((name) => [name, keys[name]]));

/** @param {Part} part @param {Part} seen The city in a photo. */
function copyCity(part, { grid, marks, reasons, photo, keys }) {
  Object.assign(part, { grid, marks, reasons, photo, cards: undefined });
  part.keys.unsure = keys.unsure ?? "";
}

/**
 * A photo fills the player that it was chosen for, or a table that awaits one. Otherwise it is
 * another game, which keeps only the settings that were on show, such as the difficulty.
 * @param {Entry} read @param {Photo} photo @param {Table} [table] @param {Owner} owner
 */
export function placePhoto(read, photo, table, owner = "") {
  const [player] = read.players;
  (player ?? read).photo = keepPhoto(photo);
  const fits = table && tables.value.has(table.id) && table.entry.game === read.game;
  if (fits && player && playerOf(table.entry, owner)) {
    editPart(table, owner, (part) => copyCity(part, player));
    return table;
  }
  if (fits && !player && awaitsPhoto(table)) {
    if (hasCity(table.entry)) mention(t("This photo replaced the unsure one."));
    edit(table, (entry) => {
      entry.keys = { ...read.keys, ...keysOf(entry), ...keysOf(read, ["conditions"]) };
      copyCity(entry, read);
    });
    return table;
  }
  if (fits)
    read.keys = { ...keysOf(table.entry, Object.keys(gameOf(table).choices ?? {})), ...read.keys };
  const text = table?.entry.keys.order
    ? t("This is a new table, not held to the deal. The last one is kept.")
    : t("This is a new table. The last one is kept.");
  if (table && !isBlank(table)) mention(text);
  return addTable(read);
}

/** A hand has no place for doubts, so it is taken only if every card is sure. @param {Opened} opened @param {Table} table @param {Owner} owner */
export function placeHand({ entry, photo }, table, owner) {
  if (!entry || !photo || photo.outlines.some(({ kind }) => kind !== "sure") || hasDoubt(entry)) {
    throw new Error(
      t(
        "Not every card of that hand could be read. Lay them side by side, with table all round, or tap them in.",
      ),
    );
  }
  const cards = Object.values(entry.grid);
  setKey(table, owner, "hand", cards.join(" "));
  mention(t("{count:# card was|# cards were} read.", { count: cards.length }));
}

/** Where a photo leads: to its doubts, to the counts that it cannot show, or to its verdict. @param {Table} table @param {Owner} [owner] @returns {Route} */
export function afterPhoto(table, owner) {
  if (isUnsure(table.entry)) return { screen: "doubts", table: table.id, subject: owner };
  if (table.entry.players.length) return { screen: "enter", table: table.id };
  check(table);
  return { screen: "score", table: table.id };
}

/** Conditions that were chosen for a city still to come need not be in its photo. @param {Table} table */
export function chosenConditions(table) {
  const { conditions } = table.entry.keys;
  const chosen = numbersIn(conditions).length === gameOf(table).in_play;
  const sure = !generalDoubts(table.entry).includes("conditions");
  return chosen && sure && awaitsPhoto(table) ? { conditions } : {};
}
