"""The scoring conditions. Each takes its point values from the card, and returns facts and the cells behind them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell, around, lines, square, step
from scorer.opolis.blocks import COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL
from scorer.opolis.city import City, Road
from scorer.opolis.conditions.counts import Count
from scorer.results import Part

Points = Mapping[str, int]
_SQUARES = ("none", "one", "two", "three", "four", "five")


def each(points: int, count: int, what: str, cells: Sequence[Cell], **values: object) -> Part:
    """So many points for each of `count` things. `what` is the id of their fact."""
    reason = Fact("each", what=Fact(what, count=count, **values), points=points)
    return Part(points * count, reason, sorted(set(cells)))


def _blocks(points: int, what: str, cells: Sequence[Cell], **values: object) -> Part:
    return each(points, len(cells), what, cells, **values)


def _roads(points: int, what: str, roads: Sequence[Road]) -> Part:
    return each(points, len(roads), what, [cell for road in roads for cell in road.cells])


def counted_blocks(city: City, points: Points, counts: Mapping[str, Count]) -> list[Part]:
    def part(points: int, count: Count) -> Part:
        things = [road.cells for road in count.roads.roads(city)] if count.roads else [[c] for c in count.cells(city)]
        return each(
            points, len(things), "counted", [c for cells in things for c in cells], blocks=count.fact(len(things))
        )

    return [part(points[name], count) for name, count in counts.items()]


def road_ends(city: City, points: Points) -> list[Part]:
    leaving = [road for road in city.roads if any(map(city.is_open, road.ends))]
    others = [road for road in city.roads if not any(map(city.is_open, road.ends))]
    return [
        _roads(points["open"], "open-roads", leaving),
        _roads(points["closed"], "other-roads", others),
    ]


def park_lines(city: City, points: Points) -> list[Part]:
    every = [line for axis in (0, 1) for line in lines(city.blocks, axis).values()]
    parks = [[cell for cell in line if city.zone(cell) == PARK] for line in every]
    three = [line for line in parks if len(line) == 3]
    none = [line for line, its_parks in zip(every, parks, strict=True) if not its_parks]
    return [
        each(points["three"], len(three), "lines-of-three", [c for line in three for c in line]),
        each(points["none"], len(none), "lines-of-none", [c for line in none for c in line]),
    ]


def squares(city: City, points: Points) -> list[Part]:
    found = [square(cell) for cell in city.blocks if len({city.zone(c) for c in square(cell)}) == 1]
    reason = Fact("squares", count=len(found))
    return [Part(points[_SQUARES[min(len(found), 5)]], reason, sorted({c for cells in found for c in cells}))]


def group_sizes(city: City, points: Points) -> list[Part]:
    return [
        _blocks(points[zone], "in-largest-group", city.largest(zone), zone=Fact(zone))
        for zone in (RESIDENTIAL, INDUSTRIAL)
    ]


def beside_homes(city: City, points: Points) -> list[Part]:
    def parts(group: list[Cell]) -> list[Part]:
        near = around(group)
        return [
            _blocks(points[zone], "beside-group", [c for c in near if city.zone(c) == zone], zone=Fact(zone))
            for zone in (PARK, INDUSTRIAL)
        ]

    tied = [group for group in city.groups[RESIDENTIAL] if len(group) == len(city.largest(RESIDENTIAL))]
    return max(map(parts, tied or [[]]), key=lambda option: sum(part.points for part in option))


def between_homes(city: City, points: Points) -> list[Part]:
    def runs_home(cell: Cell) -> bool:
        road = city.blocks[cell].road
        return bool(road) and all(city.joins(cell, s) and city.zone(step(cell, s)) == RESIDENTIAL for s in road)

    shops = [*filter(runs_home, city.cells(COMMERCIAL))]
    return [_blocks(points["each"], "between-homes", shops)]


def longest_road(city: City, points: Points) -> list[Part]:
    cells = max((road.cells for road in city.roads), key=len, default=[])
    return [each(points["pair"], len(cells) // 2, "pairs-of-sections", cells, length=len(cells))]


def park_to_park(city: City, points: Points) -> list[Part]:
    by_group = city.rulings.parks == "group"
    park = {cell: group[0] if by_group else cell for group in city.groups[PARK] for cell in group}
    hops = [road for road in city.roads if len({park[end] for end in road.ends if end in park}) == 2]
    return [_roads(points["each"], "park-to-park", hops)]


def loops(city: City, points: Points) -> list[Part]:
    cells = [cell for road in city.roads if not road.ends for cell in road.cells]
    return [_blocks(points["each"], "loop-sections", cells)]


def commutes(city: City, points: Points) -> list[Part]:
    both = [road for road in city.roads if {RESIDENTIAL, COMMERCIAL} <= set(map(city.zone, road.cells))]
    return [_roads(points["each"], "commutes", both)]


def fullest_lines(city: City, points: Points) -> list[Part]:
    return [
        _blocks(points[name], f"in-fullest-{name}", max(lines(city.blocks, axis).values(), key=len, default=[]))
        for axis, name in enumerate(("row", "column"))
    ]


class Rule(NamedTuple):
    score: Callable[[City, Points], list[Part]]
    points: Sequence[str]  # The point values that a card must give it.


RULES = {
    "road-ends": Rule(road_ends, ("open", "closed")),
    "park-lines": Rule(park_lines, ("three", "none")),
    "squares": Rule(squares, _SQUARES),
    "group-sizes": Rule(group_sizes, (RESIDENTIAL, INDUSTRIAL)),
    "beside-homes": Rule(beside_homes, (PARK, INDUSTRIAL)),
    "between-homes": Rule(between_homes, ("each",)),
    "longest-road": Rule(longest_road, ("pair",)),
    "park-to-park": Rule(park_to_park, ("each",)),
    "loops": Rule(loops, ("each",)),
    "commutes": Rule(commutes, ("each",)),
    "fullest-lines": Rule(fullest_lines, ("row", "column")),
}
