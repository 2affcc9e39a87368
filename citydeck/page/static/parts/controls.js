// Icons, buttons and fields.

import { t } from "../state/catalogue.js";
import { signal } from "../vendor/signals.js";
import { Component, html } from "./html.js";

/** Line icons on a 24 × 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  close: "M6 6l12 12M18 6L6 18",
  deal: "M9 3h11v15H9zM5 7v14h11",
  down: "M6 9l6 6 6-6",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  grid: "M4 4h16v16H4zM12 4v16M4 12h16",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  log: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  next: "M9 5l7 7-7 7",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  podium: "M9 20V5h6v15M9 11H3v9h18v-6h-6",
  redo: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  scan: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  text: "M4 6h16M4 12h16M4 18h10",
  tick: "M5 13l4 4L19 7",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** @param {View} label @param {() => unknown} act @param {object} more */
export const button = (label, act, more = {}) =>
  html`<button type="button" onClick=${() => act()} ...${more}>${label}</button>`;

/** The button for the likeliest next step. @param {View} label @param {() => unknown} act @param {object} more */
export const primary = (label, act, more = {}) => button(label, act, { class: "primary", ...more });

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
  refused = signal("");

  render() {
    const { label, value, set, signed } = this.props;
    const refused = value ? "" : this.refused.value;
    /** @param {string} text */
    const type = (text) => {
      const number = text.trim().replace("−", "-");
      const isNumber = (signed ? /^-?\d{0,6}$/ : /^\d{0,6}$/).test(number);
      this.refused.value = isNumber ? "" : text;
      set(isNumber ? number : "");
    };
    // A phone's number pad has no minus sign.
    const keys = signed ? {} : { inputmode: "numeric", placeholder: "0" };
    const more = { "aria-invalid": Boolean(refused), ...keys };
    return field(
      refused ? t("{label}: type a whole number", { label }) : label,
      refused || value,
      type,
      more,
    );
  }
}

/** @param {string} label @param {string | undefined} value @param {(value: string) => unknown} set */
export const numberField = (label, value, set, signed = false) =>
  html`<${NumberField} ...${{ label, value, set, signed }} />`;

/** For a button that counts quick taps, where all others ignore the second. */
const REPEATS = { "data-repeats": true };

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

/**
 * Back and forward, from 0 to `last`.
 * @param {string[]} labels @param {number} at @param {number} last @param {(to: number) => unknown} turnTo
 */
export const arrows = ([before, next], at, last, turnTo) => [
  iconButton("back", before, () => turnTo(at - 1), { ...REPEATS, disabled: at === 0 }),
  iconButton("next", next, () => turnTo(at + 1), { ...REPEATS, disabled: at === last }),
];

/** A build, card by card. @param {Check["steps"]} steps @param {number} at @param {(to: number) => unknown} turnTo @param {string} invitation */
export function replay(steps, at, turnTo, invitation) {
  const values = { number: at, count: steps.length, step: steps[at - 1]?.text };
  return html`
    <div class="replay">
      <p aria-live="polite">${at ? t("{number} of {count}: {step}", values) : invitation}</p>
      ${arrows([t("Card before"), t("Next card")], at, steps.length, turnTo)}
    </div>`;
}

/** @param {string} label @param {Signal<string>} text @param {string} action @param {() => unknown} take */
export const pasteBox = (label, text, action, take) => [
  textArea(label, text.value, (typed) => (text.value = typed)),
  button(action, take, { disabled: !text.value.trim() }),
];

/** @param {string} name @param {string[]} details */
export const summaryOf = (name, ...details) =>
  html`<span><b>${name}</b>${details.map((text) => html`<small>${text}</small>`)}</span>`;

/** @param {string} name @param {() => unknown} remove */
export const removeButton = (name, remove) =>
  iconButton("trash", t("Remove {name}", { name }), remove);

/** A screen that holds only this. @param {View} content */
export const sheet = (content) => html`<div class="sheet">${content}</div>`;

/**
 * A button that asks for a file, or for the camera.
 * @param {View} label @param {string} kind A class.
 * @param {(files: File[]) => unknown} take @param {object} more
 */
export function picker(label, kind, take, more = {}) {
  /** @param {Event} event */
  function chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.length) take([...input.files]);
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
export const waiting = (error) => (error ? note(error, "bad") : hint(t("One moment…")));
