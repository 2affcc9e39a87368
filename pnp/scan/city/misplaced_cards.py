"""Notices cards that lie between two places on the grid. Which place was meant cannot be known."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.city.city_edge import side_of, sticking_out
from pnp.scan.city.grid_fit import GridFit
from pnp.scan.city.plane import neighbourhood
from pnp.scan.city.table_map import OuterSide
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, square

# Millimetres off the grid, across and down. Tidy cards keep within 4, and a card that has slid by 25 is 6.75 from the
# next row. So these can only part most of the two, since what is measured is a millimetre or two out.
_MAX_DRIFT, _MAX_OVERHANG = np.array((9, 5.8)), np.array((13, 6.5))
_WITH_MARKS = 1.35  # Cards with camera marks must still read at 5 mm astray, as they did when they were printed.
_SUSPECT, _SAME_CARD = 2.5, 2.5  # Millimetres of drift, and between the drifts of two blocks of one card.
_MIN_OTHER_CELLS = 6


def _suspect_cards(drifts: Mapping[Cell, Floats]) -> Iterator[tuple[Cell, ...]]:
    """The cells that may be all that shows of a card that lies off the grid."""
    for cell, drift in drifts.items():
        if np.abs(drift).max() > _SUSPECT:
            near = drifts.keys() & neighbourhood(cell)
            yield tuple(sorted(other for other in near if np.abs(drifts[other] - drift).max() <= _SAME_CARD))
            yield from filter(near.issuperset, map(square, square((cell[0] - 1, cell[1] - 1))))


def _off_grid(fit: GridFit, limits: Floats) -> tuple[set[Cell], dict[Cell, Floats]]:
    """The cells of the cards that lie too far off the grid of the rest, and each cell's drift from that grid.

    The worst card is set aside before the next is judged, so that it does not bring its neighbours into doubt.
    """
    astray = set[Cell]()

    def drifts_without(cells: Collection[Cell]) -> dict[Cell, Floats]:
        counted = np.array([cell not in cells for cell in fit.cells])
        return dict(zip(fit.cells, fit.drifts(counted | (counted.sum() < _MIN_OTHER_CELLS)), strict=True))

    def excess(card: Sequence[Cell]) -> float:
        drifts = drifts_without(astray.union(card))
        return float(np.max(np.abs(np.mean([drifts[cell] for cell in card], axis=0)) / limits))

    while True:
        drifts = drifts_without(astray)
        suspects = set(_suspect_cards({cell: drift for cell, drift in drifts.items() if cell not in astray}))
        most, worst = max(((excess(card), card) for card in suspects), default=(0, ()))
        if most <= 1:
            return astray, drifts
        astray.update(worst)


def between_places(group: CellGroup, sides: Sequence[OuterSide], has_marks: bool, photo: Pyramid) -> set[Cell]:
    """The blocks that lie too far off the grid, and the empty cells into which a card sticks out too far."""
    leeway = _WITH_MARKS if has_marks else 1
    cells, drifts = _off_grid(GridFit(group), leeway * _MAX_DRIFT)
    sides = [side for side in sides if side.cell in drifts]
    limits = [leeway * _MAX_OVERHANG @ np.abs(side.outwards) - drifts[side.cell] @ side.outwards for side in sides]
    blocks = (Pose(group.poses[side.cell].centre, group.plane.expected(side.cell).axes) for side in sides)
    poses = [side_of(block, side.outwards, side.size) for block, side in zip(blocks, sides, strict=True)]
    return cells.union(sides[at].empty for at in sticking_out(photo, poses, limits))
