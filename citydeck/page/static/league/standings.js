// The club: its standings, and under them the entries and the deals that they are held to.

import { ask, keepComing, known } from "../answers/ask.js";
import { bin } from "../parts/bin.js";
import { button, icon, picker } from "../parts/buttons.js";
import { CAMERA } from "../parts/camera.js";
import { checkBox, field, pasteBox, select, stepper } from "../parts/fields.js";
import { actions, fold, hint, html, note, sheet, summaryOf } from "../parts/html.js";
import { download, paper, sendButton } from "../parts/sending.js";
import { binFor } from "../state/bin.js";
import { catalogue, t } from "../state/catalogue.js";
import { openLinked } from "../state/opening.js";
import { settings } from "../state/records.js";
import { route } from "../state/route.js";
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

/** @param {string} name */
async function askAbout(name) {
  const [chosen, file] = [season(), asFile(allEntrants())];
  const deals = await Promise.all(chosen.deals.map(codeOf));
  return ask(name, { ...chosen, deals, decisions: decisions(), paper: paper() }, file);
}

/**
 * Ranked again after each change, and after a failure on the next visit. The last standings stay on show meanwhile.
 * @returns {{ answer?: ShownStandings, error?: string, asking?: boolean }}
 */
function ranked() {
  const { version, asking, error, from } = known("standings");
  const now = JSON.stringify([season(), decisions(), allEntrants()]);
  const isDue = version !== now || (error && from !== route.value);
  if (isDue && !asking) keepComing("standings", askAbout("standings"), now);
  return known("standings");
}

/** @param {string} text */
const addPasted = (text) => addFiles([new File([text], t("Pasted"))]);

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

/** Its player, deal, totals and date. It unfolds to be renamed, opened or removed. @param {[string, Entrant]} own @param {ShownStandings} [found] */
function entrantRow([id, entrant], found) {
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
  const rivals = hasRivals && entry.players.map((player) => player.name).join(", ");
  const { player = "", facts = [error ?? ""] } = found?.entries[source] ?? {};
  const typed = names[key ?? ""] ?? sender ?? entry?.keys.players;
  const more = { placeholder: sender || standIn || t("Players"), maxlength: 100 };
  return html`
    <details class="entrant" key=${id} data-source=${source}>
      <summary>${summaryOf(rivals || player || entrantName(entrant), facts.join(" · "))}</summary>
      ${hasRivals ? hint(source) : field(source, typed, rename, more)}
      <div class="tools">
        ${entry && button(t("Open"), () => openLinked("entrant", id, entry))}
        ${button(t("Remove"), () => remove([id]), { "aria-label": t("Remove {name}", { name: source }) })}
      </div>
    </details>`;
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
    <div class="stack">
      ${all.map(dealBox)}
      ${!deals.length && hint(all.length ? t("Tick the deals that entries must be played from.") : t("Deal, scan or add one, and it is listed here."))}
      ${stepper(t("Best results that count (0 for all)"), best, (count) => setSeason({ best: count }))}
      ${checkBox(t("Rank a wrong claim at its true total"), trueTotals, () => setSeason({ trueTotals: !trueTotals }))}
    </div>`;
}

/** @param {ShownStandings} found */
function results({ listings, note: closing, csv, markdown }) {
  const pdf = async () => download(await askAbout("standings-sheet"), "standings.pdf");
  return html`
    ${listings.map(listing)}
    ${hint(closing)}
    <div class="ways">
      ${sendButton(t("PDF"), pdf)}
      ${button(t("CSV"), () => download(new Blob([csv]), "standings.csv"))}
      ${button(t("Markdown"), () => download(new Blob([markdown]), "standings.md"))}
    </div>`;
}

export function clubScreen() {
  const count = entrants.value.size;
  const { answer, error, asking } = count ? ranked() : {};
  const rows = [...entrants.value].map((own) => entrantRow(own, answer));
  const clear = button(t("Remove them all"), () => remove([...entrants.value.keys()], true));
  const invitation = t(
    "Add your players' results: files, photos, a WhatsApp export or a form's answers. Each is checked, and the valid ones are ranked. Several deals make a season.",
  );
  const content = sheet(html`
    ${!count && html`<p>${invitation}</p>`}
    ${error && note(error, "bad")}
    ${asking && !answer && hint(t("Checking every entry…"))}
    ${answer && html`<div class=${asking ? "stack outdated" : "stack"}>${results(answer)}</div>`}
    ${formColumns()}
    ${count + decisions().removed.length > 0 && html`<section class="panel entrants"><h2>${t("Entries: {count}", { count })}</h2>${rows}${clear}</section>`}
    ${fold(t("Paste an entry"), pasteBox(t("A city file, a code, a link or a chat"), t("Add it"), addPasted))}
    ${fold(t("Deals and season"), choices())}
    ${senders()}
    ${bin()}`);
  const files = { multiple: true, "aria-label": t("Add files") };
  return [
    content,
    actions(
      picker([icon("camera"), t("Photo or code")], "", addFiles, CAMERA),
      picker([icon("file"), t("Add files")], "primary", addFiles, files),
    ),
  ];
}
