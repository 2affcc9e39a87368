// Every table on this device, each with its own undo and its own tools.

import { catalogue } from "./catalogue.js";
import { blankEntry, partOf } from "./entries.js";
import { newId, Records } from "./records.js";
import { redraw } from "./redraw.js";

const MOST_UNDOS = 300;
/** The tools that only hold for one state of the entry. */
const RESET_ON_EDIT = { lit: undefined, step: undefined, checked: undefined };

/** @type {Records<Omit<Table, "past" | "typing" | "answer">>} */
const stored = new Records("table", 1);
/** @type {Records<Entry[]>} */
const undos = new Records("undo", 1, { spare: true });
/** @type {Map<string, Table>} */
export const tables = new Map();

/** @param {string} id */
function load(id) {
  const record = stored.get(id);
  if (!record?.entry || !(record.entry.game in catalogue.games)) return;
  // The same object stays, since an answer may be on its way to it.
  const table = Object.assign(tables.get(id) ?? {}, record, { past: undos.get(id) ?? [] });
  tables.set(id, table);
}

/** Takes in what another tab has stored. @param {string} id */
function catchUp(id) {
  if ((stored.get(id)?.changed ?? 0) > (tables.get(id)?.changed ?? 0)) load(id);
  redraw();
}

export function loadTables() {
  stored.ids().forEach(load);
  stored.watch((id) => {
    if (!stored.ids().includes(id)) tables.delete(id);
    catchUp(id);
  });
  // A tab that was asleep has missed those events.
  document.addEventListener("visibilitychange", () => stored.ids().forEach(catchUp));
}

/** @param {Table} table @returns {boolean} Whether it is stored. */
export function save(table) {
  const { past, typing, answer, ...record } = table;
  redraw();
  return tables.has(table.id) && stored.put(table.id, record);
}

/** The latest first. */
export const recentTables = () => [...tables.values()].sort((a, b) => b.changed - a.changed);

/** @param {Entry} entry @param {Partial<Table>} more */
export function addTable(entry, more = {}) {
  const fresh = { past: [], tools: {}, remarks: [], code: "", outcome: "" };
  /** @type {Table} */
  const table = { id: newId(), entry, changed: Date.now(), ...fresh, ...more };
  tables.set(table.id, table);
  saveWithUndo(table);
  return table;
}

/** @param {Table} table */
export function removeTable(table) {
  tables.delete(table.id);
  stored.remove(table.id);
  undos.remove(table.id);
  redraw();
}

/** @param {Entry} entry */
const withoutIds = (entry) => JSON.stringify(entry, (key, value) => (key === "id" ? "" : value));

/** @param {Table} table */
export const isBlank = ({ entry, past }) =>
  !past.length && withoutIds(entry) === withoutIds(blankEntry(entry.game));

/** A game has one blank table at most, so that they do not pile up. @param {string} game */
export function blankTable(game) {
  const spare = recentTables().find((table) => table.entry.game === game && isBlank(table));
  return addTable(blankEntry(game), spare && { id: spare.id });
}

/** @param {Table} table */
function saveWithUndo(table) {
  undos.put(table.id, table.past);
  save(table);
}

/** @param {Table} table @param {Entry} entry */
function setEntry(table, entry) {
  Object.assign(table, { entry, changed: Date.now(), code: "", outcome: "" });
  Object.assign(table.tools, RESET_ON_EDIT);
  saveWithUndo(table);
}

/**
 * Changes a copy of the entry, as one step to undo.
 * @param {Table} table
 * @param {(entry: Entry) => unknown} change
 * @param {string} [typing] Names the field being typed in.
 */
export function edit(table, change, typing) {
  const entry = structuredClone(table.entry);
  change(entry);
  if (JSON.stringify(entry) === JSON.stringify(table.entry)) return redraw();
  if (!typing || typing !== table.typing) table.past.push(table.entry);
  // The first state stays, so that undoing everything always leads back to it.
  if (table.past.length > MOST_UNDOS) table.past.splice(1, 1);
  table.typing = typing;
  setEntry(table, entry);
}

/**
 * @param {Table} table @param {Owner} owner @param {string} key @param {string} value
 * @param {boolean} [typed] Keystrokes in one field are a single step to undo.
 */
export const setKey = (table, owner, key, value, typed) =>
  edit(
    table,
    (entry) => Object.assign(partOf(entry, owner).keys, { [key]: value }),
    typed ? owner + key : "",
  );

/** @param {Table} table */
export function undo(table) {
  const entry = table.past.pop();
  if (!entry) return;
  table.typing = undefined;
  table.tools.cell = undefined;
  setEntry(table, entry);
}

/** @param {Table} table @param {Tools} tools */
export function setTools(table, tools) {
  Object.assign(table.tools, tools);
  save(table);
}
