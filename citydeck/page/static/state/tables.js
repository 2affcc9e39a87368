// Every table on this device, each with its own undo and its own tools.

import { signal } from "../vendor/signals.js";
import { binFor, binned, putBack } from "./bin.js";
import { catalogue, gameOf } from "./catalogue.js";
import { blankEntry, hasCity, isSameGame, isUnsure, partOf } from "./entries.js";
import { dismiss } from "./notices.js";
import { newId, Records } from "./records.js";
import { put, reactive } from "./signals.js";

const MOST_UNDOS = 300;
/** The tools that only hold for one state of the game. */
const RESET_ON_EDIT = { lit: undefined, step: undefined, hidden: undefined, longer: undefined };
const UNTOUCHED = { tools: {}, remarks: [], links: {}, codes: [], code: "", outcome: "" };

/** A code ends in its checksum, so its ending is enough to know it by. @param {string} code */
export const codeEnding = (code) => code.slice(-10);

/** @param {any} old A table of version 1. @returns {StoredTable} */
function upgrade({ tools: { logged, entrant, ...tools }, ...old }) {
  // Version 1 called an unsure or illegal city a win.
  const outcome = isUnsure(old.entry)
    ? "Unsure."
    : old.outcome.replace(/^Illegal\..*/s, "Illegal.");
  const codes = old.code ? [codeEnding(old.code)] : [];
  return { ...old, tools, outcome, codes, links: { play: logged, entrant } };
}

/** @type {Records<Pick<Table, "past" | "future">>} */
const undos = new Records("undo", 2, { spare: true, upgrade: (past) => ({ past, future: [] }) });
/** @type {Records<StoredTable>} */
const stored = new Records("table", 2, { upgrade });
/** @type {Signal<Map<string, Table>>} */
export const tables = signal(new Map());

/** Lists a table that holds this entry, and nothing else yet. @param {string} id @param {Entry} entry */
function listTable(id, entry) {
  /** @type {StoredTable} */
  const record = { ...UNTOUCHED, id, entry, changed: Date.now() };
  const waits = { scoring: false, checking: false, moving: false, logging: false };
  /** @type {Table} */
  const table = reactive({ ...record, ...waits, past: [], future: [], answer: undefined });
  put(tables, id, table);
  return table;
}

/** @param {string} id */
function load(id) {
  const record = stored.get(id);
  if (!record?.entry || !(record.entry.game in catalogue.games)) return;
  const steps = undos.get(id) ?? { past: [], future: [] };
  // The same object stays, since an answer may be on its way to it.
  Object.assign(tables.value.get(id) ?? listTable(id, record.entry), record, steps);
}

/** Takes in what another tab has stored. @param {string} id */
function catchUp(id) {
  const [record, table] = [stored.get(id), tables.value.get(id)];
  if ((record?.changed ?? 0) > (table?.changed ?? 0)) load(id);
  else if (record && table) table.links = record.links;
}

export function loadTables() {
  stored.ids().forEach(load);
  stored.watch((id) => {
    if (!stored.ids().includes(id)) put(tables, id);
    catchUp(id);
  });
  // A tab that was asleep has missed those events.
  document.addEventListener("visibilitychange", () => {
    for (const { id } of removedTables()) if (!stored.get(id)) put(tables, id);
    stored.ids().forEach(catchUp);
  });
}

/** @param {Table} table @returns {StoredTable} */
function recordOf({ id, entry, changed, tools, remarks, links, codes, code, outcome }) {
  return { id, entry, changed, tools, remarks, links, codes, code, outcome };
}

/** @param {Table} table @returns {boolean} Whether it is stored. */
export const save = (table) => tables.value.has(table.id) && stored.put(table.id, recordOf(table));

/** The latest first. */
export const recentTables = () => [...tables.value.values()].sort((a, b) => b.changed - a.changed);

/** @param {Entry} entry */
export function addTable(entry, id = newId()) {
  const table = listTable(id, entry);
  saveWithUndo(table);
  return table;
}

/** @param {StoredTable} table */
export const tableName = (table) =>
  table.entry.keys.title || gameOf(table)?.short || table.entry.game;

const discard = binFor("table", {
  /** @param {StoredTable} record */
  putBack(record) {
    stored.put(record.id, record);
    load(record.id);
  },
  detail: ({ outcome }) => outcome,
  erase: ({ id }) => undos.remove(id),
});

/** It goes to the bin, under its own id. @param {Table} table */
export function removeTable(table) {
  put(tables, table.id);
  stored.remove(table.id);
  discard(tableName(table), recordOf(table), table.id);
}

/** @returns {StoredTable[]} */
export const removedTables = () =>
  binned().flatMap(({ kind, value }) => (kind === "table" ? value : []));

/** The first table that passes the test, put back if it was in the bin. @param {(table: StoredTable) => unknown} test */
export function findTable(test) {
  const found = recentTables().find(test) ?? removedTables().find(test);
  if (found && !tables.value.has(found.id)) putBack(found.id);
  return found && tables.value.get(found.id);
}

/**
 * Notes which record was made from this table, so that a correction can replace it.
 * @param {Table} table @param {keyof Table["links"]} kind @param {string | undefined} id
 */
export function link(table, kind, id) {
  table.links = { ...table.links, [kind]: id };
  save(table);
}

/** @param {Part} part */
const isEmpty = (part) =>
  !hasCity(part) && Object.keys(part.keys).every((key) => key === "expansion");

/** Whether nothing has been entered, but for who plays. @param {Table} table */
export const isBlank = ({ entry, past, future }) =>
  !past.length && !future.length && !entry.play && [entry, ...entry.players].every(isEmpty);

/** A table to fill. It takes the place of a blank one, so that those do not pile up. @param {string} game @param {string[]} [names] */
export function startTable(game, names) {
  const table = addTable(blankEntry(game, names), recentTables().find(isBlank)?.id);
  setTools(table, { unfinished: true });
  return table;
}

/** @param {Table} table */
export function saveWithUndo(table) {
  undos.put(table.id, { past: table.past, future: table.future });
  save(table);
}

/** @param {Table} table @param {Entry} entry */
function setEntry(table, entry) {
  if (!isSameGame(entry, table.entry)) table.tools = { ...table.tools, ...RESET_ON_EDIT };
  if (table.links.play || table.links.entrant) table.tools = { ...table.tools, corrected: true };
  Object.assign(table, { entry, changed: Date.now(), code: "", outcome: "" });
  dismiss("changed since");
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
  if (JSON.stringify(entry) === JSON.stringify(table.entry)) return;
  const past = typing && typing === table.typing ? [...table.past] : [...table.past, table.entry];
  // The first state stays, so that undoing everything always leads back to it.
  if (past.length > MOST_UNDOS) past.splice(1, 1);
  Object.assign(table, { typing, past, future: [] });
  setEntry(table, entry);
}

/** As `edit`, for one player's part or the shared one. @param {Table} table @param {Owner} owner @param {(part: Part) => unknown} change @param {string} [typing] */
export const editPart = (table, owner, change, typing) =>
  edit(table, (entry) => change(partOf(entry, owner)), typing);

/**
 * @param {Table} table @param {Owner} owner @param {string} key @param {string} value
 * @param {boolean} [typed] Keystrokes in one field are a single step to undo.
 */
export const setKey = (table, owner, key, value, typed) =>
  editPart(table, owner, ({ keys }) => (keys[key] = value), typed ? owner + key : "");

/** For a field that types into one key. @param {Table} table @param {Owner} owner @param {string} key @returns {(text: string) => void} */
export const typeInto = (table, owner, key) => (text) => setKey(table, owner, key, text, true);

/** Takes the entry from one stack, and leaves the present one on the other. @param {Table} table @param {"past" | "future"} from @param {"past" | "future"} to */
function step(table, from, to) {
  const entry = table[from].at(-1);
  if (!entry) return;
  table[from] = table[from].slice(0, -1);
  table[to] = [...table[to], table.entry];
  table.typing = undefined;
  dismiss("removed");
  table.tools = { ...table.tools, cell: undefined, typed: undefined };
  // As a copy it is scored again, which gives the table its code.
  setEntry(table, { ...entry });
}

/** @param {Table} table */
export const undo = (table) => step(table, "past", "future");

/** @param {Table} table */
export const redo = (table) => step(table, "future", "past");

/** @param {Table} table @param {Tools} tools */
export function setTools(table, tools) {
  table.tools = { ...table.tools, ...tools };
  save(table);
}
