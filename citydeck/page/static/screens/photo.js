// A photo, with what was read from it drawn on top.

import { artAddress, describe, lookOf } from "../parts/board.js";
import { hint, html, sheet } from "../parts/html.js";
import { t } from "../state/catalogue.js";
import { partOf } from "../state/entries.js";
import { cellToPhoto, photoOf } from "../state/photos.js";

/** The tile that was read, small, in the middle of its cell. @param {string} art @param {number[][]} points */
function inset(art, points) {
  const box = { x: 0.27, y: 0.27, width: 0.46, height: 0.46 };
  return html`
    <g transform=${String(cellToPhoto(points))}>
      <image href=${art} preserveAspectRatio="none" ...${box} /><rect ...${box} />
    </g>`;
}

/** @param {string} text @param {number[][]} points */
function caption(text, points) {
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length);
  return html`<text x=${x} y=${y}>${text}</text>`;
}

/** @param {Table} table @param {Photo["outlines"][0]} outline */
function shape(table, { points, text, kind }) {
  const look = lookOf(table);
  const { art, label } = describe(look, text);
  const isShort = label && label.length <= 3; // Such as R3, whose picture is much like R4's.
  return html`
    <g class=${kind}>
      <polygon points=${points.join(" ")} />
      ${art && !isShort ? inset(artAddress(look, art, true), points) : caption(text, points)}
    </g>`;
}

/** @param {Table} table @param {Owner} owner */
export function photoScreen(table, owner = "") {
  const photo = photoOf(partOf(table.entry, owner));
  if (!photo) return sheet(hint(t("This photo is no longer kept.")));
  const { picture, width, height, outlines } = photo;
  return sheet(html`
    <svg
      class="overlay"
      role="img"
      aria-label=${t("Your photo")}
      viewBox="0 0 ${width} ${height}"
      font-size=${width / 26}
      stroke-width=${width / 100}
    >
      <image href=${picture} width=${width} height=${height} />
      ${outlines.map((outline) => shape(table, outline))}
    </svg>
    ${hint(t("Each cell shows what was read there. An unsure cell is outlined in red."))}`);
}
