"""PDF pages as pictures. One drawing feeds every output: PNGs and the page's art are rendered from it."""

import struct
import threading
import zlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING

import pypdfium2
from PIL import Image

if TYPE_CHECKING:
    from pnp.draw.pen import Look, Pen, Size

# Neither PDFium nor ReportLab's fonts may be used by two threads at once.
LOCK = threading.RLock()
Drawings = Sequence[tuple["Size", Callable[["Pen"], None]]]


def rendered(drawings: Drawings, look: "Look", dpi: float) -> Iterator[Image.Image]:
    """Each drawing as a picture of exactly its size in millimetres, to the nearest pixel."""
    for picture in _pictures(*_as_pages(drawings, look, dpi), dpi):
        yield picture.convert("RGB")


def pngs(drawings: Drawings, look: "Look", dpi: float) -> Iterator[bytes]:
    """As `rendered`, but as files. Drawings that come out the same, as most backs and tokens do, are made once."""
    pdf, pages = _as_pages(drawings, look, dpi)
    wanted = Counter(pages)
    pictures, files = _pictures(pdf, [*wanted], dpi), {}
    for page in pages:
        if page not in files:
            files[page] = png(next(pictures), dpi)
        wanted[page] -= 1
        yield files[page] if wanted[page] else files.pop(page)


def _as_pages(drawings: Drawings, look: "Look", dpi: float) -> tuple[bytes, list[int]]:
    """A PDF, and each drawing's page in it. Those that come out the same share one."""
    from pnp.draw.pen import Pen

    known: dict[Hashable, int] = {}
    pages = []
    with LOCK:
        pen = Pen(look)
        for (width, height), draw in drawings:
            pixels = round(width / 25.4 * dpi), round(height / 25.4 * dpi)
            # PDFium rounds a picture's size up, so the page is made a hair smaller than its pixels.
            page = (pixels[0] - 0.01) * 25.4 / dpi, (pixels[1] - 0.01) * 25.4 / dpi
            pen.start_page(page)
            with pen.at(0, 0, scale=(page[0] / width, page[1] / height)):
                draw(pen)
            if (content := (pixels, pen.operators)) in known:
                pen.discard_page()
            else:
                known[content] = len(known)
                pen.end_page()
            pages.append(known[content])
        return pen.finish(), pages


def _pictures(pdf: bytes, pages: Sequence[int], dpi: float) -> Iterator[Image.Image]:
    with LOCK:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number in pages:
            with LOCK:
                sheet = document[number]
                picture = sheet.render(scale=dpi / 72, prefer_bgrx=True, rev_byteorder=True).to_pil()  # RGBX.
                sheet.close()
            yield picture
    finally:
        with LOCK:
            document.close()


def png(picture: Image.Image, dpi: float) -> bytes:
    """An RGB picture as a file. Pillow tries every filter on every row, which for flat art is slower and no smaller."""
    pixels, row, per_metre = memoryview(picture.tobytes("raw", "RGB")), 3 * picture.width, round(dpi / 0.0254)
    unfiltered = b"\0".join([b"", *(pixels[at : at + row] for at in range(0, len(pixels), row))])
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *picture.size, 8, 2, 0, 0, 0),  # Eight bits each of red, green and blue.
        b"pHYs" + struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(unfiltered, 1),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
