"""A designer's own pictures. Each is read once, and embedded once."""

import os
import warnings
from functools import lru_cache
from io import BytesIO
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from pnp.draw.pen import Box, Pen
from scorer import limits
from scorer.errors import CitydeckError
from scorer.views import Art

if TYPE_CHECKING:
    from PIL.Image import Image

LEAST_DPI = 200
LONGEST = 2100  # Pixels: 600 dpi along a poker card. A larger picture is scaled down.
_PALE = [round(value + (255 - value) * 0.6) for value in range(256)]  # Each shade, in low ink.


class _Loaded(NamedTuple):
    data: bytes  # As a JPEG or a PNG.
    size: tuple[int, int]
    original: tuple[int, int] | None  # None for a drawing, which has no pixels.


def draw_art(pen: Pen, art: Art, box: Box, bleed: float = 0, whole: bool = False) -> None:
    """Fills the box, cut to its shape and mirrored into any bleed. With `whole`, it fits inside the box instead."""
    try:
        loaded = _load(art.path, _last_changed(art.path), pen.look.low_ink)
    except CitydeckError as error:
        raise error.at(f"the picture {art.name} (line {art.line})") from None
    width, height = loaded.size
    pixel = (min if whole else max)(box.width / width, box.height / height)
    if loaded.original and loaded.original != loaded.size:
        pen.notes[art] = "is huge ({:,} × {:,} pixels), and was scaled down.".format(*loaded.original)
    elif loaded.original and (dpi := 25.4 / pixel / pen.scale) < LEAST_DPI and not pen.in_figure:
        enough = " × ".join(f"{round(side * 300 / dpi):,}" for side in loaded.size)
        pen.notes[art] = f"has a low resolution ({dpi:.0f} dpi), and will look soft. {enough} pixels would give 300."

    def embed() -> None:
        from reportlab.lib.utils import ImageReader

        pen.canvas.drawImage(ImageReader(BytesIO(loaded.data)), -0.5, -0.5, 1, 1, mask="auto")

    x, y = box.centre
    for across, down in product((-1, 1, 0) if bleed else (0,), repeat=2):
        flips = (-1 if across else 1, -1 if down else 1)
        with (
            pen.at(x + across * box.width, y + down * box.height, scale=flips),
            pen.clipped(Box(-box.width / 2, -box.height / 2, box.width, box.height)),
            pen.at(0, 0, scale=(width * pixel, -height * pixel)),
        ):
            pen.stamp(("art", os.path.realpath(art.path)), embed)


def _last_changed(path: str) -> float:
    if not os.path.isfile(path):
        raise CitydeckError("there is no such file. Its path starts from the card database's folder.")
    limits.check_size(os.path.getsize(path), limits.FILE_BYTES, "it")
    return os.path.getmtime(path)


@lru_cache(maxsize=64)
def _load(path: str, changed: float, pale: bool) -> _Loaded:
    from PIL import ImageOps

    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise CitydeckError(f"it cannot be read ({error.strerror}).") from None
    if drawing := path.casefold().endswith(".svg"):
        from pnp.draw.svg import svg_as_png

        data = svg_as_png(data, LONGEST * 2 // 3, lambda inner: _opened(inner).size)
    source = _opened(data)
    original, is_jpeg = source.size, source.format != "PNG"
    try:
        source.draft("RGB", (LONGEST, LONGEST))
        picture = ImageOps.exif_transpose(source)
        if picture.mode.startswith("I"):  # Sixteen bits of grey.
            picture = picture.point(lambda value: value / 257).convert("L")
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Exception:  # Pillow passes on whatever a damaged file makes its decoders raise.
        raise CitydeckError("it is damaged. Save it again as a PNG or a JPEG.") from None
    picture.thumbnail((LONGEST, LONGEST))
    if pale:
        picture = picture.point([value for band in picture.mode for value in (range(256) if band == "A" else _PALE)])
    saved = BytesIO()
    picture.save(saved, "JPEG" if is_jpeg else "PNG", quality=92, compress_level=1)
    if max(original) <= LONGEST:
        original = picture.size  # It may have been turned upright.
    return _Loaded(saved.getvalue(), picture.size, None if drawing else original)


def _opened(data: bytes) -> "Image":
    """Open a picture and check its size, without decoding its pixels yet."""
    from PIL import Image

    huge = CitydeckError(f"it is huge: past the limit of {limits.PIXELS:,} pixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
    except Image.DecompressionBombError:
        raise huge from None
    except Exception:
        raise CitydeckError("it is not a PNG or a JPEG, or it is damaged.") from None
    if picture.width * picture.height > limits.PIXELS:
        raise huge
    return picture
