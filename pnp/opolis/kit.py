"""Joins the cards, aids and sheets of Sprawlopolis or a sibling as its KIT."""

from pnp.draw.pen import Pen
from pnp.kit import Kit
from pnp.layout.aids import aid
from pnp.opolis import marks, sheets
from pnp.opolis.art import draw_block, draw_thumbnail
from pnp.opolis.cards import cards
from pnp.opolis.geometry import BLOCK
from pnp.opolis.legibility import is_legible
from scorer.opolis.block_notation import parse_block
from scorer.opolis.deck import Deck
from scorer.opolis.game import game_of
from scorer.opolis.guide import passage
from scorer.opolis.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    draw_block(pen, parse_block(deck.ruleset, text), deck.ruleset)


def _accent(deck: Deck) -> str:
    return next(iter(deck.ruleset.zones.values())).colour


KIT = Kit[Deck, State](
    cards=cards,
    extras=lambda deck: [aid(game_of(deck.ruleset), deck, passage, _accent(deck))] * 4,
    tile=_tile,
    tile_size=BLOCK,
    labelled_tiles=False,
    blank_sheet=sheets.blank_sheet,
    pad=sheets.pad,
    accent=_accent,
    printings=lambda deck: deck.pairings,
    thumbnail=lambda pen, deck, text: draw_thumbnail(pen, parse_block(deck.ruleset, text), deck.ruleset),
    unmarked=lambda deck: [number for number in deck.cards if number > marks.CARDS],
    # Beside a retail pairing, the house one is printed to replace marked cards.
    marked=lambda deck, printing: printing != deck.pairings[0] or not is_legible(deck),
)
