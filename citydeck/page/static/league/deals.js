// The ways to play: starts a deal, shows one, or holds a table to one.

import { ask, lookUp } from "../answers/ask.js";
import { rule, settingMenu } from "../games/conditions.js";
import { cover } from "../parts/board.js";
import { button, icon, primary } from "../parts/buttons.js";
import { field, select } from "../parts/fields.js";
import { actions, fold, hint, html, sheet, waiting } from "../parts/html.js";
import { downloadSheet, sendButton, sendText } from "../parts/sending.js";
import { playWithCards, startPlaying } from "../play/turns.js";
import { catalogue, t, wordFor } from "../state/catalogue.js";
import { hasCity, isInPlay } from "../state/entries.js";
import { attempt, dismiss } from "../state/notices.js";
import { tableFor } from "../state/opening.js";
import { go, home, visit } from "../state/route.js";
import { score } from "../state/scoring.js";
import { reactive } from "../state/signals.js";
import { edit, recentTables } from "../state/tables.js";
import { logFile } from "./logged.js";
import { today } from "./parts.js";

const form = reactive({ game: "", seed: "", difficulty: "normal", deck: "" });

/** The games that have deals and a coach. */
export const dealtGames = () =>
  Object.keys(catalogue.games).filter((name) => catalogue.games[name].deals);

const dealtGame = () => form.game || dealtGames()[0];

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
  const several = dealtGames().length > 1;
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

/** @param {(seed: string) => unknown} take */
const seedField = (take) => html`
  <div class="pair">
    ${field(t("A seed: any word"), form.seed, setter("seed"), { maxlength: 100 })}
    ${button(t("Deal"), () => take(form.seed), { disabled: !form.seed.trim() })}
  </div>`;

/** @param {string} game */
function deckMenu(game) {
  const decks = catalogue.games[game].choices.deck.filter(
    (value) => !["any", "unchecked"].includes(value),
  );
  return decks.length > 1 && settingMenu("deck", decks, form.deck, setter("deck"));
}

/** @param {string} game */
const difficultyMenu = (game) =>
  settingMenu(
    "difficulty",
    catalogue.games[game].choices.difficulty,
    form.difficulty,
    setter("difficulty"),
  );

export function dealsScreen() {
  const game = dealtGame();
  const games = dealtGames().map((name) => [name, catalogue.games[name].short]);
  const withCards = () => playWithCards(game, form.difficulty);
  return html`
    <div class="banner low">${cover(game)}</div>
    <div class="sheet">
      ${hint(t("A deal sets the conditions and the order of the cards. Today's is the same for everyone."))}
      <div class="names">${games.length > 1 && select(t("Game"), games, game, setter("game"))}${difficultyMenu(game)}</div>
      <div class="ways in-pairs">${button(t("Any deal"), () => start(""))}${button(t("With real cards"), withCards)}</div>
      ${fold(t("Other deals"), [seedField(start), unwonButton(), deckMenu(game)])}
    </div>
    ${actions(primary(t("Today's deal"), () => start(today())))}`;
}

/** Another game on the same terms. @param {Table} table */
export function playAgain({ entry: { game, keys, play } }) {
  Object.assign(form, { game, difficulty: keys.difficulty || "normal" });
  if (play?.told.length) return playWithCards(game, form.difficulty);
  return start("");
}

/** @param {Table} table @param {() => Entry | Promise<Entry>} chosen */
const holdTo = (table, chosen) =>
  attempt(t("Checking…"), async () => {
    const { keys } = await ask("hold", { entry: table.entry, deal: await codeOf(await chosen()) });
    edit(table, (entry) => Object.assign(entry.keys, { unsure: "" }, keys));
  });

/** For a table that names no deal. @param {Table} table */
export function holdToADeal(table) {
  const { game } = table.entry;
  const deals = storedDeals().filter((deal) => deal.game === game);
  /** @param {string} seed */
  const bySeed = (seed) => holdTo(table, () => newDeal(seed, undefined, game));
  return fold(t("Check against a deal"), [
    hint(
      t(
        "The city is then valid only if it can be built from that deal. To use a deal's sheet, scan its code first.",
      ),
    ),
    deals.map((deal) => button(nameOf(deal), () => holdTo(table, () => deal))),
    button(t("Today's deal"), () => bySeed(today())),
    seedField(bySeed),
    difficultyMenu(game),
    deckMenu(game),
  ]);
}

/** @param {Table} table */
export function dealScreen(table) {
  const { game, keys, play } = table.entry;
  const { answer, error } = lookUp("dealt", { entry: { game, keys, grid: {}, players: [] } });
  if (!answer) return sheet(waiting(error));
  const { aim, code, conditions, stacking } = /** @type {ShownDeal} */ (answer);
  const isOpen = !play && !hasCity(table.entry);
  const goesOn = isInPlay(table.entry) || (!play && keys.hand);
  const content = sheet(html`
    <h2 class="outcome">${keys.title}</h2>
    <p>${aim}</p>
    <div class="panel">${conditions.map(rule)}</div>
    <div class="ways">
      ${sendButton([icon("link"), t("Share the deal")], () => sendText(`${home()}#${code}`))}
      ${sendButton([icon("file"), t("Deal sheet")], () => downloadSheet("deal-sheet", { entry: table.entry }, "deal.pdf"))}
      ${button([icon("book"), t("Rules")], () => visit("rules", game))}
    </div>
    ${fold(t("Stack a real deck (shows the order)"), stacking.map(hint))}`);
  if (!isOpen && !goesOn) return content;
  const enter = isOpen && button(t("Score my city"), () => go("enter"));
  return [
    content,
    actions(
      enter,
      primary(isOpen ? t("Play") : t("Play on"), () => startPlaying(table)),
    ),
  ];
}
