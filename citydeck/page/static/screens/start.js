// The start of scoring: which game, who played, and then a photo or by hand. Or a table that came from elsewhere.

import { expectPhoto } from "../answers/ask.js";
import { cover } from "../parts/board.js";
import { button, icon, picker, primary } from "../parts/buttons.js";
import { CAMERA, cameraButtons, privacy } from "../parts/camera.js";
import { field, pasteBox, stepper } from "../parts/fields.js";
import { actions, fold, group, hint, html, sheet, waiting } from "../parts/html.js";
import { catalogue, t } from "../state/catalogue.js";
import { notices, notify } from "../state/notices.js";
import { linkFailure, openSource } from "../state/opening.js";
import { settings } from "../state/records.js";
import { go, visit } from "../state/route.js";
import { startTable } from "../state/tables.js";

/** @param {[string, Game]} game */
const gameButton = ([game, { short }]) =>
  button([cover(game), short], () => visit("start", game), { class: "game" });

/** A table of players is there before its photo, which shows only one city. @param {string} game @param {File} file */
function photograph(game, file) {
  const { hand_photo: hasHands, seats } = catalogue.games[game];
  if (!seats) return openSource(file);
  const table = startTable(game, namesFor(game));
  return openSource(file, { table, owner: hasHands ? "" : table.entry.players[0].id });
}

/** Unknown cards can be taught only once their game is known. @param {File} file */
function offerToTeach(file) {
  const games = Object.entries(catalogue.games).filter(([, { learns }]) => learns);
  /** @type {[string, () => unknown][]} */
  const actions = games.map(([game, { short }]) => [short, () => photograph(game, file)]);
  notify("bought", { text: t("Are these bought cards?"), tone: "plain", actions });
}

function opening() {
  /** @param {Blob[]} sources */
  async function open([source]) {
    await openSource(source);
    if (source instanceof File && source.type.startsWith("image/") && notices.value.has("failure"))
      offerToTeach(source);
  }
  const paste = pasteBox(t("A link, a code or a city file"), t("Read it"), (text) =>
    open([new Blob([text])]),
  );
  return html`
    <div class="ways">
      ${picker([icon("scan"), t("Scan a code")], "", open, CAMERA)}
      ${picker([icon("file"), t("Open a file")], "", open)}
    </div>
    ${fold(t("Paste a link"), paste)}`;
}

/** The same people tend to play again, so their names are kept for each game. @param {string} game @returns {string[]} */
const namesFor = (game) =>
  settings.get(`players-${game}`) ?? Array(catalogue.games[game].seats ?? 0).fill("");

/** @param {string} game */
function whoPlayed(game) {
  const names = namesFor(game);
  /** @param {string[]} changed */
  const keep = (changed) => settings.put(`players-${game}`, changed);
  /** @param {string} count */
  function seat(count) {
    const length = Math.min(Math.max(1, Number(count)), catalogue.most_players);
    if (count) keep(Array.from({ length }, (_, at) => names[at] ?? ""));
  }
  const fields = names.map((name, at) => {
    const label = t("Player {number}", { number: at + 1 });
    const rename = (/** @type {string} */ typed) =>
      keep(names.map((own, seat) => (seat === at ? typed : own)));
    return field(label, name, rename, { maxlength: 90, placeholder: t("Name") });
  });
  return html`
    <h2>${t("Who played?")}</h2>
    ${stepper(t("Players"), String(names.length), seat)}
    <div class="names">${fields}</div>`;
}

/** @param {string} game */
function howScreen(game) {
  const { photo, hand_photo: hasHands, seats, learns } = catalogue.games[game];
  /** @param {File} file */
  const take = (file) => photograph(game, file);
  if (photo) expectPhoto();
  const byHand = () => go("enter", { table: startTable(game, namesFor(game)).id });
  // Where the hands decide the game, a photo of the city is only a check.
  const ways =
    photo && !hasHands
      ? [button(t("By hand"), byHand), cameraButtons(t("Take a photo"), "primary", take)]
      : [photo && cameraButtons(t("City"), "", take), primary(t("By hand"), byHand)];
  return html`
    <div class="banner ${seats ? "low" : ""}">${cover(game)}</div>
    <div class="sheet">
      ${seats && whoPlayed(game)}
      ${photo && hint([photo, " ", privacy()])}
      ${button([icon("book"), t("Rules")], () => visit("rules", game), { id: "to-rules" })}
      ${learns && button([icon("deal"), t("Learnt cards")], () => visit("learnt"), { id: "to-learnt" })}
    </div>
    ${actions(ways)}`;
}

/** @param {string} [game] */
export function startScreen(game = "") {
  if (Object.hasOwn(catalogue.games, game)) return howScreen(game);
  return sheet(html`
    <h2>${t("Which game?")}</h2>
    ${group(t("Games"), "games", Object.entries(catalogue.games).map(gameButton))}
    <h2>${t("Or open a table")}</h2>
    ${opening()}`);
}

/** Shown while a link is being read, and if it cannot be. */
export function linkScreen() {
  const error = linkFailure.value;
  return sheet([
    waiting(error),
    error && [button(t("Try again"), () => location.reload()), opening()],
  ]);
}
