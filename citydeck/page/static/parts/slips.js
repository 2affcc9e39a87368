// A likely slip, as the block that was entered and the one that was meant. One tap accepts it.

import { cellsAt, partOf, setCell } from "../state/entries.js";
import { check } from "../state/scoring.js";
import { edit } from "../state/tables.js";
import { button } from "./controls.js";
import { html } from "./html.js";
import { icon } from "./icons.js";
import { describe, lookOf, tile } from "./tiles.js";

/** @param {Table} table @param {Owner} owner @param {Problem["slips"][0]} slip */
export function slipButton(table, owner, { place, text }) {
  const { grid } = partOf(table.entry, owner);
  const [cell] = cellsAt(grid, [place]);
  const look = lookOf(table);
  const where = `Row ${place[0]}, column ${place[1]}`;
  function accept() {
    edit(table, (entry) => setCell(partOf(entry, owner), cell, text));
    check(table);
  }
  const words = html`
    ${cell in grid && tile(look, grid[cell], true)}${icon("next")}${tile(look, text, true)}
    <span><small>${where}</small><b>Change it</b></span>
    <span class="unseen">to ${describe(look, text).name}</span>`;
  return button(words, accept, { class: "slip" });
}
