// The home screen: a game to go on with, and the jobs that people come for.

import { offlineAdvice } from "../app/offline.js";
import { dealtGames } from "../league/deals.js";
import { cover } from "../parts/board.js";
import { button, icon } from "../parts/buttons.js";
import { select } from "../parts/fields.js";
import { fold, hint, html, sheet, summaryOf } from "../parts/html.js";
import { catalogue, t } from "../state/catalogue.js";
import { isInPlay } from "../state/entries.js";
import { resume } from "../state/opening.js";
import { settings } from "../state/records.js";
import { visit } from "../state/route.js";
import { isBlank, recentTables, tableName } from "../state/tables.js";

const ON_THE_SHELF = 3;

/** The latest game that is still being played, or table that is still being entered. */
function inProgress() {
  const table = recentTables().find(
    (one) => isInPlay(one.entry) || (one.tools.unfinished && !one.entry.play && !isBlank(one)),
  );
  if (!table) return null;
  const words = summaryOf(table.entry.play ? t("Play on") : t("Go on entering"), tableName(table));
  const content = [
    html`<span class="emblem">${cover(table.entry.game)}</span>`,
    words,
    icon("next"),
  ];
  return button(content, () => resume(table), { class: "resume", id: "resume" });
}

/** @param {string} screen @param {IconName} sign @param {string} name @param {string} detail */
const job = (screen, sign, name, detail) =>
  button([icon(sign), summaryOf(name, detail)], () => visit(screen), { id: `to-${screen}` });

/** The page starts again in another language, so that nothing stays in the old one. */
export function languageSwitch() {
  /** @param {string} code */
  function speak(code) {
    settings.put("language", code);
    location.reload();
  }
  return select(t("Language"), Object.entries(catalogue.languages), catalogue.language, speak);
}

export function homeScreen() {
  const shelf = Object.keys(catalogue.games).slice(0, ON_THE_SHELF).map(cover);
  const scoring = [
    html`<span class="shelf">${shelf}</span>`,
    summaryOf(t("Score a table"), t("From a photo, or by hand")),
  ];
  const credits = Object.values(catalogue.games).map(({ credit }) => hint(credit));
  return sheet(html`
    ${inProgress()}
    ${button(scoring, () => visit("start"), { class: "primary main-job", id: "to-start" })}
    <div class="jobs">
      ${dealtGames().length > 0 && job("play", "deal", t("Play"), t("Alone, with a coach"))}
      ${job("games", "log", t("My games"), t("Results and statistics"))}
      ${job("club", "podium", t("Run a club"), t("Rank a season"))}
      ${job("kits", "print", t("Print a kit"), t("Cards and rules"))}
    </div>
    ${hint([t("Your games are kept on this device."), " ", offlineAdvice()])}
    ${fold(t("citydeck is unofficial"), credits)}`);
}
