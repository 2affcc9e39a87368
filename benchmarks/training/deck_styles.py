"""The style of an invented deck, and the drawing helpers that its faces use."""

from typing import Any, NamedTuple

import cv2
import numpy as np

from benchmarks.simulate.surfaces import Array, Noise
from pnp.opolis.marks import BLOCK
from pnp.scan.opolis.networks import COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL

PER_MM = 4
SIZE = round(BLOCK[0] * PER_MM), round(BLOCK[1] * PER_MM)
_HUES = {COMMERCIAL: (105, 162, 210), INDUSTRIAL: (162, 162, 168), PARK: (140, 195, 115), RESIDENTIAL: (225, 150, 85)}
# Colours that stray into a zone: purple roofs, yellow trees, water.
_ACCENTS = {
    COMMERCIAL: ((130, 115, 185), (110, 195, 205), (150, 160, 170)),
    INDUSTRIAL: ((105, 105, 98), (190, 175, 140), (140, 160, 165), (195, 190, 200)),
    PARK: ((60, 170, 80), (115, 195, 160), (150, 165, 80), (205, 210, 200), (110, 170, 215)),
    RESIDENTIAL: ((220, 185, 95), (135, 100, 70), (160, 85, 55), (225, 175, 150)),
}


class DeckStyle(NamedTuple):
    """What all the cards of one invented deck share."""

    hues: dict[str, Array]
    wash: float  # How pale the ground is.
    asphalt: Array
    kerb: Array
    road: float  # Its width in millimetres.
    kerb_width: float
    outline: float  # A building's outline is this share of its brightness.
    panel: float  # How often a block has a darker or lighter plot inside a rim.
    foreign: float  # How often a building is white, or a tree green, whatever the zone.
    busy: float  # A factor for the number of buildings.
    corner: float  # The radius of the card's corners.
    dull: float  # How much greyer than their ground the buildings are.
    planned: bool  # Whether its buildings keep to lots of their own.


def random_style(noise: Noise, muted: bool = False) -> DeckStyle:
    """A muted deck is the hard kind: grey roads between faint kerbs, and blue that is nearly grey."""
    low_ink = not muted and noise.random() < 0.15
    asphalt = noise.uniform(*((110, 142) if muted else (55, 135))) + noise.uniform(-7, 7, 3)
    kerb = (asphalt + noise.uniform(25, 70) if muted else noise.uniform(175, 245)) + noise.uniform(-8, 8, 3)
    hues = {
        zone: hue + noise.uniform(-1, 1, 3) * (6 if zone == INDUSTRIAL else 18) + noise.uniform(-18, 12)
        for zone, hue in _HUES.items()
    }
    hues[COMMERCIAL] = greyed(hues[COMMERCIAL], noise.uniform(0, 0.55) * muted)
    return DeckStyle(
        hues,
        wash=noise.uniform(0.55, 0.85) if low_ink else 0,
        asphalt=np.full(3, 250) if low_ink else asphalt,
        kerb=np.full(3, 65) if low_ink else kerb,
        road=noise.uniform(5.2 if muted else 4.7, 6.3),
        kerb_width=noise.uniform(0.8 if muted else 0.5, 0.7 if low_ink else 1.4),
        outline=noise.uniform(0.2, 0.8),
        panel=noise.choice([0.9 * muted, 0.8, 1]) * (not low_ink),
        foreign=noise.choice([0, 0, 0.15, 0.4]) * (not muted),
        busy=noise.uniform(0.6, 1.6),
        corner=noise.choice([3 * muted, 3, 3.5]),
        dull=noise.uniform(0.1, 0.65) * muted,
        planned=noise.random() < (0.85 if muted else 0.3),
    )


def greyed(colour: Array, share: float) -> Array:
    return np.asarray(colour + share * (colour.mean() - colour))


def paint(picture: Array, points: Any, fill: Any, line: Any = None) -> None:
    shape = [np.rint(np.asarray(points) * PER_MM * 8).astype(np.int32)]
    if fill is not None:
        cv2.fillPoly(picture, shape, np.clip(fill, 0, 255).tolist(), cv2.LINE_AA, 3)
    if line is not None:
        cv2.polylines(picture, shape, True, np.clip(line, 0, 255).tolist(), 1, cv2.LINE_AA, 3)


def rectangle(centre: Any, half: Any, turn: float = 0) -> Array:
    cos, sin = np.cos(turn), np.sin(turn)
    return np.asarray(centre + (np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * half) @ [(cos, sin), (-sin, cos)])


def blob(noise: Noise, centre: Any, half: Any, rough: float) -> Array:
    around = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    reach = 1 + rough * np.sin(around * noise.integers(2, 10) + noise.uniform(0, 6))
    return np.asarray(centre + np.column_stack((np.cos(around), np.sin(around))) * reach[:, None] * half)


def shade(noise: Noise, zone: str, style: DeckStyle) -> Array:
    if noise.random() < style.foreign:
        return np.array(((240, 232, 210), (245, 245, 245), (95, 160, 75), (70, 70, 75))[noise.integers(4)])
    accents = _ACCENTS[zone]
    colour = np.array(accents[noise.integers(len(accents))]) if noise.random() < 0.35 else style.hues[zone]
    colour, change = greyed(colour, style.dull * (1 if zone == COMMERCIAL else 0.4)), noise.uniform(-0.45, 0.3)
    return np.asarray(colour + change * (colour if change < 0 else 255 - colour))
