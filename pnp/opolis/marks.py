"""Which camera mark stands for which side of which card. Marks are on paper, so these numbers never change."""

from scorer.formats.marks import Meaning
from scorer.opolis.deck import HOUSE, RETAIL
from scorer.opolis.ruleset import PHOTOGRAPHED

CARDS = 30  # Later ones get no marks.
# A face has the parts 0 to 3 in both printings. The condition side tells which printing a card is from.
CONDITIONS = {HOUSE: 4, RETAIL: 5}
_RETAIL_FIRST = 250


def number(card: int, part: int) -> int | None:
    if card > CARDS:
        return None
    return _RETAIL_FIRST + card - 1 if part == CONDITIONS[RETAIL] else 5 * (card - 1) + part


def meaning(number: int) -> Meaning | None:
    if number - _RETAIL_FIRST in range(CARDS):
        return Meaning(PHOTOGRAPHED, number - _RETAIL_FIRST + 1, CONDITIONS[RETAIL])
    return Meaning(PHOTOGRAPHED, number // 5 + 1, number % 5) if number < 5 * CARDS else None
