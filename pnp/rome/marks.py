"""Which camera mark stands for which building, and where it lies. Marks are on paper, so none of this changes."""

from scorer.formats.marks import Meaning
from scorer.rome.deck import MARKS

MARK = (49.4, 74.6)  # The mark's top-left corner on a poker card, in millimetres.
_FIRST = 150


def number(mark: int | None) -> int | None:
    return None if mark is None else _FIRST + mark


def meaning(number: int) -> Meaning | None:
    return Meaning("rome", number - _FIRST) if _FIRST <= number < _FIRST + MARKS else None
