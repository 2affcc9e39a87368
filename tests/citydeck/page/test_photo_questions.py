"""A person answers the questions about a simulated photo truly, and ends with the city that lay on the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT

CASES = ROOT / "tests/cases"
CITY = (CASES / "covered-and-slid.txt").read_text()
HIDDEN_CARD = {(0, 5): "Rew", (0, 6): "Iew", (1, 5): "P", (1, 6): "Ces"}


def photographed(phone, name):
    phone.open("conditions: 8, 10, 12\nP")
    phone.tap("#to-enter", "Blocks", "Erase")
    phone.tap_cell(1, 1)
    phone.choose_photo(CASES / f"{name}.jpg")
    phone.is_on("doubts")
    expect(phone(".question")).to_have_count(1)


def ends_with_the_city(phone):
    phone.is_on("score")
    phone.says("Valid", ".verdict")
    phone.holds(CITY)
    expect(phone(".overlay")).to_be_visible()


@pytest.mark.photo
def test_a_card_that_has_slid_off_is_put_back_with_one_tap(phone):
    photographed(phone, "slid")
    phone.says("Does it belong to the city?", ".question")
    phone.page.get_by_role("button", name=re.compile("Yes, here")).first.tap()
    ends_with_the_city(phone)


@pytest.mark.photo
def test_every_cell_under_a_pad_is_asked_about(phone):
    photographed(phone, "covered")
    phone.tap("Fill Above row 1, column 5")
    for at, (cell, block) in enumerate(HIDDEN_CARD.items()):
        expect(phone.cell(*cell)).to_have_class(re.compile("unsure"))
        if at:
            phone.tap_cell(*cell)
        phone(f'.palette .piece:has(img[src$="/{block}.png"])').tap()
    phone.tap("Show me", "They are all empty")
    ends_with_the_city(phone)
