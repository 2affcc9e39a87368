// Rome's influence, round by round. Every round has its own place, so nothing moves under a thumb.

import { button, group, hint, note, stepper, toggle } from "../parts/controls.js";
import { classes, html } from "../parts/html.js";
import { nameOf } from "../parts/players.js";
import { edit, setTools } from "../state/tables.js";

/**
 * Once a round changes, the rounds give the final tokens and cards.
 * @param {Table} table @param {number} number
 * @param {(player: Player) => string | undefined} tokensOf @param {string} [typing]
 */
function setRound(table, number, tokensOf, typing) {
  /** @param {Player} player */
  function change(player) {
    const tokens = tokensOf(player);
    player.rounds = { ...player.rounds, [number]: tokens ?? "" };
    if (tokens === undefined) delete player.rounds[number];
    delete player.keys["influence tokens"];
    delete player.keys["influence cards"];
  }
  edit(table, (entry) => entry.players.forEach(change), typing);
  setTools(table, { round: number });
}

/** @param {Table} table @param {number} number */
function tokenSteppers(table, number) {
  /** @param {Player} player */
  const held = (player) => player.rounds?.[number];
  return table.entry.players.map((player) =>
    stepper(`Tokens of ${nameOf(player)}`, held(player), (value, typed) => {
      const tokensOf = (/** @type {Player} */ other) =>
        other.id === player.id ? value : (held(other) ?? "0");
      setRound(table, number, tokensOf, typed ? `round ${number} ${player.id}` : undefined);
    }),
  );
}

/** @param {Table} table */
export function roundsPanel(table) {
  const { rounds, notes = [], next: advice } = table.answer?.hints ?? {};
  if (!rounds) return html`<div class="sheet">${hint("The rounds are on their way…")}</div>`;
  const next = rounds.find(({ state }) => state === "next");
  const shown = rounds.find(({ number }) => number === table.tools.round) ?? next ?? rounds[0];
  const { number } = shown;
  const entered = table.entry.players.some((player) => player.rounds?.[number] !== undefined);
  /** @param {Round} round */
  const roundButton = (round) =>
    toggle(round.number, round === shown, () => setTools(table, { round: round.number }), {
      class: classes(round.state, round.cards.length && "carded"),
      "aria-label": `Round ${round.number}`,
    });
  const onwards =
    next &&
    next !== shown &&
    button(`Add round ${next.number}`, () => setTools(table, { round: next.number }), {
      class: "primary",
    });
  return html`
    <div class="sheet">
      ${group("Rounds", "pad rounds across-7", rounds.map(roundButton))}
      <h2>Round ${number}: tokens held at its end</h2>
      <div key=${number} class="stack">${tokenSteppers(table, number)}</div>
    </div>
    <div class="dock">
      ${[table.answer?.lacking, ...notes].map((text) => text && note(text, "brief warn"))}
      ${note([shown.story, " ", html`<b>${advice}</b>`])}
      <div class="tools">
        ${
          entered
            ? button("Clear round", () => setRound(table, number, () => undefined))
            : button("Nobody had any", () => setRound(table, number, () => "0"))
        }
        ${onwards}
      </div>
    </div>`;
}
