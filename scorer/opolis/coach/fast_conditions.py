"""The named rules on bit masks: points alone, with no reasons. A property test holds each to the plain scorer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scorer.opolis.coach.bitboard import CityAfterMove
from scorer.opolis.coach.fast_counts import FastForm, count_form
from scorer.opolis.conditions.rule import Points
from scorer.opolis.conditions.sprawlopolis_rules import SQUARES
from scorer.opolis.deck import Card
from scorer.opolis.state import State


class _Given(NamedTuple):
    """A card's parameters, with its zones and its network by their places in the ruleset."""

    points: Points
    zone_points: Sequence[int]  # For each of its zones, where points go by zone.
    zones: Sequence[int]
    network: int
    mark: str
    by_group: bool  # The ruling on different parks.


def _road_ends(card: _Given, city: CityAfterMove) -> int:
    sides, routes = city.open_sides, city.routes[card.network]
    leaving = len([ends for _, ends in routes if ends & sides])
    return card.points["open"] * leaving + card.points["closed"] * (len(routes) - leaving)


def _park_lines(card: _Given, city: CityAfterMove) -> int:
    rows, columns = city.frame.counts(city.zones[card.zones[0]])
    all_rows, all_columns = city.frame.counts(city.filled)
    none = rows.count(0) + columns.count(0) - all_rows.count(0) - all_columns.count(0)
    return card.points["three"] * (rows.count(3) + columns.count(3)) + card.points["none"] * none


def _squares(card: _Given, city: CityAfterMove) -> int:
    found, stride = 0, city.frame.stride
    for cells in city.zones:
        pairs = cells & cells >> 1
        found |= pairs & pairs >> stride
    return card.points[SQUARES[min(found.bit_count(), 5)]]


def _group_sizes(card: _Given, city: CityAfterMove) -> int:
    (first, second), points = card.zones, card.zone_points
    return points[0] * city.largest[first] + points[1] * city.largest[second]


def _beside_homes(card: _Given, city: CityAfterMove) -> int:
    (centre, first, second), points, zones = card.zones, card.zone_points, city.zones
    options = [
        points[1] * (near & zones[first]).bit_count() + points[2] * (near & zones[second]).bit_count()
        for size, near in city.frame.groups(zones[centre])
        if size == city.largest[centre]
    ]
    return max(options) if options else 0


def _between_homes(card: _Given, city: CityAfterMove) -> int:
    north, east, south, west = city.reach(card.network)
    middle, outer, stride = city.zones[card.zones[0]], city.zones[card.zones[1]], city.frame.stride
    astray = north & ~((outer & south) << stride) | south & ~((outer & north) >> stride)
    astray |= east & ~((outer & west) >> 1) | west & ~((outer & east) << 1)
    return card.points["each"] * (middle & (north | east | south | west) & ~astray).bit_count()


def _longest_road(card: _Given, city: CityAfterMove) -> int:
    return card.points["pair"] * (max([0] + [cells.bit_count() for cells, _ in city.routes[card.network]]) // 2)


def _park_to_park(card: _Given, city: CityAfterMove) -> int:
    frame, stops, hops = city.frame, city.zones[card.zones[0]], 0
    sides = frame.sides(stops)
    for cells, ends in city.routes[card.network]:
        if ends and ends & sides == ends:
            both = city.loose_ends(card.network, cells)[1] & stops
            one = both & -both
            hops += bool(both & ~(frame.flood(one, stops) if card.by_group else one))
    return card.points["each"] * hops


def _loops(card: _Given, city: CityAfterMove) -> int:
    return card.points["each"] * sum([cells for cells, ends in city.routes[card.network] if not ends]).bit_count()


def _commutes(card: _Given, city: CityAfterMove) -> int:
    first, second = city.zones[card.zones[0]], city.zones[card.zones[1]]
    return card.points["each"] * len([1 for cells, _ in city.routes[card.network] if cells & first and cells & second])


def _fullest_lines(card: _Given, city: CityAfterMove) -> int:
    rows, columns = city.frame.counts(city.filled)
    return card.points["row"] * max(rows) + card.points["column"] * max(columns)


def _straight_stretch(card: _Given, city: CityAfterMove) -> int:
    north, east, south, west = city.reach(card.network)
    across, down, length = east & west, north & south, 0
    while across or down:
        across, down, length = across & across >> 1, down & down >> city.frame.stride, length + 1
    return card.points["each"] * length


def _largest(sets: Sequence[int]) -> list[int]:
    """Those that tie for the most cells, or one empty set."""
    size = max(map(int.bit_count, sets), default=0)
    return [cells for cells in sets if cells.bit_count() == size] or [0]


def _on_longest_road(card: _Given, city: CityAfterMove) -> int:
    own, on, off = city.zones[card.zones[0]], card.points["on"], card.points["off"]
    longest = _largest([cells for cells, _ in city.routes[card.network]])
    return max([on * (own & cells).bit_count() + off * (own & ~cells).bit_count() for cells in longest])


def _best_with_marks(card: _Given, city: CityAfterMove, options: Sequence[int]) -> int:
    marked, block, mark = city.carrying(card.mark), card.points["block"], card.points["mark"]
    return max([block * cells.bit_count() + mark * (cells & marked).bit_count() for cells in options], default=0)


def _second_group(card: _Given, city: CityAfterMove) -> int:
    [zone] = card.zones
    return _best_with_marks(card, city, _largest([g for g in city.groups(zone) if g.bit_count() < city.largest[zone]]))


def _best_diagonal(card: _Given, city: CityAfterMove) -> int:
    own = city.zones[card.zones[0]]
    return _best_with_marks(card, city, [cells for diagonal in city.frame.diagonals if (cells := diagonal & own)])


def _unique_lengths(card: _Given, city: CityAfterMove) -> int:
    lengths = [cells.bit_count() for cells, _ in city.routes[card.network]]
    return card.points["each"] * [*map(lengths.count, lengths)].count(1)


def _marks_across_zones(card: _Given, city: CityAfterMove) -> int:
    marked = city.carrying(card.mark)
    return (
        card.points["each"] * sum([marked & own & city.frame.beside(marked & ~own) for own in city.zones]).bit_count()
    )


def _ends_in_zone(card: _Given, city: CityAfterMove) -> int:
    elsewhere = city.loose_ends(card.network)[0] & ~city.zones[card.zones[0]]
    lengths = [cells.bit_count() for cells, ends in city.routes[card.network] if ends and not cells & elsewhere]
    return card.points["each"] * max(lengths, default=0)


def _either_group(card: _Given, city: CityAfterMove) -> int:
    block, beside = card.points["block"], card.points["beside"]
    return max(
        block * size + beside * (near & city.zones[other]).bit_count()
        for own, other in (card.zones, card.zones[::-1])
        for size, near in city.frame.groups(city.zones[own]) or [(0, 0)]
        if size == city.largest[own]
    )


def _between_banks(card: _Given, city: CityAfterMove) -> int:
    north, east, south, west = city.reach(card.network)
    own, stride = city.zones[card.zones[0]], city.frame.stride
    above, below, left, right = own << stride, own >> stride, own << 1, own >> 1
    found = east & west & above & below & ~(left | right) | north & south & left & right & ~(above | below)
    return card.points["each"] * found.bit_count()


def _unique_shapes(card: _Given, city: CityAfterMove) -> int:
    shapes = [group // (group & -group) for group in city.groups(card.zones[0]) if group & group - 1]
    return card.points["group"] * len(shapes) + card.points["unique"] * [*map(shapes.count, shapes)].count(1)


_FORMS: dict[str, Callable[[_Given, CityAfterMove], int]] = {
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
    "straight-stretch": _straight_stretch,
    "on-longest-road": _on_longest_road,
    "second-group": _second_group,
    "unique-lengths": _unique_lengths,
    "marks-across-zones": _marks_across_zones,
    "ends-in-zone": _ends_in_zone,
    "either-group": _either_group,
    "best-diagonal": _best_diagonal,
    "between-banks": _between_banks,
    "unique-shapes": _unique_shapes,
}


def fast_forms(card: Card, state: State) -> list[FastForm]:
    """Their sum is the card's points."""
    (points, own, network, mark), zones = card.parameters, [*state.ruleset.zones]
    if card.counts:
        return [count_form(count, points[name], state.ruleset) for name, count in card.counts.items()]
    places, at = [*map(zones.index, own)], [*state.ruleset.networks].index(network) if network else 0
    given = _Given(points, [points.get(zone, 0) for zone in own], places, at, mark, state.rulings.parks == "group")
    return [partial(_FORMS[card.rule], given)]
