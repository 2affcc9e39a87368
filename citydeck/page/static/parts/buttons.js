// Buttons, and their icons.

import { t } from "../state/catalogue.js";
import { html } from "./html.js";

/** Line icons on a 24 × 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  close: "M6 6l12 12M18 6L6 18",
  deal: "M9 3h11v15H9zM5 7v14h11",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  home: "M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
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

/** For a button that counts quick taps, where all others ignore the second. */
export const REPEATS = { "data-repeats": true };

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

/** @param {string} name @param {() => unknown} remove */
export const removeButton = (name, remove) =>
  iconButton("trash", t("Remove {name}", { name }), remove);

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
