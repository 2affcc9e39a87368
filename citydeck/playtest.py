"""Sets up a playtest, and shares its games out among all the processor's cores."""

import math
from collections.abc import Callable
from functools import partial

from citydeck.workers import map_on_cores
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import ReadError
from scorer.game import AnyGame
from scorer.playtest.outcome import Observed, play_games
from scorer.playtest.trial import Trial
from scorer.reading.overrides import Overrides
from scorer.reading.tables import read_written
from scorer.table import Table

_BATCHES = 200  # In a run of the default length. Each is one step of the progress bar.


def empty_table(database: Database, game: AnyGame, conditions: str | None, difficulty: str | None) -> Table:
    """A table that holds only these settings."""
    for key, value in ("conditions", conditions), ("difficulty", difficulty):
        if value is not None and key not in game.file_shape.table_keys:
            raise CitydeckError(Fact("playtest.no-setting", game=game.title, key=key))
    try:
        return read_written(f"game: {game.name}\n", database, Overrides(None, conditions, difficulty))
    except ReadError as error:  # Nobody typed that line, so its number would not help.
        raise CitydeckError(*(fault.message for fault in error.faults)) from None


def play_all(trial: Trial, games: int, seed: str, done: Callable[[int], None]) -> Observed:
    """The batches and their order do not depend on the number of cores, so neither does the result."""
    size = math.ceil(min(games, trial.games) / _BATCHES)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    observed = Observed()
    for batch in map_on_cores(partial(play_games, trial.play, seed), batches):
        observed.merge(batch)
        done(batch.games)
    return observed
