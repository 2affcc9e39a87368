"""A game with no screen of its own."""

from playwright.sync_api import expect

from tests.citydeck.page.phones import Phone, new_context, serving
from tests.test_fourth_game import project  # noqa: F401


def test_it_is_typed_scored_checked_and_explained(browser, project):  # noqa: F811
    with serving(cwd=project) as (_, address), new_context(browser) as context:
        phone = Phone(context, address)
        phone.start("Pebbles")
        phone.field("The table, as a city file").fill("o o\no o")
        phone.tap("Read it")
        expect(phone("#standing")).to_have_text("20")
        phone.tap("#to-score", "Check")
        phone.says("Too many: row 1, column 1", ".verdict")
        expect(phone(".tile").first).to_have_css("background-color", "rgb(136, 136, 136)")
        phone.tap("#to-rules", "Play")
        phone.says("Lay up to three pebbles.")
        assert phone.trouble == []
