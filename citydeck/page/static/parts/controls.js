// Buttons and fields.

import { html } from "./html.js";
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

/** @param {string} text */
export const digits = (text) => text.replace(/\D/g, "").slice(0, 6);

/**
 * A count, to type or to step.
 * @param {string} label @param {string | undefined} value
 * @param {(value: string, typed: boolean) => unknown} set
 */
export function stepper(label, value, set) {
  const step = (/** @type {number} */ by) => () =>
    set(String(Math.max(0, Number(value || 0) + by)), false);
  const numeric = { inputmode: "numeric", placeholder: "0" };
  return html`
    <div class="stepper">
      ${field(label, value, (text) => set(digits(text), true), numeric)}
      ${iconButton("minus", `${label}: one fewer`, step(-1))}
      ${iconButton("plus", `${label}: one more`, step(1))}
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
