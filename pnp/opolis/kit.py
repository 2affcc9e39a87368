"""Joins the cards, aids and sheets of Sprawlopolis or a sibling as its KIT."""

from pnp.draw.pen import Box, Pen
from pnp.kit import Kit, Rulebook
from pnp.layout.aids import aid
from pnp.opolis import marks, sheets
from pnp.opolis.art import builder, draw_blocks, draw_thumbnail
from pnp.opolis.cards import cards
from pnp.opolis.geometry import BLOCK
from pnp.opolis.icons import OPENS_PICTURES
from pnp.opolis.legibility import is_legible
from scorer.opolis.block_notation import parse_block
from scorer.opolis.deck import Deck
from scorer.opolis.game import game_of
from scorer.opolis.guide import passage
from scorer.opolis.ruleset import PHOTOGRAPHED
from scorer.opolis.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    block = parse_block(deck.ruleset, text)
    deck = deck if OPENS_PICTURES else deck._replace(art={})
    with pen.clipped(Box(0, 0, *BLOCK)):
        draw_blocks(pen, {(1, 1): block}, deck.ruleset, builder(pen, deck), 0)


def _thumbnail(pen: Pen, deck: Deck, text: str) -> None:
    block = parse_block(deck.ruleset, text)
    draw_thumbnail(pen, block, deck.ruleset, deck.art.get(block.text) or deck.art.get(block.zone))


def _unmarked(deck: Deck) -> list[int]:
    return [number for number in deck.cards if number > marks.CARDS or deck.ruleset.name != PHOTOGRAPHED]


def _has_marks(deck: Deck, printing: str) -> bool:
    """Beside a retail pairing, the house one is printed to replace marked cards."""
    return deck.ruleset.name == PHOTOGRAPHED and (printing != deck.pairings[0] or not is_legible(deck))


def _accent(deck: Deck) -> str:
    return next(iter(deck.ruleset.zones.values())).colour


def _rulebook() -> Rulebook[Deck]:
    from pnp.opolis.rulebook import RULEBOOK

    return RULEBOOK


KIT = Kit[Deck, State](
    cards=cards,
    extras=lambda deck: [aid(game_of(deck.ruleset), deck, passage, _accent(deck))] * 4,
    tile=_tile,
    tile_size=BLOCK,
    labelled_tiles=False,
    blank_sheet=sheets.blank_sheet,
    pad=sheets.pad,
    accent=_accent,
    why_no_deck=lambda deck: deck.ruleset.second_hand,
    printings=lambda deck: deck.pairings,
    thumbnail=_thumbnail,
    unmarked=_unmarked,
    marked=_has_marks,
    rulebook=_rulebook,
)
