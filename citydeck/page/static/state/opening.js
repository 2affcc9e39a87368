// Opens links, pasted text, files and photos. What is on the device already is found, not added again.

import { ask } from "../answers/ask.js";
import { signal } from "../vendor/signals.js";
import { catalogue, gameOf, t } from "./catalogue.js";
import { hasCity } from "./entries.js";
import { attempt, dismiss, messageOf, offer, reportFailure } from "./notices.js";
import { afterPhoto, chosenConditions, placeHand, placePhoto } from "./photos.js";
import { inTab } from "./records.js";
import { go, replaceRoute, route } from "./route.js";
import { freshAnswer, receive, score } from "./scoring.js";
import { addTable, codeEnding, findTable, link, setTools } from "./tables.js";

/** @param {Blob} source @param {object} request @returns {Promise<Opened>} */
function read(source, request = {}) {
  if (source.size > catalogue.upload_bytes) {
    throw new Error(
      t("That file is past the limit of {limit} MB.", { limit: catalogue.upload_bytes / 1e6 }),
    );
  }
  return ask("read", request, source);
}

/** The screen that a table opens on. @param {Entry} entry @param {Answer} answer */
function screenFor(entry, { report }) {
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
  const openCopy = () => go(screenFor(entry, answer), { table: add().id });
  const text = t("You have this table already, and have changed it since.");
  offer("changed since", text, t("Open a fresh copy"), openCopy, changed.id);
  return changed;
}

/**
 * Shows the table of a logged play, or of an entry for the standings. Each has one at most.
 * @param {keyof Table["links"]} kind @param {string} id @param {Blob | Entry} source Read if it has none yet.
 */
export const openLinked = (kind, id, source) =>
  attempt(t("Reading…"), async () => {
    const from = route.value;
    let table = findTable(({ links }) => links[kind] === id);
    if (!table) {
      const entry = source instanceof Blob ? (await read(source)).entry : source;
      if (!entry) throw new Error(t("This holds no table."));
      table = await tableFor(entry, ({ links }) => (links[kind] ?? id) === id);
      link(table, kind, id);
    }
    show({ screen: "score", table: table.id }, from);
  });

/**
 * Stores what was read, and chooses its screen.
 * @param {Opened} opened @param {Table} [into] @param {Owner} [owner]
 * @returns {Promise<Route>}
 */
async function store({ entry, photo, remarks = [], card }, into, owner) {
  if (!entry) return { screen: "card", table: route.value.table, subject: card };
  const table = photo ? placePhoto(entry, photo, into, owner) : await tableFor(entry);
  table.remarks = remarks;
  setTools(table, { cell: undefined, piece: undefined });
  const answer = freshAnswer(table) ?? (await score(table));
  if (!photo) return { screen: screenFor(table.entry, answer), table: table.id };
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
  if (route.value === from) visit();
  else if (to.table !== route.value.table || to.screen === "card") {
    offer("opened", t("It has been read."), t("Open"), visit);
  }
}

/**
 * @param {Blob} source
 * @param {Table} [into] The table that a photo was taken for.
 * @param {Owner} [owner]
 */
export function openSource(source, into, owner) {
  const from = route.value;
  return attempt(into ? t("Reading the photo…") : t("Reading…"), async () => {
    const isHand = into && owner && gameOf(into).hand_photo;
    const request = isHand ? { game: into.entry.game } : into && chosenConditions(into);
    const opened = await whileReading(() => read(source, request));
    if (isHand) placeHand(opened, into, owner);
    else show(await store(opened, into, owner), from);
  });
}

/** Why the link in the address could not be opened. */
export const linkFailure = signal("");

/** @param {string} link What follows the `#`. */
export async function openLink(link) {
  const from = route.value;
  linkFailure.value = "";
  try {
    const to = await store(await read(new Blob([link])));
    if (route.value === from) replaceRoute(to);
    else show(to, from);
  } catch (error) {
    linkFailure.value = messageOf(error);
  }
}

/** Marks that a file is being read. A reload loses it, and the page then says so. */
const READING = "citydeck/reading";
let leaving = false;
addEventListener("beforeunload", () => {
  leaving = true;
});

/** @template T @param {() => Promise<T>} read */
async function whileReading(read) {
  leaving = false;
  inTab((storage) => storage.setItem(READING, "1"));
  try {
    return await read();
  } finally {
    // Leaving the page fails the request too.
    if (!leaving) inTab((storage) => storage.removeItem(READING));
  }
}

export function reportInterrupted() {
  const text = t("The page was reloaded before the photo or file was read. Choose it again.");
  if (inTab((storage) => storage.getItem(READING))) reportFailure(text);
  inTab((storage) => storage.removeItem(READING));
}
