"""Tells a photo that is too small, too blurred or too dark to read, and says which."""

from collections.abc import Collection

import numpy as np

from pnp.scan.pixels import Floats, Pixels, Pose, Pyramid
from pnp.scan.wording import WORDING
from scorer.facts import Fact

_SMALLEST = 600  # Pixels on the long side, below which no city was to be expected.
_COARSE = 0.95  # Pixels to the millimetre.
_SOFT = 0.25
_DARK = 20


def _crispness(pictures: Floats) -> float:
    """The finest detail against detail three times as coarse. Blur takes the first and leaves the second."""
    grey = pictures.mean(axis=-1)

    def bends(gap: int) -> float:
        across = grey[..., 2 * gap :] + grey[..., : -2 * gap] - 2 * grey[..., gap:-gap]
        down = grey[..., 2 * gap :, :] + grey[..., : -2 * gap, :] - 2 * grey[..., gap:-gap, :]
        return float(min(np.percentile(np.abs(across), 98), np.percentile(np.abs(down), 98)))

    return bends(1) / (bends(3) + 1e-3)


def flaw(photo: Pyramid, cells: Collection[Pose]) -> Fact | None:
    """What makes the city in these cells hard to read, if anything."""
    if np.median([pose.scale for pose in cells]) < _COARSE:
        return Fact("too-small").within(WORDING)
    pictures = np.array([photo.cut(*pose, (32, 24)) for pose in list(cells)[:: 1 + len(cells) // 16]])
    if pictures.mean() < _DARK:
        return Fact("too-dark").within(WORDING)
    return Fact("too-blurred").within(WORDING) if _crispness(pictures) < _SOFT else None


def why_no_city(pixels: Pixels, otherwise: str = "no-city") -> Fact:
    """For a picture in which `read_photo` found none."""
    photo, cause = Pyramid(pixels), otherwise
    if photo.size.max() < _SMALLEST or photo.size.min() < _SMALLEST / 4:
        return Fact("tiny-picture").within(WORDING)
    step = photo.size.max() / _SMALLEST
    width, height = (photo.size / step).astype(int)
    small = photo.cut((photo.size - 1) / 2, step * np.eye(2), (width, height))
    if np.percentile(small, 98) < _DARK:
        cause = "too-dark"
    elif small.std(axis=(0, 1)).max() > 10 and _crispness(small) < _SOFT:
        cause = "too-blurred"
    return Fact(cause).within(WORDING)
