"""Takes the light out of a picture, so that colours are judged against each other."""

from typing import NamedTuple

import numpy as np

from pnp.scan.pixels import Floats, blurred

# From the logarithms of red, green and blue to brightness and two tints. Light then only adds to each.
_OPPONENTS = np.array([(1 / 3, 1, 0), (1 / 3, -1, -1), (1 / 3, 0, 1)], np.float32)
_BLACK = 16


class Tone(NamedTuple):
    """A city's mean tints, and how far its colours spread around them."""

    mean: Floats
    spread: float

    def differs(self, other: "Tone") -> bool:
        shift = np.linalg.norm(self.mean - other.mean) / self.spread
        return bool(shift > 0.2 or abs(np.log(self.spread / other.spread)) > 0.25)


def opponents(colours: Floats) -> Floats:
    return np.asarray(np.log(colours.reshape(-1, 3).astype(np.float32) + _BLACK) @ _OPPONENTS).reshape(colours.shape)


def tone_of(colours: Floats) -> Tone:
    tints = opponents(colours.reshape(-1, 3))[:, 1:]
    return Tone(tints.mean(axis=0), float(np.sqrt(tints.var(axis=0).sum())) + 0.03)


def against(pictures: Floats, tone: Tone) -> Floats:
    """Each picture's brightness against its own, and its tints against the city's."""
    values = opponents(pictures)
    # By quartiles: a spot of glare in a dim photo would flatten all else under a mean and a standard deviation.
    low, middle, high = np.percentile(values[:, ::3, ::3, 0], (25, 50, 75), axis=(1, 2), keepdims=True)
    values[..., 0] = np.clip((values[..., 0] - middle) / (0.75 * (high - low) + 0.1), -3.5, 3.5)
    for tint in (0, 1):
        values[..., tint + 1] = (values[..., tint + 1] - tone.mean[..., tint]) / tone.spread
    return values


def by_itself(pictures: Floats) -> Floats:
    """Each picture against its own means."""
    values = opponents(pictures)
    light = values[..., 0]
    light[:] = (light - light.mean(axis=(1, 2), keepdims=True)) / (light.std(axis=(1, 2), keepdims=True) + 0.1)
    values[..., 1:] = 4 * (values[..., 1:] - values[..., 1:].mean(axis=(1, 2), keepdims=True))
    return values


def locally(pictures: Floats) -> Floats:
    """Each part of a whole photo against the parts around it, at even contrast."""
    values = opponents(pictures)
    values -= _around(values)
    contrast = _around(np.abs(values[..., :1]))
    return np.asarray(values * np.array((1, 1.5, 1.5), np.float32) / (contrast + 0.06))


def _around(values: Floats) -> Floats:
    """Means over about a block's width. Every fourth pixel is enough for those."""
    height, width = values.shape[1:3]
    means = blurred(values[:, ::4, ::4].transpose(1, 2, 0, 3), 4).transpose(2, 0, 1, 3)
    return np.repeat(np.repeat(means, 4, axis=2)[:, :, :width], 4, axis=1)[:, :height]
