"""The conditions on bit masks: points alone, with no reasons. A property test holds each to `conditions.py`."""

from collections.abc import Callable, Sequence
from functools import partial

from scorer.opolis.blocks import ZONES
from scorer.opolis.city import Rulings
from scorer.opolis.coach.bitboard import Sketch
from scorer.opolis.conditions.counts import Count
from scorer.opolis.conditions.named_rules import RULES, Points
from scorer.opolis.deck import Card

FastForm = Callable[[Sketch], int]
COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL = range(len(ZONES))
_FAST_TESTS = ("zone", "edge", "corner", "beside", "at_least", "at_most", "only_beside", "diagonal", "best")


def _road_ends(points: Points, city: Sketch) -> int:
    sides = city.open_sides
    leaving = len([ends for _, ends in city.roads if ends & sides])
    return points["open"] * leaving + points["closed"] * (len(city.roads) - leaving)


def _park_lines(points: Points, city: Sketch) -> int:
    (rows, columns), (all_rows, all_columns) = city.frame.counts(city.zones[PARK]), city.frame.counts(city.filled)
    none = rows.count(0) + columns.count(0) - all_rows.count(0) - all_columns.count(0)
    return points["three"] * (rows.count(3) + columns.count(3)) + points["none"] * none


def _squares(points: Points, city: Sketch) -> int:
    found, stride = 0, city.frame.stride
    for cells in city.zones:
        pairs = cells & cells >> 1
        found |= pairs & pairs >> stride
    return points[RULES["squares"].points[min(found.bit_count(), 5)]]


def _group_sizes(points: Points, city: Sketch) -> int:
    return points["residential"] * city.largest[RESIDENTIAL] + points["industrial"] * city.largest[INDUSTRIAL]


def _beside_homes(points: Points, city: Sketch) -> int:
    _, works, parks, homes = city.zones
    options = [
        points["park"] * (near & parks).bit_count() + points["industrial"] * (near & works).bit_count()
        for size, near in city.frame.groups(homes)
        if size == city.largest[RESIDENTIAL]
    ]
    return max(options) if options else 0


def _between_homes(points: Points, city: Sketch) -> int:
    north, east, south, west = city.reach()
    homes, stride = city.zones[RESIDENTIAL], city.frame.stride
    astray = north & ~((homes & south) << stride) | south & ~((homes & north) >> stride)
    astray |= east & ~((homes & west) >> 1) | west & ~((homes & east) << 1)
    return points["each"] * (city.zones[COMMERCIAL] & (north | east | south | west) & ~astray).bit_count()


def _longest_road(points: Points, city: Sketch) -> int:
    return points["pair"] * (max([0] + [cells.bit_count() for cells, _ in city.roads]) // 2)


def _park_to_park(points: Points, by_group: bool, city: Sketch) -> int:
    frame, parks, hops = city.frame, city.zones[PARK], 0
    sides = frame.sides(parks)
    for _, ends in city.roads:
        if ends and ends & sides == ends:
            both = frame.at_sides(ends) & parks
            one = both & -both
            hops += bool(both & ~(frame.flood(one, parks) if by_group else one))
    return points["each"] * hops


def _loops(points: Points, city: Sketch) -> int:
    return points["each"] * sum([cells for cells, ends in city.roads if not ends]).bit_count()


def _commutes(points: Points, city: Sketch) -> int:
    shops, _, _, homes = city.zones
    return points["each"] * len([cells for cells, _ in city.roads if cells & shops and cells & homes])


def _fullest_lines(points: Points, city: Sketch) -> int:
    rows, columns = city.frame.counts(city.filled)
    return points["row"] * max(rows) + points["column"] * max(columns)


_FORMS: dict[str, Callable[[Points, Sketch], int]] = {
    "road-ends": _road_ends,
    "park-lines": _park_lines,
    "squares": _squares,
    "group-sizes": _group_sizes,
    "beside-homes": _beside_homes,
    "between-homes": _between_homes,
    "longest-road": _longest_road,
    "loops": _loops,
    "commutes": _commutes,
    "fullest-lines": _fullest_lines,
}


def _of(zones: Sequence[int], city: Sketch) -> int:
    return city.zones[zones[0]] if len(zones) == 1 else sum([city.zones[zone] for zone in zones])


def _with_neighbours(cells: int, stride: int) -> list[int]:
    """At each number from 0 to 5, the cells with at least so many of these beside them."""
    north, south, west, east = cells << stride, cells >> stride, cells << 1, cells >> 1
    up, both_up, across, both_across = north | south, north & south, west | east, west & east
    two, three = both_up | both_across | up & across, both_up & across | both_across & up
    return [-1, up | across, two, three, both_up & both_across, 0]


def _counter(count: Count, points: int) -> FastForm:
    own, beside, only, diagonal = (
        sorted({*map(ZONES.index, zones)}) for zones in (count.zone, count.beside, count.only_beside, count.diagonal)
    )
    edge, corner, best = count.edge, count.corner, count.best

    def counted(city: Sketch) -> int:
        frame, cells = city.frame, _of(own, city)
        stride = frame.stride
        if edge is not None:
            cells &= frame.beside(city.open) if edge else ~frame.beside(city.open)
        if corner is not None:
            corners = (city.open << 1 | city.open >> 1) & (city.open << stride | city.open >> stride)
            cells &= corners if corner else ~corners
        if beside:
            at_least = _with_neighbours(_of(beside, city), stride)
            cells &= at_least[count.at_least] & ~at_least[count.at_most + 1]
        if only:
            cells &= ~frame.beside(city.filled ^ _of(only, city))
        if diagonal:
            others = _of(diagonal, city)
            others = others << 1 | others >> 1
            cells &= others << stride | others >> stride
        if not best:
            return points * cells.bit_count()
        rows, columns = frame.counts(cells)
        return points * max(rows if best == "row" else columns if best == "column" else rows + columns)

    return counted


def _is_fast(count: Count) -> bool:
    others = [value for test, value in count._asdict().items() if test not in _FAST_TESTS]
    return count.best != "group" and all(value in (None, (), "") for value in others)


def fast_forms(card: Card, rulings: Rulings) -> list[FastForm] | None:
    """Their sum is the card's points. None if it has no fast form."""
    if card.rule == "park-to-park":
        return [partial(_park_to_park, card.points, rulings.parks == "group")]
    if card.rule in _FORMS:
        return [partial(_FORMS[card.rule], card.points)]
    if card.rule in RULES or not all(map(_is_fast, card.counts.values())):
        return None
    return [_counter(count, card.points[name]) for name, count in card.counts.items()]
