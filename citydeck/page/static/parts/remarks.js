// Warnings, doubts and likely slips, shown beside the grid that is being entered.

import { t } from "../state/catalogue.js";
import { cellsAt, cityOwner, hasDoubt, partOf, setCell, unmark } from "../state/entries.js";
import { cellToPhoto, photoOf } from "../state/photos.js";
import { go } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { editPart, save } from "../state/tables.js";
import { describe, lookOf, tile } from "./board.js";
import { button, icon, iconButton } from "./buttons.js";
import { switchTo } from "./editor.js";
import { html, note } from "./html.js";

/** The warnings from reading the table's file or photo, until they are dismissed. @param {Table} table */
export function remarks(table) {
  const close = () => save(Object.assign(table, { remarks: [] }));
  if (!table.remarks.length) return null;
  return html`
    <div class="note warn remarks">
      <span>${table.remarks.join(" ")}</span>${iconButton("close", t("Put away"), close)}
    </div>`;
}

/**
 * A likely slip: the block that was entered, and the one that was meant. One tap accepts it.
 * @param {Table} table @param {Owner} owner @param {Problem["slips"][0]} slip */
export function slipButton(table, owner, { place, text }) {
  const { grid } = partOf(table.entry, owner);
  const [cell] = cellsAt(grid, [place]);
  const look = lookOf(table);
  const where = t("Row {row}, column {column}", { row: place[0], column: place[1] });
  const accept = () => editPart(table, owner, (part) => setCell(part, cell, text));
  const words = html`
    ${cell in grid && tile(look, grid[cell], true)}${icon("next")}${tile(look, text, true)}
    <span><small>${where}</small><b>${t("Change it")}</b></span>
    <span class="unseen">${t("to {block}", { block: describe(look, text).name })}</span>`;
  return button(words, accept, { class: "slip" });
}

/** The first thing that is wrong. The rest are one tap away. @param {Table} table */
export function warning(table) {
  const { lacking, hints } = table.answer ?? {};
  if (lacking && !hints?.no_hand?.length) return note(lacking, "bad");
  const problems = freshAnswer(table)?.check?.problems ?? [];
  const mendable = problems.find(({ slips }) => slips.length);
  if (mendable) return slipButton(table, cityOwner(table.entry, mendable.owner), mendable.slips[0]);
  const [first, ...rest] = problems.map(({ message }) => message);
  const words = html`<span>${first}</span>${rest.length > 0 && html`<b>+${rest.length}</b>`}`;
  return first && button(words, () => go("score"), { class: "note brief bad" });
}

/** One cell of the photo with a rim of its neighbours, turned upright. @param {Part} part @param {Cell} cell */
export function crop(part, cell, rim = 0.3) {
  const photo = photoOf(part);
  const outline = photo?.outlines.find((one) => one.cell === cell);
  if (!photo || !outline) return null;
  const toPhoto = cellToPhoto(outline.points);
  const aspect = Math.hypot(toPhoto.a, toPhoto.b) / Math.hypot(toPhoto.c, toPhoto.d);
  const shown = [-rim, -rim, 1 + 2 * rim, 1 + 2 * rim];
  return html`
    <svg class="crop" role="img" aria-label=${t("The photo there")} viewBox=${shown.join(" ")}
      preserveAspectRatio="none" style=${{ aspectRatio: String(aspect) }}>
      <image href=${photo.picture} width=${photo.width} height=${photo.height} transform=${String(toPhoto.inverse())} />
      <rect width="1" height="1" />
    </svg>`;
}

/** @param {Table} table @param {Owner} owner @param {Cell[]} cells */
export const confirmCells = (table, owner, cells) =>
  editPart(table, owner, (part) => unmark(part, "unsure", ...cells));

/** @param {string} words @param {string} label @param {() => unknown} act @param {View} [picture] */
export const doubtBar = (words, label, act, picture) =>
  html`<div class="note warn doubts">${picture}<span>${words}</span>${button(label, act)}</div>`;

/** Asks about the chosen cell if it is unsure, or else leads to the list of doubts. @param {Table} table @param {Owner} owner */
export function doubts(table, owner) {
  const part = partOf(table.entry, owner);
  if (!hasDoubt(part)) return null;
  const { cell } = table.tools;
  const { unsure = [] } = part.marks;
  if (!cell || !unsure.includes(cell)) {
    const count = unsure.length;
    const words = count
      ? t("{count:# cell is|# cells are} unsure.", { count })
      : t("Something is unsure.");
    return doubtBar(words, t("Show me"), () => go("doubts", { subject: owner }));
  }
  const confirm = () => {
    confirmCells(table, owner, [cell]);
    switchTo(table, {});
  };
  return doubtBar(t("Is this cell right?"), t("It is right"), confirm, crop(part, cell));
}
