"""A picture of the table around a city, as if from straight above."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pnp.scan.city.plane import Plane
from pnp.scan.pixels import Floats, Pose, Pyramid

STEP = 2  # Millimetres to a pixel.
_REACH = 64  # Millimetres that it reaches beyond the city.


class TableMap(NamedTuple):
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
