"""The `blocks` rule: conditions that count blocks, described wholly in the card database."""

from collections.abc import Mapping
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell, beside, lines
from scorer.opolis.city import City
from scorer.opolis.conditions.named_rules import each
from scorer.opolis.conditions.route_tests import RouteTest
from scorer.results import Part

BEST = ("row", "column", "line", "group")


class Count(NamedTuple):
    """Which blocks count. Every test that is given must hold."""

    zone: tuple[str, ...]
    any_zone: bool  # Whether `zone` lists all that the game has.
    edge: bool | None
    corner: bool | None
    beside: tuple[str, ...]
    at_least: int
    at_most: int
    only_beside: tuple[str, ...]
    diagonal: tuple[str, ...]
    in_line_with: tuple[str, ...]
    best: str
    on_road: RouteTest | None = None
    roads: RouteTest | None = None  # Given alone: whole roads count, not blocks.

    def score(self, city: City, points: int) -> Part:
        things = [route.cells for route in self.roads.routes(city)] if self.roads else [[c] for c in self.cells(city)]
        cells = [cell for thing in things for cell in thing]
        return each(points, len(things), "counted", cells, blocks=self.fact(len(things)))

    def cells(self, city: City) -> list[Cell]:
        cells = sorted(cell for zone in self.zone for cell in city.cells(zone) if self._holds(city, cell))
        if self.on_road:
            cells = sorted({cell for route in self.on_road.routes(city) for cell in route.cells}.intersection(cells))
        if self.in_line_with:
            others = [cell for zone in self.in_line_with for cell in city.cells(zone)]
            by_axis = lines(others, 0), lines(others, 1)
            cells = [c for c in cells if any(by_axis[a].get(c[a], [c]) != [c] for a in (0, 1))]
        if self.best == "group":
            counted = set(cells)
            options = [[c for c in group if c in counted] for zone in self.zone for group in city.groups(zone)]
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

    def fact(self, count: int) -> Fact:
        """So many blocks that pass the tests."""
        if self.roads:
            return self.roads.fact(count)
        tests = [
            Fact(f"{'on' if wanted else 'off'}-{name}")
            for name, wanted in (("edge", self.edge), ("corner", self.corner))
            if wanted is not None
        ]
        for id, zones in (
            (self._how_many_beside(), self.beside),
            ("only-beside", self.only_beside),
            ("diagonal", self.diagonal),
            ("in-line-with", self.in_line_with),
        ):
            if zones:
                tests.append(Fact(id, zones=[*map(Fact, zones)], least=self.at_least, most=self.at_most))
        if self.on_road:
            tests.append(Fact("on-road", road=self.on_road.fact(1)))
        if self.best:
            tests.append(Fact(f"best-{self.best}"))
        own = [] if self.any_zone else [*map(Fact, self.zone)]
        return Fact("tested-blocks", count=count, zones=own, tests=tests)

    def _how_many_beside(self) -> str:
        if self.at_least == self.at_most:
            return "beside-exactly" if self.at_least else "beside-none"
        return "beside-at-least" if self.at_most == 4 else "beside-between"


def counts_in_words(counts: Mapping[str, Count], points: Mapping[str, int]) -> Fact:
    """The text of a card that has none of its own."""
    sentences = [Fact("for-each", points=points[key], blocks=count.fact(1)) for key, count in counts.items()]
    return Fact("sentences", sentences=sentences)
