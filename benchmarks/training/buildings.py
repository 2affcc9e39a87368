"""Fills an invented block as a planner would: buildings that fit their lots, and none on top of another.

A wall, a pavement or a yard then runs as straight as a road, and may have a road's colour.
"""

import cv2
import numpy as np

from benchmarks.simulate.surfaces import Array, Noise
from benchmarks.training.deck_styles import DeckStyle, blob, paint, rectangle, shade
from pnp.opolis.marks import BLOCK
from pnp.scan.opolis.networks import INDUSTRIAL, PARK, RESIDENTIAL

_FINE = 2  # Free ground is mapped at so many points to the millimetre.
_HALVES = ((4, 3.5), (17, 12)), ((2.5, 2.5), (8, 6)), ((1, 1), (3.8, 3.8))  # Large, middling and small things.


def _free_ground(road: Array | None, style: DeckStyle, noise: Noise) -> Array:
    free = np.zeros(np.rint(np.multiply(BLOCK[::-1], _FINE)).astype(int), np.uint8)
    rim = int(noise.integers(3, 7))
    free[rim:-rim, rim:-rim] = 1
    if road is not None:
        width = style.road + 2 * style.kerb_width + noise.uniform(-0.5, 2)
        cv2.polylines(free, [np.rint(road * _FINE).astype(np.int32)], False, (0,), round(width * _FINE))
    return free


def _lot(free: Array, half: Array, noise: Noise) -> tuple[Array, Array] | None:
    """Takes a free lot of this size, or of a smaller one. Gives its centre and half its size."""
    for _ in range(5):
        width, height = np.maximum(2 * half * _FINE, 2).astype(int)
        sums = cv2.integral(free)
        area = sums[height:, width:] + sums[:-height, :-width] - sums[height:, :-width] - sums[:-height, width:]
        if len(corners := np.argwhere(area == width * height)):
            top, left = corners[(corners @ noise.normal(0, 1, 2)).argmax()]
            free[max(top - 1, 0) : top + height + 1, max(left - 1, 0) : left + width + 1] = 0
            return np.array((left + width / 2, top + height / 2)) / _FINE, half
        half = half * noise.choice([0.65, 0.9], 2)
    return None


def _outline(noise: Noise, centre: Array, half: Array) -> Array:
    """Square, with corners cut off, with a wing, or turned."""
    kind, corners = noise.random(), np.roll(rectangle(0, half), noise.integers(4), axis=0)
    if kind < 0.25:
        inner = corners[0] * noise.uniform(-0.3, 0.6, 2)
        ends = [np.where(corners[0] == corner, corner, inner) for corner in corners[[3, 1]]]
        return np.asarray(centre + np.array([ends[0], inner, ends[1], *corners[1:]]))
    if kind < 0.45:
        return np.concatenate([rectangle(centre, half - cut) for cut in ((0, 0.8), (0.8, 0))])[[0, 4, 5, 1, 2, 6, 7, 3]]
    return (
        rectangle(centre, half * 0.85, noise.uniform(0, 3))
        if kind < 0.55 and max(half) < 1.5 * min(half)
        else corners + centre
    )


def _building(picture: Array, noise: Noise, shape: Array, colour: Array, style: DeckStyle, pitched: bool) -> None:
    line, centre = colour * style.outline, shape.mean(axis=0)
    paint(picture, shape, colour, line)
    inset = np.minimum(noise.uniform(0.6, 1.6) / (np.ptp(shape, axis=0) / 2), 0.8)
    if pitched:
        inset = np.ptp(shape, axis=0).min() / np.ptp(shape, axis=0)
    roof = shape + (centre - shape) * inset
    for at in range(len(shape)):
        side = [shape[at - 1], shape[at], roof[at], roof[at - 1]]
        paint(picture, side, colour * noise.uniform(0.75, 1.15 if pitched else 1), line)
    if not pitched and noise.random() < 0.6:
        at = centre + (roof[0] - centre) * noise.uniform(-0.7, 0.7, 2)
        paint(picture, rectangle(at, noise.uniform(0.6, 1.8, 2)), colour * noise.uniform(0.6, 1.1), line)


def _round_thing(picture: Array, noise: Noise, centre: Array, radius: float, colour: Array, tank: bool) -> None:
    paint(picture, blob(noise, centre, radius, 0.12 * (not tank)), colour, colour * 0.6 if tank else None)
    top = colour * (noise.uniform(0.3, 0.6) if tank and noise.random() < 0.7 else noise.uniform(0.9, 1.2))
    paint(picture, blob(noise, centre + noise.uniform(-0.2, 0.2, 2) * radius, 0.6 * radius, 0), top)


def _hedge(picture: Array, noise: Noise, colour: Array) -> None:
    """Along some of the block's edge."""
    corners, start = rectangle(np.divide(BLOCK, 2), np.divide(BLOCK, 2) - noise.uniform(2.5, 5)), noise.uniform(0, 4)
    radius = noise.uniform(0.8, 2.8)
    for along in start + np.arange(0, noise.uniform(0.2, 3), radius / 22):
        at = corners[int(along) % 4] + along % 1 * (corners[int(along + 1) % 4] - corners[int(along) % 4])
        paint(picture, blob(noise, at + noise.uniform(-0.4, 0.4, 2), radius, 0.1), colour * noise.uniform(0.92, 1.08))


def fill(picture: Array, noise: Noise, zone: str, style: DeckStyle, road: Array | None) -> None:
    free = _free_ground(road, style, noise)
    paving = style.hues[INDUSTRIAL] * noise.uniform(0.8, 1.1) if zone != RESIDENTIAL else 140 + 0.36 * style.hues[zone]
    if zone != PARK and noise.random() < 0.5:
        half = noise.uniform((6, 4), (19, 13))
        paint(picture, rectangle(noise.uniform(half + 2, np.subtract(BLOCK, half + 2)), half), paving)
    if zone != INDUSTRIAL and noise.random() < 0.6:
        _hedge(picture, noise, shade(noise, zone, style))
    # An array either way: what mypy infers for a zip of an array-or-tuple varies from run to run.
    counts = noise.integers((0, 1, 2), (3, 5, 9)) if zone != PARK else np.array((0, 0, noise.integers(2, 14)))
    for size, (count, halves) in enumerate(zip(counts, _HALVES, strict=True)):
        for at in range(count):
            if at == 0 or noise.random() < 0.4:
                wanted, round_ = noise.uniform(*halves), size == 2 and (zone == PARK or noise.random() < 0.6)
                wanted = np.full(2, noise.uniform(2, 4.5)) if round_ else wanted[:: noise.choice([1, -1])]
                colour = shade(noise, zone, style)
            if not (lot := _lot(free, wanted, noise)):
                continue
            centre, half = lot
            if round_:
                _round_thing(picture, noise, centre, 1.1 * half.min(), colour, zone == INDUSTRIAL)
                continue
            if size < 2:
                like_road = zone == INDUSTRIAL and noise.random() < 0.5
                colour = style.asphalt * noise.uniform(0.8, 1.05) if like_road else shade(noise, zone, style)
            if noise.random() < 0.4:
                paint(picture, rectangle(centre, half + noise.uniform(0.4, 1.3)), paving * noise.uniform(0.8, 1.1))
            shape = _outline(noise, centre, half) if size < 2 else rectangle(centre, half)
            _building(picture, noise, shape, colour, style, zone == RESIDENTIAL and noise.random() < 0.85)
