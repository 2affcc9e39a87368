"""The city block on each card: one building for each step of intensity, and taller as they crowd."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, pairwise
from typing import NamedTuple

from pnp.draw.colour import CREAM, darker, lighter
from pnp.draw.pen import Box, Pen
from pnp.urbo import yards
from pnp.urbo.districts import district_of, stand
from pnp.urbo.streets import ASPHALT, BLOCK, draw_traffic
from scorer.urbo.deck import Use

TILE = (24.0, 22.0)
_PATH = 2.6  # Its width.
_FILLER = 5.4, 6.6  # The size of a tree, or whatever else fills a gap.
_TRIES = 220  # At finding a gap, on each card.


class SitePlan(NamedTuple):
    """Where things lie on a card. All cards of an intensity share it, as they would their pips."""

    lots: Sequence[Box]
    yards: Sequence[Box]
    paths: Sequence[Sequence[float]]


_PLANS = (
    SitePlan(
        [Box(17, 24, 30, 24)],
        [Box(33, 8, 22, 11), Box(8, 56, 17, 12)],
        [(4, 50.5, 59.5, 50.5), (30, 50.5, 30, 76)],
    ),
    SitePlan(
        [Box(29, 9, 26, 23), Box(8, 42, 26, 24)],
        [Box(38, 43, 18, 12)],
        [(4, 34.5, 59.5, 34.5), (4, 68.5, 50, 68.5)],
    ),
    SitePlan(
        [Box(17, 7, 22, 23), Box(35, 27, 22, 25), Box(8, 44, 24, 25)],
        [Box(41, 8, 15, 10)],
        [(4, 32.5, 33, 32.5, 33, 54.5, 59.5, 54.5), (4, 71.5, 39, 71.5, 39, 54.5)],
    ),
    SitePlan(
        [Box(16, 7, 19, 28), Box(37, 10, 19, 25), Box(6.5, 43, 20, 26), Box(28, 40, 20, 29)],
        [],
        [(4, 37.5, 59.5, 37.5), (4, 71.5, 50, 71.5)],
    ),
    SitePlan(
        [Box(17, 6, 18, 33), Box(38, 7, 18, 30), Box(40, 35, 17, 25), Box(6, 35, 17, 31), Box(23, 42, 18, 29)],
        [],
        [(4, 68.5, 19, 68.5, 19, 73, 45, 73, 45, 62, 59.5, 62)],
    ),
    SitePlan(
        [
            Box(29, 5, 16, 36),
            Box(15, 10, 15.5, 37),
            Box(42, 17, 15.5, 40),
            Box(5.5, 33, 16, 36),
            Box(33.5, 46, 15.5, 25),
            Box(19, 44, 16.5, 28.5),
        ],
        [],
        [(4, 73.5, 50, 73.5), (45, 60, 59.5, 60)],
    ),
)


def _level(intensity: int) -> int:
    return min(max(intensity, 1), len(_PLANS)) - 1


def draw_ground(pen: Pen, colour: str) -> None:
    pen.rect(BLOCK, lighter(colour, 0.15) if pen.look.low_ink else colour, radius=1.6)


def draw_block(pen: Pen, use: Use, intensity: int, keep_clear: Sequence[Box]) -> None:
    """All that lies within the pavement, and the traffic round it."""
    (district, brush), level = district_of(pen, use), _level(intensity)
    plan, rng = _PLANS[level], random.Random(f"{district.roof} {level}")
    draw_ground(pen, use.colour)
    draw_traffic(pen, 2 * level + 1, rng)
    with pen.clipped(BLOCK):
        tufts = (
            (rng.uniform(0, BLOCK.right), rng.uniform(0, BLOCK.bottom), rng.uniform(1, 2.6), 0.3) for _ in range(60)
        )
        pen.rects(tufts, darker(use.colour, 0.08))
        pen.lines(plan.paths, pen.tint(brush.pale), _PATH)
    for at, yard in enumerate(plan.yards):
        stand(brush, district.yards[(at + level) % len(district.yards)], yard)
    paths = [*_stretches(plan.paths)]
    lawns = [yard._replace(height=yard.height + 2) for yard in plan.yards]
    hidden, most = (0.55, 9 + 4 * level) if district.is_wooded else (0.1, 12 - 2 * level)
    lots = [lot._replace(y=lot.y + lot.height * hidden, height=lot.height * (1 - hidden) + 2) for lot in plan.lots]
    gaps = _gaps([*lawns, *lots, *keep_clear, *paths], rng)[:most]
    standing = [*zip(district.buildings[level], plan.lots, strict=True)]
    standing += zip(cycle(district.fillers), gaps)
    standing += [(partial(yards.walker, coat=rng.choice(yards.COATS)), box) for box in _walkers(paths, rng)]
    with pen.clipped(Box(BLOCK.x, 0, BLOCK.width, BLOCK.bottom)):  # A tower may rise over the street behind it.
        for prop, box in sorted(standing, key=lambda one: one[1].bottom):
            stand(brush, prop, box)


def _stretches(paths: Sequence[Sequence[float]]) -> Iterator[Box]:
    """The ground that each straight part of a path covers."""
    for path in paths:
        for (ax, ay), (bx, by) in pairwise(zip(path[::2], path[1::2], strict=True)):
            yield Box(min(ax, bx), min(ay, by), abs(bx - ax), abs(by - ay)).grown(_PATH / 2)


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _gaps(occupied: Sequence[Box], rng: random.Random) -> list[Box]:
    """Places for fillers. Only their tops may overlap what is there."""
    taken, gaps = [*occupied], []
    for _ in range(_TRIES):
        scale = rng.uniform(0.8, 1.2)
        width, height = _FILLER[0] * scale, _FILLER[1] * scale
        x, y = rng.uniform(BLOCK.x + 0.3, BLOCK.right - width - 0.8), rng.uniform(BLOCK.y, BLOCK.bottom - height - 1)
        foot = Box(x + 0.4, y + height * 0.35, width - 0.8, height * 0.65 + 0.6)
        if not any(_overlap(foot, other) for other in taken):
            taken.append(foot)
            gaps.append(Box(x, y, width, height))
    return gaps


def _walkers(paths: Sequence[Box], rng: random.Random) -> Iterator[Box]:
    """Places for people, along the paths that run across the card."""
    for path in paths:
        for x in range(int(path.x) + 5, int(path.right) - 6, 13):
            yield Box(x + rng.uniform(0, 3), path.bottom - 3.3, 1, 2.8)


# A tile's lots, in the order in which rising intensity fills them: from its middle, with the street at 0.
_TILE_LOTS = (
    Box(-11, -22, 22, 22),
    Box(-28.5, -23, 18, 23),
    Box(10, -23, 18, 23),
    Box(-23, -41, 16, 32),
    Box(8, -42, 16, 33),
    Box(-7.5, -46, 16, 37),
)
_TILE_VIEWS = (12, 0.74), (17, 0.56), (12, 0.4)  # The middle and the scale, for one building, two and more.


def draw_tile(pen: Pen, use: Use | None, intensity: int) -> None:
    """A card's buildings, drawn close together for a small picture of a city."""
    (district, brush), level = district_of(pen, use), _level(intensity)
    pen.rect((0, 0, *TILE), pen.ground(brush.colour))
    pen.rect((0, 18.8, TILE[0], 1), CREAM)
    pen.rect((0, 19.8, TILE[0], 2.2), pen.ground(ASPHALT))
    standing = zip(reversed(district.buildings[level]), _TILE_LOTS, strict=False)
    middle, scale = _TILE_VIEWS[min(level, 2)]
    with pen.clipped(Box(0, 0, TILE[0], 18.8)), pen.at(middle, 18.8, scale=scale):
        for prop, box in sorted(standing, key=lambda one: (one[1].bottom, one[1].x)):
            stand(brush, prop, box)
