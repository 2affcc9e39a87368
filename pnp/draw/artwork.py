"""A designer's own pictures. Each is read once, and embedded once."""

import os
import warnings
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.draw.pen import Box, Pen
from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.faults import place_of
from scorer.languages.speaker import Speaker
from scorer.views import Art

if TYPE_CHECKING:
    from PIL.Image import Image

LEAST_DPI = 200
LONGEST = 2100  # Pixels: 600 dpi along a poker card. A larger picture is scaled down.
_DRAWING_PIXELS = 1400  # Along the longer side of an SVG.
_MOST_LOSSES = 5  # That are told of one picture.
_LEAST_SHOWN = 2 / 3  # Of a picture that is cut to its box. Less gets a warning.
_PALE = [round(value + (255 - value) * 0.6) for value in range(256)]  # Each shade, in low ink.


class _Loaded(NamedTuple):
    data: bytes  # As a JPEG or a PNG.
    size: tuple[int, int]
    original: tuple[int, int] | None  # None for a drawing, which has no pixels.
    losses: list[Message]  # A sentence for each thing in it that is not drawn.


def draw_art(pen: Pen, art: Art, box: Box, bleed: float = 0, whole: bool = False) -> None:
    """Fills the box, cut to its shape and mirrored into any bleed. With `whole`, it fits inside the box instead."""
    loaded = _load_once(art.path, _last_changed(art.path), pen.look.low_ink)
    if isinstance(loaded, CitydeckError):
        [cause] = loaded.causes
        raise CitydeckError(Fact("paper.bad-art", file=art.name, place=place_of(art.line), cause=cause))
    width, height = loaded.size
    pixel = (min if whole else max)(box.width / width, box.height / height)
    notes = pen.look.notes
    if notes is not None and (note := " ".join(map(Speaker(), _notes(pen, art.name, loaded, box, pixel)))):
        notes[art] = max(notes.get(art, ""), note, key=len)  # It may be drawn in several places.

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


def _notes(pen: Pen, file: str, loaded: _Loaded, box: Box, pixel: float) -> Iterator[Fact]:
    """What is amiss with a picture in this box, where one of its pixels takes so many millimetres."""
    (width, height), losses = loaded.size, loaded.losses[:_MOST_LOSSES]
    if more := len(loaded.losses) - len(losses):
        losses.append(Fact("paper.art-more-losses", count=more))
    if losses:
        yield Fact("paper.art-incomplete", file=file, losses=losses)
    if (shown := box.width * box.height / (width * height * pixel**2)) < _LEAST_SHOWN and not pen.in_figure:
        yield Fact("paper.art-cut", file=file, percent=round(100 * (1 - shown)))
    if loaded.original and loaded.original != loaded.size:
        yield Fact("paper.art-scaled", file=file, width=loaded.original[0], height=loaded.original[1])
    elif loaded.original and (dpi := 25.4 / pixel / pen.scale) < LEAST_DPI and not pen.in_figure:
        width, height = (round(side * 300 / dpi) for side in loaded.size)
        yield Fact("paper.art-soft", file=file, dpi=round(dpi), width=width, height=height)


def _last_changed(path: str) -> int | None:
    return os.stat(path).st_mtime_ns if os.path.isfile(path) else None


@lru_cache(maxsize=256)
def _load_once(path: str, changed: int | None, pale: bool) -> _Loaded | CitydeckError:
    """A refusal is remembered too, since it may have taken seconds, and the picture may be on every card."""
    if changed is None:
        return CitydeckError(Fact("paper.art-missing"))
    try:
        if os.path.getsize(path) > limits.FILE_BYTES:
            return CitydeckError(Fact("paper.art-too-large", megabytes=limits.FILE_BYTES // limits.MB))
        return _load(path, pale)
    except OSError as error:
        return CitydeckError(Fact("paper.art-unread", why=error.strerror))
    except CitydeckError as error:
        return CitydeckError(*error.causes)  # Without the traceback, which holds the pixels.


def _load(path: str, pale: bool) -> _Loaded:
    from PIL import ImageOps

    if drawing := path.casefold().endswith(".svg"):
        from pnp.draw.svg import svg_as_png

        data, losses = svg_as_png(path, _DRAWING_PIXELS)
    else:
        data, losses = Path(path).read_bytes(), []
    source = _opened(data)
    original, is_jpeg = source.size, source.format != "PNG"
    try:
        source.draft("RGB", (LONGEST, LONGEST))
        # Sixteen bits of grey become eight.
        picture = source.point(lambda value: value / 257).convert("L") if source.mode.startswith("I") else source
        if picture.mode != (mode := "RGBA" if picture.has_transparency_data else "RGB"):
            picture = picture.convert(mode)
        picture.thumbnail((LONGEST, LONGEST))
        picture = ImageOps.exif_transpose(picture)
    except MemoryError:
        raise CitydeckError(Fact("paper.art-no-memory")) from None
    except Exception:  # Pillow passes on whatever a damaged file makes its decoders raise.
        raise CitydeckError(Fact("paper.art-damaged")) from None
    if picture.mode == "RGBA" and picture.getchannel("A").getbbox() is None:
        losses.append(Fact("paper.art-blank"))
    if pale:
        picture = picture.point([value for band in picture.mode for value in (range(256) if band == "A" else _PALE)])
    saved = BytesIO()
    picture.save(saved, "JPEG" if is_jpeg else "PNG", quality=92, compress_level=1)
    if max(original) <= LONGEST:
        original = picture.size  # It may have been turned upright.
    return _Loaded(saved.getvalue(), picture.size, None if drawing else original, losses)


def _opened(data: bytes) -> "Image":
    """Open a picture and check its size, without decoding its pixels yet."""
    from PIL import Image

    huge = CitydeckError(Fact("paper.art-huge", limit=limits.PIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
    except Image.DecompressionBombError:
        raise huge from None
    except Exception:
        raise CitydeckError(Fact("paper.art-other-kind")) from None
    if picture.width * picture.height > limits.PIXELS:
        raise huge
    return picture
