// Opens the address, pasted text, files and photos. What is on the device already is found, not added again.

import { ask } from "../answers/ask.js";
import { signal } from "../vendor/signals.js";
import { putBack } from "./bin.js";
import { catalogue, gameOf, t } from "./catalogue.js";
import { hasCity, isInPlay, partOf } from "./entries.js";
import { learntFor } from "./learnt.js";
import { attempt, dismiss, messageOf, offer, reportFailure, Unreachable } from "./notices.js";
import {
  afterPhoto,
  askedCells,
  chosenConditions,
  holdPhoto,
  placeHand,
  placePhoto,
} from "./photos.js";
import { inTab } from "./records.js";
import { migrateDraft } from "./release-1.js";
import { go, replaceRoute, route, routeBeforeReload } from "./route.js";
import { freshAnswer, receive, score } from "./scoring.js";
import {
  addTable,
  codeEnding,
  findTable,
  link,
  recentTables,
  removedTables,
  setTools,
  tableName,
  tables,
} from "./tables.js";

/** @param {Blob} source @param {object} request @returns {Promise<Opened>} */
async function read(source, request = {}) {
  if (source.size > catalogue.upload_bytes) {
    throw new Error(
      t("That file is past the limit of {limit} MB.", { limit: catalogue.upload_bytes / 1e6 }),
    );
  }
  return ask("read", { ...request, ...(await learntFor(source)) }, source);
}

/** The screen that a table opens on. @param {Entry} entry @param {unknown} isScored */
function screenFor(entry, isScored) {
  if (entry.keys.order && !hasCity(entry)) return "deal";
  return isScored && !isInPlay(entry) ? "score" : "enter";
}

/** Shows a table where it was left: in the middle of its entry or its game, or else at its result. @param {Table} table */
export function resume({ id, entry, tools, outcome }) {
  const owners = ["", ...entry.players.map((player) => player.id)];
  const subject = owners.find((owner) => askedCells(partOf(entry, owner)).length);
  if (subject !== undefined) go("teach", { table: id, subject });
  else go(screenFor(entry, Boolean(outcome) && !tools.unfinished), { table: id });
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
  const openCopy = () => go(screenFor(entry, answer.report), { table: add().id });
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
 * @param {Opened} opened @param {PhotoFor} [target] @param {Blob} [picture] The photo's file.
 * @returns {Promise<Route>}
 */
async function store({ entry, photo, remarks = [], card }, target, picture) {
  if (!entry) return { screen: "rules", table: "", subject: card };
  const table = (photo && placePhoto(entry, photo, target)) ?? (await tableFor(entry));
  table.remarks = remarks;
  setTools(table, { cell: undefined, piece: undefined });
  const answer = freshAnswer(table) ?? (await score(table));
  if (!photo) return { screen: screenFor(table.entry, answer.report), table: table.id };
  if (table.entry.players.length) setTools(table, { unfinished: true }); // Their counts or hands come next.
  const owner = table === target?.table ? target.owner : (entry.players[0]?.id ?? "");
  if (picture) holdPhoto(picture, table.id, owner);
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
  else if (to.table !== route.value.table || !to.table) {
    offer("opened", t("It has been read."), t("Open"), visit);
  }
}

/**
 * @param {Blob} source @param {PhotoFor} [target] Without it, a photo is of a new table.
 * @param {object} [tapped] The `corners` and the `shape` of a city of bought cards.
 */
export function openSource(source, target, tapped) {
  const from = route.value;
  const isPhoto = source.type.startsWith("image/");
  dismiss("bought");
  return attempt(isPhoto ? t("Reading the photo…") : t("Reading…"), async () => {
    /** @param {object} [request] */
    const readWith = (request) => whileReading(() => read(source, request));
    /** @param {object} [request] */
    const open = async (request) =>
      show(await store(await readWith(request), target, isPhoto ? source : undefined), from);
    if (!target || !gameOf(target.table).learns) return open(target && chosenConditions(target));
    const { table, owner } = target;
    const { game } = table.entry;
    if (owner && gameOf(table).hand_photo) return placeHand(await readWith({ game }), target);
    await open({ teach: game, ...tapped }).catch((error) => {
      if (error instanceof Unreachable || !isPhoto || route.value !== from) throw error;
      holdPhoto(source, table.id, owner, messageOf(error));
      go("corners", { table: table.id, subject: owner });
    });
  });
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

/** Why the link in the address could not be opened. */
export const linkFailure = signal("");

/** @param {string} link What follows the `#`. */
async function openLink(link) {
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

const HOME = { screen: "home", table: "" };

/** Shows the home screen in place of a table that was removed. @param {Route} from @param {StoredTable} [removed] */
function skipRemoved(from, removed) {
  replaceRoute({ ...HOME, depth: from.depth });
  if (!removed) return;
  const restore = () => putBack(removed.id).then(() => go(from.screen, { table: removed.id }));
  const text = t("{name} is in the bin.", { name: tableName(removed) });
  offer("removed", text, t("Put it back"), restore);
}

/** @param {boolean} loading Whether the page has just been loaded. */
function follow(loading) {
  const drafted = loading && migrateDraft();
  /** @type {Route | null} */
  const kept = history.state ?? (loading ? routeBeforeReload() : null);
  const link = location.hash.slice(1);
  // A screen with no table has no link in its address, so one that is there has just been opened.
  if (kept?.screen && (kept.table || !link)) {
    if (!kept.table || tables.value.has(kept.table)) return replaceRoute(kept);
    const removed = removedTables().find(({ id }) => id === kept.table);
    if (removed || !loading) return skipRemoved(kept, removed);
    // The device has lost the table, but the address still holds it.
  }
  if (drafted) return replaceRoute({ screen: "enter", table: drafted.id });
  if (!link) return replaceRoute(HOME);
  const known = recentTables().find(({ code, outcome }) => code === link && outcome);
  if (known) return replaceRoute({ screen: screenFor(known.entry, true), table: known.id });
  replaceRoute({ screen: "link", table: "", subject: link });
  openLink(link);
}

/** On loading, on Back and Forward, and when a link is opened. */
export function followAddress() {
  follow(true);
  addEventListener("popstate", () => follow(false));
}
