// The coach: par for a deal, the best moves for a hand, and one better place in a finished city.

import { ask } from "../answers/ask.js";
import { button, fold, group, hint, iconButton, REPEATS, toggle } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { gameOf } from "../state/catalogue.js";
import { cellsAt, coordinates, extent, hasCity, numbersIn, setCell } from "../state/entries.js";
import { attempt } from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { go } from "../state/route.js";
import { edit, setTools } from "../state/tables.js";
import { gridOf, picture } from "./parts.js";

export const title = "Coach";

/** @typedef {Coached & { at: number }} Told `at` is the option or the step on show. */
/** @type {WeakMap<Entry, Told>} Advice is about one entry, and goes when that changes. */
const told = new WeakMap();

/** @param {Table} table @param {Partial<Entry>} change @param {string} hand */
function consult({ entry }, change, hand = "") {
  const asked = { ...entry, keys: { ...entry.keys, hand }, ...change };
  return attempt("Thinking…", async () => {
    told.set(entry, { ...(await ask("coach", { entry: asked })), at: 0 });
  });
}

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

/** @param {Table} table @param {Laid} lays */
function lay(table, lays) {
  const { grid } = table.entry;
  edit(table, (entry) => {
    for (const [at, text] of lays) setCell(entry, cellsAt(grid, [at])[0], text);
    delete entry.keys.hand;
  });
  setTools(table, { hand: undefined });
  go("enter");
}

/** The entry's city, numbered as Python numbers it. @param {Grid} grid @returns {Grid} */
function fromItsCorner(grid) {
  const { top, left } = extent(Object.keys(grid));
  /** @param {Place} place */
  const moved = ([row, column]) => `${row - top + 1},${column - left + 1}`;
  return Object.fromEntries(
    Object.entries(grid).map(([at, text]) => [moved(coordinates(at)), text]),
  );
}

/** @param {Table} table @param {Told} advice */
function options(table, advice) {
  const { game, grid } = table.entry;
  const { text, city, lays, was } = advice.options[advice.at];
  const [before, after] = [fromItsCorner(grid), gridOf(city)];
  const cells = Object.keys(before);
  const room = [...cells, ...advice.options.flatMap((option) => Object.keys(gridOf(option.lays)))];
  const laid = picture(game, "After", after, Object.keys(gridOf(lays)), cells, room);
  if (was) {
    return html`
      <p>${text}</p>
      <h2>Before</h2>${picture(game, "Before", before, was.map(String), cells, room)}
      <h2>After</h2>${laid}`;
  }
  const moves = advice.options.map((option, at) =>
    toggle(option.text, at === advice.at, turnTo(advice, at), { class: "line" }),
  );
  return [
    laid,
    group("Moves", "panel lines", moves),
    button("Lay this card", () => lay(table, lays)),
  ];
}

/** @param {Table} table */
function handPicker(table) {
  const inPlay = numbersIn(table.entry.keys.conditions);
  const chosen = table.tools.hand ?? numbersIn(table.entry.keys.hand);
  const hand = chosen.filter((back) => !inPlay.includes(back));
  /** @param {number} back */
  const flip = (back) =>
    hand.includes(back) ? hand.filter((own) => own !== back) : [...hand, back];
  const pad = gameOf(table).conditions.map(({ number }) =>
    toggle(number, hand.includes(number), () => setTools(table, { hand: flip(number) }), {
      "aria-label": `Card ${number}`,
      disabled: inPlay.includes(number),
    }),
  );
  return fold(
    "Still playing? Give your hand",
    html`
      <div class="stack">
        ${hint("Tap the numbers on the backs of its cards.")}
        ${group("Hand", "pad across-6", pad)}
        ${button("Best moves", () => consult(table, {}, hand.join(", ")), { disabled: !hand.length })}
      </div>`,
    hand.length > 0 || Boolean(table.tools.hand) || undefined,
  );
}

/** @param {Table} table */
function questions(table) {
  const { entry } = table;
  const primary = { class: "primary" };
  return [
    hasCity(entry) && button("What would have scored more?", () => consult(table, {}), primary),
    hasCity(entry) && handPicker(table),
    entry.keys.order && [
      button(
        "Find par",
        () => consult(table, { grid: {}, marks: {} }),
        hasCity(entry) ? {} : primary,
      ),
      hint(
        "Par is the best city that a search finds for this deal. It takes some seconds, and gives the order away.",
      ),
    ],
    !hasCity(entry) && !entry.keys.order && hint("Enter a city first, or start from a deal."),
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
      ${advice.options.length > 0 && options(table, advice)}
      ${advice.cautions.map(hint)}
      ${button("Ask something else", again)}
    </div>`;
}
