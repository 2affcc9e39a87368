"""What a game tells the photo reader about its cards: the `READER` in `pnp/scan/GAME/reader.py`."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Generic, NamedTuple

import numpy as np

from pnp.scan.city.cell_classifier import CellClassifier
from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.city.cell_readings import CellReadings, PlacedMark
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.facts import Fact
from scorer.formats import marks
from scorer.formats.city_file import Stanza
from scorer.game import FOLDERS, DeckT, SomeDeck, offered


class DetectedMark(NamedTuple):
    meaning: marks.Meaning
    pose: Pose


class LocatedCity(NamedTuple):
    classifier: CellClassifier  # The one that found it.
    group: CellGroup
    marks: list[PlacedMark]
    condition_marks: list[DetectedMark]  # Marks beside the city that are on no card's city side.
    left_out: list[list[Pose]]  # The cells of each other card, or group of cards.


class Annotation(NamedTuple):
    """Something as it was read, and its corners in the photo."""

    text: str
    outline: Floats
    unsure: bool
    why: Fact | None = None  # For an unsure cell.


class CityFile(NamedTuple):
    stanzas: list[Stanza]
    warnings: list[Fact]
    doubts: list[Fact]  # About the conditions.
    conditions: Sequence[Annotation] = ()


class GameReader(NamedTuple, Generic[DeckT]):
    game: str
    meaning: Callable[[int], marks.Meaning | None]  # Of a mark's number, if it is one of this game's.
    cell: tuple[float, float]  # Its size in millimetres, on poker-sized cards.
    mark: tuple[float, float]  # The corner of the mark within its cell.
    span: int  # A card is this many cells each way. Cards of one cell lie apart; larger ones overlap.
    needs_marks: bool
    classifiers: Callable[[DeckT, Pyramid], Iterable[CellClassifier]]  # Tried in turn until one finds a city.
    # A card's cells in reading order, as city-file text, upright or turned; None if the deck lacks it.
    card_texts: Callable[[DeckT, int, bool], Sequence[str] | None]
    city_cards: Callable[[DeckT], int | None]  # How many a finished city has, if that is fixed.
    # Writes up the readings, and may settle their doubts or add to them. The flag says that the user gave conditions.
    city_file: Callable[[DeckT, LocatedCity, CellReadings, bool], CityFile]

    def cell_of(self, mark: Pose) -> Pose:
        return Pose(mark.pixels(np.array(self.cell) / 2 - self.mark - marks.SIDE / 2), mark.axes)


AnyReader = GameReader[SomeDeck]


@cache
def game_readers() -> list[AnyReader]:
    return [reader for folder in FOLDERS if (reader := offered(f"pnp.scan.{folder}", "reader", "READER"))]


def meaning_of(number: int) -> marks.Meaning | None:
    return next(filter(None, (reader.meaning(number) for reader in game_readers())), None)
