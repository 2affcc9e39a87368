// Sharing a table: as a link, as text, as a picture, as a sheet or as a city file.

import { ask } from "../answers/ask.js";
import { dateField, nameField, playersField } from "../league/about.js";
import { button, field, hint, icon } from "../parts/controls.js";
import { capital, html, signed } from "../parts/html.js";
import { download, paper, paperChoice, sendFile, sendText } from "../parts/sending.js";
import { catalogue, gameOf } from "../state/catalogue.js";
import { attempt } from "../state/notices.js";
import { home } from "../state/route.js";
import { checking, freshAnswer, summary } from "../state/scoring.js";
import { setKey } from "../state/tables.js";
import { drawPicture } from "./picture.js";

/** Words for a chat, with the link that holds the table. @param {Table} table @param {string} link */
function chatText(table, link) {
  const { answer } = table;
  const results = answer?.report?.results ?? [];
  const outcome = answer && (answer.check ? summary(answer) : `Not checked. ${summary(answer)}`);
  const rows =
    results.length === 1
      ? results[0].lines.map(({ label, points }) => `${label} ${signed(points)}`)
      : results.map(({ player, total }) => `${player} ${signed(total)}`);
  const title = table.entry.keys.title || gameOf(table).title;
  return [`${title}. ${outcome}`, rows.join(" · "), link].filter(Boolean).join("\n");
}

/** @param {Table} table */
async function sheet({ entry, answer, tools }) {
  // A server's address is gone by the time that the sheet is scanned. The app's stays.
  const url = catalogue.app ? home() : undefined;
  const request = {
    entry,
    url,
    paper: paper(),
    verify: answer?.check && true,
    longer: tools.longer,
  };
  download(await ask("sheet", request), `${entry.game}-sheet.pdf`);
}

/** @param {Table} table */
export function view(table) {
  const { game, keys } = table.entry;
  const { code, city = "", report } = freshAnswer(table) ?? {};
  // What names a verdict waits for the check, which this screen starts.
  const settled = !checking.has(table);
  const link = code ? `${home()}#${code}` : "";
  /**
   * @param {IconName} sign @param {string} label
   * @param {unknown} ready @param {() => Promise<unknown>} job
   */
  const shareButton = (sign, label, ready, job) =>
    button([icon(sign), label], () => attempt("Preparing…", job), { disabled: !ready });
  /** @param {string} key */
  const about = (key) =>
    field(capital(key), keys[key], (text) => setKey(table, "", key, text, true), {
      maxlength: 900,
    });
  return html`
    <div class="sheet">
      <h2>Share</h2>
      ${nameField(table)}
      <div class="ways">
        ${shareButton("link", "Link", code, () => sendText(link))}
        ${shareButton("text", "Text", report && settled, () => sendText(chatText(table, link)))}
        ${shareButton("picture", "Picture", report && settled, async () =>
          sendFile(await drawPicture(table), `${game}.png`),
        )}
      </div>
      ${field("The link holds the whole table", link, () => {}, { readonly: true, id: "link" })}
      <h2>Keep</h2>
      <div class="ways">
        ${shareButton("scan", "Score sheet", code && settled, () => sheet(table))}
        ${shareButton("file", "City file", code, async () => download(new Blob([city]), `${game}.txt`))}
      </div>
      ${paperChoice(Object.keys(catalogue.papers))}
      ${!code && hint(table.answer?.lacking)}
      <h2>About this game</h2>
      ${playersField(table)}
      ${dateField(table)}
      ${["title", "notes"].map(about)}
    </div>`;
}
