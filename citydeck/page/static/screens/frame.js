// The frame of the page: the title above, the screen, and the bar under the thumb.

import { conditionsScreen } from "../games/conditions.js";
import { opolisScreen } from "../games/opolis.js";
import { plainScreen } from "../games/plain.js";
import { romeScreen } from "../games/rome.js";
import { urboScreen } from "../games/urbo.js";
import { coachScreen } from "../league/coach.js";
import { dealScreen, dealsScreen, holdScreen } from "../league/deals.js";
import { logScreen } from "../league/log.js";
import { standingsScreen } from "../league/standings.js";
import { binScreen } from "../parts/bin.js";
import { button, icon, iconButton } from "../parts/buttons.js";
import { classes, html } from "../parts/html.js";
import { playScreen } from "../play/game.js";
import { reviewScreen } from "../play/review.js";
import { awaitsTurn } from "../play/turns.js";
import { gameOf, signed, t } from "../state/catalogue.js";
import { isUnsure } from "../state/entries.js";
import { dismiss, notices } from "../state/notices.js";
import { back, go, route } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { redo, undo } from "../state/tables.js";
import { doubtsScreen } from "./doubts.js";
import { photoScreen } from "./photo.js";
import { rulesScreen } from "./rules.js";
import { scoreScreen } from "./score.js";
import { shareScreen } from "./share.js";
import { linkScreen, tablesScreen } from "./tables.js";

/** @type {Record<string, PageScreen>} By the game's folder. Any other game is typed as a city file. */
const ENTRY_SCREENS = { opolis: opolisScreen, urbo: urboScreen, rome: romeScreen };

/** A table that is played here gets its city from its moves. @param {Table} table */
const entryScreen = (table) =>
  table.entry.play ? playScreen : (ENTRY_SCREENS[gameOf(table).folder] ?? plainScreen);

/**
 * Every screen, by the name that `go` takes. One with a title lies over the table, and has a way back.
 * @returns {Record<string, [view: PageScreen, title?: string]>}
 */
const screens = () => ({
  enter: [(table) => entryScreen(table)(table)],
  score: [scoreScreen],
  share: [shareScreen],
  tables: [tablesScreen, t("Games and tables")],
  conditions: [conditionsScreen, t("Conditions")],
  doubts: [doubtsScreen],
  photo: [photoScreen, t("What was read")],
  removed: [binScreen, t("Bin")],
  review: [reviewScreen, t("Review")],
  rules: [({ entry }) => rulesScreen({ game: entry.game }), t("Rules")],
  card: [(_, card) => rulesScreen({ card }), t("This card")],
  link: [linkScreen, t("Opening a link")],
  deals: [dealsScreen, t("Deals")],
  deal: [dealScreen, t("The deal")],
  hold: [holdScreen, t("Which deal?")],
  coach: [coachScreen, t("Coach")],
  log: [logScreen, t("Log")],
  standings: [standingsScreen, t("Standings")],
});

/** @param {Table} table */
function totalsText(table) {
  const report = table.answer?.report;
  if (!report?.results.length) return table.answer ? "–" : "…";
  const totals = report.results.map(({ total }) => signed(total)).join(" · ");
  const total = isUnsure(table.entry) ? `${totals}?` : totals;
  return report.target ? t("{total} of {target}", { total, target: report.target }) : total;
}

/** @param {Table} table @param {string} [title] */
function header(table, title) {
  if (title) return [iconButton("back", t("Back"), back), html`<h1>${title}</h1>`];
  const name = [html`<span>${gameOf(table).short}</span>`, icon("down")];
  const label = t("{game}: games and tables", { game: gameOf(table).short });
  /** @param {string} screen @param {IconName} sign @param {string} words */
  const shortcut = (screen, sign, words) =>
    button([icon(sign), words], () => go(screen), { id: `to-${screen}`, class: "stacked" });
  return html`
    <h1>${button(name, () => go("tables"), { id: "to-tables", "aria-label": label })}</h1>
    ${gameOf(table).deals && shortcut("deals", "deal", t("Deals"))}
    ${shortcut("standings", "podium", t("Standings"))}
    ${shortcut("log", "log", t("Log"))}
    ${shortcut("rules", "book", t("Rules"))}`;
}

/** @param {Table} table */
function tabs(table) {
  /** @param {"undo" | "redo"} id @param {string} label @param {typeof undo} step @param {Entry[]} steps */
  const stepButton = (id, label, step, steps) =>
    button([icon(id), html`<span>${label}</span>`], () => step(table), {
      id,
      disabled: !steps.length,
    });
  /** @param {string} screen @param {View} sign @param {string} label */
  const tab = (screen, sign, label) =>
    button([sign, html`<span>${label}</span>`], () => go(screen), {
      id: `to-${screen}`,
      "aria-current": route.value.screen === screen ? "page" : undefined,
    });
  const many = table.entry.players.length > 3;
  const totals = html`
    <b id="standing" class=${classes(!freshAnswer(table) && "stale", many && "many")}>${totalsText(table)}</b>`;
  return html`
    <nav aria-label=${t("Screens")}>
      ${stepButton("undo", t("Undo"), undo, table.past)}
      ${stepButton("redo", t("Redo"), redo, table.future)}
      ${tab("enter", icon("grid"), table.entry.play ? t("Play") : t("Enter"))}
      ${tab("score", totals, t("Score"))}
      ${tab("share", icon("share"), t("Share"))}
    </nav>`;
}

/** @param {Table} table @param {"alert" | "status"} role */
function noticeList({ id }, role) {
  const own = [...notices.value].filter(
    ([, { tone, table = id }]) => table === id && (tone === "bad") === (role === "alert"),
  );
  const items = own.map(
    ([cause, { text, tone, action }]) => html`
      <div class="notice ${tone === "brief" ? "passing" : tone}">
        <span>${text}</span>
        ${action && button(...action)}
        ${(tone === "bad" || tone === "plain") && iconButton("close", t("Put away"), () => dismiss(cause))}
      </div>`,
  );
  return html`<div role=${role}>${items}</div>`;
}

/** @param {Table} table */
export function frame(table) {
  const { screen, subject } = route.value;
  const [view, title] = screens()[screen] ?? screens().enter;
  const working = [...notices.value.values()].some(({ tone }) => tone === "busy");
  const answer = freshAnswer(table);
  const busy = working || !answer || awaitsTurn(table);
  return html`
    <header>${header(table, title)}</header>
    <main key=${`${screen} ${table.id} ${subject}`} data-screen=${screen} aria-busy=${String(busy)}>
      ${view(table, subject)}
    </main>
    <footer>
      <div class="notices">${noticeList(table, "alert")}${noticeList(table, "status")}</div>
      <p class="unseen" aria-live="polite">${!title && answer?.summary}</p>
      ${!title && tabs(table)}
    </footer>`;
}
