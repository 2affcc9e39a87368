"""Normalises a picture's brightness and colours, so that the light in the room does not change a reading.

The networks were trained on these functions' results: changing a number here means training them again.
"""

from typing import NamedTuple

import numpy as np

from pnp.scan.pixels import Floats, blurred, percentiles

TO_OPPONENTS = np.array([(1 / 3, 1, 0), (1 / 3, -1, -1), (1 / 3, 0, 1)], np.float32)
BLACK_LEVEL = 16  # Added before taking a logarithm, so that noise in the dark stays small.
_MAX_TINT_SHIFT, _MAX_SPREAD_CHANGE = 0.2, 0.25  # Within these, two colour balances count as the same.


class ColourBalance(NamedTuple):
    """A city's mean red and blue tints, and how far its colours spread around them."""

    mean: Floats
    spread: float

    def differs(self, other: "ColourBalance") -> bool:
        shift = np.linalg.norm(self.mean - other.mean) / self.spread
        return bool(shift > _MAX_TINT_SHIFT or abs(np.log(self.spread / other.spread)) > _MAX_SPREAD_CHANGE)


def opponent_colours(rgb: Floats) -> Floats:
    """Brightness, red against green, and blue against green. They are logarithms, so light only adds to each."""
    return np.asarray(np.log(rgb.reshape(-1, 3).astype(np.float32) + BLACK_LEVEL) @ TO_OPPONENTS).reshape(rgb.shape)


def colour_balance(rgb: Floats) -> ColourBalance:
    tints = opponent_colours(rgb.reshape(-1, 3))[:, 1:]
    return ColourBalance(tints.mean(axis=0), float(np.sqrt(tints.var(axis=0).sum())) + 0.03)


def normalised_to_city(pictures: Floats, city: ColourBalance) -> Floats:
    """Each picture's brightness is measured against its own, and its tints against the city's."""
    values = opponent_colours(pictures)
    # By quartiles: a spot of glare in a dim photo would flatten all else under a mean and a standard deviation.
    low, middle, high = percentiles(values[:, ::3, ::3, 0].reshape(len(values), 1, 1, -1), (25, 50, 75), axis=-1)
    values[..., 0] = np.clip((values[..., 0] - middle) / (0.75 * (high - low) + 0.1), -3.5, 3.5)
    for tint in (0, 1):
        values[..., tint + 1] = (values[..., tint + 1] - city.mean[..., tint]) / city.spread
    return values


def normalised_alone(pictures: Floats) -> Floats:
    """Each picture's brightness and tints are measured against its own means."""
    values = opponent_colours(pictures)
    light = values[..., 0]
    light[:] = (light - light.mean(axis=(1, 2), keepdims=True)) / (light.std(axis=(1, 2), keepdims=True) + 0.1)
    values[..., 1:] = 4 * (values[..., 1:] - values[..., 1:].mean(axis=(1, 2), keepdims=True))
    return values


def normalised_locally(pictures: Floats) -> Floats:
    """Each part of a whole photo is measured against the parts around it, and brought to the same contrast."""
    values = opponent_colours(pictures)
    values -= _local_means(values)
    contrast = _local_means(np.abs(values[..., :1]))
    return np.asarray(values * np.array((1, 1.5, 1.5), np.float32) / (contrast + 0.06))


def _local_means(values: Floats) -> Floats:
    """Means over about a block's width. Every fourth pixel is enough for those."""
    height, width = values.shape[1:3]
    means = blurred(values[:, ::4, ::4], 4, axes=(1, 2))
    return np.repeat(np.repeat(means, 4, axis=2)[:, :, :width], 4, axis=1)[:, :height]
