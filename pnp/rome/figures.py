"""The people and the standard on Rome's standees. Each stands on the origin, and is about 20 mm high."""

from pnp.draw.colour import CREAM, WHITE, WOOD, darker, mix
from pnp.draw.pen import Pen
from pnp.rome import icons
from pnp.rome.ornament import bronze, gold
from pnp.rome.scene import placed, shaded, smooth, spaced
from scorer.rome.deck import Deck

_LINE = darker(WOOD, 0.5)


def _shape(pen: Pen, outline: tuple[float, ...], fill: str) -> None:
    pen.paint(smooth(placed((0, 0), outline)), fill, _LINE, 0.13)


def emissary(pen: Pen, deck: Deck, toga: str) -> None:
    """In a toga, with a scroll in hand."""
    skin = mix(deck.colours["residence"], WOOD, 0.22)
    for x in -1.2, 1.2:
        pen.oval(x, -0.5, (1.1, 0.55), WOOD, _LINE)
    _shape(
        pen, (-2.9, -0.8, -2.9, -0.8, -2.5, -8, -3.2, -14.6, 0, -15.4, 3.2, -14.6, 2.5, -8, 2.9, -0.8, 2.9, -0.8), WHITE
    )
    _shape(
        pen,
        (
            0.8,
            -15.2,
            0.8,
            -15.2,
            3.6,
            -15,
            4.6,
            -9,
            3.9,
            -2,
            3.9,
            -2,
            0,
            -2.4,
            -3,
            -4.6,
            -3,
            -4.6,
            -2.9,
            -9,
            -2.9,
            -9,
            0,
            -11,
        ),
        toga,
    )
    folds = ((1.6 + 0.5 * at, -14.4, 0.9 + 0.7 * at, -10.4 + 1.8 * at, -2.6, -7.8 + 1.4 * at) for at in range(3))
    pen.lines([*folds, (3.4, -11, 3.2, -3)], shaded(toga, 1.3), 0.2)
    _shape(pen, (-2.2, -14.2, -3.4, -14, -4.4, -9.6, -1.2, -9.8, -1.2, -11.2, -2.7, -11.2), skin)
    pen.rect((-2.1, -13, 1.2, 4.4), CREAM, _LINE, 0.4)
    pen.oval(-1.6, -10.6, 0.7, skin, _LINE)
    pen.rect((-0.7, -16, 1.4, 1.5), skin, _LINE, 0.5)
    pen.oval(0, -17.7, (1.9, 1.9), _LINE)
    pen.oval(0, -17, (1.55, 1.65), skin, _LINE)
    pen.ovals([(x, -18.4, 0.55) for x in spaced(-1.1, 1.1, 4)], _LINE)
    pen.ovals([(x, -17.1, 0.17) for x in (-0.6, 0.6)], _LINE)
    pen.line((-0.45, -16.2, 0, -16.05, 0.45, -16.2), _LINE, 0.12)


def emperor(pen: Pen, deck: Deck) -> None:
    """With a cloak, a staff and a golden wreath."""
    _shape(pen, (-3.2, -15, -5.2, -0.6, -5.2, -0.6, 5.6, -0.6, 5.6, -0.6, 3.4, -15), deck.colours["arena"])
    emissary(pen, deck, deck.deck_colours["I"])
    pen.rect((4.3, -18, 0.5, 18), gold(deck), bronze(deck))
    pen.oval(4.55, -18.4, 0.9, gold(deck), bronze(deck))
    pen.oval(4.4, -10.4, 0.7, mix(deck.colours["residence"], WOOD, 0.22), _LINE)
    for at in spaced(-1, 1, 6):
        with pen.at(1.8 * at, -19 + at * at, 50 * at):
            pen.oval(0, 0, (0.36, 0.75), gold(deck), bronze(deck))


def standard(pen: Pen, deck: Deck) -> None:
    """The first player's."""
    pen.rect((-0.3, -15, 0.6, 15), WOOD, _LINE)
    pen.poly((-4, -13, 4, -13, 4, -3, 0, -4.8, -4, -3), deck.colours["arena"], _LINE)
    pen.rect((-4.8, -13.5, 9.6, 0.8), gold(deck), bronze(deck), 0.4)
    pen.rect((-0.6, -11.4, 1.2, 5), gold(deck))
    pen.rects([(-1.6, y, 3.2, 0.6) for y in (-11.6, -6.8)], gold(deck))
    with pen.at(0, -17, scale=1):
        icons.eagle(pen, gold(deck), bronze(deck))
