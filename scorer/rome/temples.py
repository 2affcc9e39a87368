"""A house temple's condition: its words and its points come from the same data."""

from collections.abc import Mapping

from scorer.grid import Cell, beside
from scorer.results import Part
from scorer.rome.deck import Building, Offering

_THINGS = {
    "production": "production building{s}",
    "public": "public building{s}",
    "colour": "colour{s} of public building",
    "star": "star{s} on the buildings",
}
_PLACES = {"city": " in your city", "beside": " beside this temple", "lines": " in its row and column"}


def _things(rule: Offering, count: int) -> str:
    things = _THINGS.get(rule.thing, rule.thing + "{s}").format(s="" if count == 1 else "s")
    if rule.where == "lines" and rule.thing in ("building", "temple"):
        things = f"other {things}"
    return things + (" that you hold" if rule.thing == "coin" else _PLACES[rule.where])


def condition(rule: Offering) -> str:
    points = f"{rule.points} point{'' if rule.points == 1 else 's'}"
    if rule.at_least:
        return f"{points} for {rule.at_least} or more {_things(rule, 2)}."
    return f"{points} for {'each' if rule.per == 1 else f'every {rule.per}'} {_things(rule, rule.per)}."


def score_temple(cell: Cell, city: Mapping[Cell, Building], coins: int) -> Part:
    temple = city[cell]
    rule = temple.scores
    if temple.counted is not None or rule is None:
        return Part(temple.counted or 0, f"{temple.name}: {temple.counted}, as counted by the player", [cell])
    seen = {other: city[other] for other in sorted(city) if _in_view(rule.where, cell, other)}
    if rule.thing == "coin":
        cells, count = [], coins
    elif rule.thing == "star":
        cells = [other for other, building in seen.items() if building.stars]
        count = sum(building.stars for building in seen.values())
    elif rule.thing == "colour":
        cells = [other for other, building in seen.items() if building.colour]
        count = len({seen[other].colour for other in cells})
    else:
        cells = [other for other, building in seen.items() if rule.thing in ("building", building.kind)]
        count = len(cells)
    points = rule.points * (count >= rule.at_least if rule.at_least else count // rule.per)
    return Part(points, f"{temple.name} (house): {count} {_things(rule, count)} = {points}", sorted({cell, *cells}))


def _in_view(where: str, temple: Cell, other: Cell) -> bool:
    if where == "lines":
        return (temple[0] == other[0]) != (temple[1] == other[1])
    return where == "city" or other in beside(temple)
