// A grid of tiles in the cards' own art: to tap when entering, to look at when scoring.

import { catalogue, t, wordFor } from "../state/catalogue.js";
import { coordinates, extent } from "../state/entries.js";
import { classes, html } from "./html.js";

/**
 * How a game's cells look. Python describes any that the catalogue does not list.
 * @typedef {{ game: string, tiles?: Record<string, Tile> }} Look
 */

/** @param {Table} table @returns {Look} */
export const lookOf = ({ entry, answer }) => ({ game: entry.game, tiles: answer?.tiles });

/** @param {Look} look @param {string} text @returns {Tile} */
export function describe({ game, tiles }, text) {
  const known = [catalogue.games[game].tiles, tiles ?? {}].find((t) => Object.hasOwn(t, text));
  return known?.[text] ?? { name: text, art: "", colour: "", label: text };
}

/** @param {Look} look @param {string} art @param {boolean} [bold] */
export const artAddress = ({ game }, art, bold) =>
  `art/${game}/${bold && catalogue.games[game].bold ? "bold/" : ""}${encodeURIComponent(art)}.png`;

/** @param {Look} look @param {string} text @param {boolean} [bold] Plainer, for small sizes. */
export function tile(look, text, bold) {
  const { art, colour, label, corner } = describe(look, text);
  const letters = Math.max(...label.split(/[ -]/).map((word) => word.length));
  return html`
    <span class="tile" style=${{ backgroundColor: colour }}>
      ${art && html`<img src=${artAddress(look, art, bold)} alt="" draggable=${false} />`}
      ${label && html`<span class=${label.length > 3 ? "label long" : "label"} style=${{ "--letters": letters }}>${label}</span>`}
      ${corner && html`<span class="label corner" data-number=${corner} />`}
    </span>`;
}

/** The picture on a game's box. @param {string} game */
export const cover = (game) =>
  html`<img class="cover" src="covers/${game}.jpg" alt="" draggable=${false} />`;

/** @param {Look} look @param {string[]} face A card's blocks, in reading order. */
export const cardPicture = (look, face) =>
  html`<span class="card">${face.map((text) => tile(look, text, true))}</span>`;

/** @param {Look} look @param {string[]} face */
export const cardInWords = (look, face) => face.map((text) => describe(look, text).name).join("; ");

/**
 * @typedef {object} Board
 * @property {Look} look
 * @property {string} label
 * @property {Grid} grid
 * @property {Marks} [marks] The cells in each state, by the state's name.
 * @property {Cell[]} [room] Cells to draw besides the city's.
 * @property {number} [margin] How many empty cells surround all these.
 * @property {Cell[]} [city] The cells that row and column numbers count from.
 * @property {Cell[]} [only] Draws just these cells and their margin, not the whole city.
 * @property {(cell: Cell) => void} [onTap]
 * @property {(cell: Cell) => View} [behind] What a cell shows behind its tile.
 * @property {boolean} [plain] Whether the tiles have their plainer pictures.
 */

/** @type {Record<string, Place>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const step = ARROWS[event.key];
  if (!step || !from.dataset.cell) return;
  event.preventDefault();
  const to = coordinates(from.dataset.cell).map((number, axis) => number + step[axis]);
  const next = from.closest(".grid")?.querySelector(`[data-cell="${to}"]`);
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Board} board */
export function board({
  look,
  label,
  grid,
  marks = {},
  room = [],
  margin,
  city = Object.keys(grid),
  only,
  onTap,
  behind,
  plain = Boolean(onTap),
}) {
  const frame = extent(only ?? [...city, ...room], margin);
  const rows = range(frame.top, frame.bottom);
  const columns = range(frame.left, frame.right);
  const { top, bottom, left, right } = extent(city);
  const first = marks.selected?.[0] ?? city[0] ?? "1,1";

  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const key = `${row},${column}`;
    const states = Object.keys(marks).filter((name) => marks[name]?.includes(key));
    const holds = key in grid ? describe(look, grid[key]).name : t("empty");
    const place = { row: row - top + 1, column: column - left + 1, holds };
    const name = [t("Row {row}, column {column}: {holds}", place), ...states.map(wordFor)];
    const shared = {
      key,
      class: classes("cell", ...states),
      "data-cell": key,
      "aria-label": name.join(", "),
    };
    const picture = [behind?.(key), key in grid && tile(look, grid[key], plain)];
    if (!onTap) return html`<span role="cell" ...${shared}>${picture}</span>`;
    const tap = { tabindex: key === first ? 0 : -1, onClick: () => onTap(key) };
    return html`<button type="button" role="gridcell" ...${shared} ...${tap}>${picture}</button>`;
  }

  /** @param {number} at @param {number} from @param {number} to */
  const number = (at, from, to) => html`
    <span class="number" aria-hidden="true">
      ${city.length > 0 && at >= from && at <= to && at - from + 1}
    </span>`;

  /** @param {number} at */
  const row = (at) => html`
    <div class="row" role="row" key=${at}>
      ${number(at, top, bottom)}${columns.map((column) => cell(at, column))}
    </div>`;

  const { aspect } = catalogue.games[look.game];
  return html`
    <div
      class=${classes("grid", look.game, marks.highlighted?.length && "dimmed")}
      role=${onTap ? "grid" : "table"}
      aria-label=${label}
      style=${{ "--rows": rows.length, "--columns": columns.length, "--aspect": aspect }}
      onKeyDown=${moveFocus}
    >
      <div class="row head" aria-hidden="true">
        <span class="number" />${columns.map((column) => number(column, left, right))}
      </div>
      ${rows.map(row)}
    </div>`;
}

/** A city to look at, as large as fits. @param {Board} shown @param {string} kind A class. */
export const cityPicture = (shown, kind = "") =>
  html`<div class="shown ${kind}">${board(shown)}</div>`;
