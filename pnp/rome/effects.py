"""A building's effect as a row of icons, drawn from its data as its sentence is; and the legend to those icons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.draw.colour import INK, LOSS, RULE, WHITE, darker, lighter
from pnp.draw.paths import polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import FLOOR, Style, lettering, wrapped, write
from pnp.rome import icons
from scorer.grid import Cell, around
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, PRODUCTION, PUBLIC, RESIDENCE, Building, Deck, TempleRule
from scorer.rome.game import GAME

Icon = Callable[[Pen, Deck], None]
SIDE = 10.6  # The room that an icon takes, before the row is scaled to fit.
_LARGEST = 1.05  # Scale.
_ICON = 6.4  # Its width in the legend, in millimetres.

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


def _area(value: int, pen: Pen, deck: Deck) -> None:
    """Two residences of this value, and the spaces all round them."""
    spaces = [Box(x, y, 5.2, 1.9) for x in (-5.35, 0.15) for y in (-5, 3.1)] + [
        Box(x, -2.8, 1.9, 5.6) for x in (-7.6, 5.7)
    ]
    for space in spaces:
        pen.solid(rounded(space), darker(deck.colours["market"], 0.08))
        pen.rect(space, None, INK)
    for x in -2.75, 2.75:
        with pen.at(x, 0, scale=0.53):
            icons.valued_house(pen, deck, value)


def area(value: int) -> Term:
    return Term(16, partial(_area, value))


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
        return [*_goods("points", building.value), _text("/"), Term(SIDE + 1, THINGS["colour"]), area(building.value)]
    if building.kind == AQUEDUCT:
        return [Term(SIDE, partial(_aqueducts, *column)) for column in enumerate(deck.aqueduct_points, 1)]
    return _gains(building)


def bonus(building: Building) -> list[Term]:
    """What a building that scores at the end also gives at once, if anything."""
    gains = [] if building.kind in _WHEN else _gains(building)
    return [Term(SIDE, icons.lightning), *gains] if gains else []


def _gains(building: Building) -> list[Term]:
    terms = [_goods(name, count) for name, count in building.gives.items()]
    for name, count in building.per_neighbour.items():
        terms.append([_bracketed([*_goods(name, count), _text("/"), PLACES["beside"]])])
    return [symbol for term in terms for symbol in (_text("+"), *term)][1:]


def _one_to_a_line(pen: Pen, deck: Deck) -> None:
    """A bar across a second aqueduct in the same row, and across one in the same column."""
    for x, y in (-2.8, -2.8), (2.8, -2.8), (-2.8, 2.8):
        with pen.at(x, y, scale=0.48):
            icons.aqueduct(pen, deck)
            if max(x, y) > 0:
                pen.lines([(-4.6, -4.6, 4.6, 4.6), (-4.6, 4.6, 4.6, -4.6)], LOSS, 1.5)
    with pen.at(2.8, 2.8, scale=0.42):
        _lines(pen, deck)


def _replaces(pen: Pen, deck: Deck) -> None:
    """An aqueduct comes down on any building."""
    with pen.at(2.4, 1.8, scale=0.66):
        icons.any_building(pen, deck)
    with pen.at(-2.6, -3, scale=0.5):
        icons.aqueduct(pen, deck)
    pen.line((-3, -0.6, -3, 2.4, -2, 2.4), INK, 0.7)
    pen.solid(polyline((-2.2, 0.9, -0.2, 2.4, -2.2, 3.9)), INK)


AQUEDUCT_RULES = {"one-to-a-line": Term(SIDE + 1, _one_to_a_line), "replaces": Term(SIDE + 1, _replaces)}


def stars(count: int) -> list[Term]:
    """The stars themselves, and the influence that they give."""
    return [*[Term(SIDE, icons.star)] * count, Term(6, _arrow), *_goods("influence", count)]


def cost(bricks: int) -> list[Term]:
    return _goods("bricks", bricks)


def when(building: Building) -> Icon:
    """The icon for when the building acts."""
    return _WHEN.get(building.kind, icons.hourglass)


def draw_row(pen: Pen, deck: Deck, row: Sequence[Term], box: Box) -> None:
    """Centred in the box, and as large as fits."""
    width = sum(symbol.width for symbol in row) or 1
    scale = min(box.width / width, box.height / SIDE, _LARGEST)
    x = box.centre[0] - width * scale / 2
    for symbol in row:
        with pen.at(x + symbol.width * scale / 2, box.centre[1], scale=scale):
            symbol.draw(pen, deck)
        x += symbol.width * scale


def _gold_frame(pen: Pen, deck: Deck) -> None:
    pen.outline(Box(-3.2, -4.5, 6.4, 9), deck.colours["special"], 1.1, 0.9)


# By the id of each one's phrase, less `icon-`.
_ICONS = {
    "now": icons.lightning,
    "produce": icons.cog,
    "end": icons.hourglass,
    "each": lambda pen, deck: lettering(pen, "/", 10),
    "points": icons.laurel,
    "coins": icons.coin,
    "brick": icons.brick,
    "influence": icons.influence,
    "star": icons.star,
    "residence": THINGS["residence"],
    "building": THINGS["building"],
    "colour": THINGS["colour"],
}
MAIN = {id: Term(SIDE, icon) for id, icon in _ICONS.items()} | {**PLACES, "area": area(3)}
_KINDS = {"temple": icons.temple, "aqueduct": icons.aqueduct, "public": icons.any_public, "special": _gold_frame}
# An aid has these on its back.
MORE = {id: Term(SIDE, icon) for id, icon in _KINDS.items()} | AQUEDUCT_RULES


def draw_legend(terms: Mapping[str, Term], deck: Deck, pen: Pen, box: Box, columns: int = 2) -> None:
    """Each row gets a share of the height by the lines of text that it needs."""
    width, say = box.width / columns, pen.words(GAME).say
    style = Style(max(6.5, FLOOR / pen.scale), rise=0.5)
    entries = [(term, say(f"icon-{id}")) for id, term in terms.items()]
    rows = [entries[at : at + columns] for at in range(0, len(entries), columns)]
    lines = [max(2, *(len(wrapped(pen, text, width - _ICON - 1, style)) for _, text in row)) for row in rows]
    y = box.y
    for row, count in zip(rows, lines, strict=True):
        height = box.height * count / sum(lines)
        for at, (term, text) in enumerate(row):
            x = box.x + at * width
            draw_row(pen, deck, [term], Box(x, y + 0.3, _ICON, height - 0.6))
            write(pen, text, Box(x + _ICON + 0.7, y, width - _ICON - 1, height), style)
        y += height
