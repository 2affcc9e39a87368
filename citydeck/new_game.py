"""Balances a new game by having programs play it. The work is set by counts, so a seed always gives the same game."""

from collections.abc import Callable

from citydeck.playtest import empty_table, play_all
from scorer.database.load import Database
from scorer.opolis.inventing.draft import GameDraft
from scorer.opolis.playtest import SCORES
from scorer.playtest.outcome import GAMES_TO_JUDGE, Outcome, trial_of
from scorer.playtest.trial import POINTS

GAMES = 360  # From which the targets are set.
FEWEST_GAMES = 6  # Fewer could not hold every card.
_ROUNDS = 5  # Of mending, at most.
_ROUND_SHARE = 0.3  # A round has this share of those games.


def most_games(games: int) -> int:
    return games + _ROUNDS * round(games * _ROUND_SHARE)


def balance(draft: GameDraft, games: int, seed: str, done: Callable[[int], None]) -> int:
    """Mends cards until a round finds none to mend, and then sets the targets.

    Returns how many games were played. `done` counts up to `most_games` all the same.
    """
    in_round, played = round(games * _ROUND_SHARE), 0
    for number in range(_ROUNDS):
        played += in_round
        if not _mend(draft, _played(draft, in_round, f"{seed} round {number}", done)):
            break
    done(_ROUNDS * in_round - played)
    draft.set_targets(_played(draft, games, f"{seed} targets", done).suggested_targets())
    return played + games


def _played(draft: GameDraft, games: int, seed: str, done: Callable[[int], None]) -> Outcome:
    database = Database(draft.text()).check()
    table = empty_table(database, database.game(draft.name), None, None)
    trial = trial_of(table)
    return Outcome(table.game, trial, seed, play_all(trial, games, seed, done))


def _mend(draft: GameDraft, outcome: Outcome) -> int:
    changes = 0
    for number in range(1, len(draft.conditions) + 1):
        points, scoring = outcome.estimate(POINTS, number), outcome.estimate(SCORES, number)
        if points and scoring and outcome.games_with(number) >= GAMES_TO_JUDGE:
            changes += draft.mend(number, points.value, scoring.value)
    return changes
