"""The key to the icons on Rome's buildings, for a player aid and the rulebook."""

from collections.abc import Mapping

from pnp.draw.pen import Box, Pen
from pnp.draw.text import FLOOR, Style, wrapped, write
from pnp.rome import effects, icons
from pnp.rome.effects import PLACES, SIDE, THINGS, Term
from scorer.rome.deck import Deck
from scorer.rome.game import GAME

_ICON = 6.4  # Its width, in millimetres.


def _gold_frame(pen: Pen, deck: Deck) -> None:
    pen.outline(Box(-3.2, -4.5, 6.4, 9), deck.colours["special"], 1.1, 0.9)


# By the id of each one's phrase, less `icon-`.
_ICONS = {
    "now": icons.lightning,
    "produce": icons.cog,
    "end": icons.hourglass,
    "each": lambda pen, deck: icons.lettering(pen, "/", 10),
    "points": icons.laurel,
    "coins": icons.coin,
    "brick": icons.brick,
    "influence": icons.influence,
    "star": icons.star,
    "residence": THINGS["residence"],
    "building": THINGS["building"],
    "colour": THINGS["colour"],
}
MAIN = {id: Term(SIDE, icon) for id, icon in _ICONS.items()} | {**PLACES, "area": effects.area(3)}
_KINDS = {"temple": icons.temple, "aqueduct": icons.aqueduct, "public": icons.any_public, "special": _gold_frame}
# An aid has these on its back.
MORE = {id: Term(SIDE, icon) for id, icon in _KINDS.items()} | effects.AQUEDUCT_RULES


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
            effects.draw_row(pen, deck, [term], Box(x, y + 0.3, _ICON, height - 0.6))
            write(pen, text, Box(x + _ICON + 0.7, y, width - _ICON - 1, height), style)
        y += height
