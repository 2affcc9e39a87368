// Every combination of three conditions, as one picture: a triangle for each highest number.

import { html } from "../parts/html.js";

const PITCH = 7;

/** @param {number} highest @param {Combinations} own @param {number[]} numbers */
function triangle(highest, own, numbers) {
  const side = (numbers.indexOf(highest) - 1) * PITCH;
  const squares = own.map(([three, state]) => {
    const [x, y] = [numbers.indexOf(three[0]) * PITCH, (numbers.indexOf(three[1]) - 1) * PITCH];
    const box = { x: x + 0.5, y: y + 0.5, width: PITCH - 1, height: PITCH - 1 };
    return html`<rect class=${state} ...${box}><title>${three.join(", ")}</title></rect>`;
  });
  return html`<span><svg width=${side} height=${side}>${squares}</svg><small>${highest}</small></span>`;
}

/** @param {Combinations} combinations @param {string} label */
export function combinationsPicture(combinations, label) {
  const numbers = [...new Set(combinations.flatMap(([three]) => three))].sort((a, b) => a - b);
  const triangles = numbers.slice(2).map((highest) =>
    triangle(
      highest,
      combinations.filter(([three]) => three[2] === highest),
      numbers,
    ),
  );
  /** @param {string} state @param {string} words */
  const key = (state, words) =>
    html`<span><svg width="12" height="12"><rect class=${state} x="1" y="1" width="10" height="10" /></svg> ${words}</span>`;
  return html`
    <section class="panel stack">
      <div class="combinations" role="img" aria-label=${label}>${triangles}</div>
      <p class="hint legend">${key("won", "Won")}${key("played", "Played")}${key("", "Not yet")}</p>
      <p class="hint">A square is three conditions: the highest is under its triangle, the middle one counts down from 2, and the lowest across from 1.</p>
    </section>`;
}
