"""Notices things that touch the city and are not the table, such as a score pad or a hand. They may hide cards.

A network looks at the whole table around the city, with the cards blanked out, so it serves every game.
The stored weights fix the values in `network_input`.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pnp.scan.city.plane import Plane
from pnp.scan.colour import opponent_colours
from pnp.scan.network import run_network
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, beside

STEP = 2  # Millimetres to a pixel.
_REACH = 64  # Millimetres that it reaches beyond the city.
CHANNELS, STRIDE, PARTS = 8, 8, 2  # At every eighth pixel the network answers for 2 × 2 parts of the square there.
OUTPUTS = 2
OBSTACLE, ANY_THING = range(OUTPUTS)  # The second only helps in training.
_RING = 3, 40  # Millimetres from the city, between which the table's own colour is taken.
_GAINS, _SMOOTH, _MAX_VALUE = np.array((4, 10, 10), np.float32), 0.006, 3.9
_BINS, _BIN_WIDTH = 16, 0.5
_JUDGED = 4, 20  # The millimetres beyond a side between which an obstacle is read off.
_CORNER, _MIN_IN_VIEW = 7, 0.2  # Millimetres that are left out at a side's ends; and a share of what is judged.
_CLEARLY_TABLE = -1  # Log-odds. Above this, the network looks again: flipped, it makes other mistakes.
_FLIPS = (-1, -1), (1, -1), (-1, 1)


class TableMap(NamedTuple):
    """A picture of the table around a city, as if from straight above."""

    colours: Floats
    in_view: NDArray[np.bool_]
    from_city: Floats  # Millimetres from the nearest cell's edge; negative inside it.
    x: Floats  # Of each column on the table, in millimetres.
    y: Floats  # Of each row.

    def around(self, centre: Floats, size: Floats) -> tuple[slice, slice]:
        """The rows and columns of a rectangle on the table."""
        (left, right), (top, bottom) = (
            np.searchsorted(along, (middle - side / 2, middle + side / 2))
            for along, middle, side in zip((self.x, self.y), centre, size, strict=True)
        )
        return slice(top, bottom), slice(left, right)


def table_map(photo: Pyramid, plane: Plane, cells: Collection[Pose], size: Floats) -> TableMap:
    """`cells` are the city's, and `size` is that of each."""
    centres = plane.millimetres(np.array([pose.centre for pose in cells]))
    lowest, highest = centres.min(axis=0) - size / 2 - _REACH, centres.max(axis=0) + size / 2 + _REACH
    x, y = (np.arange(low, high, STEP, dtype=np.float32) for low, high in zip(lowest, highest, strict=True))
    pixels = plane.pixels(np.dstack(np.meshgrid(x, y)))
    colours = photo.sampled(pixels[..., 0], pixels[..., 1], STEP * plane.at(centres.mean(axis=0)).scale)
    table = TableMap(colours, photo.holds(pixels), np.full((len(y), len(x)), _REACH, np.float32), x, y)
    for centre in centres:
        rows, columns = near = table.around(centre, size + 2 * _REACH)
        across, down = np.abs(x[columns] - centre[0]) - size[0] / 2, np.abs(y[rows] - centre[1]) - size[1] / 2
        table.from_city[near] = np.minimum(table.from_city[near], np.maximum(across, down[:, None]))
    return table


class OuterSide(NamedTuple):
    """Where a cell of the city meets an empty one."""

    cell: Cell
    empty: Cell
    centre: Floats  # The cell's, on the table.
    size: Floats

    @property
    def outwards(self) -> Floats:
        return np.subtract(self.empty, self.cell, dtype=float)[::-1]

    def strip(self, nearest: float, furthest: float) -> tuple[Floats, Floats]:
        """The centre and size of what lies between these distances beyond the side."""
        centre = self.centre + self.outwards * (self.size + nearest + furthest) / 2
        return centre, np.where(self.outwards, furthest - nearest, self.size - 2 * _CORNER)


class Beyond(NamedTuple):
    side: OuterSide
    obstacle: float  # The log-odds that something lies there.


def network_input(table: TableMap) -> Floats:
    """Colours and detail against the table's own, how widely each tint is spread, and where table and city are."""
    open_table = table.in_view & (table.from_city > 0)
    ring = np.flatnonzero(open_table & (table.from_city > _RING[0]) & (table.from_city < _RING[1]))[::3]
    values = opponent_colours(table.colours)
    light = np.pad(values[..., 0], 1, "edge")
    detail = light[1:-1, 1:-1] - (light[2:, 1:-1] + light[:-2, 1:-1] + light[1:-1, 2:] + light[1:-1, :-2]) / 4
    if len(ring):
        values -= np.median(values.reshape(-1, 3)[ring], axis=0)
        detail /= 2 * np.median(np.abs(detail.ravel()[ring])) + _SMOOTH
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


def _outer_sides(city: Mapping[Cell, Pose], plane: Plane, size: Floats) -> list[OuterSide]:
    return [
        OuterSide(cell, other, plane.millimetres(pose.centre), size)
        for cell, pose in city.items()
        for other in beside(cell)
        if other not in city
    ]


def _outputs(values: Floats, down: int, across: int) -> Floats:
    """Runs the network on the input flipped by these steps. Returns a map of each output, flipped back."""
    height, width = values.shape[:2]
    whole_squares = np.pad(values, ((0, -height % STRIDE), (0, -width % STRIDE), (0, 0)))
    out = run_network("obstacles", whole_squares[None, ::down, ::across])[0]
    parts = out.reshape(*out.shape[:2], OUTPUTS, PARTS, PARTS).transpose(2, 0, 3, 1, 4)
    parts = parts.reshape(OUTPUTS, PARTS * len(out), -1)[:, ::down, ::across]
    return np.asarray(parts[:, np.arange(height) * PARTS // STRIDE][..., np.arange(width) * PARTS // STRIDE])


def _read_off(outputs: Floats, table: TableMap, sides: Iterable[OuterSide]) -> Iterator[Beyond]:
    for side in sides:
        strip = table.around(*side.strip(*_JUDGED))
        if (in_view := table.in_view[strip]).mean() >= _MIN_IN_VIEW:
            yield Beyond(side, float(outputs[OBSTACLE][strip][in_view].mean()))


def surroundings(photo: Pyramid, plane: Plane, city: Mapping[Cell, Pose], size: Floats) -> list[Beyond]:
    """What lies beyond each outer side of the city, except where that is out of view. `size` is a cell's."""
    table, sides = table_map(photo, plane, city.values(), size), _outer_sides(city, plane, size)
    values = network_input(table)
    outputs = _outputs(values, 1, 1)
    found = [*_read_off(outputs, table, sides)]
    if all(one.obstacle < _CLEARLY_TABLE for one in found):
        return found
    outputs = np.mean([outputs, *(_outputs(values, *flip) for flip in _FLIPS)], axis=0)
    return [*_read_off(outputs, table, sides)]
