// Tables with nothing entered yet.

import { screenOf } from "../games/index.js";
import { catalogue } from "./catalogue.js";
import { emptyPart } from "./entries.js";
import { addTable, recentTables, removeTable } from "./tables.js";

/** @param {string} game @returns {Entry} */
function blankEntry(game) {
  const shared = emptyPart();
  if (catalogue.games[game].expands) shared.keys.expansion = "yes";
  return { ...shared, game, players: [], ...screenOf(game).blank() };
}

/** @param {Entry} entry */
const shape = (entry) => JSON.stringify(entry, (key, value) => (key === "id" ? "" : value));

/** @param {Table} table */
export const isBlank = ({ entry, past }) =>
  !past.length && shape(entry) === shape(blankEntry(entry.game));

/** A game has one blank table at most, so that they do not pile up. @param {string} game */
export function blankTable(game) {
  const spare = recentTables().find((table) => table.entry.game === game && isBlank(table));
  if (spare) removeTable(spare);
  return addTable(blankEntry(game), spare && { id: spare.id });
}
