"""Half a street runs round each card, so two cards make a whole street and four a crossroads, either way up."""

import random

from pnp.draw.colour import CREAM, WHITE, mix
from pnp.draw.paths import rounded
from pnp.draw.pen import Box, Pen
from pnp.layout.pieces import CARD
from pnp.urbo.shapes import LAMP, NIGHT, WATER

ASPHALT = "#465068"
CENTRE_LINE = mix(ASPHALT, LAMP, 0.7)
CARS = LAMP, WHITE, "#e8684f", WATER
LANE = 3.2  # From the trim to the kerb.
KERB = CARD.grown(-LANE)
BLOCK = KERB.grown(-1.2)  # Within the pavement.
_CROSSING = 6.0  # From a corner.


def draw_car(pen: Pen, x: float, y: float, turn: float, colour: str, length: float = 4.2) -> None:
    """Seen from above. Unturned, it drives to the right."""
    with pen.at(x, y, turn):
        pen.rect((-length / 2, -0.95, length, 1.9), colour, radius=0.65)
        pen.rect((-length / 2 + 0.6, -0.72, length - 1.65, 1.44), NIGHT, radius=0.4)
        pen.rect((-length / 2 + 1.05, -0.76, length - 2.8, 1.52), colour)


def _dashes(side: float) -> list[float]:
    """Where each dash of the centre line starts, between two crossings."""
    count = int((side - 2 * _CROSSING - 7) / 5)
    return [(side - count * 5) / 2 + 1.2 + at * 5 for at in range(count)]


def draw_streets(pen: Pen, bleed: float) -> None:
    """The road, its crossings and the pavement. The crossings run on into the bleed."""
    pen.rect(CARD.grown(bleed), pen.ground(ASPHALT))
    offsets = [LANE - 0.95 - 1.28 * at for at in range(5)]
    stripes: list[tuple[float, ...]] = []
    for inset in offsets:
        for x in _CROSSING, CARD.width - _CROSSING - 2.8:
            stripes += (x, inset, 2.8, 0.62), (x, CARD.height - inset - 0.62, 2.8, 0.62)
        for y in _CROSSING, CARD.height - _CROSSING - 2.8:
            stripes += (inset, y, 0.62, 2.8), (CARD.width - inset - 0.62, y, 0.62, 2.8)
    pen.rects(stripes, mix(ASPHALT, WHITE, 0.8))
    across = [(x, y - 0.17, 2.6, 0.34) for x in _dashes(CARD.width) for y in (0, CARD.height)]
    down = [(x - 0.17, y, 0.34, 2.6) for y in _dashes(CARD.height) for x in (0, CARD.width)]
    pen.rects(across + down, CENTRE_LINE)
    pen.paint(rounded(KERB, 2.6), CREAM, ASPHALT if pen.look.low_ink else None)


def draw_sign_board(pen: Pen, box: Box) -> str:
    """An enamel street sign. Returns the colour for its lettering."""
    ink = NIGHT if pen.look.low_ink else WHITE
    pen.rect(box, pen.ground(NIGHT), radius=1.4)
    pen.outline(box.grown(-0.5), ink, 0.16, 1)
    return ink


def draw_traffic(pen: Pen, count: int, rng: random.Random) -> None:
    """Cars that keep to the right, and so go clockwise round the block."""
    middle = LANE / 2 + 0.15
    across, down = (17.0, 31.0, 45.0), (28.0, 39.0, 50.0, 61.0)
    places = [(x, y, turn) for x in across for y, turn in ((middle, 0), (CARD.height - middle, 180))]
    places += [(x, y, turn) for y in down for x, turn in ((middle, 270), (CARD.width - middle, 90))]
    for x, y, turn in rng.sample(places, count):
        draw_car(pen, x, y, turn, rng.choice(CARS), rng.choice((4.2, 4.2, 4.2, 7.5)))
