// The claims, the verdict, each problem with a way to mend it, and the build card by card.

import { button, icon, replay, toggle } from "../parts/buttons.js";
import { correctCell, switchTo } from "../parts/editor.js";
import { checkBox, numberField } from "../parts/fields.js";
import { fold, hint, html } from "../parts/html.js";
import { nameOf } from "../parts/players.js";
import { slipButton } from "../parts/remarks.js";
import { gameOf, t } from "../state/catalogue.js";
import { cellsAt, cityOwner, confirmDoubt, partOf } from "../state/entries.js";
import { go } from "../state/route.js";
import { check, checkForLonger, freshAnswer } from "../state/scoring.js";
import { edit, editPart, setTools } from "../state/tables.js";

/** Takes back every claim of a player, or of the whole table. @param {Table} table @param {Owner} owner */
const dropClaims = (table, owner) =>
  edit(table, (entry) => {
    const { keys } = partOf(entry, owner);
    for (const key of Object.keys(keys)) if (key.startsWith("claim")) delete keys[key];
    for (const player of entry.players) if (!owner || player.id === owner) player.wins = false;
  });

/** The buttons that put a problem right. @param {Table} table @param {Problem} problem @param {Cell[]} cells */
function cures(table, { is_claim: isClaim, owner: player, slips }, cells) {
  if (isClaim) return button(t("Take the claim back"), () => dropClaims(table, player));
  const owner = cityOwner(table.entry, player);
  function enter() {
    switchTo(table, { player: player || table.tools.player, tab: undefined });
    go("enter");
  }
  return [
    slips.length > 0 &&
      hint(t("These are guesses, and other blocks may fit too. Look at the real card first.")),
    slips.map((slip) => slipButton(table, owner, slip)),
    cells.length
      ? button(t("Mend it on the grid"), () => correctCell(table, owner, cells[0]))
      : button(t("Change the table"), enter),
    gameOf(table).conditions &&
      !slips.length &&
      button(t("Look at the conditions"), () => go("conditions")),
  ];
}

/** A problem's words light up its cells when tapped. @param {Table} table @param {Problem} problem @param {number} at */
function problemRow(table, problem, at) {
  const { message, owner: player, places } = problem;
  const owner = cityOwner(table.entry, player);
  const cells = cellsAt(partOf(table.entry, owner).grid, places);
  const id = `problem ${at}`;
  const isLit = table.tools.lit?.id === id;
  const lit = isLit ? undefined : { id, places };
  const light = () => setTools(table, { player: player || table.tools.player, lit, step: 0 });
  return html`
    <div class="problem-row stack">
      ${cells.length ? toggle(html`<span>${message} <b>${isLit ? t("Show all") : t("Show")}</b></span>`, isLit, light, { class: "words" }) : html`<p>${message}</p>`}
      ${cures(table, problem, cells)}
    </div>`;
}

/** The check starts by itself. The button is for one that failed. @param {Table} table */
export function verdict(table) {
  const answer = freshAnswer(table);
  const found = answer?.check;
  if (!found) {
    const hasFailed = answer && !table.checking && table.checkStarted === answer.entry;
    const content = hasFailed
      ? button(t("Check again"), () => check(table))
      : html`<h2>${t("Checking…")}</h2>`;
    return html`<section class="verdict stack pending">${content}</section>`;
  }
  const grounds = [...found.checked, ...found.on_trust];
  const heading = found.on_trust.length ? t("What is taken on trust") : t("What was checked");
  return html`
    <section class="verdict stack ${found.verdict}">
      <h2>${found.verdict === "valid" && icon("tick")}${answer.verdict_name}</h2>
      ${found.claim && html`<p class="claim">${found.claim}</p>`}
      ${found.problems.map((problem, at) => problemRow(table, problem, at))}
      ${found.undecided && html`<p>${found.undecided}</p>`}
      ${found.out_of_time && !table.tools.longer && button(t("Try for longer"), () => checkForLonger(table), { disabled: table.checking })}
      ${grounds.length > 0 && html`<details><summary>${heading}</summary>${grounds.map(hint)}</details>`}
    </section>`;
}

/** @param {Table} table */
export function buildReplay(table) {
  const steps = freshAnswer(table)?.check?.steps ?? [];
  /** @param {number} step */
  const turnTo = (step) => setTools(table, { step, lit: undefined });
  return (
    steps.length > 0 &&
    replay(steps, table.tools.step ?? 0, turnTo, t("Replay the build, card by card."))
  );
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

/** @param {Table} table @param {Owner} owner @param {string} label @param {string} key */
const claim = (table, owner, label, key) =>
  numberField(
    label,
    partOf(table.entry, owner).keys[key],
    (text) => typeClaim(table, owner, key, text),
    true,
  );

/** The total that the players counted themselves. @param {Table} table @param {Owner} owner @param {Result} result */
export function claimField(table, owner, { player }) {
  const label = owner ? t("What {name} counted", { name: player }) : t("What you counted");
  return html`<div class="own-count" key="claim ${owner}">${claim(table, owner, label, "claim")}</div>`;
}

/** @param {Table} table @param {Owner} owner @param {Result} result */
export function moreClaims(table, owner, { lines }) {
  const { players } = table.entry;
  return fold(t("Compare line by line"), [
    lines.map(
      ({ id, label }) =>
        html`<div key=${owner + id}>${claim(table, owner, label, `claim ${id}`)}</div>`,
    ),
    players.length > 1 && players.map((player) => winnerBox(table, player)),
  ]);
}
