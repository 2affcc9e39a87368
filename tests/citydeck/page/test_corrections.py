"""Corrections leave the rest of the table alone."""

from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import ROUNDS, served_and_in_the_app
from tests.citydeck.page.test_keeping import lay_a_card
from tests.helpers import ROOT, example

WITH_CONDITIONS = ROOT / "examples/simulated-photo.jpg"
ROME = "game: rome\nround 3: Ada 2, Ben 1, Cy 0\nplayer: {}\nfarm\nplayer: {}\nR2\nplayer: Cy\nR3"
# Holds a photo's question back until the test lets it go.
HOLD = """() => {
  const held = new Promise((resolve) => (window.letGo = resolve));
  const [fetch, post] = [window.fetch, BroadcastChannel.prototype.postMessage];
  window.fetch = (...asked) => (asked[0].includes("read") ? held.then(() => fetch(...asked)) : fetch(...asked));
  BroadcastChannel.prototype.postMessage = function (asked) {
    asked.file ? held.then(() => post.call(this, asked)) : post.call(this, asked);
  };
}"""


def test_a_card_goes_under_the_city_until_it_is_laid_on_top_and_undo_leaves_the_tools_alone(phone):
    lay_a_card(phone)
    expect(phone.button("Lay it on top")).to_have_count(0)
    phone.tap("Turn")
    phone.tap_card("P Ine Cew Rew")
    phone.tap_cell(2, 1)
    phone.tap("#undo")
    expect(phone.button("Lay it on top")).to_have_count(0)
    phone.tap_card("Rns P Cne Iew")
    phone.tap_cell(1, 2)
    phone.holds("Rew Cew P\nIsw P Iew")
    phone.tap("Lay it on top")
    phone.holds("Rew Rns P\nIsw Cne Iew")
    phone.tap("Blocks", "#undo")
    expect(phone.button("Blocks")).to_have_attribute("aria-pressed", "true")


def test_a_card_waits_for_a_cell_after_a_filled_one_was_tapped(phone):
    lay_a_card(phone)
    phone.tap_cell(1, 1)
    phone.tap("Cards")
    phone.tap_card("Iew Csw P Rns")
    expect(phone('[data-face="Iew Csw P Rns"]')).to_have_attribute("aria-pressed", "true")
    phone.holds("Rew Cew\nIsw P")


def test_a_second_photo_takes_no_conditions_from_the_first_and_undo_keeps_the_overlay(phone, photos):
    phone.photograph(WITH_CONDITIONS)
    phone.says("Valid", ".verdict")
    phone.holds(citydeck.score(WITH_CONDITIONS)["city"])
    phone.tap("#to-enter")
    phone.tap_cell(4, 4)
    phone.tap("park", "#undo", ".thumbnail")
    expect(phone(".overlay .sure")).to_have_count(48)
    phone.tap("Back")
    expect(phone('[aria-label="Choose a photo"]')).to_have_count(0)

    photo, game = photos["no conditions"]
    phone.photograph(photo)
    phone.says("its conditions are not certain")
    expect(phone('.pad [aria-pressed="true"]')).to_have_count(0)
    for number in game.conditions:
        phone.tap(f'[aria-label^="{number} "]')
    phone.tap("#done")
    phone.says("Valid", ".verdict")
    phone.holds(citydeck.score(photo, conditions=", ".join(map(str, game.conditions)))["city"])


@served_and_in_the_app
def test_a_late_photo_fills_the_player_that_it_was_chosen_for(phone, photos):
    photo, _ = photos["rome"]
    phone.open("game: rome\nplayer: Ada\nplayer: Ben\nfarm R2")
    phone.tap("#to-enter", "Ada")
    phone.page.evaluate(HOLD)
    phone.choose_photo(photo)
    phone.tap("Ben")
    phone.page.evaluate("letGo()")
    phone.holds(citydeck.score(photo)["city"].replace("Player 1", "Ada") + "player: Ben\nfarm R2")


@served_and_in_the_app
def test_photos_give_an_urbo_city_and_each_hand(phone, photos):
    phone.start("Urbo")
    phone.choose_photo(photos["one card"][0])
    phone.says("P2", ".hand")
    phone.tap("#next")
    phone.choose_photo(photos["rome"][0])
    phone.says("Not every card of that hand could be read.")
    phone.choose_photo(photos["urbo city"][0])
    phone.says("That looks like a city.")
    phone.tap("Take it as the city", "industrial 1")
    phone.holds("game: urbo\nR3 C3\nR4 .\nplayer: Player 1\nhand: P2\nplayer: Player 2\nhand: I1")


def test_a_rome_photo_leads_to_its_counts_and_offers_no_photo_over_a_city(phone, photos):
    phone.photograph(photos["rome"][0], "Rome")
    expect(phone(".cell .tile")).to_have_count(4)
    assert (phone('[aria-label="Choose a photo"]').count(), phone("main .note").count()) == (0, 0)
    phone.tap("#next", "Coins: one more", "Next: Player 2")
    expect(phone('[aria-label="Choose a photo"]')).to_have_count(1)


def test_rounds_follow_players_whose_names_clash_or_swap(phone):
    phone.open(ROME.format("Ada", "Ben"))
    phone.tap("#to-enter", "Ada", "Coins and tokens", "Name, and retail game")
    phone.field("Name").fill("Ben")
    phone.settle()
    phone.tap(".chips button >> nth=1", "Name, and retail game")
    phone.field("Name").fill("Ada")
    phone.holds(ROME.format("Ben", "Ada").replace("Ada 2, Ben 1", "Ben 2, Ada 1"))


def test_a_round_corrected_into_a_tie_asks_for_the_next(phone):
    phone.open(example("rome"))
    phone.tap("#to-enter", "Coins and tokens", ROUNDS, "Round 10")
    fewer = phone.button("Tokens of Ben: one fewer")
    box = fewer.bounding_box()
    for _ in range(5):
        fewer.tap()
        phone.settle()
        assert fewer.bounding_box() == box
    phone.says("Not counted until round 11 is entered: round 14.")
    phone.tap("Add round 11", "Tokens of Cy: one more", "Tokens of Cy: one more")
    phone.share()
    city = phone.download("City file").read_text()
    assert "round 10: Ada 2, Ben 2, Cy 1\nround 11: Ada 2, Ben 2, Cy 3\nround 14: Ada 5, Ben 5, Cy 1" in city
    phone.holds(city)


def test_an_urbo_city_alone_is_checked(phone):
    phone.start("Urbo")
    phone.tap("City")
    for column, card in enumerate(("residential 3", "commercial 3"), 1):
        phone.tap_cell(1, column)
        phone.tap(card)
    phone.result()
    phone.says("Valid", ".verdict")
    phone.holds("game: urbo\nR3 C3")


def test_typed_urbo_cards_get_their_tiles(phone):
    def shown(*pictures):
        for at, picture in enumerate(pictures):
            image = phone(".hand img").nth(at)
            expect(image).to_have_attribute("src", f"art/urbo/{picture}.png")
            assert image.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0

    phone.start("Urbo")
    phone.tap("Name, and retail cards")
    phone.field("Hand, typed").fill("R1, C3")
    shown("R1", "C3")
    phone(".check input").check()
    phone.field("Hand, typed").fill("red4 purple 7")
    shown("C4")
    expect(phone(".hand .tile")).to_have_text(["red4", "purple7"])
    expect(phone(".hand .tile").last).to_have_css("background-color", "rgb(128, 0, 128)")
