// The frame of the page: the games, the three screens and the bar under the thumb.

import { button, h, patch, toggle } from "./dom.js";
import * as files from "./files.js";
import * as result from "./result.js";
import * as rome from "./rome.js";
import * as sprawlopolis from "./sprawlopolis.js";
import { ask, draft, onChange, replace, show, state, undo } from "./store.js";
import * as urbo from "./urbo.js";

const GAMES = { sprawlopolis, urbo, rome };
const page = document.getElementById("page");

const blank = (game) => ({ game, blocks: [{ keys: { game }, grid: {} }, ...GAMES[game].blank()], rounds: {}, unsure: [] });

function goTo(screen) {
  state.screen = screen;
  show({ piece: null, cell: null });
  document.querySelector("main").scrollTop = 0;
}

function startAgain() {
  replace(blank(state.table.game));
  goTo("enter");
}

function standing() {
  const report = state.answer?.report;
  if (!report) return "";
  const unsure = state.table.unsure.length ? "?" : "";
  if (report.target !== null) return `${report.results[0].total}${unsure} of ${report.target}`.replace("-", "−");
  return report.results.map(({ total }) => total).join(" · ") + unsure;
}

function spoken() {
  const { report } = state.answer ?? {};
  return state.busy || (report?.verdict ? `Verdict: ${report.verdict}` : (report?.outcome ?? ""));
}

function view() {
  const game = GAMES[state.table.game];
  const screens = { enter: game.screen, score: result.screen, files: () => files.screen(startAgain) };
  const alerts = [state.offline && "The server cannot be reached. Your entry is kept, and will be scored when it is back.", state.view.failure, state.error];
  const tab = (screen, label) => button(label, () => goTo(screen), { "aria-current": state.screen === screen && "page", id: `to-${screen}` });
  const pick = (id) => () => id === state.table.game || replace(state.others[id] ?? blank(id));
  return [
    h(
      "header",
      null,
      h("h1", { class: "unseen" }, "citydeck"),
      h("div", { class: "tools", role: "group", "aria-label": "Game" }, Object.keys(state.offers.games).map((id) => toggle(id[0].toUpperCase() + id.slice(1), id === state.table.game, pick(id)))),
    ),
    h(
      "main",
      { key: `${state.screen} ${state.table.game}`, "aria-busy": Boolean(state.busy) || (state.stale && !state.offline && !state.error) },
      state.view.remarks?.map((remark) => h("p", { class: "warning" }, remark)),
      screens[state.screen](),
    ),
    h(
      "footer",
      null,
      h("div", { role: "alert" }, alerts.filter(Boolean).map((text) => h("p", { class: "error" }, text))),
      h("p", { role: "status", key: "status", class: state.busy ? "busy" : "unseen" }, spoken()),
      state.screen === "enter" && h("div", { class: "dock" }, game.dock()),
      h(
        "nav",
        { "aria-label": "Screens" },
        button("Undo", undo, { disabled: !state.history.length }),
        tab("enter", "Enter"),
        tab("score", ["Score ", h("b", null, standing())]),
        tab("files", "Files"),
      ),
    ),
  ];
}

// When the grid grows upwards or leftwards, scroll with it, so that the city stays under the thumb.
function render() {
  const anchor = document.activeElement?.matches(".editing .cell") ? document.activeElement : page.querySelector(".editing .cell:has(img)");
  const before = anchor?.getBoundingClientRect();
  const grid = anchor?.closest(".grid");
  const size = grid && [grid.offsetWidth, grid.offsetHeight];
  const scroller = page.querySelector(".editing");
  patch(page, view());
  const fresh = page.querySelector(".editing");
  if (fresh && fresh !== scroller) fresh.scrollLeft = (fresh.scrollWidth - fresh.clientWidth) / 2;
  if (anchor?.isConnected && String(size) !== String([grid.offsetWidth, grid.offsetHeight])) {
    const after = anchor.getBoundingClientRect();
    anchor.closest(".board").scrollLeft += after.left - before.left;
    anchor.closest("main").scrollTop += after.top - before.top;
  }
  page.querySelector(".cell.selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

async function start() {
  try {
    state.offers = await (await ask("api/games")).json();
  } catch {
    patch(page, h("p", { class: "error", role: "alert" }, "The server cannot be reached. Trying again…"));
    return setTimeout(start, 3000);
  }
  const { kept, others } = draft();
  const [first] = Object.keys(state.offers.games);
  Object.assign(state, { others, table: kept ?? others[first] ?? blank(first) });
  onChange(render);
  const openAddress = () => files.open(location.hash.slice(1));
  if (!kept && location.hash.length > 1) await openAddress();
  else replace(state.table);
  state.history.length = 0;
  render();
  addEventListener("hashchange", () => location.hash.length > 1 && openAddress());
}

start();
