// Fields to type in, to choose from and to tick.

import { t } from "../state/catalogue.js";
import { mention, notices } from "../state/notices.js";
import { useSignal } from "../vendor/signals.js";
import { button, iconButton, REPEATS } from "./buttons.js";
import { html } from "./html.js";

/** @param {(value: string) => unknown} act */
const onValue = (act) => (/** @type {Event} */ event) =>
  act(/** @type {HTMLInputElement} */ (event.target).value);

/**
 * @param {string} label @param {string | undefined} value
 * @param {(value: string) => unknown} set @param {object} more
 */
export const field = (label, value, set, more = {}) => html`
  <label class="field">
    <span>${label}</span>
    <input value=${value ?? ""} onInput=${onValue(set)} autocomplete="off" ...${more} />
  </label>`;

/** @param {string} label @param {string} value @param {(value: string) => unknown} set @param {object} more */
export const textArea = (label, value, set, more = {}) => html`
  <label class="field">
    <span>${label}</span>
    <textarea rows="4" wrap="off" spellcheck=${false} value=${value} onInput=${onValue(set)} ...${more} />
  </label>`;

/** @param {{ label: string, action: string, take(text: string): unknown }} props */
function PasteBox({ label, action, take }) {
  const text = useSignal("");
  async function read() {
    await take(text.value);
    if (!notices.value.has("failure")) text.value = "";
  }
  const placeholder = t("Such as:\nconditions: 3, 8, 12\nRew Cew\nIsw P");
  return [
    textArea(label, text.value, (typed) => (text.value = typed), {
      onFocus: selectAll,
      placeholder,
    }),
    button(action, read, { disabled: !text.value.trim() }),
  ];
}

/** One paste never joins another: text that was read goes, and text that was refused is pasted over. @param {string} label @param {string} action @param {(text: string) => unknown} take */
export const pasteBox = (label, action, take) =>
  html`<${PasteBox} ...${{ label, action, take }} />`;

/**
 * @param {string} label @param {string[][]} options Each a value and its words.
 * @param {string} chosen @param {(value: string) => unknown} set
 */
export const select = (label, options, chosen, set) => html`
  <label class="field">
    <span>${label}</span>
    <select value=${chosen} onChange=${onValue(set)}>
      ${options.map(([value, words]) => html`<option value=${value}>${words}</option>`)}
    </select>
  </label>`;

/** @param {string} label @param {boolean} on @param {() => unknown} flip */
export const checkBox = (label, on, flip) => html`
  <label class="check"><input type="checkbox" checked=${on} onChange=${flip} />${label}</label>`;

/** What is typed next replaces what a field holds. @param {Event} event */
const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/**
 * Text that is no whole number changes nothing, and the page says so when the field is left.
 * @param {{ label: string, value?: string, set(value: string): unknown, signed: boolean }} props
 */
function NumberField({ label, value = "", set, signed }) {
  const before = useSignal(value);
  /** @type {Signal<{ text: string, gave: string, refused?: boolean } | undefined>} */
  const typing = useSignal(undefined);
  const { text = value, refused = false } = (typing.value?.gave === value && typing.value) || {};
  /** @param {Event} event */
  function onFocus(event) {
    before.value = value;
    if (value === "0") typing.value = { text: "", gave: value };
    selectAll(event);
  }
  /** @param {string} typed */
  function type(typed) {
    const number = typed
      .trim()
      .replace("−", "-")
      .replace(/^\+\s*/, "");
    const isNumber = (signed ? /^-?\d{0,6}$/ : /^\d{0,6}$/).test(number);
    const gave = isNumber ? number : before.value;
    typing.value = { text: typed, gave, refused: !isNumber };
    if (gave !== value) set(gave);
  }
  function onBlur() {
    typing.value = undefined;
    if (refused) mention(t("{label} was not changed: {text} is no whole number.", { label, text }));
  }
  // A phone's number pad has no minus sign.
  const keys = signed ? {} : { inputmode: "numeric", placeholder: "0" };
  const words = refused ? t("{label}: type a whole number", { label }) : label;
  return field(words, text, type, { "aria-invalid": refused, onFocus, onBlur, ...keys });
}

/** @param {string} label @param {string | undefined} value @param {(value: string) => unknown} set */
export const numberField = (label, value, set, signed = false) =>
  html`<${NumberField} ...${{ label, value, set, signed }} />`;

/**
 * A count, to type or to step.
 * @param {string} label @param {string | undefined} value
 * @param {(value: string, typed: boolean) => unknown} set
 */
export function stepper(label, value, set) {
  const step = (/** @type {number} */ by) => () =>
    set(String(Math.max(0, Number(value || 0) + by)), false);
  return html`
    <div class="stepper">
      ${numberField(label, value, (text) => set(text, true))}
      ${iconButton("minus", t("{label}: one fewer", { label }), step(-1), REPEATS)}
      ${iconButton("plus", t("{label}: one more", { label }), step(1), REPEATS)}
    </div>`;
}
