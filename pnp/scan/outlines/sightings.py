"""Follows a rough sight of some cards with closer looks, and says how doubtful each look's grid is."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pnp.scan.city.plane import Plane
from pnp.scan.outlines.card_maps import CORE
from pnp.scan.outlines.cores import CARD, grids_of
from pnp.scan.outlines.table_view import MARGIN, TableView, look, plane_of
from pnp.scan.pixels import Floats, Pose, Pyramid, bilinear, median
from scorer.grid import Cell, around

_LOOKS, _MAX_GROWTH = 3, 30
_OVER_A_CARD = np.mgrid[-0.5:0.51:0.05, -0.5:0.51:0.05].reshape(2, -1).T
_IN_CORE, _AT_RIM = np.abs(_OVER_A_CARD).max(axis=1) < 0.33, np.abs(_OVER_A_CARD).max(axis=1) > 0.47
_NEAR = 0.55, 1.5  # In cards, from a card's centre: where a core would be that of a missed neighbour.
_USUAL_SIZE_ERROR = 0.06
_SIZE_WEIGHT, _STRAY_WEIGHT, _BESIDE_WEIGHT = 0.5, 0.2, 0.05


class Sighting(NamedTuple):
    """The largest grid in a straightened view."""

    view: TableView
    grid: dict[Cell, Pose]

    def misfit(self) -> float:
        """How far the worst cards are from being plain parallelograms of one size. It is near 0 if they are."""
        points = self.view.frame.millimetres(
            np.array([card.pixels(CARD * _OVER_A_CARD) for card in self.grid.values()])
        )
        core = bilinear(self.view.maps.core, points[..., 0], points[..., 1])
        sizes = np.log(np.linalg.norm([card.axes for card in self.grid.values()], axis=1))
        odd = max(0, np.abs(sizes - median(sizes, axis=0)).max() - _USUAL_SIZE_ERROR)
        return float(
            1 - core[:, _IN_CORE].mean(axis=1).min() + core[:, _AT_RIM].mean(axis=1).max() + _SIZE_WEIGHT * odd
        )

    def left_over(self) -> float:
        """How much seems to lie beside the grid that could be one more card, on the scale of `misfit`."""
        frame, plane = self.view.frame, plane_of(self.grid)
        points = frame.pixels(np.argwhere(self.view.maps.core > 0.4)[:, ::-1].astype(float))
        away = np.min([np.abs(card.millimetres(points)).max(axis=1) for card in self.grid.values()], axis=0) / CARD
        stray = np.sum((away > _NEAR[0]) & (away < _NEAR[1])) * (frame.scale / CORE / CARD) ** 2
        beside = max(self.view.cover(plane.expected(cell)) for cell in around(self.grid))
        return float(_STRAY_WEIGHT * stray + _BESIDE_WEIGHT * beside)


def closer_looks(photo: Pyramid, view: TableView) -> Iterator[Sighting]:
    """Straightens the photo by the last grid that was seen, and looks again."""
    covered, grids = view.covered(), grids_of(view.cards)
    for _ in range(_LOOKS):
        if not grids:
            return
        plane, low, high = city_box(Sighting(view, grids[0]), covered)
        view = look(photo, plane, low - MARGIN, high + MARGIN)
        if grids := grids_of(view.cards):
            yield Sighting(view, grids[0])


def city_box(seen: Sighting, covered: Floats) -> tuple[Plane, Floats, Floats]:
    """The grid's plane, and the box there around its cards and all that seems to be cards close to them."""
    view, plane = seen.view, plane_of({cell: seen.view.in_photo(card) for cell, card in seen.grid.items()})
    points = plane.millimetres(np.concatenate([view.corners(card) for card in seen.grid.values()]))
    others = plane.millimetres(np.concatenate((covered, view.covered())))
    for _ in range(_MAX_GROWTH):
        low, high = points.min(axis=0), points.max(axis=0)
        near = np.all((others > low - MARGIN) & (others < high + MARGIN), axis=1)
        if not near.any():
            break
        points, others = np.vstack((low, high, others[near])), others[~near]
    return plane, low, high
