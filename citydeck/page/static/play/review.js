// The review of a finished game: each move, the costliest beside a better one, and three totals.

import { lookUp } from "../answers/ask.js";
import { cityPicture } from "../parts/board.js";
import { arrows, button, toggle } from "../parts/buttons.js";
import { classes, group, hint, html, note, sheet, waiting } from "../parts/html.js";
import { signed, t } from "../state/catalogue.js";
import { freshAnswer } from "../state/scoring.js";
import { setTools } from "../state/tables.js";
import { markPastHinted } from "./turns.js";

const MOST_MARKED = 3;
const AROUND = 1; // Cells of the city that show around a move.
/** A smaller cost is within what the search can tell apart. */
const LEAST_COST = 1;

/** @param {Entry} entry */
const gameKey = ({ keys: { conditions, difficulty, holes, parks, deck, order }, play }) =>
  JSON.stringify([conditions, difficulty, holes, parks, deck, order, play?.moves]);

/**
 * The next thing that the review lacks: the player's moves, then the coach's game, then par.
 * @param {Entry} entry @param {Review} review
 * @returns {[question: string, about: Entry, learn: (answer: any) => Partial<Review>]}
 */
function nextQuestion(entry, { start, moves, coach }) {
  const played = entry.play?.moves ?? [];
  /** @param {Laying[]} own */
  const after = (own) => ({ ...entry, play: { told: [], moves: own } });
  if (!start) return ["turn", after([]), ({ grid }) => ({ start: grid })];
  const soFar = after(played.slice(0, moves.length + 1));
  if (moves.length < played.length)
    return ["review", soFar, (move) => ({ moves: [...moves, move] })];
  if (coach.length === played.length)
    return ["coach", { ...entry, grid: {}, marks: {} }, ({ total }) => ({ par: total })];
  /** @param {ToldMove} told */
  const learn = ({ move, total }) => ({
    coach: [...coach, move],
    coachTotal: coach.length + 1 === played.length ? total : undefined,
  });
  return ["hint", after(coach), learn];
}

/** Each drawing asks for one more thing, and gives any error. @param {Table} table @param {Review} review */
function workOn(table, review) {
  const [question, entry, learn] = nextQuestion(table.entry, review);
  const { answer, error } = lookUp(question, { entry });
  if (answer) queueMicrotask(() => setTools(table, { review: { ...review, ...learn(answer) } }));
  return error;
}

/** The moves that cost most, once all are known. @param {Review} review @param {number} count */
function costliest({ moves }, count) {
  if (moves.length < count) return [];
  const costly = [...moves.keys()].filter((at) => moves[at].cost >= LEAST_COST);
  return costly.sort((a, b) => moves[b].cost - moves[a].cost).slice(0, MOST_MARKED);
}

/** @param {Table} table @param {Review} review @param {boolean} marked */
function oneMove({ entry: { game } }, { moves, at, start }, marked) {
  const { played, better, cost } = moves[at];
  const before = Object.assign({}, start, ...moves.slice(0, at).map((move) => move.played.lays));
  const shown = marked && better ? [played, better] : [played];
  /** @param {ToldMove} told @param {number} side */
  function drawn({ lays, move, total }, side) {
    const label = side ? t("Better") : t("You laid");
    const values = { card: move[0], total: signed(total) };
    const laid = move[3]
      ? t("card {card}, turned; total {total}", values)
      : t("card {card}; total {total}", values);
    const placed = Object.keys(lays);
    const city = {
      look: { game },
      label,
      grid: { ...before, ...lays },
      marks: { placed },
      plain: true,
    };
    return html`
      <div>
        <p><b>${label}</b><small>${laid}</small></p>
        ${cityPicture({ ...city, only: placed, margin: AROUND }, "zoomed")}
        ${cityPicture(city, "whole")}
      </div>`;
  }
  const values = { points: Math.round(cost), card: better?.move[0], why: better?.why };
  const reason = t(
    "This cost about {points:# point|# points}, by what was known then. Card {card} {why}.",
    values,
  );
  return html`
    <div class="compared">${shown.map(drawn)}</div>
    ${marked && better && note(reason, "warn")}`;
}

/** @param {Review} review @param {number[]} marked */
function summary({ moves, coachTotal, par }, marked) {
  /** @param {string} name @param {number} [total] */
  const row = (name, total) =>
    html`<div class="line"><span>${name}</span><b>${total === undefined ? "…" : signed(total)}</b></div>`;
  const own = moves.at(-1)?.played.total;
  const best = par === undefined ? par : Math.max(par, coachTotal ?? par); // The coach's city is one that par could build.
  return html`
    ${group(t("Totals"), "panel lines", [row(t("You"), own), row(t("The coach"), coachTotal), row(t("Par"), best)])}
    ${!marked.length && hint(t("No move cost as much as a point, as far as the coach can see."))}
    ${hint(t("The coach played the same deal, knowing only what you knew. Par knew the whole order, and is no proven maximum."))}`;
}

/** @param {Review} review @param {number} count */
function progressOf({ moves, coach }, count) {
  if (moves.length < count)
    return t("Looking at move {number} of {count}…", { number: moves.length + 1, count });
  return coach.length < count
    ? t("The coach is playing move {number}…", { number: coach.length + 1 })
    : t("Finding par…");
}

/** @param {Table} table */
function reviewOf(table) {
  const of = gameKey(table.entry);
  if (table.tools.review?.of !== of) {
    setTools(table, { review: { of, moves: [], coach: [], at: 0 } });
    markPastHinted(table);
  }
  return /** @type {Review} */ (table.tools.review);
}

/** For a game that was played here to its end. @param {Table} table */
export function reviewScreen(table) {
  const { play } = table.entry;
  if (!play || !freshAnswer(table)) return sheet(waiting());
  const review = reviewOf(table);
  const error = review.par === undefined && workOn(table, review);
  const { at, moves } = review;
  const count = play.moves.length;
  const marked = costliest(review, count);
  /** @param {number} to */
  const turnTo = (to) => setTools(table, { review: { ...review, at: to } });
  const steps = play.moves.map((_, to) =>
    toggle(to + 1, to === at, () => turnTo(to), {
      class: classes(marked.includes(to) && "costly"),
      "aria-label": marked.includes(to)
        ? t("Move {number}, costly", { number: to + 1 })
        : t("Move {number}", { number: to + 1 }),
    }),
  );
  const isKnown = moves.length > Math.min(at, count - 1);
  const progress = progressOf(review, count);
  return html`
    <div class="sheet review">
      ${group(t("Moves"), "pad across-7", steps)}
      ${isKnown && (at < count ? oneMove(table, review, marked.includes(at)) : summary(review, marked))}
      ${error ? note(error, "bad") : review.par === undefined && hint(progress)}
    </div>
    <div class="actions">
      <div class="replay">
        <p aria-live="polite">${at < count ? t("Move {number} of {count}", { number: at + 1, count }) : t("The totals")}</p>
        ${button(t("Totals"), () => turnTo(count), { disabled: at === count })}
        ${arrows([t("Move before"), t("Next move")], at, count, turnTo)}
      </div>
    </div>`;
}
