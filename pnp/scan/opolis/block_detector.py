"""Detects blocks and condition numbers anywhere in a photo, at any turn and size."""

from typing import NamedTuple

import numpy as np

from pnp.scan.colour import normalised_locally
from pnp.scan.network import run_network
from pnp.scan.opolis.networks import DetectorNet
from pnp.scan.pixels import Floats, Pose, Pyramid, bilinear, rotation

# The network knows blocks 22 to 54 pixels wide. These sizes suit a whole city, a few cards, a far city and one card.
LONG_SIDES = 560, 300, 950, 160
# The least log-odds of a block's centre, of a pixel that gives the cards' colour, and of a likely and a faint number.
_MIN_CENTRE, _MIN_ON_CARD, _MIN_NUMBER, _MIN_FAINT_NUMBER = -0.8, 0.5, -2.5, -5.5


class Detections(NamedTuple):
    blocks: list[Pose]  # The likeliest first, as are the next two.
    numbers: list[Floats]  # The pixels at which a condition's number is likely.
    faint_numbers: list[Floats]
    card_colours: Floats
    block_odds: Floats  # A map of the log-odds of a block.
    map_pose: Pose  # From a column and row of that map to the photo.

    def block_odds_at(self, pixels: Floats) -> Floats:
        return bilinear(self.block_odds, *self.map_pose.millimetres(pixels).T)


def _peaks(scores: Floats, least: float) -> list[tuple[int, int]]:
    """The row and column of each local maximum above `least`, the highest first."""
    padded, (height, width) = np.pad(scores, 1, constant_values=-np.inf), scores.shape
    highest = np.max([padded[y : y + height, x : x + width] for y, x in np.ndindex(3, 3)], axis=0)
    return sorted(((y, x) for y, x in np.argwhere((scores == highest) & (scores > least))), key=lambda at: -scores[at])


def detect(photo: Pyramid, long_side: int) -> Detections:
    """Runs the detector on the photo, scaled to so many pixels on its long side."""
    (small, (first, axes)), stride = photo.whole(long_side), DetectorNet.STRIDE
    step, map_pose = axes[0, 0], Pose(first, stride * axes)
    out = run_network("detector", normalised_locally(small[None]))[0]
    on_block, at_number = out[..., DetectorNet.ON_BLOCK], out[..., DetectorNet.AT_NUMBER]

    def pose_at(y: int, x: int) -> Pose:
        (cos, sin), scale = out[y, x, DetectorNet.TURN], step * np.exp(out[y, x, DetectorNet.LOG_SCALE])
        return Pose(map_pose.pixels(out[y, x, DetectorNet.OFFSET] + (x, y)), scale * rotation(np.arctan2(sin, cos) / 2))

    at_centre = np.where(on_block > 0, out[..., DetectorNet.AT_CENTRE], -np.inf)
    blocks = [pose_at(*at) for at in _peaks(at_centre, _MIN_CENTRE)]
    down, right = stride * np.argwhere(on_block > _MIN_ON_CARD).T
    colours = (bilinear(small, right - 0.5, down - 0.5) + bilinear(small, right + 0.5, down + 0.5)) / 2
    numbers = [pose_at(*at).centre for at in _peaks(at_number, _MIN_FAINT_NUMBER)]
    likely = len(_peaks(at_number, _MIN_NUMBER))
    return Detections(blocks, numbers[:likely], numbers[likely:], colours, on_block.copy(), map_pose)
