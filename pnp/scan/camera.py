"""What a game tells the photo reader about its cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, NamedTuple

from scorer.formats.marks import Meaning
from scorer.game import GAMES, DeckT, SomeDeck
from scorer.grid import Cell
from scorer.writing import Stanza


class Camera(NamedTuple, Generic[DeckT]):
    meaning: Callable[[int], Meaning | None]  # Of a mark's number, if it is one of this game's.
    cell: tuple[float, float]  # Millimetres, at poker size.
    mark: tuple[float, float]  # The corner of the mark within its cell.
    span: int  # A card is this many cells each way. Cards of one cell lie apart; larger ones overlap.
    # A card's cells in reading order, as city-file text, upright or turned; None if the deck lacks it.
    shows: Callable[[DeckT, int, bool], Sequence[str] | None]
    turned: Callable[[str], str]
    city_cards: Callable[[DeckT], int | None]  # How many a finished city has, if that is fixed.
    # The city file, from the grid and the marks that lie apart; and warnings, then doubts.
    city_file: Callable[[DeckT, Mapping[Cell, str], Sequence[Meaning], str | None], "CityFile"]


class CityFile(NamedTuple):
    stanzas: list[Stanza]
    warnings: list[str]
    doubts: list[str]


AnyCamera = Camera[SomeDeck]


@cache
def cameras() -> dict[str, AnyCamera]:
    """By game, for each that has a `camera.py`."""
    modules = {game: f"pnp.{game}.camera" for game in GAMES}
    return {game: import_module(module).CAMERA for game, module in modules.items() if find_spec(module)}


def camera_of(game: str) -> AnyCamera:
    return cameras()[game]


def meaning_of(number: int) -> Meaning | None:
    return next(filter(None, (camera.meaning(number) for camera in cameras().values())), None)
