// Keeps the learnt cards in step with each city that came from a photo of bought cards.
// Naming a card, correcting it and undoing either are all just edits of the city, on any screen.

import { t } from "./catalogue.js";
import { announce, corrections, learn, noRoom, store, storedUnder } from "./learnt.js";
import { attempt, dismiss, mention, messageOf, notify } from "./notices.js";
import { Records } from "./records.js";
import { route } from "./route.js";

const KEPT = 20;

/** @type {Records<Bought>} By the id of its photo. */
const stored = new Records("bought", 1);

/** @param {Part} part */
export const boughtOf = ({ photo }) => (photo ? stored.get(photo) : undefined);

/** @param {unknown} error */
const reportNotLearnt = (error) => notify("not learnt", { text: messageOf(error), tone: "bad" });

/** @param {string} id A photo's. @param {BoughtAsRead} bought @param {Grid} names What was read. */
export function keepBought(id, { pictures, copies }, names) {
  stored.put(id, { copies, names });
  const old = stored.ids().slice(0, -KEPT);
  for (const other of old) stored.remove(other);
  /** @type {import("./learnt.js").Stored} */
  const changes = new Map(old.map((other) => [`photo/${other}`, undefined]));
  store(changes.set(`photo/${id}`, pictures)).catch(reportNotLearnt);
}

/** The bought cards that have changed since they were read or learnt. @param {Part} part */
function changedCells(part) {
  const { copies = {}, names = {} } = boughtOf(part) ?? {};
  return Object.keys(copies).filter((cell) => (part.grid[cell] ?? "") !== (names[cell] ?? ""));
}

/** @param {Entry} entry @param {Part} part */
async function learnFrom({ game, keys }, part) {
  const { photo: id = "", grid } = part;
  const [bought, cells] = [boughtOf(part), changedCells(part)];
  const [pictures] = (await storedUnder(`photo/${id}`)).values();
  if (!bought || !pictures) throw noRoom();
  const named = cells
    .filter((cell) => grid[cell])
    .map((cell) => [cell, [grid[cell], pictures[cell]]]);
  const file = new Blob([JSON.stringify(Object.fromEntries(named))]);
  const emptied = cells.filter((cell) => !grid[cell]);
  const lesson = await learn("learn", { game, deck: keys.deck }, file, id, emptied);
  const names = Object.fromEntries(cells.map((cell) => [cell, grid[cell] ?? ""]));
  stored.put(id, { ...bought, names: { ...bought.names, ...names } });
  dismiss("not learnt");

  // A cell that had a name may hold another card by now, which only the user knows.
  const count = lesson.names.length;
  if (lesson.corrected.length) announce(corrections(lesson), lesson.undo);
  else if (Object.keys(lesson.added).some((cell) => cell in bought.names))
    announce(t("Learnt from the photo: {names}.", { names: lesson.names.join(", ") }), lesson.undo);
  else if (count) mention(t("Learnt {count:# card|# cards}.", { count }));
}

/** @type {Table | undefined} The last one on show, whose lesson follows once it is left. */
let latest;
/** @type {Entry | undefined} A lesson that failed is tried again only after an edit or a reload. */
let tried;
let learning = false;

/** It waits while cards are being named or typed, so that a city is one lesson. */
export function keepTaught(table = latest) {
  latest = table;
  if (!table || learning || tried === table.entry || document.hidden) return;
  const { entry, tools } = table;
  const { screen } = route.value;
  if (["teach", "corners"].includes(screen) || (screen === "enter" && tools.typed)) return;
  const parts = [entry, ...entry.players].filter((part) => changedCells(part).length);
  if (!parts.length) return;
  [tried, learning] = [entry, true];
  attempt(t("Learning the cards…"), async () => {
    for (const part of parts) await learnFrom(entry, part).catch(reportNotLearnt);
    learning = false;
  });
}
