"""What a game tells the photo reader about its cards."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Generic, NamedTuple

import numpy as np

from pnp.scan.city.cell_classifier import Eye, Spot
from pnp.scan.city.cell_readings import Survey
from pnp.scan.city.plane import Plane
from pnp.scan.pixels import Pose, Pyramid
from scorer.facts import Fact
from scorer.formats import marks
from scorer.formats.city_file import Stanza
from scorer.formats.marks import Meaning
from scorer.game import FOLDERS, DeckT, SomeDeck, offered


class Seen(NamedTuple):
    """A camera mark in the photo."""

    meaning: Meaning
    pose: Pose


class Findings(NamedTuple):
    """All that the photo showed, for the game to make a table of."""

    survey: Survey  # The game may settle its doubts, or add to them.
    apart: Sequence[Seen]  # Marks of cards that are no part of a city.
    eye: Eye
    plane: Plane
    conditions: str | None  # As the user gave them.


class CityFile(NamedTuple):
    stanzas: list[Stanza]
    warnings: list[Fact]
    doubts: list[Fact]  # About the conditions.
    conditions: Sequence[Spot] = ()


class Camera(NamedTuple, Generic[DeckT]):
    game: str
    meaning: Callable[[int], Meaning | None]  # Of a mark's number, if it is one of this game's.
    cell: tuple[float, float]  # Millimetres, at poker size.
    mark: tuple[float, float]  # The corner of the mark within its cell.
    span: int  # A card is this many cells each way. Cards of one cell lie apart; larger ones overlap.
    needs_marks: bool
    eyes: Callable[[DeckT, Pyramid], Iterable[Eye]]  # Ways to look, to be tried until one finds a city.
    # A card's cells in reading order, as city-file text, upright or turned; None if the deck lacks it.
    shows: Callable[[DeckT, int, bool], Sequence[str] | None]
    city_cards: Callable[[DeckT], int | None]  # How many a finished city has, if that is fixed.
    city_file: Callable[[DeckT, Findings], CityFile]

    def cell_of(self, mark: Pose) -> Pose:
        return Pose(mark.pixels(np.array(self.cell) / 2 - self.mark - marks.SIDE / 2), mark.axes)


AnyCamera = Camera[SomeDeck]


@cache
def cameras() -> dict[str, AnyCamera]:
    """By game, for each that has a `camera.py`."""
    found = (offered(f"pnp.scan.{folder}", "reader", "CAMERA") for folder in FOLDERS)
    return {camera.game: camera for camera in found if camera}


def camera_of(game: str) -> AnyCamera:
    return cameras()[game]


def meaning_of(number: int) -> Meaning | None:
    return next(filter(None, (camera.meaning(number) for camera in cameras().values())), None)
