// The palette of single blocks: a row for each zone, showing one network at a time.

import { toggle } from "../parts/controls.js";
import { capital, html } from "../parts/html.js";
import { eraser, palette, tileButton } from "../parts/placing.js";
import { gameOf } from "../state/catalogue.js";
import { setTools } from "../state/tables.js";
import { expansionsOf } from "./expansions.js";

const SECTIONS = 6;

/** A switch for each further network, such as a river, and for each mark. @param {Table} table */
export function blockSwitches(table) {
  const { networks, marks } = gameOf(table);
  const on = table.tools.switches ?? [];
  return [networks, marks].flatMap((kind) =>
    kind.map((name) => {
      const others = on.filter((other) => !kind.includes(other));
      const switches = on.includes(name) ? others : [...others, name];
      const flip = () => setTools(table, { switches, piece: undefined });
      return toggle(capital(name), on.includes(name), flip);
    }),
  );
}

/** The blocks with no section, and the eraser, stand beside the rows. @param {import("../parts/placing.js").Placing} placing */
export function blockPalette(placing) {
  const { table } = placing;
  const { blocks, networks } = gameOf(table);
  const on = table.tools.switches ?? [];
  const fitting = table.answer?.hints.blocks?.[table.tools.cell ?? ""] ?? [];
  const offered = blocks.filter(({ extra }) => !extra || expansionsOf(table).length > 0);
  /** @param {boolean} withSection @param {string[]} wanted */
  const buttons = (withSection, wanted) =>
    offered
      .filter(({ section }) => section === withSection)
      .filter(({ switches }) => [...switches].sort().join() === [...wanted].sort().join())
      .map(({ text }) => tileButton(placing, text, fitting.includes(text)));
  const rows = buttons(true, on);
  const marks = on.filter((name) => !networks.includes(name));
  const [first, ...others] = [
    ...(marks.length ? buttons(false, marks) : []),
    ...buttons(false, []),
  ];
  const beside = [first, eraser(placing), ...others].filter(Boolean);
  const pieces = [];
  while (rows.length > 0)
    pieces.push(...rows.splice(0, SECTIONS), beside.shift() ?? html`<span />`);
  return palette("Blocks", SECTIONS + 1, [...pieces, ...beside]);
}
