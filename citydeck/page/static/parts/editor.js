// The grid being entered, with its doubts and problems marked on it.

import { cellsAt, cityOwner, extent, partOf } from "../state/entries.js";
import { freshAnswer } from "../state/scoring.js";
import { board } from "./board.js";
import { html } from "./html.js";
import { tapCell } from "./placing.js";
import { Scroller } from "./scroller.js";
import { lookOf } from "./tiles.js";

/** @typedef {import("./placing.js").Placing} Placing */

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
 * @param {number} options.margin How many empty cells surround the city.
 * @param {Cell[]} options.room Cells that the grid always spans.
 * @param {Marks} [options.marks]
 * @param {(cell: Cell) => void} [options.onSelect] Called when a cell is tapped with no piece chosen.
 * @param {View} [options.cover] Words laid over the grid.
 */
export function editor(placing, { label, margin, room, marks, onSelect, cover }) {
  const { table, owner } = placing;
  const { grid, photo, marks: own } = partOf(table.entry, owner);
  const { cell } = table.tools;
  const frame = extent([...Object.keys(grid), ...(own.unsure ?? []), ...room], margin);
  /** @param {Cell} tapped */
  function onTap(tapped) {
    if (table.tools.piece === undefined) onSelect?.(tapped);
    tapCell(placing, tapped);
  }
  const selected = cell ? [cell] : [];
  const all = { ...own, ...marks, selected, problem: problemCells(table, owner) };
  return html`
    <div class="editor" key=${table.id + owner}>
      <${Scroller} top=${frame.top} left=${frame.left} selected=${cell} photo=${photo}>
        ${board({ look: lookOf(table), label, grid, marks: all, frame, onTap })}
      <//>
      ${cover && html`<div class="cover">${cover}</div>`}
    </div>`;
}
