"""What the photo reader is told about a bought deck. It loads no library, so that any source can be given it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.database.load import Database
from scorer.entering import TileLook
from scorer.errors import CitydeckError
from scorer.formats.city_file import BadCell
from scorer.formats.learnt_cards import LearntCard


class Learning(NamedTuple):
    cards: Sequence[LearntCard] = ()
    is_teaching: bool = False  # Whether a grid in which no card is known is a city too. Its game must be given.
    corners: Sequence[Sequence[float]] = ()  # The city's four, as shares of the photo's width and height.
    shape: tuple[int, int] | None = None  # The rows and columns within those corners, if the user said.


NOTHING_LEARNT = Learning()


def look_of(card: LearntCard, database: Database) -> TileLook | None:
    """As the palette shows it. None if it was taught with another card database."""
    with suppress(BadCell, CitydeckError):
        game = database.game(card.game)
        return game.entering().look(card.text, database.deck(game))
    return None
