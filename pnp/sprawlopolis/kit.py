"""The Sprawlopolis kit, as the printer meets it."""

from pnp.draw.pen import Pen
from pnp.kit import Kit
from pnp.layout.aids import aid
from pnp.sprawlopolis import marks, sheets
from pnp.sprawlopolis.art import draw_block, draw_thumbnail
from pnp.sprawlopolis.cards import cards
from pnp.sprawlopolis.geometry import BLOCK
from pnp.sprawlopolis.legibility import is_legible
from scorer.sprawlopolis.blocks import COMMERCIAL
from scorer.sprawlopolis.deck import Deck
from scorer.sprawlopolis.game import GAME
from scorer.sprawlopolis.guide import passage
from scorer.sprawlopolis.spelling import parse_block
from scorer.sprawlopolis.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    draw_block(pen, parse_block(text), deck.colours)


KIT = Kit[Deck, State](
    cards=cards,
    extras=lambda deck: [aid(GAME, deck, passage, deck.colours[COMMERCIAL])] * 4,
    tile=_tile,
    tile_size=BLOCK,
    labelled_tiles=False,
    blank_sheet=sheets.blank_sheet,
    pad=sheets.pad,
    accent=lambda deck: deck.colours[COMMERCIAL],
    printings=lambda deck: deck.pairings,
    thumbnail=lambda pen, deck, text: draw_thumbnail(pen, parse_block(text), deck.colours),
    unmarked=lambda deck: [number for number in deck.cards if number > marks.CARDS],
    # Beside a retail pairing, the house one is printed to replace marked cards.
    marked=lambda deck, printing: printing != deck.pairings[0] or not is_legible(deck),
)
