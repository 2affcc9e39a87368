// Everything that a photo or a message left unsure, each with its reason, to confirm or correct.

import { cityPicture, describe, lookOf, tile } from "../parts/board.js";
import { photoButtons } from "../parts/camera.js";
import { button, hint, note, sheet } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { correctCell } from "../parts/placing.js";
import { nameOf } from "../parts/players.js";
import { confirmCells, crop, remarks } from "../parts/remarks.js";
import {
  confirmDoubt,
  coordinates,
  extent,
  generalDoubts,
  hasDoubt,
  isUnsure,
  partOf,
  playerOf,
} from "../state/entries.js";
import { afterPhoto } from "../state/photos.js";
import { go, replaceRoute } from "../state/route.js";
import { edit } from "../state/tables.js";

/** Makes a change, and moves on if it settled the last doubt. @param {Table} table @param {string} label @param {() => unknown} change */
const settleButton = (table, label, change) =>
  button(label, () => {
    change();
    if (!isUnsure(table.entry)) replaceRoute(afterPhoto(table));
  });

/** As the grid's margins number it. @param {Part} part @param {Cell} cell */
function placeName({ grid }, cell) {
  const { top, left } = extent(Object.keys(grid));
  const [row, column] = coordinates(cell);
  const rowName = row < top ? "Above row 1" : `Row ${row - top + 1}`;
  return `${rowName}, ${column < left ? "left of column 1" : `column ${column - left + 1}`}`;
}

/** @param {Table} table @param {Owner} owner @param {Cell} cell */
function guessedCell(table, owner, cell) {
  const part = partOf(table.entry, owner);
  const [look, text, place] = [lookOf(table), part.grid[cell], placeName(part, cell)];
  return html`
    <section class="panel stack" key=${cell}>
      <div class="guess">
        ${crop(table, part, cell)}${tile(look, text, true)}<b>${place}</b>
        <small>Read as ${describe(look, text).name}. ${part.reasons?.[cell]}</small>
      </div>
      <div class="tools">
        ${settleButton(table, "It is right", () => confirmCells(table, owner, [cell]))}
        ${button("Change it", () => correctCell(table, owner, cell))}
      </div>
    </section>`;
}

/** @param {Table} table @param {Owner} owner @param {Cell[]} cells */
function emptyCells(table, owner, cells) {
  const part = partOf(table.entry, owner);
  const reasons = new Set(cells.map((cell) => part.reasons?.[cell]));
  /** @param {Cell} cell */
  const fill = (cell) =>
    button(
      crop(table, part, cell) ?? placeName(part, cell),
      () => correctCell(table, owner, cell),
      {
        "aria-label": `Fill ${placeName(part, cell)}`,
      },
    );
  const [are, confirm] =
    cells.length > 1
      ? [`${cells.length} cells were`, "They are all empty"]
      : ["1 cell was", "It is empty"];
  return html`
    <section class="panel stack" key="empty">
      <p><b>${are} taken to be empty.</b><small>${[...reasons].join(" ")} Tap any that holds something.</small></p>
      <div class="crops">${cells.map(fill)}</div>
      ${settleButton(table, confirm, () => confirmCells(table, owner, cells))}
    </section>`;
}

/** @param {Table} table @param {Owner} owner @param {string} doubt */
function generalDoubt(table, owner, doubt) {
  const confirm = () => edit(table, (entry) => confirmDoubt(partOf(entry, owner), doubt));
  /** @type {Record<string, [string, View]>} */
  const questions = {
    conditions: [
      "The conditions are unsure.",
      button("Choose the conditions", () => go("conditions", { subject: "asked" })),
    ],
    claim: [
      "The message may claim a score. Enter it under Score.",
      settleButton(table, "No claim", confirm),
    ],
  };
  const [question, answer] = questions[doubt] ?? [
    "Is this the whole city, as it lies?",
    settleButton(table, "It is", confirm),
  ];
  return html`<section class="panel stack" key=${doubt}><p><b>${question}</b></p>${answer}</section>`;
}

/** @param {Table} table @param {Owner} [first] Whose doubts to show, while they have any. */
export function view(table, first = "") {
  const { entry } = table;
  const owner = [first, "", ...entry.players.map(({ id }) => id)].find((id) =>
    hasDoubt(partOf(entry, id)),
  );
  if (owner === undefined) return sheet(hint("Nothing is unsure now."));
  const [part, player] = [partOf(entry, owner), playerOf(entry, owner)];
  const { grid, reasons } = part;
  const { unsure = [] } = part.marks;
  const empty = unsure.filter((cell) => !(cell in grid));
  return html`
    <div class="sheet">
      <h2>${player ? `Check the city of ${nameOf(player)}` : "Check what was read"}</h2>
      ${reasons?.[""] && note(reasons[""], "warn")}
      ${remarks(table)}
      ${cityPicture({ look: lookOf(table), label: "The city", grid, marks: { unsure }, room: unsure }, "small")}
      ${unsure.filter((cell) => cell in grid).map((cell) => guessedCell(table, owner, cell))}
      ${empty.length > 0 && emptyCells(table, owner, empty)}
      ${generalDoubts(part).map((doubt) => generalDoubt(table, owner, doubt))}
      ${part.photo && [hint("Or take the photo again. The settings stay."), html`<div class="tools">${photoButtons(table, owner)}</div>`]}
    </div>`;
}
