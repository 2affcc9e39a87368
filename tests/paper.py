"""Reads PDFs back with PDFium and ZXing, neither of which is ReportLab."""

from functools import partial

import numpy as np
import pypdfium2
import zxingcpp

from pnp.draw.pen import Look
from pnp.export.pdf import Job, Order, kit_pdf
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from scorer.database.load import load

MM = 72 / 25.4
FULL_INK, WHOLE_KIT = Look(), Order()


def kit(game, paper="a4", layout="duplex-long", order=WHOLE_KIT, look=FULL_INK, cards=None, **setup):
    job = Job(load().game(game), load(cards), order, Setup(PAPERS[paper], layout, **setup), look)
    return pypdfium2.PdfDocument(kit_pdf(job)[0])


def picture(page, dpi):
    return page.render(scale=dpi / 72, rev_byteorder=True).to_pil()


def text_of(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


def codes(page, dpi=200):
    grey = page.render(scale=dpi / 72, grayscale=True).to_pil()
    return zxingcpp.read_barcodes(grey, formats=zxingcpp.BarcodeFormat.QRCode)


def letters(page):
    """Each character's box: left, top, right, bottom, in millimetres from the top left."""
    text, height = page.get_textpage(), page.get_height()
    character = partial(pypdfium2.raw.FPDFText_GetUnicode, text.raw)
    boxes = (text.get_charbox(at) for at in range(text.count_chars()) if chr(character(at)).strip())
    return np.array([(left, height - top, right, height - bottom) for left, bottom, right, top in boxes]) / MM
