// Photos, pasted text and files in; city files, sheets and kits out.

import { button, field, h, section, select } from "./dom.js";
import { currentPlayer } from "./entry.js";
import { ask, attempt, clearClaims, edit, offer, posted, replace, setKey, show, state, tableOf } from "./store.js";

let paper;

export const open = (source) =>
  attempt("Reading…", async () => {
    if (source.size > state.offers.upload_bytes) throw new Error(`That file is past the limit of ${state.offers.upload_bytes / 1e6} MB.`);
    const answer = await (await ask("api/read", source)).json();
    const table = tableOf(answer);
    if (answer.overlay && answer.game === state.table?.game) takePhoto(table);
    else replace(table);
    if (answer.overlay) {
      state.table.unsure = answer.unsure.map(String);
      state.table.unsureAt = table.blocks.length > 1 ? currentPlayer() : 0;
    }
    state.screen = answer.overlay || !answer.report ? "enter" : "score";
    Object.assign(state.view, { overlay: answer.overlay, remarks: answer.remarks, blocks: Boolean(answer.overlay) });
  });

// A photo gives one grid, and perhaps the conditions. The rest of the table stays.
const takePhoto = ({ blocks }) =>
  edit((table) => {
    if (blocks.length > 1 && !currentPlayer()) table.blocks.push(blocks[1]);
    table.blocks[blocks.length > 1 ? currentPlayer() : 0].grid = blocks.at(-1).grid;
    if (blocks[0].keys.conditions) clearClaims(table);
    Object.assign(table.blocks[0].keys, blocks[0].keys);
  });

function picker(label, props) {
  function onchange({ target }) {
    const [file] = target.files;
    if (file) open(file).then(() => (target.value = ""));
  }
  return h("label", { class: "button" }, label, h("input", { type: "file", class: "unseen", onchange, ...props }));
}

export const photoPanel = () => [
  h(
    "div",
    { class: "tools" },
    picker("Take a photo", { accept: "image/*", capture: "environment" }),
    picker("Choose a photo", { accept: "image/*,.heic" }),
  ),
  state.view.overlay &&
    section("What was read", true, h("img", { class: "overlay", src: state.view.overlay, alt: "Your photo, with each cell that was read outlined" })),
  state.table.unsure.length > 0 && h("p", { class: "warning" }, "The cells with a dashed red outline are unsure. Tap each to set it."),
];

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const download = (name, path, body) =>
  attempt("Preparing…", async () => save(await (await ask(`${path}paper=${paper}`, body)).blob(), name));

export function screen(startAgain) {
  const { game, blocks } = state.table;
  const ready = state.answer && !state.stale;
  const sheetPath = `api/sheet?${state.answer?.report?.verdict ? "verify&" : ""}`;
  paper ??= state.offers.paper;
  return [
    h("h2", null, "Open"),
    h(
      "label",
      { class: "field" },
      h("span", null, "Paste a city file or a result code"),
      h("textarea", { rows: 5, wrap: "off", spellcheck: "false", value: state.view.pasted ?? "", oninput: (event) => show({ pasted: event.target.value }) }),
    ),
    h("div", { class: "tools" }, button("Read it", () => open(state.view.pasted ?? ""), { class: "primary" }), picker("Open a file")),
    h("h2", null, "Keep this table"),
    ["Title", "Date", "Notes"].map((label) => field(label, blocks[0].keys[label.toLowerCase()], (text) => setKey(0, label.toLowerCase(), text), { maxlength: 1000 })),
    field("Link: the address holds the whole table", ready ? location.href : "", () => {}, { readonly: true, onfocus: (event) => event.target.select() }),
    select("Paper", Object.entries(state.offers.papers), paper, (name) => (paper = name)),
    h(
      "div",
      { class: "tools" },
      button("City file", () => save(new Blob([state.answer.city]), `${game}.txt`), { disabled: !ready }),
      button("Score sheet", () => download(`${game}-sheet.pdf`, sheetPath, posted()), { disabled: !ready }),
      button("New table", startAgain),
    ),
    h("h2", null, "Print a kit"),
    h("p", { class: "hint" }, "Print at 100%, two-sided, flipped on the long edge. The Urbo and Rome decks are house decks."),
    h("div", { class: "chips" }, Object.entries(state.offers.games).map(([id, { title }]) => button(`${title} kit`, () => download(`${id}.pdf`, `kit/${id}.pdf?`)))),
    h("p", { class: "hint" }, `${offer().credit} citydeck is unofficial.`),
  ];
}
