"""The app opens pictures and PDFs itself, and must find in them what the commands do. Every photo is simulated."""

import pypdfium2
import pytest
from playwright.sync_api import expect

import citydeck
from tests.citydeck.test_scans import CITY, PHOTO, READ, beside, saved, sheet, with_note, with_page
from tests.helpers import run
from tests.paper import picture

pytestmark = pytest.mark.parametrize("phone", ["by_app"], indirect=True)


def give(phone, data):
    phone.open_file({"name": "a", "mimeType": "", "buffer": data})


def test_a_claim_or_a_second_code_in_a_pdfs_words_is_not_dropped(phone):
    give(phone, with_page(READ["sheet-urbo.pdf"]["code"]))
    phone.says("2 different result codes", "[role=alert]")
    for pdf, claim in (with_page("claim: 99"), "99"), (with_note("We scored 98"), "98"):
        give(phone, pdf)
        expect(phone.field("What you counted")).to_have_value(claim)


def test_a_sheet_beside_a_city_must_be_that_citys(phone, here):
    for both in beside(sheet("sprawlopolis")), saved(sheet("urbo"), "PDF", PHOTO):
        give(phone, both)
        phone.says("a score sheet, and a different city", "[role=alert]")
        phone.tap("Put away")
    run("score", "-", "--sheet", "own.pdf", stdin=f"claim: 99\n{CITY}")
    give(phone, beside(picture(pypdfium2.PdfDocument(here / "own.pdf")[0], 100)))
    phone.holds(citydeck.score(here / "own.pdf")["code"])
