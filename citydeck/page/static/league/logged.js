// The log on this device. Each game is a record of its own, so two tabs never undo each other.

import { binFor } from "../state/bin.js";
import { Records } from "../state/records.js";
import { redraw } from "../state/redraw.js";

/** @type {Records<Logged>} */
export const log = new Records("log", 1);
/** Counts the log's changes, so that what is shown of it is known to be stale. */
export let changes = 0;

function changed() {
  changes += 1;
  redraw();
}
log.watch(changed);

export const loggedGames = () => log.ids().flatMap((id) => log.get(id) ?? []);

/** @param {Logged[]} games @returns {number} How many were new. */
export function keep(games) {
  let added = 0;
  try {
    for (const game of games) {
      if (log.get(game.id)) continue;
      if (!log.put(game.id, game)) {
        log.remove(game.id);
        throw new Error(
          `There is no room on this device: ${added} of ${games.length} were added to the log.`,
        );
      }
      added += 1;
    }
  } finally {
    changed();
  }
  return added;
}

/** @param {string} id */
export function drop(id) {
  log.remove(id);
  changed();
}

const discard = binFor("play", {
  putBack: (/** @type {Logged} */ game) => keep([game]),
  detail: ({ date }) => date,
});

/** @param {string} id @param {string} name */
export function removeGame(id, name) {
  const game = log.get(id);
  drop(id);
  if (game) discard(name, game);
}
