"""Reads PDFs back with PDFium and ZXing, neither of which is ReportLab."""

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
    return page.render(scale=dpi / 72).to_pil().convert("RGB")


def text_of(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


def codes(page, dpi=200):
    return zxingcpp.read_barcodes(picture(page, dpi), formats=zxingcpp.BarcodeFormat.QRCode)


def letters(page):
    """Each character's box: left, top, right, bottom, in millimetres from the top left."""
    text, height = page.get_textpage(), page.get_height()
    boxes = (text.get_charbox(at) for at in range(text.count_chars()) if text.get_text_range(at, 1).strip())
    return np.array([(left, height - top, right, height - bottom) for left, bottom, right, top in boxes]) / MM
