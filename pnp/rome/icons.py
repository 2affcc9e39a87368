"""Rome's icons, each around the origin and about 10 mm across."""

import math

from pnp.draw.colour import CREAM, INK, WHITE, WOOD, darker, lighter
from pnp.draw.paths import arc_points, curve, polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.rome.ornament import DISPLAY, PARCHMENT, bronze, gold, wreath
from scorer.rome.deck import PUBLIC_COLOURS, Deck


def _rays(radii: tuple[float, ...], repeats: int) -> list[float]:
    count = len(radii) * repeats
    angles = (2 * math.pi * at / count for at in range(count))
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
    points = _rays((5.2, 2.3), 5)
    pen.poly(points, lighter(deck.colours["market"], 0.15))
    for at in range(0, len(points), 4):
        pen.poly((0, 0, *points[at : at + 4]), darker(deck.colours["market"], 0.14))
    pen.poly(points, None, INK)


def coin(pen: Pen, deck: Deck, metal: str = "") -> None:
    metal = metal or deck.colours["market"]
    pen.oval(0, 0, 5, darker(metal, 0.14), INK)
    pen.oval(0, 0, 3.9, lighter(metal, 0.2), darker(metal, 0.35))
    beads = _rays((4.45,), 20)
    pen.ovals(((x, y, 0.2) for x, y in zip(beads[::2], beads[1::2], strict=True)), CREAM)


def laurel(pen: Pen, deck: Deck) -> None:
    def leaves() -> None:
        pen.oval(0, 0, 4.3, WHITE)
        wreath(pen, 4.2, deck.colours["school"], 8)

    pen.stamp("laurel", leaves)


def cart(pen: Pen, deck: Deck) -> None:
    """A load of bricks, which is stored for later."""
    load = [(x, -1.6, 2.5, 1.6) for x in (-3.6, -1.1, 1.4)] + [(x, -3.2, 2.5, 1.6) for x in (-2.35, 0.15)]
    pen.rects(load, darker(deck.colours["arena"], 0.08), INK)
    pen.poly((-5, -0.8, -3.8, 0, 4.4, 0, 4, 1.6, -3.6, 1.6), lighter(WOOD, 0.25), INK)
    pen.oval(0.3, 2.2, 2, WOOD, INK)
    pen.oval(0.3, 2.2, 0.6, CREAM)


def brick_token_ground(deck: Deck) -> str:
    return lighter(deck.colours["arena"], 0.68)


def brick_token(pen: Pen, deck: Deck) -> None:
    pen.rect((-4.9, -4.9, 9.8, 9.8), brick_token_ground(deck), INK, 0.9)
    with pen.at(0.2, -0.3, scale=0.85):
        cart(pen, deck)


def crown(pen: Pen, deck: Deck) -> None:
    pen.poly((-4.2, 3.2, -5, -2.6, -2.3, 0, 0, -3.8, 2.3, 0, 5, -2.6, 4.2, 3.2), deck.colours["market"], INK)
    pen.rect((-4.2, 2, 8.4, 1.4), deck.colours["special"], INK)


def eagle(pen: Pen, fill: str, stroke: str | None) -> None:
    wing = (0.6, -1.5), (3.7, -3.2), (3.5, -1.5), (2.7, -1.2), (3.1, -0.2), (2.1, -0.2), (2.2, 0.8), (0.9, 0.5)
    half = *wing, (0.6, 1.6), (1.5, 3.1), (0, 3.7)
    outline = *half, *((-x, y) for x, y in reversed(half)), (-0.6, -2.6), (-1.6, -2.5), (-0.8, -3.5), (0.5, -3.4)
    pen.poly([n for point in outline for n in point], fill, stroke)


def influence(pen: Pen, deck: Deck) -> None:
    """An eagle on a shield. It is no star, since a temple counts the stars on cards."""
    shield = polyline((0, -5, 4.5, -4.2, 4.5, 0)) + curve(4.5, 3, 2, 4.4, 0, 5.2, -2, 4.4, -4.5, 3, -4.5, 0)
    pen.paint(shield + " -4.5 -4.2 l h", deck.deck_colours["IV"], INK)
    eagle(pen, WHITE, INK if pen.look.low_ink else None)


def lightning(pen: Pen, deck: Deck) -> None:
    pen.poly((1.8, -5, -3.2, 0.9, -0.4, 0.9, -1.8, 5, 3.2, -1.2, 0.4, -1.2), deck.colours["market"], INK)


def hourglass(pen: Pen, deck: Deck) -> None:
    pen.poly((-2.7, -4, 2.7, -4, 2.4, -2, 0.5, 0, 2.4, 2, 2.7, 4, -2.7, 4, -2.4, 2, -0.5, 0, -2.4, -2), WHITE, INK)
    pen.poly((-2.5, 4, 0, 1.4, 2.5, 4), deck.colours["special"])
    for y in -5, 4:
        pen.rect((-3.5, y, 7, 1), darker(deck.colours["special"], 0.4), INK)


def house(pen: Pen, deck: Deck) -> None:
    """With no door or window."""
    pen.rect((-4, -1.8, 8, 6.8), lighter(deck.colours["residence"], 0.4), INK)
    pen.poly((-5.2, -1.8, 0, -5.2, 5.2, -1.8), deck.colours["arena"], INK)


def valued_house(pen: Pen, deck: Deck, value: int) -> None:
    house(pen, deck)
    lettering(pen, str(value), 7.4, 1.6)


def residence(pen: Pen, deck: Deck) -> None:
    house(pen, deck)
    pen.rect((-2.6, 0.6, 2.2, 4.4), darker(deck.colours["residence"], 0.55))
    pen.rect((0.8, 0.2, 2, 2), deck.colours["baths"], INK)


def temple(pen: Pen, deck: Deck) -> None:
    for x in -3.9, -1.7, 0.5, 2.7:
        pen.rect((x, -1.6, 1.2, 5), WHITE, INK)
    pen.poly((-5, -1.6, 0, -4.8, 5, -1.6), deck.deck_colours["IV"], INK)
    pen.rect((-5, 3.4, 10, 1.2), deck.deck_colours["IV"], INK)


def aqueduct(pen: Pen, deck: Deck) -> None:
    pen.rect((-5, -2.8, 10, 7), darker(deck.colours["aqueduct"], 0.15), INK)
    pen.rect((-5, -4, 10, 1.5), deck.colours["baths"], INK)
    for x in -4, 0.6:
        pen.paint(
            polyline((x, 4.2, x, 0.6)) + curve(x, -1.7, x + 3.4, -1.7, x + 3.4, 0.6) + f" {x + 3.4} 4.2 l", WHITE, INK
        )


def scales(pen: Pen, deck: Deck) -> None:
    pen.lines([(0, -4.4, 0, 4), (-2.2, 4, 2.2, 4), (-3.4, -3, 3.4, -3)], INK, 0.8)
    for x in -3.2, 3.2:
        pen.line((x - 1.7, 1, x, -3, x + 1.7, 1), INK, 0.3)
        pen.paint(polyline((x - 1.9, 1)) + curve(x - 1.4, 2.8, x + 1.4, 2.8, x + 1.9, 1) + " h", WHITE, INK)


def swords(pen: Pen, deck: Deck) -> None:
    for turn in -45, 45:
        with pen.at(0, 0, turn):
            pen.poly((0, -6, 0.9, -4.4, 0.9, 2.8, -0.9, 2.8, -0.9, -4.4), WHITE, INK)
            pen.solid(f"{rounded((-2, 2.6, 4, 0.9))} {rounded((-0.5, 3.4, 1, 2.4))}", INK)


def scroll(pen: Pen, deck: Deck) -> None:
    pen.rect((-3.6, -3, 7.2, 6), WHITE, INK)
    pen.lines(((-1.9, y, 1.9, y) for y in (-1.5, 0, 1.5)), INK, 0.45)
    for x in -4.8, 3:
        pen.rect((x, -3.9, 1.8, 7.8), CREAM, INK, 0.8)


def waves(pen: Pen, deck: Deck) -> None:
    path = " ".join(polyline((-4.4, y)) + curve(-1.6, y - 3.4, 1.6, y + 3.4, 4.4, y) for y in (-2.8, 0, 2.8))
    pen.paint(path, None, INK, 1.5)
    pen.paint(path, None, WHITE, 1.1)


def public(pen: Pen, deck: Deck, colour: str) -> None:
    """One colour of public building: a disc, with an emblem for those who cannot tell the colours apart."""
    pen.oval(0, 0, 5.2, deck.colours[colour], INK)
    with pen.at(0, 0, scale=0.72):
        dict(zip(PUBLIC_COLOURS, (scales, swords, scroll, waves), strict=True))[colour](pen, deck)


def any_public(pen: Pen, deck: Deck) -> None:
    for (x, y), colour in zip(((-1, -1), (1, -1), (-1, 1), (1, 1)), PUBLIC_COLOURS, strict=True):
        with pen.at(2.7 * x, 2.7 * y, scale=0.52):
            public(pen, deck, colour)


def colours(pen: Pen, deck: Deck) -> None:
    """A disc with a quarter for each colour of public building."""
    for at, colour in enumerate(PUBLIC_COLOURS):
        rim = arc_points(0, 0, 5.2, 180 + 90 * at, 270 + 90 * at)
        pen.poly([0, 0, *(n for point in rim for n in point)], deck.colours[colour], INK)


def served_house(pen: Pen, deck: Deck) -> None:
    """A residence with the four colours round it."""
    colours(pen, deck)
    pen.oval(0, 0, 3.2, WHITE, INK)
    with pen.at(0, -0.2, scale=0.43):
        residence(pen, deck)


def seal(pen: Pen, deck: Deck, numeral: str) -> None:
    """The deck's numeral, under a roof that marks the card as a house design. A starting card has no numeral."""
    colour = deck.deck_colours.get(numeral, darker(deck.colours["special"], 0.3))
    ink = INK if pen.look.low_ink else PARCHMENT
    pen.oval(0, 0, 4.1, gold(deck), bronze(deck))
    pen.oval(0, 0, 3.5, colour)
    pen.line((-2.1, -1.3, 0, -2.7, 2.1, -1.3), ink, 0.4)
    if numeral:
        lettering(pen, numeral, 3.8, 0.6, ink, DISPLAY)
    else:
        pen.line((-1.4, -0.9, -1.4, 1.8, 1.4, 1.8, 1.4, -0.9), ink, 0.4)


def any_building(pen: Pen, deck: Deck) -> None:
    """A card with a question mark."""
    card = Box(-3.6, -5, 7.2, 10)
    pen.rect(card, darker(deck.colours["residence"], 0.25), INK, 0.9)
    pen.rect(card.grown(-0.8), WHITE, radius=0.4)
    lettering(pen, "?", 7.5)
