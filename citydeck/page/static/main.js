// Starts the page.

import { html, render } from "./parts/html.js";
import { frame } from "./screens/frame.js";
import { followAddress } from "./state/address.js";
import { loadCatalogue } from "./state/catalogue.js";
import { onRedraw } from "./state/redraw.js";
import { currentTable } from "./state/route.js";
import { keepScored } from "./state/scoring.js";
import { loadTables } from "./state/tables.js";

const RETRY_MS = 3000;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));

async function start() {
  try {
    await loadCatalogue();
  } catch {
    const message = "citydeck cannot be reached. Your tables are kept. Trying again…";
    render(html`<p class="note bad" role="alert">${message}</p>`, page);
    setTimeout(start, RETRY_MS);
    return;
  }
  loadTables();
  onRedraw(() => {
    const table = currentTable();
    keepScored(table);
    render(frame(table), page);
  });
  followAddress();
}

start();
