// The coach, for a finished game: the review if it was played here, or else one better place for a card, and par for its deal.

import { ask, keep, known } from "../answers/ask.js";
import { cityPicture } from "../parts/board.js";
import { button, primary, replay } from "../parts/buttons.js";
import { hint, html, sheet, waiting } from "../parts/html.js";
import { reviewScreen } from "../play/review.js";
import { markPastHinted, startPlaying } from "../play/turns.js";
import { t } from "../state/catalogue.js";
import { fromItsCorner, hasCity } from "../state/entries.js";
import { attempt } from "../state/notices.js";
import { freshAnswer } from "../state/scoring.js";
import { signal } from "../vendor/signals.js";

/** @param {Laid} laid @returns {Grid} */
const gridOf = (laid) => Object.fromEntries(laid.map(([at, text]) => [String(at), text]));

/** The step of par's build that is on show. */
const step = signal(0);

/** Advice is about one entry, and goes when that changes. @param {Table} table */
const adviceOn = ({ id, entry }) => ["coach", id, entry];

/** @param {Table} table @param {Partial<Entry>} change */
const consult = (table, change) =>
  attempt(t("Thinking…"), async () => {
    const [{ entry }, about] = [table, adviceOn(table)];
    keep(about, { answer: await ask("coach", { entry: { ...entry, ...change } }) });
    step.value = 0;
    if (entry.play) markPastHinted(table);
  });

/** @param {Table} table @param {Coached} advice */
function par({ entry: { game } }, { steps }) {
  const at = Math.min(step.value, steps.length);
  const whole = Object.keys(gridOf(steps.flatMap(({ lays }) => lays)));
  const grid = gridOf(steps.slice(0, at || steps.length).flatMap(({ lays }) => lays));
  const placed = Object.keys(gridOf(steps[at - 1]?.lays ?? []));
  return [
    cityPicture({ look: { game }, label: t("Par"), grid, marks: { placed }, city: whole }),
    replay(steps, at, (to) => (step.value = to), t("Replay it card by card.")),
  ];
}

/** @param {Table} table @param {Coached["options"][0]} option */
function betterPlace({ entry: { game, grid } }, { text, city, lays, was }) {
  const before = fromItsCorner(grid);
  const laid = Object.keys(gridOf(lays));
  /** @param {string} label @param {Grid} grid @param {Cell[]} placed */
  const shown = (label, grid, placed) => html`
    <h2>${label}</h2>
    ${cityPicture({ look: { game }, label, grid, marks: { placed }, city: Object.keys(before), room: [...laid, ...Object.keys(grid)] })}`;
  return html`<p>${text}</p>${shown(t("Before"), before, was.map(String))}${shown(t("After"), gridOf(city), laid)}`;
}

/** Par gives the order away, and so waits until the deal has been played. @param {Table} table */
function questions(table) {
  const answer = freshAnswer(table);
  if (!answer) return waiting();
  const { entry } = table;
  const { keys, play } = entry;
  if (!hasCity(entry) || !answer.report?.status.over) {
    return [
      hint(t("Hints are given while you play. Par is offered once your own game is over.")),
      primary(t("Play on"), () => startPlaying(table)),
    ];
  }
  return [
    primary(t("What would have scored more?"), () => consult(table, {})),
    !play &&
      !keys.order &&
      button(t("Still playing? Play on from here"), () => startPlaying(table)),
    keys.order && [
      button(t("Find par"), () => consult(table, { grid: {}, marks: {} })),
      hint(t("Par is the best city that a search finds for this deal. It takes some seconds.")),
    ],
  ];
}

/** @param {Table} table */
export function coachScreen(table) {
  const { play } = table.entry;
  if (play && !play.begun && table.answer?.report?.status.over) return reviewScreen(table);
  /** @type {Coached | undefined} */
  const advice = known(adviceOn(table)).answer;
  if (!advice) return sheet(questions(table));
  return html`
    <div class="sheet coached">
      <h2>${advice.headline}</h2>
      ${advice.steps.length > 0 && par(table, advice)}
      ${advice.options.map((option) => betterPlace(table, option))}
      ${advice.cautions.map(hint)}
      ${button(t("Ask something else"), () => keep(adviceOn(table), {}))}
    </div>`;
}
