// The screens of deals, standings, the coach and the log, and the ways into them.

import { button, group } from "../parts/controls.js";
import { gameOf } from "../state/catalogue.js";
import { hasCity } from "../state/entries.js";
import { go } from "../state/route.js";
import { toLog, toStandings } from "./adding.js";
import * as coach from "./coach.js";
import { deal } from "./deal.js";
import { deals, dealtGame, hold } from "./deals.js";
import * as log from "./log.js";
import * as standings from "./standings.js";

export const LEAGUE = { deals, deal, hold, coach, log, standings };

/** For the list of tables. */
export const leagueWays = () =>
  group("Deals, standings and the log", "ways", [
    dealtGame() && button("Deals", () => go("deals")),
    button("Standings", () => go("standings")),
    button("Log", () => go("log")),
  ]);

/** For a table's score. @param {Table} table */
export function tableWays(table) {
  const { deals } = gameOf(table);
  const { entry } = table;
  const scored = Boolean(table.answer?.report);
  return group("More for this table", "ways in-pairs", [
    deals && entry.keys.order && button("The deal", () => go("deal")),
    deals && !entry.keys.order && hasCity(entry) && button("Hold to a deal", () => go("hold")),
    deals && scored && button("Coach", () => go("coach")),
    scored && button("Add to log", () => toLog(table)),
    scored && button("Add to standings", () => toStandings(table)),
    scored && button("Send to BG Stats", () => toLog(table, { send: true })),
  ]);
}
