"""Notices cards that lie between two places on the grid, or beside it. Which place was meant cannot be known."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.city.obstacle_detector import Beyond
from pnp.scan.city.plane import fit_plane, neighbourhood
from pnp.scan.pixels import Floats, Pose
from scorer.grid import Cell, square

# Millimetres off the grid, across and down. Tidy cards keep within 4, and a card that has slid by 25 is 6.75 from the
# next row. So these can only part most of the two, since what is measured is a millimetre or two out.
_MAX_DRIFT, _MAX_OVERHANG = np.array((9, 5.75)), np.array((10, 8.8))
_WITH_MARKS = 5 / 4  # Cards with camera marks must still read at 5 mm astray, as they did when they were printed.
_SUSPECT, _SAME_CARD = 2.3, 2.5  # Millimetres of drift, and between the drifts of two blocks of one card.
_MIN_OTHER_CELLS, _TRUST_IN_REST = 6, 0.75
_NEAR = 30  # Millimetres. A card that was left out, but lies this near, may have slid off the city.


def _suspect_cards(drifts: Mapping[Cell, Floats]) -> Iterator[tuple[Cell, ...]]:
    """The cells that may be all that shows of a card that lies off the grid."""
    for cell, drift in drifts.items():
        if np.abs(drift).max() > _SUSPECT:
            near = drifts.keys() & neighbourhood(cell)
            yield tuple(sorted(other for other in near if np.abs(drifts[other] - drift).max() <= _SAME_CARD))
            yield from filter(near.issuperset, map(square, square((cell[0] - 1, cell[1] - 1))))


def _drift(card: Sequence[Cell], group: CellGroup) -> Floats:
    """How far a card lies off the grid. That of all cards leans towards it, and that of the rest may be far out."""
    others = {cell: pose for cell, pose in group.poses.items() if cell not in card}
    plane = fit_plane(others, group.plane.pitch) if len(others) >= _MIN_OTHER_CELLS else group.plane
    centres = plane.millimetres(np.array([group.poses[cell].centre for cell in card]))
    from_rest = np.abs(np.mean(centres - plane.pitch * np.flip(card, 1), axis=0))
    from_all = np.abs(np.mean([group.plane.drift[cell] for cell in card], axis=0))
    return np.asarray(from_rest**_TRUST_IN_REST * from_all ** (1 - _TRUST_IN_REST))


def between_places(group: CellGroup, beyond: Sequence[Beyond], has_marks: bool) -> set[Cell]:
    """The blocks that lie too far off the grid, and the empty cells into which a card sticks out too far."""
    drifts, leeway, cells = group.plane.drift, _WITH_MARKS if has_marks else 1, set[Cell]()
    for card in set(_suspect_cards(drifts)):
        if np.any(_drift(card, group) > leeway * _MAX_DRIFT):
            cells.update(card)
    for side, _, overhang in beyond:
        past_grid = overhang + drifts.get(side.cell, np.zeros(2)) @ side.outwards
        if past_grid > leeway * _MAX_OVERHANG @ np.abs(side.outwards):
            cells.add(side.empty)
    return cells


def nearest_cell(card: Sequence[Pose], group: CellGroup) -> Cell | None:
    """The city's cell beside a card that was left out. None if the card lies well apart."""
    plane, cells = group.plane, sorted(group.poses)
    places = plane.millimetres(np.array([pose.centre for pose in card]))
    across_and_down = np.maximum(np.abs(plane.pitch * np.flip(cells, 1)[:, None] - places) - plane.pitch, 0)
    gaps = np.linalg.norm(across_and_down, axis=2).min(axis=1)
    return cells[gaps.argmin()] if gaps.min() < _NEAR else None
