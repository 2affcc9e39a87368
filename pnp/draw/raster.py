"""PDF pages as pictures. One drawing feeds every output: PNGs and the page's art are rendered from it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

import pypdfium2
from PIL import Image

if TYPE_CHECKING:
    from pnp.draw.pen import Look, Pen, Size

# Neither PDFium nor ReportLab's fonts may be used by two threads at once.
LOCK = threading.RLock()


def rendered(
    drawings: Sequence[tuple["Size", Callable[["Pen"], None]]], look: "Look", dpi: float
) -> Iterator[Image.Image]:
    """Each drawing as a picture of exactly its size in millimetres, to the nearest pixel."""
    from pnp.draw.pen import POINT, Pen

    with LOCK:
        pen = Pen(look)
        for (width, height), draw in drawings:
            pixels = round(width / 25.4 * dpi), round(height / 25.4 * dpi)
            # PDFium rounds a picture's size up, so the page is made a hair smaller than its pixels.
            page = (pixels[0] - 0.01) * 25.4 / dpi, (pixels[1] - 0.01) * 25.4 / dpi
            pen.start_page(page)
            with pen.at(0, 0, scale=(page[0] / width, page[1] / height)):
                draw(pen)
            pen.end_page()
        document = pypdfium2.PdfDocument(pen.finish())
    try:
        for number in range(len(drawings)):
            with LOCK:
                sheet = document[number]
                picture = sheet.render(scale=dpi * POINT / 25.4).to_pil().convert("RGB")
                sheet.close()
            yield picture
    finally:
        with LOCK:
            document.close()


def png(picture: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
