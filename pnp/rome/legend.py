"""The key to the icons on Rome's buildings, for a player aid and the rulebook."""

from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, write
from pnp.rome import effects, icons
from pnp.rome.effects import PLACES, SIDE, THINGS, Term
from scorer.rome.deck import Deck
from scorer.rome.game import GAME

# By the id of each one's phrase, less `icon-`.
_ICONS = {
    "now": icons.lightning,
    "produce": icons.cog,
    "end": icons.hourglass,
    "each": lambda pen, deck: effects.lettering(pen, "/", 10),
    "points": icons.laurel,
    "coins": icons.coin,
    "brick": icons.brick,
    "influence": icons.influence,
    "star": icons.star,
    "residence": THINGS["residence"],
    "building": THINGS["building"],
    "colour": THINGS["colour"],
}
_SYMBOLS = {id: Term(SIDE, icon) for id, icon in _ICONS.items()} | {**PLACES}


def draw_legend(deck: Deck, pen: Pen, box: Box, columns: int = 2) -> None:
    width, height = box.width / columns, box.height / -(-len(_SYMBOLS) // columns)
    for at, (id, symbol) in enumerate(_SYMBOLS.items()):
        x, y = box.x + at % columns * width, box.y + at // columns * height
        effects.draw_row(pen, deck, [symbol], Box(x, y + 0.9, 7, height - 1.8))
        write(pen, pen.words(GAME).say(f"icon-{id}"), Box(x + 7.8, y, width - 8, height), Style(6.5, rise=0.5))
