"""The `blocks` rule on bit masks. It mirrors `conditions/counts.py`, and a property test holds it to that."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from operator import or_

from scorer.grid import STEPS, Cell
from scorer.opolis.coach.bitboard import CityAfterMove
from scorer.opolis.conditions.counts import AXES, DIRECTIONS, OPEN, RANKS, Count, RouteTest, SetTest, steps_within
from scorer.opolis.ruleset import Ruleset

FastForm = Callable[[CityAfterMove], int]  # It gives points, or cells.
_Sets = Callable[[CityAfterMove], Sequence[int]]  # Groups, lines or routes, each as its cells.


def count_form(count: Count, points: int, ruleset: Ruleset) -> FastForm:
    if count.rank:
        return _ranked(count, points, ruleset)
    if not (count.table or count.best or count.roads or count.groups or count.runs or count.lines):  # As most are.
        cells = _cells(count, ruleset)
        return lambda city: points * cells(city).bit_count()
    number = _number(count, ruleset)
    return (lambda city: count.looked_up(number(city))) if count.table else lambda city: points * number(city)


def _ranked(count: Count, points: int, ruleset: Ruleset) -> FastForm:
    forms, choose = [count_form(count.of_zone(zone), points, ruleset) for zone in ruleset.zones], RANKS[count.rank]

    def best_of_tied(city: CityAfterMove) -> int:
        sizes = [*map(int.bit_count, city.zones)]
        wanted = choose(sizes)
        return max([form(city) for form, size in zip(forms, sizes, strict=True) if size == wanted])

    return best_of_tied


def _run_counts(cells: int, step: int) -> list[int]:
    """How many unbroken runs have at least one cell, at least two, and so on up to the longest."""
    starts, found = cells & ~(cells << step), []
    while starts:
        found.append(starts.bit_count())
        starts = starts << step & cells
    return found


def _runs(
    cells: FastForm, kind: str, measure: Callable[[list[int]], int], join: Callable[[list[int]], int]
) -> FastForm:
    """Measures the runs along each axis of this kind, and joins the results."""

    def measured(city: CityAfterMove) -> int:
        own = cells(city)
        return join([measure(_run_counts(own, city.frame.stride if axis else 1)) for axis in AXES[kind]])

    return measured


def _runs_in_range(test: SetTest, counts: list[int]) -> int:
    too_long = counts[test.at_most : test.at_most + 1] if test.at_most else []
    return sum(counts[test.at_least - 1 : test.at_least]) - sum(too_long)


def _number(count: Count, ruleset: Ruleset) -> FastForm:
    """How many things the count finds."""
    if count.roads or count.groups or (count.lines and not count.best):
        things = _routes(count.roads, ruleset) if count.roads else _sets(count, count.groups and "group", ruleset)
        return lambda city: len(things(city))
    cells = _cells(count, ruleset)
    if count.runs:
        return _runs(cells, count.runs.kind, partial(_runs_in_range, count.runs), sum)
    if count.unbroken:
        return _runs(cells, count.best, len, max)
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
    open_ends = test.ends.count(OPEN)
    block_ends = len(test.ends) - open_ends
    zone_ends = [(at, test.ends.count(zone)) for at, zone in enumerate(ruleset.zones) if zone in test.ends]

    def routes(city: CityAfterMove) -> list[int]:
        barred = _of(not_through, city)
        shut = ~city.frame.sides(city.frame.all ^ city.filled)  # The sides between two blocks.
        found = [
            cells
            for cells, ends in city.routes[network]
            if (ends & city.open_sides).bit_count() >= open_ends
            and (ends & shut).bit_count() >= block_ends
            and least <= cells.bit_count() <= most
            and not cells & barred
            and test.loop in (None, not ends)
            and all(cells & city.zones[zone] for zone in through)
        ]
        for zone, wanted in zone_ends:
            stopped = city.stopped_by(network, city.zones[zone])
            found = [cells for cells in found if sum([(cells & own).bit_count() for own in stopped]) >= wanted]
        return found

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


def _with_at(cells: int, way: Cell, stride: int) -> int:
    """The cells that have one of the given cells so many rows down and columns to the right."""
    shift = way[0] * stride + way[1]
    return cells >> shift if shift > 0 else cells << -shift


def _near(count: Count, ruleset: Ruleset) -> FastForm:
    """As `_with_neighbours`, for any distance. It counts no higher than the test needs."""
    zones, ways = _places(count.beside, ruleset), steps_within(count.within)
    capped = count.at_most < len(ways)
    highest = count.at_most + 1 if capped else count.at_least

    def enough_near(city: CityAfterMove) -> int:
        others, at_least = _of(zones, city), [-1] + [0] * highest
        for way in ways:
            one_more = _with_at(others, way, city.frame.stride)
            for number in range(highest, 0, -1):
                at_least[number] |= at_least[number - 1] & one_more
        return at_least[count.at_least] & ~(at_least[highest] if capped else 0)

    return enough_near


def _in_line_with(zones: Sequence[int], city: CityAfterMove) -> int:
    others, found = _of(zones, city), 0
    for line in *city.frame.rows, *city.frame.columns:
        if own := line & others:
            found |= line if own & own - 1 else line ^ own
    return found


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

    def directly(key: str, zones: Sequence[int]) -> FastForm:
        way = STEPS[DIRECTIONS[key]]
        return lambda city: _with_at(_of(zones, city), way, city.frame.stride)

    def carrying(thing: str) -> FastForm:
        return lambda city: city.carrying(thing)

    def within(sets: _Sets) -> FastForm:
        return lambda city: sum(sets(city))

    tests: list[tuple[FastForm, bool | None]] = [
        (lambda city: city.frame.beside(city.open), count.edge),
        (corners, count.corner),
        (reached, count.reached),
        (enough_beside if count.within == 1 else _near(count, ruleset), True if beside else None),
        (partial(_in_line_with, _places(count.in_line_with, ruleset)), True if count.in_line_with else None),
        *((directly(key, _places(zones, ruleset)), True) for key, zones in count.directions),
        (lambda city: city.frame.beside(city.filled ^ _of(only, city)), False if only else None),
        (diagonal_to, True if diagonal else None),
        *((beside_zone(zone), True) for zone in _places(count.beside_all, ruleset)),
        *((carrying(thing), True) for thing in count.carries),
        *((carrying(thing), False) for thing in count.lacks),
    ]
    for test, wanted in (count.in_group, True), (count.not_in_group, False):
        if test:
            tests.append((within(_passing(test, _groups(count, ruleset), ruleset)), wanted))
    if count.but_not:
        tests.append((_cells(count.but_not, ruleset), False))
    if count.on_road:
        tests.append((within(_routes(count.on_road, ruleset)), True))
    return [(test, wanted) for test, wanted in tests if wanted is not None]
