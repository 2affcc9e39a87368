// The photo buttons.

import { expectPhoto } from "../answers/ask.js";
import { catalogue, gameOf, t } from "../state/catalogue.js";
import { hasCity, partOf } from "../state/entries.js";
import { openSource } from "../state/opening.js";
import { heldFor, photoOf } from "../state/photos.js";
import { go } from "../state/route.js";
import { button, icon, picker } from "./buttons.js";
import { html } from "./html.js";

export const CAMERA = { accept: "image/*", capture: "environment", onClick: expectPhoto };

export const privacy = () =>
  catalogue.app
    ? t("Photos stay on this device.")
    : t("Photos go only to the computer that serves this page.");

/** One for the camera, and one for a photo that is there already. @param {string} label @param {string} kind A class. @param {(photo: File) => unknown} take */
export function cameraButtons(label, kind, take) {
  /** @param {File[]} files */
  const first = ([file]) => take(file);
  const stored = {
    accept: "image/*,.heic",
    onClick: expectPhoto,
    "aria-label": t("Choose a photo"),
  };
  return [
    picker([icon("camera"), label], kind, first, CAMERA),
    picker(icon("picture"), "square", first, stored),
  ];
}

/** Leads to what was read from a city's photo. @param {Table} table @param {Owner} owner */
export function thumbnail(table, owner) {
  const photo = photoOf(partOf(table.entry, owner));
  const picture = photo && html`<img src=${photo.picture} alt=${t("What was read")} />`;
  return (
    photo && button(picture, () => go("photo", { subject: owner }), { class: "square thumbnail" })
  );
}

/** While the whole photo is at hand, its city can be read from tapped corners. @param {Table} table @param {Owner} owner */
export const cornersButton = (table, owner) =>
  gameOf(table).learns &&
  heldFor(table, owner) &&
  button(t("The grid is wrong"), () => go("corners", { subject: owner }));

/** For a city that is there, they say that the photo replaces it. @param {Table} table @param {Owner} owner */
export function photoButtons(table, owner) {
  const retake = hasCity(partOf(table.entry, owner));
  /** @param {File} file */
  const take = (file) => openSource(file, { table, owner, retake });
  return [cameraButtons(retake ? t("Replace it") : t("Photo"), "", take), thumbnail(table, owner)];
}

/** While a city is entered, a photo is offered only if there is nothing that it could replace. @param {Table} table @param {Owner} owner */
export const photoIfEmpty = (table, owner) =>
  hasCity(partOf(table.entry, owner)) ? thumbnail(table, owner) : photoButtons(table, owner);
