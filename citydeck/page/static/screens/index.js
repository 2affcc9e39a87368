// Every screen, by the name that `go` takes. To add one, write its module and list it here.

import * as conditions from "../games/conditions.js";
import * as opolis from "../games/opolis.js";
import * as plain from "../games/plain.js";
import * as rome from "../games/rome.js";
import * as urbo from "../games/urbo.js";
import { LEAGUE } from "../league/index.js";
import { binScreen } from "../parts/bin.js";
import * as playing from "../play/game.js";
import * as review from "../play/review.js";
import { gameOf } from "../state/catalogue.js";
import * as doubts from "./doubts.js";
import * as photo from "./photo.js";
import { card, rules } from "./rules.js";
import * as score from "./score.js";
import * as share from "./share.js";
import { link, tables } from "./tables.js";

/** @type {Record<string, PageScreen>} By the game's folder. Any other game is typed as a city file. */
const ENTRY_SCREENS = { opolis, urbo, rome };

/** A table that is played here gets its city from its moves. @param {Table} table */
const entryScreen = (table) =>
  table.entry.play ? playing : (ENTRY_SCREENS[gameOf(table).folder] ?? plain);

/** @type {Record<string, PageScreen>} */
export const SCREENS = {
  enter: { view: (table) => entryScreen(table).view(table) },
  score,
  share,
  tables,
  conditions,
  doubts,
  photo,
  removed: binScreen,
  review,
  rules,
  card,
  link,
  ...LEAGUE,
};
