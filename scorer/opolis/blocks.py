"""A block: a quarter of a card. A ruleset makes blocks, since it knows their letters and signs."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from scorer.grid import OPPOSITE, Cell

SECTIONS = ("ew", "ns", "ne", "nw", "es", "sw")  # The pairs of sides that a section can join.


class Block(NamedTuple):
    text: str  # As a city file writes it.
    zone: str  # Empty for a block of an expansion, which has none.
    sides: str = ""  # The two that its section joins, in the order n, e, s, w. Empty if it has no section.
    network: str = ""  # What its section is part of, such as a road.
    marks: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text

    def turned(self) -> "Block":
        sides = in_order("".join(OPPOSITE[side] for side in self.sides))
        return self._replace(text=self.text.replace(self.sides, sides), sides=sides)


Grid = Mapping[Cell, Block]
Face = tuple[Block, ...]  # Top left, top right, bottom left, bottom right.


@cache
def half_turned(face: Face) -> Face:
    return tuple(block.turned() for block in reversed(face))


def in_order(sides: str) -> str:
    return "".join(sorted(sides, key="nesw".index))
