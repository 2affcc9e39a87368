// The bin, folded away at the foot of each list that things are removed from.

import { binned, emptyBin, putBack } from "../state/bin.js";
import { dateAndTime, t } from "../state/catalogue.js";
import { offer } from "../state/notices.js";
import { button } from "./buttons.js";
import { html, summaryOf } from "./html.js";

/** @param {ReturnType<typeof binned>[0]} item */
const row = ({ id, name, detail, time }) => html`
  <li key=${id}>
    <span class="recent">${summaryOf(name, detail, t("Removed {time}", { time: dateAndTime(time) }))}</span>
    ${button(t("Put back"), () => putBack(id), { class: "link", "aria-label": t("Put back {name}", { name }) })}
  </li>`;

const askToEmpty = () =>
  offer("removed", t("What is in the bin will be gone for good."), t("Empty it"), emptyBin);

export function bin() {
  const rows = binned().map(row);
  if (!rows.length) return null;
  return html`
    <details class="panel bin" key="bin">
      <summary id="bin">${t("Bin: {count}", { count: rows.length })}</summary>
      <ul class="tables">${rows}</ul>
      ${button(t("Empty the bin"), askToEmpty)}
    </details>`;
}
