// Buttons and fields.

import { Component, html } from "./html.js";
import { icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */

/** @param {View} label @param {() => unknown} act @param {object} more */
export const button = (label, act, more = {}) =>
  html`<button type="button" onClick=${() => act()} ...${more}>${label}</button>`;

/** @param {View} label @param {unknown} on @param {() => unknown} act @param {object} more */
export const toggle = (label, on, act, more = {}) =>
  button(label, act, { "aria-pressed": String(Boolean(on)), ...more });

/** @param {IconName} name @param {string} label @param {() => unknown} act @param {object} more */
export const iconButton = (name, label, act, more = {}) =>
  button(icon(name), act, { class: "square", "aria-label": label, ...more });

/** @param {string} label @param {string} kind A class. @param {View} children */
export const group = (label, kind, children) =>
  html`<div class=${kind} role="group" aria-label=${label}>${children}</div>`;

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

/** @param {string} label @param {string} value @param {(value: string) => unknown} set */
export const textArea = (label, value, set) => html`
  <label class="field">
    <span>${label}</span>
    <textarea rows="4" wrap="off" spellcheck=${false} value=${value} onInput=${onValue(set)} />
  </label>`;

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

/** @typedef {{ label: string, value?: string, set(value: string): unknown, signed: boolean }} NumberProps */

/** @extends {Component<NumberProps>} */
class NumberField extends Component {
  /** Text that is no whole number stays in the field, marked as wrong, and counts as nothing. */
  refused = "";

  render() {
    const { label, value, set, signed } = this.props;
    const refused = value ? "" : this.refused;
    /** @param {string} text */
    const type = (text) => {
      const number = text.trim().replace("−", "-");
      const isNumber = (signed ? /^-?\d{0,6}$/ : /^\d{0,6}$/).test(number);
      this.refused = isNumber ? "" : text;
      set(isNumber ? number : "");
    };
    // A phone's number pad has no minus sign.
    const keys = signed ? {} : { inputmode: "numeric", placeholder: "0" };
    const more = { "aria-invalid": Boolean(refused), ...keys };
    return field(refused ? `${label}: type a whole number` : label, refused || value, type, more);
  }
}

/** @param {string} label @param {string | undefined} value @param {(value: string) => unknown} set */
export const numberField = (label, value, set, signed = false) =>
  html`<${NumberField} ...${{ label, value, set, signed }} />`;

/** For a button that counts quick taps, where all others ignore the second. */
export const REPEATS = { "data-repeats": true };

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
      ${iconButton("minus", `${label}: one fewer`, step(-1), REPEATS)}
      ${iconButton("plus", `${label}: one more`, step(1), REPEATS)}
    </div>`;
}

/**
 * A button that asks for a file, or for the camera.
 * @param {View} label @param {string} kind A class.
 * @param {(file: File) => unknown} take @param {object} more
 */
export function picker(label, kind, take, more = {}) {
  /** @param {Event} event */
  function chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  }
  return html`
    <label class="button ${kind}">
      ${label}<input type="file" class="unseen" onChange=${chosen} ...${more} />
    </label>`;
}

/** @param {string} summary @param {View} children @param {boolean} [open] */
export const fold = (summary, children, open) =>
  html`<details class="panel" open=${open}><summary>${summary}</summary>${children}</details>`;

/** @param {View} text @param {string} tone */
export const note = (text, tone = "") => html`<p class="note ${tone}">${text}</p>`;

/** @param {View} text */
export const hint = (text) => html`<p class="hint">${text}</p>`;

/** What stands in for an answer: its error, or a request for patience. @param {string} [error] */
export const waiting = (error) => (error ? note(error, "bad") : hint("One moment…"));
