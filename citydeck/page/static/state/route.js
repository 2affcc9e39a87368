// Which table and which screen are on show. The browser's history holds both,
// so Back goes to the last screen, and a reload returns to the same one.

import { signal } from "../vendor/signals.js";
import { dismiss } from "./notices.js";
import { inTab, SITE } from "./records.js";
import { isBlank, tables } from "./tables.js";

const ADDRESS_MS = 350;
const KEPT = `${SITE}route`;

/** @type {Signal<Route>} */
export const route = signal({ screen: "home", table: "" });
let addressTimer = 0;

/** Nothing on a screen that is about no one table, such as the home screen. */
export const currentTable = () => tables.value.get(route.value.table);

/** The page's own address, with no table in it. */
export const home = () => location.href.split("#")[0];

/** A link that is being opened stays in the address until it is read. A blank table has no address. */
function address() {
  if (route.value.screen === "link") return `${home()}#${route.value.subject}`;
  const table = currentTable();
  return table?.code && !isBlank(table) ? `${home()}#${table.code}` : home();
}

const keepRoute = () => inTab((storage) => storage.setItem(KEPT, JSON.stringify(route.value)));

/** A browser can lose the history's state if the address changes just as a reload begins. @returns {Route | null} */
export function routeBeforeReload() {
  const [loaded] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (loaded?.type !== "reload") return null;
  return inTab((storage) => JSON.parse(storage.getItem(KEPT) ?? "null"));
}

/** Puts the table's code in the address. Safari allows this about three times a second. */
export function showCode() {
  if (addressTimer) return;
  addressTimer = setTimeout(() => {
    addressTimer = 0;
    const outdated = location.href !== address() || history.state?.table !== route.value.table;
    if (outdated) history.replaceState(route.value, "", address());
  }, ADDRESS_MS);
}

/** Shows a screen without adding a step for Back. @param {Route} to */
export function replaceRoute(to) {
  route.value = { depth: route.value.depth, ...to };
  history.replaceState(route.value, "", address());
  keepRoute();
}

/** Goes to a screen of the table on show, unless `more` names another. @param {string} screen @param {Partial<Route>} more */
export function go(screen, more = {}) {
  const from = route.value;
  const to = { screen, table: from.table, ...more };
  if (to.screen === from.screen && to.table === from.table && to.subject === from.subject) return;
  route.value = { ...to, depth: (from.depth ?? 0) + 1 };
  history.pushState(route.value, "", address());
  keepRoute();
  for (const cause of ["failure", "added", "removed", "bought", "copies"]) dismiss(cause);
  if (to.table !== from.table) dismiss("learnt");
}

/** Goes to a screen that is about no one table. @param {string} screen @param {string} [subject] */
export const visit = (screen, subject) => go(screen, { table: "", subject });

export function back() {
  if (route.value.depth) history.back();
  else replaceRoute({ screen: "home", table: "" });
}
