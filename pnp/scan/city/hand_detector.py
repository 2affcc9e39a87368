"""Notices a hand beside the city, which may hide cards. Seen one cell at a time, skin passes for a table."""

from collections.abc import Mapping

import numpy as np

from pnp.scan.colour import opponents
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell

_SMOOTH = 0.03
_REDDISH, _RED, _YELLOWISH = 0.12, 0.65, -0.08
_UNLIKE = 0.13
_FEWEST = 6


def under_hands(photo: Pyramid, bare: Mapping[Cell, Pose], size: Floats) -> set[Cell]:
    """Of the cells that seem bare, those that are smooth, the colour of skin, and unlike the rest."""
    if len(bare) < _FEWEST:
        return set()
    values = opponents(
        np.array([photo.cut(centre, axes * size * 0.8 / 12, (12, 12)) for centre, axes in bare.values()])
    )
    light, tints = values[..., 0], np.median(values[..., 1:], axis=(1, 2))
    grain = np.max([np.median(np.abs(np.diff(light, 2, axis)), axis=(1, 2)) for axis in (1, 2)], axis=0)
    red, blue = tints.T
    even = (np.linalg.norm(values[..., 1:] - tints[:, None, None], axis=-1) < _UNLIKE).mean(axis=(1, 2)) > 0.8
    skin = even & (grain < _SMOOTH) & (red > _REDDISH) & (red < _RED) & (blue < _YELLOWISH) & (red > -0.5 * blue)
    away = np.linalg.norm(tints - np.median(tints, axis=0), axis=1)
    unlike = away > max(_UNLIKE, 3 * float(np.median(away)))
    return {cell for cell, hand in zip(bare, skin & unlike, strict=True) if hand}
