"""The `blocks` rule: conditions that count blocks, described wholly in the card database."""

from typing import NamedTuple

from scorer.grid import Cell, beside, lines
from scorer.sprawlopolis.blocks import ZONES
from scorer.sprawlopolis.city import City
from scorer.words import listed

BEST = {"row": "row", "column": "column", "line": "row or column", "group": "group"}


class Count(NamedTuple):
    """Which blocks count. Every test that is given must hold."""

    zone: tuple[str, ...]
    edge: bool | None
    corner: bool | None
    beside: tuple[str, ...]
    at_least: int
    at_most: int
    only_beside: tuple[str, ...]
    diagonal: tuple[str, ...]
    in_line_with: tuple[str, ...]
    best: str

    def cells(self, city: City) -> list[Cell]:
        cells = sorted(cell for zone in self.zone for cell in city.cells(zone) if self._holds(city, cell))
        if self.in_line_with:
            others = [cell for zone in self.in_line_with for cell in city.cells(zone)]
            by_axis = lines(others, 0), lines(others, 1)
            cells = [c for c in cells if any(by_axis[a].get(c[a], [c]) != [c] for a in (0, 1))]
        if self.best == "group":
            counted = set(cells)
            options = [[c for c in group if c in counted] for zone in self.zone for group in city.groups[zone]]
        elif self.best:
            axes = {"row": [0], "column": [1], "line": [0, 1]}[self.best]
            options = [line for axis in axes for line in lines(cells, axis).values()]
        else:
            return cells
        return max(options, key=len, default=[])

    def _holds(self, city: City, cell: Cell) -> bool:
        zones = [zone for other in beside(cell) if (zone := city.zone(other))]
        sides = city.open_sides(cell)
        corners = [(cell[0] + down, cell[1] + right) for down in (-1, 1) for right in (-1, 1)]
        return (
            self.edge in (None, any(sides))
            and self.corner in (None, any(sides[at] and sides[at - 1] for at in range(4)))
            and (not self.beside or self.at_least <= sum(z in self.beside for z in zones) <= self.at_most)
            and (not self.only_beside or all(zone in self.only_beside for zone in zones))
            and (not self.diagonal or any(city.zone(other) in self.diagonal for other in corners))
        )

    def phrase(self) -> str:
        """The tests in words; {s} stands for a plural ending."""
        tests = []
        if self.edge is not None:
            tests.append("on the edge" if self.edge else "not on the edge")
        if self.corner is not None:
            tests.append("on a corner" if self.corner else "not on a corner")
        if self.beside:
            tests.append(f"beside {self._how_many()} {listed(self.beside, 'or')} blocks")
        if self.only_beside:
            tests.append(f"beside only {listed(self.only_beside, 'or')} blocks")
        if self.diagonal:
            tests.append(f"diagonal to any {listed(self.diagonal, 'or')} block")
        if self.in_line_with:
            tests.append(f"in a row or column with any other {listed(self.in_line_with, 'or')} block")
        if self.best:
            tests.append(f"in the one {BEST[self.best]} with the most")
        zone = "" if len(self.zone) == len(ZONES) else listed(self.zone, "or")
        return f"{zone} block{{s}} {listed(tests)}".strip()

    def _how_many(self) -> str:
        if self.at_least == self.at_most:
            return f"exactly {self.at_least}" if self.at_least else "no"
        return f"{self.at_least} or more" if self.at_most == 4 else f"{self.at_least} to {self.at_most}"
