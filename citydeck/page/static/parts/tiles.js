// One cell of a city, in the cards' own art.

import { catalogue } from "../state/catalogue.js";
import { html } from "./html.js";

/**
 * How a game's cells look. Python describes any that the catalogue does not list.
 * @typedef {{ game: string, tiles?: Record<string, Tile> }} Look
 */

/** @param {Table} table @returns {Look} */
export const lookOf = ({ entry, answer }) => ({ game: entry.game, tiles: answer?.tiles });

/** @param {Look} look @param {string} text @returns {Tile} */
export function describe({ game, tiles }, text) {
  const known = [catalogue.games[game].tiles, tiles ?? {}].find((t) => Object.hasOwn(t, text));
  return known?.[text] ?? { name: text, art: "", colour: "", label: text };
}

/** @param {Look} look @param {string} art @param {boolean} [bold] */
export const artAddress = ({ game }, art, bold) =>
  `art/${game}/${bold && catalogue.games[game].bold ? "bold/" : ""}${encodeURIComponent(art)}.png`;

/** @param {Look} look @param {string} text @param {boolean} [bold] Plainer, for small sizes. */
export function tile(look, text, bold) {
  const { art, colour, label } = describe(look, text);
  return html`
    <span class="tile" style=${{ backgroundColor: colour }}>
      ${art && html`<img src=${artAddress(look, art, bold)} alt="" draggable=${false} />`}
      ${label && html`<span class=${label.length > 3 ? "label long" : "label"}>${label}</span>`}
    </span>`;
}
