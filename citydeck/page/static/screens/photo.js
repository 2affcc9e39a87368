// The whole of a photo, with what was read from it.

import { cornersButton } from "../parts/camera.js";
import { hint, html, sheet } from "../parts/html.js";
import { overlay } from "../parts/overlay.js";
import { t } from "../state/catalogue.js";
import { partOf } from "../state/entries.js";
import { photoOf } from "../state/photos.js";

/** @param {Table} table @param {Owner} owner */
export function photoScreen(table, owner = "") {
  const photo = photoOf(partOf(table.entry, owner));
  if (!photo) return sheet(hint(t("This photo is no longer kept.")));
  return sheet(html`
    ${overlay(table, photo)}
    ${hint(t("Each cell shows what was read there. An unsure cell is outlined in red."))}
    ${cornersButton(table, owner)}`);
}
