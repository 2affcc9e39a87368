// The result: who won, the verdict, and then the score line by line, under the city that it is about.

import { setHand } from "../games/urbo.js";
import { aboutFields } from "../league/about.js";
import { isEntered, isKept, toClub, toLog } from "../league/adding.js";
import { holdToADeal } from "../league/deals.js";
import { cityPicture, lookOf } from "../parts/board.js";
import { button, icon, primary, toggle } from "../parts/buttons.js";
import { problemCells, switchTo } from "../parts/editor.js";
import { checkBox } from "../parts/fields.js";
import { actions, classes, fold, group, hint, html, note, sheet } from "../parts/html.js";
import { photoAsRead } from "../parts/overlay.js";
import { nameOf } from "../parts/players.js";
import { remarks } from "../parts/remarks.js";
import { stopPlaying } from "../play/turns.js";
import { gameOf, signed, t } from "../state/catalogue.js";
import { cellsAt, cityOwner, hasCity, isInPlay, isUnsure, partOf } from "../state/entries.js";
import { go, visit } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { setKey, setTools } from "../state/tables.js";
import { buildReplay, claimField, moreClaims, verdict } from "./verdict.js";

/** The city so far in the replay of its build. @param {Grid} grid @param {Check["steps"]} steps */
function replayed(grid, steps) {
  const laid = steps.map(({ lays }) => lays.map(([at, text]) => [cellsAt(grid, [at])[0], text]));
  const placed = laid[laid.length - 1].map(([cell]) => cell);
  return { grid: Object.fromEntries(laid.flat()), marks: { placed } };
}

/** @param {Table} table @param {Answer} answer @param {Owner} player */
function city(table, { entry, hints }, player) {
  const owner = cityOwner(entry, player);
  const part = partOf(entry, owner);
  if (!hasCity(part)) return null;
  const { lit, step } = table.tools;
  const steps = freshAnswer(table)?.check?.steps.slice(0, step ?? 0) ?? [];
  const marks = {
    ...part.marks,
    ...hints.marks?.[player],
    problem: problemCells(table, owner),
    highlighted: cellsAt(part.grid, lit?.places ?? []),
  };
  const whole = { city: Object.keys(part.grid), room: Object.values(marks).flat() };
  const shown = steps.length ? replayed(part.grid, steps) : { grid: part.grid, marks };
  return cityPicture({ look: lookOf(table), label: t("The city"), ...whole, ...shown }, "pinned");
}

/**
 * A row of the score pad. If it has cells, a tap lights them up.
 * @param {Table} table @param {string} id @param {string} kind A class.
 * @param {{ label?: string, reason: string, points: number, cells: Place[] }} row
 */
function padRow(table, id, kind, { label, reason, points, cells }) {
  const words = html`<span>${label}<small>${reason}</small></span><b>${signed(points)}</b>`;
  if (!cells.length) return html`<div class=${kind}>${words}</div>`;
  const lit = table.tools.lit?.id === id;
  const light = () => setTools(table, { lit: lit ? undefined : { id, places: cells }, step: 0 });
  return toggle(words, lit, light, { class: kind });
}

/** @param {Table} table @param {Result} result */
function pad(table, { total, lines }) {
  /** @param {Line} line */
  function rows(line) {
    // A city may have twenty roads, so a long list unfolds only when its line is tapped.
    const opened = table.tools.lit?.id.split("/")[0] === line.id;
    const unfolded = line.parts.length > 1 && (line.parts.length <= 4 || opened);
    const parts = unfolded ? line.parts : [];
    return [
      padRow(table, line.id, "line", unfolded ? { ...line, reason: "" } : line),
      parts.map((part, at) => padRow(table, `${line.id}/${at}`, "line part", part)),
    ];
  }
  const sum = { label: t("Total"), reason: "", points: total, cells: [] };
  return group(t("Score"), "panel lines", [lines.map(rows), padRow(table, "", "line total", sum)]);
}

/** @param {Table} table @param {Answer} answer @param {Result} shown */
function ranking(table, { report, owners, hints }, shown) {
  /** @param {Result} result */
  function chip(result) {
    const id = owners[result.player];
    const words = html`
      <small>${result.player}</small><b>${hints.captions?.[id] ?? signed(result.total)}</b>`;
    return toggle(words, result === shown, () => setTools(table, { player: id, lit: undefined }), {
      class: classes("stacked", report?.status.winners.includes(result.player) && "winner"),
    });
  }
  return group(t("Players"), "ranking", report?.results.map(chip));
}

/** @param {Table} table */
function expansionSwitch(table) {
  const inPlay = table.entry.keys.expansion !== "no";
  const flip = () => setKey(table, "", "expansion", inPlay ? "no" : "yes");
  return gameOf(table).expands && checkBox(t("The expansion was in play"), inPlay, flip);
}

/** A game that was played here is corrected as a plain city. @param {Table} table */
function correctCity(table) {
  stopPlaying(table);
  go("enter");
}

/** What else can be done with a table. @param {Table} table */
function more(table) {
  const { deals } = gameOf(table);
  const { game, keys, play } = table.entry;
  const ways = group(t("More for this table"), "ways in-pairs", [
    deals && button(t("Conditions"), () => go("conditions"), { id: "to-conditions" }),
    deals && button(t("Coach"), () => go("coach")),
    deals && keys.order && button(t("The deal"), () => go("deal")),
    play && !isInPlay(table.entry) && button(t("Correct the city"), () => correctCity(table)),
    !isEntered(table) && button(t("Add to the club"), () => toClub(table)),
    button(t("Rules"), () => visit("rules", game), { id: "to-rules" }),
  ]);
  return [
    ways,
    fold(t("Date, title and notes"), aboutFields(table)),
    deals && !keys.order && holdToADeal(table),
  ];
}

/** Asks about each Urbo player whose hand is missing. @param {Table} table @param {Owner[]} owners */
function missingHands(table, owners) {
  const players = table.entry.players.filter(({ id }) => owners.includes(id));
  return players.map((player) => {
    const enter = () => {
      switchTo(table, { player: player.id, tab: "hands" });
      go("enter");
    };
    return html`
      <div class="ways in-pairs" key=${player.id}>
        ${button(t("{name} went out", { name: nameOf(player) }), () => setHand(table, player.id, ""))}
        ${button(t("Enter the cards of {name}", { name: nameOf(player) }), enter)}
      </div>`;
  });
}

/** @param {Table} table */
function noScore(table) {
  const { answer } = table;
  const words = answer ? t("There is no score yet.") : t("The score is on its way…");
  return [
    sheet([
      answer?.lacking ? note(answer.lacking, "warn") : hint(words),
      missingHands(table, answer?.hints.no_hand ?? []),
      expansionSwitch(table),
    ]),
    actions(primary(t("Enter the table"), () => go("enter"), { id: "to-enter" })),
  ];
}

/** A team's total against its target, and the headline. @param {Table} table @param {NonNullable<Answer["report"]>} report */
function outcome(table, { results, target, status }) {
  const [{ total = 0 } = {}] = results;
  return html`
    <div class="result">
      ${target !== null && html`<p class="against" aria-hidden="true"><b>${signed(total)}</b>/${target}</p>`}
      <div>
        <h2 class="outcome">${status.headline}</h2>
        ${isKept(table) && html`<small class="kept">${icon("tick")}${t("In my log")}</small>`}
      </div>
    </div>`;
}

/** The main action is what the table still needs, and otherwise to keep it, and then to share it. @param {Table} table @param {Answer} answer */
function nextSteps(table, { hints, check }) {
  const playing = isInPlay(table.entry);
  const isIllegal = check?.verdict === "illegal";
  const enter = (playing || isIllegal ? primary : button)(
    playing ? t("Play on") : table.entry.play ? t("The game") : t("Change"),
    () => go("enter"),
    { id: "to-enter" },
  );
  /** @param {typeof button} kind */
  const share = (kind) => kind(t("Share"), () => go("share"), { id: "to-share" });
  if (playing) return [share(button), enter];
  if (isUnsure(table.entry))
    return [enter, share(button), primary(t("Settle doubts"), () => go("doubts"))];
  if (isKept(table)) return [enter, share(isIllegal ? button : primary)];
  return [
    enter,
    share(button),
    (hints.asks || isIllegal ? button : primary)(t("Add to my log"), () => toLog(table)),
  ];
}

/** @param {Table} table */
export function scoreScreen(table) {
  const { answer } = table;
  if (!answer?.report) return noScore(table);
  const { report, owners, hints, question, notes = [] } = answer;
  const { results, status } = report;
  /** @type {Result | undefined} */
  const result =
    results.find(({ player }) => owners[player] === table.tools.player) ??
    results.find(({ player }) => status.winners.includes(player)) ??
    results[0];
  const owner = owners[result?.player] ?? "";
  const problems = freshAnswer(table)?.check?.problems ?? [];
  const warnings = report.warnings.filter(
    (text) => !problems.some(({ message }) => message.includes(text)),
  );
  /** @param {{ heading: string, lines: string[] }} told */
  const story = ({ heading, lines }) => fold(heading, lines.map(hint));
  return html`
    <div class=${freshAnswer(table) ? "sheet" : "sheet stale"}>
      ${outcome(table, report)}
      ${results.length > 1 && ranking(table, answer, result)}
      ${hints.asks === "conditions" && primary(t("Choose the conditions"), () => go("conditions"))}
      ${verdict(table)}
      ${status.over && question && note(question, "warn")}
      ${remarks(table)}
      ${warnings.map((text) => note(text, "warn"))}
      ${result && !table.entry.play && claimField(table, owner, result)}
      ${expansionSwitch(table)}
      <div class="scored">
        ${city(table, answer, owner)}
        ${result && pad(table, result)}
        ${buildReplay(table)}
      </div>
      ${photoAsRead(table, partOf(table.entry, cityOwner(table.entry, owner)))}
      ${notes.map(story)}
      ${more(table)}
      ${result && !table.entry.play && moreClaims(table, owner, result)}
    </div>
    ${actions(nextSteps(table, answer))}`;
}
