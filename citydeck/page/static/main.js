// Starts the page.

import { lookUp, wake } from "./answers/ask.js";
import { offlineSoon } from "./app/offline.js";
import { passOnCorrections } from "./league/adding.js";
import { html, render } from "./parts/html.js";
import { ignoreBounces } from "./parts/taps.js";
import { frame } from "./screens/frame.js";
import { catalogue, loadCatalogue } from "./state/catalogue.js";
import { blankEntry } from "./state/entries.js";
import { reportFailure } from "./state/notices.js";
import { followAddress, reportInterrupted } from "./state/opening.js";
import { settings, warnIfFull, writeUnsaved } from "./state/records.js";
import { currentTable, showCode } from "./state/route.js";
import { keepScored } from "./state/scoring.js";
import { loadTables } from "./state/tables.js";
import { keepTaught } from "./state/teaching.js";

const RETRY_MS = 3000;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {string | undefined} */
let reported;

/** On a screen with no table, an empty one is scored, so that the app knows when Python has started. */
function hasStarted() {
  const [game] = Object.keys(catalogue.games);
  const { answer, error } = catalogue.app ? lookUp("score", { entry: blankEntry(game) }) : {};
  if (error && error !== reported) reportFailure(error);
  reported = error;
  return answer;
}

function Page() {
  const table = currentTable();
  showCode();
  if (table) keepScored(table);
  passOnCorrections();
  keepTaught(table);
  if (table ? table.answer : hasStarted()) offlineSoon();
  return frame(table);
}

async function start() {
  try {
    await loadCatalogue(settings.get("language"));
  } catch {
    const message = "citydeck cannot be reached. Your tables are kept. Trying again…";
    render(html`<p class="note bad" role="alert">${message}</p>`, page);
    setTimeout(start, RETRY_MS);
    return;
  }
  wake();
  ignoreBounces();
  loadTables();
  followAddress();
  reportInterrupted();
  writeUnsaved(); // Only now is every kind of spare record known.
  warnIfFull();
  render(html`<${Page} />`, page);
}

start();
