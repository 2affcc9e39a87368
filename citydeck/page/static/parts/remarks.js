// What Python has to say about a table, shown on the screen where it is being entered.

import { cityOwner } from "../state/entries.js";
import { go } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";
import { save } from "../state/tables.js";
import { button, iconButton, note } from "./controls.js";
import { html } from "./html.js";
import { slipButton } from "./slips.js";

/** What reading its file or photo had to say, until it is put away. @param {Table} table */
export function remarks(table) {
  const close = () => save(Object.assign(table, { remarks: [] }));
  return (
    table.remarks.length > 0 &&
    html`
      <div class="note warn remarks">
        <span>${table.remarks.join(" ")}</span>${iconButton("close", "Put away", close)}
      </div>`
  );
}

/** The first thing that is wrong. The rest are one tap away. @param {Table} table */
export function warning(table) {
  const { lacking, report, hints } = table.answer ?? {};
  if (lacking) return note(lacking, "bad");
  const problems = freshAnswer(table)?.check?.problems ?? [];
  const mendable = problems.find(({ slips }) => slips.length);
  if (mendable) return slipButton(table, cityOwner(table.entry, mendable.owner), mendable.slips[0]);
  const messages = [problems.map(({ message }) => message), hints?.notes, report?.warnings];
  const [first, ...rest] = new Set(messages.flatMap((some) => some ?? []));
  const words = html`<span>${first}</span>${rest.length > 0 && html`<b>+${rest.length}</b>`}`;
  const tone = problems.length ? "bad" : "warn";
  return first && button(words, () => go("score"), { class: `note brief ${tone}` });
}
