// Starts a deal, shows one, or holds a table to one.

import { ask, lookUp } from "../answers/ask.js";
import { rule, settingMenu } from "../games/conditions.js";
import { button, icon, primary } from "../parts/buttons.js";
import { field } from "../parts/fields.js";
import { fold, hint, html, sheet, waiting } from "../parts/html.js";
import { downloadSheet, sendButton, sendText } from "../parts/sending.js";
import { playWithCards, startPlaying, stopPlaying } from "../play/turns.js";
import { catalogue, t, wordFor } from "../state/catalogue.js";
import { hasCity } from "../state/entries.js";
import { attempt, dismiss } from "../state/notices.js";
import { tableFor } from "../state/opening.js";
import { currentTable, go, home, replaceRoute } from "../state/route.js";
import { check, score } from "../state/scoring.js";
import { reactive } from "../state/signals.js";
import { edit, recentTables } from "../state/tables.js";
import { logFile } from "./logged.js";
import { today } from "./parts.js";

const form = reactive({ seed: "", difficulty: "normal", deck: "" });

/** The game in use if it has deals, or else the first that has. */
export const dealtGame = () =>
  [currentTable().entry.game, ...Object.keys(catalogue.games)].find(
    (name) => catalogue.games[name].deals,
  ) ?? "";

/** @param {keyof typeof form} key */
const setter = (key) => (/** @type {string} */ value) => (form[key] = value);

/** @param {string} seed With none, one is drawn. @param {Blob} [log] @returns {Promise<Entry>} */
async function newDeal(seed, log, game = dealtGame()) {
  const deck = catalogue.games[game].choices.deck.includes(form.deck) ? form.deck : "";
  return (await ask("deal", { ...form, game, deck, seed }, log)).entry;
}

/** Equal for the same deal. @param {Entry} entry */
export const termsOf = ({ game, keys }) =>
  [game, keys.order, keys.difficulty, keys.deck, keys.holes, keys.parks].join();

/** @param {Entry} entry */
export function nameOf({ game, keys }) {
  const several = Object.values(catalogue.games).filter(({ deals }) => deals).length > 1;
  const title = keys.title || t("Conditions {numbers}", { numbers: keys.conditions });
  return [title, wordFor(keys.difficulty), several && catalogue.games[game]?.short]
    .filter(Boolean)
    .join(", ");
}

/** One entry for each deal on this device. @param {{ entry?: Entry }[]} more */
export function storedDeals(more = []) {
  const entries = [...recentTables(), ...more].flatMap(({ entry }) =>
    entry?.keys.order ? [entry] : [],
  );
  // A deal itself has its title, which a table that was played from it may lack.
  entries.sort((a, b) => Number(hasCity(a)) - Number(hasCity(b)));
  const terms = entries.map(termsOf);
  return entries.filter((_, at) => terms.indexOf(terms[at]) === at);
}

/** @param {Entry} entry @returns {Promise<string>} */
export const codeOf = async (entry) => (await ask("dealt", { entry })).code;

/** Today's deal, a seed, and their settings. @param {(seed: string) => unknown} take @param {View} more */
function choices(take, more) {
  const { difficulty = [], deck = [] } = catalogue.games[dealtGame()]?.choices ?? {};
  const decks = deck.filter((value) => !["any", "unchecked"].includes(value));
  return html`
    ${primary(t("Today's deal"), () => take(today()))}
    <div class="pair">
      ${field(t("Or a seed: any word"), form.seed, setter("seed"), { maxlength: 100 })}
      ${button(t("Deal"), () => take(form.seed), { disabled: !form.seed.trim() })}
    </div>
    ${more}
    ${settingMenu("difficulty", difficulty, form.difficulty, setter("difficulty"))}
    ${decks.length > 1 && settingMenu("deck", decks, form.deck, setter("deck"))}`;
}

/** @param {string} seed @param {Blob} [log] @param {string} [game] */
export const start = (seed, log, game) =>
  attempt(t("Dealing…"), async () => {
    const table = await tableFor(await newDeal(seed, log, game));
    const { id, entry } = table;
    // A game in progress simply resumes. A finished one offers a fresh copy.
    if (entry.play && !(await score(table)).report?.status.over) dismiss("changed since");
    go(entry.play ? "enter" : "deal", { table: id });
  });

/** @param {string} [game] */
export const unwonButton = (game) => button(t("One not yet won"), () => start("", logFile(), game));

export function dealsScreen() {
  const game = catalogue.games[dealtGame()]?.title;
  return sheet(html`
    ${hint(t("A deal of {game} sets the conditions and the order of the cards. The same seed gives everyone the same game.", { game }))}
    ${choices(start, html`<div class="ways">${button(t("Any deal"), () => start(""))}${unwonButton()}</div>`)}
    ${button(t("No deal: play with real cards"), () => playWithCards(dealtGame()))}`);
}

/** @param {Table} table @param {() => Entry | Promise<Entry>} chosen */
const holdTo = (table, chosen) =>
  attempt(t("Checking…"), async () => {
    const { keys } = await ask("hold", { entry: table.entry, deal: await codeOf(await chosen()) });
    edit(table, (entry) => Object.assign(entry.keys, { unsure: "" }, keys));
    replaceRoute({ screen: "score", table: table.id });
    await check(table);
  });

/** @param {Table} table */
export function holdScreen(table) {
  const deals = storedDeals().filter(({ game }) => game === table.entry.game);
  const buttons = deals.map((deal) => button(nameOf(deal), () => holdTo(table, () => deal)));
  return sheet(html`
    ${hint(t("The city is then valid only if it can be built from that deal. To use a deal's sheet, scan its code first."))}
    ${choices((seed) => holdTo(table, () => newDeal(seed)), buttons)}`);
}

/** @param {Table} table */
export function dealScreen(table) {
  const { game, keys, play } = table.entry;
  const { answer, error } = lookUp("dealt", { entry: { game, keys, grid: {}, players: [] } });
  if (!answer) return sheet(waiting(error));
  const { aim, code, conditions, stacking } = /** @type {ShownDeal} */ (answer);
  function byHand() {
    stopPlaying(table);
    go("enter");
  }
  const playable = play || keys.hand || !hasCity(table.entry);
  return sheet(html`
    <h2>${keys.title}</h2>
    <p>${aim}</p>
    <div class="panel">${conditions.map(rule)}</div>
    ${playable && primary(play ? t("Back to the game") : t("Play"), () => startPlaying(table))}
    ${fold(t("Or stack the deck (shows the order)"), stacking.map(hint))}
    <div class="ways">
      ${button([icon("grid"), t("Enter the city")], byHand)}
      ${sendButton([icon("link"), t("Share the deal")], () => sendText(`${home()}#${code}`))}
      ${sendButton([icon("file"), t("Deal sheet")], () => downloadSheet("deal-sheet", { entry: table.entry }, "deal.pdf"))}
    </div>`);
}
