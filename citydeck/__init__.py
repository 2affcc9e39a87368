"""Score or check a table from Python. These three names are the whole public interface.

>>> import citydeck
>>> citydeck.score("conditions: 3\\nRew Cew\\nIsw P")["results"][0]["total"]
0
"""

import os
from typing import Any

from citydeck.sources import file_bytes, learnt_in, read_source
from scorer import referee
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import Overrides, read_text
from scorer.table import Table

__all__ = ["CitydeckError", "score", "verify"]

_Source = str | bytes | os.PathLike[str]
_Path = str | os.PathLike[str]


def score(
    source: _Source,
    *,
    game: str | None = None,
    conditions: str | None = None,
    difficulty: str | None = None,
    deck: str | None = None,
    cards: _Path | None = None,
    learnt: _Path | None = None,
) -> dict[str, Any]:
    """The object that `citydeck score --json` prints. Raises CitydeckError if the source cannot be read.

    `source` is a city's text or result code (str), a file of any kind (Path), or such a file's bytes.
    """
    overrides = Overrides(game, conditions, difficulty, deck=deck)
    return referee.score(_read(source, cards, learnt, overrides)).as_json(_name(source), TERMINAL)


def verify(
    source: _Source,
    *,
    game: str | None = None,
    conditions: str | None = None,
    difficulty: str | None = None,
    deck: str | None = None,
    claim: int | str | None = None,
    cards: _Path | None = None,
    learnt: _Path | None = None,
    time_limit: float = referee.TIME_LIMIT,
) -> dict[str, Any]:
    """The object that `citydeck verify --json` prints. An illegal city is a verdict, not an error."""
    overrides = Overrides(game, conditions, difficulty, () if claim is None else [str(claim)], deck)
    return referee.verify(_read(source, cards, learnt, overrides), time_limit).as_json(_name(source), TERMINAL)


def _name(source: _Source) -> str:
    return os.fspath(source) if isinstance(source, os.PathLike) else "-"


def _read(source: _Source, cards: _Path | None, learnt: _Path | None, overrides: Overrides) -> Table:
    if isinstance(source, str):
        return read_text(source, load(cards), overrides)
    data = source if isinstance(source, bytes) else file_bytes(source)
    return read_source(data, load(cards), overrides, learnt_in(learnt)).table
