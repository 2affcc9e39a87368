// A reload loses a file that is being read, and the page then says so.

import { notify } from "./notices.js";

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
export async function whileReading(read) {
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
