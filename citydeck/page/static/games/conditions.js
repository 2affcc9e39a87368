// A city's set-up: the conditions with their rules, the difficulty, the rulings and any expansions.

import {
  button,
  field,
  fold,
  group,
  hint,
  note,
  numberField,
  removeButton,
  select,
  toggle,
} from "../parts/controls.js";
import { capital, html } from "../parts/html.js";
import { gameOf } from "../state/catalogue.js";
import { confirmDoubt, numbersIn } from "../state/entries.js";
import { afterPhoto } from "../state/photos.js";
import { back, replaceRoute } from "../state/route.js";
import { edit, setKey, setTools } from "../state/tables.js";
import { hardness } from "./hardness.js";

/** @type {Record<string, [label: string, words: Record<string, string>]>} */
const SETTINGS = {
  deck: [
    "Deck",
    { any: "Not stated", retail: "Bought, or a new print", citydeck: "citydeck's first printing" },
  ],
  holes: ["A side that faces a hole (ruling)", { edge: "Is open", inside: "Is not open" }],
  parks: ["Different parks (ruling)", { block: "Any two park blocks", group: "Different groups" }],
};

export const title = "Conditions";

/** @param {Table} table @param {number} number */
function flip(table, number) {
  edit(table, ({ keys }) => {
    const chosen = numbersIn(keys.conditions);
    const others = chosen.filter((other) => other !== number);
    keys.conditions = (others.length < chosen.length ? others : [...chosen, number]).join(", ");
    delete keys[`claim condition-${number}`];
  });
}

/** A menu for one of the game's `choices`. @param {Table} table @param {string} key */
export function setting(table, key) {
  const values = gameOf(table).choices[key];
  if (!values) return null;
  const [label, words] = SETTINGS[key] ?? [capital(key), {}];
  const options = values.map((value) => [value, words[value] ?? capital(value)]);
  return select(label, options, table.entry.keys[key] || values[0], (value) =>
    setKey(table, "", key, value),
  );
}

/** @param {Game["conditions"][0]} condition */
export const rule = ({ number, name, text }) => html`
  <div class="rule" key=${number}><b class="badge">${number}</b><p><b>${name}</b> ${text}</p></div>`;

/** @param {Table} table @param {string} [subject] "asked" when a photo left the conditions open. */
export function view(table, subject) {
  const { conditions, choices, in_play: inPlay, second_hand: secondHand } = gameOf(table);
  const chosen = numbersIn(table.entry.keys.conditions);
  const pad = conditions.map(({ number, name }) =>
    toggle(number, chosen.includes(number), () => flip(table, number), {
      "aria-label": `${number} ${name}`,
    }),
  );
  function done() {
    edit(table, (entry) => confirmDoubt(entry, "conditions"));
    if (!subject) return back();
    replaceRoute(afterPhoto(table));
  }
  const reason = subject && table.entry.reasons?.conditions;
  const inUse = conditions.filter(({ number }) => chosen.includes(number));
  return html`
    <div class="sheet">
      ${hint([
        subject && "The city was read, but its conditions are not certain. ",
        `Tap the numbers on the ${inPlay} condition cards.`,
      ])}
      ${reason && note(reason, "warn")}
      ${secondHand && note(secondHand)}
      ${group("Conditions", "pad across-6", pad)}
      ${inUse.length > 0 && html`<div class="panel">${inUse.map(rule)}</div>`}
      ${hardness(table)}
      ${fold(
        "Difficulty, deck and rulings",
        Object.keys(choices).map((key) => setting(table, key)),
      )}
      ${expansions(table)}
      ${fold("Read all the conditions", conditions.map(rule))}
    </div>
    <div class="dock foot">
      ${button(chosen.length === inPlay ? "Done" : `Done (${chosen.length} of ${inPlay})`, done, {
        class: chosen.length === inPlay ? "primary" : "",
        id: "done",
      })}
    </div>`;
}

const EXTRA = "extra ";

/** The expansions' keys in the city file. @param {Table} table */
export const expansionsOf = (table) =>
  Object.keys(table.entry.keys).filter((key) => key.startsWith(EXTRA));

/** @param {Table} table @param {string} key */
function expansion(table, key) {
  const name = capital(key.slice(EXTRA.length));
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
      ${removeButton(name, remove)}
    </div>`;
}

/** An expansion's cards are unknown, so the players count its points. @param {Table} table */
function expansions(table) {
  const typed = table.tools.expansion ?? "";
  const name = (typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
  function add() {
    setKey(table, "", EXTRA + name, table.entry.keys[EXTRA + name] || "0");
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
