// Everything that a photo or a message left unsure, each with its reason, to confirm or correct.

import { cityPicture, describe, lookOf, tile } from "../parts/board.js";
import { button, primary } from "../parts/buttons.js";
import { cornersButton, photoButtons } from "../parts/camera.js";
import { correctCell, switchTo } from "../parts/editor.js";
import { hint, html, note, sheet } from "../parts/html.js";
import { overlay } from "../parts/overlay.js";
import { nameOf } from "../parts/players.js";
import { confirmCells, crop, remarks } from "../parts/remarks.js";
import { t } from "../state/catalogue.js";
import {
  confirmDoubt,
  coordinates,
  extent,
  generalDoubts,
  hasDoubt,
  isUnsure,
  partOf,
  playerOf,
  setCell,
  unmark,
} from "../state/entries.js";
import { afterPhoto, askedCells, photoOf } from "../state/photos.js";
import { go, replaceRoute } from "../state/route.js";
import { editPart } from "../state/tables.js";

/** Makes a change, and moves on if it settled the last doubt. @param {Table} table @param {View} label @param {() => unknown} change */
const settleButton = (table, label, change) =>
  button(label, () => {
    change();
    if (!isUnsure(table.entry)) replaceRoute(afterPhoto(table));
  });

/** As the grid's margins number it. @param {Part} part @param {Cell} cell */
function placeName({ grid }, cell) {
  const { top, left } = extent(Object.keys(grid));
  const [row, column] = coordinates(cell).map((at, axis) => at - [top, left][axis] + 1);
  if (row < 0 || column < 0) return t("Row {row}, column {column}", { row, column });
  if (row < 1 && column < 1) return t("Above row 1, left of column 1");
  if (row < 1) return t("Above row 1, column {column}", { column });
  if (column < 1) return t("Row {row}, left of column 1", { row });
  return t("Row {row}, column {column}", { row, column });
}

/** @param {Table} table @param {Owner} owner @param {Cell} cell */
function guessedCell(table, owner, cell) {
  const part = partOf(table.entry, owner);
  const [look, text, place] = [lookOf(table), part.grid[cell], placeName(part, cell)];
  return html`
    <section class="panel stack" key=${cell}>
      <div class="guess">
        ${crop(part, cell)}${tile(look, text, true)}<b>${place}</b>
        <small>${t("Read as {name}.", describe(look, text))} ${part.reasons?.[cell]}</small>
      </div>
      <div class="tools">
        ${settleButton(table, t("It is right"), () => confirmCells(table, owner, [cell]))}
        ${button(t("Change it"), () => correctCell(table, owner, cell))}
      </div>
    </section>`;
}

/** Opens the grid at a cell, to correct it. @param {Table} table @param {Owner} owner @param {Cell} cell */
function cellButton(table, owner, cell) {
  const part = partOf(table.entry, owner);
  const [place, text] = [placeName(part, cell), part.grid[cell]];
  const face = [crop(part, cell) ?? place, text && tile(lookOf(table), text, true)];
  const label = text ? t("Change {place}", { place }) : t("Fill {place}", { place });
  return button(face, () => correctCell(table, owner, cell), { "aria-label": label });
}

/** @param {Table} table @param {Owner} owner @param {Photo} photo @param {Question} question Its cells are those still unsure. */
function photoQuestion(table, owner, photo, { text, crop: shown, cells, answers }) {
  const { grid } = partOf(table.entry, owner);
  /** @param {Question["answers"][0]} answer */
  function answerButton({ label, fills }) {
    const placed = Object.keys(fills);
    const city = { look: lookOf(table), label, grid: { ...grid, ...fills }, marks: { placed } };
    const face = [placed.length > 0 && cityPicture(city, "small"), label];
    return settleButton(table, face, () =>
      editPart(table, owner, (part) => {
        for (const cell of placed) setCell(part, cell, fills[cell]);
        unmark(part, "unsure", ...cells);
      }),
    );
  }
  return html`
    <section class="panel stack question" key=${cells[0]}>
      <p><b>${text}</b></p>
      ${overlay(table, photo, shown)}
      ${answers.map(answerButton)}
      <small>${t("Or tap any cell to put it right.")}</small>
      <div class="crops">${cells.map((cell) => cellButton(table, owner, cell))}</div>
    </section>`;
}

/** @param {Table} table @param {Owner} owner @param {Cell[]} cells */
function emptyCells(table, owner, cells) {
  const part = partOf(table.entry, owner);
  const reasons = new Set(cells.map((cell) => part.reasons?.[cell]));
  const count = cells.length;
  const confirm = count > 1 ? t("They are all empty") : t("It is empty");
  return html`
    <section class="panel stack" key="empty">
      <p><b>${t("{count:# cell was|# cells were} taken to be empty.", { count })}</b><small>${[...reasons].join(" ")} ${t("Tap any that holds something.")}</small></p>
      <div class="crops">${cells.map((cell) => cellButton(table, owner, cell))}</div>
      ${settleButton(table, confirm, () => confirmCells(table, owner, cells))}
    </section>`;
}

/** @param {Table} table @param {Owner} owner @param {string} doubt */
function generalDoubt(table, owner, doubt) {
  const confirm = () => editPart(table, owner, (part) => confirmDoubt(part, doubt));
  /** @param {string} question @param {View} answer */
  const panel = (question, answer) =>
    html`<section class="panel stack" key=${doubt}><p><b>${question}</b></p>${answer}</section>`;
  const choose = button(t("Choose the conditions"), () => go("conditions", { subject: "asked" }));
  if (doubt === "conditions") return panel(t("The conditions are unsure."), choose);
  const claimed = t("The message may claim a score. Enter it at the result.");
  if (doubt === "claim") return panel(claimed, settleButton(table, t("No claim"), confirm));
  return panel(t("Is this the whole city, as it lies?"), settleButton(table, t("It is"), confirm));
}

/** @param {Table} table @param {Owner} [first] Whose doubts to show, while they have any. */
export function doubtsScreen(table, first = "") {
  const { entry } = table;
  const owner = [first, "", ...entry.players.map(({ id }) => id)].find((id) =>
    hasDoubt(partOf(entry, id)),
  );
  if (owner === undefined) return sheet(hint(t("Nothing is unsure now.")));
  const [part, player] = [partOf(entry, owner), playerOf(entry, owner)];
  const { grid, reasons } = part;
  const { unsure = [] } = part.marks;
  const photo = photoOf(part);
  const questions = (photo?.questions ?? [])
    .map((one) => ({ ...one, cells: one.cells.filter((cell) => unsure.includes(cell)) }))
    .filter(({ cells }) => cells.length);
  const toName = askedCells(part);
  const asked = [...toName, ...questions.flatMap(({ cells }) => cells)];
  const others = unsure.filter((cell) => !asked.includes(cell));
  function teach() {
    switchTo(table, { tab: undefined });
    go("teach", { subject: owner });
  }
  const empty = others.filter((cell) => !(cell in grid));
  return sheet(html`
    <h2>${player ? t("Check the city of {name}", { name: nameOf(player) }) : t("Check what was read")}</h2>
    ${reasons?.[""] && note(reasons[""], "warn")}
    ${remarks(table)}
    ${cityPicture({ look: lookOf(table), label: t("The city"), grid, marks: { unsure }, room: unsure }, "small")}
    ${toName.length > 0 && primary(t("Name the cards"), teach)}
    ${photo && questions.map((one) => photoQuestion(table, owner, photo, one))}
    ${others.filter((cell) => cell in grid).map((cell) => guessedCell(table, owner, cell))}
    ${empty.length > 0 && emptyCells(table, owner, empty)}
    ${generalDoubts(part).map((doubt) => generalDoubt(table, owner, doubt))}
    ${cornersButton(table, owner)}
    ${part.photo && [hint(t("Or photograph this city again.")), html`<div class="tools">${photoButtons(table, owner)}</div>`]}`);
}
