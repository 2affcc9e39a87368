"""The conditions on bit masks: points alone, with no reasons. A property test holds each to the plain scorer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scorer.opolis.coach.bitboard import Sketch
from scorer.opolis.conditions.counts import Count
from scorer.opolis.conditions.named_rules import SQUARES, Points
from scorer.opolis.deck import Card
from scorer.opolis.state import State

FastForm = Callable[[Sketch], int]


class _Given(NamedTuple):
    """A card's parameters, with its zones and its network by their places in the ruleset."""

    points: Points
    zone_points: Sequence[int]  # For each of its zones, where points go by zone.
    zones: Sequence[int]
    network: int
    by_group: bool  # The ruling on different parks.


def _road_ends(card: _Given, city: Sketch) -> int:
    sides, routes = city.open_sides, city.routes[card.network]
    leaving = len([ends for _, ends in routes if ends & sides])
    return card.points["open"] * leaving + card.points["closed"] * (len(routes) - leaving)


def _park_lines(card: _Given, city: Sketch) -> int:
    rows, columns = city.frame.counts(city.zones[card.zones[0]])
    all_rows, all_columns = city.frame.counts(city.filled)
    none = rows.count(0) + columns.count(0) - all_rows.count(0) - all_columns.count(0)
    return card.points["three"] * (rows.count(3) + columns.count(3)) + card.points["none"] * none


def _squares(card: _Given, city: Sketch) -> int:
    found, stride = 0, city.frame.stride
    for cells in city.zones:
        pairs = cells & cells >> 1
        found |= pairs & pairs >> stride
    return card.points[SQUARES[min(found.bit_count(), 5)]]


def _group_sizes(card: _Given, city: Sketch) -> int:
    (first, second), points = card.zones, card.zone_points
    return points[0] * city.largest[first] + points[1] * city.largest[second]


def _beside_homes(card: _Given, city: Sketch) -> int:
    (centre, first, second), points, zones = card.zones, card.zone_points, city.zones
    options = [
        points[1] * (near & zones[first]).bit_count() + points[2] * (near & zones[second]).bit_count()
        for size, near in city.frame.groups(zones[centre])
        if size == city.largest[centre]
    ]
    return max(options) if options else 0


def _between_homes(card: _Given, city: Sketch) -> int:
    north, east, south, west = city.reach(card.network)
    middle, outer, stride = city.zones[card.zones[0]], city.zones[card.zones[1]], city.frame.stride
    astray = north & ~((outer & south) << stride) | south & ~((outer & north) >> stride)
    astray |= east & ~((outer & west) >> 1) | west & ~((outer & east) << 1)
    return card.points["each"] * (middle & (north | east | south | west) & ~astray).bit_count()


def _longest_road(card: _Given, city: Sketch) -> int:
    return card.points["pair"] * (max([0] + [cells.bit_count() for cells, _ in city.routes[card.network]]) // 2)


def _park_to_park(card: _Given, city: Sketch) -> int:
    frame, stops, hops = city.frame, city.zones[card.zones[0]], 0
    sides = frame.sides(stops)
    for _, ends in city.routes[card.network]:
        if ends and ends & sides == ends:
            both = frame.at_sides(ends) & stops
            one = both & -both
            hops += bool(both & ~(frame.flood(one, stops) if card.by_group else one))
    return card.points["each"] * hops


def _loops(card: _Given, city: Sketch) -> int:
    return card.points["each"] * sum([cells for cells, ends in city.routes[card.network] if not ends]).bit_count()


def _commutes(card: _Given, city: Sketch) -> int:
    first, second = city.zones[card.zones[0]], city.zones[card.zones[1]]
    return card.points["each"] * len([1 for cells, _ in city.routes[card.network] if cells & first and cells & second])


def _fullest_lines(card: _Given, city: Sketch) -> int:
    rows, columns = city.frame.counts(city.filled)
    return card.points["row"] * max(rows) + card.points["column"] * max(columns)


_FORMS: dict[str, Callable[[_Given, Sketch], int]] = {
    "road-ends": _road_ends,
    "park-lines": _park_lines,
    "squares": _squares,
    "group-sizes": _group_sizes,
    "beside-homes": _beside_homes,
    "between-homes": _between_homes,
    "longest-road": _longest_road,
    "park-to-park": _park_to_park,
    "loops": _loops,
    "commutes": _commutes,
    "fullest-lines": _fullest_lines,
}


def _of(zones: Sequence[int], city: Sketch) -> int:
    return city.zones[zones[0]] if len(zones) == 1 else sum([city.zones[zone] for zone in zones])


def _with_neighbours(cells: int, stride: int) -> list[int]:
    """For each number from 0 to 5, the cells that have at least so many of the given cells beside them."""
    north, south, west, east = cells << stride, cells >> stride, cells << 1, cells >> 1
    up, both_up, across, both_across = north | south, north & south, west | east, west & east
    two, three = both_up | both_across | up & across, both_up & across | both_across & up
    return [-1, up | across, two, three, both_up & both_across, 0]


def _counter(count: Count, points: int, all_zones: list[str]) -> FastForm:
    own, beside, only, diagonal = (
        sorted({*map(all_zones.index, zones)})
        for zones in (count.zone, count.beside, count.only_beside, count.diagonal)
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


def fast_forms(card: Card, state: State) -> list[FastForm] | None:
    """Their sum is the card's points. None if it has no fast form, and so is left to the plain scorer."""
    (points, own, network), zones = card.parameters, [*state.ruleset.zones]
    if card.counts:
        slow = (
            count.in_line_with or count.on_road or count.roads or count.best == "group"
            for count in card.counts.values()
        )
        return None if any(slow) else [_counter(count, points[name], zones) for name, count in card.counts.items()]
    if card.rule == "park-to-park" and own[0] not in state.ruleset.bare_zones:
        return None  # Its fast form takes any such block at a route's end for the one that it stops against.
    places, at = [*map(zones.index, own)], [*state.ruleset.networks].index(network) if network else 0
    given = _Given(points, [points.get(zone, 0) for zone in own], places, at, state.rulings.parks == "group")
    return [partial(_FORMS[card.rule], given)]
