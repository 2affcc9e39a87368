// The score, line by line; the claim and its verdict; and the build, card by card.

import { board } from "./board.js";
import { button, field, h, section, select, toggle } from "./dom.js";
import { attempt, cellOf, clearClaims, edit, isClaim, keyOf, players, rescore, setKey, show, state } from "./store.js";

const VERDICTS = { valid: "Valid", illegal: "Illegal", "wrong-claim": "Wrong claim", undecided: "Undecided" };
const points = (number) => String(number).replace("-", "−");

// Which block of the table holds this player's keys, and which their grid.
const blockOf = (name) => players().findIndex((_, at) => state.answer.report.results[at]?.player === name) + 1;
function gridOf(name) {
  const own = state.table.blocks[blockOf(name)].grid;
  return Object.keys(own).length ? own : state.table.blocks[0].grid;
}

function city(name) {
  const { report, steps } = state.answer;
  const { lit, step } = state.view;
  const frame = gridOf(name);
  if (!Object.keys(frame).length) return null;
  const keys = (cells) => cells.map((cell) => keyOf(frame, cell));
  const label = frame === state.table.blocks[0].grid ? "The city" : `The city of ${name}`;
  if (step) {
    const lays = steps.slice(0, step).map(({ lays }) => Object.entries(lays).map(([key, text]) => [keyOf(frame, cellOf(key)), text]));
    return board({ label, frame, grid: Object.fromEntries(lays.flat()), marks: { placed: lays.at(-1).map(([key]) => key) } });
  }
  const problems = (report.problems ?? []).filter((problem) => [undefined, name].includes(problem.player));
  const marks = { highlighted: keys(lit?.cells ?? []), problem: keys(problems.flatMap((problem) => problem.cells)) };
  return board({ label, grid: frame, marks });
}

function lightUp(id, cells, content, className, player) {
  if (!cells.length) return h("div", { class: className }, content);
  const lit = state.view.lit?.id === id;
  const light = () => show({ lit: lit ? null : { id, cells }, step: null, shown: player ?? state.view.shown });
  return toggle(content, lit, light, { class: className, key: id });
}

function lines({ player, total, lines }) {
  const row = (label, reason, value) => [h("span", null, label, reason && h("small", null, reason)), h("b", null, points(value))];
  // A city may have twenty roads, so they unfold only when their line is tapped.
  const unfolded = ({ id, parts }) => parts.length > 1 && (id !== "roads" || state.view.lit?.id.startsWith(id));
  return h(
    "div",
    { class: "lines", role: "group", "aria-label": `Score of ${player}` },
    lines.map((line) => [
      lightUp(line.id, line.cells, row(line.label, !unfolded(line) && line.reason, line.points), "line"),
      unfolded(line) && line.parts.map((part, at) => lightUp(`${line.id}/${at}`, part.cells, row("", part.reason, part.points), "line part")),
    ]),
    h("div", { class: "line total" }, row("Total", "", total)),
  );
}

function claims(result) {
  const at = result ? blockOf(result.player) : 0;
  const { keys } = state.table.blocks[at];
  const claim = (label, key) => field(label, keys[key], (value) => setKey(at, key, value), { key: `${at} ${key}` });
  const names = players().map((block) => block.keys.player);
  const winner = state.table.blocks[0].keys.winner ?? "";
  const winners = [...new Set(["", ...names, winner])].map((name) => [name, name || "no claim"]);
  return [
    h("h2", null, "Check"),
    names.length > 1 && select("Claimed winner", winners, winner, (name) => edit((table) => (table.blocks[0].keys.winner = name))),
    result && section("Claimed lines", false, result.lines.map((line) => claim(line.label, `claim ${line.id}`))),
    h(
      "div",
      { class: "pair" },
      result && claim(at ? `Claimed total of ${result.player}` : "Claimed total", "claim"),
      button("Check", check, { class: "primary" }),
    ),
  ];
}

async function check() {
  await attempt("Checking…", () => rescore("api/verify"));
  document.querySelector(".verdict")?.scrollIntoView({ block: "end" });
}

function verdict() {
  const { report, steps, undecided } = state.answer;
  const step = state.view.step ?? 0;
  const go = (to) => show({ step: Math.max(0, Math.min(steps.length, to)), lit: null });
  return h(
    "div",
    { class: `verdict ${report.verdict}`, key: "verdict" },
    h("h2", null, `Verdict: ${VERDICTS[report.verdict]}`),
    report.problems.map((problem, at) => lightUp(`problem-${at}`, problem.cells, problem.message, "line", problem.player)),
    undecided && h("p", null, undecided),
    steps.length > 0 && [
      h("p", { class: "step", "aria-live": "polite" }, step ? `${step} of ${steps.length}: ${steps[step - 1].text}` : "It can be built. Replay it card by card."),
      h("div", { class: "tools" }, button("Back", () => go(step - 1)), button("Next card", () => go(step + 1))),
    ],
  );
}

export function screen() {
  const report = state.answer?.report;
  if (!report) {
    const claimed = state.table.blocks.some(({ keys }) => Object.keys(keys).some(isClaim));
    return h(
      "div",
      { class: "empty" },
      h("p", null, "There is no score yet. Enter the table first."),
      claimed && state.error && button("Clear the claims", () => edit(clearClaims)),
    );
  }
  const result = report.results.find(({ player }) => player === state.view.shown) ?? report.results[0];
  const pick = ({ player, total }) => toggle(`${player}: ${total}`, player === result.player, () => show({ shown: player, lit: null }));
  return [
    h("div", { class: "pinned" }, city(result?.player)),
    h("h2", { class: "outcome" }, report.outcome),
    report.results.length > 1 && h("div", { class: "chips", role: "group", "aria-label": "Players" }, report.results.map(pick)),
    result && lines(result),
    state.answer.notes.map(({ heading, lines }) => [h("h2", null, heading), lines.map((line) => h("p", { class: "story" }, line))]),
    report.warnings.map((warning) => h("p", { class: "warning" }, warning)),
    claims(result),
    report.verdict && !state.stale && verdict(),
  ];
}
