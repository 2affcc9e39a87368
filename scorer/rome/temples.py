"""A house temple's condition: its words and its points come from the same data."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from scorer.facts import Fact
from scorer.grid import Cell, beside, lines
from scorer.results import Part
from scorer.rome.deck import CITY_SIDE, TEMPLE, Building, TempleRule


def _things(rule: TempleRule, count: int) -> Fact:
    others = rule.where == "lines" and rule.thing in ("building", "temple")
    where = "held" if rule.thing == "coin" else "others-in-lines" if others else f"in-{rule.where}"
    return Fact(where, things=Fact(f"count-{rule.thing}", count=count))


def condition(rule: TempleRule) -> Fact:
    if rule.at_least:
        return Fact("for-at-least", points=rule.points, count=rule.at_least, things=_things(rule, 2))
    id = "for-each" if rule.per == 1 else "for-every"
    return Fact(id, points=rule.points, count=rule.per, things=_things(rule, rule.per))


def score_temples(city: Mapping[Cell, Building], coins: int) -> list[Part]:
    return [
        part if own is None else Part(own, Fact("own-temple", name=city[cell].name, points=own), [cell])
        for cell, part in by_condition(city, coins).items()
        for own in [city[cell].counted]
    ]


def by_condition(city: Mapping[Cell, Building], coins: int) -> dict[Cell, Part]:
    """Each temple by its house condition, whatever the player counted. A retail one has none, and so no points."""
    by_axis = lines(city, 0), lines(city, 1)

    def tally(thing: str, cells: Iterable[Cell]) -> Counter[str]:
        return Counter(label for cell in cells if cell in city for label in _labels(thing, city[cell]))

    @cache  # Typed grids may be far larger than a legal one, and must not be counted again for each temple.
    def whole(thing: str, axis: int | None = None, number: int = 0) -> Counter[str]:
        return tally(thing, city if axis is None else by_axis[axis][number])

    def part(cell: Cell, rule: TempleRule) -> Part:
        thing = rule.thing
        if rule.where == "lines":
            found = whole(thing, 0, cell[0]) + whole(thing, 1, cell[1]) - tally(thing, [cell, cell])
        else:
            found = whole(thing) if rule.where == "city" else tally(thing, beside(cell))
        count = coins if thing == "coin" else len(found) if thing == "colour" else found.total()
        points = rule.points * (count >= rule.at_least if rule.at_least else count // rule.per)
        shown = city if len(city) <= CITY_SIDE**2 else ()
        cells = [other for other in shown if _in_view(rule.where, cell, other) and _labels(thing, city[other])]
        reason = Fact("house-temple", name=city[cell].name, count=count, things=_things(rule, count), points=points)
        return Part(points, reason, sorted({cell, *cells}))

    temples = {cell: city[cell].scores for cell in sorted(city) if city[cell].kind == TEMPLE}
    return {cell: part(cell, rule) if rule else Part(0, None) for cell, rule in temples.items()}


def _labels(thing: str, building: Building) -> list[str]:
    """What a temple that counts this thing sees on a building."""
    if thing == "colour":
        return [building.colour] * bool(building.colour)
    return [thing] * (building.stars if thing == "star" else thing in ("building", building.kind))


def _in_view(where: str, temple: Cell, other: Cell) -> bool:
    if where == "lines":
        return (temple[0] == other[0]) != (temple[1] == other[1])
    return where == "city" or other in beside(temple)
