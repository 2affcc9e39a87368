"""A block: a quarter of a card."""

from collections.abc import Mapping
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import OPPOSITE, Cell

ZONES = ("commercial", "industrial", "park", "residential")
COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL = ZONES
ROADS = ("ew", "ns", "ne", "nw", "es", "sw")


class Block(NamedTuple):
    zone: str
    road: str = ""  # The two sides that its road reaches, in the order n, e, s, w.

    def __str__(self) -> str:
        return self.zone[0].upper() + self.road

    @property
    def fact(self) -> Fact:
        id = "block" if self.road else "park-block" if self.zone == PARK else "bare-block"
        return Fact(id, text=str(self), zone=Fact(self.zone), road=Fact(f"road-{self.road}"))

    def turned(self) -> "Block":
        return Block(self.zone, in_order("".join(OPPOSITE[side] for side in self.road)))


Grid = Mapping[Cell, Block]
PRINTABLE = (Block(PARK), *(Block(zone, road) for zone in ZONES if zone != PARK for road in ROADS))


def in_order(sides: str) -> str:
    return "".join(sorted(sides, key="nesw".index))
