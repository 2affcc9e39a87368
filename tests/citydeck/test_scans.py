"""Pictures and PDFs as they arrive. Every photo here is simulated."""

import ctypes
import struct
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter
from reportlab.pdfgen.canvas import Canvas

import citydeck
from tests.helpers import ROOT, cases, refusal, run
from tests.paper import picture

pytestmark = pytest.mark.photo

OLD, READ = ROOT / "tests/cases/release-1", cases("release-1/files")
PHOTO = Image.open(ROOT / "tests/cases/marks-v1.jpg").convert("RGB")
CITY = "Rew Cew Res Cew\nIsw P   Ins P\n.   Rns Cne .\n.   Ins P   .\n"


def sheet(game, dpi=100):
    return picture(pypdfium2.PdfDocument(OLD / f"sheet-{game}.pdf")[0], dpi)


def saved(first, format, *more, **options):
    file = BytesIO()
    first.copy().save(
        file, format, **({"save_all": True, "append_images": [p.copy() for p in more]} if more else {}), **options
    )
    return file.getvalue()


def code(source):
    return citydeck.score(source)["code"]


def test_a_phones_largest_size_is_decoded_small():
    PHOTO.convert("YCbCr").resize((16320, 12240), 0).save(file := BytesIO(), "JPEG")
    assert citydeck.score(file.getvalue())["city"].endswith(CITY)


def test_a_jpeg_with_no_end_marker_is_read_but_one_cut_short_is_not():
    data = saved(PHOTO, "JPEG")
    assert citydeck.score(data[:-2])["city"].endswith(CITY)
    assert "its end is missing" in refusal(data[: len(data) * 3 // 4])


def test_an_odd_exif_tag_leaves_the_orientation_in_force():
    tags = struct.pack("<HHIHH", 0x0112, 3, 1, 3, 0) + struct.pack("<HHI4s", 0x011A, 2, 4, b"odd\0")
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + tags + bytes(4)
    assert citydeck.score(saved(PHOTO.rotate(180), "JPEG", exif=exif))["city"].endswith(CITY)


def test_avif_and_16_bit_tiff():
    assert citydeck.score(saved(PHOTO, "AVIF", speed=10))["city"].endswith(CITY)
    grey = np.asarray(sheet("urbo").convert("L")).astype(np.uint16) * 257
    for order in "<u2", ">u2":
        assert code(saved(Image.fromarray(grey.astype(order)), "TIFF")) == READ["sheet-urbo.pdf"]["code"]


def test_a_soft_scan_reads_as_a_pdf_as_it_does_as_a_picture():
    soft = sheet("rome", 90).filter(ImageFilter.GaussianBlur(1.6))
    assert code(saved(soft, "PDF")) == code(saved(soft, "JPEG")) == READ["sheet-rome.pdf"]["code"]


@pytest.mark.parametrize(("stored", "matrix"), [(0, (400, 0, 0, 300)), (3, (0, 300, -400, 0)), (1, (0, -300, 400, 0))])
def test_a_photo_inside_a_pdf_is_read_as_the_page_shows_it(stored, matrix):
    document = pypdfium2.PdfDocument.new()
    page, image = document.new_page(900, 900), pypdfium2.PdfImage.new(document)
    image.load_jpeg(BytesIO(saved(PHOTO.rotate(90 * stored, expand=True), "JPEG")))
    image.set_matrix(pypdfium2.PdfMatrix(*matrix, 450, 450))
    page.insert_obj(image)
    page.gen_content()
    document.save(file := BytesIO())
    assert citydeck.score(file.getvalue())["city"].endswith(CITY)


def with_page(text, first=OLD / "sheet-sprawlopolis.pdf"):
    canvas = Canvas(file := BytesIO())
    lines = canvas.beginText(20, 800)
    lines.setFont("Courier", 6)
    lines.textLines(text)
    canvas.drawText(lines)
    canvas.save()
    document = pypdfium2.PdfDocument(first) if first else pypdfium2.PdfDocument.new()
    document.import_pages(pypdfium2.PdfDocument(file.getvalue()))
    document.save(file := BytesIO())
    return file.getvalue()


def test_a_pdfs_text_is_read_as_a_message():
    other = READ["sheet-urbo.pdf"]["code"]
    assert code(with_page(f"Hi all,\n{other}\nCheers", None)) == other
    assert "claim: 99" in citydeck.score(with_page("claim: 99"))["city"]
    assert "2 different result codes" in refusal(with_page(other))
    assert "two results" in refusal(with_page(CITY))


def with_note(text):
    document, raw = pypdfium2.PdfDocument(OLD / "sheet-sprawlopolis.pdf"), pypdfium2.raw
    note = raw.FPDFPage_CreateAnnot(page := document[0], raw.FPDF_ANNOT_TEXT)
    raw.FPDFAnnot_SetStringValue(note, b"Contents", (ctypes.c_ushort * 20)(*text.encode()))
    raw.FPDFPage_CloseAnnot(note)
    page.close()
    document.save(file := BytesIO())
    return file.getvalue()


def test_a_claim_typed_onto_a_sheet():
    assert "claim: 99" in citydeck.score(with_note("We scored 99"))["city"]


def test_bytes_before_a_pdfs_header():
    data = b"Content-Type: application/pdf\r\n\r\n" + (OLD / "sheet-urbo.pdf").read_bytes()
    assert code(data) == READ["sheet-urbo.pdf"]["code"]
    assert citydeck.score(b"notes: see the %PDF-1.4 file\nP")["game"] == "sprawlopolis"


@pytest.mark.parametrize("format", ["TIFF", "PDF"])
def test_every_page_is_read(format):
    blank = Image.new("RGB", (500, 500), "white")
    assert code(saved(blank, format, sheet("urbo"), sheet("urbo"))) == READ["sheet-urbo.pdf"]["code"]
    assert "2 different result codes" in refusal(saved(sheet("urbo"), format, sheet("rome")))
    assert "two results" in refusal(saved(sheet("urbo"), format, PHOTO))
    assert "two results" in refusal(saved(PHOTO, format, Image.open(OLD / "photo-rome-1.jpg")))


def beside(page):
    both = Image.new("RGB", (PHOTO.width + page.width + 200, max(PHOTO.height, page.height)), "#886644")
    both.paste(PHOTO)
    both.paste(page, (PHOTO.width + 150, 0))
    return saved(both, "JPEG")


def test_a_sheet_beside_a_city_must_be_that_citys(here):
    assert "two results" in refusal(beside(sheet("sprawlopolis")))
    run("score", "-", "--sheet", "own.pdf", stdin=f"claim: 99\n{CITY}")
    assert "claim: 99" in citydeck.score(beside(picture(pypdfium2.PdfDocument(here / "own.pdf")[0], 100)))["city"]
