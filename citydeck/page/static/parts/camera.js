// The photo buttons, and the words that invite a photo.

import { expectPhoto } from "../answers/ask.js";
import { catalogue, gameOf, t } from "../state/catalogue.js";
import { hasCity, partOf } from "../state/entries.js";
import { openSource } from "../state/opening.js";
import { photoOf } from "../state/photos.js";
import { go } from "../state/route.js";
import { button, icon, picker } from "./buttons.js";
import { html } from "./html.js";

export const CAMERA = { accept: "image/*", capture: "environment", onClick: expectPhoto };

export const privacy = () =>
  catalogue.app
    ? t("Photos stay on this device.")
    : t("Photos go only to the computer that serves this page.");

/** @param {Table} table @param {Owner} owner */
export function photoButtons(table, owner) {
  /** @param {File[]} files */
  const take = ([file]) => openSource(file, table, owner);
  const photo = photoOf(partOf(table.entry, owner));
  const thumbnail = photo && html`<img src=${photo.picture} alt=${t("What was read")} />`;
  return [
    picker([icon("camera"), t("Photo")], "primary", take, {
      ...CAMERA,
      "aria-label": t("Take a photo"),
    }),
    picker(icon("picture"), "square", take, {
      accept: "image/*,.heic",
      onClick: expectPhoto,
      "aria-label": t("Choose a photo"),
    }),
    photo &&
      button(thumbnail, () => go("photo", { subject: owner }), { class: "square thumbnail" }),
  ];
}

/** Shown until a city is begun. @param {Table} table @param {Part} part */
export function photoInvitation(table, part) {
  const { photo } = gameOf(table);
  const { cell, piece } = table.tools;
  if (!photo || hasCity(part) || cell || piece !== undefined) return null;
  return html`<b>${t("Take a photo, or tap it in.")}</b> ${photo} ${privacy()}`;
}
