"""Renders a PDF's pages, and takes out the scans and photos that lie on them."""

import ctypes
from collections.abc import Generator, Iterator
from typing import NamedTuple

import pypdfium2
from PIL import Image

from pnp.draw.raster import LOCK
from pnp.scan.files.pictures import check_pixels, shrunk
from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

_PAGE_PIXELS = 2400  # About 200 dpi on A4, and a cap on any larger page.
_SMALLEST = 400  # Pixels on the long side. Less is a logo.


class Rendering(NamedTuple):
    picture: Image.Image
    is_page: bool  # The whole page as it prints; otherwise one picture on it, at its own size.
    has_pictures: bool
    text: str = ""
    remarks: str = ""  # What was typed onto the page later.


def renderings(data: bytes) -> Generator[Rendering, None, None]:
    left = limits.PDF_PAGES
    try:
        with LOCK, pypdfium2.PdfDocument(data) as document:
            if len(document) > limits.PDF_PAGES:
                raise CitydeckError(Fact("photo.pdf-too-long", limit=limits.PDF_PAGES))
            for page in document:
                images = [*page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
                for image in images:
                    check_pixels(image.get_px_size(), limits.PIXELS)
                scale = _PAGE_PIXELS / max(*page.get_size(), 1)
                picture, text = page.render(scale=scale, grayscale=True).to_pil(), page.get_textpage().get_text_range()
                yield Rendering(picture, True, bool(images), text, "\n".join(_annotations(page)))
                for image in (image for image in images if max(image.get_px_size()) >= _SMALLEST):
                    if (left := left - 1) < 0:
                        raise CitydeckError(Fact("photo.pdf-too-many-pictures", limit=limits.PDF_PAGES))
                    yield Rendering(_as_placed(image), False, True)
                page.close()
    except (pypdfium2.PdfiumError, ValueError):
        raise CitydeckError(Fact("photo.pdf-damaged")) from None


def _annotations(page: pypdfium2.PdfPage) -> Iterator[str]:
    raw = pypdfium2.raw
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, number)
        text = (ctypes.c_ushort * limits.LINE_LENGTH)()
        raw.FPDFAnnot_GetStringValue(annotation, b"Contents", text, ctypes.sizeof(text))
        raw.FPDFPage_CloseAnnot(annotation)
        yield bytes(text).decode("utf-16-le", "replace").rstrip("\0")


def _as_placed(image: pypdfium2.PdfImage) -> Image.Image:
    """The embedded picture as the page shows it: flipped, and turned to the nearest quarter."""
    picture = shrunk(image.get_bitmap().to_pil())
    a, b, c, d, _, _ = image.get_matrix().get()
    if abs(b) > abs(a):
        picture, a, d = picture.transpose(Image.Transpose.ROTATE_90), -c, b
    picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if a < 0 else picture
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if d < 0 else picture
