"""What Rome's cards, pieces and box have in common: the lettering, the Greek key, the wreath and the tablet."""

import math

from pnp.draw.colour import CREAM, WHITE, darker, lighter, mix, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred
from pnp.rome.scene import placed, smooth, spaced
from scorer.rome.deck import Deck

DISPLAY = "rome"
PARCHMENT = lighter(CREAM, 0.3)
_KEY = (0, 4), (0, 0), (3.75, 0), (3.75, 2.7), (2.5, 2.7), (2.5, 1.3), (1.25, 1.3), (1.25, 4), (5, 4)
_LEAF = 0, 0, 0, 0, 0.45, -0.34, 1, 0, 1, 0, 0.45, 0.34


def gold(deck: Deck) -> str:
    return lighter(mix(deck.colours["special"], deck.colours["market"], 0.6), 0.12)


def bronze(deck: Deck) -> str:
    return darker(deck.colours["special"], 0.5)


def inscribed(pen: Pen, size: float, ground: str) -> Style:
    """The display face, in a colour that reads on this ground."""
    is_dark = readable_on(pen.tint(ground)) == WHITE
    return centred(size, colour=PARCHMENT if is_dark else darker(ground, 0.8), display=DISPLAY)


def greek_key(pen: Pen, box: Box, colour: str) -> None:
    count = round(box.width / box.height / 1.25)
    across, down = box.width / count / 5, box.height / 4
    points = [n for at in range(count) for x, y in _KEY for n in (box.x + (5 * at + x) * across, box.y + y * down)]
    pen.line(points, pen.tint(colour), box.height / 8)


def wreath(pen: Pen, radius: float, colour: str, pairs: int = 9) -> None:
    """Two sprigs of laurel round the origin, open at the top."""
    leaf = smooth(placed((0, 0), _LEAF, radius * 3.7 / pairs))
    for side in -1, 1:
        with pen.at(0, 0, scale=(side, 1)):
            for degrees in spaced(6, 146, pairs):
                x, y = radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))
                for spread, fill in (30, colour), (-34, darker(colour, 0.14)):
                    with pen.at(x, y, spread - degrees):
                        pen.paint(leaf, fill, darker(colour, 0.5), 0.1)


def tablet(pen: Pen, box: Box, fill: str, edge: str) -> None:
    """A Roman name plate, with a dovetail handle outside each end of the box."""
    middle, reach = box.centre[1], box.height * 0.24
    for x, way in (box.x, -1), (box.right, 1):
        tip = x + way * reach
        pen.poly(
            (x, middle - reach / 2, tip, middle - reach * 1.4, tip, middle + reach * 1.4, x, middle + reach / 2), edge
        )
    pen.rect(box, edge, darker(edge, 0.4))
    pen.rect(box.grown(-box.height * 0.05), fill)
