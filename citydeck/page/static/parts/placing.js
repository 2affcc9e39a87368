// A piece and a cell make a move, whichever is tapped first.

import { partOf, setCell } from "../state/entries.js";
import { edit, setTools } from "../state/tables.js";
import { button, field, group, toggle } from "./controls.js";
import { html } from "./html.js";
import { icon } from "./icons.js";
import { describe, lookOf, tile } from "./tiles.js";

/**
 * How one grid takes pieces. Unless `lay` says otherwise, a piece is a cell's text.
 * @typedef {object} Placing
 * @property {Table} table
 * @property {Owner} owner
 * @property {(part: Part, cell: Cell, piece: string) => void} [lay]
 * @property {(piece: string) => boolean} [stays] Whether it stays chosen for further cells.
 */

const ERASER = "";
const DOUBLE_TAP_MS = 500;
/** The piece that the last tap laid, and when. */
let laid = { piece: ERASER, time: -Infinity };

/** @param {Placing} placing @param {Cell} cell @param {string} piece */
function move({ table, owner, lay = setCell }, cell, piece) {
  edit(table, (entry) => lay(partOf(entry, owner), cell, piece));
}

/** @param {Placing} placing @param {Cell} cell */
export function tapCell(placing, cell) {
  const { table, stays } = placing;
  const { piece } = table.tools;
  laid.time = -Infinity;
  if (piece === undefined) {
    setTools(table, { cell: cell === table.tools.cell ? undefined : cell });
    return;
  }
  move(placing, cell, piece);
  if (piece !== ERASER && !stays?.(piece)) setTools(table, { piece: undefined, fitting: [] });
}

/** @param {Placing} placing @param {string} piece */
export function tapPiece(placing, piece) {
  const { table } = placing;
  const { cell } = table.tools;
  if (cell) {
    laid = { piece, time: performance.now() };
    move(placing, cell, piece);
    setTools(table, { cell: undefined, piece: undefined, fitting: [] });
  } else if (piece !== laid.piece || performance.now() - laid.time > DOUBLE_TAP_MS) {
    setTools(table, { piece: piece === table.tools.piece ? undefined : piece });
  }
}

/** Another palette or another grid starts with nothing chosen. @param {Table} t @param {Tools} to */
export const switchTo = (t, to) => setTools(t, { cell: undefined, piece: undefined, ...to });

/** @param {Placing} placing @param {string} piece @param {View} face @param {object} more */
export function pieceButton(placing, piece, face, more) {
  const chosen = placing.table.tools.piece === piece;
  return toggle(face, chosen, () => tapPiece(placing, piece), { key: piece, ...more });
}

/** @param {Placing} placing @param {string} text @param {boolean} [fits] */
export function tileButton(placing, text, fits) {
  const look = lookOf(placing.table);
  const more = { class: fits ? "piece fits" : "piece", "aria-label": describe(look, text).name };
  return pieceButton(placing, text, tile(look, text, true), more);
}

/** @param {Placing} placing */
export const eraser = (placing) =>
  pieceButton(placing, ERASER, icon("erase"), { class: "piece tool", "aria-label": "Erase" });

/** @param {string} label @param {number} columns @param {View} pieces */
export const palette = (label, columns, pieces) =>
  group(label, `palette across-${columns}`, pieces);

/**
 * A field for a piece that no palette holds, such as a retail card.
 * @param {Placing} placing
 * @param {string} label
 * @param {(typed: string) => string} pieceOf
 * @param {object} more For the field.
 */
export function typedPiece(placing, label, pieceOf, more) {
  const { table } = placing;
  const typed = table.tools.typed ?? "";
  function place() {
    tapPiece(placing, pieceOf(typed.replace(/\s/g, "")));
    setTools(table, { typed: "" });
  }
  return html`
    <div class="pair">
      ${field(label, typed, (text) => setTools(table, { typed: text }), { maxlength: 40, ...more })}
      ${button("Place", place, { class: "primary", disabled: !typed.trim() })}
    </div>`;
}
