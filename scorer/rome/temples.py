"""The house temples. A temple's printed sentence and its points both come from its rule in the card database."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from scorer.facts import Fact
from scorer.grid import Cell, beside, lines
from scorer.results import Part
from scorer.rome.deck import CITY_SIDE, Building, TempleRule


def condition(rule: TempleRule) -> Fact:
    """The sentence on a temple's card."""
    if rule.at_least:
        return Fact("rome.for-at-least", points=rule.points, count=rule.at_least, things=_things(rule, count=2))
    id = "rome.for-each" if rule.per == 1 else "rome.for-every"
    return Fact(id, points=rule.points, count=rule.per, things=_things(rule, rule.per))


def house_points(city: Mapping[Cell, Building], coins: int) -> dict[Cell, Part]:
    """What each house temple scores by its rule, even where the player gave it other points."""
    by_axis = lines(city, 0), lines(city, 1)

    def tally(thing: str, cells: Iterable[Cell]) -> Counter[str]:
        return Counter(item for cell in cells if cell in city for item in countable(thing, city[cell]))

    @cache  # A typed grid may be far larger than a legal one, and must not be counted again for each temple.
    def whole(thing: str, axis: int | None = None, number: int = 0) -> Counter[str]:
        return tally(thing, city if axis is None else by_axis[axis][number])

    def part(cell: Cell, rule: TempleRule) -> Part:
        thing, (row, column) = rule.thing, cell
        if rule.where == "lines":  # The temple lies in both lines, and counts in neither.
            found = whole(thing, 0, row) + whole(thing, 1, column) - tally(thing, [cell, cell])
        else:
            found = whole(thing) if rule.where == "city" else tally(thing, beside(cell))
        count = coins if thing == "coin" else len(found) if thing == "colour" else found.total()
        shown = city if len(city) <= CITY_SIDE**2 else ()
        cells = [other for other in shown if in_view(rule.where, cell, other) and countable(thing, city[other])]
        points = rule.points_for(count)
        reason = Fact(
            "rome.house-temple", name=city[cell].name, count=count, things=_things(rule, count), points=points
        )
        return Part(points, reason, sorted({cell, *cells}))

    return {cell: part(cell, rule) for cell in sorted(city) if (rule := city[cell].scores)}


def countable(thing: str, building: Building) -> list[str]:
    """What this building adds for a temple that counts `thing`: its colour, each of its stars, or itself."""
    if thing == "colour":
        return [building.colour] if building.colour else []
    if thing == "star":
        return [thing] * building.stars
    return [thing] if thing in ("building", building.kind) else []


def in_view(where: str, temple: Cell, other: Cell) -> bool:
    """Whether a temple's rule looks at the other cell."""
    if where == "lines":
        return other != temple and (temple[0] == other[0] or temple[1] == other[1])
    return where == "city" or other in beside(temple)


def _things(rule: TempleRule, count: int) -> Fact:
    """The words for what a temple counts and where, such as "residences beside this temple"."""
    others = rule.where == "lines" and rule.thing in ("building", "temple")
    where = "held" if rule.thing == "coin" else "others-in-lines" if others else f"in-{rule.where}"
    return Fact(f"rome.{where}", things=Fact(f"rome.count-{rule.thing}", count=count))
