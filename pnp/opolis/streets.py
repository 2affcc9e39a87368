"""Buildings from the side, around a camera mark: the art of the house pairing, so that a reprinted card matches."""

import random
from collections.abc import Sequence

from pnp.draw import scenery
from pnp.draw.colour import CREAM, INK, WHITE, darker, lighter
from pnp.draw.paths import curve, polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.scenery import Prop
from pnp.opolis.geometry import BLOCK, MARK, ROAD
from pnp.opolis.roofs import COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL, Colours
from scorer.formats import marks
from scorer.opolis.blocks import Block

WIDTH, HEIGHT = BLOCK
PARKS = 6
_MARK_CORNER = 14.2  # Kept free at the top left.

# Each zone's buildings, with their usual width.
_BUILDINGS: dict[str, Sequence[tuple[Prop, float]]] = {
    RESIDENTIAL: ((scenery.house, 8.4), (scenery.flats, 7.6), (scenery.house, 9.2)),
    COMMERCIAL: ((scenery.tower, 6.2), (scenery.shop, 9.4), (scenery.tower, 7.4)),
    INDUSTRIAL: ((scenery.factory, 11.5), (scenery.silo, 6.6)),
}


def draw_streets(pen: Pen, block: Block, kind: str, colours: Colours, variant: int) -> None:
    rng = random.Random(f"{block}{variant}")
    if kind == PARK:
        _park(pen, colours, variant)
    else:
        for lot in _lots(block.sides):
            _street(pen, lot, kind, colours, rng)
    _billboard(pen, colours[kind], standing="w" not in block.sides)


def _billboard(pen: Pen, colour: str, standing: bool) -> None:
    """The frame that a camera mark hangs in: on legs, or straight on the kerb of a road."""
    board = Box(*MARK, marks.SIDE, marks.SIDE).grown(marks.QUIET)
    shade = darker(colour, 0.3)
    if standing:
        left, right, foot = board.x + 2.2, board.right - 2.2, board.bottom + 2.5
        pen.rect((board.x, foot - 0.6, board.width, 1.1), pen.ground(lighter(colour, 0.4)), radius=0.5)
        pen.line(
            (
                left,
                foot,
                left,
                board.bottom,
                right,
                foot - 0.5,
                right,
                foot,
                right,
                board.bottom,
                left,
                foot - 0.5,
            ),
            shade,
            0.4,
        )
    pen.rect((board.x + 0.7, board.y + 0.3, board.width, board.height - 0.3), shade, radius=0.9)


def _lots(road: str) -> list[Box]:
    """The strips that the road leaves free, back to front."""
    near, far = WIDTH / 2 - ROAD / 2 - 0.7, WIDTH / 2 + ROAD / 2 + 0.7
    top_left = far + ("e" in road) * 0.8 if "n" in road else _MARK_CORNER + 0.8
    top = Box(
        top_left,
        1.2,
        WIDTH - 1.2 - top_left,
        10.9 if "e" in road or ("w" in road and "n" not in road) else 13.4,
    )
    if "s" in road:
        spans = [(1.2, near - ("w" in road) * 0.8), (far + ("e" in road) * 0.8, WIDTH - 1.2)]
    else:
        spans = [(1.2, WIDTH / 2 - 0.4), (WIDTH / 2 + 0.4, WIDTH - 1.2)]
    bottoms = []
    for (left, right), side in zip(spans, "we", strict=True):
        start = 19.7 if side in road or "s" not in road else 15.6
        bottoms.append(Box(left, start, right - left, HEIGHT - 1.4 - start))
    return [top, *bottoms]


def _street(pen: Pen, lot: Box, zone: str, colours: Colours, rng: random.Random) -> None:
    """A row of buildings, with a tree where one will fit."""
    colour, kinds = colours[zone], _BUILDINGS[zone]
    pen.rect((lot.x - 0.3, lot.bottom - 1.3, lot.width + 0.6, 1.9), pen.ground(lighter(colour, 0.4)), radius=0.9)
    row: list[tuple[Prop, float, str]] = []
    at = rng.randrange(len(kinds))
    while sum(width for _, width, _ in row) + kinds[at % len(kinds)][1] * 0.8 <= lot.width - 0.5 * len(row):
        row.append((*kinds[at % len(kinds)], colour))
        at += 1
    if lot.width - sum(width for _, width, _ in row) > 3.2 and zone != INDUSTRIAL:
        row.insert(rng.randrange(len(row) + 1), (scenery.tree, 4.0, colours[PARK]))
    stretch = (lot.width - 0.5 * (len(row) - 1)) / sum(width for _, width, _ in row)
    x = lot.x
    for prop, width, shade in row:
        height = lot.height * rng.uniform(0.86, 1)
        prop(pen, Box(x, lot.bottom - height, width * stretch, height), shade)
        x += width * stretch + 0.5


def _park(pen: Pen, colours: Colours, variant: int) -> None:
    """Nothing here reaches the middle of a side, where it could be taken for a road."""
    green, water = colours[PARK], colours[COMMERCIAL]
    lawn = polyline((6, 22)) + curve(
        4, 14, 16, 17, 20, 12, 25, 5, 41, 9, 40, 19, 39, 29, 27, 26, 20, 28, 13, 30, 7, 28, 6, 22
    )
    pen.paint(lawn, pen.ground(lighter(green, 0.25)))
    trees: Sequence[tuple[float, float, float]]
    if variant % 3 == 0:
        scenery.pond(pen, Box(15, 14, 20, 10.5), water)
        pen.poly((24, 19, 24, 15.4, 26.6, 19), WHITE, INK)
        pen.poly((22.6, 19.4, 27.2, 19.4, 26.2, 20.5, 23.5, 20.5), darker(colours[RESIDENTIAL], 0.2), INK)
        trees = (
            (16, 10.5, 6),
            (23, 11.5, 5),
            (30, 10, 6.4),
            (37.5, 13, 5),
            (1.8, 26, 6.6),
            (8.5, 30, 5),
            (36, 30, 6.6),
        )
        scenery.flowers(pen, 20, 28, colours[RESIDENTIAL])
    elif variant % 3 == 1:
        pen.oval(24, 20.5, (10.5, 6), pen.ground(CREAM))
        scenery.fountain(pen, Box(18, 12, 12, 11.6), water)
        trees = (
            (15.5, 10, 5),
            (22, 9.6, 6),
            (29.5, 10.5, 5),
            (35.5, 12.5, 7),
            (1.4, 25, 5),
            (6, 30, 6.6),
            (37, 29.6, 5),
        )
        scenery.bench(pen, 28, 29.4)
        scenery.flowers(pen, 15, 28.6, colours[RESIDENTIAL])
    else:
        _bandstand(pen, 25, 23.5, darker(colours[RESIDENTIAL], 0.2))
        trees = (
            (15.4, 12, 7),
            (25, 9, 4.4),
            (31, 10.6, 6),
            (38, 14, 5),
            (2, 25, 7),
            (10, 27.6, 5),
            (34.6, 30, 7),
        )
        scenery.bench(pen, 18, 29)
        scenery.flowers(pen, 26, 27.8, water)
    for number, (x, base, width) in enumerate(trees):
        prop = scenery.pine if width <= 5 and (number + variant // 3) % 3 else scenery.tree
        prop(pen, Box(x, base - 8.6, width, 8.6), green)


def _bandstand(pen: Pen, x: float, base: float, roof: str) -> None:
    for post in (-4, -1.4, 1.4, 4):
        pen.rect((x + post - 0.35, base - 6, 0.7, 6), WHITE, INK)
    pen.rect((x - 5.2, base - 1.2, 10.4, 1.4), CREAM, INK)
    pen.poly((x - 5.8, base - 5.8, x, base - 10, x + 5.8, base - 5.8), roof, INK)
    pen.poly((x - 1.9, base - 5.8, x, base - 10, x + 1.9, base - 5.8), CREAM, INK)
