"""Finds result codes in pictures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import qrcode
import zxingcpp
from PIL import Image, ImageDraw, ImageFilter

from pnp.layout.geometry import EDGE, result_qr_side
from scorer.formats.code import looks_like_code

_SHEET = 220.0, 300.0  # Millimetres: a little more than A4 or Letter.
_LEAST_LEFT = 0.1  # A smaller share of a picture could not show a city.


class Symbol(NamedTuple):
    """A QR symbol that holds a result code."""

    text: str
    corners: Sequence[tuple[float, float]]  # In the picture, clockwise from its own top left.


def _versions(grey: Image.Image, harder: bool) -> Iterator[Image.Image]:
    if not harder:
        yield grey
        return
    sharp = grey.filter(ImageFilter.UnsharpMask(2, 200, 0))
    yield sharp
    for scale in (0.7, 1.5, 2):
        if max(grey.size) * scale <= 5000 and min(grey.size) > 20:
            yield sharp.resize((round(grey.width * scale), round(grey.height * scale)), Image.Resampling.BICUBIC)


def symbols_in(picture: Image.Image, harder: bool = False) -> list[Symbol]:
    for version in _versions(picture.convert("L"), harder):
        scale, symbols = picture.width / version.width, []
        for found in zxingcpp.read_barcodes(version, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)):
            at = found.position
            corners = [(p.x * scale, p.y * scale) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
            symbols += [Symbol(found.text, corners)] * looks_like_code(found.text)
        if symbols:
            return symbols
    return []


def without_sheets(picture: Image.Image, symbols: Sequence[Symbol]) -> Image.Image | None:
    """The picture with each filled sheet painted out, since a sheet draws a city too. None if little is left."""
    mask = Image.new("1", picture.size)
    for symbol in symbols:
        ImageDraw.Draw(mask).polygon(_sheet_outline(symbol), 1)
    rest = np.asarray(picture)[::8, ::8][~np.asarray(mask)[::8, ::8]]
    if len(rest) * 64 < _LEAST_LEFT * picture.width * picture.height:
        return None
    table = Image.new("RGB", picture.size, tuple(int(channel) for channel in np.median(rest, axis=0)))
    return Image.composite(table, picture, mask)


def _sheet_outline(symbol: Symbol) -> list[tuple[float, float]]:
    """From the symbol's corners, by where a filled sheet has it: inside the top right margin."""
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
    return [(u / max(depth, 0.2), v / max(depth, 0.2)) for u, v, depth in seen]
