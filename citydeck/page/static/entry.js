// What the three entry screens share: placing tiles, and the list of players.

import { board, nameOf, tile } from "./board.js";
import { button, field, h, toggle } from "./dom.js";
import { RETAIL, edit, players, show, state } from "./store.js";

// A piece and a cell make a move, whichever is tapped first. A piece is { id, put(table, grid, cell) }.
function choose(at, { piece = state.view.piece, cell = state.view.cell }) {
  if (!piece || !cell) return show({ piece, cell });
  Object.assign(state.view, { piece: null, cell: null });
  edit((table) => piece.put(table, table.blocks[at].grid, cell));
}

export function write(table, grid, cell, text) {
  if (text) grid[cell] = text;
  else delete grid[cell];
  table.unsure = table.unsure.filter((other) => other !== cell);
}

export const single = (text) => ({ id: text || "erase", put: (table, grid, cell) => write(table, grid, cell, text) });

export function pieceButton(at, piece, face, label) {
  const chosen = state.view.piece?.id === piece.id;
  const props = { "aria-label": label, class: typeof face === "string" ? "plain" : "piece", key: piece.id };
  return toggle(face, chosen, () => choose(at, { piece: chosen ? null : piece }), props);
}

export const tileButtons = (at, texts) => texts.map((text) => pieceButton(at, single(text), tile(text, true), nameOf(text)));

export const eraser = (at) => pieceButton(at, single(""), "Erase", "Erase");

// `room` holds cells that the grid always spans, filled or not.
export function editor(at, label, { margin, marks, room, oncell }) {
  const { cell, piece } = state.view;
  const { grid } = state.table.blocks[at];
  return board({
    label,
    grid,
    frame: { ...grid, ...room },
    margin,
    marks: { selected: [cell], unsure: (state.table.unsureAt ?? 0) === at ? state.table.unsure : [], ...marks },
    ontap(key) {
      if (!piece) oncell?.(key);
      choose(at, { cell: key === cell ? null : key });
    },
  });
}

export const palette = (label, columns, ...children) =>
  h("div", { class: "palette", role: "group", "aria-label": label, vars: { columns } }, children);

export const currentPlayer = () => Math.min(state.view.player ?? 1, players().length);

export function newPlayer(taken, keys) {
  let number = taken.length + 1;
  while (taken.some((block) => block.keys.player === `Player ${number}`)) number += 1;
  return { keys: { player: `Player ${number}`, ...keys }, grid: {} };
}

// Rounds and the claimed winner go by name, so they follow a change of name.
function rename(table, at, to) {
  const block = table.blocks[at];
  const from = block.listedAs ?? block.keys.player;
  const clash = to !== undefined && table.blocks.some((other) => other !== block && other.keys.player === to);
  Object.assign(block, { keys: { ...block.keys, player: to }, listedAs: clash ? from : to });
  if (clash) return;
  for (const [round, tokens] of Object.entries(table.rounds)) {
    const renamed = Object.entries(tokens).map(([name, count]) => [name === from ? to : name, count]);
    table.rounds[round] = Object.fromEntries(renamed.filter(([name]) => name !== undefined));
  }
  if (table.blocks[0].keys.winner === from) table.blocks[0].keys.winner = to ?? "";
}

export function playerBar(keys) {
  const at = currentPlayer();
  const unnamed = newPlayer(players().filter((_, n) => n + 1 !== at)).keys.player;
  const pick = (player) => show({ player, cell: null, city: false });
  function add() {
    edit((table) => table.blocks.push(newPlayer(players(), keys)));
    pick(players().length);
  }
  function remove(table) {
    rename(table, at, undefined);
    table.blocks.splice(at, 1);
  }
  return [
    h(
      "div",
      { class: "chips", role: "group", "aria-label": "Players" },
      players().map((block, n) => toggle(block.keys.player || "?", n + 1 === at && !state.view.city, () => pick(n + 1))),
      button("+ Player", add, { "aria-label": "Add a player", key: "add" }),
    ),
    at > 0 &&
      !state.view.city &&
      h(
        "div",
        { class: "pair" },
        field("Name", players()[at - 1].keys.player, (name) => edit((table) => rename(table, at, name.trim() || unnamed), `name ${at}`), { maxlength: 100 }),
        button("Remove", () => edit(remove), { "aria-label": "Remove this player" }),
      ),
  ];
}

export function retailSwitch() {
  const retail = state.table.blocks[0].keys.deck === "retail";
  const flip = () => edit((table) => (table.blocks[0].keys.deck = retail ? "" : "retail"));
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked: retail, onchange: flip }), RETAIL);
}
