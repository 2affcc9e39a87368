"""Invented city faces, no two alike, so that the networks learn zones and roads and not one deck's art.

Nothing here comes from a picture of the retail cards. The ranges are wide enough to hold these facts
about them: the zones' hues, a road of 6 mm between pale kerbs of 1 mm, and bends of up to 16 mm.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from benchmarks.simulate.surfaces import Array, Noise, clouds, rounded
from benchmarks.training import buildings
from benchmarks.training.deck_styles import PER_MM, SIZE, DeckStyle, blob, greyed, paint, rectangle, shade
from pnp.opolis.marks import BLOCK
from pnp.scan.opolis.networks import INDUSTRIAL, PARK
from scorer.grid import STEPS
from scorer.opolis.blocks import Block


def _is_clear(centre: Array, half: Array, road: Array | None) -> bool:
    return road is None or not np.all(np.abs(road - centre) < half + 3.8, axis=1).any()


def _things(picture: Array, noise: Noise, zone: str, style: DeckStyle, count: int, road: Array | None = None) -> None:
    """Buildings, trees and tanks, alone or in rows, and clear of these points of a road."""
    for _ in range(count):
        colour, round_ = shade(noise, zone, style), noise.random() < (0.8 if zone == PARK else 0.3)
        half = np.full(2, noise.uniform(1.3, 4.2)) if round_ or noise.random() < 0.3 else noise.uniform(1, (14, 9))
        centres = noise.uniform(half + 1.5, np.subtract(BLOCK, half + 1.5), (8, 2))
        centre = next((at for at in centres if _is_clear(at, half, road)), centres[0])
        step = np.eye(2)[noise.integers(2)] * (2 * half + noise.uniform(0, 1.5)) * noise.choice([-1, 1])
        turn, rough = noise.uniform(0, 3) * (noise.random() < 0.12), noise.choice([0, 0.12])
        line = colour * (style.outline if not round_ else 0.8)
        for at in centre + step * np.arange(noise.integers(1, 6))[:, None]:
            if np.any(at < half) or np.any(at + half > BLOCK) or not _is_clear(at, half, road):
                break
            shape = blob(noise, at, half, rough) if round_ else rectangle(at, half, turn)
            paint(picture, shape, colour, line)
            if not round_ and noise.random() < 0.4:  # A roof's shaded side.
                paint(picture, [*shape[:2], at], colour * noise.uniform(0.6, 1.25), line)
            else:
                paint(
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


def _road(picture: Array, noise: Noise, course: Array, style: DeckStyle) -> None:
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
        car = rectangle(
            spots[at] + noise.uniform(-1.5, 1.5, 2), (noise.choice([1.8, 2, 2.2, 4]), 1.1), np.arctan2(dy, dx)
        )
        paint(picture, car, noise.uniform(150, 225) + noise.uniform(-25, 25, 3), (70, 70, 70))


def _block(noise: Noise, block: Block, style: DeckStyle) -> Array:
    hue, middle = style.hues[block.zone], np.array(BLOCK) / 2
    picture = np.empty((*SIZE[::-1], 3), np.uint8)
    ground = hue + style.wash * (255 - hue)
    cv2.rectangle(picture, (0, 0), SIZE, np.clip(ground, 0, 255).tolist(), -1)
    if noise.random() < style.panel:
        light = noise.uniform(*{PARK: (0.85, 1.1), INDUSTRIAL: (0.75, 1.02)}.get(block.zone, (0.6, 1.05)))
        grey = noise.uniform(0.7 * style.dull, 0.5 + 0.4 * style.dull) * (block.zone != PARK)
        paint(picture, rectangle(middle, middle - noise.uniform(1.2, 2.6)), greyed(hue, grey) * light)
    if block.zone == PARK:
        for _ in range(noise.integers(3)):  # A lawn, a pond, a pitch or a path.
            centre, half = middle + noise.uniform(-4, 4, 2), noise.uniform((6, 5), (17, 11))
            shape = blob(noise, centre, half, 0.1) if noise.random() < 0.5 else rectangle(centre, half)
            fill = shade(noise, PARK, style) if noise.random() < 0.5 else ground * noise.uniform(0.88, 1.1)
            paint(picture, shape, fill, (220, 230, 210) if noise.random() < 0.5 else None)
        if style.planned:
            buildings.fill(picture, noise, PARK, style, None)
        else:
            _things(picture, noise, PARK, style, int(noise.integers(*((1, 4) if noise.random() < 0.5 else (3, 12)))))
        return picture
    course = _course(block.sides, noise.uniform(11 if style.dull else 5, 15.8)) + noise.uniform(-0.4, 0.4, 2)
    count = round(style.busy * noise.uniform(5, 11) * (1.4 if style.dull else 1))
    if style.planned:
        buildings.fill(picture, noise, block.zone, style, course)
    else:
        _things(picture, noise, block.zone, style, count, course if style.dull else None)
    _road(picture, noise, course, style)
    if noise.random() < 0.1:  # Smoke or a tree over the road.
        at, step = course[noise.integers(2, 10)], noise.uniform(-2.5, 2.5, 2)
        colour = np.array((210, 206, 215)) if block.zone == INDUSTRIAL else shade(noise, block.zone, style)
        for puff in range(noise.integers(1, 6)):
            paint(picture, blob(noise, at + puff * step, noise.uniform(1.5, 3.5), 0.1), colour)
    elif noise.random() < 0.15:  # A bridge.
        over = rectangle(
            middle + noise.uniform(-8, 8, 2), noise.uniform((2, 3), (4.5, 13)), noise.choice([0, 0, 0.6, 1.57])
        )
        colour = shade(noise, block.zone, style) if noise.random() < 0.7 else np.array((215, 212, 220))
        paint(picture, over, colour, hue * 0.4)
        paint(picture, over - (over - over.mean(axis=0)) * (0.35, 0.15), colour * 1.1, hue * 0.4)
    return picture


def face(noise: Noise, blocks: Sequence[Block], style: DeckStyle) -> Array:
    a, b, c, d = (_block(noise, block, style) for block in blocks)
    picture = np.vstack((np.hstack((a, b)), np.hstack((c, d))))
    grain = 1 + noise.uniform(0, 0.04) * clouds(noise, picture.shape[1::-1], int(noise.integers(20, 120)))
    grain += noise.uniform(0, 0.025) * clouds(noise, picture.shape[1::-1], int(noise.integers(4, 12)))
    return rounded(cv2.multiply(picture, cv2.merge([grain] * 3), dtype=cv2.CV_8U), round(style.corner * PER_MM))
