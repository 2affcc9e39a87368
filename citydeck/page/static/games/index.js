// The games that have an entry screen of their own. Any other is typed as a city file.

import * as plain from "./plain.js";
import * as rome from "./rome.js";
import * as sprawlopolis from "./sprawlopolis.js";
import * as urbo from "./urbo.js";

/** @param {string} game @returns {GameScreen} */
export const screenOf = (game) => ({ sprawlopolis, urbo, rome })[game] ?? plain;
