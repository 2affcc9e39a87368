"""Decides whether a city ends before the photo does. It does if a few millimetres of table show beyond its cards."""

from collections.abc import Mapping, Sequence

import numpy as np

from pnp.scan.city.bare_table import BareTable
from pnp.scan.city.table_map import OuterSide, TableMap
from pnp.scan.pixels import Floats, Pose, Pyramid, grey, median
from scorer.grid import Cell

_NEAREST, _FURTHEST = 3, 50  # Millimetres beyond a card. A margin of 5 must do, and a card's place is known to 1 or 2.
_ALONG = np.linspace(-0.35, 0.35, 24)  # Shares of a side, from its middle.
_TOO_DARK = 0.2  # A share of a card's brightness. The next card, in the same light, would have more.


def cut_off_cells(
    sides: Sequence[OuterSide], city: Mapping[Cell, Pose], table: TableMap, bare: BareTable, photo: Pyramid
) -> set[Cell]:
    """The empty cells into which the city may run on, beyond these sides that lie near the photo's edge."""
    doubted = []
    for side in sides:
        edge = _photo_edge(photo, city[side.cell], side)
        brightness = median(grey(photo.thumbnail(city[side.cell], side.size)))
        is_dark = edge.size and grey(edge).max() < _TOO_DARK * brightness
        if is_dark or (edge.size and bare.is_joined(table.around(*side.strip(_NEAREST, _FURTHEST)))):
            bare.add(edge)
        else:
            doubted.append((side.empty, edge))
    if doubted and not bare.is_known:  # The city fills the whole photo. Then its margins must all be alike.
        bare.add(doubted[0][1])
    while alike := [edge for _, edge in doubted if bare.has_colours_of(edge)]:  # One margin may vouch for the next.
        doubted = [(cell, edge) for cell, edge in doubted if not bare.has_colours_of(edge)]
        for edge in alike:
            bare.add(edge)
    return {cell for cell, _ in doubted}


def _photo_edge(photo: Pyramid, cell: Pose, side: OuterSide) -> Floats:
    """The last colours in the photo, going outwards from this side of a cell. None if the edge is too near to it."""
    along = _ALONG[:, None, None] * side.outwards[::-1] * side.size
    points = cell.pixels(along + side.outwards * (side.size / 2 + np.arange(_NEAREST, _FURTHEST)[:, None]))
    shown = photo.holds(points).sum(axis=1)
    if median(shown) < 1:
        return np.empty((0, 3))
    x, y = points[np.arange(len(points)), shown - 1][shown > 0].T
    return photo.sampled(x, y, cell.scale)
