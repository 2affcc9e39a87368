// Entering an Urbo table: the hands, and the city if wanted.

import { nameOf, tile } from "./board.js";
import { button, field, h, toggle } from "./dom.js";
import { currentPlayer, editor, eraser, newPlayer, palette, pieceButton, playerBar, retailSwitch, single, tileButtons } from "./entry.js";
import { edit, offer, setKey, show, state } from "./store.js";

const PLAYER = { hand: "" };
const TYPED = { autocapitalize: "off", spellcheck: "false" };

export function blank() {
  const first = newPlayer([], PLAYER);
  return [first, newPlayer([first], PLAYER)];
}

const inCity = () => state.view.city || !currentPlayer();
const hand = () => state.table.blocks[currentPlayer()].keys.hand.split(" ").filter(Boolean);
const setHand = (cards) => edit((table) => (table.blocks[currentPlayer()].keys.hand = cards.join(" ")));

function handPanel() {
  const at = currentPlayer();
  const remove = (card, n) =>
    button(tile(card.split("$")[0]), () => setHand(hand().filter((_, other) => other !== n)), { class: "piece", "aria-label": `Remove ${nameOf(card)}` });
  return [
    hand().length
      ? palette("The hand", 6, state.error ? [] : hand().map(remove))
      : h("p", { class: "hint" }, "No cards: this player went out."),
    field("Hand, typed (a card's own amount: R3$250)", state.table.blocks[at].keys.hand, (text) => setKey(at, "hand", text), TYPED),
  ];
}

function cityPanel() {
  const typed = state.view.typed?.trim();
  return [
    editor(0, "The city", { margin: 1, marks: { last: [state.table.last] } }),
    h(
      "div",
      { class: "pair" },
      field("A retail card, such as purple7", state.view.typed, (text) => show({ typed: text, piece: null }), TYPED),
      typed && pieceButton(0, single(typed), "Place", `Place ${typed}`),
    ),
  ];
}

export const screen = () => [
  playerBar(PLAYER),
  inCity() ? cityPanel() : handPanel(),
  retailSwitch(),
  h("p", { class: "hint" }, "Dollar amounts are citydeck's house data, unless you type a card's own."),
];

export function dock() {
  const cards = Object.keys(offer().tiles);
  const add = (card) => button(tile(card), () => setHand([...hand(), card]), { class: "piece", "aria-label": nameOf(card), key: card });
  const last = { id: "last", put: (table, grid, cell) => (table.last = table.last === cell ? undefined : cell) };
  return [
    h(
      "div",
      { class: "tools" },
      toggle("Hands", !inCity(), () => show({ city: false, piece: null, cell: null })),
      toggle("City", inCity(), () => show({ city: true })),
      inCity() && [pieceButton(0, last, "Last card", "Last card played"), eraser(0)],
    ),
    h("p", { class: "hint" }, inCity() ? "Tap a card and its cell. The city is optional." : "Tap each card left in the hand."),
    palette("Cards", 6, inCity() ? tileButtons(0, cards) : cards.map(add)),
  ];
}
