"""Paints out the score sheets in a picture, going by their QR symbols. No Pillow, so that a browser can run it too."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pnp.layout.paper import EDGE, result_qr_side
from pnp.scan.pixels import Pixels

_SHEET = 220.0, 300.0  # Millimetres: a little more than A4 or Letter.
_MIN_SHARE_LEFT = 0.1  # A smaller share of a picture could not show a city.
_STRIDE = 8  # Pixels between the samples of what is left.
_MIN_DEPTH = 0.2  # Keeps a corner of a steeply tilted sheet in front of the camera.


class Symbol(NamedTuple):
    """A QR symbol that holds a result code."""

    text: str
    corners: Sequence[tuple[float, float]]  # In the picture, clockwise from its own top left.


def without_sheets(pixels: Pixels, symbols: Sequence[Symbol]) -> Pixels | None:
    """The picture with each filled sheet painted out, since a sheet draws a city too. None if little is left."""
    height, width = pixels.shape[:2]
    mask = np.any([_inside(_sheet_outline(symbol), height, width) for symbol in symbols], axis=0)
    rest = pixels[::_STRIDE, ::_STRIDE][~mask[::_STRIDE, ::_STRIDE]]
    if len(rest) * _STRIDE**2 < _MIN_SHARE_LEFT * width * height:
        return None
    return np.where(mask[..., None], np.median(rest, axis=0).astype(np.uint8), pixels)


def _inside(outline: list[tuple[float, float]], height: int, width: int) -> NDArray[np.bool_]:
    """A pixel is inside if an odd number of edges cross its row to the right of it."""
    y, x, inside = np.arange(height)[:, None], np.arange(width), np.zeros((height, width), bool)
    for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]], strict=True):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


def _sheet_outline(symbol: Symbol) -> list[tuple[float, float]]:
    """The corners of the sheet that has this symbol inside its top right margin."""
    import qrcode

    drawn = qrcode.QRCode()
    drawn.add_data(symbol.text)
    side = result_qr_side(17 + 4 * drawn.best_fit())
    rows = []
    for (x, y), (u, v) in zip(((0, 0), (side, 0), (side, side), (0, side)), symbol.corners, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    to_picture = np.append(np.linalg.lstsq(rows, np.ravel(symbol.corners), rcond=None)[0], 1).reshape(3, 3)
    right, top = side + EDGE, -EDGE
    left, bottom = right - _SHEET[0], top + _SHEET[1]
    seen = np.array([(left, top, 1), (right, top, 1), (right, bottom, 1), (left, bottom, 1)]) @ to_picture.T
    return [(u / max(depth, _MIN_DEPTH), v / max(depth, _MIN_DEPTH)) for u, v, depth in seen]
