// Which table and which screen are on show. The browser's history holds both,
// so Back goes to the last screen, and a reload returns to the same one.

import { catalogue } from "./catalogue.js";
import { dismiss } from "./notices.js";
import { redraw } from "./redraw.js";
import { blankTable, isBlank, recentTables, tables } from "./tables.js";

const ADDRESS_MS = 350;
const KEPT = "citydeck route";

/** @type {Route} */
export let route = { screen: "enter", table: "" };
let addressTimer = 0;

export function currentTable() {
  const [firstGame] = Object.keys(catalogue.games);
  const table = tables.get(route.table) ?? recentTables()[0] ?? blankTable(firstGame);
  route.table = table.id;
  return table;
}

/** The page's own address, with no table in it. */
export const home = () => location.href.split("#")[0];

/** A link that is being opened stays in the address until it is read. A blank table has no address. */
function address() {
  if (route.screen === "link") return `${home()}#${route.subject}`;
  const table = currentTable();
  return table.code && !isBlank(table) ? `${home()}#${table.code}` : home();
}

function keepRoute() {
  try {
    sessionStorage.setItem(KEPT, JSON.stringify(route));
  } catch {
    // Without it, a reload relies on the history alone.
  }
}

/** A browser can lose the history's state if the address changes just as a reload begins. @returns {Route | null} */
export function routeBeforeReload() {
  const [loaded] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    return loaded?.type === "reload" ? JSON.parse(sessionStorage.getItem(KEPT) ?? "null") : null;
  } catch {
    return null;
  }
}

/** Puts the table's code in the address. Safari allows this about three times a second. */
export function showCode() {
  if (addressTimer) return;
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    const outdated = location.href !== address() || history.state?.table !== route.table;
    if (outdated) history.replaceState(route, "", address());
  }, ADDRESS_MS);
}

/** Shows a screen without adding a step for Back. @param {Route} to */
export function replaceRoute(to) {
  route = { depth: route.depth, ...to };
  history.replaceState(route, "", address());
  keepRoute();
  redraw();
}

/** @param {string} screen @param {Partial<Route>} more */
export function go(screen, more = {}) {
  const to = { screen, table: route.table, ...more };
  if (to.screen === route.screen && to.table === route.table && to.subject === route.subject)
    return;
  route = { ...to, depth: (route.depth ?? 0) + 1 };
  history.pushState(route, "", address());
  keepRoute();
  for (const cause of ["failure", "added", "removed"]) dismiss(cause);
  redraw();
}

export function back() {
  if (route.depth) history.back();
  else replaceRoute({ screen: "enter", table: route.table });
}
