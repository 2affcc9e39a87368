"""Blocks side by side: their ground, their buildings and their roads."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from itertools import accumulate, pairwise

from pnp.draw.artwork import draw_art
from pnp.draw.colour import CREAM, WHITE, darker, lighter, mix
from pnp.draw.paths import corner, ellipse, polyline
from pnp.draw.pen import Box, Pen
from pnp.opolis.colours import readable_shade
from pnp.opolis.icons import draw_zone_sign
from pnp.opolis.marks import BLOCK, ROAD, usual_ruleset
from pnp.opolis.places import EMBLEMS
from pnp.opolis.plain_blocks import draw_bold_icon, draw_marks, draw_plain, draw_rivers, river_path
from pnp.opolis.scenery import draw_scenery, draw_things, draw_traffic, is_wide, parse_plan
from pnp.opolis.site import Palette, palette
from scorer.grid import OPPOSITE, STEPS, Cell, step
from scorer.opolis.blocks import Block, Grid
from scorer.opolis.deck import Deck
from scorer.opolis.ruleset import Ruleset, Zone
from scorer.views import Art

WIDTH, HEIGHT = BLOCK
_BEND = 6.5
_KERB = 0.55
_PATH, _PATH_BEND = 4.8, 9.0
_DOT, _DOT_PITCH = 0.8, 3.6
_SIGN = WIDTH - 3.5, 3.5  # The middle of the zone's sign. A camera mark has the other top corner.
# Shapes that only meet let a viewer show a hairline of what lies below, so they overlap by this much.
_OVERLAP = 0.6
Builder = Callable[[Cell, Block], Callable[[], None] | None]  # It may return what to draw on top of the road.


@cache
def road_path(sides: str, bend: float, beyond: tuple[float, ...] = (0, 0)) -> str:
    """From the middle of one side to the middle of another, meeting each at a right angle."""
    x, y = WIDTH / 2, HEIGHT / 2
    (down1, right1), (down2, right2) = (STEPS[side] for side in sides)
    start = x + right1 * (x + beyond[0]), y + down1 * (y + beyond[0])
    end = x + right2 * (x + beyond[1]), y + down2 * (y + beyond[1])
    if (down1, right1) == (-down2, -right2):
        return polyline((*start, *end))
    enter, leave = (x + right1 * bend, y + down1 * bend), (x + right2 * bend, y + down2 * bend)
    return polyline((*start, *enter)) + corner(enter, (x, y), leave) + f" {end[0]:.2f} {end[1]:.2f} l"


@lru_cache(maxsize=256)
def origin(cell: Cell) -> tuple[float, float]:
    return (cell[1] - 1) * WIDTH, (cell[0] - 1) * HEIGHT


def builder(pen: Pen, deck: Deck, earlier: Iterable[Block] = (), quarters: Mapping[Cell, Art] = {}) -> Builder:
    """Draws what stands on a block: the next place that suits it, after those that the `earlier` blocks took.

    A designer's own picture takes the place of the scenery, below the road.
    """
    taken = Counter(map(_lot, earlier))

    def build(cell: Cell, block: Block) -> Callable[[], None] | None:
        zone = deck.ruleset.zone(block.zone)
        if art := quarters.get(cell) or deck.art.get(str(block)) or deck.art.get(block.zone):
            draw_art(pen, art, Box(*origin(cell), *BLOCK))
        elif not zone.scenery:
            pen.place(block, partial(draw_plain, pen, block, deck.ruleset), *origin(cell))
        else:
            scene = shades_of(deck.ruleset, block.zone), zone.scenery, block.sides, taken[_lot(block)]
            taken[_lot(block)] += 1
            with pen.at(*origin(cell)):
                draw_scenery(pen, *scene)
                pen.place(("zone sign", zone.scenery, zone.colour), partial(_zone_sign, pen, zone), *_SIGN)
            if block.sides and deck.ruleset.networks[block.network].paved:
                return partial(draw_traffic, pen, *scene)
        return None

    return build


def _zone_sign(pen: Pen, zone: Zone) -> None:
    """As on the conditions' examples. It tells the zone without colour."""
    pen.paint(ellipse(0, 0, 2.4, 2.4), lighter(zone.colour, 0.72), darker(zone.colour, 0.4))
    with pen.at(0, -0.1, scale=0.32):
        draw_zone_sign(pen, zone)


def _lot(block: Block) -> tuple[str, bool]:
    """Blocks that agree in this choose among the same places."""
    return block.zone, is_wide(block.sides)


def shades_of(ruleset: Ruleset, zone: str) -> Palette:
    """Scenery borrows other zones' colours, as for a garden's tree. The block's own zone has the last word."""
    zones = (*_usual_zones(), *ruleset.zones.values(), ruleset.zones[zone])
    return palette(ruleset.zones[zone].scenery, **{own.scenery: own.colour for own in zones if own.scenery})


@cache
def _usual_zones() -> list[Zone]:
    return [*usual_ruleset().zones.values()]


def draw_blocks(pen: Pen, grid: Grid, ruleset: Ruleset, build: Builder, bleed: float | None = None) -> None:
    """A face or a city, layer by layer, so that no seam crosses a road.

    With a `bleed`, even of 0, the art runs on past its open sides, and the caller clips it.
    """
    outwards = 0 if bleed is None else bleed + _OVERLAP
    blocks = sorted(grid.items())
    for cell, block in blocks:
        (row, column), colour = cell, ruleset.zone(block.zone).colour
        beyond_ground = (
            0 if (row - 1, column) in grid else outwards,
            _OVERLAP if (row, column + 1) in grid else outwards,
            _OVERLAP if (row + 1, column) in grid else outwards,
            0 if (row, column - 1) in grid else outwards,
        )
        pen.repeat(("ground", cell, colour, beyond_ground), partial(_ground, pen, cell, colour, *beyond_ground))
    traffic = {cell: build(cell, block) for cell, block in blocks}

    def beyond(cell: Cell, side: str) -> float:
        other = grid.get(step(cell, side))
        return outwards if other is None else _OVERLAP * (OPPOSITE[side] in other.sides)

    for name, network in ruleset.networks.items():
        sections = [(cell, block.sides) for cell, block in blocks if block.network == name]
        laid = [(cell, sides, (beyond(cell, sides[0]), beyond(cell, sides[1]))) for cell, sides in sections]
        if network.water:
            paths = [(river_path(sides, ends), origin(cell)) for cell, sides, ends in laid]
            draw_rivers(pen, paths, network.colour, ROAD)
        elif network.paved:
            _roads(pen, laid, network.colour)
        else:
            _paths(pen, laid, network.colour)
    for cell, block in blocks:
        with pen.at(*origin(cell)):
            if draw := traffic[cell]:
                draw()
            draw_marks(pen, block, ruleset)


def _ground(pen: Pen, cell: Cell, colour: str, north: float, east: float, south: float, west: float) -> None:
    x, y = origin(cell)
    pen.rect((x - west, y - north, WIDTH + west + east, HEIGHT + north + south), pen.ground(colour))


def _roads(pen: Pen, roads: list[tuple[Cell, str, tuple[float, float]]], colour: str) -> None:
    """Each section has its cell, its sides, and how far it runs on past each."""
    kerb, asphalt = (colour, WHITE) if pen.look.low_ink else (CREAM, colour)
    for layer in (kerb, ROAD), (asphalt, ROAD - 2 * _KERB):
        for section in roads:
            pen.repeat(("road", section, layer), partial(_road_layer, pen, *section, *layer))
    for cell, road, _ in roads:
        pen.repeat(("dashes", cell, road, kerb), partial(_dashes, pen, cell, road, kerb))


def _paths(pen: Pen, paths: list[tuple[Cell, str, tuple[float, float]]], colour: str) -> None:
    """As on a walkers' map: a pale band in sweeping bends, with a row of dots in the network's colour."""
    ink = readable_shade(colour)
    for shade, width in (ink, _PATH), (pen.ground(lighter(mix(colour, CREAM, 0.85), 0.3)), _PATH - 0.8):
        for cell, sides, ends in paths:
            pen.paint(road_path(sides, _PATH_BEND, ends), None, pen.tint(shade), width, origin(cell))
    for cell, sides, _ in paths:
        with pen.at(*origin(cell)):
            pen.solid(_dots(sides), ink)


@cache
def _dots(sides: str) -> str:
    """Evenly along a path, with half a gap at each end, so the row runs on into any neighbour."""
    x, y = WIDTH / 2, HEIGHT / 2
    (down1, right1), (down2, right2) = (STEPS[side] for side in sides)
    points = [(x + right1 * x, y + down1 * y)]
    if (down1, right1) != (-down2, -right2):  # A quarter of a circle, from the first side to the second.
        for angle in (math.radians(degrees) for degrees in range(0, 91, 5)):
            first, second = _PATH_BEND * (1 - math.sin(angle)), _PATH_BEND * (1 - math.cos(angle))
            points.append((x + right1 * first + right2 * second, y + down1 * first + down2 * second))
    points.append((x + right2 * x, y + down2 * y))
    lengths = [0, *accumulate(math.dist(*pair) for pair in pairwise(points))]
    count, dots = round(lengths[-1] / _DOT_PITCH), []
    for far in ((at + 0.5) * lengths[-1] / count for at in range(count)):
        leg = bisect(lengths, far)
        share = (far - lengths[leg - 1]) / (lengths[leg] - lengths[leg - 1])
        (x1, y1), (x2, y2) = points[leg - 1 : leg + 1]
        dots.append(ellipse(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share, _DOT, _DOT))
    return " ".join(dots)


def _road_layer(pen: Pen, cell: Cell, road: str, ends: tuple[float, float], colour: str, width: float) -> None:
    pen.paint(road_path(road, _BEND, ends), None, colour, width, origin(cell))


def _dashes(pen: Pen, cell: Cell, road: str, colour: str) -> None:
    """A whole number of them, half a gap at each end, so the line runs on evenly into any neighbour."""
    length = sum(BLOCK[side in "ns"] / 2 for side in road) - (road not in ("ew", "ns")) * 0.429 * _BEND
    dash = length / (2 * round(length / 4.4))
    with pen.at(*origin(cell)):
        pen.dashed(road_path(road, _BEND), colour, 0.4, dash, 1.5 * dash)


def draw_thumbnail(pen: Pen, block: Block, ruleset: Ruleset, picture: Art | None = None) -> None:
    """A block for a button a few millimetres wide: its colour, a bold section and one building or icon."""
    zone, beyond = ruleset.zone(block.zone), (_OVERLAP, _OVERLAP)
    pen.rect((0, 0, *BLOCK), zone.colour)
    if picture:
        draw_art(pen, picture, Box(0, 0, *BLOCK))
    elif not zone.scenery:
        draw_bold_icon(pen, block, zone)
    else:
        x, y, scale = (
            (WIDTH - 9 if block.sides == "nw" else 9, 6.2, 1.25) if block.sides else (WIDTH / 2, HEIGHT / 2, 2.5)
        )
        with pen.at(x, y, scale=scale):
            draw_things(pen, shades_of(ruleset, block.zone), parse_plan(EMBLEMS[zone.scenery]), -1)
    network = ruleset.networks.get(block.network)
    if network and network.water:
        draw_rivers(pen, [(river_path(block.sides, beyond), (0, 0))], network.colour, 1.4 * ROAD)
    elif network:
        pen.paint(road_path(block.sides, _BEND, beyond), None, network.colour, 1.3 * ROAD)
    draw_marks(pen, block, ruleset, 7.6)
