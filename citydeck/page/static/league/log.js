// The log: bests, win rates, the combinations, and each game.

import { ask } from "../answers/ask.js";
import { binButton } from "../parts/bin.js";
import { button, hint, iconButton, picker, waiting } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { icon } from "../parts/icons.js";
import { download } from "../parts/sending.js";
import { attempt, mention, messageOf } from "../state/notices.js";
import { openLinked } from "../state/opening.js";
import { redraw } from "../state/redraw.js";
import { route } from "../state/route.js";
import { combinationsPicture } from "./combinations.js";
import { dealtGame, unwonButton } from "./deals.js";
import { changes, keep, log, loggedGames, removeGame } from "./logged.js";
import { asFile, listing, today } from "./parts.js";

export const title = "Log";
const AT_A_TIME = 20;

let listed = AT_A_TIME;
/** @type {{ changes?: number, from?: Route, answer?: ShownLog, error?: string }} */
let latest = {};

/** Asked on each visit, and after each change. The last answer stays on show meanwhile. */
function shownLog() {
  if (latest.changes !== changes || latest.from !== route) {
    const asked = { changes, from: route, answer: latest.answer };
    latest = asked;
    ask("log", {}, asFile(loggedGames()))
      .then((answer) => Object.assign(asked, { answer }))
      .catch((error) => Object.assign(asked, { answer: undefined, error: messageOf(error) }))
      .then(redraw);
  }
  return latest;
}

/** @param {ShownLog["games"][0]} game */
function gameRow({ id, name, outcome }) {
  const game = log.get(id);
  if (!game) return null;
  const words = html`<span><b>${name}</b><small>${outcome}</small><small>${game.date}</small></span>`;
  return html`
    <li key=${id}>
      ${button(words, () => openLinked("play", id, new Blob([game.code])), { class: "recent" })}
      ${iconButton("trash", `Remove ${name}`, () => removeGame(id, name))}
    </li>`;
}

/** @param {ShownLog} shown */
function figures({ headline, listings, combinations, games }) {
  function more() {
    listed += AT_A_TIME;
    redraw();
  }
  return html`
    <p>${headline}</p>
    ${!games.length && hint("Add a game from its score.")}
    ${combinations.length > 0 && combinationsPicture(combinations, headline)}
    ${dealtGame() && unwonButton()}
    ${listings.map((own) => listing(own))}
    ${games.length > 0 && html`<h2>Games</h2><ul class="panel tables">${games.slice(0, listed).map(gameRow)}</ul>`}
    ${games.length > listed && button("Older games", more)}`;
}

const exportLog = () =>
  attempt("Preparing…", async () => {
    const { text } = await ask("log-export", {}, asFile(loggedGames()));
    download(new Blob([text], { type: "application/json" }), `citydeck-log-${today()}.json`);
  });

/** @param {File} file */
const importLog = (file) =>
  attempt("Reading…", async () => {
    const { games } = await ask("log-import", {}, file);
    // The app reads any picture as a table, whatever the question.
    if (!games) throw new Error("This is no exported log.");
    const added = keep(games);
    mention(`Added ${added}; ${games.length - added} already in the log.`);
  });

export function view() {
  const { answer, error } = shownLog();
  return html`
    <div class="sheet">
      ${answer ? figures(answer) : waiting(error)}
      <div class="ways">
        ${button([icon("share"), "Export"], exportLog)}
        ${picker([icon("file"), "Import"], "", importLog, { "aria-label": "Import", accept: ".json,application/json" })}
      </div>
      ${binButton()}
      ${hint("The log is kept in this browser, which may clear it. An export is a safe copy, and opens on a computer too.")}
    </div>`;
}
