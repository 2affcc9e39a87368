// Reading and changing an entry: its players, its cells and its doubts.

import { catalogue, gameOf, t } from "./catalogue.js";
import { newId } from "./records.js";

/** @returns {Part} */
export const emptyPart = () => ({ keys: {}, grid: {}, marks: {} });

/** @param {Player[]} others @returns {Player} */
export function newPlayer(others) {
  for (let number = others.length + 1; ; number += 1) {
    const name = t("Player {number}", { number });
    if (!others.some((other) => other.name === name)) return { ...emptyPart(), id: newId(), name };
  }
}

/** @param {string} game @param {string[]} names One for each player. An empty one gets a number. */
export function blankEntry(game, names = []) {
  const { expands } = catalogue.games[game];
  /** @type {Entry} */
  const entry = { ...emptyPart(), game, players: [] };
  if (expands) entry.keys.expansion = "yes";
  for (const name of names) {
    const player = newPlayer(entry.players);
    entry.players.push({ ...player, name: name.trim() || player.name });
  }
  return entry;
}

/** @param {Entry} entry @param {Owner} owner */
export const playerOf = (entry, owner) => entry.players.find(({ id }) => id === owner);

/** @param {Entry} entry @param {Owner} owner @returns {Part} */
export const partOf = (entry, owner) => playerOf(entry, owner) ?? entry;

/** @param {Part} part */
export const hasCity = (part) => Object.keys(part.grid).length > 0;

/** Whether it is played on the page, and still has cards to lay. @param {Entry} entry */
export const isInPlay = ({ play, keys }) => Boolean(play && (keys.hand || !play.moves.length));

/** The player, if they have a city of their own, and otherwise "" for the shared one. @param {Entry} entry @param {Owner} owner */
export const cityOwner = (entry, owner) => (hasCity(partOf(entry, owner)) ? owner : "");

/** The doubts that are not about a cell, such as `conditions`. @param {Part} part */
export const generalDoubts = (part) => part.keys.unsure?.split(", ").filter(Boolean) ?? [];

/** @param {Part} part */
export const hasDoubt = (part) => Boolean(part.marks.unsure?.length || part.keys.unsure);

/** @param {Entry} entry */
export const isUnsure = (entry) => [entry, ...entry.players].some(hasDoubt);

/** Removes a general doubt. @param {Part} part @param {string} doubt */
export function confirmDoubt(part, doubt) {
  const rest = generalDoubts(part).filter((other) => other !== doubt);
  if (part.keys.unsure) part.keys.unsure = rest.join(", ");
}

/** @param {Cell} cell */
export const coordinates = (cell) => /** @type {Place} */ (cell.split(",").map(Number));

/** Each quarter of a card, as rows down and columns across, in reading order. */
export const QUARTERS = [0, 1].flatMap((down) => [0, 1].map((across) => [down, across]));

/** The four cells of a card. @param {Place} corner */
export const cardCells = ([row, column]) =>
  QUARTERS.map(([down, across]) => `${row + down},${column + across}`);

/** The first and last row and column of some cells, widened by a margin. @param {Cell[]} cells */
export function extent(cells, margin = 0) {
  const places = cells.length ? cells.map(coordinates) : [[1, 1]];
  const [rows, columns] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const [top, left] = [rows, columns].map((all) => Math.min(...all) - margin);
  const [bottom, right] = [rows, columns].map((all) => Math.max(...all) + margin);
  return { top, bottom, left, right };
}

/** The same city, numbered as in a report. @param {Grid} grid @returns {Grid} */
export function fromItsCorner(grid) {
  const { top, left } = extent(Object.keys(grid));
  /** @param {Place} place */
  const moved = ([row, column]) => `${row - top + 1},${column - left + 1}`;
  return Object.fromEntries(
    Object.entries(grid).map(([at, text]) => [moved(coordinates(at)), text]),
  );
}

/** Turns a report's rows and columns into the grid's cells. @param {Grid} grid @param {Place[]} places */
export function cellsAt(grid, places) {
  const { top, left } = extent(Object.keys(grid));
  return places.map(([row, column]) => `${row + top - 1},${column + left - 1}`);
}

/** @param {Part} part @param {string} mark @param {Cell[]} cells */
export function unmark(part, mark, ...cells) {
  part.marks[mark] &&= part.marks[mark].filter((other) => !cells.includes(other));
}

/**
 * Sets a cell, or with no text empties it. A person has now seen it, so it is not unsure.
 * @param {Part} part @param {Cell} cell @param {string} text
 */
export function setCell(part, cell, text) {
  if (text) part.grid[cell] = text;
  else delete part.grid[cell];
  delete part.cards?.[cell];
  unmark(part, "unsure", cell);
  if (!text) unmark(part, "last", cell);
}

/** Whether it is a card whose points the player counts, as in `temple=7`. @param {string} [text] */
export const isCounted = (text) => Boolean(text?.includes("="));

/** In a retail game of Urbo a card goes by its colour, so that one tapped in matches one typed. @param {Entry} entry @param {string} card */
export const spelled = (entry, card) =>
  card.replace(/^\p{L}+/u, (word) => {
    const colours = (entry.keys.deck === "retail" && gameOf({ entry }).retail) || {};
    return Object.hasOwn(colours, word.toLowerCase()) ? colours[word.toLowerCase()] : word;
  });

/** @param {Entry} entry */
export function makeRetail(entry) {
  entry.keys.deck = "retail";
  for (const [cell, card] of Object.entries(entry.grid)) entry.grid[cell] = spelled(entry, card);
  for (const { keys } of entry.players)
    keys.hand &&= keys.hand.replace(/[^\s,;]+/g, (card) => spelled(entry, card));
}

/** The numbers in a key such as "3, 10". @param {string | undefined} value */
export const numbersIn = (value) => (value?.match(/\d+/g) ?? []).map(Number);

/** The keys that say nothing about what lies on the table. */
const ABOUT = ["title", "date", "notes", "players"];

/** Whether two entries differ only in such keys, and so get the same verdict. @param {Entry[]} both */
export function isSameGame(...both) {
  const [one, other] = both.map(({ keys, ...rest }) =>
    JSON.stringify([rest, Object.entries(keys).filter(([key]) => !ABOUT.includes(key))]),
  );
  return one === other;
}
