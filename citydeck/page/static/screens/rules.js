// A game's rules, and one card's.

import { lookUp } from "../answers/ask.js";
import { cityPicture, cover, tile } from "../parts/board.js";
import { fold, hint, html, sheet, waiting } from "../parts/html.js";
import { catalogue, t } from "../state/catalogue.js";

/** @typedef {{ game: string, topics: Topic[], tiles: Record<string, Tile> }} Rules */

/** @param {Rules} rules @param {Topic} topic @returns {View} */
function passage(rules, { heading, paragraphs, example: grid, cards = [] }) {
  const example = { look: rules, label: t("Example for {heading}", { heading }), grid };
  /** @param {Topic} card */
  const listed = (card) => html`
    <section class="listed-card">
      ${card.tile && tile(rules, card.tile)}
      <div><h2>${card.heading}</h2>${passage(rules, card)}</div>
    </section>`;
  return html`
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
    ${Object.keys(grid).length > 0 && cityPicture(example, "example")}
    ${cards.map(listed)}`;
}

/** @param {string} [subject] A game's name, or a card's id. */
export function rulesScreen(subject = "") {
  const request = Object.hasOwn(catalogue.games, subject) ? { game: subject } : { card: subject };
  /** @type {{ answer?: Rules, error?: string }} */
  const { answer, error } = lookUp("rules", request);
  if (!answer) return sheet(waiting(error));
  const { credit, published } = catalogue.games[answer.game];
  const alone = answer.topics.length === 1 || undefined;
  return html`
    <div class="banner low">${cover(answer.game)}</div>
    <div class="sheet prose">
      ${answer.topics.map((topic) => fold(topic.heading, passage(answer, topic), alone))}
      ${hint(published ? t("{credit} citydeck is unofficial, and these are its own words.", { credit }) : credit)}
    </div>`;
}
