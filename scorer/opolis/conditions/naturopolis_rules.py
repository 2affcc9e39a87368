"""The named rules that Naturopolis brought. Where there is a choice or a tie, the best one counts."""

from collections import Counter
from collections.abc import Sequence

from scorer.grid import Cell, around, beside, groups, step, trimmed
from scorer.opolis.city import City
from scorer.opolis.conditions.rule import Parameters, Rule, best_of, each, each_block, each_route
from scorer.opolis.ruleset import word, zone_name
from scorer.results import Part

_STRAIGHT = {"ew": "ns", "ns": "ew"}  # The sides of a straight section, and its banks.


def _marked(city: City, card: Parameters, cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if card.mark in city.blocks[cell].marks]


def straight_stretch(city: City, card: Parameters) -> list[Part]:
    stretches = (
        stretch
        for route in city.routes(card.network)
        for sides, axis in (("ew", 0), ("ns", 1))
        for line in {cell[axis] for cell in route.cells}
        for stretch in groups(c for c in route.cells if c[axis] == line and city.blocks[c].sides == sides)
    )
    longest = max(stretches, key=len, default=[])
    return [each_block(card.points["each"], "straight-sections", longest, network=word(card.network))]


def on_longest_road(city: City, card: Parameters) -> list[Part]:
    routes, cells = [route.cells for route in city.routes(card.network)], city.cells(card.zones[0])
    values = {"zone": zone_name(card.zones[0]), "network": word(card.network)}
    longest = max(map(len, routes), default=0)
    return best_of(
        [
            each_block(card.points["on"], "on-longest", [cell for cell in cells if cell in route], **values),
            each_block(card.points["off"], "off-longest", [cell for cell in cells if cell not in route], **values),
        ]
        for route in [route for route in routes if len(route) == longest] or [[]]
    )


def second_group(city: City, card: Parameters) -> list[Part]:
    [zone] = card.zones
    smaller = [group for group in city.groups(zone) if len(group) < len(city.largest(zone))]
    return best_of(
        [
            each_block(card.points["block"], "in-second-group", group, zone=zone_name(zone)),
            each_block(card.points["mark"], "marked-there", _marked(city, card, group), mark=word(card.mark)),
        ]
        for group in [group for group in smaller if len(group) == len(smaller[0])] or [[]]
    )


def unique_lengths(city: City, card: Parameters) -> list[Part]:
    lengths = Counter(len(route.cells) for route in city.routes(card.network))
    unique = [route for route in city.routes(card.network) if lengths[len(route.cells)] == 1]
    return [each_route(card.points["each"], "unique-lengths", unique, card.network)]


def marks_across_zones(city: City, card: Parameters) -> list[Part]:
    marked = _marked(city, card, sorted(city.blocks))
    cells = [c for c in marked if any(other in marked and city.zone(other) != city.zone(c) for other in beside(c))]
    return [each_block(card.points["each"], "marks-across-zones", cells, mark=word(card.mark))]


def ends_in_zone(city: City, card: Parameters) -> list[Part]:
    """The sections of one route whose first and last sections lie on the zone."""

    def last_sections(cells: Sequence[Cell]) -> list[Cell]:
        return [cell for cell in cells if not all(city.joins(cell, side) for side in city.blocks[cell].sides)]

    routes = (r.cells for r in city.routes(card.network) if {*map(city.zone, last_sections(r.cells))} == {*card.zones})
    values = {"zone": zone_name(card.zones[0]), "network": word(card.network)}
    return [each_block(card.points["each"], "ends-in-zone", max(routes, key=len, default=[]), **values)]


def either_group(city: City, card: Parameters) -> list[Part]:
    """The largest group of either zone, and the blocks of the other zone beside it."""

    def parts(own: str, other: str, group: list[Cell]) -> list[Part]:
        near = [cell for cell in around(group) if city.zone(cell) == other]
        return [
            each_block(card.points["block"], "in-largest-group", group, zone=zone_name(own)),
            each_block(card.points["beside"], "beside-group", near, zone=zone_name(other)),
        ]

    ways = card.zones, card.zones[::-1]
    return best_of(parts(own, other, group) for own, other in ways for group in city.all_largest(own))


def best_diagonal(city: City, card: Parameters) -> list[Part]:
    diagonals: dict[tuple[int, int], list[Cell]] = {}
    for row, column in city.cells(card.zones[0]):
        for slope in 1, -1:
            diagonals.setdefault((slope, row + slope * column), []).append((row, column))
    return best_of(
        [
            each_block(card.points["block"], "on-diagonal", cells, zone=zone_name(card.zones[0])),
            each_block(card.points["mark"], "marked-there", _marked(city, card, cells), mark=word(card.mark)),
        ]
        for cells in [*diagonals.values()] or [[]]
    )


def between_banks(city: City, card: Parameters) -> list[Part]:
    """The straight sections that have the zone on both banks, and at neither end."""

    def sides_at_zone(cell: Cell) -> str:
        return "".join(side for side in "nesw" if city.zone(step(cell, side)) == card.zones[0])

    sections = sorted(cell for route in city.routes(card.network) for cell in route.cells)
    cells = [cell for cell in sections if sides_at_zone(cell) == _STRAIGHT.get(city.blocks[cell].sides)]
    values = {"zone": zone_name(card.zones[0]), "network": word(card.network)}
    return [each_block(card.points["each"], "between-banks", cells, **values)]


def unique_shapes(city: City, card: Parameters) -> list[Part]:
    found = [group for group in city.groups(card.zones[0]) if len(group) > 1]
    shapes = [[*trimmed(dict.fromkeys(group))] for group in found]
    unique = [group for group, shape in zip(found, shapes, strict=True) if shapes.count(shape) == 1]
    return [
        each(card.points["group"], "larger-groups", found, zone=zone_name(card.zones[0])),
        each(card.points["unique"], "unique-shapes", unique),
    ]


NATUROPOLIS_RULES = {
    "straight-stretch": Rule(straight_stretch, ("each",), network=True),
    "on-longest-road": Rule(on_longest_road, ("on", "off"), zones=1, network=True),
    "second-group": Rule(second_group, ("block", "mark"), zones=1, mark=True),
    "unique-lengths": Rule(unique_lengths, ("each",), network=True),
    "marks-across-zones": Rule(marks_across_zones, ("each",), mark=True),
    "ends-in-zone": Rule(ends_in_zone, ("each",), zones=1, network=True),
    "either-group": Rule(either_group, ("block", "beside"), zones=2),
    "best-diagonal": Rule(best_diagonal, ("block", "mark"), zones=1, mark=True),
    "between-banks": Rule(between_banks, ("each",), zones=1, network=True),
    "unique-shapes": Rule(unique_shapes, ("group", "unique"), zones=1),
}
