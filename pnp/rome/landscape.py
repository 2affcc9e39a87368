"""The sky, the hills and the meadow behind Rome's buildings."""

import math
import random

from pnp.draw.colour import CREAM, WHITE, darker, lighter, mix
from pnp.draw.pen import Box, Pen
from pnp.rome.architecture import meadow
from pnp.rome.scene import placed, smooth, spaced, through
from scorer.rome.deck import DECKS, PRODUCTION, TEMPLE, Building, Deck

HORIZON = -12.0  # Above the middle of a scene's ground.
_SKY_HEIGHT, _BANDS, _RAYS = 24, 20, 13


def sky_of(building: Building, deck: Deck) -> tuple[str, str]:
    """Its colours overhead and at the horizon. A public building's has its colour, and temples stand at dusk."""
    colours = deck.colours
    blue, glow = colours["baths"], lighter(colours["market"], 0.68)
    skies = {
        "market": (mix(colours["market"], colours["arena"], 0.1), lighter(glow, 0.4)),
        "arena": (lighter(colours["arena"], 0.25), lighter(colours["market"], 0.45)),
        "school": (mix(colours["school"], blue, 0.4), glow),
        "baths": (darker(blue, 0.08), lighter(blue, 0.85)),
        PRODUCTION: (lighter(mix(blue, colours[PRODUCTION], 0.2), 0.2), glow),
        TEMPLE: (mix(deck.deck_colours["IV"], blue, 0.2), lighter(mix(colours["market"], colours["arena"], 0.3), 0.3)),
    }
    return skies.get(building.colour or building.kind, (lighter(blue, 0.1), lighter(glow, 0.4)))


def draw_landscape(pen: Pen, deck: Deck, building: Building, box: Box) -> None:
    """Fills the box. The special buildings of deck I stand before the sun's rays."""
    chance, sky = random.Random(building.id), sky_of(building, deck)
    draw_sky(pen, sky, box, DECKS[0] in building.copies)
    for x in chance.uniform(-20, -8), chance.uniform(14, 26):
        draw_cloud(pen, x, chance.uniform(-29, -22), chance.uniform(0.7, 1.1), sky[1])
    draw_land(pen, deck, sky, box, chance)


def draw_sky(pen: Pen, sky: tuple[str, str], box: Box, rays: bool, height: float = _SKY_HEIGHT) -> None:
    def bands(glare: float) -> None:
        tops = [box.y, *spaced(HORIZON - height, HORIZON - 2, _BANDS)[1:]]
        for top, share in zip(tops, spaced(0, 1, _BANDS), strict=True):
            pen.rect((box.x, top, box.width, HORIZON + 1 - top), pen.ground(mix(mix(*sky, share), CREAM, glare)))

    bands(0)
    if rays:
        angles = spaced(0, math.pi, 2 * _RAYS)
        tips = [(300 * math.cos(angle), HORIZON - 300 * math.sin(angle)) for angle in angles]
        wedges = (through([(0, HORIZON), *tips[at : at + 2]]) + " h" for at in range(0, len(tips), 2))
        pen.raw(f"q {' '.join(wedges)} W n")
        bands(0.17)
        pen.raw("Q")


def draw_cloud(pen: Pen, x: float, y: float, size: float, glow: str) -> None:
    puffs = (-4.4, 0.5, 0.8), (-2, -0.2, 1.4), (0.6, -0.7, 1.7), (3, 0.2, 1.2), (5.4, 0.7, 0.6), (0, 0.6, 0.9)
    for drop, colour in (0.35, glow), (0, mix(glow, WHITE, 0.75)):
        pen.ovals([(x + dx * size, y + (dy + drop) * size, r * size) for dx, dy, r in puffs], colour, 1.8)


def draw_land(pen: Pen, deck: Deck, sky: tuple[str, str], box: Box, chance: random.Random) -> None:
    """Three ranges of hills, each less hazy than the last, and a meadow."""
    grass, haze = meadow(deck), mix(mix(*sky, 0.5), deck.colours[PRODUCTION], 0.22)
    places = range(-120, 121, 12)  # Fixed, so that the hills do not change with the box.
    for height, share in (11, 0.08), (6, 0.45), (2.6, 0.75):
        ridge = [(x + chance.uniform(-3, 3), HORIZON - height * chance.uniform(0.1, 1)) for x in places]
        colour = mix(haze, darker(grass, 0.12), share)
        pen.paint(smooth([*ridge, (130, HORIZON + 6), (-130, HORIZON + 6)]), pen.ground(colour))
    groves = [(x + chance.uniform(-5, 5), HORIZON + 0.6) for x in places]
    pen.rect((box.x, HORIZON, box.width, box.bottom - HORIZON), pen.ground(grass))
    spires = (
        through(placed((x + step, y), (0, -3.6, 0.5, -1.6, 0.4, 0, -0.4, 0, -0.5, -1.6), size))
        for x, y in groves
        if box.x < x < box.right
        for step, size in ((0, 1), (1.3, 0.75))
    )
    pen.paint(" ".join(spires), mix(haze, darker(deck.colours["school"], 0.45), 0.65))
    spots = [(chance.uniform(-60, 60), chance.uniform(HORIZON + 3, 14)) for _ in range(60)]
    tufts = (placed(spot, (-0.5, -0.6, -0.15, 0, 0, -0.8, 0.15, 0, 0.5, -0.6)) for spot in spots)
    pen.paint(" ".join(map(through, tufts)), None, pen.tint(darker(grass, 0.18)), 0.13)
