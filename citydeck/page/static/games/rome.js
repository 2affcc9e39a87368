// Entering a Rome table: each player's city and counts, and the influence round by round.

import { photoButtons } from "../parts/camera.js";
import { fold, group, hint, numberField, stepper, toggle } from "../parts/controls.js";
import { editor } from "../parts/editor.js";
import { html, labelFor } from "../parts/html.js";
import { eraser, palette, switchTo, tileButton, typedPiece } from "../parts/placing.js";
import { currentPlayer, nameField, nameOf, playerChips, retailSwitch } from "../parts/players.js";
import { doubts, remarks, warning } from "../parts/remarks.js";
import { gameOf, t } from "../state/catalogue.js";
import { numbersIn } from "../state/entries.js";
import { edit, setKey, setTools } from "../state/tables.js";
import { CARDS, countsOrRounds, roundsPanel, TOKENS } from "./rounds.js";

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
  /** @param {string} text */
  const setAqueducts = (text) => setKey(table, id, "aqueduct points", text, true);
  return html`
    <div class="sheet" key=${id}>
      ${nameField(table, player)}
      ${counter("coins")}${counter("point tokens")}${counter(TOKENS, kept?.toString())}
      ${influenceCards(table, player)}
      ${fold(t("Retail game"), [
        hint(t("The buildings and temples here are citydeck's house data.")),
        retailSwitch(table),
        numberField(t("Aqueduct points, as counted"), keys["aqueduct points"], setAqueducts),
      ])}
    </div>`;
}

/** @param {Table} table @param {Player} player */
function cityPanel(table, player) {
  const { side, tiles } = gameOf(table);
  const placing = { table, owner: player.id };
  const byPoints = table.tools.tab === "temple";
  const room = ["1,1", `${side},${side}`];
  const buildings = Object.keys(tiles).map((text) => tileButton(placing, text));
  /** @param {string} typed */
  const temple = (typed) => (/^\d{1,4}$/.test(typed) ? `temple=${Number(typed)}` : undefined);
  return html`
    ${editor(placing, { label: t("The city of {name}", { name: nameOf(player) }), margin: 1, room })}
    <div class="dock">
      ${doubts(table, player.id) || remarks(table) || warning(table)}
      <div class="tools">
        ${photoButtons(table, player.id)}
        ${toggle(t("Retail temple"), byPoints, () => setTools(table, { tab: byPoints ? "cells" : "temple" }))}
        ${eraser(placing)}
      </div>
      <div class="buildings">
        ${
          byPoints
            ? typedPiece(placing, t("The temple's points"), temple, t("Type one whole number."), {
                inputmode: "numeric",
              })
            : palette(t("Buildings"), 5, buildings)
        }
      </div>
    </div>`;
}

/** @param {Table} table */
export function view(table) {
  const player = currentPlayer(table);
  const { tab = "cells" } = table.tools;
  const inCity = tab === "cells" || tab === "temple";
  const tabs = group(t("Enter"), "segments tabs", [
    toggle(t("City"), inCity, () => switchTo(table, { tab: "cells" })),
    toggle(t("Counts"), tab === "counts", () => switchTo(table, { tab: "counts" })),
    toggle(t("Rounds"), tab === "rounds", () => switchTo(table, { tab: "rounds" })),
  ]);
  if (!player) return playerChips(table);
  if (inCity) return [playerChips(table), tabs, cityPanel(table, player)];
  if (tab === "rounds") return [playerChips(table), tabs, roundsPanel(table)];
  return html`
    ${playerChips(table)}${tabs}${countsPanel(table, player)}
    <div class="dock">${countsOrRounds(table) || remarks(table) || warning(table)}</div>`;
}
