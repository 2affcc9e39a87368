"""Connected components: the blobs of pixels in a mask that are joined by their sides."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]


class Runs(NamedTuple):
    """The horizontal runs of a mask. Their places count pixels in reading order, in rows that are two pixels longer."""

    starts: Integers
    ends: Integers
    labels: Integers  # The number of the first run of each run's blob.


def runs_in(mask: Mask) -> Runs:
    flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    starts, ends = changes[0::2], changes[1::2]
    return Runs(starts, ends, _labels(starts, ends, mask.shape[1] + 2))


def blob_numbers(mask: Mask) -> Integers:
    """The number of each pixel's blob, from 1. It is 0 outside the mask."""
    (starts, ends, labels), numbers = runs_in(mask), np.zeros(mask.shape, np.intp)
    numbers[mask] = np.repeat(labels + 1, ends - starts)
    return numbers


def _labels(starts: Integers, ends: Integers, width: int) -> Integers:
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
