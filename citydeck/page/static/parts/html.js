// Markup as tagged templates, which Preact draws. Users' text always stays text.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { Component, render } from "../vendor/preact.js";
export const html = htm.bind(h);

/** A class attribute from the names that apply. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** With a real minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** From milliseconds since 1970, in the phone's own style. */
export const dateAndTime = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
}).format;
