// Who played a table, when, and under which title.

import { button } from "../parts/buttons.js";
import { field } from "../parts/fields.js";
import { html } from "../parts/html.js";
import { gameOf, t } from "../state/catalogue.js";
import { settings } from "../state/records.js";
import { setKey, typeInto } from "../state/tables.js";
import { log } from "./logged.js";

/** The last name that was typed is offered, and never put on a table unasked. @param {Table} table */
export function playersField(table) {
  if (!gameOf(table).deals) return null;
  const [{ players }, name] = [table.entry.keys, settings.get("name")];
  /** @param {Event} event */
  function remember({ target }) {
    const typed = /** @type {HTMLInputElement} */ (target).value.trim();
    if (typed) settings.put("name", typed);
  }
  return html`
    <div class="pair">
      ${field(t("Played by"), players, typeInto(table, "", "players"), { maxlength: 100, onBlur: remember })}
      ${name && !players && button(name, () => setKey(table, "", "players", name))}
    </div>`;
}

/** A logged table shows its play's date. A date that came in words stays in words. @param {Table} table */
export function aboutFields(table) {
  const { keys } = table.entry;
  const { date = log.get(table.links.play ?? "")?.date ?? "" } = keys;
  /** @param {string} label @param {string} key @param {object} more */
  const keyField = (label, key, more, value = keys[key]) =>
    field(label, value, typeInto(table, "", key), more);
  return [
    keyField(
      t("Date"),
      "date",
      { type: /^(\d{4}-\d\d-\d\d)?$/.test(date) ? "date" : "text" },
      date,
    ),
    playersField(table),
    keyField(t("Title"), "title", { maxlength: 900 }),
    keyField(t("Notes"), "notes", { maxlength: 900 }),
  ];
}
