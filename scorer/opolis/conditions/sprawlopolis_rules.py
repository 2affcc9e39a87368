"""The named rules that Sprawlopolis brought.

A rule's name is in the fingerprints on paper. Some names therefore recall one of its zones, though any will do.
"""

from scorer.facts import Fact
from scorer.grid import Cell, around, lines, square, step
from scorer.opolis.city import City
from scorer.opolis.conditions.rule import Parameters, Rule, best_of, cells_of, each, each_block, each_route
from scorer.opolis.ruleset import word, zone_name
from scorer.results import Part

SQUARES = ("none", "one", "two", "three", "four", "five")


def road_ends(city: City, card: Parameters) -> list[Part]:
    routes = city.routes(card.network)
    leaving = [route for route in routes if any(map(city.is_open, route.ends))]
    others = [route for route in routes if not any(map(city.is_open, route.ends))]
    return [
        each_route(card.points["open"], "open-roads", leaving, card.network),
        each_route(card.points["closed"], "other-roads", others, card.network),
    ]


def park_lines(city: City, card: Parameters) -> list[Part]:
    [zone] = card.zones
    every = [line for axis in (0, 1) for line in lines(city.blocks, axis).values()]
    three, none = ([line for line in every if [*map(city.zone, line)].count(zone) == count] for count in (3, 0))
    counted = [cell for cell in cells_of(three) if city.zone(cell) == zone]
    return [
        each(card.points["three"], "lines-of-three", three, area=zone_name(zone))._replace(cells=counted),
        each(card.points["none"], "lines-of-none", none, area=zone_name(zone)),
    ]


def squares(city: City, card: Parameters) -> list[Part]:
    corners = (cell for cell, block in city.blocks.items() if block.zone)  # An expansion's block has none.
    found = [square(cell) for cell in corners if len({*map(city.zone, square(cell))}) == 1]
    reason = Fact("opolis.squares", count=len(found))
    return [Part(card.points[SQUARES[min(len(found), 5)]], reason, cells_of(found), found)]


def group_sizes(city: City, card: Parameters) -> list[Part]:
    return [each_block(card.points[z], "in-largest-group", city.largest(z), zone=zone_name(z)) for z in card.zones]


def beside_homes(city: City, card: Parameters) -> list[Part]:
    """The blocks of the later zones that are beside the largest group of the first."""
    centre, *zones = card.zones

    def beside(zone: str, group: list[Cell]) -> Part:
        cells = [cell for cell in around(group) if city.zone(cell) == zone]
        return each_block(card.points[zone], "beside-group", cells, zone=zone_name(zone))

    return best_of([beside(zone, group) for zone in zones] for group in city.all_largest(centre))


def between_homes(city: City, card: Parameters) -> list[Part]:
    """The blocks of the first zone whose section runs on into the second zone at both ends."""
    middle, outer = card.zones

    def is_between(cell: Cell) -> bool:
        _, _, sides, network, _ = city.blocks[cell]
        return network == card.network and all(city.joins(cell, s) and city.zone(step(cell, s)) == outer for s in sides)

    cells = [*filter(is_between, city.cells(middle))]
    return [
        each_block(card.points["each"], "between-homes", cells, area=zone_name(middle), other_area=zone_name(outer))
    ]


def longest_road(city: City, card: Parameters) -> list[Part]:
    cells = max((route.cells for route in city.routes(card.network)), key=len, default=[])
    if not cells:
        return [Part(0, Fact("opolis.no-route", network=word(card.network)))]
    values = {"length": len(cells), "network": word(card.network)}
    pairs = [cells[at - 1 : at + 1] for at in range(1, len(cells), 2)]
    return [each(card.points["pair"], "pairs-of-sections", pairs, **values)._replace(cells=sorted(cells))]


def park_to_park(city: City, card: Parameters) -> list[Part]:
    [zone], by_group = card.zones, city.rulings.parks == "group"
    place = {cell: group[0] if by_group else cell for group in city.groups(zone) for cell in group}
    hops = [route for route in city.routes(card.network) if len({place[e] for e in route.ends if e in place}) == 2]
    return [each_route(card.points["each"], "park-to-park", hops, card.network, area=zone_name(zone))]


def loops(city: City, card: Parameters) -> list[Part]:
    cells = [cell for route in city.routes(card.network) if not route.ends for cell in route.cells]
    return [each_block(card.points["each"], "loop-sections", cells)]


def commutes(city: City, card: Parameters) -> list[Part]:
    both = [route for route in city.routes(card.network) if set(card.zones) <= set(map(city.zone, route.cells))]
    area, other_area = map(zone_name, card.zones)
    return [each_route(card.points["each"], "commutes", both, card.network, area=area, other_area=other_area)]


def fullest_lines(city: City, card: Parameters) -> list[Part]:
    fullest = (max(lines(city.blocks, axis).values(), key=len, default=[]) for axis in (0, 1))
    by_name = zip(("row", "column"), fullest, strict=True)
    return [each_block(card.points[name], f"in-fullest-{name}", cells) for name, cells in by_name]


SPRAWLOPOLIS_RULES = {
    "road-ends": Rule(road_ends, ("open", "closed"), network=True),
    "park-lines": Rule(park_lines, ("three", "none"), zones=1),
    "squares": Rule(squares, SQUARES),
    "group-sizes": Rule(group_sizes, (0, 1), zones=2),
    "beside-homes": Rule(beside_homes, (1, 2), zones=3),
    "between-homes": Rule(between_homes, ("each",), zones=2, network=True),
    "longest-road": Rule(longest_road, ("pair",), network=True),
    "park-to-park": Rule(park_to_park, ("each",), zones=1, network=True),
    "loops": Rule(loops, ("each",), network=True),
    "commutes": Rule(commutes, ("each",), zones=2, network=True),
    "fullest-lines": Rule(fullest_lines, ("row", "column")),
}
