// The frame of the page: the title above, the screen, and the notices.

import { known } from "../answers/ask.js";
import { conditionsScreen } from "../games/conditions.js";
import { opolisScreen } from "../games/opolis.js";
import { plainScreen } from "../games/plain.js";
import { romeScreen } from "../games/rome.js";
import { urboScreen } from "../games/urbo.js";
import { coachScreen } from "../league/coach.js";
import { dealScreen, dealsScreen } from "../league/deals.js";
import { clubScreen } from "../league/standings.js";
import { button, iconButton, REPEATS } from "../parts/buttons.js";
import { classes, html } from "../parts/html.js";
import { playScreen } from "../play/game.js";
import { awaitsTurn } from "../play/turns.js";
import { catalogue, gameOf, signed, t } from "../state/catalogue.js";
import { isUnsure } from "../state/entries.js";
import { dismiss, notices } from "../state/notices.js";
import { back, route, visit } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { redo, tableName, tables, undo } from "../state/tables.js";
import { cornersScreen } from "./corners.js";
import { doubtsScreen } from "./doubts.js";
import { gamesScreen } from "./games.js";
import { homeScreen, languageSwitch } from "./home.js";
import { kitsScreen } from "./kits.js";
import { learntScreen } from "./learnt.js";
import { photoScreen } from "./photo.js";
import { rulesScreen } from "./rules.js";
import { scoreScreen } from "./score.js";
import { shareScreen } from "./share.js";
import { linkScreen, startScreen } from "./start.js";
import { teachScreen } from "./teach.js";

/** @type {Record<string, PageScreen>} By the game's folder. Any other game is typed as a city file. */
const ENTRY_SCREENS = { opolis: opolisScreen, urbo: urboScreen, rome: romeScreen };

/** A table that is played here gets its city from its moves. @param {Table} table */
const entryScreen = (table) =>
  table.entry.play ? playScreen : (ENTRY_SCREENS[gameOf(table).folder] ?? plainScreen);

/**
 * The screens of one table, by the name that `go` takes. One with no title has the table's.
 * @returns {Record<string, [view: PageScreen, title?: string]>}
 */
const tableScreens = () => ({
  enter: [(table) => entryScreen(table)(table)],
  conditions: [conditionsScreen, t("Conditions")],
  doubts: [doubtsScreen],
  photo: [photoScreen, t("What was read")],
  teach: [teachScreen, t("Teach")],
  corners: [cornersScreen],
  score: [scoreScreen],
  share: [shareScreen, t("Share")],
  deal: [dealScreen, t("The deal")],
  coach: [coachScreen, t("Coach")],
});

/**
 * The others, by the name that `visit` takes.
 * @returns {Record<string, [view: (subject?: string) => View, title: string]>}
 */
const otherScreens = () => ({
  home: [homeScreen, "citydeck"],
  start: [startScreen, t("Score a table")],
  link: [linkScreen, t("Opening a link")],
  play: [dealsScreen, t("Play")],
  games: [gamesScreen, t("My games")],
  club: [clubScreen, t("Club")],
  kits: [kitsScreen, t("Print a kit")],
  learnt: [learntScreen, t("Learnt cards")],
  rules: [rulesScreen, t("Rules")],
});

/** @param {Table} table */
function totalsText(table) {
  const report = table.answer?.report;
  if (!report?.results.length) return table.answer ? "–" : "…";
  const totals = report.results.map(({ total }) => signed(total)).join(" · ");
  const total = isUnsure(table.entry) ? `${totals}?` : totals;
  return report.target ? t("{total} of {target}", { total, target: report.target }) : total;
}

/** Quick taps all count here, since each can be taken back. @param {Table} table */
function stepButtons(table) {
  /** @param {"undo" | "redo"} id @param {string} label @param {typeof undo} step @param {Entry[]} steps */
  const stepButton = (id, label, step, steps) =>
    iconButton(id, label, () => step(table), { id, disabled: !steps.length, ...REPEATS });
  return [
    stepButton("undo", t("Undo"), undo, table.past),
    stepButton("redo", t("Redo"), redo, table.future),
  ];
}

/** @param {string} title @param {Table} [table] */
function header(title, table) {
  const { screen } = route.value;
  const stale = table && !freshAnswer(table);
  return html`
    ${iconButton("back", t("Back"), back)}
    <div class="titles">
      <h1>${title}</h1>
      ${table && screen !== "deal" && html`<b id="standing" class=${classes(stale && "stale")}>${totalsText(table)}</b>`}
    </div>
    ${table && (["enter", "teach"].includes(screen) || (screen === "score" && table.past.length + table.future.length > 0)) && stepButtons(table)}
    ${iconButton("home", t("Home"), () => visit("home"), { id: "to-home" })}`;
}

/** @param {"alert" | "status"} role */
function noticeList(role) {
  const { table: id } = route.value;
  const own = [...notices.value].filter(
    ([, { tone, table = id }]) => table === id && (tone === "bad") === (role === "alert"),
  );
  const items = own.map(
    ([cause, { text, tone, actions }]) => html`
      <div class="notice ${tone === "brief" ? "passing" : tone}">
        <span>${text}</span>
        ${actions?.map((action) => button(...action))}
        ${(tone === "bad" || tone === "plain") && iconButton("close", t("Put away"), () => dismiss(cause))}
      </div>`,
  );
  return html`<div role=${role}>${items}</div>`;
}

/** Whether anything on show, or about to be stored, is still being worked out. @param {Table} [table] */
function isBusy(table) {
  if (table && (!freshAnswer(table) || table.checking || awaitsTurn(table))) return true;
  if (["log", "standings", "learnt"].some((about) => known(about).asking)) return true;
  if ([...tables.value.values()].some(({ logging }) => logging)) return true;
  return [...notices.value.values()].some(({ tone }) => tone === "busy");
}

/** @param {Table} [table] @returns {[screen: string, title: string, content: View]} */
function shown(table) {
  const { screen, subject } = route.value;
  const [own, other] = [tableScreens()[screen], otherScreens()[screen]];
  if (table && own) return [screen, own[1] ?? tableName(table), own[0](table, subject)];
  return other ? [screen, other[1], other[0](subject)] : ["home", "citydeck", homeScreen()];
}

/** @param {Table} [table] */
export function frame(table) {
  const { subject } = route.value;
  const [screen, title, content] = shown(table);
  const { folder, accent } = catalogue.games[table?.entry.game ?? subject ?? ""] ?? {};
  const look = { "data-look": folder, style: { "--game": accent ?? "" } };
  return html`
    <header ...${look}>
      ${screen === "home" ? [html`<h1 class="brand">${title}</h1>`, languageSwitch()] : header(title, table)}
    </header>
    <main key=${`${screen} ${table?.id} ${subject}`} data-screen=${screen} aria-busy=${String(isBusy(table))} ...${look}>
      ${content}
    </main>
    <footer>
      <div class="notices">${noticeList("status")}${noticeList("alert")}</div>
      <p class="unseen" aria-live="polite">${table && freshAnswer(table)?.summary}</p>
    </footer>`;
}
