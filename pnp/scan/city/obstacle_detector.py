"""Guesses where things touch the city that are not the table, such as a score pad or a hand.

A network looks at the whole table around the city, with the cards blanked out, so it serves every game.
The stored weights fix the values in `network_input`.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from pnp.scan.city.table_map import TableMap
from pnp.scan.colour import opponent_colours
from pnp.scan.network import run_network
from pnp.scan.pixels import Floats, median

CHANNELS, STRIDE, PARTS = 8, 8, 2  # At every eighth pixel the network answers for 2 × 2 parts of the square there.
OUTPUTS = 2
OBSTACLE, ANY_THING = range(OUTPUTS)  # The second only helps in training.
_RING = 3, 40  # Millimetres from the city, between which the table's own colour is taken.
_GAINS, _SMOOTH, _MAX_VALUE = np.array((4, 10, 10), np.float32), 0.006, 3.9
_BINS, _BIN_WIDTH = 16, 0.5
_FLIPS = (1, 1), (-1, -1), (1, -1), (-1, 1)  # Steps down and across. Flipped, the network makes other mistakes.


def network_input(table: TableMap) -> Floats:
    """Colours and detail against the table's own, how widely each tint is spread, and where table and city are."""
    open_table = table.in_view & (table.from_city > 0)
    ring = np.flatnonzero(open_table & (table.from_city > _RING[0]) & (table.from_city < _RING[1]))[::3]
    values = opponent_colours(table.colours)
    light = np.pad(values[..., 0], 1, "edge")
    detail = light[1:-1, 1:-1] - (light[2:, 1:-1] + light[:-2, 1:-1] + light[1:-1, 2:] + light[1:-1, :-2]) / 4
    if len(ring):
        values -= median(values.reshape(-1, 3)[ring], axis=0)
        detail /= 2 * median(np.abs(detail.ravel()[ring])) + _SMOOTH
    values, detail = np.arcsinh(_GAINS * values), np.arcsinh(detail)  # Faint differences count most.
    seen = np.dstack((values, detail, np.abs(detail), _spread(values[..., 1], values[..., 2], open_table)))
    return np.dstack((seen.clip(-_MAX_VALUE, _MAX_VALUE) * open_table[..., None], open_table, table.from_city <= 0))


def _spread(one: Floats, other: Floats, counted: NDArray[np.bool_]) -> Floats:
    """How widely the pixels with each pixel's two values lie: about 0 if all over the table, and -2 if in one spot."""
    first, second = (np.clip(value / _BIN_WIDTH + (_BINS + 1) / 2, 0, _BINS - 1).astype(int) for value in (one, other))
    bins, (y, x) = first * _BINS + second, np.nonzero(counted)
    sums = np.array([np.bincount(bins[counted], of, _BINS**2) for of in (None, x, y, x * x + y * y)])
    count, *totals = np.c_[sums, sums.sum(axis=1)]  # The last column is for all pixels.
    mean_x, mean_y, mean_square = totals / (count + 1e-6)
    spread = np.sqrt(np.maximum(mean_square - mean_x**2 - mean_y**2, 1))
    return np.asarray((2 * (spread / spread[-1] - 1))[bins], np.float32)


def _outputs(values: Floats, down: int, across: int) -> Floats:
    """Runs the network on the input flipped by these steps. Returns a map of each output, flipped back."""
    height, width = values.shape[:2]
    whole_squares = np.pad(values, ((0, -height % STRIDE), (0, -width % STRIDE), (0, 0)))
    out = run_network("obstacles", whole_squares[None, ::down, ::across])[0]
    parts = out.reshape(*out.shape[:2], OUTPUTS, PARTS, PARTS).transpose(2, 0, 3, 1, 4)
    parts = parts.reshape(OUTPUTS, PARTS * len(out), -1)[:, ::down, ::across]
    return np.asarray(parts[:, np.arange(height) * PARTS // STRIDE][..., np.arange(width) * PARTS // STRIDE])


def obstacle_odds(table: TableMap) -> Iterator[Floats]:
    """Maps of the log-odds that something lies there: first from one look, and then from the mean of four."""
    values = network_input(table)
    looks = (_outputs(values, *flip)[OBSTACLE] for flip in _FLIPS)
    yield (first := next(looks))
    yield np.mean([first, *looks], axis=0)
