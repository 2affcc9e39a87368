// What each game offers to tap, and the page's words. Both come from Python: the page holds no data.

/** @type {Catalogue} */
export let catalogue;

/** @param {string} path @returns {Promise<Catalogue>} */
const fetched = async (path) => (await fetch(path, { cache: "no-cache" })).json();

/** In the language that the user chose, or else the browser's, or else the site's own. @param {string} [chosen] */
export async function loadCatalogue(chosen = "") {
  const own = await fetched("catalogue.json");
  const browsers = own.follows_browser ? navigator.languages.map((tag) => tag.split("-")[0]) : [];
  const code = [chosen, ...browsers].find((one) => Object.hasOwn(own.languages, one));
  catalogue = code && code !== own.language ? await fetched(`catalogue-${code}.json`) : own;
  document.documentElement.lang = catalogue.language;
}

/** @param {{ entry: Entry }} table */
export const gameOf = (table) => catalogue.games[table.entry.game];

/**
 * A sentence or label in the page's language. It takes `{name}`, `{count:# one|# other}` and `{numbers:and}`.
 * @param {string} english A plain string, whole: Python lists these by reading this source.
 * @param {Record<string, any>} values
 */
export function t(english, values = {}) {
  const { words, plurals, lists } = catalogue;
  return (words[english] ?? english).replace(/\{(\w+)(?::([^{}]*))?\}/g, (_, name, form) => {
    const value = values[name];
    if (form === undefined) return value;
    if (form === "and") return listed(value, lists.and);
    const forms = form.split("|");
    const index = plurals[value < 200 ? value : 100 + (value % 100)];
    return forms[Math.min(index, forms.length - 1)].replaceAll("#", value);
  });
}

/** @param {number[]} numbers @param {string} pattern */
function listed(numbers, pattern) {
  const [first, last] = [numbers.slice(0, -1).join(", "), numbers.slice(-1).join()];
  return first ? pattern.replace("{first}", first).replace("{last}", last) : last;
}

/** With a real minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** An id that is shown as a word. One that a designer brings stays as it is. @param {string} id */
export function wordFor(id) {
  /** @type {Record<string, string>} */
  const words = {
    difficulty: t("difficulty"),
    normal: t("normal"),
    easy: t("easy"),
    hard: t("hard"),
    river: t("river"),
    campsite: t("campsite"),
    coins: t("coins"),
    "point tokens": t("point tokens"),
    "influence tokens": t("influence tokens"),
    used: t("used"),
    aside: t("aside"),
    unsure: t("unsure"),
    last: t("last"),
    selected: t("selected"),
    problem: t("problem"),
    twice: t("twice"),
    playable: t("playable"),
    highlighted: t("highlighted"),
    placed: t("placed"),
    legal: t("legal"),
    chosen: t("chosen"),
    barred: t("barred"),
    preview: t("preview"),
  };
  return words[id] ?? id;
}

/** @param {string} id */
export const labelFor = (id) => capital(wordFor(id));

/** The page's language, in the style of the phone's region if the phone speaks it too. */
function locales() {
  const [language] = catalogue.language.split("-");
  return [...navigator.languages.filter((tag) => tag.split("-")[0] === language), language];
}

/** From a date such as 2026-12-25. @param {string} date */
export const dayName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(locales(), { dateStyle: "medium" });

/** From milliseconds since 1970. @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(locales(), { dateStyle: "medium", timeStyle: "short" });
