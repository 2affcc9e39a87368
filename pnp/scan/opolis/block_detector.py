"""Looks over a whole photo for Sprawlopolis blocks and condition numbers, at any turn and size."""

from typing import NamedTuple

import numpy as np

from pnp.scan import colour as tone
from pnp.scan import network
from pnp.scan.opolis.condition_numbers import LEARNT
from pnp.scan.pixels import Floats, Pose, Pyramid, rotation, sampled

STRIDE = 8  # The network answers for every eighth pixel.
# It knows blocks 22 to 54 pixels wide. These sizes of photo suit a whole city, a few cards, a far city and one card.
LONG_SIDES = 560, 300, 950, 160
_SUITED = 0.95  # Pixels to the millimetre at which it finds numbers best.


class Overview(NamedTuple):
    blocks: list[Pose]  # The likeliest first.
    numbers: list[Floats]  # Where a condition's number may be.
    faint: list[Floats]  # And where one just might be.
    colours: Floats  # Of the cards.
    odds: Floats  # The logarithm of a block's odds, at each answer.
    grid: Pose  # Where the first answer is, and the steps to the next.

    def odds_at(self, pixels: Floats) -> Floats:
        x, y = self.grid.millimetres(pixels).T
        return sampled(self.odds, x, y)


def _peaks(scores: Floats, least: float) -> list[tuple[int, int]]:
    """The highest first."""
    padded, (height, width) = np.pad(scores, 1, constant_values=-np.inf), scores.shape
    highest = np.max([padded[y : y + height, x : x + width] for y, x in np.ndindex(3, 3)], axis=0)
    return sorted(((y, x) for y, x in np.argwhere((scores == highest) & (scores > least))), key=lambda at: -scores[at])


def suited_side(photo: Pyramid, scale: float) -> int:
    """For cards of so many pixels to the millimetre."""
    return int(np.clip(_SUITED * photo.size.max() / scale, min(LONG_SIDES), max(LONG_SIDES)))


def overview(photo: Pyramid, longest: int) -> Overview:
    step = photo.size.max() / longest
    size = np.maximum(photo.size / step, 2 * STRIDE).astype(int)
    small = photo.cut((photo.size - 1) / 2, step * np.eye(2), (size[0], size[1]))
    grid = Pose((photo.size - 1) / 2 - step * (size - 1) / 2, STRIDE * step * np.eye(2))
    out = network.run(LEARNT / "detector.npz", tone.locally(small[None]))[0]
    block, centre, number, _, _, cos, sin, log_scale = np.moveaxis(out, -1, 0)

    def pointed_at(y: int, x: int) -> Floats:
        return grid.pixels(out[y, x, 3:5] + (x, y))

    blocks = [
        Pose(pointed_at(*at), step * np.exp(log_scale[at]) * rotation(np.arctan2(sin[at], cos[at]) / 2))
        for at in _peaks(np.where(block > 0, centre, -np.inf), -0.8)
    ]
    down, right = STRIDE * np.argwhere(block > 0.5).T
    colours = (sampled(small, right - 0.5, down - 0.5) + sampled(small, right + 0.5, down + 0.5)) / 2
    numbers, likely = [pointed_at(*at) for at in _peaks(number, -5.5)], len(_peaks(number, -2.5))
    return Overview(blocks, numbers[:likely], numbers[likely:], colours, block.copy(), grid)
