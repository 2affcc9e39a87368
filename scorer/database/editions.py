"""Every built-in deck that was ever released, so that a corrected value orphans no code on paper."""

import os
from functools import cache

from scorer.database.load import Database, read_database
from scorer.game import AnyGame

KEY = "deck edition"  # In a city file: the table was played with this retired deck.
_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "formats", "decks")


def numbers() -> list[int]:
    """The newest first."""
    return sorted((int(name.removesuffix(".yaml")) for name in os.listdir(_FOLDER) if name[0].isdigit()), reverse=True)


@cache
def edition(number: int) -> Database:
    database = read_database(os.path.join(_FOLDER, f"{number}.yaml"))
    database.edition = number
    return database


def with_fingerprint(game: AnyGame, fingerprint: bytes) -> Database | None:
    return next((database for database in map(edition, numbers()) if database.knows(game, fingerprint)), None)
