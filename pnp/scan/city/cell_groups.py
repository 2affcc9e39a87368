"""Finds the grid: from a few marks or one clear cell, outwards from cell to cell."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pnp.scan.city import plane as lattice
from pnp.scan.city.cell_classifier import CERTAIN, Eye, View
from pnp.scan.city.plane import ASTRAY, Plane
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, around

MOST_CELLS = 200
_MOST_ISLANDS = 6
_SEEDS = 6  # Guesses that are looked at together.
_CLEAR = 0.9
_SETTLED = 0.995


class Island(NamedTuple):
    """Cards on one grid."""

    plane: Plane
    poses: dict[Cell, Pose]  # Where a card was seen.
    views: dict[Cell, View]  # Those cells, and the ones around them.

    @property
    def clear(self) -> list[Pose]:
        views = ((pose, self.views[cell]) for cell, pose in self.poses.items())
        return [pose for pose, view in views if view.card * view.chances[view.best] > _CLEAR]

    @property
    def weight(self) -> float:
        """How much of the photo it explains. A condition's example is a city too, but a tiny one."""
        return sum(pose.scale**2 for pose in self.clear) + 0.05 * sum(pose.scale**2 for pose in self.poses.values())

    def covers(self, pixels: Floats, size: Floats) -> bool:
        return any(np.all(np.abs(pose.millimetres(pixels)) < 0.62 * size) for pose in self.poses.values())


def _is_on_grid(view: View, expected: Pose, pitch: Floats) -> bool:
    near = np.all(np.abs(expected.millimetres(view.pose.centre)) < ASTRAY * pitch)
    return bool(near and view.card > 0.5 and lattice.is_turned(view.pose, expected) is False)


def grown(anchors: Mapping[Cell, Pose], pitch: Floats, eye: Eye, photo: Pyramid) -> Island:
    poses, views = dict(anchors), dict[Cell, View]()
    plane = lattice.fit(poses, pitch)
    while len(poses) < MOST_CELLS:
        # Past something in the way, the city may go on.
        unclear = [cell for cell in around(poses) if cell in views and views[cell].bare < 0.5]
        fresh = {cell: plane.expected(cell) for cell in (*poses, *around([*poses, *unclear])) if cell not in views}
        if not fresh:
            break
        for (cell, expected), view in zip(fresh.items(), eye.look([*fresh.values()]), strict=True):
            views[cell] = view
            if _is_on_grid(view, expected, pitch) and photo.holds(view.pose.centre):
                poses[cell] = view.pose
        plane = lattice.fit(poses, pitch)
    return Island(plane, poses, views)


def checked(island: Island, eye: Eye, anchors: Mapping[Cell, Pose], photo: Pyramid) -> Island:
    """With the whole grid known, takes a second look at whatever was not plain."""
    plane, poses, views = island.plane, dict(island.poses), dict(island.views)
    again, changed = {}, eye.adapt(poses.values())
    for cell, view in views.items():
        expected = plane.expected(cell)
        read = view.card > CERTAIN and view.chances[view.best] > _SETTLED and not changed
        if not (read if cell in poses else view.bare > _SETTLED):
            again[cell] = Pose(poses[cell].centre, expected.axes) if cell in poses else expected
    for cell, view in zip(again, eye.look([*again.values()], twice=True), strict=True):
        views[cell] = view
        if _is_on_grid(view, plane.expected(cell), plane.pitch) and photo.holds(view.pose.centre):
            poses[cell] = view.pose
        elif cell not in anchors and len(poses) > 1:
            poses.pop(cell, None)
    return Island(lattice.fit(poses, plane.pitch), poses, views)


def _seeds(guesses: Sequence[Pose], eye: Eye) -> list[Pose]:
    """Those that a closer look bears out, the clearest first."""
    views = eye.look([view.pose for view in eye.look(guesses) if view.bare < _CLEAR])
    return [view.pose for view in sorted(views, key=lambda view: -view.card) if view.card > _CLEAR]


def islands(anchors: Mapping[Cell, Pose], pitch: Floats, eye: Eye, photo: Pyramid) -> list[Island]:
    """Everything that looks like cards, the largest first. `anchors` are cells that marks have placed."""
    found = [checked(grown(anchors, pitch, eye, photo), eye, anchors, photo)] if anchors else []
    guesses = list(eye.guesses())
    for _ in range(3 * _MOST_ISLANDS):
        guesses = [pose for pose in guesses if not any(island.covers(pose.centre, pitch) for island in found)]
        if not guesses or len(found) == _MOST_ISLANDS:
            break
        seeds = [s for s in _seeds(guesses[:_SEEDS], eye) if not any(one.covers(s.centre, pitch) for one in found)]
        if seeds:
            found.append(checked(grown(lattice.upright({(0, 0): seeds[0]}), pitch, eye, photo), eye, {}, photo))
        guesses = guesses[1 if seeds else _SEEDS :]
    return sorted(found, key=lambda island: -island.weight)
