"""A player aid: the rules in short, on the two sides of a card."""

from collections.abc import Callable
from functools import partial

from pnp.draw.colour import GREY, darker, readable_on
from pnp.draw.paragraphs import write_paragraphs
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.layout.pieces import Piece, Side
from scorer.game import DeckT, Game, StateT
from scorer.languages.speaker import Speaker
from scorer.views import Topic

AID = "rules"  # The pile of all player aids, and the id of the first.


def aid_frame(pen: Pen, heading: str, title: str, accent: str) -> Box:
    """Draw an aid's heading and the game's title. Returns the room between them."""
    ground = pen.ground(accent)
    pen.rect((3, 3, 57.5, 8), ground, radius=2)
    write(pen, heading, Box(4, 3, 55.5, 8), centred(12, colour=readable_on(pen.tint(ground))))
    write(pen, pen.say("aid-title", game=title), Box(3, 82.2, 57.5, 3.8), centred(6, False, GREY))
    return Box(4.2, 13, 55.1, 68.5)


def aid(game: Game[DeckT, StateT], deck: DeckT, passage: Callable[[str, DeckT, Speaker], Topic], accent: str) -> Piece:
    def draw(id: str, pen: Pen, bleed: float) -> None:
        topic = passage(id, deck, pen.words(game))
        room = aid_frame(pen, topic.heading, game.title, accent)
        write_paragraphs(pen, topic.paragraphs, room, 10.5, accent=darker(accent, 0.42))

    front, back = (Side(partial(draw, id)) for id in ("aid-front", "aid-back"))
    return Piece(AID, "the player aid", front, back, pile=AID)
