// Starts a deal, or holds a table to one.

import { ask } from "../answers/ask.js";
import { button, field, hint, select } from "../parts/controls.js";
import { capital, html } from "../parts/html.js";
import { catalogue } from "../state/catalogue.js";
import { hasCity } from "../state/entries.js";
import { attempt } from "../state/notices.js";
import { tableFor } from "../state/opening.js";
import { redraw } from "../state/redraw.js";
import { go, replaceRoute } from "../state/route.js";
import { check } from "../state/scoring.js";
import { edit, recentTables } from "../state/tables.js";
import { loggedGames } from "./logged.js";
import { asFile, today } from "./parts.js";

const DECKS = { retail: "Bought, or a new print", citydeck: "citydeck's first printing" };
const form = { seed: "", difficulty: "normal", deck: "" };

export const dealtGame = () => Object.values(catalogue.games).find(({ deals }) => deals);

/** @param {keyof typeof form} key */
const setter = (key) => (/** @type {string} */ value) => {
  form[key] = value;
  redraw();
};

/** @param {string} seed With none, one is drawn. @param {Blob} [log] @returns {Promise<Entry>} */
const deal = async (seed, log) => (await ask("deal", { ...form, seed }, log)).entry;

/** @param {Entry} entry */
export const nameOf = ({ keys }) =>
  [keys.title || `Conditions ${keys.conditions}`, keys.difficulty].filter(Boolean).join(", ");

/** One entry for each deal on this device. @param {{ entry?: Entry }[]} more */
export function storedDeals(more = []) {
  const entries = [...recentTables(), ...more].flatMap(({ entry }) =>
    entry?.keys.order ? [entry] : [],
  );
  // A deal itself has its title, which a table that was played from it may lack.
  entries.sort((a, b) => Number(hasCity(a)) - Number(hasCity(b)));
  const terms = entries.map(({ keys }) => [keys.order, keys.difficulty, keys.deck].join());
  return entries.filter((_, at) => terms.indexOf(terms[at]) === at);
}

/** @param {Entry} entry @returns {Promise<string>} */
export const codeOf = async (entry) => (await ask("dealt", { entry })).code;

/** Today's deal, a seed, and their settings. @param {(seed: string) => unknown} take @param {View} more */
function choices(take, more) {
  const { difficulty = [], deck = [] } = dealtGame()?.choices ?? {};
  const levels = difficulty.map((level) => [level, capital(level)]);
  const decks = Object.entries(DECKS).filter(([value]) => deck.includes(value));
  return html`
    ${button("Today's deal", () => take(today()), { class: "primary" })}
    <div class="pair">
      ${field("Or a seed: any word", form.seed, setter("seed"), { maxlength: 100 })}
      ${button("Deal", () => take(form.seed), { disabled: !form.seed.trim() })}
    </div>
    ${more}
    ${select("Difficulty", levels, form.difficulty, setter("difficulty"))}
    ${decks.length > 1 && select("Deck", decks, form.deck || decks[0][0], setter("deck"))}`;
}

/** @param {string} seed @param {Blob} [log] */
export const start = (seed, log) =>
  attempt("Dealing…", async () =>
    go("deal", { table: (await tableFor(await deal(seed, log))).id }),
  );

export const unwonButton = () => button("One not yet won", () => start("", asFile(loggedGames())));

/** @type {PageScreen} */
export const deals = {
  title: "Deals",
  view: () => html`
    <div class="sheet">
      ${hint("A deal sets the conditions and the order of the cards. The same seed gives everyone the same game.")}
      ${choices(start, html`<div class="ways">${button("Any deal", () => start(""))}${unwonButton()}</div>`)}
    </div>`,
};

/** @param {Table} table @param {() => Entry | Promise<Entry>} chosen */
const holdTo = (table, chosen) =>
  attempt("Checking…", async () => {
    const { keys } = await ask("hold", { entry: table.entry, deal: await codeOf(await chosen()) });
    edit(table, (entry) => Object.assign(entry.keys, { unsure: "" }, keys));
    replaceRoute({ screen: "score", table: table.id });
    await check(table);
  });

/** @type {PageScreen} */
export const hold = {
  title: "Which deal?",
  view: (table) => html`
    <div class="sheet">
      ${hint("The city is then valid only if it can be built from that deal. To use a deal's sheet, scan its code first.")}
      ${choices(
        (seed) => holdTo(table, () => deal(seed)),
        storedDeals().map((entry) => button(nameOf(entry), () => holdTo(table, () => entry))),
      )}
    </div>`,
};
