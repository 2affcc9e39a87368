"""Tests on a whole road or river, for conditions that are described in the card database."""

from itertools import permutations
from operator import contains
from typing import NamedTuple

from scorer.facts import Fact
from scorer.opolis.city import City, Route
from scorer.opolis.ruleset import word, zone_name

OPEN, BLOCK = "open", "block"  # What an end may stop at, besides a zone: an open side, or a block of any zone.


class RouteTest(NamedTuple):
    """Every test that is given must hold."""

    network: str
    at_least: int | None  # Sections.
    at_most: int | None
    through: tuple[str, ...]  # All of these zones.
    not_through: tuple[str, ...]
    ends: tuple[str, ...]  # What one end, or each of the two, stops at.
    loop: bool | None

    def routes(self, city: City) -> list[Route]:
        return [route for route in city.routes(self.network) if self._holds(city, route)]

    def _holds(self, city: City, route: Route) -> bool:
        zones = set(map(city.zone, route.cells))
        ends = [(OPEN,) if city.is_open(end) else (city.zone(end), end in city.blocks and BLOCK) for end in route.ends]
        return (
            (self.at_least or 0) <= len(route.cells) <= (self.at_most or len(route.cells))
            and zones.issuperset(self.through)
            and zones.isdisjoint(self.not_through)
            and any(all(map(contains, own, self.ends)) for own in permutations(ends, len(self.ends)))
            and self.loop in (None, not route.ends)
        )

    def fact(self, count: int) -> Fact:
        """So many routes that pass the tests."""
        tests = []
        if self.at_least or self.at_most:
            span = "at-least" if not self.at_most else "at-most" if not self.at_least else "between"
            id = f"length-{'exactly' if self.at_least == self.at_most else span}"
            tests.append(Fact(f"opolis.{id}", least=self.at_least, most=self.at_most))
        for id, zones in ("through", self.through), ("not-through", self.not_through):
            if zones:
                tests.append(Fact(f"opolis.{id}", zones=[*map(zone_name, zones)]))
        if self.ends:
            ends = [
                Fact(f"opolis.end-{end}") if end in (OPEN, BLOCK) else Fact("opolis.end-zone", zone=zone_name(end))
                for end in self.ends
            ]
            tests.append(Fact("opolis.one-end" if len(ends) == 1 else "opolis.two-ends", first=ends[0], last=ends[-1]))
        if self.loop is not None:
            tests.append(Fact("opolis.in-loop" if self.loop else "opolis.not-in-loop"))
        return Fact("opolis.tested-roads", count=count, network=word(self.network), tests=tests)
