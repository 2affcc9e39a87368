// Follows the address: on loading, on Back and Forward, and when a link is opened.

import { openLink } from "./opening.js";
import { migrateDraft } from "./release-1.js";
import { currentTable, replaceRoute, route } from "./route.js";
import { recentTables, tables } from "./tables.js";

/** @param {Table} [drafted] What release 1's page had on show at this address. */
function follow(drafted) {
  /** @type {Route | null} */
  const kept = history.state;
  const link = location.hash.slice(1);
  // If the device has lost the table, the address still holds it.
  if (kept?.screen && kept.screen !== "link" && tables.has(kept.table)) return replaceRoute(kept);
  if (drafted) return replaceRoute({ screen: "enter", table: drafted.id });
  if (!link) return replaceRoute({ screen: "enter", table: currentTable().id });
  const known = recentTables().find(({ code }) => code === link);
  if (known) return replaceRoute({ screen: known.outcome ? "score" : "enter", table: known.id });
  replaceRoute({ screen: "link", table: route.table, subject: link });
  openLink(link);
}

export function followAddress() {
  follow(migrateDraft());
  addEventListener("popstate", () => follow());
}
