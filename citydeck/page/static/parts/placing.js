// A piece and a cell make a move, whichever is tapped first.

import { t } from "../state/catalogue.js";
import { partOf, setCell } from "../state/entries.js";
import { go } from "../state/route.js";
import { edit, setTools } from "../state/tables.js";
import { describe, lookOf, tile } from "./board.js";
import { button, field, group, hint, icon, note, toggle } from "./controls.js";
import { html } from "./html.js";

const ERASER = "";

/** @param {Placing} placing @param {Cell} cell @param {string} piece @param {string} [typing] */
function move({ table, owner, lay = setCell }, cell, piece, typing) {
  edit(table, (entry) => lay(partOf(entry, owner), cell, piece), typing);
}

/** Changes the tools, and lets go of the chosen cell and piece. @param {Table} table @param {Tools} tools */
export const switchTo = (table, tools) =>
  setTools(table, { cell: undefined, piece: undefined, typed: undefined, ...tools });

/** Opens the grid at a cell. @param {Table} table @param {Owner} owner @param {Cell} cell */
export function correctCell(table, owner, cell) {
  switchTo(table, { player: owner || table.tools.player, tab: "cells", cell });
  go("enter");
}

/** @param {Placing} placing @param {Cell} cell */
export function tapCell(placing, cell) {
  const { table, stays } = placing;
  const { piece } = table.tools;
  if (piece === undefined) return switchTo(table, cell === table.tools.cell ? {} : { cell });
  move(placing, cell, piece);
  if (piece !== ERASER && !stays?.(piece)) switchTo(table, { fitting: [] });
}

/** @param {Placing} placing @param {string} piece */
function tapPiece(placing, piece) {
  const { table } = placing;
  const { cell } = table.tools;
  if (!cell) return switchTo(table, piece === table.tools.piece ? {} : { piece });
  move(placing, cell, piece);
  switchTo(table, { fitting: [] });
}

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
  pieceButton(placing, ERASER, icon("erase"), { class: "piece tool", "aria-label": t("Erase") });

/** @param {string} label @param {number} columns @param {View} pieces */
export const palette = (label, columns, pieces) =>
  group(label, `palette across-${columns}`, pieces);

/**
 * A field for a piece that no palette holds, such as a retail card. What is typed goes straight
 * into the chosen cell or, with none, into the next cell that is tapped.
 * @param {Placing} placing
 * @param {string} label
 * @param {(typed: string) => string | undefined} pieceOf Nothing, for text that is no piece.
 * @param {string} refusal Says what to type instead of such text.
 * @param {object} more For the field.
 */
export function typedPiece(placing, label, pieceOf, refusal, more) {
  const { table, owner } = placing;
  const { typed = "", cell } = table.tools;
  const refused = Boolean(typed.trim()) && !pieceOf(typed.trim());
  /** @param {string} text */
  function type(text) {
    const piece = pieceOf(text.trim());
    if (!cell) return setTools(table, { typed: text, piece });
    const typedOver = typed ? table.tools.typedOver : partOf(table.entry, owner).grid[cell];
    if (piece || cell in partOf(table.entry, owner).grid) {
      move(placing, cell, piece ?? typedOver ?? ERASER, `cell ${cell}`);
    }
    setTools(table, { typed: text, typedOver });
  }
  const advice = typed && !cell ? t("Now tap its cell.") : t("Tap its cell, and type it.");
  return [
    html`
      <div class="pair">
        ${field(label, typed, type, { maxlength: 40, "aria-invalid": refused, ...more })}
        ${button(t("Done"), () => switchTo(table, {}), { class: "primary", disabled: !cell || !typed || refused })}
      </div>`,
    refused ? note(refusal, "brief bad") : hint(advice),
  ];
}
