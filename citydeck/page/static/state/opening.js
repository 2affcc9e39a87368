// Opens links, pasted text, files and photos. What is on the device already is found, not added again.

import { ask } from "../answers/ask.js";
import { catalogue, gameOf } from "./catalogue.js";
import {
  generalDoubts,
  hasCity,
  hasDoubt,
  isUnsure,
  numbersIn,
  partOf,
  playerOf,
} from "./entries.js";
import { whileReading } from "./interrupted.js";
import { attempt, dismiss, mention, messageOf, notify } from "./notices.js";
import { keepPhoto } from "./photos.js";
import { go, replaceRoute, route } from "./route.js";
import { check, freshAnswer, receive, score } from "./scoring.js";
import {
  addTable,
  codeEnding,
  edit,
  findTable,
  isBlank,
  link,
  setTools,
  tables,
} from "./tables.js";

/** Less than a game takes. A later photo is of another game. */
const RETAKE_MS = 10 * 60 * 1000;

/** @param {Blob} source @param {object} request @returns {Promise<Opened>} */
function read(source, request = {}) {
  if (source.size > catalogue.upload_bytes) {
    throw new Error(`That file is past the limit of ${catalogue.upload_bytes / 1e6} MB.`);
  }
  return ask("read", request, source);
}

/** The screen that a table opens on. @param {Table} table @param {Answer} answer */
function screenFor({ entry }, { report }) {
  if (entry.keys.order && !hasCity(entry)) return "deal";
  return report ? "score" : "enter";
}

/**
 * The one table that holds this entry. A table that held it once counts too, and the page then
 * says that it has changed since. If there is neither, one is added.
 * @param {Entry} entry
 * @param {(table: StoredTable) => boolean} [isFree] If given, only a table that passes it and has not changed counts.
 */
export async function tableFor(entry, isFree) {
  /** @type {Answer} */
  const answer = { ...(await ask("score", { entry })), entry };
  const { code } = answer;
  function add() {
    const table = addTable(entry);
    receive(table, answer);
    return table;
  }
  if (!code) return add();
  const same = findTable((table) => table.code === code && (isFree?.(table) ?? true));
  if (same || isFree) return same ?? add();
  const changed = findTable(({ codes }) => codes.includes(codeEnding(code)));
  if (!changed) return add();
  function openCopy() {
    const copy = add();
    dismiss("changed since");
    go(screenFor(copy, answer), { table: copy.id });
  }
  const text = "You have this table already, and have changed it since.";
  notify("changed since", {
    text,
    tone: "plain",
    table: changed.id,
    action: ["Open a fresh copy", openCopy],
  });
  return changed;
}

/**
 * Shows the table of a logged play, or of an entry for the standings. Each has one at most.
 * @param {keyof Table["links"]} kind @param {string} id @param {Blob | Entry} source Read if it has none yet.
 */
export const openLinked = (kind, id, source) =>
  attempt("Reading…", async () => {
    const from = route;
    let table = findTable(({ links }) => links[kind] === id);
    if (!table) {
      const entry = source instanceof Blob ? (await read(source)).entry : source;
      if (!entry) throw new Error("This holds no table.");
      table = await tableFor(entry, ({ links }) => (links[kind] ?? id) === id);
      link(table, kind, id);
    }
    show({ screen: "score", table: table.id }, from);
  });

/** Whether a photo goes into this table: it has no city, or its last photo has just left doubts. @param {Table} table */
const awaitsPhoto = ({ entry, changed }) =>
  !hasCity(entry) || Boolean(entry.photo && hasDoubt(entry) && Date.now() - changed < RETAKE_MS);

/** The keys that have a value. @param {Entry} entry @param {string[]} [names] */
const keysOf = ({ keys }, names = Object.keys(keys)) =>
  Object.fromEntries(names.filter((name) => keys[name]).map((name) => [name, keys[name]]));

/** @param {Part} part @param {Part} seen The city in a photo. */
function copyCity(part, { grid, marks, reasons, photo, keys }) {
  Object.assign(part, { grid, marks, reasons, photo, cards: undefined });
  part.keys.unsure = keys.unsure ?? "";
}

/**
 * A photo fills the player that it was chosen for, or a table that awaits one. Otherwise it is
 * another game, which keeps only the settings that were on show, such as the difficulty.
 * @param {Entry} read @param {Photo} photo @param {Table} [table] @param {Owner} owner
 */
function placePhoto(read, photo, table, owner = "") {
  const [player] = read.players;
  (player ?? read).photo = keepPhoto(photo);
  const fits = table && tables.has(table.id) && table.entry.game === read.game;
  if (fits && player && playerOf(table.entry, owner)) {
    edit(table, (entry) => copyCity(partOf(entry, owner), player));
    return table;
  }
  if (fits && !player && awaitsPhoto(table)) {
    if (hasCity(table.entry)) mention("This photo replaced the unsure one.");
    edit(table, (entry) => {
      entry.keys = { ...read.keys, ...keysOf(entry), ...keysOf(read, ["conditions"]) };
      copyCity(entry, read);
    });
    return table;
  }
  if (fits)
    read.keys = { ...keysOf(table.entry, Object.keys(gameOf(table).choices ?? {})), ...read.keys };
  const deal = table?.entry.keys.order ? ", not held to the deal" : "";
  if (table && !isBlank(table)) mention(`This is a new table${deal}. The last one is kept.`);
  return addTable(read);
}

/** A hand has no place for doubts, so it is taken only if every card is sure. @param {Opened} opened @param {Table} table @param {Owner} owner */
function placeHand({ entry, photo }, table, owner) {
  if (!entry || !photo || photo.outlines.some(({ kind }) => kind !== "sure") || hasDoubt(entry)) {
    throw new Error(
      "Not every card of that hand could be read. Lay them side by side, with table all round, or tap them in.",
    );
  }
  const cards = Object.values(entry.grid);
  edit(table, (own) => {
    partOf(own, owner).keys.hand = cards.join(" ");
  });
  mention(`${cards.length} ${cards.length > 1 ? "cards were" : "card was"} read.`);
}

/** Where a photo leads: to its doubts, to the counts that it cannot show, or to its verdict. @param {Table} table @param {Owner} [owner] @returns {Route} */
export function afterPhoto(table, owner) {
  if (isUnsure(table.entry)) return { screen: "doubts", table: table.id, subject: owner };
  if (table.entry.players.length) return { screen: "enter", table: table.id };
  check(table);
  return { screen: "score", table: table.id };
}

/**
 * Stores what was read, and chooses its screen.
 * @param {Opened} opened @param {Table} [into] @param {Owner} [owner]
 * @returns {Promise<Route>}
 */
async function store({ entry, photo, remarks = [], card }, into, owner) {
  if (!entry) return { screen: "card", table: route.table, subject: card };
  const table = photo ? placePhoto(entry, photo, into, owner) : await tableFor(entry);
  table.remarks = remarks;
  setTools(table, { cell: undefined, piece: undefined });
  const answer = freshAnswer(table) ?? (await score(table));
  if (!photo) return { screen: screenFor(table, answer), table: table.id };
  const { asks } = answer.hints;
  return asks ? { screen: asks, table: table.id, subject: "asked" } : afterPhoto(table, owner);
}

/**
 * Goes to the screen. If the user has moved to another meanwhile, it only offers to.
 * @param {Route} to @param {Route} from
 */
function show(to, from) {
  const visit = () => {
    dismiss("opened");
    go(to.screen, to);
  };
  if (route === from) visit();
  else if (to.table !== route.table || to.screen === "card") {
    notify("opened", { text: "It has been read.", tone: "plain", action: ["Open", visit] });
  }
}

/** Conditions that were chosen for a city still to come need not be in its photo. @param {Table} table */
function chosenConditions(table) {
  const { conditions } = table.entry.keys;
  const chosen = numbersIn(conditions).length === gameOf(table).in_play;
  const sure = !generalDoubts(table.entry).includes("conditions");
  return chosen && sure && awaitsPhoto(table) ? { conditions } : {};
}

/**
 * @param {Blob} source
 * @param {Table} [into] The table that a photo was taken for.
 * @param {Owner} [owner]
 */
export function openSource(source, into, owner) {
  const from = route;
  return attempt(into ? "Reading the photo…" : "Reading…", async () => {
    const isHand = into && owner && gameOf(into).hand_photo;
    const request = isHand ? { game: into.entry.game } : into && chosenConditions(into);
    const opened = await whileReading(() => read(source, request));
    if (isHand) placeHand(opened, into, owner);
    else show(await store(opened, into, owner), from);
  });
}

/** Why the link in the address could not be opened. */
export let linkFailure = "";

/** @param {string} link What follows the `#`. */
export async function openLink(link) {
  const from = route;
  linkFailure = "";
  try {
    const to = await store(await read(new Blob([link])));
    if (route === from) replaceRoute(to);
    else show(to, from);
  } catch (error) {
    linkFailure = messageOf(error);
    if (route === from) replaceRoute(from);
  }
}
