"""Which camera mark stands for which building. Marks are on paper, so these numbers never change."""

from scorer.formats.marks import Meaning
from scorer.rome.deck import MARKS

_FIRST = 150


def number(mark: int | None) -> int | None:
    return None if mark is None else _FIRST + mark


def meaning(number: int) -> Meaning | None:
    return Meaning("rome", number - _FIRST) if _FIRST <= number < _FIRST + MARKS else None
