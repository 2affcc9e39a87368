// Games and tables: start one, return to one, open one, or print a kit.

import { offlineAdvice } from "../app/offline.js";
import { dealtGame } from "../league/deals.js";
import { binButton } from "../parts/bin.js";
import { describe, tile } from "../parts/board.js";
import { button, icon, picker, removeButton } from "../parts/buttons.js";
import { CAMERA, privacy } from "../parts/camera.js";
import { pasteBox } from "../parts/fields.js";
import { fold, group, hint, html, sheet, summaryOf, waiting } from "../parts/html.js";
import { download, paper, paperChoice, sendButton } from "../parts/sending.js";
import { catalogue, dateAndTime, t } from "../state/catalogue.js";
import { coordinates, extent, hasCity } from "../state/entries.js";
import { linkFailure, openSource } from "../state/opening.js";
import { go } from "../state/route.js";
import { blankTable, isBlank, recentTables, removeTable, tableName } from "../state/tables.js";

const FIRST_FEW = 5;

/** @param {string} game */
function emblem(game) {
  const [text = ""] = Object.keys(catalogue.games[game].tiles);
  return html`<span class="emblem">${tile({ game }, text)}</span>`;
}

/** @param {[string, Game]} game */
const newButton = ([game, { short }]) =>
  button([emblem(game), short], () => go("enter", { table: blankTable(game).id }), {
    "aria-label": t("New {game} table", { game: short }),
  });

/** The table's first city, in its colours alone. @param {Table} table */
function smallCity({ entry }) {
  const { grid } = [entry, ...entry.players].find(hasCity) ?? {};
  if (!grid) return emblem(entry.game);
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

/** @param {Table} table */
function tableRow(table) {
  const name = tableName(table);
  const words = [smallCity(table), summaryOf(name, table.outcome, dateAndTime(table.changed))];
  return html`
    <li key=${table.id}>
      ${button(words, () => go("enter", { table: table.id }), { class: "recent" })}
      ${removeButton(name, () => removeTable(table))}
    </li>`;
}

function recent() {
  const rows = recentTables()
    .filter((table) => !isBlank(table))
    .map(tableRow);
  const older = rows.slice(FIRST_FEW);
  if (!rows.length) return null;
  return html`
    <h2>${t("Recent")}</h2>
    <ul class="panel tables">${rows.slice(0, FIRST_FEW)}</ul>
    ${older.length > 0 && fold(t("{count} older", { count: older.length }), html`<ul class="tables">${older}</ul>`)}`;
}

function opening() {
  /** @param {Blob[]} sources */
  const open = ([source]) => openSource(source);
  return html`
    <h2>${t("Open")}</h2>
    <div class="ways">
      ${picker([icon("scan"), t("Scan a code")], "", open, CAMERA)}
      ${picker([icon("file"), t("Open a file")], "", open)}
    </div>
    ${hint([t("Photograph the QR code on a score sheet or a card."), " ", privacy()])}
    ${pasteBox(t("Paste a city file, a code or a link"), t("Read it"), (text) => open([new Blob([text])]))}`;
}

/** @param {string} game */
async function fetchKit(game) {
  const response = await fetch(
    `kit/${catalogue.language}/${paper(catalogue.kit_papers)}/${game}.pdf`,
  ).catch(() => {});
  if (!response?.ok) throw new Error(t("The kit could not be fetched. Check the connection."));
  download(await response.blob(), `${game}.pdf`);
}

function kits() {
  const printable = Object.entries(catalogue.games);
  const buttons = printable.map(([game, { short }]) =>
    sendButton(t("{game} kit", { game: short }), () => fetchKit(game)),
  );
  return fold(t("Print a kit"), [
    hint(t("Print at 100%, two-sided, flipped on the long edge. Urbo and Rome are house decks.")),
    paperChoice(catalogue.kit_papers),
    buttons,
  ]);
}

const leagueWays = () =>
  group(t("Deals, standings and the log"), "ways", [
    dealtGame() && button(t("Deals"), () => go("deals")),
    button(t("Standings"), () => go("standings")),
    button(t("Log"), () => go("log")),
  ]);

export const tablesScreen = () =>
  sheet(html`
  <h2>${t("New table")}</h2>
  ${group(t("New table"), "ways games", Object.entries(catalogue.games).map(newButton))}
  ${leagueWays()}
  ${recent()}
  ${binButton()}
  ${opening()}
  ${kits()}
  ${hint([t("Tables are kept on this device."), " ", offlineAdvice()])}
  ${hint([...Object.values(catalogue.games).map(({ credit }) => `${credit} `), t("citydeck is unofficial.")])}`);

/** Shown while a link is being read, and if it cannot be. */
export function linkScreen() {
  const error = linkFailure.value;
  return sheet([waiting(error), error && button(t("Try again"), () => location.reload())]);
}
