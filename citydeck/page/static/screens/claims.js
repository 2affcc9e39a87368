// What the table claims, for Check to hold against the score.

import { button, checkBox, fold, numberField } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { nameOf } from "../parts/players.js";
import { confirmDoubt, partOf, playerOf } from "../state/entries.js";
import { check } from "../state/scoring.js";
import { edit } from "../state/tables.js";

/**
 * A total that a person enters settles any doubt about what was claimed.
 * @param {Table} table @param {Owner} owner @param {string} key @param {string} value
 */
function typeClaim(table, owner, key, value) {
  /** @param {Entry} entry */
  function change(entry) {
    const part = partOf(entry, owner);
    part.keys[key] = value;
    if (key === "claim" && /\d/.test(value)) confirmDoubt(part, "claim");
  }
  edit(table, change, owner + key);
}

/** @param {Table} table @param {Player} player */
function winnerBox(table, player) {
  const { id, wins } = player;
  const flip = () =>
    edit(table, (entry) => Object.assign(playerOf(entry, id) ?? {}, { wins: !wins }));
  return checkBox(`${nameOf(player)} claims the win`, Boolean(wins), flip);
}

/** @param {Table} table @param {Owner} owner @param {Result} [result] */
export function claims(table, owner, result) {
  if (!result) return null;
  const { keys } = partOf(table.entry, owner);
  const { players } = table.entry;
  /** @param {string} label @param {string} key */
  const claim = (label, key) =>
    numberField(label, keys[key], (text) => typeClaim(table, owner, key, text), true);
  async function checkAndShow() {
    await check(table);
    document.querySelector(".verdict")?.scrollIntoView({ block: "end" });
  }
  return html`
    <section class="panel stack" key=${owner}>
      <h2>Counted it yourselves?</h2>
      ${players.length > 1 && players.map((player) => winnerBox(table, player))}
      <div class="pair">
        ${claim(owner ? `Claimed total of ${result.player}` : "Claimed total", "claim")}
        ${button("Compare", checkAndShow)}
      </div>
      ${fold(
        "Claimed lines",
        result.lines.map(({ id, label }) => claim(label, `claim ${id}`)),
      )}
    </section>`;
}
