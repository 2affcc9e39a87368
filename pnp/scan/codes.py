"""Finds result codes in PDFs and pictures."""

from collections.abc import Iterator

import zxingcpp
from PIL import Image, ImageFilter

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.formats.code import looks_like_code
from scorer.reading.tables import Overrides, read_code
from scorer.table import Table

_PAGE_PIXELS = 2400  # About 200 dpi on A4, and a cap on any larger page.


def _versions(grey: Image.Image, harder: bool) -> Iterator[Image.Image]:
    if not harder:
        yield grey
        return
    sharp = grey.filter(ImageFilter.UnsharpMask(2, 200, 0))
    yield sharp
    for scale in (0.7, 1.5, 2):
        if max(grey.size) * scale <= 5000 and min(grey.size) > 20:
            yield sharp.resize((round(grey.width * scale), round(grey.height * scale)), Image.Resampling.BICUBIC)


def picture_codes(picture: Image.Image, harder: bool = False) -> list[str]:
    for version in _versions(picture.convert("L"), harder):
        found = zxingcpp.read_barcodes(version, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode))
        if texts := [symbol.text for symbol in found if looks_like_code(symbol.text)]:
            return texts
    return []


def pdf_codes(data: bytes) -> list[str]:
    import pypdfium2

    from pnp.draw.raster import LOCK

    texts = []
    try:
        with LOCK, pypdfium2.PdfDocument(data) as document:
            if len(document) > limits.PDF_PAGES:
                raise CitydeckError(f"the PDF is longer than the limit of {limits.PDF_PAGES} pages")
            for page in document:
                scale = _PAGE_PIXELS / max(*page.get_size(), 1)
                texts += picture_codes(page.render(scale=scale, grayscale=True).to_pil())
                page.close()
    except (pypdfium2.PdfiumError, ValueError):
        raise CitydeckError("this PDF is damaged or has a password. Save it again without one.") from None
    return texts


def table_in(texts: list[str], database: Database, overrides: Overrides) -> Table | None:
    """The one table among these codes. A blank sheet's set-up gives way to a result."""
    tables = [read_code(text, database, overrides) for text in dict.fromkeys(t.rpartition("#")[2] for t in texts)]
    results = [table for table in tables if not table.missing]
    if len(results) > 1:
        raise CitydeckError(f"it holds {len(results)} different result codes. Give one sheet at a time.")
    return next(iter(results or tables), None)
