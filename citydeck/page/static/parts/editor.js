// The grid being entered. A piece and a cell make a move, whichever is tapped first.

import { t } from "../state/catalogue.js";
import { cellsAt, cityOwner, extent, partOf, setCell } from "../state/entries.js";
import { go } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { editPart, setTools } from "../state/tables.js";
import { board, describe, lookOf, tile } from "./board.js";
import { button, icon, primary, toggle } from "./buttons.js";
import { field } from "./fields.js";
import { Component, group, hint, html, note } from "./html.js";

const ERASER = "";

/** @param {Placing} placing @param {Cell} cell @param {string} piece @param {string} [typing] */
function move({ table, owner, lay }, cell, piece, typing) {
  /** @type {Tools} */
  let tools = {};
  /** @param {Part} part */
  function change(part) {
    if (lay) tools = lay(part, cell, piece) ?? {};
    else setCell(part, cell, piece);
  }
  editPart(table, owner, change, typing);
  setTools(table, tools);
}

/** @param {Placing} placing */
const chosenCell = ({ table, cursor }) => table.tools.cell ?? cursor;

/** Changes the tools, and lets go of the chosen cell and piece. @param {Table} table @param {Tools} tools */
export const switchTo = (table, tools) =>
  setTools(table, { cell: undefined, piece: undefined, typed: undefined, ...tools });

/** Opens the grid at a cell. @param {Table} table @param {Owner} owner @param {Cell} cell */
export function correctCell(table, owner, cell) {
  switchTo(table, { player: owner || table.tools.player, tab: "cells", cell });
  go("enter");
}

/** The way on from entering a table. @param {Table} table */
export function resultButton(table) {
  const asks = table.answer?.hints.asks;
  if (asks)
    return primary(t("Next: the conditions"), () => go(asks, { subject: "next" }), { id: "next" });
  return primary(t("Result"), () => go("score"), { id: "to-score" });
}

/** @param {Table} table @param {string} label @param {boolean} on @param {Tools} tools */
export const tabButton = (table, label, on, tools) =>
  toggle(label, on, () => switchTo(table, tools));

/** @param {Placing} placing @param {Cell} cell */
function tapCell(placing, cell) {
  const { table, stays } = placing;
  const { piece } = table.tools;
  if (piece === undefined) return switchTo(table, cell === table.tools.cell ? {} : { cell });
  move(placing, cell, piece);
  if (piece !== ERASER && !stays?.(piece)) switchTo(table, { fitting: [] });
}

/** @param {Placing} placing @param {string} piece */
function tapPiece(placing, piece) {
  const { table } = placing;
  const cell = chosenCell(placing);
  if (!cell) return switchTo(table, piece === table.tools.piece ? {} : { piece });
  move(placing, cell, piece);
  switchTo(table, { fitting: [], cell: piece === ERASER ? placing.after?.(cell) : undefined });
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

/** @param {Placing} placing @param {string} [word] In place of its icon. */
export const eraser = (placing, word) =>
  pieceButton(placing, ERASER, word ?? icon("erase"), {
    class: "piece tool",
    "aria-label": word ?? t("Erase"),
  });

/** @param {string} label @param {number} columns @param {View} pieces */
export const palette = (label, columns, pieces) =>
  group(label, `palette across-${columns}`, pieces);

/** @param {HTMLElement | null} input */
const focus = (input) => input?.focus();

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
  const { table, owner, asks } = placing;
  const { typed = "" } = table.tools;
  const cell = asks ? chosenCell(placing) : table.tools.cell;
  const refused = Boolean(typed.trim()) && !pieceOf(typed.trim());
  /** @param {string} text */
  function type(text) {
    const piece = pieceOf(text.trim());
    if (!cell) return setTools(table, { typed: text, piece });
    const typedOver = typed ? table.tools.typedOver : partOf(table.entry, owner).grid[cell];
    if (piece || cell in partOf(table.entry, owner).grid) {
      move(placing, cell, piece ?? typedOver ?? ERASER, `cell ${cell}`);
    }
    setTools(table, { typed: text, typedOver, cell });
  }
  const isWhole = cell && typed && !refused;
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key }) => key === "Enter" && isWhole && switchTo(table, {});
  const ready = asks && cell ? { key: cell, ref: focus } : {};
  const advice = typed && !cell ? t("Now tap its cell.") : t("Tap its cell, and type it.");
  return [
    html`
      <div class="pair">
        ${field(label, typed, type, { maxlength: 40, "aria-invalid": refused, onKeyDown, ...ready, ...more })}
        ${button(t("Done"), () => switchTo(table, {}), { disabled: !isWhole })}
      </div>`,
    refused ? note(refusal, "brief bad") : !(asks && cell) && hint(advice),
  ];
}

/** The cells of this grid that the last check found fault with. @param {Table} table @param {Owner} owner */
export function problemCells(table, owner) {
  const problems = freshAnswer(table)?.check?.problems ?? [];
  const own = problems.filter((problem) => cityOwner(table.entry, problem.owner) === owner);
  return own.flatMap(({ places }) => cellsAt(partOf(table.entry, owner).grid, places));
}

/**
 * @param {Placing} placing
 * @param {object} options
 * @param {string} options.label
 * @param {number} options.margin How many empty cells surround the city. With none, it is drawn to fit.
 * @param {Cell[]} options.room Cells that the grid always spans.
 * @param {Marks} [options.marks]
 * @param {(cell: Cell) => void} [options.onSelect] Called when a cell is tapped with no piece chosen.
 * @param {(cell: Cell) => View} [options.behind] What a cell shows behind its tile.
 */
export function editor(placing, { label, margin, room, marks, onSelect, behind }) {
  const { table, owner } = placing;
  const { grid, photo, marks: own } = partOf(table.entry, owner);
  const cell = chosenCell(placing);
  const spanned = [...(own.unsure ?? []), ...room];
  const frame = extent([...Object.keys(grid), ...spanned], margin);
  /** @param {Cell} tapped */
  function onTap(tapped) {
    if (table.tools.piece === undefined) onSelect?.(tapped);
    tapCell(placing, tapped);
  }
  const selected = cell ? [cell] : [];
  const all = { ...own, ...marks, selected, problem: problemCells(table, owner) };
  return html`
    <div class=${margin ? "editor" : "editor fitted"} key=${table.id + owner}>
      <${Scroller} top=${frame.top} left=${frame.left} selected=${cell} photo=${photo}>
        ${board({ look: lookOf(table), label, grid, marks: all, room: spanned, margin, onTap, behind })}
      <//>
    </div>`;
}

/**
 * @typedef {object} Props
 * @property {number} top The grid's first row.
 * @property {number} left
 * @property {Cell} [selected]
 * @property {string} [photo] A new photo brings a new city into view.
 * @property {View} children
 */

/** When the grid grows, the city stays where it was. @extends {Component<Props>} */
class Scroller extends Component {
  /** @type {{ current: HTMLElement | null }} */
  box = { current: null };

  componentDidMount() {
    this.centre();
    this.showSelected();
  }

  /** @param {Props} before */
  componentDidUpdate(before) {
    const box = this.box.current;
    const { top, left, selected, photo } = this.props;
    if (photo !== before.photo) return this.centre();
    if (box && (top !== before.top || left !== before.left)) {
      const cell = /** @type {HTMLElement} */ (box.querySelector(".cell"));
      box.scrollTop = this.scrolled.top + (before.top - top) * cell.offsetHeight;
      box.scrollLeft = this.scrolled.left + (before.left - left) * cell.offsetWidth;
    }
    if (selected !== before.selected) this.showSelected();
  }

  /** Read before each change, since a grid that shrinks is scrolled back by the browser. */
  scrolled = { top: 0, left: 0 };

  getSnapshotBeforeUpdate() {
    const box = this.box.current;
    if (box) this.scrolled = { top: box.scrollTop, left: box.scrollLeft };
  }

  centre() {
    const box = this.box.current;
    box?.scrollTo(
      (box.scrollWidth - box.clientWidth) / 2,
      (box.scrollHeight - box.clientHeight) / 2,
    );
  }

  showSelected() {
    const cell = this.box.current?.querySelector(".selected");
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  render() {
    return html`<div class="scroller" ref=${this.box}>${this.props.children}</div>`;
  }
}
