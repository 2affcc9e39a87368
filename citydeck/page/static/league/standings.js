// Standings: gather entries, choose the deal, and rank them.

import { ask } from "../answers/ask.js";
import { binButton } from "../parts/bin.js";
import { CAMERA } from "../parts/camera.js";
import {
  button,
  field,
  fold,
  hint,
  iconButton,
  picker,
  select,
  textArea,
} from "../parts/controls.js";
import { html } from "../parts/html.js";
import { icon } from "../parts/icons.js";
import { paper } from "../parts/paper.js";
import { download } from "../parts/sending.js";
import { binFor } from "../state/bin.js";
import { catalogue } from "../state/catalogue.js";
import { attempt } from "../state/notices.js";
import { openLinked } from "../state/opening.js";
import { redraw } from "../state/redraw.js";
import { codeOf, nameOf, storedDeals } from "./deals.js";
import { addFiles, entrants, setEntrant } from "./entrants.js";
import { asFile, listing } from "./parts.js";

export const title = "Standings";
// How many of a listing's last columns are prose, by how many it has.
const PROSE = new Map([
  [2, 1],
  [6, 2],
  [7, 1],
]);

let pasted = "";
/** @type {Entry | undefined} */
let deal;
/** @type {{ of: string, listings: Listing[], csv: string, markdown: string } | undefined} */
let ranked;

const question = () => JSON.stringify([deal, ...entrants.values()]);

/** @param {string} name */
async function askAbout(name) {
  const [chosen, file] = [deal, asFile([...entrants.values()])];
  return ask(name, { deal: chosen && (await codeOf(chosen)), paper: paper() }, file);
}

const rank = () =>
  attempt("Checking every entry…", async () => {
    const of = question();
    ranked = { ...(await askAbout("standings")), of };
  });

/** @param {Event} event */
function chooseSeveral(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  addFiles([...(input.files ?? [])]);
  input.value = "";
}

function adding() {
  /** @param {string} text */
  function type(text) {
    pasted = text;
    redraw();
  }
  function add() {
    addFiles([new File([pasted], "Pasted")]);
    type("");
  }
  const several = { multiple: true, onChange: chooseSeveral, "aria-label": "Add files" };
  return html`
    <div class="ways">
      ${picker([icon("file"), "Add files"], "", () => {}, several)}
      ${picker([icon("camera"), "Photo or code"], "", (file) => addFiles([file]), CAMERA)}
    </div>
    ${fold("Paste an entry", html`<div class="stack">${textArea("A city file, a code or a link", pasted, type)}${button("Add it", add, { disabled: !pasted.trim() })}</div>`)}`;
}

/** @param {[string, Entrant]} own */
function entrantRow([id, entrant]) {
  const { source, entry, error } = entrant;
  /** @param {string} players */
  const rename = (players) =>
    entry && setEntrant(id, { ...entrant, entry: { ...entry, keys: { ...entry.keys, players } } });
  const named = entry && catalogue.games[entry.game]?.deals;
  const open = () => entry && openLinked("entrant", id, entry);
  return html`
    <div class="pair entrant" key=${id}>
      ${named ? field(source, entry.keys.players, rename, { placeholder: "Players", maxlength: 100 }) : html`<p class="field">${source}<span>${error}</span></p>`}
      ${entry && iconButton("grid", `Open ${source}`, open)}
      ${iconButton("trash", `Remove ${source}`, () => remove([id]))}
    </div>`;
}

const discard = binFor("entrants", {
  /** @param {[string, Entrant][]} removed */
  putBack(removed) {
    for (const [id, entrant] of removed) setEntrant(id, entrant);
  },
  detail: () => "From the standings",
});

/** @param {string[]} ids */
function remove(ids) {
  const removed = [...entrants].filter(([id]) => ids.includes(id));
  for (const id of ids) setEntrant(id);
  discard(removed.length === 1 ? removed[0][1].source : `${removed.length} entries`, removed);
}

function dealChoice() {
  const deals = storedDeals([...entrants.values()]);
  if (deal && !deals.includes(deal)) deals.push(deal);
  const options = [
    ["-1", "None: rank like with like"],
    ...deals.map((own, at) => [`${at}`, nameOf(own)]),
  ];
  return select("Deal", options, String(deal ? deals.indexOf(deal) : -1), (at) => {
    deal = deals[Number(at)];
    redraw();
  });
}

/** @param {NonNullable<typeof ranked>} found */
function results({ listings, csv, markdown }) {
  const sheet = async () => download(await askAbout("standings-sheet"), "standings.pdf");
  return html`
    ${listings.map((own) => listing(own, PROSE.get(own.rows[0].length)))}
    <div class="ways">
      ${button("PDF", () => attempt("Preparing…", sheet))}
      ${button("CSV", () => download(new Blob([csv]), "standings.csv"))}
      ${button("Markdown", () => download(new Blob([markdown]), "standings.md"))}
    </div>`;
}

export function view() {
  const fresh = ranked?.of === question() && ranked;
  const rows = html`<div class="stack">${[...entrants].map(entrantRow)}${button("Remove them all", () => remove([...entrants.keys()]))}</div>`;
  return html`
    <div class="sheet">
      ${fresh && results(fresh)}
      ${!fresh && hint("Add each entry, and choose a deal that you have dealt, scanned or added. Only valid entries are ranked.")}
      ${adding()}
      ${dealChoice()}
      ${!fresh && button("Rank them", rank, { class: "primary", disabled: !entrants.size })}
      ${entrants.size > 0 && fold(`Entries: ${entrants.size}`, rows, !fresh || undefined)}
      ${binButton()}
    </div>`;
}
