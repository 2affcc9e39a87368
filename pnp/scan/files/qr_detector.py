"""Finds result codes in pictures."""

from collections.abc import Iterator

import zxingcpp
from PIL import Image, ImageFilter

from pnp.scan.files.sheet_mask import Symbol
from scorer.formats.code import looks_like_code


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
