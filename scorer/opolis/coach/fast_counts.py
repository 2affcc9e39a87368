"""The `blocks` rule on bit masks. It mirrors `conditions/counts.py`, and a property test holds it to that."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_

from scorer.opolis.coach.bitboard import CityAfterMove
from scorer.opolis.conditions.counts import AXES, BLOCK, OPEN, Count, RouteTest, SetTest
from scorer.opolis.ruleset import Ruleset

FastForm = Callable[[CityAfterMove], int]  # It gives points, or cells.
_Sets = Callable[[CityAfterMove], Sequence[int]]  # Groups, lines or routes, each as its cells.


def has_fast_form(count: Count | None) -> bool:
    if count is None:
        return True
    routes = (test for test in (count.on_road, count.roads) if test)
    sets = (test for test in (count.in_group, count.not_in_group, count.groups, count.lines) if test)
    return (
        not count.in_line_with
        and all({*test.ends} <= {OPEN, BLOCK} for test in routes)
        and all(has_fast_form(test.having) and has_fast_form(test.all) for test in sets)
    )


def count_form(count: Count, points: int, ruleset: Ruleset) -> FastForm:
    if not (count.table or count.best or count.roads or count.groups or count.lines):  # As most are.
        cells = _cells(count, ruleset)
        return lambda city: points * cells(city).bit_count()
    number = _number(count, ruleset)
    return (lambda city: count.looked_up(number(city))) if count.table else lambda city: points * number(city)


def _number(count: Count, ruleset: Ruleset) -> FastForm:
    """How many things the count finds."""
    if count.roads or count.groups or (count.lines and not count.best):
        things = _routes(count.roads, ruleset) if count.roads else _sets(count, count.groups and "group", ruleset)
        return lambda city: len(things(city))
    cells = _cells(count, ruleset)
    if not count.best:
        return lambda city: cells(city).bit_count()
    if count.best in AXES and not count.lines:
        first, last = AXES[count.best][0], AXES[count.best][-1]
        return lambda city: max((counts := city.frame.counts(cells(city)))[first] + counts[last])
    options = _sets(count, count.best, ruleset)

    def most(city: CityAfterMove) -> int:
        own = cells(city)
        return max([0] + [(own & option).bit_count() for option in options(city)])

    return most


def _sets(count: Count, kind: str | None, ruleset: Ruleset) -> _Sets:
    if kind == "route":
        return lambda city: [cells for routes in city.routes for cells, _ in routes]
    if kind == "group":
        return _passing(count.groups, _groups(count, ruleset), ruleset)
    axes = AXES[kind or (count.lines.kind if count.lines else "line")]

    def lines(city: CityAfterMove) -> list[int]:
        masks = city.frame.rows, city.frame.columns
        return [cells for axis in axes for line in masks[axis] if (cells := line & city.filled)]

    return _passing(count.lines, lines, ruleset)


def _groups(count: Count, ruleset: Ruleset) -> _Sets:
    zones = _places(count.zone, ruleset)
    return lambda city: [group for zone in zones for group in city.groups(zone)]


def _passing(test: SetTest | None, sets: _Sets, ruleset: Ruleset) -> _Sets:
    if test is None:
        return sets
    having, wanted = (_cells(own, ruleset) if own else lambda city: -1 for own in (test.having, test.all))
    least, most = test.at_least, float("inf") if test.at_most is None else test.at_most

    def passing(city: CityAfterMove) -> list[int]:
        counted, barred = having(city), ~wanted(city)
        found = [cells for cells in sets(city) if least <= (cells & counted).bit_count() <= most and not cells & barred]
        size = max(map(int.bit_count, found), default=0) if test.largest else 0
        return [cells for cells in found if cells.bit_count() == size] if size else found

    return passing


def _routes(test: RouteTest, ruleset: Ruleset) -> _Sets:
    network, through = [*ruleset.networks].index(test.network), _places(test.through, ruleset)
    not_through = _places(test.not_through, ruleset)
    least, most = test.at_least or 0, test.at_most or float("inf")
    open_ends, block_ends = test.ends.count(OPEN), test.ends.count(BLOCK)

    def routes(city: CityAfterMove) -> list[int]:
        barred = _of(not_through, city)
        shut = ~city.frame.sides(city.frame.all ^ city.filled)  # The sides between two blocks.
        return [
            cells
            for cells, ends in city.routes[network]
            if (ends & city.open_sides).bit_count() >= open_ends
            and (ends & shut).bit_count() >= block_ends
            and least <= cells.bit_count() <= most
            and not cells & barred
            and test.loop in (None, not ends)
            and all(cells & city.zones[zone] for zone in through)
        ]

    return routes


def _places(zones: Sequence[str], ruleset: Ruleset) -> list[int]:
    return [at for at, zone in enumerate(ruleset.zones) if zone in zones]


def _of(zones: Sequence[int], city: CityAfterMove) -> int:
    return city.zones[zones[0]] if len(zones) == 1 else sum([city.zones[zone] for zone in zones])


def _with_neighbours(cells: int, stride: int) -> list[int]:
    """For each number from 0 to 5, the cells that have at least so many of the given cells beside them."""
    north, south, west, east = cells << stride, cells >> stride, cells << 1, cells >> 1
    up, both_up, across, both_across = north | south, north & south, west | east, west & east
    two, three = both_up | both_across | up & across, both_up & across | both_across & up
    return [-1, up | across, two, three, both_up & both_across, 0]


def _cells(count: Count, ruleset: Ruleset) -> FastForm:
    """The blocks that pass the count's tests."""
    own, tests = _places(count.zone, ruleset), _tests(count, ruleset)
    lone = own[0] if len(own) == 1 else None

    def cells(city: CityAfterMove) -> int:
        found = _of(own, city) if lone is None else city.zones[lone]
        for test, wanted in tests:
            found &= test(city) if wanted else ~test(city)
        return found

    return cells


def _tests(count: Count, ruleset: Ruleset) -> list[tuple[FastForm, bool]]:
    """For each test that is given: the cells of which it is true, and whether it should be."""
    beside, only, diagonal = (_places(zones, ruleset) for zones in (count.beside, count.only_beside, count.diagonal))

    def corners(city: CityAfterMove) -> int:
        return (city.open << 1 | city.open >> 1) & (city.open << city.frame.stride | city.open >> city.frame.stride)

    def enough_beside(city: CityAfterMove) -> int:
        at_least = _with_neighbours(_of(beside, city), city.frame.stride)
        return at_least[count.at_least] & ~at_least[count.at_most + 1]

    def diagonal_to(city: CityAfterMove) -> int:
        others = _of(diagonal, city)
        others = others << 1 | others >> 1
        return others << city.frame.stride | others >> city.frame.stride

    def reached(city: CityAfterMove) -> int:
        return reduce(or_, [city.loose_ends(network)[1] for network in range(len(city.routes))])

    def beside_zone(zone: int) -> FastForm:
        return lambda city: city.frame.beside(city.zones[zone])

    def carrying(thing: str) -> FastForm:
        return lambda city: city.carrying(thing)

    def within(sets: _Sets) -> FastForm:
        return lambda city: sum(sets(city))

    tests: list[tuple[FastForm, bool | None]] = [
        (lambda city: city.frame.beside(city.open), count.edge),
        (corners, count.corner),
        (reached, count.reached),
        (enough_beside, True if beside else None),
        (lambda city: city.frame.beside(city.filled ^ _of(only, city)), False if only else None),
        (diagonal_to, True if diagonal else None),
        *((beside_zone(zone), True) for zone in _places(count.beside_all, ruleset)),
        *((carrying(thing), True) for thing in count.carries),
        *((carrying(thing), False) for thing in count.lacks),
    ]
    for test, wanted in (count.in_group, True), (count.not_in_group, False):
        if test:
            tests.append((within(_passing(test, _groups(count, ruleset), ruleset)), wanted))
    if count.on_road:
        tests.append((within(_routes(count.on_road, ruleset)), True))
    return [(test, wanted) for test, wanted in tests if wanted is not None]
