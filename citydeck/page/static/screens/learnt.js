// The learnt cards on this device: to look at, forget, export and import.

import { ask, keepComing, known } from "../answers/ask.js";
import { bin } from "../parts/bin.js";
import { button, icon, iconButton, picker } from "../parts/buttons.js";
import { hint, html, sheet, summaryOf, waiting } from "../parts/html.js";
import { download, sendButton } from "../parts/sending.js";
import { catalogue, t } from "../state/catalogue.js";
import { fileOf, forget, importLearnt, learntChanges, storedUnder } from "../state/learnt.js";
import { attempt } from "../state/notices.js";
import { route } from "../state/route.js";

/** @typedef {{ game: string, name: string, pictures: string[], cards: import("../state/learnt.js").Stored }} Row */

/** @returns {Promise<Row[]>} */
async function listed() {
  const stored = [...(await storedUnder())];
  if (!stored.length) return [];
  /** @type {{ cards: (Row & { places: number[] })[] }} */
  const { cards } = await ask("learnt", { learnt: fileOf(new Map(stored)) });
  return cards.map((row) => ({ ...row, cards: new Map(row.places.map((at) => stored[at])) }));
}

/** @param {Row} row */
function cardRow({ game, name, pictures, cards }) {
  const remove = () => attempt(t("One moment…"), () => forget(name, cards));
  return html`
    <li key=${game + name}>
      <span class="recent">
        <span class="looks">${pictures.map((picture) => html`<img src=${picture} alt="" />`)}</span>
        ${summaryOf(name, catalogue.games[game]?.short ?? game)}
      </span>
      ${iconButton("trash", t("Forget {name}", { name }), remove)}
    </li>`;
}

async function exportLearnt() {
  const file = new Blob([fileOf(await storedUnder())], { type: "application/json" });
  await download(file, "learnt-cards.json");
}

export function learntScreen() {
  const [{ from, version }, changes] = [known("learnt"), learntChanges.value];
  if (version !== changes || from !== route.value) keepComing("learnt", listed(), changes);
  /** @type {{ answer?: Row[], error?: string }} */
  const { answer, error } = known("learnt");
  const isEmpty = !error && !answer?.length;
  /** @param {File[]} files */
  const take = ([file]) => attempt(t("Reading…"), () => importLearnt(file));
  const forgetAll = () =>
    attempt(t("One moment…"), async () => forget(t("All learnt cards"), await storedUnder()));
  return sheet(html`
    ${hint(t("Photograph a city of bought Rome or Urbo cards, and name each card once. They stay on this device. An export is a safe copy, and serves a friend or a computer too."))}
    <div class="ways">
      ${sendButton([icon("share"), t("Export")], exportLearnt, { disabled: isEmpty })}
      ${picker([icon("file"), t("Import")], "", take, { "aria-label": t("Import"), accept: ".json,application/json" })}
    </div>
    ${(error || !answer) && waiting(error)}
    ${!error && !isEmpty && html`<ul class="panel tables" id="learnt">${answer?.map(cardRow)}</ul>`}
    ${isEmpty ? answer && hint(t("No card is learnt yet.")) : button(t("Forget them all"), forgetAll)}
    ${bin()}`);
}
