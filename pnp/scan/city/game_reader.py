"""What a game tells the photo reader about its cards. `pnp/scan/readers.py` lists the games' readers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

import numpy as np

from pnp.scan.city.cell_classifier import CellClassifier
from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.city.cell_readings import CellReadings, PlacedMark
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.facts import Fact
from scorer.formats import marks
from scorer.formats.city_file import Stanza
from scorer.game import DeckT, SomeDeck


class DetectedMark(NamedTuple):
    meaning: marks.Meaning
    pose: Pose


class LocatedCity(NamedTuple):
    classifier: CellClassifier  # The one that found it.
    group: CellGroup
    marks: list[PlacedMark]
    condition_marks: list[DetectedMark]  # Marks beside the city that are on no card's city side.
    left_out: list[list[Pose]]  # The cells of each other card, or group of cards.
    is_clear: bool  # Whether it is so plainly a city that no other need be looked for.


class Annotation(NamedTuple):
    """Something as it was read, and its corners in the photo."""

    text: str
    outline: Floats
    unsure: bool
    why: Fact | None = None  # For an unsure cell.


class CityFile(NamedTuple):
    stanzas: list[Stanza]
    warnings: Sequence[Fact] = ()
    condition_doubts: Sequence[Fact] = ()  # Giving the conditions settles these.
    city_doubts: Sequence[Fact] = ()
    conditions: Sequence[Annotation] = ()


class GameReader(NamedTuple, Generic[DeckT]):
    game: str
    cell: tuple[float, float]  # Its size in millimetres, on poker-sized cards.
    span: int  # A card is this many cells each way. Cards of one cell lie apart; larger ones overlap.
    classifiers: Callable[[DeckT, Pyramid], Iterable[CellClassifier]]  # Tried in turn until one finds a city.
    # Writes up the readings, and may settle their doubts or add to them. The flag says that the user gave conditions.
    city_file: Callable[[DeckT, LocatedCity, CellReadings, bool], CityFile]
    # The rest is for a game whose cards may have camera marks.
    meaning: Callable[[int], marks.Meaning | None] = lambda number: None  # Of a mark, if it is one of this game's.
    mark: tuple[float, float] = (0, 0)  # The corner of the mark within its cell.
    # A card's cells in reading order, as city-file text, upright or turned; None if the deck lacks it.
    card_texts: Callable[[DeckT, int, bool], Sequence[str] | None] = lambda deck, card, turned: None
    city_cards: Callable[[DeckT], int | None] = lambda deck: None  # How many a finished city has, if that is fixed.

    def cell_of(self, mark: Pose) -> Pose:
        return Pose(mark.pixels(np.array(self.cell) / 2 - self.mark - marks.SIDE / 2), mark.axes)


AnyReader = GameReader[SomeDeck]
