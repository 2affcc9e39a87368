// The review of a finished game: each move, the costliest beside a better one, and three totals.

import { ask } from "../answers/ask.js";
import { picture } from "../league/parts.js";
import { button, group, hint, iconButton, note, REPEATS, toggle } from "../parts/controls.js";
import { classes, html, signed } from "../parts/html.js";
import { isInPlay } from "../state/entries.js";
import { messageOf } from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { route } from "../state/route.js";
import { save } from "../state/tables.js";
import { markPastHinted } from "./turns.js";

export const title = "Review";

const MOST_MARKED = 3;
/** A smaller cost is within what the search can tell apart. */
const LEAST_COST = 1;

/** @type {WeakMap<Review, { error?: string, from: Route }>} The reviews that are being worked out, or have failed. */
const running = new WeakMap();

/** @param {Entry} entry */
function gameKey({ keys: { conditions, difficulty, holes, parks, deck, order }, play }) {
  return JSON.stringify([conditions, difficulty, holes, parks, deck, order, play?.moves]);
}

/** Asks for the next thing that the review lacks: the player's moves, then the coach's game, then par. @param {Entry} entry @param {Review} review */
async function advance(entry, review) {
  const { moves = [] } = entry.play ?? {};
  /** @param {Laying[]} own */
  const after = (own) => ({ entry: { ...entry, play: { told: [], moves: own } } });
  if (!review.start) {
    review.start = (await ask("turn", after([]))).grid;
  } else if (review.moves.length < moves.length) {
    review.moves.push(await ask("review", after(moves.slice(0, review.moves.length + 1))));
  } else if (review.coach.length < moves.length) {
    /** @type {ToldMove} */
    const { move, total } = await ask("hint", after(review.coach));
    if (review.coach.push(move) === moves.length) review.coachTotal = total;
  } else {
    review.par = (await ask("coach", { entry: { ...entry, grid: {}, marks: {} } })).total;
  }
}

/** Works on while the review is on show, and keeps what it has. @param {Table} table @param {Review} review */
async function workOut(table, review) {
  const earlier = running.get(review);
  if (review.par !== undefined || (earlier && (!earlier.error || earlier.from === route))) return;
  const { entry } = table;
  running.set(review, { from: route });
  try {
    while (review.par === undefined && route.screen === "review" && route.table === table.id) {
      await advance(entry, review);
      save(table);
    }
    running.delete(review);
  } catch (error) {
    running.set(review, { from: route, error: messageOf(error) });
    redraw();
  }
}

/** The moves that cost most, once all are known. @param {Review} review @param {number} count */
function costliest({ moves }, count) {
  if (moves.length < count) return [];
  const costly = [...moves.keys()].filter((at) => moves[at].cost >= LEAST_COST);
  return costly.sort((a, b) => moves[b].cost - moves[a].cost).slice(0, MOST_MARKED);
}

/** @param {Laying} move */
const named = ([back, , , turned]) => `card ${back}${turned ? ", turned" : ""}`;

/** @param {Table} table @param {Review} review @param {boolean} marked */
function oneMove({ entry: { game } }, { moves, at, start }, marked) {
  const { played, better, cost } = moves[at];
  const before = Object.assign({}, start, ...moves.slice(0, at).map((move) => move.played.lays));
  const shown = marked && better ? [played, better] : [played];
  const cells = Object.keys(Object.assign({}, before, ...shown.map(({ lays }) => lays)));
  /** @param {ToldMove} told @param {number} side */
  function drawn({ lays, move, total }, side) {
    const label = side ? "Better" : "You laid";
    return html`
      <div>
        <p><b>${label}</b><small>${named(move)}; total ${signed(total)}</small></p>
        ${picture(game, label, { ...before, ...lays }, Object.keys(lays), cells)}
      </div>`;
  }
  const points = Math.round(cost);
  const reason = `This cost about ${points} ${points === 1 ? "point" : "points"}, by what was known then.`;
  return html`
    <div class="compared">${shown.map(drawn)}</div>
    ${marked && better && note(`${reason} Card ${better.move[0]} ${better.why}.`, "warn")}`;
}

/** @param {Review} review @param {number[]} marked */
function summary({ moves, coachTotal, par }, marked) {
  const totals = { You: moves.at(-1)?.played.total, "The coach": coachTotal, Par: par };
  const rows = Object.entries(totals).map(
    ([name, total]) =>
      html`<div class="line"><span>${name}</span><b>${total === undefined ? "…" : signed(total)}</b></div>`,
  );
  return [
    group("Totals", "panel lines", rows),
    !marked.length && hint("No move cost as much as a point, as far as the coach can see."),
    hint(
      "The coach played the same deal, knowing only what you knew. Par knew the whole order, and is no proven maximum.",
    ),
  ];
}

/** @param {Review} review @param {number} count */
function progressOf({ moves, coach }, count) {
  if (moves.length < count) return `Looking at move ${moves.length + 1} of ${count}…`;
  return coach.length < count ? `The coach is playing move ${coach.length + 1}…` : "Finding par…";
}

/** @param {Table} table */
function reviewOf(table) {
  const of = gameKey(table.entry);
  if (table.tools.review?.of !== of) {
    table.tools.review = { of, moves: [], coach: [], at: 0 };
    markPastHinted(table);
  }
  return /** @type {Review} */ (table.tools.review);
}

/** @param {Table} table */
export function view(table) {
  const { play } = table.entry;
  if (!play || play.begun || isInPlay(table.entry))
    return html`<div class="sheet">${hint("A game that was played here can be reviewed once it is over.")}</div>`;
  const review = reviewOf(table);
  workOut(table, review);
  const { at, moves } = review;
  const count = play.moves.length;
  const marked = costliest(review, count);
  /** @param {number} to */
  const turnTo = (to) => () => {
    review.at = to;
    save(table);
  };
  const steps = play.moves.map((_, to) =>
    toggle(to + 1, to === at, turnTo(to), {
      class: classes(marked.includes(to) && "costly"),
      "aria-label": `Move ${to + 1}${marked.includes(to) ? ", costly" : ""}`,
    }),
  );
  const isKnown = moves.length > Math.min(at, count - 1);
  const error = running.get(review)?.error;
  const progress = progressOf(review, count);
  return html`
    <div class="sheet review">
      ${group("Moves", "pad across-7", steps)}
      ${isKnown && (at < count ? oneMove(table, review, marked.includes(at)) : summary(review, marked))}
      ${error ? note(error, "bad") : review.par === undefined && hint(progress)}
    </div>
    <div class="dock foot">
      <div class="replay">
        <p aria-live="polite">${at < count ? `Move ${at + 1} of ${count}` : "The totals"}</p>
        ${button("Totals", turnTo(count), { disabled: at === count })}
        ${iconButton("back", "Move before", turnTo(at - 1), { ...REPEATS, disabled: at === 0 })}
        ${iconButton("next", "Next move", turnTo(at + 1), { ...REPEATS, disabled: at === count })}
      </div>
    </div>`;
}
