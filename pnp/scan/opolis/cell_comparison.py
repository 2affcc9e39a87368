"""Second opinions on a doubtful cell, from the cells of the same photo that left no doubt.

Each opinion is the logarithm of how much it changes the odds.
"""

import numpy as np

from pnp.scan import colour as tone
from pnp.scan.pixels import Floats

_FEWEST = 2


def textures(pictures: Floats) -> Floats:
    """A few numbers for the middle of each picture, which are alike wherever the same cloth shows."""
    values = tone.opponents(pictures[:, 13:-13, 16:-16])
    light = values[..., 0]
    tints = np.percentile(values[..., 1:], (15, 50, 85), axis=(1, 2)).transpose(1, 0, 2).reshape(len(values), -1)
    grain = [np.abs(np.diff(light[:, ::gap, ::gap], axis=axis)).mean(axis=(1, 2)) for gap in (1, 4) for axis in (1, 2)]
    return np.column_stack((5 * tints, 0.7 * np.log(np.array(grain).T + 0.02), 0.7 * np.median(light, axis=(1, 2))))


def like_table(own: Floats, tables: list[Floats], blocks: list[Floats]) -> Floats:
    """For bare table against a block, by which of them has the nearer texture."""
    if not (tables and blocks):
        return np.zeros(len(own))
    table, block = (np.linalg.norm(own[:, None] - np.array(known), axis=2).min(axis=1) for known in (tables, blocks))
    return np.asarray(np.clip(2 * np.log((block + 0.15) / (table + 0.15)), -2, 2.5))


def blueness(pictures: Floats, shifts: Floats) -> Floats:
    """Of each block, so many samples off its picture's centre: its least blue part, its bluest, and their gap."""
    right, down = np.clip(np.rint(shifts), -9, 9).astype(int).T
    blocks = np.array([one[9 + y : 39 + y, 11 + x : 53 + x] for one, x, y in zip(pictures, right, down, strict=True)])
    tints = tone.opponents(blocks)
    low, high = np.percentile(tints[..., 2] - tints[..., 1], (30, 80), axis=(1, 2))
    return np.column_stack((low, high, high - low))


def like_blue(own: Floats, blue: list[Floats], grey: list[Floats], parts: slice) -> Floats:
    """For the bluer of two zones against the other. Light can make grey look like either blue or orange."""
    if min(len(blue), len(grey)) < _FEWEST:
        return np.zeros(len(own))
    middles = [np.median(known, axis=0) for known in (blue, grey)]
    gap = np.maximum(middles[0] - middles[1], 0)
    offs = np.abs(np.concatenate((blue - middles[0], grey - middles[1])))
    spread = np.maximum(1.5 * offs.mean(axis=0), gap / 4) + 0.005
    return np.asarray(
        np.clip(0.8 * ((own - (middles[0] + middles[1]) / 2) * gap / spread**2)[:, parts].sum(axis=1), -5, 5)
    )
