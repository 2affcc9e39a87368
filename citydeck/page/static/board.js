// A grid of tiles in the cards' own art: to tap when entering, to look at when scoring.

import { h } from "./dom.js";
import { cellOf, offer, origin, state } from "./store.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const nameOf = (text) => offer().tiles[text] ?? text;

export const tile = (text, small) =>
  h(
    "span",
    { class: "tile", vars: { aspect: offer().aspect } },
    h("img", { src: `art/${state.table.game}/${encodeURIComponent(text)}.png${small ? "?small" : ""}`, alt: "", draggable: "false" }),
    offer().labelled && h("span", { class: text.length > 3 ? "caption" : "caption short" }, text),
  );

function moveFocus(event) {
  const step = ARROWS[event.key];
  if (!step || !event.target.dataset.cell) return;
  event.preventDefault();
  const to = cellOf(event.target.dataset.cell).map((n, axis) => n + step[axis]);
  const next = event.currentTarget.querySelector(`[data-cell="${to}"]`);
  if (!next) return;
  event.target.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

// `margin` is how many empty cells surround the city; `marks` gives cells their states, by name.
export function board({ label, grid, frame = grid, margin = 0, marks = {}, ontap }) {
  const cells = Object.keys(frame).map(cellOf);
  const [rows, columns] = [0, 1].map((axis) => {
    const along = cells.length ? cells.map((cell) => cell[axis]) : [1, 2];
    return range(Math.min(...along) - margin, Math.max(...along) + margin);
  });
  const [top, left] = origin(frame);
  const first = Object.keys(frame)[0] ?? "1,1";

  function cell(row, column) {
    const key = `${row},${column}`;
    const states = Object.keys(marks).filter((name) => marks[name]?.includes(key));
    const place = `Row ${row - top}, column ${column - left}`;
    const name = [`${place}: ${key in grid ? nameOf(grid[key]) : "empty"}`, ...states].join(", ");
    const props = { class: ["cell", ...states].join(" "), key: "cell", "data-cell": key, "aria-label": name };
    const picture = key in grid && tile(grid[key]);
    const inner = ontap
      ? h("button", { ...props, type: "button", tabindex: key === first ? 0 : -1, onclick: () => ontap(key) }, picture)
      : h("span", { ...props, role: "img" }, picture);
    return h("div", { role: ontap ? "gridcell" : "cell", key }, inner);
  }

  const number = (n, size) => h("span", { class: "number", "aria-hidden": true }, n >= 1 && n <= size ? n : "");
  return h(
    "div",
    { class: ontap ? "board editing" : "board", key: label },
    h(
      "div",
      {
        class: marks.highlighted?.length ? "grid dimmed" : "grid",
        key: "grid",
        role: ontap ? "grid" : "table",
        "aria-label": label,
        vars: { columns: columns.length, rows: rows.length, aspect: offer().aspect },
        onkeydown: moveFocus,
      },
      h("div", { class: "row", "aria-hidden": true }, number(0), columns.map((c) => number(c - left, columns.length - 2 * margin))),
      rows.map((row) =>
        h("div", { class: "row", role: "row", key: row }, number(row - top, rows.length - 2 * margin), columns.map((c) => cell(row, c))),
      ),
    ),
  );
}
