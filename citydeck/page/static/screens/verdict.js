// Check: the claims, the verdict, each problem with a way to mend it, and the build card by card.

import { button, icon, primary, replay, toggle } from "../parts/buttons.js";
import { correctCell } from "../parts/editor.js";
import { checkBox, numberField } from "../parts/fields.js";
import { fold, hint, html } from "../parts/html.js";
import { nameOf } from "../parts/players.js";
import { slipButton } from "../parts/remarks.js";
import { t } from "../state/catalogue.js";
import { cellsAt, cityOwner, confirmDoubt, partOf } from "../state/entries.js";
import { check, checkForLonger, freshAnswer } from "../state/scoring.js";
import { editPart, setTools } from "../state/tables.js";

/** A problem's words light up its cells when tapped. @param {Table} table @param {Problem} problem @param {number} at */
function problemRow(table, { message, owner: player, places, slips }, at) {
  const owner = cityOwner(table.entry, player);
  const cells = cellsAt(partOf(table.entry, owner).grid, places);
  const id = `problem ${at}`;
  const isLit = table.tools.lit?.id === id;
  const lit = isLit ? undefined : { id, places };
  const light = () => setTools(table, { player: player || table.tools.player, lit, step: 0 });
  return html`
    <div class="problem-row stack">
      ${cells.length ? toggle(html`<span>${message} <b>${isLit ? t("Show all") : t("Show")}</b></span>`, isLit, light, { class: "words" }) : html`<p>${message}</p>`}
      ${slips.length > 0 && hint(t("These are guesses, and other blocks may fit too. Look at the real card first."))}
      ${slips.map((slip) => slipButton(table, owner, slip))}
      ${cells.length > 0 && button(t("Mend it on the grid"), () => correctCell(table, owner, cells[0]))}
    </div>`;
}

/** @param {Table} table */
export function verdict(table) {
  const { check: found, verdict_name: name } = freshAnswer(table) ?? {};
  if (!found)
    return primary([icon("tick"), t("Check")], () => check(table), { disabled: table.checking });
  /** @param {number} step */
  const turnTo = (step) => setTools(table, { step, lit: undefined });
  return html`
    <section class="verdict stack ${found.verdict}">
      <h2>${found.verdict === "valid" && icon("tick")}${name}</h2>
      ${found.problems.map((problem, at) => problemRow(table, problem, at))}
      ${found.undecided && html`<p>${found.undecided}</p>`}
      ${found.out_of_time && !table.tools.longer && button(t("Try for longer"), () => checkForLonger(table))}
      ${found.checked.map(hint)}
      ${found.on_trust.map(hint)}
      ${found.steps.length > 0 && replay(found.steps, table.tools.step ?? 0, turnTo, t("It can be built. Replay it card by card."))}
    </section>`;
}

/**
 * A total that a person enters settles any doubt about what was claimed.
 * @param {Table} table @param {Owner} owner @param {string} key @param {string} value
 */
function typeClaim(table, owner, key, value) {
  /** @param {Part} part */
  function change(part) {
    part.keys[key] = value;
    if (key === "claim" && /\d/.test(value)) confirmDoubt(part, "claim");
  }
  editPart(table, owner, change, owner + key);
}

/** @param {Table} table @param {Player} player */
function winnerBox(table, player) {
  const { id, wins } = player;
  const flip = () => editPart(table, id, (own) => Object.assign(own, { wins: !wins }));
  return checkBox(t("{name} claims the win", { name: nameOf(player) }), Boolean(wins), flip);
}

/** @param {Table} table @param {Owner} owner @param {Result} [result] */
export function claims(table, owner, result) {
  if (!result) return null;
  const { keys } = partOf(table.entry, owner);
  const { players } = table.entry;
  /** @param {string} label @param {string} key */
  const claim = (label, key) =>
    numberField(label, keys[key], (text) => typeClaim(table, owner, key, text), true);
  const lines = result.lines.map(({ id, label }) => claim(label, `claim ${id}`));
  async function checkAndShow() {
    await check(table);
    document.querySelector(".verdict")?.scrollIntoView({ block: "end" });
  }
  return html`
    <section class="panel stack" key=${owner}>
      <h2>${t("Counted it yourselves?")}</h2>
      ${players.length > 1 && players.map((player) => winnerBox(table, player))}
      <div class="pair">
        ${claim(owner ? t("Claimed total of {name}", { name: result.player }) : t("Claimed total"), "claim")}
        ${button(t("Compare"), checkAndShow)}
      </div>
      ${fold(t("Claimed lines"), lines)}
    </section>`;
}
