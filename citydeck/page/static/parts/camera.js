// The photo buttons, and the words that invite a photo.

import { expectPhoto } from "../answers/ask.js";
import { catalogue, gameOf } from "../state/catalogue.js";
import { partOf } from "../state/entries.js";
import { openSource } from "../state/opening.js";
import { photoOf } from "../state/photos.js";
import { go } from "../state/route.js";
import { button, icon, picker } from "./controls.js";
import { html } from "./html.js";

export const CAMERA = { accept: "image/*", capture: "environment", onClick: expectPhoto };

export const privacy = () =>
  catalogue.app
    ? "Photos stay on this device."
    : "Photos go only to the computer that serves this page.";

/** @param {Table} table @param {Owner} owner */
export function photoButtons(table, owner) {
  /** @param {File} file */
  const take = (file) => openSource(file, table, owner);
  const photo = photoOf(partOf(table.entry, owner));
  const thumbnail = photo && html`<img src=${photo.picture} alt="What was read" />`;
  return [
    picker([icon("camera"), "Photo"], "primary", take, { ...CAMERA, "aria-label": "Take a photo" }),
    picker(icon("picture"), "square", take, {
      accept: "image/*,.heic",
      onClick: expectPhoto,
      "aria-label": "Choose a photo",
    }),
    photo &&
      button(thumbnail, () => go("photo", { subject: owner }), { class: "square thumbnail" }),
  ];
}

/** @param {Table} table */
export const photoInvitation = (table) =>
  html`<b>Take a photo, or tap it in.</b> ${gameOf(table).photo} ${privacy()}`;
