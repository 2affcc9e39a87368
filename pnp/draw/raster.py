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
    pdf, _ = _as_pages(drawings, look, dpi)
    yield from _pictures(pdf, range(len(drawings)), dpi)


def pngs(drawings: Drawings, look: "Look", dpi: float) -> Iterator[bytes]:
    """As `rendered`, but as files. Drawings that come out the same, as most backs and tokens do, are made once."""
    pdf, contents = _as_pages(drawings, look, dpi)
    first = {content: number for number, content in reversed([*enumerate(contents)])}
    pictures, wanted = _pictures(pdf, sorted(first.values()), dpi), Counter(contents)
    files: dict[Hashable, bytes] = {}
    for content in contents:
        if content not in files:
            files[content] = png(next(pictures), dpi)
        wanted[content] -= 1
        yield files[content] if wanted[content] else files.pop(content)


def _as_pages(drawings: Drawings, look: "Look", dpi: float) -> tuple[bytes, list[Hashable]]:
    """A PDF with a page for each drawing, and what is on each page."""
    from pnp.draw.pen import Pen

    contents: list[Hashable] = []
    with LOCK:
        pen = Pen(look)
        for (width, height), draw in drawings:
            pixels = round(width / 25.4 * dpi), round(height / 25.4 * dpi)
            # PDFium rounds a picture's size up, so the page is made a hair smaller than its pixels.
            page = (pixels[0] - 0.01) * 25.4 / dpi, (pixels[1] - 0.01) * 25.4 / dpi
            pen.start_page(page)
            with pen.at(0, 0, scale=(page[0] / width, page[1] / height)):
                draw(pen)
            contents.append((pixels, pen.operators))
            pen.end_page()
        return pen.finish(), contents


def _pictures(pdf: bytes, pages: Sequence[int], dpi: float) -> Iterator[Image.Image]:
    with LOCK:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number in pages:
            with LOCK:
                sheet = document[number]
                picture = sheet.render(scale=dpi / 72, prefer_bgrx=True, rev_byteorder=True).to_pil().convert("RGB")
                sheet.close()
            yield picture
    finally:
        with LOCK:
            document.close()


def png(picture: Image.Image, dpi: float) -> bytes:
    """An RGB picture as a file. Pillow tries every filter on every row, which for flat art is slower and no smaller."""
    pixels, row, per_metre = picture.tobytes(), 3 * picture.width, round(dpi / 0.0254)
    unfiltered = b"\0".join([b"", *(pixels[at : at + row] for at in range(0, len(pixels), row))])
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *picture.size, 8, 2, 0, 0, 0),  # Eight bits each of red, green and blue.
        b"pHYs" + struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(unfiltered, 3),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
