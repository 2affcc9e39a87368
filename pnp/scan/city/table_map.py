"""A picture of the table around a city, and the places on it where the city ends."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pnp.scan.city.plane import Plane
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, beside

STEP = 2  # Millimetres to a pixel.
_REACH = 64  # Millimetres that the picture reaches beyond the city.
_CORNER = 7  # Millimetres that are left out at a side's ends.
Region = tuple[slice, slice]  # Rows and columns of the picture.


class TableMap(NamedTuple):
    """A picture of the table around a city, as if from straight above."""

    colours: Floats
    in_view: NDArray[np.bool_]
    from_city: Floats  # Millimetres from the nearest cell's edge; negative inside it.
    x: Floats  # Of each column on the table, in millimetres.
    y: Floats  # Of each row.

    def around(self, centre: Floats, size: Floats) -> Region:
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


def outer_sides(city: Mapping[Cell, Pose], plane: Plane, size: Floats) -> list[OuterSide]:
    return [
        OuterSide(cell, other, plane.millimetres(pose.centre), size)
        for cell, pose in city.items()
        for other in beside(cell)
        if other not in city
    ]
