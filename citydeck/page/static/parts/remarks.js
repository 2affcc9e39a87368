// Warnings about a table, and likely slips, shown on the screen where it is being entered.

import { cellsAt, cityOwner, partOf, setCell } from "../state/entries.js";
import { go } from "../state/route.js";
import { check, freshAnswer } from "../state/scoring.js";
import { edit, save } from "../state/tables.js";
import { button, iconButton, note } from "./controls.js";
import { html } from "./html.js";
import { icon } from "./icons.js";
import { describe, lookOf, tile } from "./tiles.js";

/** The warnings from reading the table's file or photo, until they are dismissed. @param {Table} table */
export function remarks(table) {
  const close = () => save(Object.assign(table, { remarks: [] }));
  return (
    table.remarks.length > 0 &&
    html`
      <div class="note warn remarks">
        <span>${table.remarks.join(" ")}</span>${iconButton("close", "Put away", close)}
      </div>`
  );
}

/**
 * A likely slip: the block that was entered, and the one that was meant. One tap accepts it.
 * @param {Table} table @param {Owner} owner @param {Problem["slips"][0]} slip */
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

/** The first thing that is wrong. The rest are one tap away. @param {Table} table */
export function warning(table) {
  const { lacking, report, hints } = table.answer ?? {};
  if (lacking) return note(lacking, "bad");
  const problems = freshAnswer(table)?.check?.problems ?? [];
  const mendable = problems.find(({ slips }) => slips.length);
  if (mendable) return slipButton(table, cityOwner(table.entry, mendable.owner), mendable.slips[0]);
  const messages = [problems.map(({ message }) => message), hints?.notes, report?.warnings];
  const [first, ...rest] = new Set(messages.flatMap((some) => some ?? []));
  const words = html`<span>${first}</span>${rest.length > 0 && html`<b>+${rest.length}</b>`}`;
  const tone = problems.length ? "bad" : "warn";
  return first && button(words, () => go("score"), { class: `note brief ${tone}` });
}
