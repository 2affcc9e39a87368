// The players of a table. They are known by id, so a name can be changed freely.

import { newPlayer, playerOf } from "../state/entries.js";
import { edit, setKey } from "../state/tables.js";
import { checkBox, field, group, iconButton, toggle } from "./controls.js";
import { html } from "./html.js";
import { switchTo } from "./placing.js";

/** @param {Table} table @returns {Player | undefined} */
export const currentPlayer = ({ entry, tools }) =>
  playerOf(entry, tools.player ?? "") ?? entry.players[0];

/** @param {Player} player */
export const nameOf = (player) => player.name.trim() || "No name";

/** @param {Table} table */
export function playerChips(table) {
  const current = currentPlayer(table);
  function add() {
    const player = newPlayer(table.entry.players);
    edit(table, (entry) => entry.players.push(player));
    switchTo(table, { player: player.id });
  }
  /** @param {Player} player */
  const chip = (player) =>
    toggle(nameOf(player), player === current, () => switchTo(table, { player: player.id }), {
      key: player.id,
    });
  return html`
    <div class="players">
      ${group("Players", "chips", table.entry.players.map(chip))}
      ${iconButton("plus", "Add a player", add)}
    </div>`;
}

/** @param {Table} table @param {Player} player */
export function nameField(table, { id, name }) {
  /** @param {string} typed */
  const rename = (typed) =>
    edit(table, (entry) => Object.assign(playerOf(entry, id) ?? {}, { name: typed }), `name ${id}`);
  const remove = () =>
    edit(table, (entry) => {
      entry.players = entry.players.filter((player) => player.id !== id);
    });
  return html`
    <div class="pair">
      ${field("Name", name, rename, { maxlength: 90 })}
      ${iconButton("trash", "Remove this player", remove)}
    </div>`;
}

/** @param {Table} table */
export function retailSwitch(table) {
  const retail = table.entry.keys.deck === "retail";
  const flip = () => setKey(table, "", "deck", retail ? "" : "retail");
  return checkBox("We played the retail game", retail, flip);
}
