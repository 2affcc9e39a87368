// What follows the list of games: the statistics of those that were kept, and their export.

import { ask, keepComing, known } from "../answers/ask.js";
import { button, icon, picker } from "../parts/buttons.js";
import { fold, hint, html, note } from "../parts/html.js";
import { download, sendButton } from "../parts/sending.js";
import { t } from "../state/catalogue.js";
import { attempt, mention, reportFailure } from "../state/notices.js";
import { route } from "../state/route.js";
import { unwonButton } from "./deals.js";
import { log, logFile, merge, removePlay } from "./logged.js";
import { listing, today } from "./parts.js";

const MOST_NAMED = 20;

/** Asked on each visit, and after each change. The last answer stays on show meanwhile. */
export function shownLog() {
  const { from, version } = known("log");
  const changes = log.changes.value;
  if (version !== changes || from !== route.value)
    keepComing("log", ask("log", {}, logFile()), changes);
  return known("log");
}

/** @param {string} id */
const damagedNote = (id) => html`
  ${note(t("The play {id} is damaged, and is left out. Import an export that has it, or remove it.", { id }), "warn")}
  ${button(t("Remove the damaged play"), () => removePlay(id))}`;

/** @param {ShownLog["progress"][0]} progress */
const gameProgress = ({ game, text, combinations }) => html`
  <p>${text}</p>
  ${combinations.length > 0 && combinationsPicture(combinations, text)}
  ${unwonButton(game)}`;

/** @param {ShownLog} shown */
export const statistics = ({ headline, listings, progress, plays, damaged }) => [
  damaged.map(damagedNote),
  plays.length > 0 &&
    fold(t("Statistics"), [
      html`<p>${headline}</p>`,
      listings.map(listing),
      progress.map(gameProgress),
    ]),
];

/** @param {"json" | "csv"} format @param {string} type */
async function exportLog(format, type) {
  const { text } = await ask("log-export", { format }, logFile());
  await download(new Blob([text], { type }), `citydeck-log-${today()}.${format}`);
}

/** @param {File[]} files */
const importLog = ([file]) =>
  attempt(t("Reading…"), async () => {
    const { plays, damaged } = await ask("log-import", {}, file);
    // The app reads any picture as a table, whatever the question.
    if (!plays) throw new Error(t("This is no exported log."));
    const merged = await merge(plays);
    const text = t("Added {added}; {corrected} corrected; {known} already in the log.", merged);
    if (!damaged.length) return mention(text);
    const ids = damaged.slice(0, MOST_NAMED).join(", ");
    const lost = t("Damaged or cut short, and left out: play {ids}.", { ids });
    reportFailure(`${text} ${lost}`);
  });

export const logTools = () =>
  fold(
    t("Export and import"),
    html`
    ${hint(t("This browser may clear your games. An export is a safe copy of your log, and opens on a computer too. CSV is for a spreadsheet."))}
    <div class="ways">
      ${sendButton([icon("share"), t("Export")], () => exportLog("json", "application/json"))}
      ${sendButton([icon("text"), t("CSV")], () => exportLog("csv", "text/csv"))}
      ${picker([icon("file"), t("Import")], "", importLog, { "aria-label": t("Import"), accept: ".json,application/json" })}
    </div>
    ${hint(t("A browser has room for about 2,000 games with their tables, or 8,000 imported ones."))}`,
  );

const PITCH = 7;

/** @param {number} highest @param {Combinations} combinations @param {number[]} numbers */
function triangle(highest, combinations, numbers) {
  const own = combinations.filter(([three]) => three[2] === highest);
  const side = (numbers.indexOf(highest) - 1) * PITCH;
  const squares = own.map(([three, state]) => {
    const [x, y] = [numbers.indexOf(three[0]) * PITCH, (numbers.indexOf(three[1]) - 1) * PITCH];
    const box = { x: x + 0.5, y: y + 0.5, width: PITCH - 1, height: PITCH - 1 };
    return html`<rect class=${state} ...${box}><title>${three.join(", ")}</title></rect>`;
  });
  return html`<span><svg width=${side} height=${side}>${squares}</svg><small>${highest}</small></span>`;
}

/** Every three conditions, in a triangle for each highest number. @param {Combinations} combinations @param {string} label */
function combinationsPicture(combinations, label) {
  const numbers = [...new Set(combinations.flatMap(([three]) => three))].sort((a, b) => a - b);
  const triangles = numbers.slice(2).map((highest) => triangle(highest, combinations, numbers));
  /** @param {string} state @param {string} words */
  const key = (state, words) =>
    html`<span><svg width="12" height="12"><rect class=${state} x="1" y="1" width="10" height="10" /></svg> ${words}</span>`;
  return html`
    <section class="panel stack">
      <div class="combinations" role="img" aria-label=${label}>${triangles}</div>
      <p class="hint legend">${key("won", t("Won"))}${key("played", t("Played"))}${key("", t("Not yet"))}</p>
      <p class="hint">${t("A square is three conditions: the highest is under its triangle, the middle one counts down from 2, and the lowest across from 1.")}</p>
    </section>`;
}
