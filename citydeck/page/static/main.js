// Starts the page.

import { expectPhoto, wake } from "./answers/ask.js";
import { offlineSoon } from "./app/offline.js";
import { html, render } from "./parts/html.js";
import { ignoreBounces } from "./parts/taps.js";
import { frame } from "./screens/frame.js";
import { gameOf, loadCatalogue } from "./state/catalogue.js";
import { followAddress, reportInterrupted } from "./state/opening.js";
import { settings, warnIfFull } from "./state/records.js";
import { currentTable } from "./state/route.js";
import { keepScored } from "./state/scoring.js";
import { isBlank, loadTables } from "./state/tables.js";

const RETRY_MS = 3000;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));

function Page() {
  const table = currentTable();
  keepScored(table);
  if (table.answer) offlineSoon();
  // On a blank table a photo is the likeliest next step, so its reader starts loading now.
  if (table.answer && gameOf(table).photo && isBlank(table)) expectPhoto();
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
  warnIfFull();
  render(html`<${Page} />`, page);
}

start();
