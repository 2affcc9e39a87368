// A game's rules, and one card's.

import { board } from "../parts/board.js";
import { fold, hint, waiting } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { catalogue } from "../state/catalogue.js";
import { extent } from "../state/entries.js";
import { lookUp } from "../state/lookups.js";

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
  const cells = Object.keys(grid);
  const label = `Example for ${heading}`;
  const example = { look: { game, tiles }, label, grid, marks: {}, frame: extent(cells) };
  return html`
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
    ${facts(table)}
    ${cells.length > 0 && html`<div class="shown example">${board(example)}</div>`}`;
}

/** @param {object} request */
function topics(request) {
  /** @type {{ answer?: Rules, error?: string }} */
  const { answer, error } = lookUp("rules", request);
  if (!answer) return html`<div class="sheet">${waiting(error)}</div>`;
  const alone = answer.topics.length === 1 || undefined;
  return html`
    <div class="sheet prose">
      ${answer.topics.map((topic) => fold(topic.heading, passage(answer, topic), alone))}
      ${hint(`${catalogue.games[answer.game].credit} citydeck is unofficial, and these are its own words.`)}
    </div>`;
}

/** @type {PageScreen} */
export const rules = { title: "Rules", view: (table) => topics({ game: table.entry.game }) };

/** @type {PageScreen} */
export const card = { title: "This card", view: (_, id) => topics({ card: id }) };
