// A piece that no palette holds, such as a retail card: typed, then placed like any other.

import { setTools } from "../state/tables.js";
import { button, field } from "./controls.js";
import { html } from "./html.js";
import { tapPiece } from "./placing.js";

/**
 * @param {import("./placing.js").Placing} placing
 * @param {string} label
 * @param {(typed: string) => string} pieceOf
 * @param {object} more For the field.
 */
export function typedPiece(placing, label, pieceOf, more) {
  const { table } = placing;
  const typed = table.tools.typed ?? "";
  function place() {
    tapPiece(placing, pieceOf(typed.replace(/\s/g, "")));
    setTools(table, { typed: "" });
  }
  return html`
    <div class="pair">
      ${field(label, typed, (text) => setTools(table, { typed: text }), { maxlength: 40, ...more })}
      ${button("Place", place, { class: "primary", disabled: !typed.trim() })}
    </div>`;
}
