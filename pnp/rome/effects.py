"""A building's effect as a row of icons, drawn from its data as its sentence is; and the legend to those icons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.draw.colour import INK, RULE, WHITE, darker
from pnp.draw.paths import rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import FLOOR, Style, lettering, wrapped, write
from pnp.rome import icons
from scorer.grid import Cell, around
from scorer.rome.deck import CITY_SIDE, DECKS, PRODUCTION, PUBLIC, RESIDENCE, Building, Deck, TempleRule
from scorer.rome.game import GAME

Icon = Callable[[Pen, Deck], None]
SIDE = 10.6  # The room that an icon takes, before the row is scaled to fit.
_LARGEST = 1.05  # Scale.
_ICON = 6.2  # Its width in the legend, in millimetres.

# What a temple may count, and the kinds of building.
THINGS: Mapping[str, Icon] = {
    "residence": icons.residence,
    "production": icons.cog,
    "public": icons.any_public,
    "aqueduct": icons.aqueduct,
    "temple": icons.temple,
    "building": icons.any_building,
    "colour": icons.colours,
    "star": icons.star,
    "coin": icons.coin,
}
_WHEN: Mapping[str, Icon] = {PUBLIC: icons.lightning, PRODUCTION: icons.cog}  # All others score at the end.
_GOODS: Mapping[str, Icon] = {
    "coins": icons.coin,
    "points": icons.laurel,
    "bricks": icons.brick_token,
    "influence": icons.influence,
}


class Term(NamedTuple):
    """An icon, a number or a sign, drawn around the origin."""

    width: float
    draw: Icon


def _text(text: str) -> Term:
    return Term(4.2 * len(text) + 0.6, lambda pen, deck: lettering(pen, text, 7.5))


_EACH = Term(6.4, lambda pen, deck: lettering(pen, "×", 9))
_AREA = Term(SIDE + 0.6, icons.served_house)


def _numbered(icon: Icon, number: int, pen: Pen, deck: Deck) -> None:
    icon(pen, deck)
    lettering(pen, str(number), 6.4 if number < 10 else 4.9)


def _goods(name: str, count: int) -> list[Term]:
    """Coins and points bear their number, as their tokens do."""
    if name in ("coins", "points"):
        return [Term(SIDE, partial(_numbered, _GOODS[name], count))]
    return [_text(str(count)), Term(SIDE, _GOODS[name])]


def _map(size: Cell, own: Sequence[Cell], lit: Sequence[Cell], pen: Pen, deck: Deck) -> None:
    """A small city. The card itself is black, and the spaces that count are gold."""
    rows, columns = size
    side = 10 / rows
    for cell in ((row, column) for row in range(rows) for column in range(columns)):
        box = Box((cell[1] - columns / 2) * side, (cell[0] - rows / 2) * side, side, side).grown(-0.15)
        gold = darker(deck.colours["market"], 0.08)
        pen.solid(rounded(box), gold if cell in lit else INK if cell in own else WHITE)  # Also in low ink.
        pen.rect(box, None, INK if cell in (*lit, *own) else RULE)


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
    return [*counted, Term(7, _arrow), *points] if rule.at_least else [*points, _EACH, *counted]


def _aqueducts(count: int, points: int, pen: Pen, deck: Deck) -> None:
    """One column of the aqueducts' table: how many, above their points."""
    with pen.at(-2.3, -3.5):
        lettering(pen, str(count), 4)
    with pen.at(1.4, -3.5, scale=0.38):
        icons.aqueduct(pen, deck)
    lettering(pen, str(points), 6.6 if points < 100 else 5, 2.2)


def bonus(building: Building) -> list[Term]:
    """What a building that scores at the end also gives at once, if anything."""
    gains = [] if building.kind in _WHEN else _gains(building)
    return [Term(8, icons.lightning), *gains] if gains else []


def when(building: Building) -> Icon:
    """The icon for when the building acts."""
    return _WHEN.get(building.kind, icons.hourglass)


def symbols(building: Building, deck: Deck) -> list[Term]:
    """What the building gives or scores."""
    if building.kind in _WHEN:
        return _gains(building)
    if building.scores:
        return _temple(building.scores)
    if building.kind == RESIDENCE:
        return [*_goods("points", building.value), _EACH, _AREA]
    return [Term(SIDE + 2.4, partial(_aqueducts, *column)) for column in enumerate(deck.aqueduct_points, 1)]


def _gains(building: Building) -> list[Term]:
    terms = [_goods(name, count) for name, count in building.gives.items()]
    terms += ([*_goods(name, count), _EACH, PLACES["beside"]] for name, count in building.per_neighbour.items())
    return [symbol for term in terms for symbol in (_text("+"), *term)][1:]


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


def _seal(pen: Pen, deck: Deck) -> None:
    with pen.at(0, 0, scale=1.25):
        icons.seal(pen, deck, DECKS[1])


# By the id of each one's phrase, less `icon-`.
_ICONS: Mapping[str, Icon] = {
    "now": icons.lightning,
    "produce": icons.cog,
    "end": icons.hourglass,
    "each": _EACH.draw,
    "points": icons.laurel,
    "coins": icons.coin,
    "brick": icons.brick,
    "brick-token": icons.brick_token,
    "star": icons.star,
    "influence": icons.influence,
    "area": icons.served_house,
    "colour": THINGS["colour"],
    "building": THINGS["building"],
}
MAIN = {id: Term(SIDE, icon) for id, icon in _ICONS.items()} | {**PLACES}
# An aid has these on its back.
_KINDS = {id: THINGS[id] for id in ("residence", "public", "temple", "aqueduct")}
MORE = {id: Term(SIDE, icon) for id, icon in (_KINDS | {"special": _gold_frame, "seal": _seal}).items()}


def draw_legend(terms: Mapping[str, Term], deck: Deck, pen: Pen, box: Box, columns: int = 2) -> None:
    """Each row gets a share of the height by the lines of text that it needs."""
    width, say = box.width / columns, pen.words(GAME).say
    style = Style(max(7, FLOOR / pen.scale), rise=0.5)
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
