// The learnt cards of bought decks. They are too large for local storage, so they are in IndexedDB.
// Each has its own key, so that two tabs do not lose each other's lessons. docs/formats.md gives the format.

import { ask } from "../answers/ask.js";
import { signal } from "../vendor/signals.js";
import { binFor } from "./bin.js";
import { t } from "./catalogue.js";
import { attempt, mention, notices, offer } from "./notices.js";
import { askForLastingStorage, newId, SITE } from "./records.js";

const [FORMAT, VERSION] = ["citydeck learnt cards", 1];
const STORE = "records";
const CARD = "card/";

/** @typedef {Map<string, any>} Stored Values by their keys. To store none is to delete the key. */

/** Counts this tab's changes. */
export const learntChanges = signal(0);

/** Waits for one transaction. @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} use @returns {Promise<T>} */
async function transact(mode, use) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${SITE}learnt/${VERSION}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = database.transaction(STORE, mode);
  const used = use(transaction.objectStore(STORE));
  database.close(); // It lets the transaction finish.
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return used;
}

/** With storage switched off there is nothing, and photos are still read. @returns {Promise<Stored>} */
export function storedUnder(prefix = CARD) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return transact("readonly", (store) => [store.getAllKeys(range), store.getAll(range)]).then(
    ([keys, values]) => new Map(keys.result.map((key, at) => [key, values.result[at]])),
    () => new Map(),
  );
}

export const noRoom = () =>
  new Error(
    t(
      "This device's storage is full or switched off, so the learnt cards stay as they were. Make room, or forget some cards and empty the bin.",
    ),
  );

/** Makes all of these changes, or none. @param {Stored} changes */
export async function store(changes) {
  await transact("readwrite", (own) => {
    for (const [key, value] of changes) value ? own.put(value, key) : own.delete(key);
  }).catch(() => Promise.reject(noRoom()));
  learntChanges.value++;
}

/** As `citydeck learn` keeps them. @param {Stored} cards */
export const fileOf = (cards) =>
  JSON.stringify({ format: FORMAT, version: VERSION, cards: [...cards.values()] });

/** What to add to the request that reads this source, if it may hold a photo. @param {Blob} source */
export async function learntFor(source) {
  if (!(source instanceof File) || source.type.startsWith("text/")) return {};
  const cards = await storedUnder();
  return cards.size ? { learnt: fileOf(cards) } : {};
}

/**
 * Asks Python what some new cards change, and stores that.
 * @param {string} question @param {object} request @param {Blob} file
 * @param {string} source Starts the keys of the new cards. @param {string[]} [withdrawn] Keys of that source to delete.
 * @returns {Promise<Lesson & { undo: Stored }>}
 */
export async function learn(question, request, file, source, withdrawn = []) {
  const before = await storedUnder();
  /** @type {Lesson} */
  const lesson = await ask(question, { ...request, learnt: fileOf(before) }, file);
  // The app reads any picture as a table, whatever the question.
  if (!lesson.added) throw new Error(t("This is no file of learnt cards."));
  const keys = [...before.keys()];
  /** @type {Stored} */
  const changes = new Map(lesson.removed.map((at) => [keys[at], undefined]));
  for (const key of withdrawn) changes.set(`${CARD}${source}/${key}`, undefined);
  for (const [key, card] of Object.entries(lesson.added))
    changes.set(`${CARD}${source}/${key}`, card);
  askForLastingStorage();
  await store(changes);
  return { ...lesson, undo: new Map([...changes.keys()].map((key) => [key, before.get(key)])) };
}

/** @type {Stored} What takes back the lessons that the notice tells of. */
let undoing = new Map();

/** Tells of a lesson that may be unwanted, after any that is still on show. @param {string} text @param {Stored} undo */
export function announce(text, undo) {
  const shown = notices.peek().get("learnt");
  undoing = shown ? new Map([...undo, ...undoing]) : undo;
  const takeBack = () => attempt(t("Putting it back…"), () => store(undoing));
  offer("learnt", shown ? `${shown.text}\n${text}` : text, t("Do not learn it"), takeBack);
}

/** @param {Lesson} lesson */
export const corrections = ({ corrected }) =>
  corrected.map((names) => t("Learnt: that card is {now}, not {before}.", names)).join("\n");

/** @param {Blob} file */
export async function importLearnt(file) {
  const lesson = await learn("learnt-import", {}, file, newId());
  const counts = { count: lesson.names.length, known: lesson.known };
  const text = t("Added {count:# picture|# pictures}. Known already: {known}.", counts);
  if (lesson.corrected.length) announce(`${text}\n${corrections(lesson)}`, lesson.undo);
  else mention(text);
}

/** The bin's record has only the key under which the pictures wait. */
const discard = binFor("learnt", {
  /** @param {string} key */
  async putBack(key) {
    for (const file of (await storedUnder(key)).values()) await importLearnt(new Blob([file]));
    await store(new Map([[key, undefined]]));
  },
  detail: () => t("Learnt cards"),
  erase: (key) => attempt(t("One moment…"), () => store(new Map([[key, undefined]]))),
});

/** @param {string} name For the bin. @param {Stored} cards */
export async function forget(name, cards) {
  const key = `removed/${newId()}`;
  /** @type {Stored} */
  const changes = new Map([...cards.keys()].map((own) => [own, undefined]));
  await store(changes.set(key, fileOf(cards)));
  discard(name, key);
}
