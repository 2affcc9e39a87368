"""A player aid: the rules in short, on the two sides of a card."""

from collections.abc import Callable
from functools import partial

from pnp.draw.colour import GREY, darker, readable_on
from pnp.draw.paragraphs import write_paragraphs
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.layout.pieces import Piece, Side
from scorer.game import DeckT, Game, StateT
from scorer.languages.language import Words
from scorer.views import Topic

AID = "rules"  # Its id.


def aid(game: Game[DeckT, StateT], deck: DeckT, passage: Callable[[str, DeckT, Words], Topic], accent: str) -> Piece:
    def draw(id: str, pen: Pen, bleed: float) -> None:
        topic, ground = passage(id, deck, pen.words(game)), pen.ground(accent)
        pen.rect((3, 3, 57.5, 8), ground, radius=2)
        write(pen, topic.heading, Box(4, 3, 55.5, 8), centred(12, colour=readable_on(pen.tint(ground))))
        write_paragraphs(pen, topic.paragraphs, Box(4.2, 13, 55.1, 68.5), 10.5, accent=darker(accent, 0.42))
        write(pen, pen.say("aid-title", game=game.title), Box(3, 82.2, 57.5, 3.8), centred(6, False, GREY))

    return Piece(AID, "the player aid", Side(partial(draw, "aid-front")), Side(partial(draw, "aid-back")), pile=AID)
