// Naming the bought cards in a photo, one tap each. state/teaching.js learns from the names.

import { buildingPalette } from "../games/rome.js";
import { cardPalette, typeButton } from "../games/urbo.js";
import { describe, lookOf } from "../parts/board.js";
import { primary } from "../parts/buttons.js";
import { cornersButton } from "../parts/camera.js";
import { editor, eraser, switchTo } from "../parts/editor.js";
import { actions, hint, html, sheet } from "../parts/html.js";
import { crop } from "../parts/remarks.js";
import { gameOf, t } from "../state/catalogue.js";
import { extent, isCounted, partOf, setCell, spelled } from "../state/entries.js";
import { dismiss, offer } from "../state/notices.js";
import { afterPhoto, askedCells, photoOf } from "../state/photos.js";
import { go } from "../state/route.js";
import { editPart } from "../state/tables.js";
import { boughtOf } from "../state/teaching.js";

const MOST_FITTED = 5; // The columns of a city that is drawn to fit. A wider one scrolls.

/** Names a card's copies too, but for their points, which each is asked for. @param {Part} part @param {Cell} cell @param {string} text */
function nameCopies(part, cell, text) {
  const { grid, marks } = part;
  const copies = (boughtOf(part)?.copies[cell] ?? []).filter(
    (copy) =>
      (copy in grid || marks.unsure?.includes(copy)) && !(isCounted(text) && isCounted(grid[copy])),
  );
  for (const copy of copies) setCell(part, copy, text.replace(/=.*/, "=0"));
  if (isCounted(text)) marks.unsure = [...(marks.unsure ?? []), ...copies];
  return copies;
}

/** @param {Table} table @param {Owner} owner @returns {Placing["lay"]} */
const naming = (table, owner) => (part, cell, piece) => {
  const [before, text] = [partOf(table.entry, owner).grid, spelled(table.entry, piece)];
  const renamed = (text ? nameCopies(part, cell, text) : []).filter((copy) => copy in before);
  setCell(part, cell, text);
  if (!table.tools.typed) {
    dismiss("copies");
    // Two cards may have been taken for copies wrongly.
    const keepCopies = () =>
      editPart(table, owner, (own) => renamed.map((copy) => setCell(own, copy, before[copy])));
    const told = t("{count:Its copy was|Its # copies were} changed too.", {
      count: renamed.length,
    });
    if (renamed.length) offer("copies", told, t("Only this card"), keepCopies, table.id);
  }
  return text && table.tools.tab !== "typed" ? { tab: undefined } : {};
};

/** The chosen card, large, and what is asked of it. @param {Table} table @param {Part} part @param {Cell} [cell] */
function chosenCard(table, part, cell) {
  if (!cell) return html`<p>${t("Every card is named. Tap one to change it.")}</p>`;
  const text = part.grid[cell];
  const name = text ? describe(lookOf(table), text).name : t("What is this card?");
  return [crop(part, cell, 0.05), html`<b>${isCounted(text) ? t("How many points?") : name}</b>`];
}

/** @param {Placing} placing @param {string} [text] What the chosen cell holds. */
function namePalette(placing, text) {
  const { table } = placing;
  const noCard = t("No card here");
  if (gameOf(table).folder === "urbo") {
    const tools = html`<div class="tools">${typeButton(placing, t("Other colour, or an amount"))}${eraser(placing, noCard)}</div>`;
    return html`<div class="dock">${tools}${cardPalette(placing)}</div>`;
  }
  const { tab } = table.tools;
  const byPoints = tab === "temple" || (tab !== "buildings" && isCounted(text));
  return html`<div class="dock buildings">${buildingPalette(placing, byPoints, noCard)}</div>`;
}

/** @param {Table} table @param {Owner} owner */
export function teachScreen(table, owner = "") {
  const part = partOf(table.entry, owner);
  const room = Object.keys(boughtOf(part)?.copies ?? {});
  if (!room.length || !photoOf(part)) return sheet(hint(t("This photo is no longer kept.")));
  const asked = askedCells(part);
  const cell = table.tools.cell ?? asked[0];
  /** @type {Placing} */
  const placing = { table, owner, cursor: asked[0], asks: true, lay: naming(table, owner) };
  const { left, right } = extent(room);
  const margin = right - left < MOST_FITTED ? 0 : 1;
  /** @param {Cell} own */
  const behind = (own) => crop(part, own, 0);
  function moveOn() {
    switchTo(table, owner ? { player: owner, tab: "counts" } : { tab: undefined });
    const next = afterPhoto(table, owner);
    go(next.screen, next);
  }
  const label = asked.length ? t("{count} to go", { count: asked.length }) : t("Next");
  return html`
    <div class="teaching">
      <div class="asked" aria-live="polite">${chosenCard(table, part, cell)}</div>
      ${editor(placing, { label: t("The city"), margin, room, behind })}
    </div>
    ${namePalette(placing, part.grid[cell])}
    ${actions(cornersButton(table, owner), primary(label, moveOn, { id: "next", disabled: asked.length > 0 }))}`;
}
