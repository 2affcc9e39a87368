"""The `blocks` rule: conditions that count blocks, groups, runs, lines or routes, as described in the card database."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from operator import contains
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import OPPOSITE, Cell, beside, groups, lines, step
from scorer.opolis.city import City, Route
from scorer.opolis.conditions.rule import best_of, cells_of, each
from scorer.opolis.ruleset import word, zone_name
from scorer.results import Part

AXES = {"row": [0], "column": [1], "line": [0, 1]}
BEST = (*AXES, "group", "route")
PointsTable = tuple[tuple[int, int], ...]  # From each count upwards, the points. In rising order.
OPEN, BLOCK = "open", "block"  # What an end may stop at, besides a zone: an open side, or a block of any zone.
DIRECTIONS = {"above": "s", "below": "n", "left-of": "e", "right-of": "w"}  # The side at which the other block lies.
RANKS = {"fewest": min, "most": max}  # In place of a zone: the one with the fewest blocks in the city, or the most.
FARTHEST = 4  # Steps, for `within`. The coach's frames keep their rows this far apart.


@cache
def steps_within(distance: int) -> list[Cell]:
    """Each way to another cell in at most so many steps from side to side."""
    span = range(-distance, distance + 1)
    return [(down, right) for down in span for right in span if 0 < abs(down) + abs(right) <= distance]


def _runs(cells: Sequence[Cell], kind: str) -> list[list[Cell]]:
    """The cells, parted into unbroken runs along rows, along columns, or both."""
    return [run for axis in AXES[kind] for line in lines(cells, axis).values() for run in groups(line)]


class RouteTest(NamedTuple):
    """A test on a whole road or river. Every part that is given must hold."""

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
        if self.at_least or self.at_most:
            span = "at-least" if not self.at_most else "at-most" if not self.at_least else "between"
            id = f"length-{'exactly' if self.at_least == self.at_most else span}"
            length = Fact(f"opolis.{id}", least=self.at_least, most=self.at_most)
            tests = [Fact("opolis.length-first", length=length, tests=tests)]
        return Fact("opolis.tested-roads", count=count, network=word(self.network), tests=tests)


class SetTest(NamedTuple):
    """A test on a whole group, run, row or column: how many of its blocks pass `having`, and that all pass `all`."""

    at_least: int
    at_most: int | None
    having: "Count | None"  # The key `with`. Without it, every block counts.
    all: "Count | None"
    largest: bool = False  # Whether, of those that pass, only the ones with the most blocks are kept.
    kind: str = "line"  # Of lines and runs: one of AXES.

    def passing(self, city: City, sets: Sequence[list[Cell]]) -> list[list[Cell]]:
        having, wanted = ({*(test.cells(city) if test else city.blocks)} for test in (self.having, self.all))
        found = [cells for cells in sets if self._allows(len(having.intersection(cells))) and wanted.issuperset(cells)]
        size = max(map(len, found), default=0) if self.largest else 0
        return [cells for cells in found if len(cells) >= size]

    def half_turned(self) -> "SetTest":
        having, wanted = (test.half_turned() if test else None for test in (self.having, self.all))
        return self._replace(having=having, all=wanted)

    def _allows(self, size: int) -> bool:
        return self.at_least <= size and (self.at_most is None or size <= self.at_most)

    @property
    def facts(self) -> list[Fact]:
        least, most = self.at_least, self.at_most
        span = "none" if most == 0 else "exactly" if least == most else "between" if most else "at-least"
        count = 1 if most in (0, 1) else 2
        blocks = (
            self.having.fact(count) if self.having else Fact("opolis.tested-blocks", count=count, zones=[], tests=[])
        )
        id = f"opolis.with-{span}"
        tests = [Fact(id, least=least, most=most, blocks=blocks)] if least or most is not None else []
        if self.all:
            tests.append(self.all.fact_of_every_block())
        return [*tests, Fact("opolis.with-most")] if self.largest else tests


class Count(NamedTuple):
    """What counts. Every test that is given must hold."""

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
    beside_all: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()  # Networks and marks.
    lacks: tuple[str, ...] = ()
    reached: bool | None = None  # Whether a route's end stops against it.
    in_group: SetTest | None = None
    not_in_group: SetTest | None = None
    networks: Sequence[str] = ()  # The ruleset's, which the card's text may name.
    within: int = 1  # How many steps away a block of `beside` may lie.
    directions: tuple[tuple[str, tuple[str, ...]], ...] = ()  # Keys of DIRECTIONS, each with its zones.
    but_not: "Count | None" = None  # The key `except`.
    rank: str = ""  # One of RANKS. It chooses among all the zones.
    unbroken: bool = False  # Beside `best`: only the longest run of the line counts.
    # With one of these, whole routes, groups, runs or lines count, and not blocks.
    roads: RouteTest | None = None
    groups: SetTest | None = None
    runs: SetTest | None = None  # Of blocks that pass the other tests.
    lines: SetTest | None = None  # Beside `best`, it only says which lines may be chosen.
    table: PointsTable = ()  # Given in place of points for each.

    def with_inner(self) -> Iterator["Count"]:
        """This count, and each that stands inside it."""
        yield self
        sets = filter(None, (self.in_group, self.not_in_group, self.groups, self.runs, self.lines))
        for inner in filter(None, (self.but_not, *(own for test in sets for own in (test.having, test.all)))):
            yield from inner.with_inner()

    def half_turned(self) -> "Count":
        """The same count, as someone across the table would write it."""
        zones_at = {OPPOSITE[DIRECTIONS[key]]: zones for key, zones in self.directions}
        directions = tuple((key, zones_at[side]) for key, side in DIRECTIONS.items() if side in zones_at)
        tests = ("but_not", "in_group", "not_in_group", "groups", "runs", "lines")
        inner = {name: test.half_turned() for name in tests if (test := getattr(self, name))}
        return self._replace(directions=directions, **inner)

    def of_zone(self, zone: str) -> "Count":
        """Once its rank has chosen this zone."""
        return self._replace(zone=(zone,), any_zone=False, rank="")

    def score(self, city: City, points: int) -> Part:
        if self.rank:
            sizes = {zone: len(city.cells(zone)) for zone in self.zone}
            tied = (zone for zone, size in sizes.items() if size == RANKS[self.rank](sizes.values()))
            return best_of([self.of_zone(zone).score(city, points)] for zone in tied)[0]
        things = self._things(city)
        if not self.table:
            return each(points, "counted", things, blocks=self.fact(len(things)))
        what = Fact("opolis.counted", count=len(things), blocks=self.fact(len(things)))
        return Part(self.looked_up(len(things)), Fact("opolis.by-table", what=what), cells_of(things))

    def looked_up(self, count: int) -> int:
        return next((points for least, points in reversed(self.table) if count >= least), 0)

    def _things(self, city: City) -> list[list[Cell]]:
        if self.roads:
            return [route.cells for route in self.roads.routes(city)]
        if self.groups:
            return self.groups.passing(city, self._groups(city))
        if self.runs:
            return self.runs.passing(city, _runs(self.cells(city), self.runs.kind))
        if self.lines and not self.best:
            return self._lines(city, self.lines.kind)
        return [[cell] for cell in self.cells(city)]

    def _groups(self, city: City) -> list[list[Cell]]:
        return [group for zone in self.zone for group in city.groups(zone)]

    def _lines(self, city: City, kind: str) -> list[list[Cell]]:
        found = [line for axis in AXES[kind] for line in lines(city.blocks, axis).values()]
        return self.lines.passing(city, found) if self.lines else found

    def cells(self, city: City) -> list[Cell]:
        own = (cell for cell, block in city.blocks.items() if self.any_zone or block.zone in self.zone)
        cells = {cell for cell in own if self._holds(city, cell)}
        if self.on_road:
            cells &= {cell for route in self.on_road.routes(city) for cell in route.cells}
        if self.in_group:
            cells &= {*cells_of(self.in_group.passing(city, self._groups(city)))}
        if self.not_in_group:
            cells -= {*cells_of(self.not_in_group.passing(city, self._groups(city)))}
        if self.but_not:
            cells -= {*self.but_not.cells(city)}
        if self.in_line_with:
            others = [cell for zone in self.in_line_with for cell in city.cells(zone)]
            by_axis = lines(others, 0), lines(others, 1)
            cells = {c for c in cells if any(by_axis[a].get(c[a], [c]) != [c] for a in (0, 1))}
        if not self.best:
            return sorted(cells)
        if self.unbroken:
            return max(_runs([*cells], self.best), key=len, default=[])
        return max((sorted(cells.intersection(option)) for option in self._options(city)), key=len, default=[])

    def _options(self, city: City) -> list[list[Cell]]:
        if self.best == "route":
            return [route.cells for route in city.all_routes]
        return self._groups(city) if self.best == "group" else self._lines(city, self.best)

    def _holds(self, city: City, cell: Cell) -> bool:
        zones = [city.zone(other) for other in beside(cell) if other in city.blocks]
        carried = {city.blocks[cell].network, *city.blocks[cell].marks}
        sides = city.open_sides(cell)
        corners = [(cell[0] + down, cell[1] + right) for down in (-1, 1) for right in (-1, 1)]
        return (
            self.edge in (None, any(sides))
            and self.corner in (None, any(sides[at] and sides[at - 1] for at in range(4)))
            and (not self.beside or self.at_least <= self._nearby(city, cell) <= self.at_most)
            and all(city.zone(step(cell, DIRECTIONS[key])) in others for key, others in self.directions)
            and all(zone in zones for zone in self.beside_all)
            and (not self.only_beside or all(zone in self.only_beside for zone in zones))
            and (not self.diagonal or any(city.zone(other) in self.diagonal for other in corners))
            and carried.issuperset(self.carries)
            and carried.isdisjoint(self.lacks)
            and (self.reached is None or self.reached == any(cell in route.ends for route in city.all_routes))
        )

    def _nearby(self, city: City, cell: Cell) -> int:
        return sum(
            city.zone((cell[0] + down, cell[1] + right)) in self.beside for down, right in steps_within(self.within)
        )

    def fact(self, count: int) -> Fact:
        """So many things that pass the tests."""
        zones = [] if self.any_zone else [*map(zone_name, self.zone)]
        rank = [Fact(f"opolis.zone-with-{self.rank}")] if self.rank else []
        if self.roads:
            return self.roads.fact(count)
        if self.groups:
            return Fact("opolis.tested-groups", count=count, zones=zones, tests=[*rank, *self.groups.facts])
        if self.runs:
            least, most = self.runs.at_least, self.runs.at_most
            span = "exactly" if least == most else "between" if most else "at-least"
            blocks, line = self._replace(runs=None).fact(2), Fact(f"opolis.along-{self.runs.kind}")
            return Fact(f"opolis.runs-{span}", count=count, least=least, most=most, blocks=blocks, line=line)
        if self.lines and not self.best:
            return Fact(f"opolis.tested-{self.lines.kind}s", count=count, tests=self.lines.facts)
        return Fact("opolis.tested-blocks", count=count, zones=zones, tests=[*rank, *self._block_tests()])

    def fact_of_every_block(self) -> Fact:
        """Said of a group or a line whose blocks all pass. Tests that say where a block lies read best after "is"."""
        tests = self._block_tests()
        if not tests or not self.any_zone or self.carries or self.lacks or self.but_not or self.reached is not None:
            return Fact("opolis.with-only", blocks=self.fact(2))
        enclosed = [Fact("opolis.enclosed") if test.key == "off-edge" else test for test in tests]
        return Fact("opolis.every-block-is", tests=enclosed)

    def _block_tests(self) -> list[Fact]:
        flags = ("edge", self.edge), ("corner", self.corner), ("route-end", self.reached)
        tests = [Fact(f"opolis.{'on' if wanted else 'off'}-{name}") for name, wanted in flags if wanted is not None]
        for id, zones in (
            (self._how_many_beside(), self.beside),
            ("beside-all", self.beside_all),
            *((f"directly-{key}", zones) for key, zones in self.directions),
            ("only-beside", self.only_beside),
            ("diagonal", self.diagonal),
            ("in-line-with", self.in_line_with),
        ):
            if zones:
                numbers = {"least": self.at_least, "most": self.at_most, "steps": self.within}
                tests.append(Fact(f"opolis.{id}", zones=[*map(zone_name, zones)], **numbers))
        for id, things in ("carrying", self.carries), ("lacking", self.lacks):
            if things:
                tests.append(Fact(f"opolis.{id}", things=[*map(word, things)]))
        for id, test in ("in-group", self.in_group), ("not-in-group", self.not_in_group):
            if test:
                tests.append(Fact(f"opolis.{id}", tests=test.facts))
        if self.on_road:
            tests.append(Fact("opolis.on-road", road=self.on_road.fact(1)))
        if self.but_not:
            tests.append(Fact("opolis.but-not", blocks=self.but_not.fact(2)))
        if self.unbroken:
            tests.append(Fact("opolis.longest-run", line=Fact(f"opolis.along-{self.best}")))
        elif self.best:
            best = Fact(f"opolis.best-{self.best}", networks=[*map(word, self.networks)])
            tests.append(Fact("opolis.best-among", best=best, tests=self.lines.facts) if self.lines else best)
        return tests

    def _how_many_beside(self) -> str:
        if self.at_least == self.at_most:
            span = "exactly" if self.at_least else "none"
        elif self.at_most < len(steps_within(self.within)):
            span = "between"
        else:
            span = "at-least"
        if self.within == 1:
            return f"beside-{span}"
        return "near-no-other" if span == "none" and self.zone == self.beside else f"near-{span}"
