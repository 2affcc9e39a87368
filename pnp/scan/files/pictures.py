"""Opens pictures the right way up, and no larger than reading needs."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

LONGEST_SIDE = 4200  # More pixels than this only slow the reading down.
_FORMATS = ("PNG", "WEBP", "GIF", "TIFF", "BMP", "AVIF")
_JPEG_END = b"\xff\xd9"
_UNFILLED = (128, 128, 128)  # What a JPEG decoder leaves where the data ran out.
_STRIP = 64  # Rows of the result that are scaled down at a time.
_MIN_DRAFT = 0.7  # A JPEG may be decoded as small as this share of the longest side.


def open_pictures(data: bytes) -> Iterator[Image.Image]:
    """Each page or frame, one at a time."""
    if data.startswith(b"\xff\xd8"):
        with _explained():
            picture = _jpeg(data)
        yield picture
    elif data[4:8] == b"ftyp" and data[8:12] not in (b"avif", b"avis") and b"avif" not in data[16:40]:
        yield from _heif(data)
    else:
        with _explained():
            file = Image.open(BytesIO(data), formats=_FORMATS)
            count = _checked_count(getattr(file, "n_frames", 1))
        for number in range(count):
            with _explained():
                file.seek(number)
                check_pixels(file.size, limits.PIXELS)
                picture = _upright(shrunk(file), file)
            yield picture


def check_pixels(size: tuple[int, int], limit: int) -> None:
    if size[0] * size[1] > limit:
        raise _too_large(limit)


def _too_large(limit: int) -> CitydeckError:
    return CitydeckError(Fact("photo.too-many-pixels", limit=limit))


def _checked_count(count: int) -> int:
    if count > limits.PDF_PAGES:
        raise CitydeckError(Fact("photo.too-many-frames", limit=limits.PDF_PAGES))
    return count


@contextmanager
def _explained() -> Iterator[None]:
    """Turns any decoder's error into a message for the user."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size warning, and odd metadata.
            yield
    except CitydeckError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(limits.PIXELS) from None
    except Exception as error:
        if isinstance(error, MemoryError) or "alloc" in str(error).casefold():
            raise CitydeckError(Fact("photo.no-memory")) from None
        raise CitydeckError(Fact("photo.damaged")) from error


def _jpeg(data: bytes) -> Image.Image:
    """Decoded at a half, a quarter or an eighth of its size, so even a phone's largest takes little memory."""
    file = JpegImagePlugin.JpegImageFile(BytesIO(data + _JPEG_END))  # Some apps leave the end marker off.
    check_pixels(file.size, limits.PHONE_PIXELS)
    if (share := _MIN_DRAFT * LONGEST_SIDE / max(file.size)) <= 0.5:
        file.draft("RGB", (max(1, int(file.width * share)), max(1, int(file.height * share))))
    picture = shrunk(file)
    corner = picture.crop((picture.width * 3 // 4, picture.height - 2, picture.width, picture.height))
    if _JPEG_END not in data[-len(data) // 4 :] and (np.asarray(corner) == _UNFILLED).all():
        raise CitydeckError(Fact("photo.cut-short"))
    return _upright(picture, file)


def _heif(data: bytes) -> Iterator[Image.Image]:
    """Its decoder turns it upright. It cannot decode small, so the pixels are never copied at full size."""
    from pillow_heif import open_heif, options

    options.DECODE_THREADS = 1  # Each would reserve memory of its own.
    with _explained():
        count = _checked_count(len(open_heif(data)))
    for number in range(count):
        with _explained():
            image = open_heif(data)[number]
            check_pixels(image.size, limits.PHONE_PIXELS)
            pixels, factor = np.asarray(image), -(-max(image.size) // LONGEST_SIDE)
            strips = (pixels[top : top + _STRIP * factor] for top in range(0, len(pixels), _STRIP * factor))
            small = np.concatenate([np.asarray(Image.fromarray(strip).reduce(factor)) for strip in strips])
            del image, pixels
        yield shrunk(Image.fromarray(small))


def _upright(picture: Image.Image, file: Image.Image) -> Image.Image:
    """Turns the picture as the file's orientation tag says. No other tag is read, so an odd one does no harm."""
    with suppress(Exception):
        picture.info = {}
        picture.getexif()[ExifTags.Base.Orientation] = file.getexif()[ExifTags.Base.Orientation]
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


def shrunk(picture: Image.Image) -> Image.Image:
    """The picture in RGB, with transparent parts white, and no larger than LONGEST_SIDE."""
    picture.load()
    if picture.mode.startswith("I") or picture.mode == "F":  # 16 or 32 bits of grey, of which some may be unused.
        step = -(-max(picture.size) // LONGEST_SIDE)
        grey = np.asarray(picture)[::step, ::step].astype(np.float32)
        picture = Image.fromarray((grey.clip(0) * (255 / max(float(grey.max()), 1e-6))).astype(np.uint8))
    if picture.mode in ("RGB", "RGBA", "L", "LA", "CMYK") and max(picture.size) >= 2 * LONGEST_SIDE:
        picture = picture.reduce(max(picture.size) // LONGEST_SIDE)
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    picture = picture.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return picture
