"""Finds dark four-sided shapes in a picture."""

import numpy as np
from numpy.typing import NDArray

from pnp.scan.pixels import Floats

Integers = NDArray[np.intp]
_MIN_AREA, _MIN_SIDE = 0.35, 0.75  # Shares of the smallest square's. A blob has white holes, and may be foreshortened.
_MAX_SKEW = 0.35  # How far two opposite sides may differ, as a share of the longest.
_TO_PIXEL_EDGE = 0.6  # From the centre of a corner's pixel.


def _labels(starts: Integers, ends: Integers, width: int) -> Integers:
    """Connected components: labels each horizontal run of dark pixels with the number of its blob's first run."""
    first, last = np.searchsorted(ends, starts - width, "right"), np.searchsorted(starts, ends - width)
    counts = np.maximum(last - first, 0)
    below = np.repeat(np.arange(len(starts)), counts)
    above = np.repeat(first - np.cumsum(counts) + counts, counts) + np.arange(len(below))
    labels = np.arange(len(starts))
    while len(below):
        labels[np.maximum(above, below)] = np.minimum(above, below)
        while not np.array_equal(further := labels[labels], labels):
            labels = further
        above, below = labels[above], labels[below]
        apart = above != below
        above, below = above[apart], below[apart]
    return labels


def quads(dark: NDArray[np.bool_], smallest: float, largest: float) -> Floats:
    """The corners, clockwise, of each blob that is roughly a square with sides in this range, seen at a slant."""
    padded = np.pad(dark, ((0, 0), (1, 1)))
    width, flat = padded.shape[1], padded.ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    starts, ends = changes[0::2], changes[1::2]
    labels = _labels(starts, ends, width)
    areas = np.bincount(labels, ends - starts)
    kept = np.flatnonzero(((areas > _MIN_AREA * smallest**2) & (areas < largest**2))[labels])
    if not len(kept):
        return np.empty((0, 4, 2))
    kept = kept[np.argsort(labels[kept], kind="stable")]
    rim = np.column_stack((starts[kept], ends[kept] - 1)).ravel()
    points = rim % width + 1j * (rim // width)  # As complex numbers.
    _, heads, blob, sizes = np.unique(np.repeat(labels[kept], 2), True, True, True)

    def furthest(distances: Floats) -> NDArray[np.complex128]:
        best = np.flatnonzero(distances == np.maximum.reduceat(distances, heads)[blob])
        return np.asarray(points[best[np.searchsorted(best, heads)]])

    a = furthest(np.abs(points - (np.add.reduceat(points, heads) / sizes)[blob]))
    c = furthest(np.abs(points - a[blob]))
    across = ((points - a[blob]) * (c - a).conj()[blob]).imag
    corners = np.column_stack((a, furthest(-across), c, furthest(across)))
    sides = np.roll(corners, -1, axis=1) - corners
    short, long = np.abs(sides).min(axis=1), np.abs(sides).max(axis=1)
    square = (short > _MIN_SIDE * smallest) & (long < np.minimum(largest, 2 * short))
    corners = corners[square & (np.abs(sides[:, 0] + sides[:, 2]) < _MAX_SKEW * long)]
    outwards = corners - corners.mean(axis=1, keepdims=True)
    corners += _TO_PIXEL_EDGE * outwards / np.abs(outwards)
    return np.stack((corners.real, corners.imag), axis=-1)
