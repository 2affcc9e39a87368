// The two palettes of a Sprawlopolis city: whole cards, and single blocks.

import { cardInWords, cardPicture, lookOf } from "../parts/board.js";
import { button, toggle } from "../parts/buttons.js";
import { eraser, palette, pieceButton, tileButton } from "../parts/editor.js";
import { classes, html } from "../parts/html.js";
import { gameOf, labelFor, t, wordFor } from "../state/catalogue.js";
import { cardCells, coordinates, QUARTERS, setCell } from "../state/entries.js";
import { edit, setTools } from "../state/tables.js";
import { expansionsOf } from "./conditions.js";

/** The blocks that a card shows, in reading order. @param {Table} table @param {Card} card */
function faceOf({ tools }, { number, faces }) {
  const fit = tools.cell && tools.fitting?.find(([card]) => card === number);
  return faces[(fit ? fit[1] : tools.turned) ? 1 : 0];
}

/** @param {Part} part @param {number} card @param {[Cell, string][]} blocks */
function layBlocks(part, card, blocks) {
  for (const [cell, text] of blocks) {
    setCell(part, cell, text);
    part.cards = { ...part.cards, [cell]: card };
  }
}

/**
 * A card fills the empty cells under it, and leaves the others as they are. Where it has other
 * blocks than those, the page offers to lay it on top. On no empty cell, it can only be on top.
 * @param {Table} table @returns {Placing}
 */
export const cardPlacing = (table) => ({
  table,
  owner: "",
  lay(part, corner, piece) {
    const card = gameOf(table).cards.find(({ number }) => String(number) === piece);
    if (!card) return {};
    const face = faceOf(table, card);
    /** @type {[Cell, string][]} */
    const blocks = cardCells(coordinates(corner)).map((cell, quarter) => [cell, face[quarter]]);
    const free = blocks.filter(([cell]) => !(cell in part.grid));
    layBlocks(part, card.number, free.length ? free : blocks);
    const isHidden = blocks.some(([cell, text]) => part.grid[cell] !== text);
    return isHidden ? { hidden: { card: card.number, blocks: Object.fromEntries(blocks) } } : {};
  },
});

/** @param {Table} table */
export function onTopButton(table) {
  const { hidden } = table.tools;
  if (!hidden) return null;
  const raise = () =>
    edit(table, (entry) => layBlocks(entry, hidden.card, Object.entries(hidden.blocks)));
  return button(t("Lay it on top"), raise, { class: "offered" });
}

/** The cells of any card whose blocks cannot all come from one laying of it. @param {Table} table */
export function laidTwice(table) {
  const { grid, cards: laid = {} } = table.entry;
  return gameOf(table).cards.flatMap(({ number, faces }) => {
    const cells = Object.keys(laid).filter((cell) => laid[cell] === number);
    if (!cells.length) return [];
    const [row, column] = coordinates(cells[0]);
    const places = QUARTERS.map(([down, across]) => cardCells([row - down, column - across]));
    const once = places.some((place) =>
      faces.some((face) => cells.every((cell) => face[place.indexOf(cell)] === grid[cell])),
    );
    return once ? [] : cells;
  });
}

/** @param {Table} table */
export function cardsShowing(table) {
  const count = table.answer?.hints.used?.length;
  return count && table.entry.cards
    ? t("{count} of {all} cards", { count, all: gameOf(table).city_cards })
    : "";
}

/** @param {Placing} placing */
export function cardPalette(placing) {
  const { table } = placing;
  const { used = [], aside = [] } = table.answer?.hints ?? {};
  const look = lookOf(table);
  const fitting = (table.tools.cell && table.tools.fitting) || [];
  /** @param {Card} card */
  const fits = ({ number }) => fitting.some(([card]) => card === number);
  // A player knows a card by its colours, not by its number, so like colours sit together.
  /** @param {Card} card */
  const order = (card) =>
    [fits(card) ? 0 : 1, ...faceOf(table, card).map(([zone]) => zone)].join("");

  /** @param {Card} card */
  function cardButton(card) {
    const face = faceOf(table, card);
    const state =
      (used.includes(card.number) && "used") || (aside.includes(card.number) && "aside");
    const blocks = cardInWords(look, face);
    return pieceButton(placing, String(card.number), cardPicture(look, face), {
      class: classes("piece", state, fits(card) && "fits"),
      "aria-label": state
        ? t("Card ({state}): {blocks}", { state: wordFor(state), blocks })
        : t("Card: {blocks}", { blocks }),
      "data-face": face.join(" "),
    });
  }
  const cards = [...gameOf(table).cards].sort((a, b) => order(a).localeCompare(order(b)));
  return palette(t("Cards"), 6, cards.map(cardButton));
}

const SECTIONS = 6;

/** A switch for each further network, such as a river, and for each mark. @param {Table} table */
export function blockSwitches(table) {
  const { networks, marks } = gameOf(table);
  const on = table.tools.switches ?? [];
  return [networks, marks].flatMap((kind) =>
    kind.map((name) => {
      const others = on.filter((other) => !kind.includes(other));
      const switches = on.includes(name) ? others : [...others, name];
      const flip = () => setTools(table, { switches, piece: undefined });
      return toggle(labelFor(name), on.includes(name), flip);
    }),
  );
}

/** A row for each zone. The blocks with no section, and the eraser, stand beside the rows. @param {Placing} placing */
export function blockPalette(placing) {
  const { table } = placing;
  const { blocks, networks } = gameOf(table);
  const on = table.tools.switches ?? [];
  const fitting = table.answer?.hints.blocks?.[table.tools.cell ?? ""] ?? [];
  const offered = blocks.filter(({ extra }) => !extra || expansionsOf(table).length > 0);
  /** @param {boolean} withSection @param {string[]} wanted */
  const buttons = (withSection, wanted) =>
    offered
      .filter(({ section }) => section === withSection)
      .filter(({ switches }) => [...switches].sort().join() === [...wanted].sort().join())
      .map(({ text }) => tileButton(placing, text, fitting.includes(text)));
  const rows = buttons(true, on);
  const marks = on.filter((name) => !networks.includes(name));
  const [first, ...others] = [
    ...(marks.length ? buttons(false, marks) : []),
    ...buttons(false, []),
  ];
  const beside = [first, eraser(placing), ...others].filter(Boolean);
  const pieces = [];
  while (rows.length > 0)
    pieces.push(...rows.splice(0, SECTIONS), beside.shift() ?? html`<span />`);
  return palette(t("Blocks"), SECTIONS + 1, [...pieces, ...beside]);
}
