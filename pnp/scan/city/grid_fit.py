"""Measures how far cells lie off the grid that the other cells imply.

A plane that is fitted to the cells' places bends towards a card at the city's tip, and hides its slide. But a slide
does not change a card's size or shape. So this fit corrects the plane by those too, each by how well it is measured.
"""

import numpy as np
from numpy.typing import NDArray

from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.pixels import Floats

# What is seen of a cell: its drift across and down in millimetres, its stretch across and down, its shear and its turn.
_ERRORS = np.array((2.8, 2.8, 0.008, 0.009, 0.004, 0.025))[:, None]  # A card's blocks err together: hence the 2.8.
_SHARED_ERROR = 0.01  # By which the classifier may misjudge the shape of all cells of a photo alike.
_UNIT = 100  # Millimetres, to keep the equations near 1.
_PRIORS = np.diag([1e-6] * 6 + [0.02] * 2 + [_SHARED_ERROR**-2] * 4)  # Affine, perspective, and the shared errors.
_ROUNDS, _OUTLIER = 3, 2  # A value that is so many errors out counts half in the next round.


def _shape(across: Floats, down: Floats) -> list[Floats]:
    """Stretches, shear and turn, from how a shift changes with a millimetre across and one down."""
    return [across[0], down[1], (across[1] + down[0]) / 2, (across[1] - down[0]) / 2]


def _shifts(points: Floats) -> Floats:
    """How each of a homography's eight values moves these points: by direction, point and value."""
    x, y = points.T / _UNIT
    one, none = np.ones_like(x), np.zeros_like(x)
    shifts = [(one, none, x, y, none, none, x * x, x * y), (none, one, none, none, x, y, x * y, y * y)]
    return np.swapaxes(shifts, 1, 2)


class GridFit:
    """A weighted least-squares correction to a group's plane, which can be solved with any cells left out."""

    def __init__(self, group: CellGroup) -> None:
        plane, self.cells = group.plane, [*group.poses]
        points = plane.pitch * (np.flip(self.cells, 1) - np.mean(self.cells, axis=0)[::-1])
        warps = np.array([plane.flattened(pose).axes - np.eye(2) for pose in group.poses.values()])
        self._seen = np.array([*np.transpose([plane.drift[cell] for cell in self.cells]), *_shape(*warps.T)])
        shifts = _shifts(points)
        by_plane = np.array([*shifts, *_shape(*(_shifts(points + step) - shifts for step in np.eye(2)))])
        self._effects = np.dstack((by_plane, np.repeat(np.eye(6)[:, None, 2:], len(points), axis=1)))

    def drifts(self, counted: NDArray[np.bool_]) -> Floats:
        """Each cell's millimetres, across and down, off the grid of the cells that are counted."""
        off = np.zeros_like(self._seen)
        for _ in range(_ROUNDS):
            weighted = self._effects * (counted / (_ERRORS**2 + (off / _OUTLIER) ** 2))[..., None]
            normal = _PRIORS + np.tensordot(weighted, self._effects, ((0, 1), (0, 1)))
            off = self._seen - self._effects @ np.linalg.solve(normal, np.tensordot(self._seen, weighted))
        return np.asarray(off[:2].T)
