"""Checks a retail condition's number against its title: its 5 and its 6 look alike in a small photo.

The titles to compare with are the conditions' names in an open font. `python -m benchmarks.training` draws them.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.pixels import Floats, Pose, Pyramid, products, rotation, sampled

TITLES = Path(__file__).parent / "weights" / "titles.npz"
STEP = 0.6  # Millimetres between samples.
STRIP = 112, 9  # Samples: the middle of the letters, from where they start.
_START = 7.6  # Millimetres from the number's centre.
_SLANTS = np.radians(np.arange(-6, 6.1, 1.2))
_STRETCHES = np.arange(0.82, 1.1, 0.012)
_SLACK = 2  # Samples.
_LIKE = 0.5  # A title in another language is less like any of ours.
_SHARPNESS = 40


def _unit(strips: Floats) -> Floats:
    """In three bands, with only detail about as fine as the letters, so that a shadow changes nothing."""
    bands = strips.reshape(-1, 3, STRIP[1] // 3, STRIP[0]).mean(axis=2).reshape(-1, STRIP[0])
    at = np.arange(STRIP[0])
    weights = np.exp(-0.5 * ((at[:, None] - at) / 6) ** 2).astype(np.float32)
    rows = (bands - products(bands, weights / weights.sum(axis=1, keepdims=True))).reshape(-1, 3 * STRIP[0])
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6), np.float32)


@cache
def _titles() -> tuple[list[int], Floats]:
    """The numbers, and each one's title at each stretch."""
    x, y = np.broadcast_arrays(np.arange(STRIP[0]) / _STRETCHES[:, None, None], np.arange(0.0, STRIP[1])[:, None])
    with np.load(TITLES) as file:
        return file["numbers"].tolist(), _unit(np.array([sampled(strip, x, y) for strip in file["strips"]]))


def checked_by_title(photo: Pyramid, pose: Pose, chances: Floats) -> Floats:
    """The chances of each number, given the title too."""
    (numbers, titles), (width, height) = _titles(), STRIP
    windows = []
    for slant in _SLANTS:
        axes = pose.axes @ rotation(slant) * STEP
        for half in 0, 0.5:
            centre = pose.centre + axes[:, 0] * (_START / STEP + width / 2 + half - 1)
            strip = np.log(photo.cut(centre, axes, (width + 2 * _SLACK, height + 2 * _SLACK)).mean(axis=2) + 16)
            strip = np.minimum(strip, np.percentile(strip[_SLACK:-_SLACK], 75))  # Without the band's white dashes.
            windows.append(sliding_window_view(strip, (height, width))[::2])
    likeness = products(_unit(np.array(windows)), titles).max(axis=0).reshape(len(numbers), -1).max(axis=1)
    if likeness.max() < _LIKE:
        return 0.9 * chances  # Too little to be sure of.
    weights = np.full(len(chances), np.exp(_SHARPNESS * (np.median(likeness) - likeness.max())))
    weights[numbers] = np.exp(_SHARPNESS * (likeness - likeness.max()))
    weighed = (chances + 1e-4) * weights
    return np.asarray(weighed / weighed.sum())  # With a title beside it, it is surely some number.
