"""A building's effect as a row of icons. They are drawn from its data, as its sentence is."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.draw.colour import INK, RULE, WHITE, darker, lighter
from pnp.draw.paths import rounded
from pnp.draw.pen import Box, Pen
from pnp.rome import icons
from scorer.grid import Cell, around
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, PRODUCTION, PUBLIC, RESIDENCE, Building, Deck, TempleRule

Icon = Callable[[Pen, Deck], None]
SIDE = 10.6  # The room that an icon takes, before the row is scaled to fit.

# What a temple may count, and the kinds of building.
THINGS: Mapping[str, Icon] = {
    "residence": icons.residence,
    "production": icons.cog,
    "public": icons.any_public,
    "aqueduct": icons.aqueduct,
    "temple": icons.temple,
    "building": icons.any_building,
    "colour": icons.different_colours,
    "star": icons.star,
    "coin": icons.coin,
}
_WHEN: Mapping[str, Icon] = {PUBLIC: icons.lightning, PRODUCTION: icons.cog}  # All others score at the end.
_GOODS: Mapping[str, Icon] = {
    "coins": icons.coin,
    "points": icons.laurel,
    "bricks": icons.brick,
    "influence": icons.influence,
}


class Term(NamedTuple):
    """An icon, a number or a sign, drawn around the origin."""

    width: float
    draw: Icon


def lettering(pen: Pen, text: str, size: float, y: float = 0) -> None:
    """Bold and centred on the origin. `size` is in millimetres."""
    pen.glyphs(text, -pen.bold.width(text) * size / 2, y + 0.36 * size, size, INK, pen.bold)


def _text(text: str) -> Term:
    return Term(4.2 * len(text) + 0.6, lambda pen, deck: lettering(pen, text, 7.5))


def _numbered(icon: Icon, number: int, pen: Pen, deck: Deck) -> None:
    icon(pen, deck)
    lettering(pen, str(number), 6.4 if number < 10 else 4.9)


def _goods(name: str, count: int) -> list[Term]:
    """Coins and points bear their number, as their tokens do."""
    if name in ("coins", "points"):
        return [Term(SIDE, partial(_numbered, _GOODS[name], count))]
    return [_text(str(count)), Term(SIDE, _GOODS[name])]


def _bracketed(row: Sequence[Term]) -> Term:
    """Symbols on one plate, which shows that 'for each' applies to these alone."""
    width = sum(symbol.width for symbol in row) + 1.6
    plate = Box(-width / 2, -SIDE / 2 - 0.7, width, SIDE + 1.4)

    def draw(pen: Pen, deck: Deck) -> None:
        pen.rect(plate, lighter(RULE, 0.55), RULE, 2)
        draw_row(pen, deck, row, plate.grown(-0.7))

    return Term(width, draw)


def _map(size: Cell, own: Sequence[Cell], lit: Sequence[Cell], pen: Pen, deck: Deck) -> None:
    """A small city. The card itself is black, and the spaces that count are gold."""
    rows, columns = size
    side = 10 / rows
    for cell in ((row, column) for row in range(rows) for column in range(columns)):
        box = Box((cell[1] - columns / 2) * side, (cell[0] - rows / 2) * side, side, side).grown(-0.15)
        gold = darker(deck.colours["market"], 0.08)
        pen.solid(rounded(box), gold if cell in lit else INK if cell in own else WHITE)  # Also in low ink.
        pen.rect(box, None, INK if cell in (*lit, *own) else RULE)


def _area(pen: Pen, deck: Deck) -> None:
    """Two residences, and the spaces beside them."""
    homes = [(1, 1), (1, 2)]
    _map((3, 4), homes, [*around(homes)], pen, deck)
    for x in -5 / 3, 5 / 3:
        pen.poly(
            (x, -1.3, x + 1.3, -0.1, x + 0.9, -0.1, x + 0.9, 1.1, x - 0.9, 1.1, x - 0.9, -0.1, x - 1.3, -0.1), WHITE
        )


def _lines(pen: Pen, deck: Deck) -> None:
    """The card, with arrows along its whole row and column."""
    for turn in range(0, 360, 90):
        with pen.at(0, 0, turn):
            arrow = 1.4, -0.8, 3.2, -0.8, 3.2, -1.8, 5.4, 0, 3.2, 1.8, 3.2, 0.8, 1.4, 0.8
            pen.poly(arrow, darker(deck.colours["market"], 0.08), INK)
    pen.rect((-1.4, -1.4, 2.8, 2.8), INK, INK)


_CITY = [(row, column) for row in range(CITY_SIDE) for column in range(CITY_SIDE)]
PLACES: Mapping[str, Term] = {
    "city": Term(SIDE + 1, partial(_map, (CITY_SIDE, CITY_SIDE), (), _CITY)),
    "beside": Term(SIDE + 1, partial(_map, (3, 3), [(1, 1)], [*around([(1, 1)])])),
    "lines": Term(SIDE + 1, _lines),
    "area": Term(SIDE + 4, _area),
}


def _arrow(pen: Pen, deck: Deck) -> None:
    pen.poly((-2.6, -0.7, 0, -0.7, 0, -2.2, 2.8, 0, 0, 2.2, 0, 0.7, -2.6, 0.7), INK, INK)


def _temple(rule: TempleRule) -> list[Term]:
    points = _goods("points", rule.points)
    if rule.thing == "coin":
        counted = _goods("coins", rule.at_least or rule.per)
        counted += [_text("+")] if rule.at_least else []
    else:
        number = f"{rule.at_least}+" if rule.at_least else str(rule.per)
        counted = [Term(SIDE + 0.6, THINGS[rule.thing]), PLACES[rule.where]]
        counted = counted if number == "1" else [_text(number), *counted]
    return [*counted, Term(7, _arrow), *points] if rule.at_least else [*points, _text("/"), *counted]


def _aqueducts(count: int, points: int, pen: Pen, deck: Deck) -> None:
    """One column of the aqueducts' table: how many, above their points."""
    with pen.at(-2.3, -3.5):
        lettering(pen, str(count), 4)
    with pen.at(1.2, -3.5, scale=0.38):
        icons.aqueduct(pen, deck)
    with pen.at(0, 2.2, scale=0.74):
        _numbered(icons.laurel, points, pen, deck)


def symbols(building: Building, deck: Deck) -> list[Term]:
    """What the building gives or scores. A slash means 'for each'."""
    if building.scores:
        return _temple(building.scores)
    if building.kind == RESIDENCE:
        return [*_goods("points", building.value), _text("/"), Term(SIDE + 1, THINGS["colour"]), PLACES["area"]]
    if building.kind == AQUEDUCT:
        return [Term(SIDE, partial(_aqueducts, *column)) for column in enumerate(deck.aqueduct_points, 1)]
    terms = [_goods(name, count) for name, count in building.gives.items()]
    for name, count in building.per_neighbour.items():
        terms.append([_bracketed([*_goods(name, count), _text("/"), PLACES["beside"]])])
    return [symbol for term in terms for symbol in (_text("+"), *term)][1:]


def when(building: Building) -> Icon:
    """The icon for when the building acts."""
    return _WHEN.get(building.kind, icons.hourglass)


def draw_row(pen: Pen, deck: Deck, row: Sequence[Term], box: Box) -> None:
    """Centred in the box, and as large as fits."""
    width = sum(symbol.width for symbol in row) or 1
    scale = min(box.width / width, box.height / SIDE)
    x = box.centre[0] - width * scale / 2
    for symbol in row:
        with pen.at(x + symbol.width * scale / 2, box.centre[1], scale=scale):
            symbol.draw(pen, deck)
        x += symbol.width * scale
