// Follows the address: on loading, on Back and Forward, and when a link is opened.

import { migrateDraft } from "./draft.js";
import { openLink } from "./opening.js";
import { arrive, currentTable, route } from "./route.js";
import { recentTables, tables } from "./tables.js";

/** @param {Table} [drafted] What release 1's page had on show at this address. */
function follow(drafted) {
  /** @type {Route | null} */
  const kept = history.state;
  const link = location.hash.slice(1);
  // If the device has lost the table, the address still holds it.
  if (kept?.screen && kept.screen !== "link" && tables.has(kept.table)) return arrive(kept);
  if (drafted) return arrive({ screen: "enter", table: drafted.id });
  if (!link) return arrive({ screen: "enter", table: currentTable().id });
  const known = recentTables().find(({ code }) => code === link);
  if (known) return arrive({ screen: known.outcome ? "score" : "enter", table: known.id });
  arrive({ screen: "link", table: route.table, subject: link });
  openLink(link);
}

export function followAddress() {
  follow(migrateDraft());
  addEventListener("popstate", () => follow());
}
