// What each game offers to tap. It comes from the card database, so the page holds no data.

/** @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  const response = await fetch("catalogue.json", { cache: "no-cache" });
  catalogue = await response.json();
}

/** @param {{ entry: Entry }} table */
export const gameOf = (table) => catalogue.games[table.entry.game];
