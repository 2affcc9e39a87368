"""Rome's player aids."""

from functools import partial

from pnp.draw.pen import Box, Pen
from pnp.draw.text import write, write_paragraphs
from pnp.kit import AID
from pnp.layout.pieces import CARD, Piece, Side
from pnp.rome import icons
from pnp.rome.effects import MAIN, MORE, draw_legend
from pnp.rome.ornament import PARCHMENT, gold, inscribed
from scorer.facts import Fact
from scorer.rome.deck import Deck
from scorer.rome.game import GAME
from scorer.rome.guide import passage

_ROOM = Box(4.2, 13.4, 55.1, 67.6)


def aids(deck: Deck) -> list[Piece]:
    """Two for each player. The second has the icons, and the rules for two players."""
    front, back = (Side(partial(_passage, deck, id, _ROOM)) for id in ("aid-front", "aid-back"))
    first = Piece(AID, Fact("paper.aid"), front, back, pile=AID)
    front, back = (Side(partial(draw, deck)) for draw in (_icons, _two_players))
    second = Piece("rules-2", Fact("paper.second-aid"), front, back, pile=AID)
    return [piece for piece in (first, second) for _ in deck.player_colours]


def _frame(deck: Deck, heading: str, pen: Pen, bleed: float) -> None:
    red, whole = pen.ground(deck.deck_colours["I"]), CARD.grown(bleed)
    pen.rect(whole, red)
    pen.rect((whole.x, 11.4, whole.width, 71), gold(deck))
    pen.rect((whole.x, 12, whole.width, 69.8), pen.ground(PARCHMENT))
    write(pen, heading, Box(4, 3, 55.5, 8), inscribed(pen, 14, red))
    write(pen, pen.say("aid-title", game=GAME.title), Box(3, 82.5, 57.5, 3.8), inscribed(pen, 7, red))


def _passage(deck: Deck, id: str, room: Box, pen: Pen, bleed: float) -> None:
    topic = passage(id, deck, pen.words(GAME))
    _frame(deck, topic.heading, pen, bleed)
    write_paragraphs(pen, topic.paragraphs, room, 10.5, accent=deck.deck_colours["I"])


def _icons(deck: Deck, pen: Pen, bleed: float) -> None:
    _frame(deck, pen.words(GAME).say("icons-heading"), pen, bleed)
    draw_legend(MAIN, deck, pen, _ROOM)


def _two_players(deck: Deck, pen: Pen, bleed: float) -> None:
    text = _ROOM._replace(height=_ROOM.height * 0.58)
    _passage(deck, "aid-two", text, pen, bleed)
    with pen.at(57, 7, scale=0.75):  # Some of these are house rules.
        icons.seal(pen, deck, "")
    red, band = pen.ground(deck.deck_colours["I"]), Box(-bleed, text.bottom + 0.5, CARD.width + 2 * bleed, 4.4)
    pen.rect(band, red)
    write(pen, pen.words(GAME).say("icons-more"), band, inscribed(pen, 8.5, red))
    draw_legend(MORE, deck, pen, Box(_ROOM.x, band.bottom + 0.3, _ROOM.width, _ROOM.bottom - band.bottom))
