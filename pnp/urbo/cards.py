"""Urbo's cards and its rules card."""

from collections.abc import Sequence
from functools import partial

from pnp.draw.codes import card_id, draw_qr
from pnp.draw.colour import CREAM, GREY, INK, WHITE, darker, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import FLOOR, Style, centred, wrapped, write
from pnp.layout.pieces import CARD, Piece, Side
from pnp.urbo.art import SCENE, draw_scene, draw_sign
from scorer.urbo.deck import Card, Deck, Use
from scorer.urbo.game import GAME
from scorer.urbo.guide import rules
from scorer.views import Topic


def cards(deck: Deck) -> list[Piece]:
    return [
        Piece(
            f"{number:02d}",
            f"card {number} ({card.name})",
            Side(partial(_front, card, deck.uses[card.use], (number - 1) % deck.copies + 1)),
            Side(partial(_back, deck)),
            alias=card.name,
            line=deck.uses[card.use].line,
        )
        for number, card in enumerate(deck.cards(), 1)
    ]


def rules_card(deck: Deck) -> list[Piece]:
    topics = rules(deck)
    note = f"{GAME.credit} Unofficial house deck."
    front, back = (Side(partial(_rules, half, note)) for half in (topics[:2], topics[2:]))
    return [Piece("rules", "the rules card", front, back)]


def _front(card: Card, use: Use, copy: int, pen: Pen, bleed: float) -> None:
    pen.rect(CARD.grown(bleed), pen.ground(use.colour))
    pen.stamp(card, lambda: _face(pen, card, use))
    draw_qr(pen, card_id("urbo", f"{card.name}-{copy}"), 5.2, 71, 12.6)


def _face(pen: Pen, card: Card, use: Use) -> None:
    ink = readable_on(pen.tint(pen.ground(use.colour)))
    dollars = f"${use.dollars[card.intensity - 1]:,}"
    picture = Box(13.5, 19.5, 46.5, 46.5 * SCENE[1] / SCENE[0])
    with pen.at(picture.x, picture.y, scale=picture.width / SCENE[0]):
        draw_scene(pen, use.name, use.colour, card.intensity)
    pen.rect(picture, None, INK)
    write(pen, use.name.capitalize(), Box(14, 3.5, 46, 8), Style(15, True, ink, 1, 0.5))
    write(pen, dollars, Box(14, 11, 46, 7), Style(13, False, ink, 1, 0.5))
    # The index sits in two corners, so it shows in a fanned hand whichever way up the card is.
    for x, y, turn in ((0, 0, 0), (CARD.width, CARD.height, 180)):
        with pen.at(x, y, turn):
            pen.rect((2.5, 2.5, 9.6, 21), WHITE, INK, 2)
            write(pen, str(card.intensity), Box(2.5, 2.6, 9.6, 11.8), centred(26))
            draw_sign(pen, use.name, 3.9, 14.8, 6.8, INK)
    write(pen, card.name, Box(2, 24.5, 10.6, 5), centred(9, colour=ink))
    pen.rect((3.2, 69, 16.6, 16.6), WHITE, radius=1.2)
    write(pen, "Urbo · unofficial\nHouse deck", Box(21, 76, 29, 9.6), Style(6.5, False, ink, 0.5, 1))


def _back(deck: Deck, pen: Pen, bleed: float) -> None:
    pen.stamp("back", lambda: _pattern(pen, deck))


def _pattern(pen: Pen, deck: Deck) -> None:
    """White to the edge, and the same on every card."""
    uses = list(deck.uses.values())
    pen.rect(CARD.grown(-3.5), pen.ground(CREAM), INK, 3)
    for row in range(7):
        for column in range(5):
            use = uses[(column + 2 * row) % len(uses)]
            if row != 3:
                draw_sign(
                    pen, use.name, 7.35 + column * 10.5, 7.6 + row * 11.15, 6.8, pen.tint(darker(use.colour, 0.1))
                )
    pen.rect((8, 38.2, 47.5, 12.5), pen.ground(INK), radius=2)
    write(pen, "URBO", Box(8, 38.2, 47.5, 12.5), centred(24, colour=INK if pen.look.low_ink else WHITE))


def _rules(topics: Sequence[Topic], note: str, pen: Pen, bleed: float) -> None:
    pen.rect((3, 3, 57.5, 6), pen.ground(INK), radius=1.5)
    write(pen, "Urbo: rules", Box(3, 3, 57.5, 6), centred(9, colour=INK if pen.look.low_ink else WHITE))
    texts = ["\n".join(topic.paragraphs) for topic in topics]
    style = Style(max(7.5, FLOOR / pen.scale))
    lines = [len(wrapped(pen, text, 56.3, style)) for text in texts]
    y = 9.6
    for topic, text, count in zip(topics, texts, lines, strict=True):
        height = (70 - 4.4 * len(topics)) * count / sum(lines)
        write(pen, topic.heading, Box(3.6, y, 56.3, 4.4), Style(8.5, True, rise=1))
        write(pen, text, Box(3.6, y + 4.4, 56.3, height), style)
        y += 4.4 + height
    write(pen, note, Box(3.6, 80, 56.3, 6.6), centred(5.5, False, GREY))
