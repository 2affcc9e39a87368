"""Puts marks on a grid, and finds how the table maps onto the photo."""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pnp.scan.camera import AnyCamera
from pnp.scan.detect import Coordinates, Seen
from scorer.formats import marks
from scorer.grid import Cell, extent

_ASTRAY = 0.3  # Of a cell: further than this from a grid position is not on the grid.
_ASKEW = 0.96  # The cosine of the most that two cards may be turned against each other.
_USUAL_GAP = 3.0  # Millimetres between cards that do not overlap.
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


class Placed(NamedTuple):
    seen: Seen
    cell: Cell
    turned: bool


class Plane(NamedTuple):
    """The table in millimetres, with cell (0, 0) centred on the origin."""

    to_photo: Coordinates
    pitch: Coordinates

    def pixels(self, points: Coordinates) -> Coordinates:
        return _mapped(points, self.to_photo)

    def millimetres(self, pixels: Coordinates) -> Coordinates:
        return _mapped(pixels, np.asarray(np.linalg.inv(self.to_photo), float))

    def centre(self, cell: Cell) -> Coordinates:
        return self.pitch * cell[::-1]

    def outline(self, cell: Cell, share: float = 1) -> Coordinates:
        return self.pixels(self.centre(cell) + (_SQUARE - 0.5) * self.pitch * share)


def _mapped(points: Coordinates, matrix: Coordinates) -> Coordinates:
    return np.asarray(cv2.perspectiveTransform(points.reshape(-1, 1, 2), matrix), float).reshape(-1, 2)


def cell_centre(seen: Seen, camera: AnyCamera) -> Coordinates:
    return np.asarray(seen.centre + seen.axes @ (np.array(camera.cell) / 2 - camera.mark - marks.SIDE / 2))


def clusters(seen: Sequence[Seen], camera: AnyCamera) -> list[list[Placed]]:
    """Marks that share a grid, the largest set first.

    Each mark gives the photo's scale and turn where it lies, so stepping from mark to near mark needs no
    camera model. The surest steps are taken first; a step of two cells bridges a lost mark.
    """
    pitch = np.array(camera.cell) + _USUAL_GAP * (camera.span == 1)
    centres = np.array([cell_centre(mark, camera) for mark in seen])
    axes = np.array([mark.axes for mark in seen])
    left = set(range(len(seen)))
    found = []
    while left:
        cluster = []
        steps: list[tuple[float, int, Cell, bool]] = [(0, min(left), (0, 0), False)]
        while steps:
            _, at, cell, turned = heapq.heappop(steps)
            if at not in left:
                continue
            left.remove(at)
            cluster.append(Placed(seen[at], cell, turned))
            own = -axes[at] if turned else axes[at]
            inverse = np.linalg.inv(own)
            for other in left:
                if np.abs(inverse @ (centres[other] - centres[at]) / pitch).max() > 2.8:
                    continue
                relative = inverse @ axes[other]
                cos, sin = np.trace(relative) / 2, (relative[1, 0] - relative[0, 1]) / 2
                if not 0.75 < np.hypot(cos, sin) < 1.33 or abs(cos) < _ASKEW * np.hypot(cos, sin):
                    continue
                shift = np.linalg.solve((own + np.sign(cos) * axes[other]) / 2, centres[other] - centres[at]) / pitch
                right, down = np.rint(shift)
                error = np.abs(shift - (right, down)).max()
                if error < _ASTRAY and max(abs(right), abs(down)) <= 2:
                    to = cell[0] + int(down), cell[1] + int(right)
                    heapq.heappush(steps, (error + 0.2 * np.hypot(right, down), other, to, bool(cos < 0)))
        found.append(cluster)
    return sorted(found, key=len, reverse=True)


def upright(cluster: Sequence[Placed]) -> list[Placed]:
    """Of a city's two ways up, the one nearer the photo's."""
    downwards = sum(-mark.seen.axes[1, 1] if mark.turned else mark.seen.axes[1, 1] for mark in cluster)
    if downwards >= 0:
        return list(cluster)
    return [Placed(seen, (-row, -column), not turned) for seen, (row, column), turned in cluster]


def fit(cluster: Sequence[Placed], camera: AnyCamera) -> Plane:
    size = np.array(camera.cell)
    plane = _fit(cluster, camera, size + _USUAL_GAP * (camera.span == 1))
    if camera.span > 1:
        return plane
    # Cards that lie apart have any gap: the marks' known size tells it.
    sides = [np.abs(np.diag(Seen(m.seen.meaning, plane.millimetres(m.seen.corners)).axes)) for m in cluster]
    return _fit(cluster, camera, np.clip(plane.pitch / np.median(sides, axis=0), size, size * 1.3))


def _fit(cluster: Sequence[Placed], camera: AnyCamera, pitch: Coordinates) -> Plane:
    corners = _SQUARE * marks.SIDE + camera.mark - np.array(camera.cell) / 2
    table = np.concatenate([pitch * m.cell[::-1] + (-corners if m.turned else corners) for m in cluster])
    photo = np.concatenate([mark.seen.corners for mark in cluster])
    rows, columns = extent([mark.cell for mark in cluster])
    matrix = None
    if len(cluster) >= 6 and min(len(rows), len(columns)) > 1:  # Fewer marks cannot tell the perspective.
        matrix, _ = cv2.findHomography(table, photo)
    if matrix is None:
        affine = np.linalg.lstsq(np.column_stack((table, np.ones(len(table)))), photo, rcond=None)[0]
        matrix = np.vstack((affine.T, (0, 0, 1)))
    return Plane(np.asarray(matrix, float), pitch)
