// "How hard is this?": a program plays a table's conditions, and its results grow game by game.

import { ask, keepComing, known } from "../answers/ask.js";
import { button } from "../parts/buttons.js";
import { hint, html, note } from "../parts/html.js";
import { gameOf, t } from "../state/catalogue.js";
import { numbersIn } from "../state/entries.js";

/** All that the result depends on. @param {Table} table */
function setUp(table) {
  const { game, keys } = table.entry;
  const conditions = numbersIn(keys.conditions).sort((one, other) => one - other);
  const settings = Object.keys(gameOf(table).choices).map((key) => [key, keys[key] || ""]);
  const own = { conditions: conditions.join(", "), ...Object.fromEntries(settings) };
  return { game, keys: own, grid: {}, players: [] };
}

/**
 * Each drawing asks for the next few games, so play pauses while this is not on show.
 * @param {Table} table
 */
export function hardness(table) {
  if (numbersIn(table.entry.keys.conditions).length !== gameOf(table).in_play) return null;
  const entry = setUp(table);
  const about = ["hardness", entry];
  const { answer, error, asking } = known(about);
  /** @type {{ margins?: number[], games?: number, done?: boolean, verdict?: string, lines?: string[] }} */
  const { margins = [], games, done, verdict, lines = [] } = answer ?? {};
  const playMore = () => keepComing(about, ask("hardness", { entry, margins }));
  if (error || !(answer || asking))
    return [error && note(error, "bad"), button(t("How hard is this?"), playMore)];
  if (!done && !asking) playMore();
  const progress = games
    ? t("Playing: {played} of {games} games…", { played: margins.length, games })
    : t("Playing…");
  return html`
    <div class="panel" id="hardness" role="status" aria-busy=${!done}>
      <p><b>${done ? verdict : progress}</b></p>
      <p>${lines.join(" ")}</p>
      ${hint(t("People play differently. The ranges are 95% sure."))}
    </div>`;
}
