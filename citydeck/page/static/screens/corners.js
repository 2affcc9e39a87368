// Where no grid of bought cards was found, or a wrong one, the user taps the city's corners.

import { primary } from "../parts/buttons.js";
import { cameraButtons } from "../parts/camera.js";
import { select } from "../parts/fields.js";
import { actions, fold, hint, html, note, sheet } from "../parts/html.js";
import { catalogue, t } from "../state/catalogue.js";
import { openSource } from "../state/opening.js";
import { changeHeld, heldFor } from "../state/photos.js";

const CORNERS = 4;

/** Once all four are there, a tap moves the nearest. @param {HeldPhoto} held @param {MouseEvent} tap */
function tapCorner({ corners }, { target, offsetX, offsetY }) {
  const { width, height } = /** @type {HTMLImageElement} */ (target);
  const [x, y] = [offsetX / width, offsetY / height].map((at) => Math.min(Math.max(at, 0), 1));
  /** @param {number[]} corner */
  const distance = ([across, down]) => Math.hypot(across - x, down - y);
  const farthestFirst = [...corners].sort((a, b) => distance(b) - distance(a));
  changeHeld({ corners: [...farthestFirst.slice(0, CORNERS - 1), [x, y]] });
}

/** @param {HeldPhoto} held @param {"rows" | "columns"} lines @param {string} label */
function lineCount(held, lines, label) {
  const counts = Array.from({ length: catalogue.most_lines }, (_, at) =>
    Array(2).fill(`${at + 1}`),
  );
  const options = [["", t("Automatic")], ...counts];
  return select(label, options, held[lines] ?? "", (count) => changeHeld({ [lines]: count }));
}

/** Only its first sentence shows, to leave room for the photo. @param {string} why */
function failure(why) {
  const [first, ...rest] = why.split(/(?<=\.)\s/);
  return html`<div class="why">${rest.length ? fold(first, hint(rest.join(" "))) : note(first, "warn")}</div>`;
}

/** @param {Table} table @param {Owner} owner */
export function cornersScreen(table, owner = "") {
  const held = heldFor(table, owner);
  if (!held) return sheet(hint(t("This photo is no longer kept.")));
  const { file, address, why, corners, rows, columns } = held;
  const target = { table, owner, retake: true };
  /** @param {number[]} corner */
  const dot = ([x, y]) => html`<span style=${{ left: `${100 * x}%`, top: `${100 * y}%` }} />`;
  const missing = CORNERS - corners.length;
  const isHalfCounted = !rows !== !columns;
  const read = () => openSource(file, target, { corners, shape: rows ? [rows, columns] : [] });
  const label = missing ? t("{count} to go", { count: missing }) : t("Read it");
  return html`
    <div class="sheet">
      ${why && failure(why)}
      <p><b>${why ? t("If these are bought cards, tap the city's four outer corners.") : t("Tap the city's four outer corners.")}</b></p>
      <div class="corners">
        <img src=${address} alt=${t("Your photo")} draggable=${false} onClick=${(/** @type {MouseEvent} */ tap) => tapCorner(held, tap)} />
        ${corners.map(dot)}
      </div>
      <div class="line-counts">${lineCount(held, "rows", t("Rows"))}${lineCount(held, "columns", t("Columns"))}</div>
      ${isHalfCounted ? note(t("Give both the rows and the columns, or neither."), "warn") : hint(t("If the city is no rectangle, tap the corners of one around it. A further tap moves the nearest corner."))}
    </div>
    ${actions(
      cameraButtons(t("Photo"), "", (other) => openSource(other, target)),
      primary(label, read, { id: "next", disabled: missing > 0 || isHalfCounted }),
    )}`;
}
