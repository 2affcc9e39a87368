// Puts a photo into its table, and keeps the latest ones, small, to compare with what was read.

import { signal } from "../vendor/signals.js";
import { gameOf, t } from "./catalogue.js";
import {
  extent,
  hasCity,
  hasDoubt,
  isCounted,
  isUnsure,
  makeRetail,
  numbersIn,
  partOf,
  playerOf,
} from "./entries.js";
import { mention, offer } from "./notices.js";
import { newId, Records } from "./records.js";
import { edit, setTools, tables } from "./tables.js";
import { boughtOf, keepBought } from "./teaching.js";

const KEPT = 5;

/** @type {Records<Photo>} */
const stored = new Records("photo", 2, {
  spare: true,
  upgrade: (old) => ({ ...old, questions: [] }),
});
/** @type {Map<string, Photo | undefined>} */
const loaded = new Map();

/** @param {PhotoAsRead} read @param {Grid} grid The city in it. */
function keepPhoto({ bought, ...photo }, grid) {
  const id = newId();
  if (bought) keepBought(id, bought, grid);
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

/** The bought cards that wait for their name or their points, in reading order. @param {Part} part */
export function askedCells(part) {
  const { grid, marks } = part;
  const cells = Object.keys((photoOf(part) && boughtOf(part)?.copies) ?? {});
  return cells.filter(
    (cell) => marks.unsure?.includes(cell) && (!grid[cell] || isCounted(grid[cell])),
  );
}

/** @type {Signal<HeldPhoto | undefined>} The last photo, whole, until the page is closed. */
const held = signal(undefined);

/** @param {Blob} file @param {string} table @param {Owner} owner @param {string} [why] Why no city was read. */
export function holdPhoto(file, table, owner, why) {
  if (held.value?.file === file) return changeHeld({ table, owner, why });
  if (held.value) URL.revokeObjectURL(held.value.address);
  held.value = { file, address: URL.createObjectURL(file), table, owner, why, corners: [] };
}

/** @param {Partial<HeldPhoto>} changes */
export function changeHeld(changes) {
  held.value &&= { ...held.value, ...changes };
}

/** @param {Table} table @param {Owner} owner */
export const heldFor = ({ id }, owner) =>
  held.value?.table === id && held.value.owner === owner ? held.value : undefined;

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
 * @param {Entry} read @param {PhotoAsRead} photo @param {PhotoFor} [target]
 * @returns {Table | undefined} The table that it went into.
 */
export function placePhoto(read, photo, target) {
  const [player] = read.players;
  (player ?? read).photo = keepPhoto(photo, (player ?? read).grid);
  if (!target) return undefined;
  const { table, owner, retake } = target;
  const isThere = tables.value.has(table.id) && table.entry.game === read.game;
  const isFree = retake || !hasCity(partOf(table.entry, owner));
  if (!isThere || !isFree || Boolean(player) !== Boolean(playerOf(table.entry, owner))) {
    mention(t("This is a new table. The last one is kept."));
    return undefined;
  }
  const { conditions = read.keys.conditions ?? "" } = chosenConditions(target);
  edit(table, (entry) => {
    const part = partOf(entry, owner);
    // The deck that an earlier photo showed goes with that photo.
    const isReplaced = retake && !table.entry.keys.order;
    if (!player)
      part.keys = { ...read.keys, ...keysOf(table.entry), ...(isReplaced ? keysOf(read) : {}) };
    if (gameOf(table).conditions) part.keys.conditions = conditions;
    copyCity(part, player ?? read);
    if (photo.bought && read.keys.deck === "retail") makeRetail(entry);
  });
  if (!player || photo.bought) setTools(table, { tab: undefined, typed: undefined });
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
  edit(table, (own) => {
    partOf(own, owner).keys.hand = cards.join(" ");
    if (entry.keys.deck === "retail") makeRetail(own);
  });
  mention(t("{count:# card was|# cards were} read.", { count: cards.length }));
}

/** Where a photo leads: to its new cards, its doubts, the counts that it cannot show, or its verdict. @param {Table} table @param {Owner} [owner] @returns {Route} */
export function afterPhoto(table, owner) {
  if (askedCells(partOf(table.entry, owner ?? "")).length)
    return { screen: "teach", table: table.id, subject: owner };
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
