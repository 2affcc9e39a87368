"""Scaling and cutting out parts of a photo, in NumPy alone, so that a browser can run it too."""

import sys
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]
_IN_BROWSER = sys.platform == "emscripten"
_SHORT_ROW = 40
_MAX_STEP = 1.8  # Pixels between samples. Wider steps would miss thin lines.
_MIN_SIDE = 16  # Pixels, of a whole photo that is made small.
_GLARE_LEVEL = 240  # Of 255, in all three colours.
_TEN_BY_TEN = np.mgrid[-0.45:0.46:0.1, -0.45:0.46:0.1].reshape(2, -1).T  # Points spread over a unit square.
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2


class Pose(NamedTuple):
    """Where something flat lies in the photo: an affine map from millimetres on it to pixels."""

    centre: Floats
    axes: Floats  # Columns: one millimetre rightwards on it, and one downwards, in pixels.

    @property
    def scale(self) -> float:
        """Pixels to the millimetre."""
        return float(np.sqrt(abs(np.linalg.det(self.axes))))

    @property
    def mirrored(self) -> bool:
        return bool(np.linalg.det(self.axes) < 0)

    def pixels(self, millimetres: Floats) -> Floats:
        return np.asarray(self.centre + millimetres @ self.axes.T)

    def millimetres(self, pixels: Floats) -> Floats:
        (a, b), (c, d) = self.axes.tolist()  # The inverse, by hand: for 2 × 2 that is several times quicker.
        return np.asarray((pixels - self.centre) @ np.array([(d, -c), (-b, a)]) / (a * d - b * c))

    def is_near(self, pixels: Floats, reach: Floats | float) -> bool:
        """Whether a point is within so many millimetres of the centre, both across and down."""
        return bool(np.all(np.abs(self.millimetres(pixels)) < reach))

    def outline(self, size: Floats | tuple[float, float]) -> Floats:
        """The corners of a rectangle of this size around the centre, clockwise from its own top left."""
        return self.pixels(_SQUARE * size)


def rotation(radians: float) -> Floats:
    cos, sin = np.cos(radians), np.sin(radians)
    return np.array([(cos, -sin), (sin, cos)])


def dot_products(rows: Floats, others: Floats) -> Floats:
    """Of each row with each other. A browser's NumPy has no BLAS, and there `einsum` beats `@` on long rows."""
    is_long = rows.shape[1] > _SHORT_ROW
    return np.asarray(np.einsum("ij,kj->ik", rows, others) if _IN_BROWSER and is_long else rows @ others.T)


def percentiles(values: ArrayLike, shares: ArrayLike, axis: int | None = None) -> Floats:
    """As `np.percentile`, which on small arrays spends most of its time on checks, and first imports masked arrays."""
    rows = np.ravel(values) if axis is None else np.moveaxis(np.asarray(values), axis, -1)
    at = np.multiply(shares, (rows.shape[-1] - 1) / 100)
    below, above = np.floor(at).astype(int), np.ceil(at).astype(int)
    # On a computer NumPy sorts with vector instructions, which beats picking out a few ranks. In a browser it cannot.
    ranked = np.partition(rows, np.append(below, above)) if _IN_BROWSER else np.sort(rows)
    low, high = ranked[..., below], ranked[..., above]
    found = low + (high - low) * (at % 1).astype(np.float32)
    return np.asarray(np.moveaxis(found, -1, 0) if np.ndim(shares) else found)


def median(values: ArrayLike, axis: int | None = None) -> Floats:
    return percentiles(values, 50, axis)


def unit_rows(rows: Floats, floor: float = 1e-6) -> Floats:
    """Each row divided by its length plus `floor`, which keeps a faint row from being raised to full length."""
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + floor), np.float32)


def halved(pixels: Pixels) -> Pixels:
    height, width = pixels.shape[0] // 2 * 2, pixels.shape[1] // 2 * 2
    rows = np.add(pixels[0:height:2, :width], pixels[1:height:2, :width], dtype=np.uint16)
    half = np.empty((height // 2, width // 2, 3), np.uint8)
    for channel in range(3):
        half[..., channel] = (rows[:, 0::2, channel] + rows[:, 1::2, channel] + 2) >> 2
    return half


def bilinear(picture: NDArray[Any], x: Floats, y: Floats) -> Floats:
    """Interpolates the picture at these points. A point outside it takes the value of the nearest edge."""
    height, width = picture.shape[:2]
    x, y = np.clip(x, 0, width - 1.001), np.clip(y, 0, height - 1.001)
    left, top = np.floor(x), np.floor(y)
    at = top.astype(np.intp) * width + left.astype(np.intp)
    flat = picture.reshape(height * width, *picture.shape[2:])
    a, b, c, d = (flat.take(at + step, axis=0, mode="clip").astype(np.float32) for step in (0, 1, width, width + 1))
    shape = (*x.shape, *[1] * (picture.ndim - 2))
    right, down = (x - left).astype(np.float32).reshape(shape), (y - top).astype(np.float32).reshape(shape)
    a += (b - a) * right
    c += (d - c) * right
    return np.asarray(a + (c - a) * down)


@lru_cache(64)
def _blur_weights(length: int, sigma: float, step: int) -> Floats:
    at = np.arange(length)
    weights = np.exp(-0.5 * ((at[::step, None] - at) / sigma) ** 2)
    weights[weights < 1e-6] = 0  # Numbers too small for a float slow the processor down.
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def blurred(values: Floats, sigma: float, axes: tuple[int, ...] = (0, 1), step: int = 1) -> Floats:
    """A Gaussian blur along these axes, at every `step`th pixel."""
    for axis in axes:
        rows = values.swapaxes(axis, -1)
        sums = dot_products(rows.reshape(-1, rows.shape[-1]), _blur_weights(rows.shape[-1], sigma, step))
        values = sums.reshape(*rows.shape[:-1], -1).swapaxes(axis, -1)
    return values


def grey(rgb: Floats) -> Floats:
    """Brightness as JPEG defines it, which it keeps sharper than colour."""
    return np.asarray(0.299 * rgb[..., 0] + 0.587 * rgb[..., 1] + 0.114 * rgb[..., 2], np.float32)


class Pyramid:
    """An image pyramid: a photo at its own size, and halved again and again."""

    def __init__(self, pixels: Pixels) -> None:
        self._levels = [np.ascontiguousarray(pixels)]
        self.size = np.array(pixels.shape[1::-1])

    def level(self, halvings: int) -> Pixels:
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            self._levels.append(halved(last) if min(last.shape[:2]) > 3 else last)
        return self._levels[halvings]

    def sampled(self, x: Floats, y: Floats, step: float) -> Floats:
        """The colours at these points, which lie about `step` pixels apart."""
        halvings = max(0, int(np.ceil(np.log2(max(step, 1e-6) / _MAX_STEP))))
        x, y = ((along.astype(np.float32, copy=False) + 0.5) / 2**halvings - 0.5 for along in (x, y))
        return bilinear(self.level(halvings), x, y)

    def patch(self, centre: Floats, axes: Floats, size: tuple[int, int]) -> Floats:
        """Samples a picture of this size. The columns of `axes` are its steps right and down, in the photo."""
        (centre_x, centre_y), ((right_x, down_x), (right_y, down_y)) = centre.tolist(), axes.tolist()
        right, down = (np.arange(side, dtype=np.float32) - (side - 1) / 2 for side in size)
        x = (centre_x + right_x * right) + down_x * down[:, None]
        y = (centre_y + right_y * right) + down_y * down[:, None]
        return self.sampled(x, y, abs(right_x * down_y - right_y * down_x) ** 0.5)

    def whole(self, long_side: float) -> tuple[Floats, Pose]:
        """The whole photo at so many pixels on its long side, and the map from those pixels to its own."""
        step = self.size.max() / long_side
        size, middle = np.maximum(self.size / step, _MIN_SIDE).astype(int), (self.size - 1) / 2
        axes = step * np.eye(2)
        return self.patch(middle, axes, size.tolist()), Pose(middle - step * (size - 1) / 2, axes)

    def thumbnail(self, pose: Pose, size: Floats, side: int = 12) -> Floats:
        """A square picture of the rectangle of so many millimetres at this pose."""
        return self.patch(pose.centre, pose.axes * size / side, (side, side))

    def share_in_glare(self, pose: Pose, size: Floats) -> float:
        return float((self.thumbnail(pose, size).min(axis=2) >= _GLARE_LEVEL).mean())

    def share_in_view(self, pose: Pose, size: Floats) -> float:
        return float(self.holds(pose.pixels(_TEN_BY_TEN * size)).mean())

    def holds(self, points: Floats) -> NDArray[np.bool_]:
        return np.asarray(np.all((points >= 0) & (points < self.size), axis=-1))
