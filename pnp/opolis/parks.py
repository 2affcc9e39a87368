"""Parks from above, around the origin. Nothing reaches the middle of a side, where it could be taken for a road."""

import math
import random
from functools import partial

from pnp.draw.colour import CREAM, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import curve, ellipse, polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.opolis.roofs import COMMERCIAL, PARK, RESIDENTIAL, Colours, canopy

# Each tree's place and radius, round the edge. The other half of the park has them again, turned.
_TREES = ((-17, -10.6, 3.6), (-10.6, -11.6, 2.6), (-18, -4.2, 2.5), (-4.6, -12.2, 2), (6, -12, 2.2), (11.6, -11.2, 3),
          (17.6, -11.2, 3), (17.8, -5, 2.7), (-13.6, -6.6, 1.7))  # fmt: skip


def _pond(pen: Pen, colours: Colours) -> None:
    water = lighter(colours[COMMERCIAL], 0.3)
    shore = polyline((-9, 0)) + curve(
        -9, -6, -3, -5.5, 0, -4, 4, -2, 9, -6, 9, 0, 9, 6, 3, 5.5, 0, 4, -4, 2, -9, 6, -9, 0
    )
    pen.paint(shore, water, darker(water, 0.3), 0.25)
    pen.rect((-0.9, -4.9, 1.8, 9.8), lighter(WOOD, 0.4), WOOD)
    pen.paint(f"{ellipse(-5, -1, 1.3, 0.55)} {ellipse(5, 1, 1.3, 0.55)}", WHITE, WOOD)


def _fountain(pen: Pen, colours: Colours) -> None:
    pen.line((-12, 0, 12, 0), _gravel(colours), 1.1)
    for radius, tone in ((4.6, CREAM), (3.3, lighter(colours[COMMERCIAL], 0.3)), (1.3, WHITE)):
        pen.oval(0, 0, radius, tone, darker(colours[PARK], 0.4))
    for tone, shift in ((WHITE, 0), (colours[RESIDENTIAL], 1)):
        beds = (
            ellipse(x * (5.6 + 2 * n + shift), y * (2.4 + (1 - shift) * 1.1 - n * 0.3), 0.45, 0.45)
            for x in (-1, 1)
            for y in (-1, 1)
            for n in (0, 1)
        )
        pen.paint(" ".join(beds), tone)


def _pitch(pen: Pen, colours: Colours) -> None:
    pen.rect((-8.4, -4.8, 16.8, 9.6), pen.ground(darker(colours[PARK], 0.06)))
    boxes = Box(-8.4, -4.8, 8.4, 9.6), Box(0, -4.8, 8.4, 9.6), Box(-8.4, -2.2, 2.4, 4.4), Box(6, -2.2, 2.4, 4.4)
    lines = darker(colours[PARK], 0.2) if pen.look.low_ink else WHITE
    pen.paint(" ".join((*map(rounded, boxes), ellipse(0, 0, 1.8, 1.8))), None, lines, 0.25)


def _bandstand(pen: Pen, colours: Colours) -> None:
    pen.line((-12, 0, 12, 0), _gravel(colours), 1.1)
    pen.oval(0, 0, 5, _gravel(colours))
    corners = [(4 * math.cos(at * math.pi / 4), 4 * math.sin(at * math.pi / 4)) for at in range(9)]
    for at in range(8):
        pen.poly(
            (0, 0, *corners[at], *corners[at + 1]),
            WHITE if at % 2 else darker(colours[PARK], 0.35),
            darker(colours[PARK], 0.6),
        )


def _gravel(colours: Colours) -> str:
    return mix(colours[PARK], CREAM, 0.7)


CENTRES = (_pond, _fountain, _pitch, _bandstand)


def draw_park(pen: Pen, colours: Colours, variant: int) -> None:
    green, rng = colours[PARK], random.Random(variant)
    pen.paint(rounded(Box(-13, -7.8, 26, 15.6), 7.5), pen.ground(lighter(green, 0.14)), _gravel(colours), 1.1)
    CENTRES[variant % len(CENTRES)](pen, colours)
    for side in 1, -1:
        for x, y, radius in _TREES:
            shade = rng.choice((0.17, 0.27, 0.38))
            with pen.at(side * x, side * y, rng.randrange(45), radius / 3 * rng.uniform(0.85, 1)):
                pen.stamp(("canopy", green, shade), partial(canopy, pen, 0, 0, 3, green, shade))
