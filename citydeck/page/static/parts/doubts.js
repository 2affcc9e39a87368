// What a photo or a message left unsure, as it is shown beside the grid.

import { gameOf } from "../state/catalogue.js";
import { hasDoubt, partOf, unmark } from "../state/entries.js";
import { photoOf } from "../state/photos.js";
import { go } from "../state/route.js";
import { edit } from "../state/tables.js";
import { button } from "./controls.js";
import { html } from "./html.js";
import { switchTo } from "./placing.js";

/** One cell of the photo with a rim of its neighbours, turned upright. @param {Table} table @param {Part} part @param {Cell} cell */
export function crop(table, part, cell) {
  const photo = photoOf(part);
  const outline = photo?.outlines.find((one) => one.cell === cell);
  if (!photo || !outline) return null;
  const [[x, y], right, , below] = outline.points;
  const toCell = new DOMMatrix([
    right[0] - x,
    right[1] - y,
    below[0] - x,
    below[1] - y,
    x,
    y,
  ]).inverse();
  return html`
    <svg class="crop" role="img" aria-label="The photo there" viewBox="-0.3 -0.3 1.6 1.6"
      preserveAspectRatio="none" style=${{ aspectRatio: String(gameOf(table).aspect) }}>
      <image href=${photo.picture} width=${photo.width} height=${photo.height} transform=${String(toCell)} />
      <rect width="1" height="1" />
    </svg>`;
}

/** @param {Table} table @param {Owner} owner @param {Cell[]} cells */
export const confirmCells = (table, owner, cells) =>
  edit(table, (entry) => {
    for (const cell of cells) unmark(partOf(entry, owner), "unsure", cell);
  });

/** Asks about the chosen cell if it is unsure, or else leads to the list of doubts. @param {Table} table @param {Owner} owner */
export function doubts(table, owner) {
  const part = partOf(table.entry, owner);
  if (!hasDoubt(part)) return null;
  const { cell } = table.tools;
  const { unsure = [] } = part.marks;
  /** @param {View} content */
  const bar = (content) => html`<div class="note warn doubts">${content}</div>`;
  if (!cell || !unsure.includes(cell)) {
    const what = ["Something is", "1 cell is"][unsure.length] ?? `${unsure.length} cells are`;
    return bar([
      html`<span>${what} unsure.</span>`,
      button("Show me", () => go("doubts", { subject: owner })),
    ]);
  }
  const confirm = () => {
    confirmCells(table, owner, [cell]);
    switchTo(table, {});
  };
  return bar([
    crop(table, part, cell),
    html`<span>Is this cell right?</span>`,
    button("It is right", confirm),
  ]);
}
