"""Finds a game's trial, with the user's settings."""

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.faults import ReadError
from scorer.game import AnyGame
from scorer.playtest.trial import Trial
from scorer.reading.overrides import Overrides
from scorer.reading.tables import read_text
from scorer.table import Table


def empty_table(database: Database, game: AnyGame, conditions: str | None, difficulty: str | None) -> Table:
    """A table that holds only these settings."""
    for key, value in ("conditions", conditions), ("difficulty", difficulty):
        if value is not None and key not in game.file_shape.table_keys:
            raise CitydeckError(f"{game.title} has no {key}.")
    try:
        return read_text(f"game: {game.name}\n", database, Overrides(None, conditions, difficulty))
    except ReadError as error:  # Nobody typed that line, so its number would not help.
        raise CitydeckError(*(fault.message for fault in error.faults)) from None


def trial_of(table: Table, players: int | None = None) -> Trial:
    if table.game.trial is None:
        raise CitydeckError(f"no program plays {table.game.title}.")
    return table.game.trial(table.deck, players, table.state)
