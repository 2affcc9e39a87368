"""Which camera mark stands for which side of which card. Marks are on paper, so these numbers never change."""

from scorer.formats.marks import Meaning

CARDS = 30  # Later ones get no marks.
CONDITION = 4  # The part of a card after its four quarters.


def number(card: int, part: int) -> int | None:
    return 5 * (card - 1) + part if card <= CARDS else None


def meaning(number: int) -> Meaning | None:
    return Meaning("sprawlopolis", number // 5 + 1, number % 5) if number < 5 * CARDS else None
