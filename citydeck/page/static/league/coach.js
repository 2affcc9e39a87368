// The coach, for a finished city: one better place for a card, and par for its deal.

import { ask } from "../answers/ask.js";
import { button, hint, iconButton, REPEATS } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { markPastHinted, startPlaying } from "../play/turns.js";
import { fromItsCorner, hasCity, isInPlay } from "../state/entries.js";
import { attempt } from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { go } from "../state/route.js";
import { gridOf, picture } from "./parts.js";

export const title = "Coach";

/** @typedef {Coached & { at: number }} Told `at` is the step on show. */
/** @type {WeakMap<Entry, Told>} Advice is about one entry, and goes when that changes. */
const told = new WeakMap();

/** @param {Table} table @param {Partial<Entry>} change */
const consult = (table, change) =>
  attempt("Thinking…", async () => {
    const { entry } = table;
    told.set(entry, { ...(await ask("coach", { entry: { ...entry, ...change } })), at: 0 });
    if (entry.play) markPastHinted(table);
  });

/** @param {Told} advice @param {number} at */
const turnTo = (advice, at) => () => {
  advice.at = at;
  redraw();
};

/** @param {Table} table @param {Told} advice */
function par({ entry }, advice) {
  const { steps, at } = advice;
  const whole = Object.keys(gridOf(steps.flatMap(({ lays }) => lays)));
  const grid = gridOf(steps.slice(0, at || steps.length).flatMap(({ lays }) => lays));
  const step = steps[at - 1];
  return html`
    ${picture(entry.game, "Par", grid, Object.keys(gridOf(step?.lays ?? [])), whole)}
    <div class="replay">
      <p aria-live="polite">${step ? `${at} of ${steps.length}: ${step.text}` : "Replay it card by card."}</p>
      ${iconButton("back", "Card before", turnTo(advice, at - 1), { ...REPEATS, disabled: at === 0 })}
      ${iconButton("next", "Next card", turnTo(advice, at + 1), { ...REPEATS, disabled: at === steps.length })}
    </div>`;
}

/** @param {Table} table @param {Coached["options"][0]} option */
function betterPlace({ entry: { game, grid } }, { text, city, lays, was }) {
  const before = fromItsCorner(grid);
  const cells = Object.keys(before);
  const laid = Object.keys(gridOf(lays));
  const room = [...cells, ...laid];
  return html`
    <p>${text}</p>
    <h2>Before</h2>${picture(game, "Before", before, was.map(String), cells, room)}
    <h2>After</h2>${picture(game, "After", gridOf(city), laid, cells, room)}`;
}

/** Par gives the order away, and so waits until the deal has been played. @param {Table} table */
function questions(table) {
  const { entry } = table;
  const { keys, play } = entry;
  const primary = { class: "primary" };
  if (!hasCity(entry) || keys.hand || isInPlay(entry)) {
    return [
      hint("Hints are given while you play. Par is offered once your own game is over."),
      button("Play on", () => startPlaying(table), primary),
    ];
  }
  return [
    play && !play.begun && button("Review the game", () => go("review"), primary),
    button("What would have scored more?", () => consult(table, {}), play ? {} : primary),
    !play && !keys.order && button("Still playing? Play on from here", () => startPlaying(table)),
    keys.order && [
      button("Find par", () => consult(table, { grid: {}, marks: {} })),
      hint("Par is the best city that a search finds for this deal. It takes some seconds."),
    ],
  ];
}

/** @param {Table} table */
export function view(table) {
  const advice = told.get(table.entry);
  if (!advice) return html`<div class="sheet">${questions(table)}</div>`;
  function again() {
    told.delete(table.entry);
    redraw();
  }
  return html`
    <div class="sheet coached">
      <h2>${advice.headline}</h2>
      ${advice.steps.length > 0 && par(table, advice)}
      ${advice.options.map((option) => betterPlace(table, option))}
      ${advice.cautions.map(hint)}
      ${button("Ask something else", again)}
    </div>`;
}
