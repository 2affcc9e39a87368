// "How hard is this?": a program plays a table's conditions, and its results grow game by game.

import { ask } from "../answers/ask.js";
import { button, hint, note } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { gameOf } from "../state/catalogue.js";
import { numbersIn } from "../state/entries.js";
import { messageOf } from "../state/notices.js";
import { redraw } from "../state/redraw.js";

/**
 * @typedef {object} Playtest
 * @property {number[]} margins The points over the target in each game so far.
 * @property {number} [games] How many will be played.
 * @property {boolean} [done]
 * @property {string} [verdict]
 * @property {string[]} [lines]
 * @property {string} [error]
 * @property {boolean} [asking]
 */

/** @type {Map<string, Playtest>} By set-up, so that going back to one shows its result again. */
const playtests = new Map();

/** All that the result depends on. @param {Table} table */
function setUp(table) {
  const { game, keys } = table.entry;
  const conditions = numbersIn(keys.conditions).sort((one, other) => one - other);
  const settings = Object.keys(gameOf(table).choices).map((key) => [key, keys[key] || ""]);
  const own = { conditions: conditions.join(", "), ...Object.fromEntries(settings) };
  return { game, keys: own, grid: {}, players: [] };
}

/** @param {Playtest} playtest @param {object} entry */
async function playMore(playtest, entry) {
  playtest.asking = true;
  try {
    Object.assign(playtest, await ask("hardness", { entry, margins: playtest.margins }));
  } catch (error) {
    playtest.error = messageOf(error);
  }
  playtest.asking = false;
  redraw();
}

/**
 * Each drawing asks for the next few games, so play pauses while this is not on show.
 * @param {Table} table
 */
export function hardness(table) {
  if (numbersIn(table.entry.keys.conditions).length !== gameOf(table).in_play) return null;
  const entry = setUp(table);
  const key = JSON.stringify(entry);
  const playtest = playtests.get(key);
  if (!playtest || playtest.error) {
    const start = () => {
      playtests.set(key, { margins: playtest?.margins ?? [] });
      redraw();
    };
    return [playtest?.error && note(playtest.error, "bad"), button("How hard is this?", start)];
  }
  const { margins, games, done, verdict, lines = [] } = playtest;
  if (!done && !playtest.asking) playMore(playtest, entry);
  const progress = games ? `Playing: ${margins.length} of ${games} games…` : "Playing…";
  return html`
    <div class="panel" id="hardness" role="status" aria-busy=${!done}>
      <p><b>${done ? verdict : progress}</b></p>
      <p>${lines.join(" ")}</p>
      ${hint("People play differently. The ranges are 95% sure.")}
    </div>`;
}
