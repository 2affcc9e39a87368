"""Opens a picture the right way up, within the limit on pixels."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from scorer import limits
from scorer.errors import CitydeckError

LONGEST_SIDE = 4200  # More pixels than this only slow the reading down.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP")


def open_picture(data: bytes) -> Image.Image:
    too_large = CitydeckError(f"the picture is larger than the limit of {limits.PIXELS:,} pixels. Scale it down.")
    formats = list(_FORMATS)
    if data[4:8] == b"ftyp":
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats = ["HEIF"]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size warning, and odd metadata.
            picture: Image.Image = Image.open(BytesIO(data), formats=formats)
            if picture.width * picture.height > limits.PIXELS:
                raise too_large
            picture.draft(
                "RGB",
                (LONGEST_SIDE // 2, LONGEST_SIDE // 2) if max(picture.size) > 2 * LONGEST_SIDE else None,
            )
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode in ("RGBA", "LA"):  # Laying it on white takes three copies, so shrink it first.
                picture = picture.reduce(max(1, max(picture.size) // LONGEST_SIDE))
            picture = _opaque(picture)
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except CitydeckError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except MemoryError:
        raise CitydeckError("there is not enough memory for this picture. Scale it down.") from None
    except Exception as error:  # Each decoder has errors of its own.
        raise CitydeckError("this picture is damaged, or not a JPEG, PNG, WebP or HEIC. Save it again.") from error
    return picture


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda value: value / 257).convert("L")
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    picture.load()
    return picture if picture.mode == "RGB" else picture.convert("RGB")
