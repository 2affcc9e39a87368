// Sharing a table: as a link, as text, as a picture, as a sheet or as a city file.

import { dateField, nameField, playersField } from "../league/about.js";
import { field, hint, icon } from "../parts/controls.js";
import { html, labelFor } from "../parts/html.js";
import {
  download,
  downloadSheet,
  paperChoice,
  sendButton,
  sendFile,
  sendText,
} from "../parts/sending.js";
import { catalogue, gameOf, t } from "../state/catalogue.js";
import { home } from "../state/route.js";
import { freshAnswer, summary } from "../state/scoring.js";
import { setKey } from "../state/tables.js";
import { drawPicture, scoreRows } from "./picture.js";

/** Words for a chat, with the link that holds the table. @param {Table} table @param {string} link */
function chatText(table, link) {
  const { answer } = table;
  const results = answer?.report?.results ?? [];
  const outcome = answer && (answer.check ? summary(answer) : `Not checked. ${summary(answer)}`);
  const rows = scoreRows(results).map((row) => row.join(" "));
  const title = table.entry.keys.title || gameOf(table).title;
  return [`${title}. ${outcome}`, rows.join(" · "), link].filter(Boolean).join("\n");
}

/** @param {Table} table */
export function view(table) {
  const { entry, tools } = table;
  const { game, keys } = entry;
  const { code, city = "", report } = freshAnswer(table) ?? {};
  // What names a verdict waits for the check, which this screen starts.
  const settled = !table.checking;
  const link = code ? `${home()}#${code}` : "";
  /**
   * @param {IconName} sign @param {string} label
   * @param {unknown} ready @param {() => Promise<unknown>} job
   */
  const shareButton = (sign, label, ready, job) =>
    sendButton([icon(sign), label], job, { disabled: !ready });
  const sheet = () =>
    downloadSheet("sheet", { entry, verify: true, longer: tools.longer }, `${game}-sheet.pdf`);
  const picture = async () => sendFile(await drawPicture(table), `${game}.png`);
  /** @param {string} key */
  const about = (key) =>
    field(labelFor(key), keys[key], (text) => setKey(table, "", key, text, true), {
      maxlength: 900,
    });
  return html`
    <div class="sheet">
      <h2>${t("Share")}</h2>
      ${nameField(table)}
      <div class="ways">
        ${shareButton("link", t("Link"), code, () => sendText(link))}
        ${shareButton("text", t("Text"), report && settled, () => sendText(chatText(table, link)))}
        ${shareButton("picture", t("Picture"), report && settled, picture)}
      </div>
      ${field(t("The link holds the whole table"), link, () => {}, { readonly: true, id: "link" })}
      <h2>${t("Keep")}</h2>
      <div class="ways">
        ${shareButton("scan", t("Score sheet"), code && settled, sheet)}
        ${shareButton("file", t("City file"), code, async () => download(new Blob([city]), `${game}.txt`))}
      </div>
      ${paperChoice(Object.keys(catalogue.papers))}
      ${!code && hint(table.answer?.lacking)}
      <h2>${t("About this game")}</h2>
      ${playersField(table)}
      ${dateField(table)}
      ${["title", "notes"].map(about)}
    </div>`;
}
