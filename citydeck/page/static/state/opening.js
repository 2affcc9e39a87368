// Opens links, pasted text, files and photos. None of them ever replaces a table.

import { ask } from "../answers/ask.js";
import { catalogue, gameOf } from "./catalogue.js";
import { hasCity, hasDoubt, numbersIn, partOf, playerOf } from "./entries.js";
import { whileReading } from "./interrupted.js";
import { attempt, dismiss, mention, messageOf, notify } from "./notices.js";
import { keepPhoto } from "./photos.js";
import { go, replaceRoute, route } from "./route.js";
import { check, score } from "./scoring.js";
import { addTable, edit, isBlank, setTools, tables } from "./tables.js";

/** @param {Blob} source @param {object} request @returns {Promise<Opened>} */
function read(source, request = {}) {
  if (source.size > catalogue.upload_bytes) {
    throw new Error(`That file is past the limit of ${catalogue.upload_bytes / 1e6} MB.`);
  }
  return ask("read", request, source);
}

/** Copies a photo's city into an entry, and keeps its settings. @param {Entry} read @param {Entry} entry @param {string} photo */
function copyCity(read, entry, photo) {
  const chosen = Object.entries(entry.keys).filter(([, value]) => value);
  const { conditions = entry.keys.conditions ?? "", unsure = "" } = read.keys;
  const keys = { ...read.keys, ...Object.fromEntries(chosen), conditions, unsure };
  Object.assign(entry, { keys, grid: read.grid, marks: read.marks, cards: undefined, photo });
}

/**
 * A photo fills the player that it was chosen for, or a table that has no city yet.
 * Otherwise it is another game, which takes nothing over from the last.
 * @param {Entry} read @param {Photo} picture @param {Table} [table] @param {Owner} owner
 */
function placePhoto(read, picture, table, owner = "") {
  const photo = keepPhoto(picture);
  const [seen] = read.players;
  const fits = table && tables.has(table.id) && table.entry.game === read.game;
  if (fits && seen && playerOf(table.entry, owner)) {
    edit(table, (entry) => {
      const player = partOf(entry, owner);
      Object.assign(player, { grid: seen.grid, marks: seen.marks, photo });
      player.keys.unsure = seen.keys.unsure ?? "";
    });
    return table;
  }
  if (fits && !seen && !hasCity(table.entry)) {
    edit(table, (entry) => copyCity(read, entry, photo));
    return table;
  }
  (seen ?? read).photo = photo;
  const deal = table?.entry.keys.order ? ", not held to the deal" : "";
  if (table && !isBlank(table)) mention(`This is a new table${deal}. The last one is kept.`);
  return addTable(read);
}

/**
 * Stores what was read, and chooses its screen.
 * @param {Opened} opened @param {Table} [into] @param {Owner} [owner]
 * @returns {Promise<Route>}
 */
async function store({ entry, photo, remarks = [], card }, into, owner) {
  if (!entry) return { screen: "card", table: route.table, subject: card };
  const table = photo ? placePhoto(entry, photo, into, owner) : addTable(entry);
  table.remarks = remarks;
  setTools(table, { cell: undefined, piece: undefined });
  if (entry.keys.order && !hasCity(entry)) return { screen: "deal", table: table.id };
  const { report, hints } = await score(table);
  // A player's photo lacks the counts, and doubts are settled on the grid.
  const unfinished = !report || (photo && (hasDoubt(entry) || entry.players.length));
  const screen = (photo && hints.asks) || (unfinished ? "enter" : "score");
  if (photo && screen === "score") check(table);
  return { screen, table: table.id, subject: screen === hints.asks ? "asked" : undefined };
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
  return chosen && !hasCity(table.entry) ? { conditions } : {};
}

/**
 * @param {Blob} source
 * @param {Table} [into] The table that a photo was taken for.
 * @param {Owner} [owner]
 */
export function openSource(source, into, owner) {
  const from = route;
  return attempt(into ? "Reading the photo…" : "Reading…", async () => {
    const opened = await whileReading(() => read(source, into && chosenConditions(into)));
    show(await store(opened, into, owner), from);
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
