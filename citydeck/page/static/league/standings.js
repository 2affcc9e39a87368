// Standings: gather entries, choose the deals, and rank them.

import { ask, keep, known } from "../answers/ask.js";
import { binButton } from "../parts/bin.js";
import { button, icon, iconButton, picker, primary, removeButton } from "../parts/buttons.js";
import { CAMERA } from "../parts/camera.js";
import { checkBox, field, pasteBox, select, stepper } from "../parts/fields.js";
import { fold, hint, html, sheet } from "../parts/html.js";
import { download, paper, sendButton } from "../parts/sending.js";
import { binFor } from "../state/bin.js";
import { catalogue, t } from "../state/catalogue.js";
import { attempt } from "../state/notices.js";
import { openLinked } from "../state/opening.js";
import { settings } from "../state/records.js";
import { codeOf, nameOf, storedDeals, termsOf } from "./deals.js";
import {
  addFiles,
  allEntrants,
  decide,
  decisions,
  entrants,
  isKnown,
  lastForm,
  setEntrant,
} from "./entrants.js";
import { asFile, listing } from "./parts.js";

/** @returns {Season} */
const season = () => settings.get("standings") ?? { deals: [], best: "", trueTotals: false };
/** @param {Partial<Season>} change */
const setSeason = (change) => settings.put("standings", { ...season(), ...change });

/** A ranking is about these choices and entries, and goes when they change. */
const ranking = () => ["standings", season(), decisions(), allEntrants()];

/** @param {string} name */
async function askAbout(name) {
  const [chosen, file] = [season(), asFile(allEntrants())];
  const deals = await Promise.all(chosen.deals.map(codeOf));
  return ask(name, { ...chosen, deals, decisions: decisions(), paper: paper() }, file);
}

const rank = () =>
  attempt(t("Checking every entry…"), async () =>
    keep(ranking(), { answer: await askAbout("standings") }),
  );

function adding() {
  /** @param {string} text */
  const add = (text) => addFiles([new File([text], t("Pasted"))]);
  return html`
    <div class="ways">
      ${picker([icon("file"), t("Add files")], "", addFiles, { multiple: true, "aria-label": t("Add files") })}
      ${picker([icon("camera"), t("Photo or code")], "", addFiles, CAMERA)}
    </div>
    ${fold(t("Paste an entry"), html`<div class="stack">${pasteBox(t("A city file, a code, a link or a chat"), t("Add it"), add)}</div>`)}`;
}

/** The columns of the form that was added last. Picking others reads it again. */
function formColumns() {
  const form = lastForm.value;
  if (!form) return null;
  const { file, headings, nameColumn, scoreColumn, isClear } = form;
  /** @param {string} first */
  const options = (first) => [["", first], ...headings.map((heading) => [heading, heading])];
  /** @param {Partial<FormColumns>} change */
  function pick(change) {
    decide({ columns: { ...decisions().columns, ...change } });
    addFiles([file]);
  }
  return html`
    <section class="panel stack">
      <h2>${t("Columns of {name}", { name: file.name })}</h2>
      ${!isClear && hint(t("No column clearly holds the players' names. Pick one."))}
      ${select(t("Names"), options(isClear ? t("First and last name") : t("Pick a column")).slice(nameColumn ? 1 : 0), nameColumn, (heading) => pick({ nameColumn: heading }))}
      ${select(t("Claimed scores"), options(t("No column")), scoreColumn, (heading) => pick({ scoreColumn: heading }))}
    </section>`;
}

/** Two senders who are given one name are one player. */
function senders() {
  const { people } = decisions();
  const all = [...new Set(allEntrants().flatMap(({ key, sender }) => (key && sender) || []))];
  /** @param {string} sender */
  const row = (sender) =>
    field(
      t("{sender} counts as", { sender }),
      people[sender],
      (name) => decide({ people: { ...people, [sender]: name } }),
      { placeholder: sender, maxlength: 100 },
    );
  return (
    all.length > 0 && fold(t("Senders"), html`<div class="stack">${all.sort().map(row)}</div>`)
  );
}

/** @param {Entrant} entrant */
const entrantName = ({ sender, entry, source }) => sender || entry?.keys.players || source;

/** @param {[string, Entrant]} own */
function entrantRow([id, entrant]) {
  const { source, entry, error, sender, standIn, key } = entrant;
  const { names } = decisions();
  /** A team's name goes into its table, and a message's into the decisions. What could not be read has it beside it. @param {string} name */
  function rename(name) {
    if (key) decide({ names: { ...names, [key]: name } });
    else if (!entry) setEntrant(id, { ...entrant, sender: name });
    else
      setEntrant(id, { ...entrant, entry: { ...entry, keys: { ...entry.keys, players: name } } });
  }
  const hasRivals = entry && !catalogue.games[entry.game]?.deals;
  const name = hasRivals
    ? html`<p class="field">${entry.players.map((player) => player.name).join(", ")}<span>${source}</span></p>`
    : field(source, names[key ?? ""] ?? sender ?? entry?.keys.players, rename, {
        placeholder: sender || standIn || t("Players"),
        maxlength: 100,
      });
  const open = () => entry && openLinked("entrant", id, entry);
  return html`
    <div class="pair entrant" key=${id}>
      ${name}
      ${entry && iconButton("grid", t("Open {name}", { name: source }), open)}
      ${removeButton(source, () => remove([id]))}
    </div>
    ${error && hint(error)}`;
}

/** @param {[string, Entrant][]} own */
const keysOf = (own) => own.flatMap(([, { key }]) => key || []);

const discard = binFor("entrants", {
  /** @param {[string, Entrant][]} removed */
  putBack(removed) {
    for (const [id, entrant] of removed) if (!isKnown(entrant)) setEntrant(id, entrant);
    decide({ removed: decisions().removed.filter((key) => !keysOf(removed).includes(key)) });
  },
  detail: () => t("From the standings"),
});

/** A message stays removed when its chat is exported again, unless this starts afresh. @param {string[]} ids */
function remove(ids, afresh = false) {
  const removed = [...entrants.value].filter(([id]) => ids.includes(id));
  for (const id of ids) setEntrant(id);
  decide({ removed: afresh ? [] : [...decisions().removed, ...keysOf(removed)] });
  if (afresh) lastForm.value = undefined;
  const count = removed.length;
  const several = t("{count:# entry|# entries}", { count });
  if (count) discard(count === 1 ? entrantName(removed[0][1]) : several, removed);
}

/** The deals, and how the season counts. A deal stays ticked after its table is removed. */
function choices() {
  const { deals, best, trueTotals } = season();
  const chosen = deals.map(termsOf);
  const all = storedDeals([...allEntrants(), ...deals.map((entry) => ({ entry }))]);
  /** @param {Entry} deal */
  function dealBox(deal) {
    const ticked = chosen.includes(termsOf(deal));
    const others = deals.filter((other) => termsOf(other) !== termsOf(deal));
    const flip = () =>
      setSeason({
        deals: ticked ? others : [...others, { ...deal, grid: {}, marks: {}, cards: undefined }],
      });
    return checkBox(nameOf(deal), ticked, flip);
  }
  all.sort((a, b) => nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true }));
  return html`
    <section class="panel stack">
      <h2>${t("Deals")}</h2>
      ${all.map(dealBox)}
      ${!deals.length && hint(all.length ? t("With none ticked, like is ranked with like.") : t("Deal, scan or add one, and it is listed here."))}
      <h2>${t("Season")}</h2>
      ${stepper(t("Best results that count (0 for all)"), best, (count) => setSeason({ best: count }))}
      ${checkBox(t("Rank a wrong claim at its true total"), trueTotals, () => setSeason({ trueTotals: !trueTotals }))}
    </section>`;
}

/** @param {{ listings: Listing[], note: string, csv: string, markdown: string }} found */
function results({ listings, note, csv, markdown }) {
  const pdf = async () => download(await askAbout("standings-sheet"), "standings.pdf");
  return html`
    ${listings.map(listing)}
    ${hint(note)}
    <div class="ways">
      ${sendButton(t("PDF"), pdf)}
      ${button(t("CSV"), () => download(new Blob([csv]), "standings.csv"))}
      ${button(t("Markdown"), () => download(new Blob([markdown]), "standings.md"))}
    </div>`;
}

export function standingsScreen() {
  const fresh = known(ranking()).answer;
  const rows = html`<div class="stack">${[...entrants.value].map(entrantRow)}${button(t("Remove them all"), () => remove([...entrants.value.keys()], true))}</div>`;
  return sheet(html`
    ${fresh && results(fresh)}
    ${!fresh && hint(t("Add each entry, a WhatsApp export or a form's answers. Tick the deals to hold them to: several make a season. Only valid entries are ranked."))}
    ${adding()}
    ${formColumns()}
    ${choices()}
    ${!fresh && primary(t("Rank them"), rank, { disabled: !entrants.value.size })}
    ${senders()}
    ${entrants.value.size + decisions().removed.length > 0 && fold(t("Entries: {count}", { count: entrants.value.size }), rows, !fresh || undefined)}
    ${binButton()}`);
}
