// The grid being entered, with its doubts and problems marked on it.

import { cellsAt, cityOwner, extent, partOf } from "../state/entries.js";
import { freshAnswer } from "../state/scoring.js";
import { board, lookOf } from "./board.js";
import { photoInvitation } from "./camera.js";
import { Component, html } from "./html.js";
import { tapCell } from "./placing.js";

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
 */
export function editor(placing, { label, margin, room, marks, onSelect }) {
  const { table, owner } = placing;
  const { grid, photo, marks: own } = partOf(table.entry, owner);
  const { cell } = table.tools;
  const spanned = [...(own.unsure ?? []), ...room];
  const frame = extent([...Object.keys(grid), ...spanned], margin);
  /** @param {Cell} tapped */
  function onTap(tapped) {
    if (table.tools.piece === undefined) onSelect?.(tapped);
    tapCell(placing, tapped);
  }
  const cover = photoInvitation(table, partOf(table.entry, owner));
  const selected = cell ? [cell] : [];
  const all = { ...own, ...marks, selected, problem: problemCells(table, owner) };
  return html`
    <div class="editor" key=${table.id + owner}>
      <${Scroller} top=${frame.top} left=${frame.left} selected=${cell} photo=${photo}>
        ${board({ look: lookOf(table), label, grid, marks: all, room: spanned, margin, onTap })}
      <//>
      ${cover && html`<div class="cover">${cover}</div>`}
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
