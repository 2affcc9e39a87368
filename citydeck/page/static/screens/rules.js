// A game's rules, and one card's.

import { lookUp } from "../answers/ask.js";
import { cityPicture } from "../parts/board.js";
import { fold, hint, html, sheet, waiting } from "../parts/html.js";
import { catalogue, t } from "../state/catalogue.js";

/** @typedef {{ game: string, topics: Topic[], tiles: Record<string, Tile> }} Rules */

/** A table of facts, as a list that fits a phone. @param {string[][]} rows */
function facts([head, ...rows]) {
  return rows.map(([name, ...values]) => {
    const told = values.map((value, at) => value && `${head[at + 1]}: ${value}`).filter(Boolean);
    return html`<p><b>${name}.</b> ${told.join("; ")}</p>`;
  });
}

/** @param {Rules} rules @param {Topic} topic */
function passage({ game, tiles }, { heading, paragraphs, example: grid, table }) {
  const example = { look: { game, tiles }, label: t("Example for {heading}", { heading }), grid };
  return html`
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
    ${facts(table)}
    ${Object.keys(grid).length > 0 && cityPicture(example, "example")}`;
}

/** @param {{ game?: string, card?: string }} request */
export function rulesScreen(request) {
  /** @type {{ answer?: Rules, error?: string }} */
  const { answer, error } = lookUp("rules", request);
  if (!answer) return sheet(waiting(error));
  const { credit, published } = catalogue.games[answer.game];
  const alone = answer.topics.length === 1 || undefined;
  return html`
    <div class="sheet prose">
      ${answer.topics.map((topic) => fold(topic.heading, passage(answer, topic), alone))}
      ${hint(published ? t("{credit} citydeck is unofficial, and these are its own words.", { credit }) : credit)}
    </div>`;
}
