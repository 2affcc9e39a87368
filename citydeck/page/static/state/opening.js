// Opens links, pasted text, files and photos. What is on the device already is found, not added again.

import { ask } from "../answers/ask.js";
import { catalogue, gameOf } from "./catalogue.js";
import { hasCity } from "./entries.js";
import { attempt, dismiss, messageOf, notify } from "./notices.js";
import { afterPhoto, chosenConditions, placeHand, placePhoto } from "./photos.js";
import { go, replaceRoute, route } from "./route.js";
import { freshAnswer, receive, score } from "./scoring.js";
import { addTable, codeEnding, findTable, link, setTools } from "./tables.js";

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

const KEY = "citydeck/reading";
const LOST = "The page was reloaded before the photo or file was read. Choose it again.";

/** @template T @param {(storage: Storage) => T} use */
function inTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // Storage is full or switched off.
  }
}

let leaving = false;
addEventListener("beforeunload", () => {
  leaving = true;
});

/** @template T @param {() => Promise<T>} read */
async function whileReading(read) {
  leaving = false;
  inTab((storage) => storage.setItem(KEY, "1"));
  try {
    return await read();
  } finally {
    // Leaving the page fails the request too.
    if (!leaving) inTab((storage) => storage.removeItem(KEY));
  }
}

export function reportInterrupted() {
  if (inTab((storage) => storage.getItem(KEY))) notify("failure", { text: LOST, tone: "bad" });
  inTab((storage) => storage.removeItem(KEY));
}
