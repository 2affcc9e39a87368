"""Turns the blobs of a map of cores into cards, and numbers the cards that lie side by side."""

from collections.abc import Sequence

import numpy as np

from pnp.scan.blobs import blob_numbers
from pnp.scan.outlines.card_maps import CORE
from pnp.scan.pixels import Floats, Pose, rotation
from scorer.grid import Cell

CARD = 70.0  # A card's true size is unknown, so each counts as so many millimetres both across and down.
QUARTER = np.array([(0, -1), (1, 0)])
_SURE, _RIM = 0.75, 2  # A blob is where the chance is this high, and so many pixels of the map around that.
_MIN_PIXELS = 12
_MIN_FILL = 0.9  # Of the parallelogram that is fitted to a blob.
_MAX_MISFIT = 0.3  # Between the axes of two neighbours, as a share of their length. A turn of 17° comes to that.
_MIN_STEP, _MAX_STEP, _MAX_ASIDE = 0.8, 1.9, 0.45  # In cards, from one card to its neighbour.


def cards_in(core: Floats) -> list[Pose]:
    """The parallelogram of each blob, in pixels of the map. Its second moments give all but the turn of its corners."""
    numbers = blob_numbers(core > _SURE)
    blobs = np.flatnonzero(np.bincount(numbers.ravel())[1:] >= _MIN_PIXELS) + 1
    numbers[~np.isin(numbers, blobs)] = 0
    for _ in range(_RIM):
        padded = np.pad(numbers, 1)
        beside = np.maximum.reduce([padded[2:, 1:-1], padded[:-2, 1:-1], padded[1:-1, 2:], padded[1:-1, :-2]])
        numbers = np.where(numbers, numbers, beside)
    cards = []
    for inside in (numbers == number for number in blobs):
        points, weights = np.argwhere(inside)[:, ::-1], np.clip(2 * core[inside] - 0.5, 0, 1)
        centre = weights @ points / weights.sum()
        offsets = points - centre
        sides = np.linalg.cholesky(12 * (offsets.T * weights) @ offsets / weights.sum())
        x, y = np.linalg.solve(sides, offsets.T)  # Now it is a square, whose fourth moment points at its corners.
        axes = sides @ rotation(float(np.angle(-weights @ (x + 1j * y) ** 4)) / 4)
        if (
            fill := weights.sum() / np.linalg.det(axes)
        ) > _MIN_FILL:  # A soft rim adds to the moments, but not the area.
            cards.append(Pose(centre, axes * np.sqrt(fill) / CORE / CARD))
    return cards


def turned_like(card: Pose, axes: Floats) -> Pose:
    """The same card, with the corner at its top left that these axes would put there."""
    relative = np.linalg.solve(axes, card.axes)
    quarters = round(np.arctan2(relative[0, 1] - relative[1, 0], np.trace(relative)) / (np.pi / 2))
    return Pose(card.centre, card.axes @ np.linalg.matrix_power(QUARTER, quarters % 4))


def grids_of(cards: Sequence[Pose]) -> list[dict[Cell, Pose]]:
    """The groups of cards of one size that are joined by their sides, with the largest first."""
    centres, left, grids = np.array([card.centre for card in cards]), set(range(len(cards))), []
    while left:
        grid, reached = {(0, 0): cards[min(left)]}, [(0, 0)]
        left.remove(min(left))
        for row, column in reached:
            own = grid[row, column]
            near = np.abs(own.millimetres(centres)).max(axis=1) < 1.2 * _MAX_STEP * CARD
            for at in sorted(left.intersection(np.flatnonzero(near).tolist())):
                other = turned_like(cards[at], own.axes)
                between = Pose(own.centre, (own.axes + other.axes) / 2)
                step = between.millimetres(other.centre) / CARD
                aside, along = np.sort(np.abs(step))
                right, down = (np.sign(step) * (np.abs(step) == along)).astype(int).tolist()
                cell, misfit = (row + down, column + right), np.linalg.solve(between.axes, own.axes - other.axes)
                is_beside = _MIN_STEP < along < _MAX_STEP and aside < _MAX_ASIDE
                if is_beside and np.abs(misfit).max() < _MAX_MISFIT and cell not in grid:
                    grid[cell] = other
                    reached.append(cell)
                    left.remove(at)
        grids.append(grid)
    return sorted(grids, key=lambda grid: -sum(card.scale for card in grid.values()))
