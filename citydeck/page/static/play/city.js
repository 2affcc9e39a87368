// The city of a game in progress, as large as fits. A tap puts the middle of the card under the finger.

import { board } from "../parts/board.js";
import { html } from "../parts/html.js";
import { extent } from "../state/entries.js";
import { choose, gainOf, preview } from "./turns.js";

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

/** @param {Table} table @param {Turn} [turn] Without it, the city is only shown. @param {Choice} [choice] */
export function city(table, turn, choice) {
  const { game, grid, play } = table.entry;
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
  const cells = Object.keys(grid);
  const isOver = play && turn && !turn.hand.length && !turn.wanted;
  const drawn = board({
    look: { game },
    label: "The city",
    grid: { ...grid, ...laying },
    marks,
    frame: extent(cells, isOver ? 0 : CARD_REACH),
    city: cells,
    onTap: spots.length ? place : undefined,
  });
  return html`<div class="play-city" onClickCapture=${tapped}>${drawn}</div>`;
}
