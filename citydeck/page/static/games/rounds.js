// Rome's influence, round by round. Every round has its own place, so nothing moves under a thumb.

import { button, group, hint, note, primary, sheet, stepper, toggle } from "../parts/controls.js";
import { classes, html } from "../parts/html.js";
import { nameOf } from "../parts/players.js";
import { t } from "../state/catalogue.js";
import { edit, setTools } from "../state/tables.js";

export const CARDS = "influence cards";
export const TOKENS = "influence tokens";
/** While the entry has this key, every round waits. scorer/rome/entry.py reads it. */
const COUNTS_STAND = "counts stand";

/** @param {Player} player */
const hasRounds = ({ rounds = {} }) => Object.keys(rounds).length > 0;

/**
 * Influence that was entered under Counts stands until the user chooses the rounds instead.
 * @param {Table} table @param {number} number
 * @param {(player: Player) => string | undefined} tokensOf @param {string} [typing]
 */
function setRound(table, number, tokensOf, typing) {
  /** @param {Entry} entry */
  function change({ keys: shared, players }) {
    const counted = players.some(({ keys }) => keys[CARDS] || Number(keys[TOKENS]));
    if (counted && !players.some(hasRounds)) shared[COUNTS_STAND] = "yes";
    for (const player of players) {
      const tokens = tokensOf(player);
      player.rounds = { ...player.rounds, [number]: tokens ?? "" };
      if (tokens === undefined) delete player.rounds[number];
      if (!counted) forgetCounts(player);
    }
    if (!players.some(hasRounds)) delete shared[COUNTS_STAND];
  }
  edit(table, change, typing);
  setTools(table, { round: number });
}

/** @param {Player} player */
function forgetCounts({ keys }) {
  delete keys[TOKENS];
  delete keys[CARDS];
}

/** Asks which to use, while the counts and the rounds disagree. @param {Table} table */
export function countsOrRounds(table) {
  const standing = table.entry.keys[COUNTS_STAND];
  if (!standing && !table.answer?.hints.counts_differ) return null;
  const useRounds = () =>
    edit(table, ({ keys, players }) => {
      delete keys[COUNTS_STAND];
      players.forEach(forgetCounts);
    });
  const words = standing
    ? t("Counts are scored, not the rounds.")
    : t("Counts and Rounds disagree.");
  return html`<div class="note warn doubts"><span>${words}</span>${button(t("Use the rounds"), useRounds)}</div>`;
}

/** A player with no count in a round holds what they brought into it. @param {Table} table @param {Round} round */
const tokenSteppers = (table, { number, start }) =>
  table.entry.players.map(({ id, rounds }, seat) =>
    stepper(
      t("Tokens of {name}", { name: nameOf(table.entry.players[seat]) }),
      rounds?.[number] ?? String(start[id] ?? 0),
      (value, typed) => {
        const tokensOf = (/** @type {Player} */ other) =>
          other.id === id ? value : other.rounds?.[number];
        setRound(table, number, tokensOf, typed ? `round ${number} ${id}` : undefined);
      },
    ),
  );

/** @param {Table} table */
export function roundsPanel(table) {
  const { rounds, round_notes: notes = [], next: advice } = table.answer?.hints ?? {};
  if (!rounds) return sheet(hint(t("The rounds are on their way…")));
  const next = rounds.find(({ state }) => state === "next");
  const shown = rounds.find(({ number }) => number === table.tools.round) ?? next ?? rounds[0];
  const { number, start } = shown;
  const unchanged = Object.values(start).some(Boolean) ? t("No change") : t("Nobody had any");
  const entered = table.entry.players.some((player) => player.rounds?.[number] !== undefined);
  /** @param {Round} round */
  const roundButton = (round) =>
    toggle(round.number, round === shown, () => setTools(table, { round: round.number }), {
      class: classes(round.state, round.cards.length && "carded"),
      "aria-label": t("Round {number}", { number: round.number }),
    });
  const onwards =
    next &&
    next !== shown &&
    primary(t("Add round {number}", { number: next.number }), () =>
      setTools(table, { round: next.number }),
    );
  return html`
    <div class="sheet">
      ${group(t("Rounds"), "pad rounds across-7", rounds.map(roundButton))}
      <h2>${t("Round {number}: tokens held at its end", { number })}</h2>
      <div key=${number} class="stack">${tokenSteppers(table, shown)}</div>
    </div>
    <div class="dock">
      ${[table.answer?.lacking, ...notes].map((text) => text && note(text, "brief warn"))}
      ${countsOrRounds(table)}
      ${note([shown.story, " ", html`<b>${advice}</b>`])}
      <div class="tools">
        ${
          entered
            ? button(t("Clear round"), () => setRound(table, number, () => undefined))
            : button(unchanged, () => setRound(table, number, ({ id }) => String(start[id] ?? 0)))
        }
        ${onwards}
      </div>
    </div>`;
}
