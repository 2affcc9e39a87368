// Asks the server whether the database was saved, and redraws its cards: first the edited ones
// and those in view, then the rest.

/**
 * @typedef {{key: string, game: string, name: string, copies: number, source: number}} Card
 * @typedef {{file: string, version: string, faults: string[], cards: Card[], language: string, words: Record<string, string>}} State
 * @typedef {{picture: string, landscape: boolean}} Side
 * @typedef {{sides: Side[], faults: string[], notes: string[]}} Drawn
 * @typedef {{card: Card, figure: HTMLElement, edited: boolean, version?: string, drawn?: Drawn}} Shown
 */

const POLL_MILLISECONDS = 100;

/** @type {Map<string, Shown>} */
let shown = new Map();
/** @type {State} */
let state = { file: "", version: "", faults: [], cards: [], language: "en", words: {} };

/** A sentence in the preview's language. @param {string} english @param {string} name */
const t = (english, name = "") => (state.words[english] ?? english).replace("{name}", () => name);

/** @param {string} selector @param {ParentNode} [within] */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  return response.ok ? response.json() : undefined;
}

/** @param {Card} card @returns {Shown} */
function updated(card) {
  const before = shown.get(card.key);
  const parts = [
    element("div", { className: "sides" }),
    element("figcaption", {}),
    element("ul", {}),
  ];
  const figure = before?.figure ?? element("figure", { id: card.key }, ...parts);
  find("figcaption", figure).textContent = card.name + (card.copies > 1 ? ` × ${card.copies}` : "");
  const edited = shown.size > 0 && before?.card.source !== card.source;
  return { ...before, card, figure, edited };
}

function layOut() {
  shown = new Map(state.cards.map((card) => [card.key, updated(card)]));
  const games = [...new Set(state.cards.map((card) => card.game))];
  const scrolled = scrollY;
  find("nav").replaceChildren(...games.map((game) => element("a", { href: `#${game}` }, game)));
  find("main").replaceChildren(
    ...games.flatMap((game) => [
      element("h2", { id: game }, game),
      ...[...shown.values()].filter(({ card }) => card.game === game).map(({ figure }) => figure),
    ]),
  );
  scrollTo(0, scrolled);
}

/** The next card to draw, if any is out of date. */
function mostWanted() {
  /** @param {Shown} one */
  const rank = ({ figure, edited }) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return (bottom > 0 && top < innerHeight ? 0 : 2) + (edited ? 0 : 1);
  };
  const waiting = [...shown.values()].filter(({ version }) => version !== state.version);
  return waiting.sort((one, other) => rank(one) - rank(other))[0];
}

/** @param {Drawn | undefined} drawn @param {(text: string) => Node | string} shape */
function remarks(drawn, shape) {
  return [
    ...(drawn?.faults ?? []).map((text) => element("li", {}, shape(text))),
    ...(drawn?.notes ?? []).map((text) => element("li", { className: "note" }, shape(text))),
  ];
}

/** @param {Shown} one */
async function draw(one) {
  const { key, name } = one.card;
  /** @type {Drawn} */
  const drawn = (await fetched(`card?key=${encodeURIComponent(key)}`)) ?? {
    sides: [],
    faults: [t("{name} could not be drawn. The terminal may say why.", name)],
    notes: [],
  };
  Object.assign(one, { drawn, version: state.version });
  const pictures = drawn.sides.map(({ picture, landscape }, at) => {
    const alt = at ? t("Back of {name}", name) : t("Front of {name}", name);
    const className = landscape ? "landscape" : "";
    return picture && element("img", { src: picture, alt, className });
  });
  find(".sides", one.figure).replaceChildren(...pictures);
  find("ul", one.figure).replaceChildren(...remarks(drawn, (text) => text));
}

/** @param {string} status */
function summarise(status) {
  const ofCards = [...shown.values()].flatMap(({ card, drawn }) =>
    remarks(drawn, (text) => element("a", { href: `#${card.key}` }, text)),
  );
  const items = state.faults.length ? state.faults.map((text) => element("li", {}, text)) : ofCards;
  const different = new Map(items.map((item) => [item.textContent, item]));
  const list = element("ul", { id: "faults" }, ...different.values());
  // Replaced only when it differs, so that its text can be selected and its links pressed.
  if (!list.isEqualNode(find("#faults"))) find("#faults").replaceWith(list);
  const text = status || (items.length ? t("Up to date.") : t("Up to date, with no faults."));
  if (find("[role=status]").textContent !== text) find("[role=status]").textContent = text;
}

/** Looks for a save, and draws one card. Says whether there was one to draw. */
async function step() {
  const before = state;
  const unread = { faults: [t("It could not be read. See the terminal.")] };
  state = { ...state, ...((await fetched("state")) ?? unread) };
  document.documentElement.lang = state.language;
  if (state.file !== before.file) document.title = find("h1").textContent = state.file;
  if (state.version !== before.version) layOut();
  find("main").classList.toggle("outdated", state.faults.length > 0);
  const next = mostWanted();
  if (next) await draw(next);
  const faulty = shown.size
    ? t("It has faults, so the cards are from the last good save.")
    : t("It has faults.");
  summarise(state.faults.length ? faulty : next ? t("Drawing…") : "");
  return Boolean(next);
}

for (;;) {
  const busy = await step().catch(() => summarise(t("The preview has stopped. Start it again.")));
  if (!busy) await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}

export {};
