// One screen for a game in progress: the conditions, the city, the hand and the next card.

import { rule } from "../games/conditions.js";
import { isKept, toLog } from "../league/adding.js";
import { playAgain } from "../league/deals.js";
import { board, cardInWords, cardPicture, lookOf } from "../parts/board.js";
import { button, icon, primary, toggle } from "../parts/buttons.js";
import { stepper } from "../parts/fields.js";
import { actions, group, html, note, waiting } from "../parts/html.js";
import { gameOf, signed, t } from "../state/catalogue.js";
import { coordinates, numbersIn } from "../state/entries.js";
import { go } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import {
  askHint,
  choiceOf,
  choose,
  gainOf,
  preview,
  setRecord,
  stopPlaying,
  turnOf,
} from "./turns.js";

/** @param {Table} table */
const recordOf = ({ entry }) => /** @type {PlayRecord} */ (entry.play);

/** @param {number} points */
const withSign = (points) => (points < 0 ? signed(points) : `+${points}`);

/**
 * A card with the number on its back, as a button.
 * @param {Table} table @param {Turn} turn @param {number} card @param {boolean} turned
 * @param {() => unknown} act @param {boolean} [chosen]
 */
function cardButton(table, { faces }, card, turned, act, chosen) {
  const [look, face] = [lookOf(table), faces[card][turned ? 1 : 0]];
  const values = { card, blocks: cardInWords(look, face) };
  return button([cardPicture(look, face), html`<b class="back">${card}</b>`], act, {
    key: `${card} ${turned}`,
    class: "piece",
    "aria-pressed": chosen?.toString(),
    "aria-label": turned
      ? t("Card {card} turned, {blocks}", values)
      : t("Card {card}, {blocks}", values),
  });
}

/** Each with its points so far. A tap shows its text. @param {Table} table @param {Turn} turn @param {Choice} choice */
function conditions(table, turn, choice) {
  const inPlay = numbersIn(table.entry.keys.conditions);
  const cards = gameOf(table).conditions.filter(({ number }) => inPlay.includes(number));
  const chips = cards.map(({ number, name }) => {
    const open = choice.reading === number;
    const points = turn.points[`condition-${number}`] ?? 0;
    const read = () => choose(table, turn, { why: choice.why, reading: open ? undefined : number });
    return toggle(
      html`<small>${name}</small><span>#${number} <b>${withSign(points)}</b></span>`,
      open,
      read,
      { class: "stacked" },
    );
  });
  const reading = cards.find(({ number }) => number === choice.reading);
  return html`
    <div class="play-conditions">
      ${group(t("Conditions"), "chips", chips)}
      <p class="basics">
        ${turn.basics.map(([name, points]) => html`<span>${name} <b>${withSign(points)}</b></span>`)}
        <span>${t("{laid} of {all} laid", { laid: turn.laid, all: gameOf(table).city_cards })}</span>
      </p>
      ${reading && html`<div class="panel">${rule(reading)}</div>`}
    </div>`;
}

/** @param {Turn} turn @param {Choice} choice */
function advice(turn, choice) {
  const { back, spot, why } = choice;
  if (!back) return t("Tap a card of your hand, upright or turned.");
  if (!spot) return t("Tap where its middle goes.");
  const gain = gainOf(turn, choice);
  if (gain === undefined) return turn.barred;
  return [
    html`<b>${withSign(gain)}</b> `,
    why
      ? t("Card {card} {why}.", { card: back, why })
      : t("with card {card} here.", { card: back }),
  ];
}

/** Each card is there both ways round, so that a move is three taps. @param {Table} table @param {Turn} turn @param {Choice} choice */
const hand = (table, turn, choice) =>
  turn.hand.flatMap((back) =>
    [false, true].map((turned) => {
      const chosen = choice.back === back && choice.turned === turned;
      const take = () => choose(table, turn, { back, turned });
      return cardButton(table, turn, back, turned, take, chosen);
    }),
  );

/** @param {Table} table @param {Turn} turn */
function nextCard(table, { next, faces }) {
  if (next === null) return html`<div class="next"><small>${t("The deck is empty")}</small></div>`;
  const [face] = faces[next];
  return html`
    <div class="next">
      <small>${t("Drawn next")}</small>
      <span class="piece" role="img" aria-label=${t("Next is card {card}, {blocks}", { card: next, blocks: cardInWords(lookOf(table), face) })}>
        ${cardPicture(lookOf(table), face)}<b class="back">${next}</b>
      </span>
    </div>`;
}

/** @param {Table} table @param {Turn} turn @param {Choice} choice */
function moving(table, turn, choice) {
  const { back = 0, spot = "", turned = false } = choice;
  const record = recordOf(table);
  /** @type {Laying} */
  const move = [back, ...coordinates(spot), turned];
  const lay = () => setRecord(table, { ...record, moves: [...record.moves, move] });
  const legal = gainOf(turn, choice) !== undefined;
  return html`
    <p class="play-advice" aria-live="polite">${advice(turn, choice)}</p>
    <div class="play-tools">
      ${group(t("Hand"), "play-hand", hand(table, turn, choice))}
      ${nextCard(table, turn)}
    </div>
    ${actions(
      button(t("Score"), () => go("score"), { id: "to-score" }),
      button(t("Hint"), () => askHint(table, turn)),
      primary(t("Lay"), lay, { disabled: !legal || table.moving }),
    )}`;
}

/** With real cards: the one that has turned up is picked by its face. @param {Table} table @param {Turn} turn */
function telling(table, turn) {
  const { wanted, unseen, hand, laid } = turn;
  const record = recordOf(table);
  /** @param {number} back */
  const tell = (back) => () => setRecord(table, { ...record, told: [...record.told, back] });
  const cards = unseen.map((back) => cardButton(table, turn, back, false, tell(back)));
  /** @param {string} count */
  const setLaid = (count) => count && setRecord(table, { ...record, before: Number(count) });
  const held = wanted === "hand" && hand.length > 0 && [" ", t("So far: {hand:and}.", { hand })];
  const questions = {
    start: t("Which card starts the city?"),
    hand: t("Which cards are in your hand? Tap each."),
    next: t("Which card shows on top of the deck?"),
  };
  return [
    record.begun &&
      !record.told.length &&
      stepper(t("Cards in the city so far"), `${laid}`, setLaid),
    html`<p class="play-advice" aria-live="polite">${wanted && questions[wanted]}${held}</p>`,
    group(t("Cards"), "palette across-5", cards),
  ];
}

/** @param {Table} table */
function finished(table) {
  const keep = isKept(table)
    ? button([icon("tick"), t("Kept")], () => go("score"))
    : primary(t("Add to my log"), () => toLog(table));
  return html`
    <h2 class="outcome" aria-live="polite">${freshAnswer(table)?.report?.status.headline}</h2>
    <div class="ways in-pairs">
      ${button(t("Review"), () => go("coach"))}
      ${button(t("Result"), () => go("score"), { id: "to-score" })}
      ${button(t("Play again"), () => playAgain(table))}
      ${keep}
    </div>`;
}

/** @param {Table} table */
export function playScreen(table) {
  const { turn, error } = turnOf(table);
  if (!turn) {
    const setUp = button(t("Conditions"), () => go("conditions"));
    const ways = html`<div class="ways">${setUp}${button(t("Enter by hand"), () => stopPlaying(table))}</div>`;
    return [
      city(table),
      html`<div class="dock">${error ? [note(error, "bad"), ways] : waiting()}</div>`,
    ];
  }
  const choice = choiceOf(table, turn);
  const dock = turn.over ? finished : turn.wanted ? telling : moving;
  return html`
    ${conditions(table, turn, choice)}
    ${city(table, turn, choice)}
    <div class="dock play-dock">${dock(table, turn, choice)}</div>`;
}

const CARD_REACH = 2; // How far a new card can stick out, in cells.

/** The spot whose card would have its middle nearest to a tap. @param {MouseEvent} tap @param {Element} grid @param {Cell[]} spots */
function nearestSpot(tap, grid, spots) {
  const distances = spots.map((spot) => {
    const { right = 0, bottom = 0 } =
      grid.querySelector(`[data-cell="${spot}"]`)?.getBoundingClientRect() ?? {};
    return Math.hypot(tap.clientX - right, tap.clientY - bottom);
  });
  return spots[distances.indexOf(Math.min(...distances))];
}

/** A tap puts the card's middle under the finger. @param {Table} table @param {Turn} [turn] Without it, the city is only shown. @param {Choice} [choice] */
function city(table, turn, choice) {
  const { game, grid } = table.entry;
  const spots = turn?.spots ?? [];
  const laying = turn && choice ? preview(turn, choice) : {};
  /** @param {Cell} spot */
  const isLegal = (spot) => turn && choice?.back && gainOf(turn, { ...choice, spot }) !== undefined;
  /** @param {Cell} spot */
  const place = (spot) => turn && spots.includes(spot) && choose(table, turn, { spot });
  /** A key has no position, and so gives the card's top left. @param {MouseEvent} event */
  function tapped(event) {
    if (!event.detail || !spots.length) return;
    event.stopPropagation();
    place(nearestSpot(event, /** @type {Element} */ (event.currentTarget), spots));
  }
  const barred = choice?.spot && !isLegal(choice.spot);
  const marks = {
    legal: spots.filter((spot) => (choice?.back ? isLegal(spot) : true)),
    chosen: choice?.spot && !choice.back ? [choice.spot] : [],
    [barred ? "barred" : "preview"]: Object.keys(laying),
  };
  const drawn = board({
    look: { game },
    label: t("The city"),
    grid: { ...grid, ...laying },
    marks,
    margin: turn?.over ? 0 : CARD_REACH,
    city: Object.keys(grid),
    onTap: spots.length ? place : undefined,
  });
  return html`<div class="play-city" onClickCapture=${tapped}>${drawn}</div>`;
}
