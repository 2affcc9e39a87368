"""Maps the city's grid onto the photo, with a homography that is fitted to the cells found so far."""

import heapq
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pnp.scan.pixels import Floats, Pose, median
from scorer.grid import Cell

MAX_OFF_GRID = 0.38  # Of a cell: anything further than this from its place is not on the grid.
_MIN_COSINE, _MIN_LOOSE_COSINE = 0.96, 0.91  # Of the angle between two cards that lie square to each other.
_MIN_SCALE, _MAX_SCALE = 0.75, 1.33  # Between two cards that count as the same size.
_FLATNESS_PRIOR = 5000  # How firmly the fit assumes no perspective, which a few cells could not measure.
_SHARED_DRIFT = 0.6  # How much of its neighbours' drift a cell is expected to share.
_MAX_STEP, _MAX_STEP_ERROR = 2.5, 0.3  # In cells, from mark to mark. A step of two bridges a lost mark.
_STEP_COST = 0.2  # The error that each cell of a step's length counts as.


class Spacing(NamedTuple):
    pitch: Floats  # Millimetres from one cell's centre to the next, across and down.
    is_exact: bool  # If not, it is only a first guess.

    def measured(self, poses: Mapping[Cell, Pose]) -> Floats:
        """The pitch of these cells, measured against their own size."""
        if self.is_exact:
            return self.pitch
        steps: tuple[list[float], list[float]] = [], []
        for (row, column), pose in poses.items():
            for axis, other in enumerate((poses.get((row, column + 1)), poses.get((row + 1, column)))):
                if other:
                    steps[axis].append(Pose(pose.centre, (pose.axes + other.axes) / 2).millimetres(other.centre)[axis])
        return np.array([median(own or guess) for own, guess in zip(steps, self.pitch, strict=True)])


class Plane(NamedTuple):
    """The table in millimetres, with cell (0, 0) centred on the origin."""

    to_photo: Floats
    pitch: Floats  # From one cell's centre to the next, across and down.
    drift: Mapping[Cell, Floats]  # How far each known cell lies off the grid.

    def millimetres(self, pixels: Floats) -> Floats:
        return _transformed(pixels, np.linalg.inv(self.to_photo))

    def pixels(self, millimetres: Floats) -> Floats:
        return _transformed(millimetres, self.to_photo)

    def at(self, millimetres: Floats) -> Pose:
        centre, right, down = self.pixels(millimetres + np.array([(0, 0), (1, 0), (0, 1)]))
        return Pose(centre, np.column_stack((right - centre, down - centre)))

    def flattened(self, pose: Pose) -> Pose:
        """The same pose on the table, in millimetres, without the perspective."""
        centre = self.millimetres(pose.centre)
        return Pose(centre, np.linalg.solve(self.at(centre).axes, pose.axes))

    def expected(self, cell: Cell) -> Pose:
        """Where a cell should be, going by the grid and the cells around it."""
        drifts = [self.drift[other] for other in neighbourhood(cell) if other != cell and other in self.drift]
        return self.at(self.pitch * cell[::-1] + _SHARED_DRIFT * np.sum(drifts, axis=0) / max(len(drifts), 1))

    def nearest(self, pixels: Floats) -> Cell:
        column, row = np.rint(self.millimetres(pixels) / self.pitch)
        return int(row), int(column)


def neighbourhood(cell: Cell) -> list[Cell]:
    """The 3 × 3 cells with this one in the middle."""
    return [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def _transformed(points: Floats, matrix: Floats) -> Floats:
    raised = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(raised[..., :2] / raised[..., 2:])


def is_turned(pose: Pose, against: Pose, loosely: bool = False) -> bool | None:
    """True if `pose` is upside down against the other, False if not, and None if it is crooked or another size."""
    relative = np.linalg.solve(against.axes, pose.axes)
    cos, sin = np.trace(relative) / 2, (relative[1, 0] - relative[0, 1]) / 2
    size = np.hypot(cos, sin)
    is_square = abs(cos) > size * (_MIN_LOOSE_COSINE if loosely else _MIN_COSINE)
    return bool(cos < 0) if _MIN_SCALE < size < _MAX_SCALE and is_square else None


def upright(poses: Mapping[Cell, Pose]) -> dict[Cell, Pose]:
    """The same cells, turned half round if that brings their top nearer to the photo's top."""
    if sum(pose.axes[1, 1] for pose in poses.values()) >= 0:
        return dict(poses)
    return {(-row, -column): Pose(centre, -axes) for (row, column), (centre, axes) in poses.items()}


def fit_plane(poses: Mapping[Cell, Pose], pitch: Floats) -> Plane:
    """The perspective that puts these cells' corners nearest to where they were seen."""
    centres = pitch * np.array(list(poses))[:, ::-1]
    seen, axes = map(np.array, zip(*poses.values(), strict=True))
    middle = Pose(seen.mean(axis=0), axes.mean(axis=0))
    corners = Pose(np.zeros(2), np.eye(2)).outline(pitch)
    table = ((centres - centres.mean(axis=0))[:, None] + corners).reshape(-1, 2)
    photo = middle.millimetres((seen[:, None] + corners @ axes.swapaxes(1, 2)).reshape(-1, 2))
    plain = np.column_stack((table, np.ones(len(table))))
    equations = np.block(
        [
            [plain, 0 * plain, -table * photo[:, :1]],
            [0 * plain, plain, -table * photo[:, 1:]],
            [np.zeros((2, 6)), _FLATNESS_PRIOR * np.eye(2)],
        ]
    )
    solved = np.linalg.lstsq(equations, np.r_[photo.T.ravel(), 0, 0], rcond=None)[0]
    before, after = np.eye(3), np.eye(3)
    before[:2, 2], after[:2, :2], after[:2, 2] = -centres.mean(axis=0), middle.axes, middle.centre
    plane = Plane(after @ np.r_[solved, 1].reshape(3, 3) @ before, pitch, {})
    drifts = plane.millimetres(seen) - centres
    return plane._replace(drift=dict(zip(poses, drifts, strict=True)))


def stretched(corners: Floats, size: Floats) -> Plane:
    """The plane on which these clockwise corners are those of a rectangle of this size, from the origin."""
    a, b, c, d = np.column_stack((corners, np.ones(4)))
    right, down, own = np.linalg.lstsq(np.column_stack((b, d, -a)), c, rcond=None)[0]
    if min(right, down, own) <= 0:  # No view of a rectangle has these corners, so three of them must do.
        right = down = own = 1
    return Plane(np.column_stack(((right * b - own * a) / size[0], (down * d - own * a) / size[1], own * a)), size, {})


def largest_grid(poses: Sequence[Pose], pitch: Floats) -> dict[Cell, Pose]:
    """The largest set of these cells that share a grid, numbered on it and all set the same way up.

    Each pose gives the photo's scale and turn where it lies, so a step from one to a near one needs no
    camera model. The surest steps are taken first.
    """
    centres, left, largest = np.array([pose.centre for pose in poses]), set(range(len(poses))), dict[Cell, Pose]()
    while left:
        grid: dict[Cell, Pose] = {}
        steps: list[tuple[float, int, Cell, int]] = [(0, min(left), (0, 0), 1)]  # Cost, pose, cell, and -1 if turned.
        while steps:
            _, at, cell, sign = heapq.heappop(steps)
            if at not in left:
                continue
            left.remove(at)
            own = grid.setdefault(cell, Pose(centres[at], sign * poses[at].axes))
            near = np.abs(own.millimetres(centres) / pitch).max(axis=1) < _MAX_STEP
            for other in left.intersection(np.flatnonzero(near).tolist()):
                if (turned := is_turned(poses[other], own)) is None:
                    continue
                sign = -1 if turned else 1
                shift = Pose(own.centre, (own.axes + sign * poses[other].axes) / 2).millimetres(centres[other]) / pitch
                right, down = np.rint(shift)
                if (error := np.abs(shift - (right, down)).max()) < _MAX_STEP_ERROR:
                    to = cell[0] + int(down), cell[1] + int(right)
                    heapq.heappush(steps, (error + _STEP_COST * np.hypot(right, down), other, to, sign))
        largest = max(largest, grid, key=len)
    return largest
