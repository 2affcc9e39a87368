"""Notices a hand beside the city, which may hide cards. To a cell classifier, skin looks like bare table."""

from collections.abc import Mapping

import numpy as np

from pnp.scan.colour import opponent_colours
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell

_MIN_CELLS = 6  # Fewer do not show the table's own colour.
_MIDDLE = 0.8  # The share of a cell's width and height that is looked at.
_MAX_GRAIN, _MIN_EVEN_SHARE = 0.03, 0.8
_MIN_RED, _MAX_RED, _MAX_BLUE = 0.12, 0.65, -0.08  # The tints of skin, which is also at least half as red as yellow.
_OTHER_TINT = 0.13  # Tints further apart than this are different colours.


def under_hands(photo: Pyramid, empty: Mapping[Cell, Pose], size: Floats) -> set[Cell]:
    """Those of the seemingly empty cells that are smooth, the colour of skin, and unlike the rest of the table."""
    if len(empty) < _MIN_CELLS:
        return set()
    values = opponent_colours(np.array([photo.thumbnail(pose, _MIDDLE * size) for pose in empty.values()]))
    light, tints = values[..., 0], np.median(values[..., 1:], axis=(1, 2))
    grain = np.max([np.median(np.abs(np.diff(light, 2, axis)), axis=(1, 2)) for axis in (1, 2)], axis=0)
    even_share = (np.linalg.norm(values[..., 1:] - tints[:, None, None], axis=-1) < _OTHER_TINT).mean(axis=(1, 2))
    red, blue = tints.T
    skin = (red > _MIN_RED) & (red < _MAX_RED) & (blue < _MAX_BLUE) & (red > -blue / 2)
    from_table = np.linalg.norm(tints - np.median(tints, axis=0), axis=1)
    unlike_table = from_table > max(_OTHER_TINT, 3 * float(np.median(from_table)))
    hands = skin & unlike_table & (grain < _MAX_GRAIN) & (even_share > _MIN_EVEN_SHARE)
    return {cell for cell, hand in zip(empty, hands, strict=True) if hand}
