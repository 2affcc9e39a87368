// Entering an Urbo table: the hands, and the city if it is to be checked.

import { describe, lookOf, tile } from "../parts/board.js";
import { button, toggle } from "../parts/buttons.js";
import { cameraButtons, photoIfEmpty } from "../parts/camera.js";
import {
  editor,
  eraser,
  palette,
  pieceButton,
  resultButton,
  tabButton,
  tileButton,
  typedPiece,
} from "../parts/editor.js";
import { field } from "../parts/fields.js";
import { actions, classes, fold, group, hint, html } from "../parts/html.js";
import { currentPlayer, nameField, onwards, playerChips, retailSwitch } from "../parts/players.js";
import { doubts, remarks, warning } from "../parts/remarks.js";
import { gameOf, t } from "../state/catalogue.js";
import { setCell, spelled } from "../state/entries.js";
import { openSource } from "../state/opening.js";
import { freshAnswer } from "../state/scoring.js";
import { editPart } from "../state/tables.js";

const LAST = "the last card";
const TYPED = { autocapitalize: "off", spellcheck: false };

const CARD = /^\p{L}+\d+(\$[\d,]+)?$/u;

/** A hand's cards as Python read them. Until it answers, they are split at spaces. @param {Table} table @param {Player} player */
function handOf(table, { id, keys }) {
  const read = table.answer?.hints.hands?.[id];
  if (read && read.typed === keys.hand) return read;
  return {
    cards: (keys.hand ?? "").split(/[\s,;]+/).filter(Boolean),
    playable: /** @type {string[]} */ ([]),
  };
}

/** An empty hand means "went out", and none "not entered". @param {Table} table @param {Owner} id @param {string} [hand] @param {string} [typing] */
export function setHand(table, id, hand, typing) {
  /** @param {Part} part */
  function change({ keys }) {
    if (hand === undefined) delete keys.hand;
    else keys.hand = hand;
  }
  editPart(table, id, change, typing);
}

/** @param {Table} table @param {Player} player */
function handPanel(table, player) {
  const { id, keys } = player;
  const { cards, playable } = handOf(table, player);
  const look = lookOf(table);
  const wentOut = keys.hand?.trim() === "";
  /** @param {string} card @param {number} at */
  function held(card, at) {
    const rest = cards.filter((_, other) => other !== at);
    const [plays, { name }] = [playable.includes(card), describe(look, card)];
    return button(tile(look, card), () => setHand(table, id, rest.join(" ") || undefined), {
      class: classes("piece", plays && "fits"),
      "aria-label": plays
        ? t("Remove {name}, which can be played", { name })
        : t("Remove {name}", { name }),
    });
  }
  const out = toggle(t("Went out"), wentOut, () => setHand(table, id, wentOut ? undefined : ""));
  /** Only the button says "went out". @param {string} text */
  const type = (text) =>
    setHand(table, id, /[\p{L}\d]/u.test(text) ? text : undefined, `hand ${id}`);
  return html`
    <div class="sheet" key=${id}>
      <div class="hand">
        ${cards.length ? palette(t("The hand"), 6, cards.map(held)) : [hint(keys.hand?.trim() || gameOf(table).hand_photo), out]}
      </div>
      ${fold(t("Name, and retail cards"), [
        nameField(table, player),
        retailSwitch(table),
        field(t("Hand, typed"), keys.hand, type, TYPED),
        hint(t("Such as red4, or R3$250 with its own amount. Other amounts are house data.")),
      ])}
    </div>`;
}

/** @param {Table} table @param {Player} player */
function handPalette(table, player) {
  const look = lookOf(table);
  const { cards } = handOf(table, player);
  /** @param {string} card */
  const add = (card) => () =>
    setHand(table, player.id, [...cards, spelled(table.entry, card)].join(" "));
  return Object.entries(gameOf(table).tiles).map(([card, { name }]) =>
    button(tile(look, card, true), add(card), { class: "piece", "aria-label": name }),
  );
}

/** @param {Table} table @param {Player} player */
const handCamera = (table, { id, keys }) =>
  !("hand" in keys) &&
  cameraButtons(t("Hand"), "", (file) => openSource(file, { table, owner: id }));

/** @param {Part} part @param {Cell} cell @param {string} piece @returns {undefined} */
function lay(part, cell, piece) {
  if (piece !== LAST) setCell(part, cell, piece);
  else if (cell in part.grid) part.marks.last = part.marks.last?.includes(cell) ? [] : [cell];
}

/** Turns the palette into a field, and back. @param {Placing} placing @param {string} label */
export function typeButton({ table, asks }, label) {
  const typing = table.tools.tab === "typed";
  const cell = asks ? table.tools.cell : undefined;
  return tabButton(table, label, typing, { tab: typing ? "cells" : "typed", cell });
}

/** The cards for a city. @param {Placing} placing */
export function cardPalette(placing) {
  const { table, asks } = placing;
  const tiles = Object.keys(gameOf(table).tiles).map((card) => tileButton(placing, card));
  if (table.tools.tab !== "typed") return palette(t("Cards"), 6, tiles);
  /** @param {string} text */
  const cardOf = (text) => text.replace(/\s/g, "").match(CARD)?.[0];
  const label = t("A card, such as purple7 or red4$250");
  const typed = typedPiece(placing, label, cardOf, t("Type a colour and a number."), TYPED);
  return [!asks && retailSwitch(table), typed];
}

/** @param {Table} table */
export function urboScreen(table) {
  const player = currentPlayer(table);
  const inCity = table.tools.tab === "cells" || table.tools.tab === "typed" || !player;
  /** @type {Placing} */
  const placing = {
    table,
    owner: "",
    lay: (part, cell, piece) => lay(part, cell, spelled(table.entry, piece)),
  };
  const marks = freshAnswer(table)?.hints.marks?.[player?.id ?? ""];
  const last = pieceButton(placing, LAST, t("Last"), { "aria-label": t("Last card played") });
  const ways = inCity
    ? [photoIfEmpty(table, ""), resultButton(table)]
    : [handCamera(table, player), onwards(table, player, "hands")];
  const grid = { label: t("The city"), margin: 2, room: ["0,-1", "2,3"], marks };
  return html`
    ${playerChips(table)}
    ${inCity ? editor(placing, grid) : handPanel(table, player)}
    <div class="dock">
      ${(inCity && doubts(table, "")) || remarks(table) || warning(table)}
      <div class="tools">
        ${group(t("Enter"), "segments", [
          tabButton(table, t("Hands"), !inCity, { tab: "hands" }),
          tabButton(table, t("City"), inCity, { tab: "cells" }),
        ])}
        ${inCity && [last, typeButton(placing, t("Type")), eraser(placing)]}
      </div>
      ${inCity ? cardPalette(placing) : palette(t("Cards"), 6, handPalette(table, player))}
    </div>
    ${actions(ways)}`;
}
