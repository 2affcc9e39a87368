"""Urbo's cards."""

from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code
from pnp.draw.colour import CREAM, INK, WHITE, darker, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred, write
from pnp.layout.pieces import CARD, Piece, Side
from pnp.urbo.art import SCENE, draw_scene, draw_sign, pictured
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.urbo.deck import Card, Deck, Use
from scorer.urbo.game import GAME
from scorer.views import Art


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
    pen.rect(CARD.grown(bleed), pen.ground(use.colour))
    pen.stamp(card, lambda: _face(pen, card, use))
    draw_card_code(pen, CardId(GAME.name, f"{card.name}-{copy}"), 4.8, 84.1)


def _face(pen: Pen, card: Card, use: Use) -> None:
    ink = readable_on(pen.tint(pen.ground(use.colour)))
    words, art = pen.words(GAME), pictured(use).art
    dollars = words.say("card-amount", amount=use.dollars[card.intensity - 1])
    picture = Box(13.5, 19.5, 46.5, 46.5 * SCENE[1] / SCENE[0])
    if isinstance(art, Art):
        draw_art(pen, art, picture)
    else:
        with pen.at(picture.x, picture.y, scale=picture.width / SCENE[0]):
            draw_scene(pen, use, card.intensity)
    pen.rect(picture, None, INK)
    write(pen, words.card(use.name).capitalize(), Box(14, 3.5, 46, 8), Style(15, True, ink, 1, 0.5))
    write(pen, dollars, Box(14, 11, 46, 7), Style(13, False, ink, 1, 0.5))
    # The index sits in two corners, so it shows in a fanned hand whichever way up the card is.
    for x, y, turn in ((0, 0, 0), (CARD.width, CARD.height, 180)):
        with pen.at(x, y, turn):
            pen.rect((2.5, 2.5, 9.6, 21), WHITE, INK, 2)
            write(pen, str(card.intensity), Box(2.5, 2.6, 9.6, 11.8), centred(26))
            if card.intensity in (6, 9):  # Or one could be the other, upside down.
                pen.line((5.2, 13.2, 9.4, 13.2), INK, 0.5)
            draw_sign(pen, use, 3.9, 14.8, 6.8, INK)
    write(pen, card.name, Box(2, 24.5, 10.6, 5), centred(9, colour=ink))
    write(pen, words.say("card-note"), Box(18, 76, 27.5, 9.6), Style(6.5, False, ink, 0.5, 1))


def _back(deck: Deck, pen: Pen, bleed: float) -> None:
    if art := deck.art.get("back"):
        draw_art(pen, art, CARD, bleed)
    else:
        pen.stamp("back", lambda: _pattern(pen, deck))


def _pattern(pen: Pen, deck: Deck) -> None:
    """White to the edge, and the same on every card."""
    uses = list(deck.uses.values())
    pen.rect(CARD.grown(-3.5), pen.ground(CREAM), INK, 3)
    for row in range(7):
        for column in range(5):
            use = uses[(column + 2 * row) % len(uses)]
            if row != 3:
                draw_sign(pen, use, 7.35 + column * 10.5, 7.6 + row * 11.15, 6.8, pen.tint(darker(use.colour, 0.1)))
    pen.rect((8, 38.2, 47.5, 12.5), pen.ground(INK), radius=2)
    write(pen, GAME.title.upper(), Box(8, 38.2, 47.5, 12.5), centred(24, colour=INK if pen.look.low_ink else WHITE))
