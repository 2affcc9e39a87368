"""Finds result codes in pictures."""

from collections.abc import Iterator

import zxingcpp
from PIL import Image, ImageFilter

from pnp.scan.files.sheet_mask import Symbol
from scorer.formats.code import looks_like_code

_RETRY_SCALES, _MIN_SIDE, _MAX_SIDE = (0.7, 1.5, 2), 20, 5000


def _sharpened(grey: Image.Image) -> Iterator[Image.Image]:
    yield (sharp := grey.filter(ImageFilter.UnsharpMask(radius=2, percent=200, threshold=0)))
    for scale in _RETRY_SCALES:
        if max(grey.size) * scale <= _MAX_SIDE and min(grey.size) > _MIN_SIDE:
            yield sharp.resize((round(grey.width * scale), round(grey.height * scale)), Image.Resampling.BICUBIC)


def symbols_in(picture: Image.Image, harder: bool = False) -> list[Symbol]:
    """The QR symbols that hold a result code. `harder` tries sharpened copies at several sizes instead."""
    for version in _sharpened(picture.convert("L")) if harder else [picture.convert("L")]:
        scale, symbols = picture.width / version.width, []
        for found in zxingcpp.read_barcodes(version, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)):
            if looks_like_code(found.text):
                at = found.position
                corners = at.top_left, at.top_right, at.bottom_right, at.bottom_left
                symbols.append(Symbol(found.text, [(corner.x * scale, corner.y * scale) for corner in corners]))
        if symbols:
            return symbols
    return []
