// Sharing a table: as a link, as text, as a picture, as a sheet or as a city file.

import { playersField } from "../league/about.js";
import { toLog } from "../league/adding.js";
import { artAddress, describe, lookOf } from "../parts/board.js";
import { button, icon } from "../parts/buttons.js";
import { field } from "../parts/fields.js";
import { actions, hint, html, sheet } from "../parts/html.js";
import {
  download,
  downloadSheet,
  paperChoice,
  sendButton,
  sendFile,
  sendText,
} from "../parts/sending.js";
import { catalogue, gameOf, signed, t } from "../state/catalogue.js";
import { cityOwner, coordinates, extent, hasCity, partOf } from "../state/entries.js";
import { home } from "../state/route.js";
import { freshAnswer } from "../state/scoring.js";

/** Words for a chat, with the link that holds the table. @param {Table} table @param {string} link */
function chatText(table, link) {
  const { answer } = table;
  const results = answer?.report?.results ?? [];
  const rows = scoreRows(results).map((row) => row.join(" "));
  const title = table.entry.keys.title || gameOf(table).title;
  return [`${title}. ${answer?.summary}`, rows.join(" · "), link].filter(Boolean).join("\n");
}

/** @param {Table} table */
export function shareScreen(table) {
  const { entry, tools } = table;
  const { game } = entry;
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
  const scoreSheet = () =>
    downloadSheet("sheet", { entry, longer: tools.longer }, `${game}-sheet.pdf`);
  const picture = async () => sendFile(await drawPicture(table), `${game}.png`);
  const text = () => sendText(chatText(table, link));
  const ways = sheet(html`
    <h2 class="outcome">${settled ? table.answer?.summary : t("Checking…")}</h2>
    ${!code && hint(table.answer?.lacking)}
    ${playersField(table)}
    ${field(t("The link holds the whole table"), link, () => {}, { readonly: true, id: "link" })}
    <div class="ways in-pairs">
      ${shareButton("link", t("Link"), code, () => sendText(link))}
      ${shareButton("picture", t("Picture"), report && settled, picture)}
      ${shareButton("scan", t("Score sheet"), code && settled, scoreSheet)}
      ${shareButton("file", t("City file"), code, async () => download(new Blob([city]), `${game}.txt`))}
    </div>
    ${paperChoice(Object.keys(catalogue.papers))}
    ${report && button(t("Keep, and send to BG Stats"), () => toLog(table, { send: true }))}`);
  const more = { class: "primary", disabled: !(report && settled) };
  return [ways, actions(sendButton([icon("share"), t("Send the result")], text, more))];
}

const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const TALLEST_CITY = 860;
const HEADLINE = /.{1,40}(\s|$)|.{40}/gu; // One line of it.
const [PAPER, INK, FAINT] = ["#f6f2e9", "#1f242b", "#59616b"];

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ height: number, draw(pen: Pen): unknown }} Band One strip, drawn at the origin. */

/** @param {string} left @param {string} right @param {number} size @param {string} colour @returns {Band} */
const textBand = (left, right, size, colour = INK) => ({
  height: size * 1.55,
  draw(pen) {
    pen.font = `${size > 36 ? 700 : 400} ${size}px system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.textAlign = "right";
    pen.fillText(right, INNER, size * 1.1);
    pen.textAlign = "left";
    pen.fillText(left, 0, size * 1.1, INNER - pen.measureText(right).width - 20);
  },
});

/** @param {Pen} pen @param {Table} table @param {string} text @param {[number, number, number, number]} box */
async function drawTile(pen, table, text, box) {
  const look = lookOf(table);
  const { art, colour, label } = describe(look, text);
  const [x, y, width, height] = box;
  pen.fillStyle = colour || "#ccc";
  pen.fillRect(...box);
  if (art) {
    const image = Object.assign(new Image(), { src: artAddress(look, art) });
    await image.decode();
    pen.drawImage(image, ...box);
  }
  if (!label) return;
  const size = height / 5;
  pen.fillStyle = "#fffe";
  pen.fillRect(x, y + height - size * 1.3, width, size * 1.3);
  Object.assign(pen, {
    font: `${size}px system-ui, sans-serif`,
    fillStyle: INK,
    textAlign: "center",
  });
  pen.fillText(label, x + width / 2, y + height - size * 0.3, width - 6);
}

/** @param {Table} table @param {Grid} grid @returns {Band} */
function cityBand(table, grid) {
  const { top, bottom, left, right } = extent(Object.keys(grid));
  const [rows, columns] = [bottom - top + 1, right - left + 1];
  const { aspect } = gameOf(table);
  const width = Math.floor(Math.min(220, INNER / columns, (TALLEST_CITY / rows) * aspect));
  const height = Math.round(width / aspect);
  const indent = Math.round((INNER - columns * width) / 2);
  return {
    height: rows * height + MARGIN,
    async draw(pen) {
      for (const [cell, text] of Object.entries(grid)) {
        const [row, column] = coordinates(cell);
        const [x, y] = [indent + (column - left) * width, MARGIN / 2 + (row - top) * height];
        await drawTile(pen, table, text, [x, y, width, height]);
      }
    },
  };
}

/** One result's lines, or the totals of several. @param {Result[]} results */
const scoreRows = (results) =>
  results.length === 1
    ? results[0].lines.map(({ label, points }) => [label, signed(points)])
    : results.map(({ player, total }) => [player, signed(total)]);

/** @param {Table} table */
function bands(table) {
  const { entry, answer } = table;
  const { results = [], status } = answer?.report ?? {};
  const best = results.find(({ player }) => status?.winners.includes(player)) ?? results[0];
  const part = partOf(entry, cityOwner(entry, answer?.owners[best?.player] ?? ""));
  const rows = scoreRows(results).map(([name, points]) => textBand(name, points, 34));
  const verdict = answer?.verdict_name;
  const lines = status?.headline.match(HEADLINE) ?? [];
  return [
    textBand(entry.keys.title || gameOf(table).title, entry.keys.date ?? "", 34, FAINT),
    ...lines.map((line) => textBand(line.trim(), "", 48)),
    ...(hasCity(part) ? [cityBand(table, part.grid)] : []),
    ...rows,
    textBand(
      verdict ? t("Checked: {verdict}", { verdict }) : t("Not checked"),
      "citydeck",
      28,
      FAINT,
    ),
  ];
}

/** The city with its score, to send to a chat. @param {Table} table @returns {Promise<Blob>} */
async function drawPicture(table) {
  const all = bands(table);
  const height = all.reduce((sum, band) => sum + Math.round(band.height), 2 * MARGIN);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, height);
  pen.translate(MARGIN, MARGIN);
  for (const band of all) {
    await band.draw(pen);
    pen.translate(0, Math.round(band.height));
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error(t("The picture is too large."))),
    );
  });
}
