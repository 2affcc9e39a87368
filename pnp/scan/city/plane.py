"""The city's grid, and how it maps onto the photo."""

import heapq
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pnp.scan.pixels import Floats, Pose
from scorer.grid import Cell

ASTRAY = 0.38  # Of a cell: further than this from a grid position is not on the grid.
_ASKEW = 0.96  # The cosine of the most that two cards may be turned against each other.
_FLAT = 5000  # How firmly a few cells are taken to show no perspective.
_DRIFT = 0.6  # How much of its neighbours' drift a cell is expected to share.


class Plane(NamedTuple):
    """The table in millimetres, with cell (0, 0) centred on the origin."""

    to_photo: Floats
    pitch: Floats
    drift: Mapping[Cell, Floats]  # How far each known cell lies off the grid.

    def millimetres(self, pixels: Floats) -> Floats:
        return _mapped(pixels, np.linalg.inv(self.to_photo))

    def at(self, millimetres: Floats) -> Pose:
        centre, right, down = _mapped(millimetres + np.array([(0, 0), (1, 0), (0, 1)]), self.to_photo)
        return Pose(centre, np.column_stack((right - centre, down - centre)))

    def flattened(self, pose: Pose) -> Pose:
        """As it lies on the table, in millimetres."""
        centre = self.millimetres(pose.centre)
        return Pose(centre, np.linalg.solve(self.at(centre).axes, pose.axes))

    def expected(self, cell: Cell) -> Pose:
        """Where a cell should be, going by the grid and the cells around it."""
        near = [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
        drifts = [self.drift[other] for other in near if other in self.drift]
        return self.at(self.pitch * cell[::-1] + _DRIFT * np.sum(drifts, axis=0) / max(len(drifts), 1))

    def nearest(self, pixels: Floats) -> Cell:
        column, row = np.rint(self.millimetres(pixels) / self.pitch)
        return int(row), int(column)


def _mapped(points: Floats, matrix: Floats) -> Floats:
    raised = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(raised[..., :2] / raised[..., 2:])


def is_turned(pose: Pose, against: Pose) -> bool | None:
    """Whether it lies the other way up. None if it is crooked, or of another size."""
    relative = np.linalg.solve(against.axes, pose.axes)
    cos, sin = np.trace(relative) / 2, (relative[1, 0] - relative[0, 1]) / 2
    size = np.hypot(cos, sin)
    return bool(cos < 0) if 0.75 < size < 1.33 and abs(cos) > _ASKEW * size else None


def upright(poses: Mapping[Cell, Pose]) -> dict[Cell, Pose]:
    """Of a city's two ways up, the one nearer the photo's."""
    if sum(pose.axes[1, 1] for pose in poses.values()) >= 0:
        return dict(poses)
    return {(-row, -column): Pose(centre, -axes) for (row, column), (centre, axes) in poses.items()}


def fit(poses: Mapping[Cell, Pose], pitch: Floats) -> Plane:
    """The perspective that puts these cells' corners nearest to where they were seen."""
    centres = pitch * np.array(list(poses))[:, ::-1]
    middle = Pose(*(np.mean(part, axis=0) for part in zip(*poses.values(), strict=True)))
    table = np.concatenate([Pose(centre - centres.mean(axis=0), np.eye(2)).outline(pitch) for centre in centres])
    photo = middle.millimetres(np.concatenate([pose.outline(pitch) for pose in poses.values()]))
    plain = np.column_stack((table, np.ones(len(table))))
    equations = np.block(
        [
            [plain, 0 * plain, -table * photo[:, :1]],
            [0 * plain, plain, -table * photo[:, 1:]],
            [np.zeros((2, 6)), _FLAT * np.eye(2)],
        ]
    )
    solved = np.linalg.lstsq(equations, np.r_[photo.T.ravel(), 0, 0], rcond=None)[0]
    before, after = np.eye(3), np.eye(3)
    before[:2, 2], after[:2, :2], after[:2, 2] = -centres.mean(axis=0), middle.axes, middle.centre
    plane = Plane(after @ np.r_[solved, 1].reshape(3, 3) @ before, pitch, {})
    drifts = plane.millimetres(np.array([pose.centre for pose in poses.values()])) - centres
    return plane._replace(drift=dict(zip(poses, drifts, strict=True)))


def clusters(poses: Sequence[Pose], pitch: Floats) -> list[dict[Cell, Pose]]:
    """Cells that share a grid, all set the same way up, the largest set first.

    Each gives the photo's scale and turn where it lies, so stepping from one to a near one needs no
    camera model. The surest steps are taken first; a step of two cells bridges a lost mark.
    """
    centres = np.array([pose.centre for pose in poses])
    left = set(range(len(poses)))
    found = []
    while left:
        cluster: dict[Cell, Pose] = {}
        steps: list[tuple[float, int, Cell, int]] = [(0, min(left), (0, 0), 1)]
        while steps:
            _, at, cell, sign = heapq.heappop(steps)
            if at not in left:
                continue
            left.remove(at)
            own = cluster.setdefault(cell, Pose(centres[at], sign * poses[at].axes))
            near = np.abs(own.millimetres(centres) / pitch).max(axis=1) < 2.5
            for other in left.intersection(np.flatnonzero(near).tolist()):
                if (turned := is_turned(poses[other], own)) is None:
                    continue
                sign = -1 if turned else 1
                shift = Pose(own.centre, (own.axes + sign * poses[other].axes) / 2).millimetres(centres[other]) / pitch
                right, down = np.rint(shift)
                if (error := np.abs(shift - (right, down)).max()) < 0.3:
                    to = cell[0] + int(down), cell[1] + int(right)
                    heapq.heappush(steps, (error + 0.2 * np.hypot(right, down), other, to, sign))
        found.append(cluster)
    return sorted(found, key=len, reverse=True)
