"""Urbo's cards and player aids."""

from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code
from pnp.draw.colour import CREAM, GREY, INK
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred, lettering, wrapped, write, write_paragraphs
from pnp.kit import AID
from pnp.layout.pieces import CARD, Piece, Side
from pnp.urbo.blocks import TILE, draw_block, draw_ground, draw_tile
from pnp.urbo.cover import draw_back
from pnp.urbo.shapes import LAMP, NIGHT
from pnp.urbo.signs import draw_sign, ground_for_ink, pictured
from pnp.urbo.streets import draw_sign_board, draw_streets
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.urbo.deck import Card, Deck, Use
from scorer.urbo.game import GAME
from scorer.urbo.guide import passage
from scorer.views import Art

_HOUSE_MARK = "§"  # As in the rules.
_INDEX = Box(3.2, 3.2, 11, 21.2)
_SIGN = Box(17.2, 75.2, 30.8, 8.8)
_PICTURE = Box(8.5, 23.15, 46.5, 42.6)  # A designer's.
_KEEP_CLEAR = Box(0, 0, 14.5, 27), Box(49, 63.5, 15, 25), Box(0, 73.5, 50, 15)


def cards(deck: Deck) -> list[Piece]:
    return [
        Piece(
            f"{number:02d}",
            Fact("paper.numbered-card", number=number, name=card.name),
            Side(partial(_front, card, deck.uses[card.use], (number - 1) % deck.copies + 1)),
            Side(partial(_back, deck)),
            alias=card.name,
            line=deck.uses[card.use].line,
        )
        for number, card in enumerate(deck.cards(), 1)
    ]


def _front(card: Card, use: Use, copy: int, pen: Pen, bleed: float) -> None:
    pen.stamp(("streets", bleed), partial(draw_streets, pen, bleed))
    pen.stamp(card, partial(_face, pen, card, use))
    draw_card_code(pen, CardId(GAME.name, f"{card.name}-{copy}"), 5, 83.9)


def _face(pen: Pen, card: Card, use: Use) -> None:
    if isinstance(art := pictured(use).art, Art):
        draw_ground(pen, use.colour)
        draw_art(pen, art, _PICTURE)
    else:
        draw_block(pen, use, card.intensity, _KEEP_CLEAR)
    # The index sits in two corners, so it shows in a fanned hand whichever way up the card is.
    for x, y, turn in ((0, 0, 0), (CARD.width, CARD.height, 180)):
        with pen.at(x, y, turn):
            _index(pen, card, use)
    _street_sign(pen, card, use)


def _index(pen: Pen, card: Card, use: Use) -> None:
    """The intensity and the sign, on a plot of their own at the street corner."""
    pen.rect(_INDEX, CREAM, radius=2.6)
    pen.rect(_INDEX.grown(-1), ground_for_ink(use.colour), radius=1.6)
    with pen.at(_INDEX.centre[0], 0):
        lettering(pen, str(card.intensity), 10.6, 9.3, INK, "urbo")
        if card.intensity in (6, 9) and len(use.dollars) >= 9:  # Or one could be the other, upside down.
            pen.line((-2, 14.2, 2, 14.2), INK, 0.55)
        draw_sign(pen, use, -3.2, 15.4, 6.4, INK)


def _street_sign(pen: Pen, card: Card, use: Use) -> None:
    """The land use, the card's name in a city file, and its amount, which is marked as house data."""
    words, (x, y, width, _) = pen.words(GAME), _SIGN.grown(-1.2)
    name, dollars = words.card(use.name).capitalize(), words.say("card-amount", amount=use.dollars[card.intensity - 1])
    room = width - 4  # The mark is a footnote to the name: beside the amount, it would look like a dollar sign.
    rise = 3.4 * (len(wrapped(pen, name, room, Style(7.5, display="urbo"))) - 1)  # A long name gets a taller sign.
    ink = draw_sign_board(pen, _SIGN._replace(y=_SIGN.y - rise, height=_SIGN.height + rise))
    write(pen, name, Box(x + 2, y - 0.7 - rise, room, 4.6 + rise), centred(10, colour=ink, display="urbo"))
    write(pen, card.name, Box(x + 1, y + 3.1, 6, 3.6), Style(7.5, colour=ink, rise=0.5))
    write(pen, dollars, Box(x + 5, y + 3.1, width - 10, 3.6), centred(8, colour=ink if pen.look.low_ink else LAMP))
    write(pen, _HOUSE_MARK, Box(x + width - 2.2, y - 0.5 - rise, 2, 3), Style(6, colour=ink, align=1))


def _back(deck: Deck, pen: Pen, bleed: float) -> None:
    if art := deck.art.get("back"):
        draw_art(pen, art, CARD, bleed)
    else:
        pen.stamp(("back", bleed), partial(draw_back, pen, deck, bleed))


def aid(deck: Deck) -> Piece:
    """A player aid: the rules in short, on the two sides of a card."""
    front, back = (Side(partial(_aid_side, deck, id)) for id in ("aid-front", "aid-back"))
    return Piece(AID, Fact("paper.aid"), front, back, pile=AID)


def _aid_side(deck: Deck, id: str, pen: Pen, bleed: float) -> None:
    topic, board = passage(id, deck, pen.words(GAME)), Box(5.2, 5.2, 53.1, 8)
    pen.stamp(("streets", bleed), partial(draw_streets, pen, bleed))
    ink = draw_sign_board(pen, board)
    write(pen, topic.heading, board.grown(-0.8), centred(13, colour=ink, display="urbo"))
    write_paragraphs(pen, topic.paragraphs, Box(5.6, 14.4, 52.6, 57), 10, accent=NIGHT)
    pen.stamp("street of tiles", partial(_street_of_tiles, pen, deck))
    write(pen, pen.say("aid-title", game=GAME.title), Box(5, 81.7, 53.5, 3.6), centred(6, False, GREY))


def _street_of_tiles(pen: Pen, deck: Deck) -> None:
    uses, strip = [*deck.uses.values()], Box(5.2, 72, 53.1, 9.7)
    with pen.clipped(strip, 1.4):
        for at in range(5):
            with pen.at(strip.x + at * strip.width / 5, strip.y, scale=strip.width / 5 / TILE[0]):
                draw_tile(pen, uses[at * 2 % len(uses)], 1)
