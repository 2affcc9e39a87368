"""Solids seen from the front right and a little above, with the sun on the left.

In space, x runs along a building's front, y away from the viewer and z up. A *spot* is a point of the picture,
in millimetres from the middle of the ground.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pnp.draw.colour import CREAM, darker, mix
from pnp.draw.paths import curve, ellipse, polyline
from pnp.draw.pen import Pen

Spot = tuple[float, float]
Point = tuple[float, float, float]
Wall = Callable[[float, float], Spot]  # From a place along it, and a height.
FLAT = 0.4  # A circle on the ground looks so many times as high as wide.
UPRIGHT = 0.92  # How much of a height shows.
_SHADE = "#453a6b"
_EDGE = 0.11


class Cuboid(NamedTuple):
    """Its front left corner, its size, and the height at which it stands."""

    x: float
    y: float
    width: float
    depth: float
    height: float
    z: float = 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def back(self) -> float:
        return self.y + self.depth

    @property
    def top(self) -> float:
        return self.z + self.height

    def above(self, height: float, overhang: float = 0) -> "Cuboid":
        """The block that lies on this one."""
        size = self.width + 2 * overhang, self.depth + 2 * overhang
        return Cuboid(self.x - overhang, self.y - overhang, *size, height, self.top)

    def front(self, along: float, up: float) -> Spot:
        return seen(self.x + along, self.y, self.z + up)

    def side(self, along: float, up: float) -> Spot:
        return seen(self.right, self.y + along, self.z + up)

    def plan(self, z: float) -> list[Spot]:
        """Its four corners at this height."""
        corners = (self.x, self.y), (self.right, self.y), (self.right, self.back), (self.x, self.back)
        return [seen(x, y, z) for x, y in corners]


class _Paint(NamedTuple):
    path: str
    fill: str | None
    stroke: str | None = None
    width: float = _EDGE


def seen(x: float, y: float, z: float = 0) -> Spot:
    return 0.9 * x + 0.44 * y, FLAT * (0.44 * x - 0.9 * y) - UPRIGHT * z


def round_wall(centre: Spot, radius: float) -> Wall:
    """Places along it are degrees from the nearest point, to the right."""

    def wall(degrees: float, up: float) -> Spot:
        angle = math.radians(degrees)
        return centre[0] + radius * math.sin(angle), centre[1] + FLAT * radius * math.cos(angle) - UPRIGHT * up

    return wall


def raised(spot: Spot, height: float) -> Spot:
    return spot[0], spot[1] - UPRIGHT * height


def spaced(start: float, end: float, count: int) -> list[float]:
    """So many numbers at even steps, with both ends."""
    return [start + (end - start) * at / max(1, count - 1) for at in range(count)]


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def placed(at: Spot, outline: Sequence[float], size: float = 1) -> list[Spot]:
    """An outline of x and y by turns, scaled and moved to a spot."""
    return [(at[0] + x * size, at[1] + y * size) for x, y in zip(outline[::2], outline[1::2], strict=True)]


@cache
def shaded(colour: str, share: float = 1) -> str:
    """Cooler and darker away from the sun. A negative share is warmer and lighter."""
    if share < 0:
        return mix(colour, CREAM, -share)
    return mix(darker(colour, 0.14 * share), _SHADE, 0.24 * share)


def through(spots: Iterable[Spot]) -> str:
    return polyline([number for spot in spots for number in spot])


def smooth(spots: Sequence[Spot]) -> str:
    """A closed outline with every corner rounded off. A spot that is given twice stays sharp."""
    path = polyline(between(spots[-1], spots[0], 0.5))
    for before, spot, after in zip([spots[-1], *spots], spots, [*spots[1:], spots[0]], strict=False):
        path += curve(*between(spot, before, 1 / 6), *between(spot, after, 1 / 6), *between(spot, after, 0.5))
    return path + " h"


def _hull(spots: Iterable[Spot]) -> list[Spot]:
    """The convex hull. All hulls run the same way round, so that shadows join where they overlap."""

    def half(ordered: Iterable[Spot]) -> list[Spot]:
        chain: list[Spot] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    ordered = sorted(spots)
    return half(ordered) + half(reversed(ordered))


class Scene:
    """Gathers a picture from back to front. Shadows fall on the ground, whenever they were added."""

    def __init__(self, ground: str) -> None:
        self.ground = ground
        self._floor: list[_Paint] = []
        self._shadows: list[str] = []
        self._standing: list[_Paint] = []

    def draw(self, pen: Pen) -> None:
        for path, fill, stroke, width in self._floor:
            pen.paint(path, fill and pen.ground(fill), stroke and pen.tint(stroke), width)
        if self._shadows:
            shadows = " ".join(self._shadows)
            pen.raw(f"q {shadows} W n")
            for path, fill, stroke, width in (_Paint(shadows, self.ground), *self._floor):
                pen.paint(path, fill and pen.ground(shaded(fill)), stroke and pen.tint(shaded(stroke)), width)
            pen.raw("Q")
        for path, fill, stroke, width in self._standing:
            pen.paint(path, fill, stroke if fill or not stroke else pen.tint(stroke), width)

    def lay(self, path: str, fill: str | None, stroke: str | None = None, width: float = _EDGE) -> None:
        """Paint on the ground."""
        self._floor.append(_Paint(path, fill, stroke, width))

    def cast(self, base: Sequence[Spot], height: float) -> None:
        """The shadow of something this high, which stands on these spots."""
        tips = [(x + 0.62 * height, y + 0.04 * height) for x, y in base]
        self._shadows.append(through(_hull([*base, *tips])) + " h")

    def cast_round(self, centre: Spot, radius: float, height: float = 0) -> None:
        self.cast([round_wall(centre, radius)(degrees, 0) for degrees in range(0, 360, 30)], height)

    def paint(self, path: str, fill: str, edged: bool = True) -> None:
        self._standing.append(_Paint(path, fill, shaded(fill, 2) if edged else None))

    def face(self, spots: Iterable[Spot], fill: str, edged: bool = True) -> None:
        self.paint(through(spots) + " h", fill, edged)

    def strokes(self, lines: Iterable[Iterable[Spot]], colour: str, width: float = _EDGE) -> None:
        if path := " ".join(map(through, lines)):
            self._standing.append(_Paint(path, None, colour, width))

    def blobs(self, at: Spot, blobs: Iterable[Point], fill: str, squash: float = 1, edged: bool = False) -> None:
        """Round shapes, each given by its offset from `at` and its radius."""
        path = " ".join(ellipse(at[0] + x, at[1] + y, radius, radius * squash) for x, y, radius in blobs)
        self.paint(path, fill, edged)

    def disc(self, centre: Spot, radius: float, fill: str) -> None:
        """A circle that lies level."""
        self.blobs(centre, [(0, 0, radius)], fill, FLAT, edged=True)

    def patch(self, wall: Wall, start: float, end: float, low: float, high: float, fill: str) -> None:
        self.face((wall(start, low), wall(end, low), wall(end, high), wall(start, high)), fill, edged=False)

    def block(self, block: Cuboid, fill: str, top: str | None = None) -> Cuboid:
        if block.z == 0:
            self.cast(block.plan(0), block.height)
        for wall, length, colour in (block.front, block.width, fill), (block.side, block.depth, shaded(fill)):
            self.face((wall(0, 0), wall(length, 0), wall(length, block.height), wall(0, block.height)), colour)
        self.face(block.plan(block.top), top or shaded(fill, -0.45))
        return block

    def drum(self, centre: Spot, radius: float, height: float, fill: str, top: str | None = None) -> Spot:
        """An upright cylinder. Gives the middle of its top."""
        wall = round_wall(centre, radius)
        for start, share in (-90, 0), (5, 0.35), (28, 0.7), (50, 1.1):
            arc = spaced(start, 90, 13 if radius > 3 else 5)
            outline = [*(wall(at, 0) for at in arc), *(wall(at, height) for at in reversed(arc))]
            self.face(outline, shaded(fill, share), edged=not share)
        self.disc(raised(centre, height), radius, top or shaded(fill, -0.45))
        return raised(centre, height)

    def turned(self, centre: Spot, profile: Sequence[tuple[float, float]], fill: str, ribs: int = 12) -> None:
        """A dome or a cone, from its radius at each height."""
        rings = [(round_wall(centre, radius), height) for radius, height in profile]
        self.face(_hull(wall(at, up) for wall, up in rings for at in range(0, 360, 15)), fill)
        for start, end in pairwise(spaced(-90, 90, ribs + 1)):
            gore = [*(wall(start, up) for wall, up in rings), *(wall(end, up) for wall, up in reversed(rings))]
            self.face(gore, shaded(fill, round(max((start + 10) / 70, abs(start + 45) / 150 - 0.3), 2)), edged=False)
        meridians = ([wall(at, up) for wall, up in rings] for at in spaced(-90, 90, ribs + 1))
        self.strokes(meridians, shaded(fill, 1.5))
