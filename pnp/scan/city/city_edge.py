"""Measures where the cards end, beyond a block at the city's edge. A card that is otherwise hidden may show there.

A network looks at a strip across the edge. The stored weights fix its size.
"""

from collections.abc import Sequence

import numpy as np

from pnp.scan.colour import normalised_alone
from pnp.scan.network import run_network
from pnp.scan.pixels import Floats, Pose, Pyramid

_STRIP = 32, 48  # Millimetres along the edge and across it, at one sample to each.
DEPTH_MM = 5  # The network answers in this unit.
_MIDDLE = 12  # Millimetres from the block's side to the strip's middle.
# Millimetres along and outwards, and -1 for a flip. A cloth may pass for a card in one look, but seldom in all.
_LOOKS = (0, 0, 1), (-5, 3, 1), (5, -3, -1)


def side_of(block: Pose, outwards: Floats, size: Floats) -> Pose:
    """The middle of one side of a block of this size, turned so that downwards leads out of the block."""
    return Pose(block.pixels(outwards * size / 2), block.axes @ np.column_stack((outwards[::-1], outwards)))


def strip_across(photo: Pyramid, side: Pose) -> Floats:
    """The picture that the network sees: the block's rim at the top, and what lies beyond it below."""
    return photo.patch(side.pixels(np.array((0, _MIDDLE))), side.axes, _STRIP)


def _overhangs(photo: Pyramid, sides: Sequence[Pose], look: tuple[int, int, int]) -> Floats:
    """The millimetres by which cards stick out past each of these sides."""
    along, outwards, flip = look
    shifted = (Pose(side.pixels(np.array((along, outwards))), side.axes * (flip, 1)) for side in sides)
    strips = [strip_across(photo, side) for side in shifted]
    return outwards + DEPTH_MM * run_network("edges", normalised_alone(np.array(strips))).ravel()


def sticking_out(photo: Pyramid, sides: Sequence[Pose], limits: Sequence[float]) -> list[int]:
    """The indices of the sides past which a card sticks out by more than that side's limit, in millimetres."""
    suspects = [*range(len(sides))]
    for look in _LOOKS:
        if suspects:
            found = _overhangs(photo, [sides[at] for at in suspects], look)
            suspects = [at for at, overhang in zip(suspects, found, strict=True) if overhang > limits[at]]
    return suspects
