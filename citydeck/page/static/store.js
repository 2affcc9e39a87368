// The table being entered, its undo history, and the talk with the server, which does all the scoring.

const DRAFT = "citydeck-draft-1";
const RETRY_MS = 3000;
export const RETAIL = "We played the retail game";

export const state = {
  offers: null, // What can be tapped, from the card database.
  table: null, // { game, blocks: [{ keys, grid }], rounds, last, unsure }: the first block is the table's own.
  others: {}, // The tables of the games not on show.
  history: [],
  answer: null, // The server's word on `table`.
  stale: false, // The table has changed since.
  error: "",
  offline: false,
  busy: "",
  screen: "enter",
  view: {}, // Choices in progress, which are no part of the table.
};

let render = () => {};
let asked = 0;
let retry;
let lastTyped;

export const onChange = (callback) => (render = callback);
export const offer = () => state.offers.games[state.table.game];
export const players = () => state.table.blocks.slice(1);
export const cellOf = (key) => key.split(",").map(Number);

export function show(changes) {
  Object.assign(state.view, changes);
  render();
}

// The server counts rows and columns from a grid's first; the page's own may be any numbers.
export function origin(grid) {
  const cells = Object.keys(grid).map(cellOf);
  return [0, 1].map((axis) => (cells.length ? Math.min(...cells.map((cell) => cell[axis])) - 1 : 0));
}

export function keyOf(grid, [row, column]) {
  const [top, left] = origin(grid);
  return `${row + top},${column + left}`;
}

// `typing` names a field, so that a run of keystrokes in it is one step to undo.
export function edit(change, typing) {
  if (!typing || typing !== lastTyped) state.history.push(structuredClone(state.table));
  lastTyped = typing;
  change(state.table);
  changed();
}

export const setKey = (at, key, value) => edit((table) => (table.blocks[at].keys[key] = value), `${at} ${key}`);

export const isClaim = (key) => key.startsWith("claim") || key === "winner";

export function clearClaims(table) {
  for (const { keys } of table.blocks) Object.keys(keys).filter(isClaim).forEach((key) => delete keys[key]);
}

export function undo() {
  put(state.history.pop());
}

export function replace(table) {
  if (state.table) state.history.push(state.table);
  put(table);
}

function put(table) {
  if (state.table) state.others[state.table.game] = state.table;
  Object.assign(state, { table, view: {}, answer: null });
  lastTyped = undefined;
  changed();
}

function changed() {
  Object.assign(state.view, { lit: null, step: null, remarks: null, failure: "" });
  state.stale = true;
  keepDraft();
  render();
  rescore();
}

// The address holds the last table that the server could read. The tab holds any edits since.
function keepDraft() {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify({ hash: location.hash, table: state.table, others: state.others }));
  } catch {
    // Storage is switched off: the address still works.
  }
}

export function draft() {
  try {
    const { hash, table, others } = JSON.parse(sessionStorage.getItem(DRAFT));
    return { others: { ...others, [table.game]: table }, kept: hash === location.hash && table.game in state.offers.games ? table : null };
  } catch {
    return { others: {}, kept: null };
  }
}

export function posted() {
  const { blocks, rounds, last } = state.table;
  const keys = { ...blocks[0].keys };
  for (const [round, tokens] of Object.entries(rounds ?? {})) {
    keys[`round ${round}`] = Object.entries(tokens).map(([name, count]) => `${name} ${count || 0}`).join(", ");
  }
  if (last in blocks[0].grid) keys.last = cellOf(last).map((n, axis) => n - origin(blocks[0].grid)[axis]).join(", ");
  return new Blob([JSON.stringify({ blocks: [{ ...blocks[0], keys }, ...blocks.slice(1)] })], { type: "application/json" });
}

export function tableOf({ game, blocks, report }) {
  const { last, ...keys } = blocks[0].keys;
  Object.keys(keys).forEach((key) => key.startsWith("round ") && delete keys[key]);
  return {
    game,
    blocks: [{ ...blocks[0], keys }, ...blocks.slice(1)],
    rounds: Object.fromEntries((report?.influence ?? []).map(({ round, tokens }) => [round, tokens])),
    last: last?.replace(" ", ""),
    unsure: [],
  };
}

export class Unreachable extends Error {}

export async function ask(path, body) {
  let response;
  try {
    response = await fetch(path, { method: body === undefined ? "GET" : "POST", body, signal: AbortSignal.timeout(60000) });
  } catch {
    throw new Unreachable("The server cannot be reached. Your entry is kept.");
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error ?? `The server refused this (${response.status}).`);
}

export async function rescore(path = "api/score") {
  const mine = ++asked;
  clearTimeout(retry);
  try {
    const answer = await (await ask(path, posted())).json();
    if (mine !== asked) return;
    Object.assign(state, { answer, stale: false, error: answer.lacking ?? "", offline: false });
    history.replaceState(null, "", `#${answer.code}`);
    keepDraft();
  } catch (error) {
    if (mine !== asked) return;
    const offline = error instanceof Unreachable;
    Object.assign(state, { offline, error: offline ? "" : error.message });
    // A half-typed claim leaves the score on show, or its field would vanish under the thumb.
    if (state.stale && !lastTyped?.includes(" claim")) state.answer = null;
    if (offline) retry = setTimeout(rescore, RETRY_MS);
  }
  render();
}

// A job that the user waits for. If it fails, the table is as it was.
export async function attempt(label, job) {
  state.busy = label;
  show({ failure: "" });
  try {
    await job();
  } catch (error) {
    state.view.failure = error.message;
  }
  state.busy = "";
  render();
}
