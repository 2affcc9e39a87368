"""What the conditions ask about a city: its groups, its routes and its open sides."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from scorer.grid import OPPOSITE, Cell, beside, extent, groups, step
from scorer.opolis.blocks import Grid


class Rulings(NamedTuple):
    """The two points on which tables differ."""

    holes: str = "edge"
    parks: str = "block"


READINGS = {"holes": ("edge", "inside"), "parks": ("block", "group")}


class Route(NamedTuple):
    """One whole road, or river."""

    network: str
    cells: list[Cell]
    ends: list[Cell]  # The cells that its two ends stop against; none for a loop.


def meetings(blocks: Grid, networks: Collection[str]) -> list[tuple[Cell, str]]:
    """Each block and side where an end of one of these networks lies against an end of the other."""
    return [
        (cell, side)
        for cell, block in blocks.items()
        if block.network in networks
        for side in block.sides
        if (other := blocks.get(step(cell, side))) and OPPOSITE[side] in other.sides
        if other.network != block.network and other.network in networks
    ]


class City:
    def __init__(self, blocks: Grid, rulings: Rulings) -> None:
        self.blocks = blocks
        self.rulings = rulings
        self._groups: dict[str, list[list[Cell]]] = {}

    def zone(self, cell: Cell) -> str | None:
        block = self.blocks.get(cell)
        return block.zone if block else None

    def cells(self, zone: str) -> list[Cell]:
        return sorted(cell for cell, block in self.blocks.items() if block.zone == zone)

    def groups(self, zone: str) -> list[list[Cell]]:
        """Largest first."""
        if zone not in self._groups:
            self._groups[zone] = groups(self.cells(zone))
        return self._groups[zone]

    def largest(self, zone: str) -> list[Cell]:
        return next(iter(self.groups(zone)), [])

    def all_largest(self, zone: str) -> list[list[Cell]]:
        """The groups that tie for largest, or one empty group if the city lacks the zone."""
        return [group for group in self.groups(zone) if len(group) == len(self.largest(zone))] or [[]]

    def joins(self, cell: Cell, side: str) -> bool:
        """Whether the section that leaves this block by this side runs on."""
        other = self.blocks.get(step(cell, side))
        return other is not None and OPPOSITE[side] in other.sides and other.network == self.blocks[cell].network

    def routes(self, network: str) -> list[Route]:
        return [route for route in self.all_routes if route.network == network]

    @cached_property
    def all_routes(self) -> list[Route]:
        found = []
        seen: set[Cell] = set()
        for start in sorted(self.blocks):
            if start in seen or not self.blocks[start].sides:
                continue
            route = Route(self.blocks[start].network, [start], [])
            seen.add(start)
            for cell in route.cells:
                for side in self.blocks[cell].sides:
                    other = step(cell, side)
                    if not self.joins(cell, side):
                        route.ends.append(other)
                    elif other not in seen:
                        seen.add(other)
                        route.cells.append(other)
            found.append(route)
        return found

    def is_open(self, cell: Cell) -> bool:
        """Whether a side that faces this cell is open."""
        return cell not in self.blocks and (self.rulings.holes == "edge" or cell in self._outside)

    def open_sides(self, cell: Cell) -> list[bool]:
        """Clockwise from the north."""
        return [self.is_open(other) for other in beside(cell)]

    @cached_property
    def _outside(self) -> set[Cell]:
        rows, columns = (range(span.start - 1, span.stop + 1) for span in extent(self.blocks))
        gaps = groups((r, c) for r in rows for c in columns if (r, c) not in self.blocks)
        return next(set(gap) for gap in gaps if gap[0] == (rows[0], columns[0]))
