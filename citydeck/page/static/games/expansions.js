// The expansions that a city was played with. Their cards are unknown, so the players count their points.

import { button, field, fold, hint, iconButton, numberField } from "../parts/controls.js";
import { capital, html } from "../parts/html.js";
import { edit, setKey, setTools } from "../state/tables.js";

const PREFIX = "extra ";

/** Their keys in the city file. @param {Table} table */
export const expansionsOf = (table) =>
  Object.keys(table.entry.keys).filter((key) => key.startsWith(PREFIX));

/** @param {Table} table @param {string} key */
function expansion(table, key) {
  const name = capital(key.slice(PREFIX.length));
  const remove = () =>
    edit(table, ({ keys }) => {
      delete keys[key];
      delete keys[`claim ${key.replaceAll(" ", "-")}`];
    });
  /** @param {string} points */
  const set = (points) => setKey(table, "", key, points, true);
  return html`
    <div class="pair" key=${key}>
      ${numberField(`${name}: your points`, table.entry.keys[key], set, true)}
      ${iconButton("trash", `Remove ${name}`, remove)}
    </div>`;
}

/** @param {Table} table */
export function expansions(table) {
  const typed = table.tools.expansion ?? "";
  const name = (typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
  function add() {
    setKey(table, "", PREFIX + name, table.entry.keys[PREFIX + name] || "0");
    setTools(table, { expansion: "" });
  }
  const type = (/** @type {string} */ expansion) => setTools(table, { expansion });
  return fold(
    "Expansions",
    [
      hint(
        "citydeck does not know an expansion's cards. Count its points yourself, and enter its blocks as X. The city is then scored, but not proven.",
      ),
      ...expansionsOf(table).map((key) => expansion(table, key)),
      html`
        <div class="pair">
          ${field("Name of an expansion", typed, type, { maxlength: 30 })}
          ${button("Add", add, { disabled: !name })}
        </div>`,
    ],
    expansionsOf(table).length > 0,
  );
}
