// Release 1 kept its tables in the tab. They move into the device's list.

import { catalogue } from "./catalogue.js";
import { emptyPart } from "./entries.js";
import { newId } from "./records.js";
import { addTable, save } from "./tables.js";

const DRAFT = "citydeck-draft-1";

/**
 * @typedef {object} Drafted
 * @property {string} game
 * @property {{ keys: Record<string, string>, grid: Grid, listedAs?: string }[]} blocks
 * @property {Record<string, Record<string, string | number>>} [rounds]
 * @property {Cell} [last]
 * @property {Cell[]} [unsure]
 * @property {number} [unsureAt]
 */

/** @param {Drafted} drafted @returns {Entry} */
function entryOf({ game, blocks, rounds = {}, last, unsure = [], unsureAt = 0 }) {
  const [shared, ...own] = blocks.map(({ keys, grid }, at) => ({
    keys: { ...keys },
    grid,
    marks: /** @type {Marks} */ (at === unsureAt ? { unsure } : {}),
  }));
  delete shared.keys.game;
  if (last && last in shared.grid) shared.marks.last = [last];
  /** @type {Player[]} */
  const players = own.map(({ keys: { player, ...keys }, ...rest }) => ({
    ...rest,
    keys,
    id: newId(),
    name: player,
  }));
  const listed = blocks.slice(1).map(({ keys, listedAs }) => listedAs ?? keys.player);
  for (const [round, tokens] of Object.entries(rounds)) {
    for (const [name, count] of Object.entries(tokens)) {
      if (!listed.includes(name)) {
        listed.push(name);
        players.push({ ...emptyPart(), id: newId(), name, absent: true });
      }
      const player = players[listed.indexOf(name)];
      player.rounds = { ...player.rounds, [round]: String(count || 0) };
      // Release 1 did not take the tokens from the rounds.
      if (!player.absent) player.keys["influence tokens"] ||= "0";
    }
  }
  const winner = players[listed.indexOf(shared.keys.winner)];
  if (winner) {
    winner.wins = true;
    delete shared.keys.winner;
  }
  return { ...shared, game, players };
}

/** @returns {Table | undefined} The table that was on show, if the address is still its own. */
export function migrateDraft() {
  try {
    const { hash, table, others } = JSON.parse(sessionStorage.getItem(DRAFT) ?? "");
    /** @type {Drafted[]} */
    const all = [...Object.values(others ?? {}).filter(({ game }) => game !== table.game), table];
    const added = all
      .filter(({ game }) => game in catalogue.games)
      .map((t) => addTable(entryOf(t)));
    if (added.length === all.length && added.every(save)) sessionStorage.removeItem(DRAFT);
    return added.find(({ entry }) => entry.game === table.game && hash === location.hash);
  } catch {
    return undefined;
  }
}
