"""What a game tells the photo reader about its cards."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from scorer.formats.marks import Meaning
from scorer.grid import Cell
from scorer.writing import Stanza


class Camera(NamedTuple):
    cell: tuple[float, float]  # Millimetres, at poker size.
    mark: tuple[float, float]  # The corner of the mark within its cell.
    span: int  # A card is this many cells each way. Cards of one cell lie apart; larger ones overlap.
    # A card's cells in reading order, as city-file text, upright or turned; None if the deck lacks it.
    shows: Callable[[Any, int, bool], Sequence[str] | None]
    turned: Callable[[str], str]
    city_cards: Callable[[Any], int | None]  # How many a finished city has, if that is fixed.
    # The city file, from the grid and the marks that lie apart; and warnings, then doubts.
    city_file: Callable[[Any, Mapping[Cell, str], Sequence[Meaning], str | None], "CityFile"]


class CityFile(NamedTuple):
    stanzas: list[Stanza]
    warnings: list[str]
    doubts: list[str]


def camera_of(game: str) -> Camera:
    camera: Camera = import_module(f"pnp.{game}.camera").CAMERA
    return camera
