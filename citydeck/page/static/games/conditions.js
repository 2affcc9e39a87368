// A city's set-up: the conditions with their rules, the difficulty, the rulings and any expansions.

import { button, primary, removeButton, toggle } from "../parts/buttons.js";
import { field, numberField, select } from "../parts/fields.js";
import { actions, fold, group, hint, html, note } from "../parts/html.js";
import { capital, gameOf, labelFor, t } from "../state/catalogue.js";
import { confirmDoubt, numbersIn } from "../state/entries.js";
import { afterPhoto } from "../state/photos.js";
import { back, replaceRoute } from "../state/route.js";
import { edit, setKey, setTools, typeInto } from "../state/tables.js";
import { hardness } from "./hardness.js";

/** @param {string} key @param {string[]} values @param {string} chosen @param {(value: string) => unknown} set */
export function settingMenu(key, values, chosen, set) {
  /** @type {Record<string, string>} For each setting, and each value, whose id would say too little. */
  const words = {
    deck: t("Deck"),
    any: t("Not stated"),
    retail: t("Bought, or a new print"),
    citydeck: t("citydeck's first printing"),
    unchecked: t("Mixed cards: do not check their backs"),
    holes: t("A side that faces a hole (ruling)"),
    edge: t("Is open"),
    inside: t("Is not open"),
    parks: t("Different parks (ruling)"),
    block: t("Any two park blocks"),
    group: t("Different groups"),
  };
  const options = values.map((value) => [value, words[value] ?? labelFor(value)]);
  return select(words[key] ?? labelFor(key), options, chosen || values[0], set);
}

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
function setting(table, key) {
  const values = gameOf(table).choices[key];
  /** @param {string} value */
  const set = (value) => setKey(table, "", key, value);
  return values && settingMenu(key, values, table.entry.keys[key], set);
}

/** @param {Game["conditions"][0]} condition */
export const rule = ({ number, name, text }) => html`
  <div class="rule" key=${number}><b class="badge">${number}</b><p><b>${name}</b> ${text}</p></div>`;

/** @param {Table} table @param {string} [subject] "asked" if a photo left them open, and "next" on the way to the result. */
export function conditionsScreen(table, subject) {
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
  const reason = subject === "asked" && table.entry.reasons?.conditions;
  const settings = Object.keys(choices).map((key) => key !== "difficulty" && setting(table, key));
  const isWhole = chosen.length === inPlay;
  const soFar = t("Done ({chosen} of {count})", { chosen: chosen.length, count: inPlay });
  const inUse = conditions.filter(({ number }) => chosen.includes(number));
  return html`
    <div class="sheet">
      ${hint([
        subject === "asked" && [t("The city was read, but its conditions are not certain."), " "],
        t("Tap the numbers on the {count} condition cards.", { count: inPlay }),
      ])}
      ${reason && note(reason, "warn")}
      ${secondHand && note(secondHand)}
      ${group(t("Conditions"), "pad across-6", pad)}
      ${inUse.length > 0 && html`<div class="panel">${inUse.map(rule)}</div>`}
      ${setting(table, "difficulty")}
      ${hardness(table)}
      ${fold(t("Deck and rulings"), settings)}
      ${expansions(table)}
    </div>
    ${actions((isWhole ? primary : button)(isWhole ? t("Done") : soFar, done, { id: "done" }))}`;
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
  const set = typeInto(table, "", key);
  return html`
    <div class="pair" key=${key}>
      ${numberField(t("{name}: your points", { name }), table.entry.keys[key], set, true)}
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
  const content = html`
    ${hint(t("citydeck does not know an expansion's cards. Count its points yourself, and enter its blocks as X. The city is then scored, but not proven."))}
    ${expansionsOf(table).map((key) => expansion(table, key))}
    <div class="pair">
      ${field(t("Name of an expansion"), typed, type, { maxlength: 30 })}
      ${button(t("Add"), add, { disabled: !name })}
    </div>`;
  return fold(t("Expansions"), content, expansionsOf(table).length > 0);
}
