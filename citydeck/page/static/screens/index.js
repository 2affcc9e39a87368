// Every screen, by the name that `go` takes. To add one, write its module and list it here.

import * as conditions from "../games/conditions.js";
import { screenOf } from "../games/index.js";
import { LEAGUE } from "../league/index.js";
import * as link from "./link.js";
import * as photo from "./photo.js";
import { card, rules } from "./rules.js";
import * as score from "./score.js";
import * as share from "./share.js";
import * as tables from "./tables.js";

/** @type {Record<string, PageScreen>} */
export const SCREENS = {
  enter: { view: (table) => screenOf(table.entry.game).view(table) },
  score,
  share,
  tables,
  conditions,
  photo,
  rules,
  card,
  link,
  ...LEAGUE,
};
