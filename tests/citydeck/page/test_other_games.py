"""A game with no screen of its own, and other cards."""

from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import Phone, new_context, serving
from tests.citydeck.page.test_keeping import CARD, lay_a_card
from tests.helpers import ROOT
from tests.test_fourth_game import project  # noqa: F401


def test_it_is_typed_scored_checked_and_explained(browser, project):  # noqa: F811
    with serving(cwd=project) as (_, address), new_context(browser) as context:
        phone = Phone(context, address)
        phone.start("Pebbles")
        phone.field("The table, as a city file").fill("o o\no o")
        phone.tap("Read it")
        expect(phone("#standing")).to_have_text("20")
        phone.result()
        phone.says("Too many: the marked cells", ".verdict")
        expect(phone(".tile").first).to_have_css("background-color", "rgb(136, 136, 136)")
        phone.tap("#to-rules", "Play")
        phone.says("Lay up to three pebbles.")
        assert phone.trouble == []


def test_an_expansion_can_be_left_out_of_a_table(browser):
    cards = ROOT / "examples/harbour/harbour.yaml"
    with serving("--cards", cards) as (_, address), new_context(browser) as context:
        phone = Phone(context, address)
        lay_a_card(phone)
        expect(phone.page).to_have_url(f"{address}#{citydeck.score(CARD, cards=cards)['code']}")
        phone.result()
        phone.tap(".check")
        phone.holds(CARD)
