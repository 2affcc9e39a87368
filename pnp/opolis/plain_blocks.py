"""The blocks of a zone that has no scenery, from its colour and its icon; and rivers and marks, on any block."""

import math
from collections.abc import Sequence
from functools import cache

from pnp.draw.colour import CREAM, INK, WHITE, darker, lighter
from pnp.draw.paths import ellipse, polyline
from pnp.draw.pen import Box, Pen
from pnp.opolis.icons import draw_icon
from pnp.opolis.marks import BLOCK
from scorer.grid import STEPS
from scorer.opolis.blocks import Block
from scorer.opolis.ruleset import Mark, Ruleset, Zone

WIDTH, HEIGHT = BLOCK
_MARK_COLOUR = "#ff7a3c"
_MEANDER = 0.055  # How far a river swings, as a share of the block's height.
_RIVER_STEPS = 40
_MOTIFS = (  # One for each zone that a ruleset may have.
    ellipse(0, 0, 1.2, 1.2),
    polyline((-1.6, 0.8, 0, -0.8, 1.6, 0.8)),
    polyline((0, -1.5, 1.5, 0, 0, 1.5, -1.5, 0)) + " h",
    polyline((-1.3, 0, 1.3, 0)) + " " + polyline((0, -1.3, 0, 1.3)),
    polyline((-1.8, 0.5, -0.9, -0.5, 0, 0.5, 0.9, -0.5, 1.8, 0.5)),
    polyline((-1.2, 1.2, 1.2, -1.2)),
    polyline((0, -1.3, 1.4, 1.1, -1.4, 1.1)) + " h",
    polyline((-1.1, -1.1, 1.1, -1.1, 1.1, 1.1, -1.1, 1.1)) + " h",
)


def draw_plain(pen: Pen, block: Block, ruleset: Ruleset) -> None:
    """A paler field, with the icon in each corner that is free. A block with no section has it large, too."""
    zone = ruleset.zone(block.zone)
    if not zone.icon:
        _lettered(pen, block, zone, dict(zip(ruleset.zones, _MOTIFS, strict=False)).get(block.zone, _MOTIFS[0]))
        return
    icon = zone.icon
    pen.rect(Box(0, 0, *BLOCK).grown(-1.3), pen.ground(lighter(zone.colour, 0.14)), radius=2.4)
    for x, y in (-1, -1), (1, 1), (-1, 1), (1, -1):
        if not (block.marks and (x, y) == _mark_corner(block)):
            with pen.at(WIDTH / 2 + 13.6 * x, HEIGHT / 2 + 8.9 * y, scale=0.92 if block.sides else 0.7):
                draw_icon(pen, icon, zone.colour)
    if not block.sides:
        with pen.at(WIDTH / 2, HEIGHT / 2, scale=1.7):
            draw_icon(pen, icon, zone.colour)


def _lettered(pen: Pen, block: Block, zone: Zone, motif: str) -> None:
    """A zone with no icon has a pattern, and its letter on a disc that keeps clear of any section or mark."""
    pen.rect(Box(0, 0, *BLOCK).grown(-1.3), pen.ground(lighter(zone.colour, 0.14)), radius=2.4)
    shade = pen.tint(darker(zone.colour, 0.13))
    for row in range(-2, 3):
        for column in range(6 + row % 2):
            at = WIDTH / 2 + (column - (5 + row % 2) / 2) * 5.9, HEIGHT / 2 + row * 5.5
            pen.paint(motif, None, shade, 0.55, at)
    across, down = _mark_corner(block)
    x, y, scale = (-13.6 * across, 8.9 * down, 0.72) if block.sides else (0, 0, 1.3)
    with pen.at(WIDTH / 2 + x, HEIGHT / 2 + y, scale=scale):
        pen.paint(ellipse(0, 0, 7, 7), lighter(zone.colour, 0.72), darker(zone.colour, 0.4), 0.7)
        draw_icon(pen, zone.letter, zone.colour)


def draw_bold_icon(pen: Pen, block: Block, zone: Zone) -> None:
    """One icon, for a block that is shown a few millimetres wide."""
    x, y = (-12.8 * _mark_corner(block)[0], 9 * _mark_corner(block)[1]) if block.sides else (0, 0)
    with pen.at(WIDTH / 2 + x, HEIGHT / 2 + y, scale=1.15 if block.sides else 2.2):
        draw_icon(pen, zone.icon or zone.letter, zone.colour)


def _mark_corner(block: Block) -> tuple[int, int]:
    """The corner outside a bend, where there is most room."""
    return -1 if block.sides in ("ne", "es") else 1, 1 if block.sides in ("ne", "nw") else -1


def draw_marks(pen: Pen, block: Block, ruleset: Ruleset, radius: float = 5.4) -> None:
    across, down = _mark_corner(block)
    for at, name in enumerate(block.marks):
        x = WIDTH / 2 + across * (WIDTH / 2 - radius - 1.6 - at * radius * 1.5)
        with pen.at(x, HEIGHT / 2 + down * (HEIGHT / 2 - radius - 1), scale=radius / 7):
            draw_block_mark(pen, ruleset.marks[name])


def draw_block_mark(pen: Pen, mark: Mark) -> None:
    """On a white disc of radius 7, so that it stands out by its shape from any ground."""
    pen.paint(ellipse(0, 0, 7, 7), WHITE, INK, 0.8)
    with pen.at(0, -0.3):
        draw_icon(pen, mark.icon or mark.sign, _MARK_COLOUR)


@cache
def river_path(sides: str, beyond: tuple[float, ...] = (0, 0)) -> str:
    """From the middle of one side to the middle of another. It winds, so that it is no road even in grey."""
    x, y = WIDTH / 2, HEIGHT / 2
    steps = [STEPS[side] for side in sides]
    (ax, ay), (bx, by) = ((x + right * x, y + down * y) for down, right in steps)
    tightness = 1 if sides in ("ew", "ns") else 2.5
    points = [ax + steps[0][1] * beyond[0], ay + steps[0][0] * beyond[0]]
    for t in (step / _RIVER_STEPS for step in range(_RIVER_STEPS + 1)):
        pulls = (1 - t) ** 2, 2 * tightness * t * (1 - t), t**2  # A Bézier curve, drawn towards the block's centre.
        weights = [pull / sum(pulls) for pull in pulls]
        dx, dy = (1 - t) * (x - ax) + t * (bx - x), (1 - t) * (y - ay) + t * (by - y)
        swing = _MEANDER * HEIGHT * math.sin(4 * math.pi * t) * math.sin(math.pi * t) / math.hypot(dx, dy)
        points += (
            weights[0] * ax + weights[1] * x + weights[2] * bx - dy * swing,
            weights[0] * ay + weights[1] * y + weights[2] * by + dx * swing,
        )
    return polyline([*points, bx + steps[1][1] * beyond[1], by + steps[1][0] * beyond[1]])


def draw_rivers(pen: Pen, paths: Sequence[tuple[str, tuple[float, float]]], colour: str, width: float) -> None:
    """Each path with its origin. They are drawn layer by layer, so that no bank crosses a join."""
    for shade, share in (darker(colour, 0.55), 1), (colour, 0.82):
        for path, at in paths:
            pen.paint(path, None, shade, share * width, at)
    for path, at in paths:
        with pen.at(*at):
            pen.dashed(path, CREAM, 0.14 * width, 5.5, 8)
