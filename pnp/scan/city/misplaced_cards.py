"""Notices cards that lie between two places on the grid, or beside it. Which place was meant cannot be known."""

from collections.abc import Sequence

import numpy as np

from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.city.obstacle_detector import Beyond
from pnp.scan.city.plane import fit_plane, neighbourhood
from pnp.scan.pixels import Floats, Pose
from scorer.grid import Cell

# Millimetres off the grid, across and down. Tidy cards keep within 4, and a card that has slid by 25 is 6.75 from
# the next row.
_MAX_DRIFT, _MAX_OVERHANG = np.array((9, 6)), np.array((10, 7))
_SUSPECT, _SAME_CARD = 3, 2.5  # Millimetres of drift, and between the drifts of two blocks of one card.
_MIN_OTHER_CELLS = 6
_NEAR = 30  # Millimetres. A card that was left out, but lies this near, may have slid off the city.


def _drift(cell: Cell, group: CellGroup) -> Floats:
    """How far the cell's card lies from the grid of the other cards. The whole grid leans towards each card."""
    drifts = group.plane.drift
    if np.abs(drifts[cell]).max() < _SUSPECT:
        return drifts[cell]
    card = [
        one for one in neighbourhood(cell) if one in drifts and np.allclose(drifts[one], drifts[cell], 0, _SAME_CARD)
    ]
    others = {one: pose for one, pose in group.poses.items() if one not in card}
    if len(others) < _MIN_OTHER_CELLS:
        return drifts[cell]
    plane, centres = fit_plane(others, group.plane.pitch), np.array([group.poses[one].centre for one in card])
    return np.asarray(np.mean(plane.millimetres(centres) - plane.pitch * np.flip(card, 1), axis=0))


def between_places(group: CellGroup, around: Sequence[Beyond]) -> set[Cell]:
    """The blocks that lie too far off the grid, and the empty cells into which a card sticks out too far."""
    drifts = {cell: _drift(cell, group) for cell in group.poses}
    cells = {cell for cell, drift in drifts.items() if np.any(np.abs(drift) > _MAX_DRIFT)}
    for side, _, overhang in around:
        past_grid = overhang + group.plane.drift.get(side.cell, np.zeros(2)) @ side.outwards
        if past_grid > _MAX_OVERHANG @ np.abs(side.outwards):
            cells.add(side.empty)
    return cells


def nearest_cell(card: Sequence[Pose], group: CellGroup) -> Cell | None:
    """The city's cell beside a card that was left out. None if the card lies well apart."""
    plane, cells = group.plane, sorted(group.poses)
    places = plane.millimetres(np.array([pose.centre for pose in card]))
    gaps = (np.abs(plane.pitch * np.flip(cells, 1)[:, None] - places) - plane.pitch).max(axis=2).min(axis=1)
    return cells[gaps.argmin()] if gaps.min() < _NEAR else None
