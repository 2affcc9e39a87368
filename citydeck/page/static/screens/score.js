// The score, line by line, under the city that it is about.

import { toLog, toStandings } from "../league/adding.js";
import { cityPicture, lookOf } from "../parts/board.js";
import { button, primary, toggle } from "../parts/buttons.js";
import { problemCells } from "../parts/editor.js";
import { checkBox } from "../parts/fields.js";
import { classes, group, hint, html, note, sheet } from "../parts/html.js";
import { photoAsRead } from "../parts/overlay.js";
import { remarks } from "../parts/remarks.js";
import { gameOf, signed, t } from "../state/catalogue.js";
import { cellsAt, cityOwner, hasCity, isUnsure, partOf } from "../state/entries.js";
import { go } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { setKey, setTools } from "../state/tables.js";
import { claims, verdict } from "./verdict.js";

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

/** @param {Table} table */
function tableWays(table) {
  const { deals } = gameOf(table);
  const { entry } = table;
  const scored = Boolean(table.answer?.report);
  return group(t("More for this table"), "ways in-pairs", [
    deals && entry.keys.order && button(t("The deal"), () => go("deal")),
    deals && !entry.keys.order && hasCity(entry) && button(t("Hold to a deal"), () => go("hold")),
    deals && scored && button(t("Coach"), () => go("coach")),
    scored && button(t("Add to log"), () => toLog(table)),
    scored && button(t("Add to standings"), () => toStandings(table)),
    scored && button(t("Send to BG Stats"), () => toLog(table, { send: true })),
  ]);
}

/** @param {Table} table */
function noScore(table) {
  const { answer } = table;
  const words = answer ? t("There is no score yet.") : t("The score is on its way…");
  return sheet(html`
    ${answer?.lacking ? note(answer.lacking, "bad") : hint(words)}
    ${expansionSwitch(table)}
    ${primary(t("Enter the table"), () => go("enter"))}
    ${tableWays(table)}`);
}

/** @param {Table} table */
export function scoreScreen(table) {
  const { answer } = table;
  if (!answer?.report) return noScore(table);
  const { report, owners, hints, question, notes = [] } = answer;
  const { results, status } = report;
  /** @type {Result | undefined} */
  const result = results.find(({ player }) => owners[player] === table.tools.player) ?? results[0];
  const owner = owners[result?.player] ?? "";
  /** @param {{ heading: string, lines: string[] }} told */
  const story = ({ heading, lines }) =>
    html`<section class="panel prose"><h2>${heading}</h2>${lines.map(hint)}</section>`;
  return html`
    ${city(table, answer, owner)}
    <div class=${freshAnswer(table) ? "sheet" : "sheet stale"}>
      <h2 class="outcome">${status.headline}</h2>
      ${isUnsure(table.entry) && primary(t("Settle what is unsure"), () => go("doubts"))}
      ${status.over && question && note(question, "warn")}
      ${hints.asks === "conditions" && button(t("Choose the conditions"), () => go("conditions"))}
      ${results.length > 1 && ranking(table, answer, result)}
      ${verdict(table)}
      ${remarks(table)}
      ${[...(hints.notes ?? []), ...report.warnings].map((text) => note(text, "warn"))}
      ${expansionSwitch(table)}
      ${result && pad(table, result)}
      ${photoAsRead(table, partOf(table.entry, cityOwner(table.entry, owner)))}
      ${tableWays(table)}
      ${notes.map(story)}
      ${claims(table, owner, result)}
    </div>`;
}
