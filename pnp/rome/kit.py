"""Everything that is printed for Rome."""

from pnp.draw.colour import RULE, darker
from pnp.draw.paragraphs import write_paragraphs
from pnp.draw.pen import Box, Pen
from pnp.kit import Kit, Rulebook
from pnp.layout.aids import AID, aid, aid_frame
from pnp.layout.pieces import Piece, Side
from pnp.rome import sheets
from pnp.rome.architecture import PICTURE
from pnp.rome.art import draw_building
from pnp.rome.cards import cards
from pnp.rome.legend import MAIN, MORE, draw_legend
from pnp.rome.pieces import extras
from scorer.rome.deck import Deck
from scorer.rome.game import GAME
from scorer.rome.guide import passage
from scorer.rome.notation import building_names, parse_building
from scorer.rome.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    draw_building(pen, deck, parse_building(text, building_names(deck)))


def _aids(deck: Deck) -> list[Piece]:
    """Two for each player. The second has the icons, and the rules for two players."""
    accent = deck.colours["arena"]

    def front(pen: Pen, bleed: float) -> None:
        draw_legend(MAIN, deck, pen, aid_frame(pen, pen.words(GAME).say("icons-heading"), GAME.title, accent))

    def back(pen: Pen, bleed: float) -> None:
        topic = passage("aid-two", deck, pen.words(GAME))
        room = aid_frame(pen, topic.heading, GAME.title, accent)
        text = room._replace(height=room.height * 0.6)
        write_paragraphs(pen, topic.paragraphs, text, 9, accent=darker(accent, 0.42))
        pen.line((room.x, text.bottom + 0.5, room.right, text.bottom + 0.5), RULE)
        draw_legend(MORE, deck, pen, Box(room.x, text.bottom + 1, room.width, room.bottom - text.bottom - 1))

    second = Piece("rules-2", "the second player aid", Side(front), Side(back), pile=AID)
    return [piece for piece in (aid(GAME, deck, passage, accent), second) for _ in deck.player_colours]


def _rulebook() -> Rulebook[Deck]:
    from pnp.rome.rulebook import RULEBOOK

    return RULEBOOK


KIT = Kit[Deck, State](
    cards=lambda deck, printing: cards(deck),
    extras=lambda deck: _aids(deck) + extras(deck),
    tile=_tile,
    tile_size=PICTURE,
    labelled_tiles=True,
    blank_sheet=sheets.blank_sheet,
    pad=sheets.pad,
    accent=lambda deck: deck.colours["arena"],
    rulebook=_rulebook,
)
