"""Outlines as PDF operators, for a pen to fill or stroke."""

import math
from collections.abc import Sequence
from functools import lru_cache

_ARC = 0.5523  # Where a Bézier curve's handles make a quarter circle.
_Point = tuple[float, float]


def polyline(points: Sequence[float]) -> str:
    return ("%.2f %.2f m" + " %.2f %.2f l" * (len(points) // 2 - 1)) % tuple(points)


def curve(*points: float) -> str:
    """Bézier curves that carry on from a path's last point, six numbers each."""
    return (" %.2f %.2f %.2f %.2f %.2f %.2f c" * (len(points) // 6)) % points


def corner(start: _Point, via: _Point, end: _Point) -> str:
    """A quarter ellipse from a path's last point, round the corner `via`."""
    (ax, ay), (x, y), (bx, by) = start, via, end
    return curve(ax + (x - ax) * _ARC, ay + (y - ay) * _ARC, bx + (x - bx) * _ARC, by + (y - by) * _ARC, bx, by)


def ellipse(x: float, y: float, across: float, down: float) -> str:
    left, right, top, bottom, kx, ky = x - across, x + across, y - down, y + down, across * _ARC, down * _ARC
    return polyline((left, y)) + curve(
        *(left, y - ky, x - kx, top, x, top),
        *(x + kx, top, right, y - ky, right, y),
        *(right, y + ky, x + kx, bottom, x, bottom),
        *(x - kx, bottom, left, y + ky, left, y),
    )


@lru_cache(maxsize=1024)  # Most boxes come again on every card.
def rounded(box: tuple[float, ...], radius: float = 0) -> str:
    left, top, width, height = box
    if not radius:
        return f"{left:.3f} {top:.3f} {width:.3f} {height:.3f} re"
    right, bottom = left + width, top + height
    path = polyline((left + radius, top))
    for start, via, end in (
        ((right - radius, top), (right, top), (right, top + radius)),
        ((right, bottom - radius), (right, bottom), (right - radius, bottom)),
        ((left + radius, bottom), (left, bottom), (left, bottom - radius)),
        ((left, top + radius), (left, top), (left + radius, top)),
    ):
        path += f" {start[0]:.2f} {start[1]:.2f} l" + corner(start, via, end)
    return path + " h"


def arc_points(x: float, y: float, radius: float, start: int, end: int) -> list[_Point]:
    """An arc as short straight steps, clockwise from the right, in degrees."""
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
