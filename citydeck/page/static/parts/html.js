// Markup as tagged templates, which Preact draws, and values as text. Users' text always stays text.

import { t } from "../state/catalogue.js";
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

/** An id that is shown as a word. One that a designer brings stays as it is. @param {string} id */
export function wordFor(id) {
  /** @type {Record<string, string>} */
  const words = {
    difficulty: t("difficulty"),
    normal: t("normal"),
    easy: t("easy"),
    hard: t("hard"),
    river: t("river"),
    campsite: t("campsite"),
    title: t("title"),
    notes: t("notes"),
    coins: t("coins"),
    "point tokens": t("point tokens"),
    "influence tokens": t("influence tokens"),
    used: t("used"),
    aside: t("aside"),
    unsure: t("unsure"),
    last: t("last"),
    selected: t("selected"),
    problem: t("problem"),
    twice: t("twice"),
    playable: t("playable"),
    highlighted: t("highlighted"),
    placed: t("placed"),
    legal: t("legal"),
    chosen: t("chosen"),
    barred: t("barred"),
    preview: t("preview"),
  };
  return words[id] ?? id;
}

/** @param {string} id */
export const labelFor = (id) => capital(wordFor(id));

/** From milliseconds since 1970, in the phone's own style. */
export const dateAndTime = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
}).format;
