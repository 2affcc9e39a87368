"""Picks the few learnt pictures that a card is most like, so that only those are aligned and compared."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.colour import opponent_colours
from pnp.scan.matching.alignment import detail
from pnp.scan.pixels import Floats, blurred, dot_products, grey, unit_rows

STEP = 3  # Millimetres between the samples of the rough search, and the least by which a card may lie astray.
_LAST_TWO = -2, -1
_TINT_BLUR, _FAINT_TINT = 2.5, 0.02  # In samples; and the contrast below which tints are not raised to full strength.
_WORTH_RANKING, _NEARLY_AS_LIKE = 0.35, 0.2  # A rough correlation; and by how much it may fall short of the best.
_RANKED, _LISTED = 24, 3
_TILE, _TILES = 11, (7, 5)  # Millimetres to a side; and tiles down and across.
_INNER = np.s_[..., 1:-1, 1:-1]  # The rim may show the table.


class Candidate(NamedTuple):
    at: int  # Which of the pictures.
    turn: int  # Which of the patches.
    shift: Floats  # Millimetres from that patch's centre.


def _rough(pictures: Floats) -> Floats:
    """Lines and tints, at even contrast. Indexed by picture, channel, row and column."""
    small = blurred(np.moveaxis(pictures, -1, 1), STEP / 2, _LAST_TWO, STEP)
    tints = np.moveaxis(opponent_colours(np.moveaxis(small, 1, -1))[..., 1:], -1, 1)
    tints = tints - blurred(tints, _TINT_BLUR, _LAST_TWO)
    contrast = np.sqrt(blurred(np.square(tints).sum(axis=1, keepdims=True), _TINT_BLUR, _LAST_TWO))
    return np.concatenate((detail(grey(pictures), STEP)[:, None], tints / (contrast + _FAINT_TINT)), axis=1)


def _tiles(details: Floats) -> Floats:
    """By tile, picture and pixel. The tiles cover the pictures' middle."""
    (rows, columns), (height, width) = _TILES, details.shape[-2:]
    top, left = (height - rows * _TILE) // 2, (width - columns * _TILE) // 2
    middle = details[..., top : top + rows * _TILE, left : left + columns * _TILE]
    return (
        middle.reshape(-1, rows, _TILE, columns, _TILE).transpose(1, 3, 0, 2, 4).reshape(rows * columns, -1, _TILE**2)
    )


class Shortlist:
    def __init__(self, pictures: Floats) -> None:
        """The pictures are in colour, at one sample to the millimetre."""
        rough = _rough(pictures)[_INNER]
        self._size, self._window = pictures.shape[1:3], rough.shape[2:]
        self._rows = unit_rows(rough.reshape(len(pictures), -1))
        self._tiles = cache(lambda at: _tiles(detail(grey(pictures[at]))))

    def candidates(self, patches: Floats, slack: int) -> list[Candidate]:
        """The likeliest first. `patches` show one card in each of its turns, with so many millimetres around it."""
        windows = sliding_window_view(_rough(patches)[_INNER], self._window, _LAST_TWO).transpose(0, 2, 3, 1, 4, 5)
        likeness = dot_products(unit_rows(windows.reshape(-1, self._rows.shape[1])), self._rows)
        by_place = likeness.reshape(len(patches), -1, len(self._rows))
        best, places = by_place.max(axis=1), by_place.argmax(axis=1)
        least = max(_WORTH_RANKING, np.sort(best, axis=None)[-_RANKED:][0], best.max() - _NEARLY_AS_LIKE)
        ranked: list[tuple[float, Candidate]] = []
        for turn in np.flatnonzero(best.max(axis=1) >= least).tolist():
            own = np.flatnonzero(best[turn] >= least).tolist()
            shifts = STEP * np.column_stack(np.divmod(places[turn], windows.shape[2]))
            errors = self._errors(patches[turn], shifts[best[turn].argmax()], own) + 1 - best[turn, own]
            ranked += [
                (error, Candidate(at, turn, shifts[at, ::-1] - slack)) for at, error in zip(own, errors, strict=True)
            ]
        return [candidate for _, candidate in sorted(ranked, key=lambda one: one[0])[:_LISTED]]

    def _errors(self, patch: Floats, corner: Floats, pictures: list[int]) -> Floats:
        """How badly each picture fits at its worst tiles, where each tile may shift a little on its own."""
        (top, left), (height, width) = corner.tolist(), self._size
        seen = np.pad(detail(grey(patch)), STEP)[top : top + height + 2 * STEP, left : left + width + 2 * STEP]
        shifted, own = _tiles(sliding_window_view(seen, self._size)), np.hstack([*map(self._tiles, pictures)])
        squares = np.square(shifted).sum(axis=2)[:, None] - 2 * np.array([*map(dot_products, own, shifted)])
        errors = (squares.min(axis=2) + np.square(own).sum(axis=2)) / _TILE**2
        return np.asarray(np.linalg.norm(errors - errors.min(axis=1, keepdims=True), axis=0))
