"""Urbo's identity: the wordmark, the cards' back, and the scene on its box and rules."""

import random
from collections.abc import Sequence

from pnp.draw.colour import CREAM, channels, mix
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, lettering, write
from pnp.layout.pieces import CARD
from pnp.urbo import park
from pnp.urbo.districts import district_of, stand
from pnp.urbo.shapes import LAMP, NIGHT
from pnp.urbo.signs import ground_for_ink
from pnp.urbo.streets import ASPHALT, CARS, CENTRE_LINE, draw_car
from scorer.urbo.deck import Deck, Use
from scorer.urbo.game import GAME

COVER = (240.0, 160.0)
_ROSE, _DUSK = "#d8607a", "#f9b872"
_WORDMARK = (46.0, 20.0)
# Each letter stands on a house front 10 wide. These are their roofs, from left to right.
_ROOFS = (
    (0, 6, 5, 1.6, 7, 3.4, 7, 1.6, 8.6, 1.6, 8.6, 4.8, 10, 6),
    (0, 4.6, 1.8, 4.6, 1.8, 2.8, 3.6, 2.8, 3.6, 1, 6.4, 1, 6.4, 2.8, 8.2, 2.8, 8.2, 4.6, 10, 4.6),
    (0, 3.8, 3.3, 1.6, 3.3, 3.8, 6.6, 1.6, 6.6, 3.8, 10, 1.6),
    (0, 5.4, 2.6, 5.4, 2.6, 3.4, 5, 1, 7.4, 3.4, 7.4, 5.4, 10, 5.4),
)
# The land use of each block on the cover. It keeps the first two apart, as the rules do.
_ZONING = (0, 4, 2, 3, 1), (2, 3, 0, 4, 2), (4, 1, 2, 3, 1)
_BLOCK_WIDTH, _STREET = 54.0, 5.6  # On the cover.


def draw_wordmark(pen: Pen, deck: Deck, box: Box) -> None:
    """The title as a row of houses, in the liveliest of the land uses' colours."""
    colours = [use.colour for use in deck.uses.values()]
    lively = sorted(colours, key=lambda colour: min(channels(colour)) - max(channels(colour)))[: len(_ROOFS)]
    (width, height), (x, y) = _WORDMARK, box.centre
    scale = min(box.width / width, box.height / height)
    fronts = [(1.5 + 11 * at, polyline((0, 18, *roof, 10, 18)) + " h") for at, roof in enumerate(_ROOFS)]
    with pen.at(x - width * scale / 2, y - height * scale / 2, scale=scale):
        for colour, line in (CREAM, 3), (NIGHT, 0.8 if pen.look.low_ink else 1.4):
            for left, front in fronts:
                pen.paint(front, None, colour, line, at=(left, 0))
        for at, ((left, front), letter) in enumerate(zip(fronts, GAME.title.upper(), strict=True)):
            colour = ground_for_ink(lively[at % len(lively)])
            with pen.at(left, 0):
                pen.paint(front, colour)
                pen.rect((3.7, 4.2, 2.6, 2.4), NIGHT)
                pen.rects(((3.95 + dx, 4.45 + dy, 0.95, 0.85) for dx in (0, 1.15) for dy in (0, 1.05)), CREAM)
            with pen.at(left + 5, 12.5):
                lettering(pen, letter, 11.5, display="urbo")


def _stars(pen: Pen, box: Box, count: int) -> None:
    rng = random.Random(count)
    for _ in range(count):
        x, y, size = rng.uniform(box.x, box.right), rng.uniform(box.y, box.bottom), rng.choice((0.4, 0.4, 0.6, 1))
        waist = size * 0.28
        right = x, y - size, x + waist, y - waist, x + size, y, x + waist, y + waist
        pen.poly((*right, x, y + size, x - waist, y + waist, x - size, y, x - waist, y - waist), LAMP)


def _glow(pen: Pen, x: float, y: float, radii: Sequence[float]) -> None:
    """Rings that brighten from the night to the dusk."""
    for at, radius in enumerate(radii, 1):
        share = at / len(radii)
        shade = mix(mix(NIGHT, _ROSE, min(1, share * 1.3)), _DUSK, share**3)
        pen.oval(x, y, radius, pen.ground(shade))


def draw_back(pen: Pen, deck: Deck, bleed: float) -> None:
    """The city as a small planet. One colour runs round the edge, which hides a back that is printed askew."""
    uses, (x, y), panel = [*deck.uses.values()], CARD.centre, CARD.grown(-3.5)
    pen.rect(CARD.grown(bleed), pen.ground(CREAM))
    with pen.clipped(panel, 2.6):
        pen.rect(panel, pen.ground(NIGHT))
        _stars(pen, Box(panel.x + 1.5, panel.y + 1.5, panel.width - 3, panel.height - 7), 110)
        _glow(pen, x, y, (36, 33, 30, 27, 24))
        for at in *range(0, 14, 2), *range(1, 14, 2):
            district, brush = district_of(pen, uses[at * 2 % len(uses)])
            upright = at % 7 in (0, 1, 6)  # There is more room along the card.
            row = district.buildings[5 if upright else 3]
            width, height = (16, 40 if at % 7 == 0 else 33) if upright else (18, 25)
            with pen.at(x, y, at * 360 / 14), pen.at(0, -16.6, scale=0.43):
                stand(brush, row[at // 3 % 3], Box(-width / 2 + 1, -height, width, height))
        pen.oval(x, y, 17.4, CREAM)
        pen.oval(x, y, 16.7, pen.ground(ASPHALT))
        pen.oval(x, y, 13.9, CREAM)
    for at in range(7):
        with pen.at(x, y, at * 360 / 7 + 20), pen.at(0, -15.3, scale=0.8):
            draw_car(pen, 0, 0, 0, CARS[at % len(CARS)])
    draw_wordmark(pen, deck, Box(x - 13.4, y - 8, 26.8, 14))
    note = Style(5.5, colour=NIGHT if pen.look.low_ink else CREAM, align=0.5, rise=1)
    write(pen, pen.words(GAME).say("card-note"), Box(5, panel.bottom - 7.8, CARD.width - 10, 6.8), note)


def draw_cover(pen: Pen, deck: Deck) -> None:
    """The city at dusk: three streets of blocks, which rise towards the horizon."""
    (width, height), uses, rng = COVER, [*deck.uses.values()], random.Random(0)
    with pen.clipped(Box(0, 0, width, height)):
        pen.rect((0, 0, width, height), pen.ground(NIGHT))
        _stars(pen, Box(0, 0, width, 70), 190)
        with pen.at(width / 2, 92, scale=(2.1, 1)):
            _glow(pen, 0, 0, (78, 69, 60, 51, 42))
        far = [(at * 7.5, 52 + rng.uniform(0, 20), 7.6, 40) for at in range(32)]
        pen.rects(far, pen.ground(mix(NIGHT, _ROSE, 0.45)))
        pen.rect((0, 80, width, height), pen.ground(ASPHALT))
        pitch = _BLOCK_WIDTH + _STREET
        for row, (top, kerb) in enumerate(((78, 97), (102.6, 126), (131.6, 153))):
            for column in range(-2, 3):
                left = (width - _BLOCK_WIDTH) / 2 + (column + row % 2 / 2) * pitch
                use = uses[_ZONING[row][column + 2] % len(uses)]
                _block(pen, use, row, Box(left, top, _BLOCK_WIDTH, kerb - top))
            middle = kerb + _STREET / 2
            pen.dashed(
                polyline((0, middle, width, middle)),
                pen.tint(CENTRE_LINE),
                0.3,
                2.5,
            )
            for at in range(12):
                lane = at % 2
                draw_car(pen, at * 20 + rng.uniform(2, 16), kerb + 1.5 + 2.6 * lane, 180 - 180 * lane, rng.choice(CARS))


def _block(pen: Pen, use: Use, row: int, box: Box) -> None:
    """A block of the cover, with three towers in the back row, and two lower buildings in the others."""
    district, brush = district_of(pen, use)
    pen.rect(box, CREAM, radius=2.4)
    pen.rect(box.grown(-1.1), pen.ground(use.colour), radius=1.5)
    lots = ((2, 15.5, 33), (18, 16, 41), (35, 15.5, 36)), ((3, 20, 25), (26, 20, 23)), ((8, 22, 21), (31, 20, 20))
    for prop, (x, width, height) in zip(district.buildings[(5, 3, 2)[row]][row > 0 :], lots[row], strict=False):
        stand(brush, prop, Box(box.x + x, box.bottom - 3.5 - height, width, height))
    if row:
        stand(brush, park.tree, Box(box.x + (46.5 if row == 1 else 1.8), box.bottom - 9.6, 5.6, 7))
