"""A house temple's condition: its words and its points come from the same data."""

from collections.abc import Mapping

from scorer.facts import Fact
from scorer.grid import Cell, beside
from scorer.results import Part
from scorer.rome.deck import Building, Offering


def _things(rule: Offering, count: int) -> Fact:
    others = rule.where == "lines" and rule.thing in ("building", "temple")
    where = "held" if rule.thing == "coin" else "others-in-lines" if others else f"in-{rule.where}"
    return Fact(where, things=Fact(f"count-{rule.thing}", count=count))


def condition(rule: Offering) -> Fact:
    if rule.at_least:
        return Fact("for-at-least", points=rule.points, count=rule.at_least, things=_things(rule, 2))
    id = "for-each" if rule.per == 1 else "for-every"
    return Fact(id, points=rule.points, count=rule.per, things=_things(rule, rule.per))


def score_temple(cell: Cell, city: Mapping[Cell, Building], coins: int) -> Part:
    temple = city[cell]
    rule = temple.scores
    if temple.counted is not None or rule is None:
        return Part(temple.counted or 0, Fact("own-temple", name=temple.name, points=temple.counted), [cell])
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
    reason = Fact("house-temple", name=temple.name, count=count, things=_things(rule, count), points=points)
    return Part(points, reason, sorted({cell, *cells}))


def _in_view(where: str, temple: Cell, other: Cell) -> bool:
    if where == "lines":
        return (temple[0] == other[0]) != (temple[1] == other[1])
    return where == "city" or other in beside(temple)
