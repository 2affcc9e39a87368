// Entering a game that has no screen of its own: as a city file.

import { ask } from "../answers/ask.js";
import { button } from "../parts/buttons.js";
import { resultButton } from "../parts/editor.js";
import { textArea } from "../parts/fields.js";
import { actions, html, sheet } from "../parts/html.js";
import { remarks, warning } from "../parts/remarks.js";
import { t } from "../state/catalogue.js";
import { attempt } from "../state/notices.js";
import { edit, setTools } from "../state/tables.js";

/** @param {Table} table */
export function plainScreen(table) {
  const text = table.tools.typed ?? table.answer?.city ?? "";
  async function read() {
    /** @type {Opened} */
    const opened = await ask("read", { game: table.entry.game }, new Blob([text]));
    table.remarks = opened.remarks ?? [];
    edit(table, (entry) => Object.assign(entry, opened.entry));
    setTools(table, { typed: undefined });
  }
  const form = sheet(html`
    ${textArea(t("The table, as a city file"), text, (typed) => setTools(table, { typed }))}
    ${button(t("Read it"), () => attempt(t("Reading…"), read))}
    ${remarks(table)}${warning(table)}`);
  return [form, actions(resultButton(table))];
}
