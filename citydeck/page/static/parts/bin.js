// The bin's screen, and the button that leads to it.

import { binned, emptyBin, putBack } from "../state/bin.js";
import { dateAndTime, t } from "../state/catalogue.js";
import { offer } from "../state/notices.js";
import { go } from "../state/route.js";
import { button, icon } from "./buttons.js";
import { hint, html, sheet, summaryOf } from "./html.js";

/** For any screen on which things can be removed. */
export function binButton() {
  const count = binned().length;
  const label = [icon("trash"), t("Bin: {count}", { count })];
  return count > 0 && button(label, () => go("removed"), { id: "to-bin" });
}

/** @param {ReturnType<typeof binned>[0]} item */
const row = ({ id, name, detail, time }) => html`
  <li key=${id}>
    <span class="recent">${summaryOf(name, detail, t("Removed {time}", { time: dateAndTime(time) }))}</span>
    ${button(t("Put back"), () => putBack(id), { class: "link", "aria-label": t("Put back {name}", { name }) })}
  </li>`;

const askToEmpty = () =>
  offer("removed", t("What is in the bin will be gone for good."), t("Empty it"), emptyBin);

export function binScreen() {
  const rows = binned().map(row);
  if (!rows.length) return sheet(hint(t("The bin is empty.")));
  return sheet([
    html`<ul class="panel tables">${rows}</ul>`,
    button(t("Empty the bin"), askToEmpty),
  ]);
}
