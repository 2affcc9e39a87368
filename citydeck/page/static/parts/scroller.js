// Scrolls the grid that is being entered. When the grid grows, the city stays where it was.

import { Component, html } from "./html.js";

/**
 * @typedef {object} Props
 * @property {number} top The grid's first row.
 * @property {number} left
 * @property {Cell} [selected]
 * @property {string} [photo] A new photo brings a new city into view.
 * @property {View} children
 */

/** @extends {Component<Props>} */
export class Scroller extends Component {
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
