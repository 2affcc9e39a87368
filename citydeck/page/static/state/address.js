// Follows the address: on loading, on Back and Forward, and when a link is opened.

import { putBack } from "./bin.js";
import { t } from "./catalogue.js";
import { offer } from "./notices.js";
import { openLink } from "./opening.js";
import { migrateDraft } from "./release-1.js";
import { currentTable, go, replaceRoute, route, routeBeforeReload } from "./route.js";
import { recentTables, removedTables, tableName, tables } from "./tables.js";

const NEED_NO_TABLE = ["tables", "removed", "deals", "standings", "log"];

/** Shows another table in place of one that was removed. @param {Route} from @param {StoredTable} [removed] */
function skipRemoved(from, removed) {
  const stays = NEED_NO_TABLE.includes(from.screen);
  replaceRoute({
    depth: from.depth,
    screen: stays ? from.screen : "enter",
    table: currentTable().id,
  });
  if (stays || !removed) return;
  const restore = () => putBack(removed.id).then(() => go(from.screen, { table: removed.id }));
  const text = t("{name} is in the bin. This is another table.", { name: tableName(removed) });
  offer("removed", text, t("Put it back"), restore);
}

/** @param {boolean} loading Whether the page has just been loaded. */
function follow(loading) {
  const drafted = loading && migrateDraft();
  /** @type {Route | null} */
  const kept = history.state ?? (loading ? routeBeforeReload() : null);
  const link = location.hash.slice(1);
  if (kept?.screen && kept.screen !== "link") {
    if (tables.value.has(kept.table)) return replaceRoute(kept);
    const removed = removedTables().find(({ id }) => id === kept.table);
    if (removed || !loading) return skipRemoved(kept, removed);
    // The device has lost the table, but the address still holds it.
  }
  if (drafted) return replaceRoute({ screen: "enter", table: drafted.id });
  if (!link) return replaceRoute({ screen: "enter", table: currentTable().id });
  const known = recentTables().find(({ code, outcome }) => code === link && outcome);
  if (known) return replaceRoute({ screen: "score", table: known.id });
  replaceRoute({ screen: "link", table: route.value.table, subject: link });
  openLink(link);
}

export function followAddress() {
  follow(true);
  addEventListener("popstate", () => follow(false));
}
