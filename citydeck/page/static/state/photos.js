// Puts a photo into its table, and keeps the latest ones, small, to compare with what was read.

import { gameOf, t } from "./catalogue.js";
import { extent, hasCity, hasDoubt, isUnsure, numbersIn, partOf, playerOf } from "./entries.js";
import { mention, offer } from "./notices.js";
import { newId, Records } from "./records.js";
import { editPart, setKey, setTools, tables } from "./tables.js";

const KEPT = 5;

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

/** The keys that have a value. @param {Entry} entry */
const keysOf = ({ keys }) => Object.fromEntries(Object.entries(keys).filter(([, value]) => value));

/** @param {Part} part @param {Part} seen The city in a photo. */
function copyCity(part, { grid, marks, reasons, photo, keys }) {
  Object.assign(part, { grid, marks, reasons, photo, cards: undefined });
  part.keys.unsure = keys.unsure ?? "";
}

/**
 * A photo fills the empty city that it was taken for, and replaces one only as a retake.
 * Any other photo is of a table of its own, which takes nothing from the one on show.
 * @param {Entry} read @param {Photo} photo @param {PhotoFor} [target]
 * @returns {Table | undefined} The table that it went into.
 */
export function placePhoto(read, photo, target) {
  const [player] = read.players;
  (player ?? read).photo = keepPhoto(photo);
  if (!target) return undefined;
  const { table, owner, retake } = target;
  const isThere = tables.value.has(table.id) && table.entry.game === read.game;
  const isFree = retake || !hasCity(partOf(table.entry, owner));
  if (!isThere || !isFree || Boolean(player) !== Boolean(playerOf(table.entry, owner))) {
    mention(t("This is a new table. The last one is kept."));
    return undefined;
  }
  const { conditions = read.keys.conditions ?? "" } = chosenConditions(target);
  editPart(table, owner, (part) => {
    // The deck that an earlier photo showed goes with that photo.
    const isReplaced = retake && !table.entry.keys.order;
    if (!player)
      part.keys = { ...read.keys, ...keysOf(table.entry), ...(isReplaced ? keysOf(read) : {}) };
    if (gameOf(table).conditions) part.keys.conditions = conditions;
    copyCity(part, player ?? read);
  });
  if (!player) setTools(table, { tab: undefined });
  return table;
}

/** A hand has no place for doubts, so it is taken only if every card is sure. @param {Opened} opened @param {PhotoFor} target */
export function placeHand({ entry, photo }, { table, owner }) {
  if (!entry || !photo || photo.outlines.some(({ kind }) => kind !== "sure") || hasDoubt(entry)) {
    throw new Error(
      t(
        "Not every card of that hand could be read. Lay them side by side, with table all round, or tap them in.",
      ),
    );
  }
  const { top, bottom, left, right } = extent(Object.keys(entry.grid));
  if (top < bottom && left < right) {
    const text = t("That looks like a city. The cards of a hand lie in one row.");
    if (hasCity(table.entry)) throw new Error(text);
    const asCity = () => placePhoto(entry, photo, { table, owner: "" });
    return offer("failure", text, t("Take it as the city"), asCity, table.id);
  }
  const cards = Object.values(entry.grid);
  setKey(table, owner, "hand", cards.join(" "));
  mention(t("{count:# card was|# cards were} read.", { count: cards.length }));
}

/** Where a photo leads: to its doubts, to the counts that it cannot show, or to its verdict. @param {Table} table @param {Owner} [owner] @returns {Route} */
export function afterPhoto(table, owner) {
  if (isUnsure(table.entry)) return { screen: "doubts", table: table.id, subject: owner };
  if (table.entry.players.length) return { screen: "enter", table: table.id };
  return { screen: "score", table: table.id };
}

/**
 * A deal's conditions need not be in the photo, and nor need those that were chosen for a city still
 * to come. An earlier photo's are never taken over.
 * @param {PhotoFor} target @returns {{ conditions?: string }}
 */
export function chosenConditions({ table, retake }) {
  const { conditions, order } = table.entry.keys;
  const chosen = numbersIn(conditions).length === gameOf(table).in_play;
  return chosen && (order || !retake) ? { conditions } : {};
}
