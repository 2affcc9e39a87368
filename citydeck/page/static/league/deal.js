// One deal: its conditions, how to stack it, and the way into playing it.

import { ask } from "../answers/ask.js";
import { rule } from "../games/conditions.js";
import { button, fold, hint, waiting } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { icon } from "../parts/icons.js";
import { paper } from "../parts/paper.js";
import { download, sendText } from "../parts/sending.js";
import { startPlaying, stopPlaying } from "../play/turns.js";
import { catalogue } from "../state/catalogue.js";
import { hasCity } from "../state/entries.js";
import { lookUp } from "../state/lookups.js";
import { attempt } from "../state/notices.js";
import { go, home } from "../state/route.js";

/** @param {Table} table @param {(shown: ShownDeal) => View} view */
function withDeal({ entry: { game, keys } }, view) {
  const { answer, error } = lookUp("dealt", { entry: { game, keys, grid: {}, players: [] } });
  return answer ? view(answer) : html`<div class="sheet">${waiting(error)}</div>`;
}

/** @param {Table} table */
async function sheet({ entry }) {
  const url = catalogue.app ? home() : undefined;
  download(await ask("deal-sheet", { entry, url, paper: paper() }), "deal.pdf");
}

/** @param {Table} table @param {ShownDeal} shown */
function overview(table, { aim, code, conditions, stacking }) {
  /** @param {() => Promise<unknown>} job */
  const preparing = (job) => () => attempt("Preparing…", job);
  const sendLink = preparing(() => sendText(`${home()}#${code}`));
  function byHand() {
    stopPlaying(table);
    go("enter");
  }
  const { play, keys } = table.entry;
  const playable = play || keys.hand || !hasCity(table.entry);
  return html`
    <div class="sheet">
      <h2>${table.entry.keys.title}</h2>
      <p>${aim}</p>
      <div class="panel">${conditions.map(rule)}</div>
      ${playable && button(play ? "Back to the game" : "Play", () => startPlaying(table), { class: "primary" })}
      ${fold("Or stack the deck (shows the order)", stacking.map(hint))}
      <div class="ways">
        ${button([icon("grid"), "Enter the city"], byHand)}
        ${button([icon("link"), "Share the deal"], sendLink)}
        ${button(
          [icon("file"), "Deal sheet"],
          preparing(() => sheet(table)),
        )}
      </div>
    </div>`;
}

/** @type {PageScreen} */
export const deal = {
  title: "The deal",
  view: (table) => withDeal(table, (shown) => overview(table, shown)),
};
