"""The Sprawlopolis kit, as the printer meets it."""

from pnp.draw.pen import Pen
from pnp.kit import Kit
from pnp.layout.aids import aid
from pnp.opolis import marks, sheets
from pnp.opolis.art import draw_block, draw_thumbnail
from pnp.opolis.cards import cards
from pnp.opolis.geometry import BLOCK
from pnp.opolis.legibility import is_legible
from scorer.opolis.block_notation import parse_block
from scorer.opolis.blocks import COMMERCIAL
from scorer.opolis.deck import Deck
from scorer.opolis.game import GAME
from scorer.opolis.guide import passage
from scorer.opolis.state import State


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
