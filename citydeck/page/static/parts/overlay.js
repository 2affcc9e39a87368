// A photo, with what was read from it drawn on top.

import { t } from "../state/catalogue.js";
import { cellToPhoto, photoOf } from "../state/photos.js";
import { artAddress, describe, lookOf } from "./board.js";
import { html } from "./html.js";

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

/** The smallest part of the photo that holds all that was read, with a rim. @param {Photo} photo */
function partRead({ outlines, width, height }) {
  const points = outlines.flatMap((outline) => outline.points);
  const rim = Math.max(width, height) / 40;
  const [[left, right], [top, bottom]] = [width, height].map((side, axis) => {
    const along = points.map((point) => point[axis]);
    return [Math.max(0, Math.min(...along) - rim), Math.min(side, Math.max(...along) + rim)];
  });
  return [left, top, right - left, bottom - top];
}

/** @param {Table} table @param {Photo} photo @param {number[]} [shown] Its left, top, width and height. */
export function overlay(table, photo, shown = [0, 0, photo.width, photo.height]) {
  const { picture, width, height, outlines } = photo;
  return html`
    <svg
      class="overlay"
      role="img"
      aria-label=${t("Your photo")}
      viewBox=${shown.join(" ")}
      style=${{ aspectRatio: `${shown[2]} / ${shown[3]}` }}
      font-size=${shown[2] / 26}
      stroke-width=${shown[2] / 100}
    >
      <image href=${picture} width=${width} height=${height} />
      ${outlines.map((outline) => shape(table, outline))}
    </svg>`;
}

/** The reading on its photo, to check at a glance. @param {Table} table @param {Part} part */
export function photoAsRead(table, part) {
  const photo = photoOf(part);
  return (
    photo &&
    html`<section class="panel stack"><h2>${t("What was read")}</h2>${overlay(table, photo, partRead(photo))}</section>`
  );
}
