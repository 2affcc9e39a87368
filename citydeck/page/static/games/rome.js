// Entering a Rome table: each player's city and counts, and the influence round by round.

import { button, primary, toggle } from "../parts/buttons.js";
import { photoIfEmpty } from "../parts/camera.js";
import {
  editor,
  eraser,
  palette,
  resultButton,
  switchTo,
  tileButton,
  typedPiece,
} from "../parts/editor.js";
import { numberField, stepper } from "../parts/fields.js";
import { actions, classes, fold, group, hint, html, note, sheet } from "../parts/html.js";
import {
  currentPlayer,
  nameField,
  nameOf,
  onwards,
  playerChips,
  retailSwitch,
} from "../parts/players.js";
import { doubtBar, doubts, remarks, warning } from "../parts/remarks.js";
import { gameOf, labelFor, t } from "../state/catalogue.js";
import { extent, isCounted, numbersIn, partOf } from "../state/entries.js";
import { edit, setKey, setTools, typeInto } from "../state/tables.js";

const CARDS = "influence cards";
const TOKENS = "influence tokens";
/** While the entry has this key, every round waits. scorer/rome/entry.py reads it. */
const COUNTS_STAND = "counts stand";

/** Marking a card takes it from whoever had it. @param {Entry} entry @param {Owner} id @param {number} card */
function flipCard(entry, id, card) {
  for (const { id: other, keys } of entry.players) {
    const held = numbersIn(keys[CARDS]);
    if (held.includes(card)) keys[CARDS] = held.filter((own) => own !== card).join(", ");
    else if (other === id) keys[CARDS] = [...held, card].join(", ");
  }
}

/** @param {Table} table @param {Player} player */
function influenceCards(table, { id, keys }) {
  const entered = table.entry.players.some((player) => player.keys[CARDS]);
  const won = entered ? undefined : table.answer?.hints.won?.[id];
  const held = won?.cards ?? numbersIn(keys[CARDS]);
  /** @param {number} card */
  const cardButton = (card) =>
    toggle(card, held.includes(card), () => edit(table, (entry) => flipCard(entry, id, card)), {
      "aria-label": t("Influence card {card}", { card }),
      disabled: Boolean(won),
    });
  return [
    hint(won ? t("Influence cards, from the rounds") : t("Influence cards held")),
    group(t("Influence cards"), "pad across-6", gameOf(table).influence.map(cardButton)),
  ];
}

/** @param {Table} table @param {Player} player */
function countsPanel(table, player) {
  const { id, keys } = player;
  const kept = table.answer?.hints.won?.[id]?.tokens;
  /** @param {string} key @param {string} [unset] */
  const counter = (key, unset) =>
    stepper(labelFor(key), keys[key] ?? unset, (value, typed) =>
      setKey(table, id, key, value, typed),
    );
  const setAqueducts = typeInto(table, id, "aqueduct points");
  return html`
    <div class="sheet" key=${id}>
      ${counter("coins")}${counter("point tokens")}${counter(TOKENS, kept?.toString())}
      ${influenceCards(table, player)}
      ${button(t("Enter the influence round by round"), () => switchTo(table, { tab: "rounds" }))}
      ${fold(t("Name, and retail game"), [
        nameField(table, player),
        hint(t("The buildings and temples here are citydeck's house data.")),
        retailSwitch(table),
        numberField(t("Aqueduct points, as counted"), keys["aqueduct points"], setAqueducts),
      ])}
    </div>`;
}

/** The cells of a full city around this one, in reading order. @param {Grid} grid @param {number} side */
function plotsOf(grid, side) {
  const { top, bottom, left, right } = extent(Object.keys(grid));
  /** From 1, unless the city does not fit then. @param {number} first @param {number} last */
  const start = (first, last) => Math.min(first, Math.max(1, last - side + 1));
  const steps = [...Array(side).keys()];
  return steps.flatMap((down) =>
    steps.map((across) => `${start(top, bottom) + down},${start(left, right) + across}`),
  );
}

/** The buildings, or else a field for a retail temple's points. @param {Placing} placing @param {boolean} byPoints @param {string} erase */
export function buildingPalette(placing, byPoints, erase) {
  const { table, owner } = placing;
  const cell = table.tools.cell ?? placing.cursor;
  const flip = () => setTools(table, byPoints ? { tab: "buildings" } : { tab: "temple", cell });
  const retail = toggle(t("Retail temple"), byPoints, flip, { class: "piece tool" });
  const buildings = Object.keys(gameOf(table).tiles).map((text) => tileButton(placing, text));
  if (!byPoints) return palette(t("Buildings"), 6, [buildings, retail, eraser(placing, erase)]);
  const before = partOf(table.entry, owner).grid[cell ?? ""];
  const [name] = isCounted(before) ? before.split("=") : ["temple"];
  /** @param {string} typed */
  const temple = (typed) => (/^\d{1,4}$/.test(typed) ? `${name}=${Number(typed)}` : undefined);
  const [label, refusal] = [t("The temple's points"), t("Type one whole number.")];
  return [typedPiece(placing, label, temple, refusal, { inputmode: "numeric" }), retail];
}

/** Buildings go in reading order, one tap each. Tapping a cell moves on to that one. @param {Table} table @param {Player} player */
function cityPanel(table, player) {
  const plots = plotsOf(player.grid, gameOf(table).side);
  /** @type {Placing} */
  const placing = {
    table,
    owner: player.id,
    cursor: plots[plots.findLastIndex((cell) => cell in player.grid) + 1],
    after: (cell) => plots[plots.indexOf(cell) + 1],
  };
  const byPoints = table.tools.tab === "temple";
  const [slip] = table.answer?.hints.slips?.[player.id] ?? [];
  const advice = slip
    ? note(slip, "brief warn")
    : !byPoints && hint(t("Tap the buildings row by row, from the top left."));
  return html`
    ${editor(placing, { label: t("The city of {name}", { name: nameOf(player) }), margin: 0, room: plots })}
    <div class="dock buildings">
      ${doubts(table, player.id) || remarks(table) || warning(table) || advice}
      ${buildingPalette(placing, byPoints, t("Empty"))}
    </div>`;
}

/** @param {Table} table */
export function romeScreen(table) {
  const player = currentPlayer(table);
  if (!player) return playerChips(table);
  const { tab, unfinished } = table.tools;
  /** @param {string} to */
  const turnTo = (to) => () => switchTo(table, { tab: to });
  const toCounts = button(t("Coins and tokens"), turnTo("counts"));
  if (tab === "rounds")
    return [roundsPanel(table), actions(toCounts, onwards(table, player, "cells"))];
  if (tab === "counts") {
    return html`
      ${playerChips(table)}${countsPanel(table, player)}
      <div class="dock">${countsOrRounds(table) || remarks(table) || warning(table)}</div>
      ${actions(button(t("City"), turnTo("cells")), onwards(table, player, "cells"))}`;
  }
  const ways = unfinished
    ? primary(t("Coins and tokens"), turnTo("counts"), { id: "next" })
    : [toCounts, resultButton(table)];
  return [
    playerChips(table),
    cityPanel(table, player),
    actions(photoIfEmpty(table, player.id), ways),
  ];
}

/** @param {Player} player */
const hasRounds = ({ rounds = {} }) => Object.keys(rounds).length > 0;

/**
 * Influence that was entered with the coins stands until the user chooses the rounds instead.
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
function countsOrRounds(table) {
  const standing = table.entry.keys[COUNTS_STAND];
  if (!standing && !table.answer?.hints.counts_differ) return null;
  const useRounds = () =>
    edit(table, ({ keys, players }) => {
      delete keys[COUNTS_STAND];
      players.forEach(forgetCounts);
    });
  const words = standing
    ? t("Final tokens are scored, not the rounds.")
    : t("Final tokens and rounds disagree.");
  return doubtBar(words, t("Use the rounds"), useRounds);
}

/** A player with no count in a round holds what they brought into it. @param {Table} table @param {Round} round @param {Player} player */
function tokenStepper(table, { number, start }, player) {
  const { id, rounds } = player;
  const label = t("Tokens of {name}", { name: nameOf(player) });
  return stepper(label, rounds?.[number] ?? String(start[id] ?? 0), (value, typed) => {
    const typing = typed ? `round ${number} ${id}` : undefined;
    setRound(table, number, (own) => (own.id === id ? value : own.rounds?.[number]), typing);
  });
}

/** Every round has its own place, so nothing moves under a thumb. @param {Table} table */
function roundsPanel(table) {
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
      "aria-label": t("Round {number}", round),
    });
  const fillOrClear = entered
    ? button(t("Clear round"), () => setRound(table, number, () => undefined))
    : button(unchanged, () => setRound(table, number, ({ id }) => String(start[id] ?? 0)));
  const add = () => setTools(table, { round: next?.number });
  const another = next && next !== shown && button(t("Add round {number}", next), add);
  return html`
    <div class="sheet">
      ${group(t("Rounds"), "pad rounds across-7", rounds.map(roundButton))}
      <h2>${t("Round {number}: tokens held at its end", { number })}</h2>
      <div key=${number} class="stack">${table.entry.players.map((player) => tokenStepper(table, shown, player))}</div>
    </div>
    <div class="dock">
      ${[table.answer?.lacking, ...notes].map((text) => text && note(text, "brief warn"))}
      ${countsOrRounds(table)}
      ${note([shown.story, " ", html`<b>${advice}</b>`])}
      <div class="tools">${fillOrClear}${another}</div>
    </div>`;
}
