"""Checks whether a photo is too small, too blurred or too dark to read."""

from collections.abc import Collection

import numpy as np

from pnp.scan.pixels import Floats, Pixels, Pose, Pyramid, median, percentiles
from scorer.facts import Fact

_MIN_LONG_SIDE, _MIN_SHORT_SIDE = 600, 150  # Pixels. No city is to be expected in a smaller picture.
_MIN_SCALE = 0.95  # Pixels to the millimetre.
_MIN_SHARPNESS = 0.25
_MIN_BRIGHTNESS, _MIN_CONTRAST = 20, 10  # Of 255. A picture with less contrast is blank, and not blurred.
_CELLS_SAMPLED, _CELL_PATCH = 16, (32, 24)
_NEAR_MAX = 98  # A percentile: the maximum, but for stray pixels.


def _sharpness(pictures: Floats) -> float:
    """The finest detail against detail three times as coarse. Blur takes the first and leaves the second."""
    grey = pictures.mean(axis=-1)

    def detail(gap: int) -> float:
        across = grey[..., 2 * gap :] + grey[..., : -2 * gap] - 2 * grey[..., gap:-gap]
        down = grey[..., 2 * gap :, :] + grey[..., : -2 * gap, :] - 2 * grey[..., gap:-gap, :]
        return float(min(percentiles(np.abs(across), _NEAR_MAX), percentiles(np.abs(down), _NEAR_MAX)))

    return detail(1) / (detail(3) + 1e-3)


def flaw(photo: Pyramid, cells: Collection[Pose]) -> Fact | None:
    """What makes the city in these cells hard to read, if anything."""
    if median([pose.scale for pose in cells]) < _MIN_SCALE:
        return Fact("photo.too-small")
    pictures = np.array([photo.patch(*pose, _CELL_PATCH) for pose in list(cells)[:: 1 + len(cells) // _CELLS_SAMPLED]])
    if pictures.mean() < _MIN_BRIGHTNESS:
        return Fact("photo.too-dark")
    return Fact("photo.too-blurred") if _sharpness(pictures) < _MIN_SHARPNESS else None


def why_no_city(pixels: Pixels, otherwise: str = "photo.no-city") -> Fact:
    """The flaw that kept `read_photo` from reading a city in this picture, or else the phrase `otherwise`."""
    photo = Pyramid(pixels)
    if photo.size.max() < _MIN_LONG_SIDE or photo.size.min() < _MIN_SHORT_SIDE:
        return Fact("photo.tiny-picture")
    small, _ = photo.whole(_MIN_LONG_SIDE)
    if percentiles(small, _NEAR_MAX) < _MIN_BRIGHTNESS:
        return Fact("photo.too-dark")
    blurred = small.std(axis=(0, 1)).max() > _MIN_CONTRAST and _sharpness(small) < _MIN_SHARPNESS
    return Fact("photo.too-blurred" if blurred else otherwise, known=Fact("photo.known-cards"))
