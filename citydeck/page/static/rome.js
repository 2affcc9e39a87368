// Entering a Rome table: each player's grid and counters, and the influence round by round.

import { button, field, h, section, toggle } from "./dom.js";
import { currentPlayer, editor, eraser, newPlayer, palette, pieceButton, playerBar, retailSwitch, single, tileButtons } from "./entry.js";
import { photoPanel } from "./files.js";
import { edit, offer, players, setKey, show, state } from "./store.js";

const COUNTERS = ["coins", "influence tokens", "point tokens"];
const NUMBER = { inputmode: "numeric", placeholder: "0" };
const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const blank = () => [newPlayer([], {})];

function stepper(label, value, onvalue) {
  const step = (by) => () => onvalue(String(Math.max(0, (Number(value) || 0) + by)));
  return h(
    "div",
    { class: "stepper", key: label },
    field(label, value, onvalue, NUMBER),
    button("−", step(-1), { "aria-label": `${label}: one fewer` }),
    button("+", step(1), { "aria-label": `${label}: one more` }),
  );
}

const cardsOf = ({ keys }) => (keys["influence cards"] ?? "").split(", ").map(Number).filter(Boolean);

function influenceCards(at) {
  const held = cardsOf(state.table.blocks[at]);
  const hint = Object.keys(state.table.rounds).length ? "the rounds below decide the score" : "or enter the rounds below";
  // Marking a card takes it from whoever had it.
  function flip(table, card) {
    for (const block of table.blocks.filter((block) => cardsOf(block).includes(card))) {
      block.keys["influence cards"] = cardsOf(block).filter((other) => other !== card).join(", ");
    }
    if (!held.includes(card)) table.blocks[at].keys["influence cards"] = [...held, card].join(", ");
  }
  return h(
    "div",
    { role: "group", "aria-label": "Influence cards" },
    h("p", { class: "hint" }, `Influence cards held (${hint})`),
    h(
      "div",
      { class: "tools" },
      offer().influence.map((card) =>
        toggle(card, held.includes(card), () => edit((table) => flip(table, card)), { "aria-label": `Influence card ${card}` }),
      ),
    ),
  );
}

function rounds() {
  const entered = Object.entries(state.table.rounds);
  const next = !state.stale && state.answer?.report?.next_round;
  const names = players().map((block) => block.keys.player);
  const setTokens = (round, name) => (count) =>
    edit((table) => (table.rounds[round] = { ...table.rounds[round], [name]: count }), `${round} ${name}`);
  const add = (table) => (table.rounds[next] = Object.fromEntries(names.map((name) => [name, ""])));
  return section(
    "Influence, round by round",
    entered.length > 0,
    h("p", { class: "hint" }, "The tokens that each player held at the end of a round, before its scoring."),
    entered.map(([round, tokens]) =>
      [...new Set([...names, ...Object.keys(tokens)])].map((name) =>
        stepper(`Round ${round}, ${name}`, Object.hasOwn(tokens, name) ? tokens[name] : "", setTokens(round, name)),
      ),
    ),
    entered.length > 0 && state.answer?.notes?.[0]?.lines.map((line) => h("p", { class: "story" }, line)),
    h(
      "div",
      { class: "tools" },
      button(next ? `Add round ${next}` : "Add round", () => edit(add), { disabled: !next }),
      entered.length > 0 && button("Remove last", () => edit((table) => delete table.rounds[entered.at(-1)[0]]), { key: "remove" }),
    ),
  );
}

export function screen() {
  const at = currentPlayer();
  if (!at) return playerBar({});
  const { keys } = state.table.blocks[at];
  return [
    playerBar({}),
    editor(at, `The city of ${keys.player}`, { margin: 1, room: { "1,1": "", [`${offer().side},${offer().side}`]: "" } }),
    photoPanel(),
    COUNTERS.map((key) => stepper(capital(key), keys[key], (value) => setKey(at, key, value))),
    influenceCards(at),
    rounds(),
    section(
      "Retail game",
      false,
      h("p", { class: "hint" }, "The buildings, temples and aqueduct points here are citydeck's house data."),
      retailSwitch(),
      field("Aqueduct points, as counted", keys["aqueduct points"], (value) => setKey(at, "aqueduct points", value), { inputmode: "numeric" }),
    ),
  ];
}

export function dock() {
  const at = currentPlayer();
  const points = state.view.points ?? "";
  if (!at || (!state.view.cell && !state.view.piece)) return at > 0 && h("p", { class: "hint" }, "Tap a cell, then its building.");
  return [
    palette("Buildings", 6, tileButtons(at, Object.keys(offer().tiles))),
    h(
      "div",
      { class: "pair" },
      field("Or a retail temple's points", points, (text) => show({ points: text.replace(/\D/g, "") }), NUMBER),
      pieceButton(at, single(`temple=${points || 0}`), "Place", "Place the retail temple"),
      eraser(at),
    ),
  ];
}
