"""Invented city faces, no two alike, so that the networks learn zones and roads and not one deck's art.

Nothing here comes from a picture of the retail cards. The ranges are wide enough to hold these facts
about them: the zones' hues, a road of 6 mm between pale kerbs of 1 mm, and bends of up to 16 mm.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np

from benchmarks.simulate.surfaces import Array, Noise, clouds, rounded
from pnp.sprawlopolis.geometry import BLOCK
from scorer.grid import STEPS
from scorer.sprawlopolis.blocks import COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL, Block

PER_MM = 4
_SIZE = round(BLOCK[0] * PER_MM), round(BLOCK[1] * PER_MM)
_HUES = {COMMERCIAL: (105, 162, 210), INDUSTRIAL: (162, 162, 168), PARK: (140, 195, 115), RESIDENTIAL: (225, 150, 85)}
# Colours that stray into a zone: purple roofs, yellow trees, water.
_ACCENTS = {
    COMMERCIAL: ((130, 115, 185), (110, 195, 205), (150, 160, 170)),
    INDUSTRIAL: ((105, 105, 98), (190, 175, 140), (140, 160, 165)),
    PARK: ((60, 170, 80), (115, 195, 160), (150, 165, 80), (205, 210, 200), (110, 170, 215)),
    RESIDENTIAL: ((220, 185, 95), (135, 100, 70), (160, 85, 55), (225, 175, 150)),
}


class Manner(NamedTuple):
    """What all the cards of one invented deck share."""

    hues: dict[str, Array]
    wash: float  # How pale the ground is.
    asphalt: Array
    kerb: Array
    road: float
    kerb_width: float
    outline: float
    panel: float  # How often a block has a darker or lighter plot inside a rim.
    foreign: float  # How often a building is white, or a tree green, whatever the zone.
    busy: float
    corner: float
    dull: float  # How much greyer than their ground the buildings are.


def manner(noise: Noise, muted: bool = False) -> Manner:
    """A muted deck is the hard kind: grey roads between faint kerbs, and blue that is nearly grey."""
    low_ink = not muted and noise.random() < 0.15
    asphalt = noise.uniform(105 if muted else 55, 135) + noise.uniform(-7, 7, 3)
    kerb = (asphalt + noise.uniform(35, 85) if muted else noise.uniform(175, 245)) + noise.uniform(-8, 8, 3)
    hues = {
        zone: hue + noise.uniform(-1, 1, 3) * (6 if zone == INDUSTRIAL else 18) + noise.uniform(-18, 12)
        for zone, hue in _HUES.items()
    }
    hues[COMMERCIAL] = _greyed(hues[COMMERCIAL], noise.uniform(0, 0.55) * muted)
    return Manner(
        hues,
        wash=noise.uniform(0.55, 0.85) if low_ink else 0,
        asphalt=np.full(3, 250) if low_ink else asphalt,
        kerb=np.full(3, 65) if low_ink else kerb,
        road=noise.uniform(4.7, 6.3),
        kerb_width=noise.uniform(0.8 if muted else 0.5, 0.7 if low_ink else 1.4),
        outline=noise.uniform(0.2, 0.8),
        panel=noise.choice([0.9 * muted, 0.8, 1]) * (not low_ink),
        foreign=noise.choice([0, 0, 0.15, 0.4]) * (not muted),
        busy=noise.uniform(0.6, 1.6),
        corner=noise.choice([3 * muted, 3, 3.5]),
        dull=noise.uniform(0.1, 0.65) * muted,
    )


def _greyed(colour: Array, share: float) -> Array:
    return np.asarray(colour + share * (colour.mean() - colour))


def _paint(picture: Array, points: Any, fill: Any, line: Any = None) -> None:
    shape = [np.rint(np.asarray(points) * PER_MM * 8).astype(np.int32)]
    if fill is not None:
        cv2.fillPoly(picture, shape, np.clip(fill, 0, 255).tolist(), cv2.LINE_AA, 3)
    if line is not None:
        cv2.polylines(picture, shape, True, np.clip(line, 0, 255).tolist(), 1, cv2.LINE_AA, 3)


def _oblong(centre: Any, half: Any, turn: float = 0) -> Array:
    cos, sin = np.cos(turn), np.sin(turn)
    return np.asarray(centre + (np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * half) @ [(cos, sin), (-sin, cos)])


def _blob(noise: Noise, centre: Any, half: Any, rough: float) -> Array:
    around = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    reach = 1 + rough * np.sin(around * noise.integers(2, 10) + noise.uniform(0, 6))
    return np.asarray(centre + np.column_stack((np.cos(around), np.sin(around))) * reach[:, None] * half)


def _shade(noise: Noise, zone: str, style: Manner) -> Array:
    if noise.random() < style.foreign:
        return np.array(((240, 232, 210), (245, 245, 245), (95, 160, 75), (70, 70, 75))[noise.integers(4)])
    accents = _ACCENTS[zone]
    colour = np.array(accents[noise.integers(len(accents))]) if noise.random() < 0.35 else style.hues[zone]
    colour, change = _greyed(colour, style.dull * (1 if zone == COMMERCIAL else 0.4)), noise.uniform(-0.45, 0.3)
    return np.asarray(colour + change * (colour if change < 0 else 255 - colour))


def _is_clear(centre: Array, half: Array, road: Array | None) -> bool:
    return road is None or not np.all(np.abs(road - centre) < half + 3.8, axis=1).any()


def _things(picture: Array, noise: Noise, zone: str, style: Manner, count: int, road: Array | None = None) -> None:
    """Buildings, trees and tanks, alone or in rows, and clear of these points of a road."""
    for _ in range(count):
        colour, round_ = _shade(noise, zone, style), noise.random() < (0.8 if zone == PARK else 0.3)
        half = np.full(2, noise.uniform(1.3, 4.2)) if round_ or noise.random() < 0.3 else noise.uniform(1, (14, 9))
        centres = noise.uniform(half + 1.5, np.subtract(BLOCK, half + 1.5), (8, 2))
        centre = next((at for at in centres if _is_clear(at, half, road)), centres[0])
        step = np.eye(2)[noise.integers(2)] * (2 * half + noise.uniform(0, 1.5)) * noise.choice([-1, 1])
        turn, rough = noise.uniform(0, 3) * (noise.random() < 0.12), noise.choice([0, 0.12])
        line = colour * (style.outline if not round_ else 0.8)
        for at in centre + step * np.arange(noise.integers(1, 6))[:, None]:
            if np.any(at < half) or np.any(at + half > BLOCK) or not _is_clear(at, half, road):
                break
            shape = _blob(noise, at, half, rough) if round_ else _oblong(at, half, turn)
            _paint(picture, shape, colour, line)
            if not round_ and noise.random() < 0.4:  # A roof's shaded side.
                _paint(picture, [*shape[:2], at], colour * noise.uniform(0.6, 1.25), line)
            else:
                _paint(
                    picture,
                    at + (shape - at) * noise.uniform(0.3, 0.8),
                    colour * noise.choice([0.4, 0.9, 1, 1.15]),
                    line,
                )


def _course(road: str, bend: float) -> Array:
    middle = np.array(BLOCK) / 2
    one, other = (np.array(STEPS[side][::-1]) for side in road)
    if not np.any(one + other):
        return np.asarray(middle + np.linspace(1.1, -1.1, 12)[:, None] * one * middle)
    around = np.linspace(0, np.pi / 2, 10)[:, None]
    arc = middle + bend * (one * (1 - np.sin(around)) + other * (1 - np.cos(around)))
    return np.vstack((middle + 1.1 * one * middle, arc, middle + 1.1 * other * middle))


def _road(picture: Array, noise: Noise, course: Array, style: Manner) -> None:
    shape = [np.rint(course * PER_MM * 8).astype(np.int32)]
    for colour, width in ((style.kerb, style.road + 2 * style.kerb_width), (style.asphalt, style.road)):
        cv2.polylines(picture, shape, False, colour.tolist(), round(width * PER_MM) - 1, cv2.LINE_AA, 3)
    lengths = np.r_[0, np.cumsum(np.linalg.norm(np.diff(course, axis=0), axis=1))]
    along = np.arange(noise.uniform(0, 2), lengths[-1], noise.uniform(1.8, 2.6))
    spots = np.column_stack([np.interp(along, lengths, course[:, axis]) for axis in (0, 1)])
    dashes = np.rint(spots[: len(spots) // 2 * 2] * PER_MM * 8).astype(np.int32).reshape(-1, 2, 2)
    cv2.polylines(picture, list(dashes), False, style.kerb.tolist(), 1, cv2.LINE_AA, 3)
    for at in noise.integers(1, len(spots), noise.integers(5)):
        dx, dy = spots[at] - spots[at - 1]
        car = _oblong(spots[at] + noise.uniform(-1.5, 1.5, 2), (noise.uniform(1.5, 3), 1), np.arctan2(dy, dx))
        _paint(picture, car, noise.uniform(150, 225) + noise.uniform(-25, 25, 3), (70, 70, 70))


def _block(noise: Noise, block: Block, style: Manner) -> Array:
    hue, middle = style.hues[block.zone], np.array(BLOCK) / 2
    picture = np.empty((*_SIZE[::-1], 3), np.uint8)
    ground = hue + style.wash * (255 - hue)
    cv2.rectangle(picture, (0, 0), _SIZE, np.clip(ground, 0, 255).tolist(), -1)
    if noise.random() < style.panel:
        shade = noise.uniform(0.85, 1.1) if block.zone == PARK else noise.uniform(0.6, 1.05)
        grey = noise.uniform(0.7 * style.dull, 0.5 + 0.4 * style.dull) * (block.zone != PARK)
        _paint(picture, _oblong(middle, middle - noise.uniform(1.2, 2.6)), _greyed(hue, grey) * shade)
    if block.zone == PARK:
        for _ in range(noise.integers(3)):  # A lawn, a pond, a pitch or a path.
            centre, half = middle + noise.uniform(-4, 4, 2), noise.uniform((6, 5), (17, 11))
            shape = _blob(noise, centre, half, 0.1) if noise.random() < 0.5 else _oblong(centre, half)
            fill = _shade(noise, PARK, style) if noise.random() < 0.5 else ground * noise.uniform(0.88, 1.1)
            _paint(picture, shape, fill, (220, 230, 210) if noise.random() < 0.5 else None)
        _things(picture, noise, PARK, style, int(noise.integers(*((1, 4) if noise.random() < 0.5 else (3, 12)))))
        return picture
    course = _course(block.road, noise.uniform(10 if style.dull else 5, 15.8)) + noise.uniform(-0.4, 0.4, 2)
    count = round(style.busy * noise.uniform(5, 11) * (1.4 if style.dull else 1))
    _things(picture, noise, block.zone, style, count, course if style.dull else None)
    _road(picture, noise, course, style)
    if noise.random() < 0.2:  # A bridge or smoke over the road.
        over = _oblong(
            middle + noise.uniform(-8, 8, 2), noise.uniform((2, 3), (4.5, 13)), noise.choice([0, 0, 0.6, 1.57])
        )
        colour = _shade(noise, block.zone, style) if noise.random() < 0.7 else np.array((215, 212, 220))
        _paint(picture, over, colour, hue * 0.4)
        _paint(picture, over - (over - over.mean(axis=0)) * (0.35, 0.15), colour * 1.1, hue * 0.4)
    return picture


def face(noise: Noise, blocks: Sequence[Block], style: Manner) -> Array:
    a, b, c, d = (_block(noise, block, style) for block in blocks)
    picture = np.vstack((np.hstack((a, b)), np.hstack((c, d))))
    grain = 1 + noise.uniform(0, 0.04) * clouds(noise, picture.shape[1::-1], int(noise.integers(20, 120)))
    return rounded(cv2.multiply(picture, cv2.merge([grain] * 3), dtype=cv2.CV_8U), round(style.corner * PER_MM))
