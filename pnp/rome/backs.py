"""The backs of Rome's buildings, and the influence cards, which show their value on both sides."""

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code
from pnp.draw.colour import INK, channels, darker, lighter
from pnp.draw.paths import curve, polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, lettering, write
from pnp.layout.pieces import CARD
from pnp.rome import icons
from pnp.rome.ornament import DISPLAY, PARCHMENT, bronze, gold, greek_key, inscribed, wreath
from scorer.formats.card_id import CardId
from scorer.rome.deck import Deck
from scorer.rome.game import GAME
from scorer.rome.guide import influence_text

_FIELD = CARD.grown(-4.4)
_PALE = 200  # A colour with no channel below this would only look grey if darkened.
_SCALE = 3.0  # The radius of one scale of the mosaic.


def _mosaic(pen: Pen, deck: Deck, colour: str, bleed: float) -> None:
    """A floor of scales within a gold line. Its edge is plain, so that no cut marks a card."""
    pen.rect(CARD.grown(bleed), pen.ground(colour))
    lift = _SCALE * 4 / 3  # A Bézier curve with handles this long is nearly a half circle.
    scales = (
        polyline((x - _SCALE, y)) + curve(x - _SCALE, y - lift, x + _SCALE, y - lift, x + _SCALE, y)
        for row in range(28)
        for x, y in ((CARD.centre[0] + _SCALE * (2 * at + row % 2), _FIELD.y + _SCALE * row) for at in range(-5, 6))
    )
    with pen.clipped(_FIELD, 1.5):
        pen.paint(" ".join(scales), None, pen.tint(pen.ground(darker(colour, 0.16))), 0.3)
    pen.outline(_FIELD, pen.tint(gold(deck)), 0.7, 1.5)


def _band(pen: Pen, deck: Deck, box: Box, colour: str, text: str, size: float) -> None:
    """A line of lettering between two Greek keys."""
    ground = pen.ground(darker(colour, 0.3) if min(channels(colour)) < _PALE else colour)
    pen.rect(box, ground)
    for y in box.y + 0.9, box.bottom - 2.9:
        greek_key(pen, Box(box.x + 0.8, y, box.width - 1.6, 2), gold(deck))
    pen.outline(box, pen.tint(gold(deck)), 0.7, 0.3)
    write(pen, text, box.grown(-2.8), inscribed(pen, size, ground))


def _roundel(pen: Pen, deck: Deck, radius: float) -> None:
    pen.oval(0, 0, radius, gold(deck), bronze(deck))
    pen.oval(0, 0, radius - 0.9, PARCHMENT, bronze(deck))
    wreath(pen, radius * 0.75, darker(deck.colours["school"], 0.12), 11)


def draw_back(deck: Deck, pile: str, pen: Pen, bleed: float) -> None:
    """The same throughout a deck."""

    def draw() -> None:
        starting, say = pile in deck.player_colours, pen.words(GAME).say
        colour = (deck.player_colours if starting else deck.deck_colours)[pile]
        if art := deck.art.get("back"):
            draw_art(pen, art, CARD, bleed)
        else:
            _mosaic(pen, deck, colour, bleed)
        with pen.at(*CARD.centre):
            _roundel(pen, deck, 20)
        numeral = centred(15 if starting else 44, colour=darker(colour, 0.6 if starting else 0.2), display=DISPLAY)
        write(pen, say("back-start") if starting else pile, Box(20.25, 33.5, 23, 21), numeral)
        _band(pen, deck, Box(_FIELD.x, 8, _FIELD.width, 14), colour, say("back-title"), 18)
        foot = say(f"colour-{pile}").capitalize() if starting else say("card-deck", deck=pile)
        _band(pen, deck, Box(_FIELD.x, 66.9, _FIELD.width, 14), colour, foot, 13)

    pen.stamp(("back", pile, bleed), draw)


def draw_influence(deck: Deck, value: int, coded: bool, pen: Pen, bleed: float) -> None:
    """Its value shows on both sides: it has to be seen on top of deck I."""
    purple, words = darker(deck.deck_colours["IV"], 0.25), pen.words(GAME)

    def shared() -> None:
        _mosaic(pen, deck, purple, bleed)
        _band(pen, deck, Box(_FIELD.x, _FIELD.y, _FIELD.width, 14), purple, words.say("influence-title"), 16)
        panel = Box(_FIELD.x, 57, _FIELD.width, _FIELD.bottom - 57)
        pen.rect(panel, pen.ground(PARCHMENT), radius=1.5)
        pen.outline(panel, pen.tint(gold(deck)), 0.7, 1.5)
        with pen.at(CARD.centre[0], 37.7):
            _roundel(pen, deck, 17.4)
        with pen.at(CARD.centre[0], 78.6, scale=0.85):
            icons.influence(pen, deck)
        for x in 17.5, 37.5:
            greek_key(pen, Box(x, 77.6, 8.5, 2), lighter(purple, 0.3))

    pen.stamp(("influence", bleed), shared)
    with pen.at(CARD.centre[0], 37.4):
        lettering(pen, str(value), 15, colour=INK)
    write(pen, influence_text(value, deck, words), Box(6, 57.8, 51.5, 15.6), centred(8.5, False))
    if coded:
        draw_card_code(pen, CardId(GAME.name, f"influence-{value}"), 6.4, 82.9)
