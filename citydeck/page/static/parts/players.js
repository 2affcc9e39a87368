// The players of a table. They are known by id, so a name can be changed freely.

import { binFor } from "../state/bin.js";
import { t } from "../state/catalogue.js";
import { makeRetail, newPlayer, playerOf } from "../state/entries.js";
import { edit, editPart, findTable, tableName, tables } from "../state/tables.js";
import { iconButton, primary, toggle } from "./buttons.js";
import { resultButton, switchTo } from "./editor.js";
import { checkBox, field } from "./fields.js";
import { group, html } from "./html.js";

/** @param {Table} table @returns {Player | undefined} */
export const currentPlayer = ({ entry, tools }) =>
  playerOf(entry, tools.player ?? "") ?? entry.players[0];

/** @param {Player} player */
export const nameOf = (player) => player.name.trim() || t("No name");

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
      ${group(t("Players"), "chips", table.entry.players.map(chip))}
      ${iconButton("plus", t("Add a player"), add)}
    </div>`;
}

/** A new table goes from player to player, and then to its result. @param {Table} table @param {Player} player @param {string} tab Where each starts. */
export function onwards(table, player, tab) {
  const next = table.entry.players[table.entry.players.indexOf(player) + 1];
  if (!next || !table.tools.unfinished) return resultButton(table);
  const label = t("Next: {name}", { name: nameOf(next) });
  return primary(label, () => switchTo(table, { player: next.id, tab }), { id: "next" });
}

const discard = binFor("player", {
  /** @param {{ table: string, seat: number, player: Player }} removed */
  putBack({ table: id, seat, player }) {
    const table = findTable((other) => other.id === id);
    if (!table) throw new Error(t("This player's table is no longer on the device."));
    if (!playerOf(table.entry, player.id))
      edit(table, ({ players }) => players.splice(seat, 0, player));
  },
  isBack: ({ table, player }) =>
    Boolean(tables.value.get(table)?.entry.players.some(({ id }) => id === player.id)),
  detail({ table: id }) {
    const table = tables.value.get(id);
    return table
      ? t("A player of {table}", { table: tableName(table) })
      : t("A player of a removed table");
  },
});

/** @param {Table} table @param {Player} player */
function removePlayer(table, player) {
  const seat = table.entry.players.indexOf(player);
  edit(table, ({ players }) => players.splice(seat, 1));
  discard(nameOf(player), { table: table.id, seat, player }, `${table.id}-${player.id}`);
}

/** @param {Table} table @param {Player} player */
export function nameField(table, player) {
  const { id, name } = player;
  /** @param {string} typed */
  const rename = (typed) =>
    editPart(table, id, (own) => Object.assign(own, { name: typed }), `name ${id}`);
  return html`
    <div class="pair">
      ${field(t("Name"), name, rename, { maxlength: 90 })}
      ${iconButton("trash", t("Remove this player"), () => removePlayer(table, player))}
    </div>`;
}

/** @param {Table} table */
export function retailSwitch(table) {
  const retail = table.entry.keys.deck === "retail";
  const flip = () =>
    edit(table, (entry) => {
      if (retail) entry.keys.deck = "";
      else makeRetail(entry);
    });
  return checkBox(t("We played the retail game"), retail, flip);
}
