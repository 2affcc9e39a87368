// Asks about each doubt that a photo or a message left, until all are corrected or confirmed.

import { confirmDoubt, generalDoubts, partOf, unmark } from "../state/entries.js";
import { go } from "../state/route.js";
import { edit, setTools } from "../state/tables.js";
import { button } from "./controls.js";
import { html } from "./html.js";

/** @param {string} words @param {string} label @param {() => unknown} act */
const question = (words, label, act) =>
  html`<div class="note warn doubts"><span>${words}</span>${button(label, act)}</div>`;

/** @param {Table} table @param {Owner} owner @param {Cell[]} unsure */
function cellDoubts(table, owner, unsure) {
  const { cell } = table.tools;
  /** @param {Cell | undefined} next */
  const visit = (next) => setTools(table, { tab: "cells", cell: next, piece: undefined });
  if (!cell || !unsure.includes(cell)) {
    const count = unsure.length === 1 ? "1 cell is" : `${unsure.length} cells are`;
    return question(`${count} unsure.`, "Show me", () => visit(unsure[0]));
  }
  return question("Is this cell right? If not, tap what lies there.", "It is right", () => {
    edit(table, (entry) => unmark(partOf(entry, owner), "unsure", cell));
    visit(unsure.find((other) => other !== cell));
  });
}

/** @param {Table} table @param {Owner} owner */
export function doubts(table, owner) {
  const part = partOf(table.entry, owner);
  if (part.marks.unsure?.length) return cellDoubts(table, owner, part.marks.unsure);
  const [doubt] = generalDoubts(part);
  if (!doubt) return null;
  if (doubt === "conditions") {
    return question("The conditions are unsure.", "Show me", () => go("conditions"));
  }
  const confirm = () => edit(table, (entry) => confirmDoubt(partOf(entry, owner), doubt));
  if (doubt === "claim") {
    return question("The message may claim a score. Enter it under Score.", "No claim", confirm);
  }
  return question("Is this the whole city, as it lies?", "It is", confirm);
}
