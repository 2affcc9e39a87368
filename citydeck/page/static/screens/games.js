// My games: every table and every kept play in one list, the latest first, and then the statistics.

import { logTools, shownLog, statistics } from "../league/log.js";
import { log, removePlay } from "../league/logged.js";
import { dateOf } from "../league/parts.js";
import { bin } from "../parts/bin.js";
import { cover, describe } from "../parts/board.js";
import { button, primary, removeButton } from "../parts/buttons.js";
import { hint, html, note, sheet, summaryOf } from "../parts/html.js";
import { catalogue, dayName, t } from "../state/catalogue.js";
import { coordinates, extent, hasCity } from "../state/entries.js";
import { openLinked, resume } from "../state/opening.js";
import { visit } from "../state/route.js";
import { reword } from "../state/scoring.js";
import { isBlank, recentTables, removeTable, tableName } from "../state/tables.js";
import { signal } from "../vendor/signals.js";

const AT_A_TIME = 20;

const listed = signal(AT_A_TIME);

/** @typedef {{ date: string, table?: Table, play?: ShownLog["plays"][0] }} Row It has a table, a play, or both. */

/** The table's first city, in its colours alone. @param {Table} table */
function smallCity({ entry }) {
  const { grid } = [entry, ...entry.players].find(hasCity) ?? {};
  if (!grid) return null;
  const { top, bottom, left, right } = extent(Object.keys(grid));
  /** @type {Record<string, string>} One path for each colour, as there may be hundreds of rows. */
  const paths = {};
  for (const [cell, text] of Object.entries(grid)) {
    const [row, column] = coordinates(cell);
    const colour = describe({ game: entry.game }, text).colour || "#ccc";
    paths[colour] = `${paths[colour] ?? ""}M${column} ${row}h.9v.9h-.9z`;
  }
  return html`
    <svg class="emblem city" viewBox="${left} ${top} ${right - left + 1} ${bottom - top + 1}" aria-hidden="true">
      ${Object.entries(paths).map(([colour, path]) => html`<path fill=${colour} d=${path} />`)}
    </svg>`;
}

/** A play goes to the bin with its table. @param {Row} row @param {string} name */
function remove({ table, play }, name) {
  if (play) removePlay(play.id, name, table?.id);
  if (table) removeTable(table);
}

/** @param {Row} row */
function open({ table, play }) {
  if (table) resume(table);
  else if (play) openLinked("play", play.id, new Blob([log.get(play.id)?.code ?? ""]));
}

/** @param {Row} row */
function gameRow(row) {
  const { date, table, play } = row;
  const name = (table ? tableName(table) : play?.name) ?? "";
  const picture = (table && smallCity(table)) || emblem(table?.entry.game ?? play?.game ?? "");
  const about = [dayName(date), ...(play ? [...play.about, t("In my log")] : [])].join(" · ");
  const outcome = play?.outcome ?? (table?.tools.unfinished ? t("Not finished") : table?.outcome);
  return html`
    <li key=${table?.id ?? play?.id} class=${play && "kept"}>
      ${button([picture, summaryOf(name, outcome ?? "", about)], () => open(row), { class: "recent" })}
      ${removeButton(name, () => remove(row, name))}
    </li>`;
}

/** @param {string} game */
const emblem = (game) =>
  html`<span class="emblem">${game in catalogue.games && cover(game)}</span>`;

/** The date that was typed for a table, or else the day on which it last changed. @param {Table} table */
function dateOfTable({ entry, changed }) {
  const { date = "" } = entry.keys;
  return /^\d{4}-\d\d-\d\d$/.test(date) ? date : dateOf(changed);
}

/** Within a day, the tables come in the order that they were last changed. @param {ShownLog["plays"]} plays @returns {Row[]} */
function rowsOf(plays) {
  const left = new Map(plays.map((play) => [play.id, play]));
  const tables = recentTables().filter((table) => !isBlank(table));
  const rows = tables.map((table) => {
    const play = left.get(table.links.play ?? "");
    left.delete(table.links.play ?? "");
    return { date: play?.date ?? dateOfTable(table), table, play };
  });
  const others = [...left.values()].map((play) => ({ date: play.date, play }));
  return [...rows, ...others].sort((a, b) => b.date.localeCompare(a.date));
}

export function gamesScreen() {
  /** @type {{ answer?: ShownLog, error?: string }} */
  const { answer, error } = shownLog();
  const rows = rowsOf(answer?.plays ?? []);
  const shown = rows
    .slice(0, listed.value)
    .filter(({ table, play }) => table || log.get(play?.id ?? ""));
  for (const { table, play } of shown) if (table && !play && !table.tools.unfinished) reword(table);
  const invitation = answer && [
    hint(t("Every table that you score or play is listed here.")),
    primary(t("Score a table"), () => visit("start")),
  ];
  return sheet(html`
    ${error && note(error, "bad")}
    ${shown.length ? html`<ul class="panel tables" id="games">${shown.map(gameRow)}</ul>` : invitation}
    ${rows.length > listed.value && button(t("Older games"), () => (listed.value += AT_A_TIME))}
    ${answer && statistics(answer)}
    ${logTools()}
    ${bin()}`);
}
