"""Buildings and parks from straight above, lit from overhead, so that a card has no wrong way up.

Each is drawn around the origin: a small building on a plot of 10 × 10, a large one on 20 × 10.
"""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pnp.draw.colour import CREAM, GLASS, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import curve, ellipse, polyline, rounded
from pnp.draw.pen import Box, Pen
from scorer.opolis.ruleset import SCENERY

COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL = SCENERY
Colours = Mapping[str, str]  # By scenery.
Roof = Callable[[Pen, Colours], None]
# Each tree's place and radius, round a park's edge. Its other half has them again, turned.
_TREES = ((-17, -10.6, 3.6), (-10.6, -11.6, 2.6), (-18, -4.2, 2.5), (-4.6, -12.2, 2), (6, -12, 2.2), (11.6, -11.2, 3),
          (17.6, -11.2, 3), (17.8, -5, 2.7), (-13.6, -6.6, 1.7))  # fmt: skip


def canopy(pen: Pen, x: float, y: float, radius: float, green: str, shade: float = 0.25) -> None:
    for size, tone, edge in ((1, darker(green, shade), darker(green, 0.6)), (0.58, darker(green, shade - 0.17), None)):
        spokes = ((at * math.pi / 12, radius * size * (1.08 if at % 3 else 0.86)) for at in range(25))
        ring = [(x + math.cos(angle) * reach, y + math.sin(angle) * reach) for angle, reach in spokes]
        pen.paint(polyline(ring[0]) + curve(*(n for point in ring[1:] for n in point)), tone, edge)


def _tapered(pen: Pen, foot: Box, top: Box, faces: tuple[str, str], edge: str) -> None:
    """Four faces that rise from one box to another. Opposite faces match, so it looks the same when turned."""
    pen.rect(foot, faces[0], edge)
    for outer, inner in ((foot.x, top.x), (foot.right, top.right)):
        pen.poly((outer, foot.y, inner, top.y, inner, top.bottom, outer, foot.bottom), faces[1], edge)


def _hipped(pen: Pen, box: Box, tiles: str) -> None:
    ridge, edge = box.grown(-min(box[2:]) / 2), darker(tiles, 0.5)
    _tapered(pen, box, ridge, (tiles, darker(tiles, 0.15)), edge)
    pen.line((ridge.x, ridge.y, ridge.right, ridge.bottom), edge)
    pen.rect((box.x + box.width * 0.62, box.y + box.height * 0.16, 0.9, 0.9), CREAM, edge)


def _garden(pen: Pen, colours: Colours, width: float = 10) -> None:
    pen.rect((0.3 - width / 2, -4.7, width - 0.6, 9.4), pen.ground(lighter(colours[RESIDENTIAL], 0.22)), radius=0.9)


def cottage(pen: Pen, colours: Colours) -> None:
    _garden(pen, colours)
    pen.rect((-1.9, 0, 1.3, 4.7), CREAM)
    _hipped(pen, Box(-4.2, -3.9, 7.8, 5.4), darker(colours[RESIDENTIAL], 0.13))
    canopy(pen, 2.9, 2.9, 1.7, colours[PARK])


def villa(pen: Pen, colours: Colours) -> None:
    _garden(pen, colours)
    pen.rect((0.9, 1.3, 3, 2.5), lighter(colours[COMMERCIAL], 0.45), CREAM, 0.6)
    _hipped(pen, Box(-4.1, -2.6, 4, 6.6), darker(colours[RESIDENTIAL], 0.22))
    _hipped(pen, Box(-4.1, -4.1, 8.2, 4.2), darker(colours[RESIDENTIAL], 0.22))


def terrace(pen: Pen, colours: Colours) -> None:
    _garden(pen, colours, 20)
    for at, shade in enumerate((0.1, 0.25, 0.04, 0.19)):
        x, y = -9 + at * 4.5, -4 + at % 2 * 0.8
        pen.rect((x + 1.7, 0, 1.1, 4.7), CREAM)
        _hipped(pen, Box(x, y, 4.5, 6.4), darker(colours[RESIDENTIAL], shade))


def courtyard(pen: Pen, colours: Colours) -> None:
    _garden(pen, colours, 20)
    pen.paint(f"{ellipse(0, 1.8, 3, 2)} {rounded(Box(-0.7, 3.6, 1.4, 1.1))}", CREAM)
    for box in Box(-9, -3, 4.2, 7), Box(4.8, -3, 4.2, 7), Box(-9, -4.1, 18, 4.2):
        _hipped(pen, box, darker(colours[RESIDENTIAL], 0.16))
    canopy(pen, 0, 1.9, 1.5, colours[PARK])


def _glazed(pen: Pen, foot: Box, rise: float, blue: str) -> Box:
    """A tower, with a band of windows for each storey. Returns its roof."""
    top, edge = foot.grown(-rise), darker(blue, 0.6)
    _tapered(pen, foot, top, (darker(blue, 0.18), darker(blue, 0.34)), edge)
    storeys = round(rise / 0.7)
    for storey in range(storeys):
        pen.dashed(rounded(foot.grown(-rise * (storey + 0.5) / storeys)), GLASS, 0.3, 0.5)
    pen.rect(top, lighter(blue, 0.35), edge)
    return top


def tower(pen: Pen, colours: Colours) -> None:
    blue = colours[COMMERCIAL]
    _glazed(pen, Box(-4.4, -4.4, 8.8, 8.8), 2.1, blue)
    pen.oval(0, 0, 1.8, darker(blue, 0.3), WHITE)
    pen.line((-0.6, -0.9, -0.6, 0.9, -0.6, 0, 0.6, 0, 0.6, -0.9, 0.6, 0.9), WHITE, 0.3)


def rotunda(pen: Pen, colours: Colours) -> None:
    blue = colours[COMMERCIAL]
    pen.rect((-4.6, -4.6, 9.2, 9.2), pen.ground(lighter(blue, 0.25)), radius=0.9)
    pen.oval(0, 0, 4.2, darker(blue, 0.27), darker(blue, 0.6))
    for radius in 3.7, 3:
        pen.dashed(ellipse(0, 0, radius, radius), GLASS, 0.32, radius * math.pi / 20)
    pen.oval(0, 0, 2.4, lighter(blue, 0.45), darker(blue, 0.6))
    pen.lines(((-x, -y, x, y) for x, y in ((2.4, 0), (0, 2.4), (1.7, 1.7), (1.7, -1.7))), darker(blue, 0.3))


def shops(pen: Pen, colours: Colours) -> None:
    blue = colours[COMMERCIAL]
    pen.rect((-9.7, -4.7, 19.4, 9.4), pen.ground(lighter(blue, 0.25)), radius=0.9)
    for at, shade in enumerate((0.12, 0.32, 0.2)):
        x = -9.2 + at * 6.2
        pen.rect((x + 0.4, 1.6, 5.2, 2.3), WHITE, darker(blue, 0.6))
        pen.rects(((x + 0.5 + n * 1.43, 1.6, 0.72, 2.2) for n in range(4)), darker(blue, 0.3))
        pen.rect((x, -4.2, 6, 6), darker(blue, shade), darker(blue, 0.6))
        pen.rect((x + 0.6, -3.6, 4.8, 4.8), None, lighter(blue, 0.5))
        pen.rect((x + 1.3 + at % 2 * 1.2, -2.8 + at * 0.7, 2.2, 1.6), GLASS, darker(blue, 0.6))


def offices(pen: Pen, colours: Colours) -> None:
    blue = colours[COMMERCIAL]
    _glazed(pen, Box(-9.4, -4.4, 18.8, 8.8), 1.4, blue)
    _glazed(pen, Box(0.8, -2.5, 6.6, 5), 1.4, blue)
    for x in -6.9, -3.4:
        _tapered(pen, Box(x, -1.5, 3, 3), Box(x + 1.5, 0, 0, 0), (GLASS, lighter(blue, 0.55)), darker(blue, 0.4))


def _yard(pen: Pen, grey: str, width: float = 10) -> None:
    pen.rect((0.3 - width / 2, -4.7, width - 0.6, 9.4), pen.ground(lighter(grey, 0.2)), radius=0.3)


def _tank(pen: Pen, x: float, y: float, radius: float, grey: str) -> None:
    pen.oval(x, y, radius, lighter(grey, 0.62), darker(grey, 0.6))
    pen.oval(x, y, radius * 0.72, lighter(grey, 0.3), darker(grey, 0.25))
    pen.oval(x, y, radius * 0.2, darker(grey, 0.35))


def tanks(pen: Pen, colours: Colours) -> None:
    grey = colours[INDUSTRIAL]
    _yard(pen, grey)
    pen.paint(rounded(Box(-2.3, -2.3, 4.6, 4.6)), None, darker(grey, 0.4), 0.5)
    for x, y in (-2.3, -2.3), (2.3, -2.3), (-2.3, 2.3), (2.3, 2.3):
        _tank(pen, x, y, 2, grey)


def _shed(pen: Pen, box: Box, grey: str) -> None:
    """A saw-tooth roof."""
    teeth = round(box.width / 2.2)
    pitch = box.width / teeth
    pen.rect(box, darker(grey, 0.2), darker(grey, 0.6))
    lights = (Box(box.x + pitch * (at + 0.3), box.y + 0.5, pitch * 0.4, box.height - 1) for at in range(teeth))
    pen.rects(lights, lighter(grey, 0.65), darker(grey, 0.45))


def works(pen: Pen, colours: Colours) -> None:
    grey = colours[INDUSTRIAL]
    _yard(pen, grey)
    _shed(pen, Box(-4.3, -4.3, 8.6, 5), grey)
    for at in range(3):
        pen.rect((-4.2 + at * 1.8, 1.7, 1.4, 2.4), mix(grey, WOOD, 0.25 * at), darker(grey, 0.6))
    _stack(pen, 2.8, 2.8, 1.5, grey)


def _stack(pen: Pen, x: float, y: float, radius: float, grey: str) -> None:
    for share, tone in ((1, darker(grey, 0.25)), (0.75, WHITE), (0.5, darker(grey, 0.7))):
        pen.oval(x, y, radius * share, tone, darker(grey, 0.6))


def factory(pen: Pen, colours: Colours) -> None:
    grey = colours[INDUSTRIAL]
    _yard(pen, grey, 20)
    pen.lines(((3, y, 7, y) for y in (-2.2, 2.2)), darker(grey, 0.4), 0.6)
    _shed(pen, Box(-9.2, -4.2, 13.4, 8.4), grey)
    for y in -2.2, 2.2:
        _stack(pen, 7.2, y, 1.9, grey)


def depot(pen: Pen, colours: Colours) -> None:
    grey = colours[INDUSTRIAL]
    _yard(pen, grey, 20)
    for at in range(3):
        pen.rect((-0.6 + at * 3.4, 0.6, 1.7, 2.6), WHITE, darker(grey, 0.6))
        pen.rect((-0.5 + at * 3.4, 3.3, 1.5, 1), darker(grey, 0.4), radius=0.3)
    pen.rect((-1.6, -4.2, 10.8, 4.8), darker(grey, 0.12), darker(grey, 0.6))
    ribs = ((-1.6 + at * 0.9, -4.2, -1.6 + at * 0.9, 0.6) for at in range(1, 12))
    pen.lines((*ribs, (-1.6, -1.8, 9.2, -1.8)), darker(grey, 0.4))
    _tank(pen, -5.6, 0, 3.6, grey)


# Each zone's small buildings, and its large ones.
BY_ZONE: dict[str, tuple[Sequence[Roof], Sequence[Roof]]] = {
    RESIDENTIAL: ((cottage, villa), (terrace, courtyard)),
    COMMERCIAL: ((tower, rotunda), (shops, offices)),
    INDUSTRIAL: ((tanks, works), (factory, depot)),
}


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
        beds = ((5.6 + 2 * n + shift, 2.4 + (1 - shift) * 1.1 - n * 0.3) for n in (0, 1))
        pen.ovals(((a * x, b * y, 0.45) for x, y in beds for a in (-1, 1) for b in (-1, 1)), tone)


def _pitch(pen: Pen, colours: Colours) -> None:
    pen.rect((-8.4, -4.8, 16.8, 9.6), pen.ground(darker(colours[PARK], 0.06)))
    boxes = Box(-8.4, -4.8, 8.4, 9.6), Box(0, -4.8, 8.4, 9.6), Box(-8.4, -2.2, 2.4, 4.4), Box(6, -2.2, 2.4, 4.4)
    lines = darker(colours[PARK], 0.2) if pen.look.low_ink else WHITE
    pen.paint(" ".join((*map(rounded, boxes), ellipse(0, 0, 1.8, 1.8))), None, lines, 0.25)


def _bandstand(pen: Pen, colours: Colours) -> None:
    pen.line((-12, 0, 12, 0), _gravel(colours), 1.1)
    pen.oval(0, 0, 5, _gravel(colours))
    corners = [(4 * math.cos(at * math.pi / 4), 4 * math.sin(at * math.pi / 4)) for at in range(9)]
    for at, stripe in enumerate((darker(colours[PARK], 0.35), WHITE) * 4):
        pen.poly((0, 0, *corners[at], *corners[at + 1]), stripe, darker(colours[PARK], 0.6))


def _gravel(colours: Colours) -> str:
    return mix(colours[PARK], CREAM, 0.7)


CENTRES = (_pond, _fountain, _pitch, _bandstand)


def draw_park(pen: Pen, colours: Colours, variant: int) -> None:
    """Nothing reaches the middle of a side, where it could be taken for a road."""
    green, rng = colours[PARK], random.Random(variant)
    pen.paint(rounded(Box(-13, -7.8, 26, 15.6), 7.5), pen.ground(lighter(green, 0.14)), _gravel(colours), 1.1)
    CENTRES[variant % len(CENTRES)](pen, colours)
    for side in 1, -1:
        for x, y, radius in _TREES:
            shade = rng.choice((0.17, 0.27, 0.38))
            with pen.at(side * x, side * y, rng.randrange(45), radius / 3 * rng.uniform(0.85, 1)):
                pen.stamp(("canopy", green, shade), partial(canopy, pen, 0, 0, 3, green, shade))
