"""What the conditions ask about a city: its groups, its roads and its open sides."""

from functools import cached_property
from typing import NamedTuple

from scorer.grid import OPPOSITE, Cell, beside, extent, groups, step
from scorer.opolis.blocks import ZONES, Grid


class Rulings(NamedTuple):
    """The two points on which tables differ."""

    holes: str = "edge"
    parks: str = "block"


READINGS = {"holes": ("edge", "inside"), "parks": ("block", "group")}


class Road(NamedTuple):
    cells: list[Cell]
    ends: list[Cell]  # The cells that its two ends stop against; none for a loop.


class City:
    def __init__(self, blocks: Grid, rulings: Rulings) -> None:
        self.blocks = blocks
        self.rulings = rulings

    def zone(self, cell: Cell) -> str | None:
        block = self.blocks.get(cell)
        return block.zone if block else None

    def cells(self, zone: str) -> list[Cell]:
        return self._by_zone[zone]

    @cached_property
    def _by_zone(self) -> dict[str, list[Cell]]:
        cells = sorted(self.blocks)
        return {zone: [cell for cell in cells if self.blocks[cell].zone == zone] for zone in ZONES}

    @cached_property
    def groups(self) -> dict[str, list[list[Cell]]]:
        """Each zone's groups, largest first."""
        return {zone: groups(self.cells(zone)) for zone in ZONES}

    def largest(self, zone: str) -> list[Cell]:
        return next(iter(self.groups[zone]), [])

    def joins(self, cell: Cell, side: str) -> bool:
        """Whether the road that leaves this block by this side runs on."""
        other = self.blocks.get(step(cell, side))
        return other is not None and OPPOSITE[side] in other.road

    @cached_property
    def roads(self) -> list[Road]:
        found = []
        seen: set[Cell] = set()
        for start in sorted(self.blocks):
            if start in seen or not self.blocks[start].road:
                continue
            road = Road([start], [])
            seen.add(start)
            for cell in road.cells:
                for side in self.blocks[cell].road:
                    other = step(cell, side)
                    if not self.joins(cell, side):
                        road.ends.append(other)
                    elif other not in seen:
                        seen.add(other)
                        road.cells.append(other)
            found.append(road)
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
