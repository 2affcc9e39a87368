// The paper that sheets and kits are made for.

import { catalogue } from "../state/catalogue.js";
import { Records } from "../state/records.js";
import { redraw } from "../state/redraw.js";
import { select } from "./controls.js";

/** @type {Records<string>} */
const settings = new Records("setting", 1);
let chosen = settings.get("paper");

/** @param {string[]} offered */
export const paper = (offered = Object.keys(catalogue.papers)) =>
  chosen && offered.includes(chosen) ? chosen : catalogue.paper;

/** @param {string[]} offered */
export function paperChoice(offered) {
  const options = offered.map((id) => [id, catalogue.papers[id]]);
  return select("Paper", options, paper(offered), (id) => {
    chosen = id;
    settings.put("paper", id);
    redraw();
  });
}
