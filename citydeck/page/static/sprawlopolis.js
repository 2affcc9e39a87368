// Entering a Sprawlopolis city: three conditions, then whole cards or single blocks.

import { nameOf, tile } from "./board.js";
import { h, section, select, toggle } from "./dom.js";
import { editor, eraser, palette, pieceButton, tileButtons, write } from "./entry.js";
import { photoPanel } from "./files.js";
import { cellOf, edit, offer, show, state } from "./store.js";

const SETTINGS = {
  difficulty: ["Difficulty", {}],
  holes: ["A side that faces a hole (ruling)", { edge: "is open", inside: "is not open" }],
  parks: ["Different parks are (ruling)", { block: "any two park blocks", group: "in different groups" }],
  deck: ["Deck", { any: "any", retail: "retail pairing", citydeck: "house pairing" }],
};

export const blank = () => [];

function conditions() {
  const chosen = (state.table.blocks[0].keys.conditions ?? "").split(", ").filter(Boolean).map(Number);
  function flip(table, number) {
    const now = chosen.includes(number) ? chosen.filter((other) => other !== number) : [...chosen, number];
    const { keys } = table.blocks[0];
    keys.conditions = now.join(", ");
    delete keys[`claim condition-${number}`];
  }
  return section(
    `Conditions: ${chosen.join(", ") || `pick ${offer().conditions}`}`,
    chosen.length < offer().conditions,
    h(
      "div",
      { class: "conditions" },
      offer().cards.map(({ number, name, text }) =>
        toggle([h("b", null, number), ` ${name}`], chosen.includes(number), () => edit((table) => flip(table, number)), { title: text }),
      ),
    ),
  );
}

function cardButton({ number, faces }) {
  const face = () => faces[state.view.turned ? 1 : 0];
  function put(table, grid, cell) {
    const [row, column] = cellOf(cell);
    face().forEach((text, quarter) => {
      const key = `${row + (quarter >> 1)},${column + (quarter & 1)}`;
      if (!state.view.under || !(key in grid)) write(table, grid, key, text);
    });
  }
  const picture = h("span", { class: "card" }, face().map((text) => tile(text, true)));
  return pieceButton(0, { id: `card-${number}`, put }, picture, `Card ${number}: ${face().map(nameOf).join("; ")}`);
}

// A player knows a card by its colours, not by the number on its back: like colours sit together.
function byLook() {
  const zones = ({ faces }) => faces[state.view.turned ? 1 : 0].map((text) => text[0]).join("");
  return [...offer().cards].sort((one, other) => zones(one).localeCompare(zones(other)));
}

export function screen() {
  const { keys, grid } = state.table.blocks[0];
  return [
    conditions(),
    photoPanel(),
    editor(0, "The city", { margin: 2, oncell: (cell) => cell in grid && (state.view.blocks = true) }),
    section(
      "Difficulty and rulings",
      false,
      Object.entries(offer().choices).map(([key, options]) => {
        const [label, words] = SETTINGS[key];
        const change = (value) => edit((table) => (table.blocks[0].keys[key] = value));
        return select(label, options.map((option) => [option, words[option] ?? option]), keys[key] ?? options[0], change);
      }),
    ),
  ];
}

export function dock() {
  const { blocks, turned, under, piece, cell } = state.view;
  const hint = blocks
    ? (cell && "Now tap the block that lies there.") || (piece && "Now tap its cell.") || "Tap a block and its cell."
    : piece
      ? "Now tap where its top-left block lies."
      : "Tap a card, then where its top-left block lies.";
  return [
    h(
      "div",
      { class: "tools" },
      toggle("Cards", !blocks, () => show({ blocks: false, piece: null })),
      toggle("Blocks", blocks, () => show({ blocks: true, piece: null })),
      toggle("Turned", turned, () => show({ turned: !turned }), { disabled: Boolean(blocks) }),
      toggle("Beneath", under, () => show({ under: !under }), { disabled: Boolean(blocks), title: "Fill only empty cells" }),
    ),
    h("p", { class: "hint" }, hint),
    blocks
      ? palette("Blocks", 6, tileButtons(0, Object.keys(offer().tiles)), eraser(0))
      : palette("Cards", 6, byLook().map(cardButton)),
  ];
}
