// Markup as tagged templates, which Preact draws. Users' text always stays text.

import { t } from "../state/catalogue.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { Component, render } from "../vendor/preact.js";
export const html = htm.bind(h);

/** A class attribute from the names that apply. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** A screen that holds only this. @param {View} content */
export const sheet = (content) => html`<div class="sheet">${content}</div>`;

/** The bar under the thumb. Its last button is the screen's main action. @param {View[]} buttons */
export const actions = (...buttons) => html`<div class="actions">${buttons}</div>`;

/** @param {string} label @param {string} kind A class. @param {View} children */
export const group = (label, kind, children) =>
  html`<div class=${kind} role="group" aria-label=${label}>${children}</div>`;

/** @param {string} summary @param {View} children @param {boolean} [open] */
export const fold = (summary, children, open) =>
  html`<details class="panel" open=${open}><summary>${summary}</summary>${children}</details>`;

/** @param {View} text @param {string} tone */
export const note = (text, tone = "") => html`<p class="note ${tone}">${text}</p>`;

/** @param {View} text */
export const hint = (text) => html`<p class="hint">${text}</p>`;

/** What stands in for an answer: its error, or a request for patience. @param {string} [error] */
export const waiting = (error) => (error ? note(error, "bad") : hint(t("One moment…")));

/** @param {string} name @param {string[]} details */
export const summaryOf = (name, ...details) =>
  html`<span><b>${name}</b>${details.map((text) => html`<small>${text}</small>`)}</span>`;
