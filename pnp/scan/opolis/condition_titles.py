"""Checks a retail condition's number against its title, since its 5 and its 6 look alike in a small photo.

The templates are the conditions' names in an open font. `python -m benchmarks.training` draws them.
"""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.colour import BLACK_LEVEL
from pnp.scan.network import WEIGHTS
from pnp.scan.pixels import (
    Floats,
    Pose,
    Pyramid,
    bilinear,
    blurred,
    dot_products,
    median,
    percentiles,
    rotation,
    unit_rows,
)

TITLES = WEIGHTS / "titles.npz"
STEP = 0.6  # Millimetres between samples.
WIDTH, HEIGHT = 112, 9  # Samples of a strip through the middle of the letters, from where they start.
_START = 7.6  # Millimetres from the number's centre.
_SLANTS, _STRETCHES, _SLACK = np.radians(np.arange(-6, 6.1, 1.2)), np.arange(0.82, 1.1, 0.012), 2
_BANDS, _LETTER_WIDTH = 3, 6
_PAPER = 75  # A percentile of brightness. Cutting off what is brighter removes the white dashes behind a title.
_MIN_MATCH, _UNCONFIRMED = 0.5, 0.9  # A title in another language matches worse, and leaves its number unsure.
_CLEAR_MATCH = 0.75  # No more slants are tried then. Another condition's title reaches about 0.6.
_MATCH_GAIN, _LEAST_CHANCE = 40, 1e-4


def _features(strips: Floats) -> Floats:
    """Each strip as horizontal bands that keep only detail as fine as the letters, so that shadows do not count."""
    bands = strips.reshape(-1, _BANDS, HEIGHT // _BANDS, WIDTH).mean(axis=2)
    return unit_rows((bands - blurred(bands, _LETTER_WIDTH, axes=(2,))).reshape(len(bands), -1))


@cache
def _templates() -> tuple[list[int], Floats]:
    """The conditions' numbers, and the features of each one's title at each stretch."""
    x, y = np.broadcast_arrays(np.arange(WIDTH) / _STRETCHES[:, None, None], np.arange(0.0, HEIGHT)[:, None])
    with np.load(TITLES) as file:
        return file["numbers"].tolist(), _features(np.array([bilinear(strip, x, y) for strip in file["strips"]]))


def _strips(photo: Pyramid, number: Pose, slant: float) -> Floats:
    """Strips through the title beside a number, at this slant and a few small shifts."""
    axes, strips = number.axes @ rotation(slant) * STEP, []
    for half_step in 0, 0.5:
        centre = number.centre + axes[:, 0] * (_START / STEP + WIDTH / 2 + half_step - 1)
        band = np.log(photo.patch(centre, axes, (WIDTH + 2 * _SLACK, HEIGHT + 2 * _SLACK)).mean(2) + BLACK_LEVEL)
        band = np.minimum(band, percentiles(band[_SLACK:-_SLACK], _PAPER))
        strips.append(sliding_window_view(band, (HEIGHT, WIDTH))[::2])
    return np.array(strips)


def checked_by_title(photo: Pyramid, pose: Pose, chances: Floats) -> Floats:
    """The chances of the number at `pose`, weighed by how well the title beside it matches each condition's."""
    (numbers, templates), matches = _templates(), np.zeros(1)
    for slant in sorted(_SLANTS, key=abs):
        products = dot_products(_features(_strips(photo, pose, slant)), templates)
        matches = np.maximum(matches, products.max(axis=0).reshape(len(numbers), -1).max(axis=1))
        if matches.max() > _CLEAR_MATCH:
            break
    if matches.max() < _MIN_MATCH:
        return _UNCONFIRMED * chances
    weights = np.full(len(chances), np.exp(_MATCH_GAIN * (median(matches) - matches.max())))
    weights[numbers] = np.exp(_MATCH_GAIN * (matches - matches.max()))
    weighed = (chances + _LEAST_CHANCE) * weights
    return np.asarray(weighed / weighed.sum())  # With a title beside it, it is surely some number.
