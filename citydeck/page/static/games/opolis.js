// Entering a city of Sprawlopolis or a sibling: from a photo, by whole cards or by single blocks.

import { icon, toggle } from "../parts/buttons.js";
import { photoIfEmpty } from "../parts/camera.js";
import { editor, resultButton, tabButton } from "../parts/editor.js";
import { actions, group, hint, html, note } from "../parts/html.js";
import { doubts, remarks, warning } from "../parts/remarks.js";
import { gameOf, t } from "../state/catalogue.js";
import { hasCity } from "../state/entries.js";
import { freshAnswer } from "../state/scoring.js";
import { isBlank, setTools } from "../state/tables.js";
import {
  blockPalette,
  blockSwitches,
  cardPalette,
  cardPlacing,
  cardsShowing,
  laidTwice,
  onTopButton,
} from "./palettes.js";

/** @param {Table} table */
function advice(table) {
  const { tab, cell, piece, hidden } = table.tools;
  if (tab === "cells") {
    if (cell) return t("Tap the block that lies there.");
    return piece === undefined ? t("Tap a block, then its cells.") : t("Tap each cell for it.");
  }
  if (cell) return t("Tap the card whose top left lies there.");
  if (piece) return t("Tap where its top left lies.");
  if (hidden) return t("It went underneath.");
  return hasCity(table.entry)
    ? t("Tap a card, then its place.")
    : t("Start with any card that shows whole.");
}

/** @param {Table} table */
function toolBar(table) {
  const { tab, turned } = table.tools;
  const byBlocks = tab === "cells";
  const turn = toggle([icon("turn"), t("Turn")], turned, () =>
    setTools(table, { turned: !turned }),
  );
  return html`
    <div class="tools">
      ${group(t("Enter by"), "segments", [
        tabButton(table, t("Cards"), !byBlocks, { tab: "cards", fitting: [] }),
        tabButton(table, t("Blocks"), byBlocks, { tab: "cells", cell: table.tools.cell }),
      ])}
      ${byBlocks ? blockSwitches(table) : turn}
    </div>`;
}

/** @param {Table} table */
export function opolisScreen(table) {
  const { entry, tools } = table;
  const byBlocks = tools.tab === "cells";
  /** @type {Placing} */
  const placing = byBlocks ? { table, owner: "", stays: () => true } : cardPlacing(table);
  /** @param {Cell} cell */
  function onSelect(cell) {
    const toCorrect = cell in entry.grid || entry.marks.unsure?.includes(cell);
    const fitting = cell === tools.cell ? [] : freshAnswer(table)?.hints.cards?.[cell];
    setTools(table, toCorrect ? { tab: "cells" } : { fitting });
  }
  const twice = laidTwice(table);
  const marks = { twice };
  const { photo } = gameOf(table);
  return html`
    ${editor(placing, { label: t("The city"), margin: 2, room: ["-1,-1", "4,4"], marks, onSelect })}
    <div class="dock">
      ${twice.length > 0 && note(t("The marked card is laid twice. The deck has only one."), "brief bad")}
      ${doubts(table, "") || remarks(table) || warning(table)}
      ${toolBar(table)}
      <div class="advice">${hint(advice(table))}${hint(cardsShowing(table))}</div>
      ${byBlocks ? blockPalette(placing) : cardPalette(placing)}
    </div>
    ${actions(onTopButton(table), photo && !isBlank(table) && photoIfEmpty(table, ""), resultButton(table))}`;
}
