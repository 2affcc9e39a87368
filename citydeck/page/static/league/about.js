// Who played a table, when, and under which title.

import { field } from "../parts/fields.js";
import { gameOf, t } from "../state/catalogue.js";
import { hasCity } from "../state/entries.js";
import { settings } from "../state/records.js";
import { setKey, setTools, typeInto } from "../state/tables.js";
import { log } from "./logged.js";

/** @returns {string} */
const ownName = () => settings.get("name") ?? "";
const NAME = { maxlength: 100, autocomplete: "nickname" };

/** Whether the user played it: it is a team's, it was entered on this device, and it is nobody's entry. @param {Table} table */
const isOwn = (table) =>
  gameOf(table).deals &&
  hasCity(table.entry) &&
  (table.past.length > 0 || table.entry.photo) &&
  !table.links.entrant;

/** Puts the user's name on a table of their own that has none. It does so once, so the name can be taken off. @param {Table} table */
export function sign(table) {
  if (!ownName() || table.tools.signed || table.entry.keys.players || !isOwn(table)) return;
  setTools(table, { signed: true });
  setKey(table, "", "players", ownName());
}

/** The user's name. It also changes on this table, unless that has other players. @param {Table} table */
export function nameField(table) {
  if (!gameOf(table).deals) return null;
  queueMicrotask(() => sign(table));
  /** @param {string} name */
  function rename(name) {
    const isTheirs = [ownName(), ""].includes(table.entry.keys.players ?? "");
    if (isTheirs && hasCity(table.entry)) setKey(table, "", "players", name, true);
    settings.put("name", name);
  }
  return field(t("Your name, for all that you share"), ownName(), rename, NAME);
}

/** A logged table shows its play's date. A date that came in words stays in words. @param {Table} table */
export function aboutFields(table) {
  const { keys } = table.entry;
  const { date = log.get(table.links.play ?? "")?.date ?? "" } = keys;
  /** @param {string} label @param {string} key @param {object} more */
  const keyField = (label, key, more, value = keys[key]) =>
    field(label, value, typeInto(table, "", key), more);
  return [
    gameOf(table).deals && keyField(t("Players of this game"), "players", { maxlength: 100 }),
    keyField(
      t("Date"),
      "date",
      { type: /^(\d{4}-\d\d-\d\d)?$/.test(date) ? "date" : "text" },
      date,
    ),
    keyField(t("Title"), "title", { maxlength: 900 }),
    keyField(t("Notes"), "notes", { maxlength: 900 }),
  ];
}
