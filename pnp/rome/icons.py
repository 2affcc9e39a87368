"""Rome's icons, each around the origin and about 10 mm across."""

import math

from pnp.draw.colour import CREAM, INK, WHITE, darker, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import Pen
from scorer.rome.deck import Deck


def _rays(radii: tuple[float, ...], repeats: int, start: float = 0) -> list[float]:
    count = len(radii) * repeats
    angles = (start + 2 * math.pi * at / count for at in range(count))
    return [n for a, r in zip(angles, radii * repeats, strict=True) for n in (r * math.sin(a), -r * math.cos(a))]


def brick(pen: Pen, deck: Deck) -> None:
    clay = darker(deck.colours["arena"], 0.12)
    pen.poly((-5, -0.8, -2.6, -3, 5, -3, 2.6, -0.8), lighter(clay, 0.35), INK)
    pen.poly((2.6, -0.8, 5, -3, 5, 0.8, 2.6, 3), darker(clay, 0.3), INK)
    pen.rect((-5, -0.8, 7.6, 3.8), clay, INK)


def cog(pen: Pen, deck: Deck) -> None:
    pen.poly(_rays((5, 5, 3.7, 3.7), 8), darker(deck.colours["aqueduct"], 0.3), INK)
    pen.oval(0, 0, 1.6, WHITE, INK)


def star(pen: Pen, deck: Deck) -> None:
    pen.poly(_rays((5.2, 2.3), 5), deck.colours["market"], INK)


def coin(pen: Pen, deck: Deck) -> None:
    pen.oval(0, 0, 5, deck.colours["market"], INK)
    pen.oval(0, 0, 4.1, None, deck.colours["special"])


def laurel(pen: Pen, deck: Deck) -> None:
    def leaves() -> None:
        for side in (-1, 1):
            for angle in range(25, 170, 24):
                x, y = side * 4.2 * math.sin(math.radians(angle)), 4.2 * math.cos(math.radians(angle))
                with pen.at(x, y, -side * (angle - 25)):
                    pen.paint(
                        ellipse(0, 0, 1.15, 0.5), deck.colours["school"], darker(deck.colours["school"], 0.5), 0.1
                    )

    pen.stamp("laurel", leaves)


def crown(pen: Pen, deck: Deck) -> None:
    pen.poly((-4.2, 3.2, -5, -2.6, -2.3, 0, 0, -3.8, 2.3, 0, 5, -2.6, 4.2, 3.2), deck.colours["market"], INK)
    pen.rect((-4.2, 2, 8.4, 1.4), deck.colours["special"], INK)


def figure(pen: Pen, colour: str) -> None:
    """A Roman in a toga."""
    pen.poly((-3.8, 5, -2.6, -0.8, 2.6, -0.8, 3.8, 5), colour, INK)
    pen.poly((-2.6, -0.8, -1, -0.8, 3.7, 4.2, 3.8, 5, 2.3, 5), CREAM, INK)
    pen.oval(0, -2.8, 2.1, CREAM, INK)


def banner(pen: Pen, deck: Deck) -> None:
    pen.line((0, -5, 0, 5), INK, 0.5)
    pen.poly((-3.4, -3.8, 3.4, -3.8, 3.4, 2.6, 0, 0.8, -3.4, 2.6), deck.colours["arena"], INK)
    pen.rect((-4.2, -4.2, 8.4, 0.8), deck.colours["special"], INK)
