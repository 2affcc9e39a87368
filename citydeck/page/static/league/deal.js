// One deal: its conditions, how to stack it, and its cards called one at a time.

import { ask } from "../answers/ask.js";
import { rule } from "../games/conditions.js";
import { button, fold, hint, waiting } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { icon } from "../parts/icons.js";
import { paper } from "../parts/paper.js";
import { download, sendText } from "../parts/sending.js";
import { describe, tile } from "../parts/tiles.js";
import { catalogue } from "../state/catalogue.js";
import { lookUp } from "../state/lookups.js";
import { attempt } from "../state/notices.js";
import { go, home } from "../state/route.js";
import { setTools } from "../state/tables.js";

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
  return html`
    <div class="sheet">
      <h2>${table.entry.keys.title}</h2>
      <p>${aim}</p>
      <div class="panel">${conditions.map(rule)}</div>
      ${button("Call the cards", () => go("call"), { class: "primary" })}
      ${fold("Or stack the deck (shows the order)", stacking.map(hint))}
      <div class="ways">
        ${button([icon("grid"), "Enter the city"], () => go("enter"))}
        ${button([icon("link"), "Share the deal"], sendLink)}
        ${button(
          [icon("file"), "Deal sheet"],
          preparing(() => sheet(table)),
        )}
      </div>
      ${button("Par", () => go("coach"))}
    </div>`;
}

/** @param {string} game @param {ShownDeal["calls"][0]["cards"][0]} card */
function calledCard(game, { back, tiles }) {
  const blocks = tiles.map((text) => describe({ game }, text).name).join("; ");
  return html`
    <div class="called">
      <b>${back}</b>
      <span class="card" role="img" aria-label=${blocks}>${tiles.map((text) => tile({ game }, text))}</span>
    </div>`;
}

/** @param {Table} table @param {ShownDeal} shown */
function calling(table, { calls }) {
  const at = Math.max(0, Math.min(table.tools.called ?? 0, calls.length - 1));
  const { text = "", cards = [] } = calls[at] ?? {};
  /** @param {number} called */
  const turnTo = (called) => () => setTools(table, { called });
  const last = at >= calls.length - 1;
  return html`
    <div class="sheet" aria-live="polite">
      <h2>${text}</h2>
      ${cards.map((card) => calledCard(table.entry.game, card))}
      ${at === 0 && hint("Spread the city cards number side up, and take each as it is called.")}
    </div>
    <div class="dock foot">
      <div class="calling">
        ${button("Previous", turnTo(at - 1), { disabled: at === 0 })}
        ${button(last ? "Enter the city" : "Next card", last ? () => go("enter") : turnTo(at + 1), { class: "primary" })}
      </div>
    </div>`;
}

/** @type {PageScreen} */
export const deal = {
  title: "The deal",
  view: (table) => withDeal(table, (shown) => overview(table, shown)),
};

/** @type {PageScreen} */
export const call = {
  title: "The cards",
  view: (table) => withDeal(table, (shown) => calling(table, shown)),
};
