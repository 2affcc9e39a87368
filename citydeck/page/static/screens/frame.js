// The frame of the page: the title above, the screen, and the bar under the thumb.

import * as conditions from "../games/conditions.js";
import * as opolis from "../games/opolis.js";
import * as plain from "../games/plain.js";
import * as rome from "../games/rome.js";
import * as urbo from "../games/urbo.js";
import * as coach from "../league/coach.js";
import { deal, deals, hold } from "../league/deals.js";
import * as log from "../league/log.js";
import * as standings from "../league/standings.js";
import { binScreen } from "../parts/bin.js";
import { button, icon, iconButton } from "../parts/buttons.js";
import { classes, html } from "../parts/html.js";
import * as playing from "../play/game.js";
import * as review from "../play/review.js";
import { awaitsTurn } from "../play/turns.js";
import { gameOf, signed, t } from "../state/catalogue.js";
import { isUnsure } from "../state/entries.js";
import { dismiss, notices } from "../state/notices.js";
import { back, go, route } from "../state/route.js";
import { freshAnswer, summary } from "../state/scoring.js";
import { redo, undo } from "../state/tables.js";
import * as doubts from "./doubts.js";
import * as photo from "./photo.js";
import { card, rules } from "./rules.js";
import * as score from "./score.js";
import * as share from "./share.js";
import { link, tables } from "./tables.js";

/** @type {Record<string, PageScreen>} By the game's folder. Any other game is typed as a city file. */
const ENTRY_SCREENS = { opolis, urbo, rome };

/** A table that is played here gets its city from its moves. @param {Table} table */
const entryScreen = (table) =>
  table.entry.play ? playing : (ENTRY_SCREENS[gameOf(table).folder] ?? plain);

/** @type {Record<string, PageScreen>} Every screen, by the name that `go` takes. */
const SCREENS = {
  enter: { view: (table) => entryScreen(table).view(table) },
  score,
  share,
  tables,
  conditions,
  doubts,
  photo,
  removed: binScreen,
  review,
  rules,
  card,
  link,
  deals,
  deal,
  hold,
  coach,
  log,
  standings,
};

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
  const { view, title } = SCREENS[route.value.screen] ?? SCREENS.enter;
  const working = [...notices.value.values()].some(({ tone }) => tone === "busy");
  const answer = freshAnswer(table);
  return html`
    <header>${header(table, title?.())}</header>
    <main
      key=${`${route.value.screen} ${table.id} ${route.value.subject}`}
      data-screen=${route.value.screen}
      aria-busy=${String(working || !answer || awaitsTurn(table))}
    >
      ${view(table, route.value.subject)}
    </main>
    <footer>
      <div class="notices">${noticeList(table, "alert")}${noticeList(table, "status")}</div>
      <p class="unseen" aria-live="polite">${!title && answer && summary(answer)}</p>
      ${!title && tabs(table)}
    </footer>`;
}
