"""A person teaches an invented bought deck from simulated photos, and later photos of it are read."""

import json

import pytest
from playwright.sync_api import expect

from tests.citydeck.page.phones import Phone, new_context
from tests.citydeck.page.teaching import name, photo_of, tap_corners, type_in
from tests.citydeck.page.test_app import FOLDER, installed
from tests.helpers import run

pytestmark = pytest.mark.photo
LEARNT = 'async () => [...(await (await import("./static/state/learnt.js")).storedUnder()).values()]'
FULL = "() => { IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; }"


@pytest.fixture(scope="module")
def first():
    return photo_of((0, 1, 0), (2, 3, 3))[0]


@pytest.fixture(scope="module")
def second():
    return photo_of((3, 4), (1, 0), seed=1)[0]


def rome(*rows):
    return "game: rome\ndeck: retail\nplayer: Player 1\n" + "\n".join(rows)


def photograph_alone(phone, photo):
    phone.tap("@start", "Rome")
    phone.field("Players").fill("1")
    phone.choose_photo(photo)


def learnt(phone):
    phone.settle()
    return sorted(card["name"] for card in phone.page.evaluate(LEARNT))


def teach(phone, photo):
    """Four different cards in six places. The two temples look alike."""
    photograph_alone(phone, photo)
    phone.says("6 to go")
    name(phone, "production", "market", "R2")
    phone.tap("Retail temple")
    type_in(phone, "12")
    type_in(phone, "3")
    phone.tap("#next")
    phone.holds(rome("production market production", "R2 temple=12 temple=3"))


def test_a_deck_is_taught_offline_and_read_after_a_reload(browser, host, first, second):
    with new_context(browser) as context:
        phone = Phone(context, host.address + FOLDER)
        installed(phone)
        host.stop()
        teach(phone, first)
        phone.says("Learnt 4 cards.")
        phone.page.reload()

        photograph_alone(phone, second)
        phone.says("How many points?")
        assert phone.marked("unsure") == ["1,1", "1,2"]
        type_in(phone, "5")
        name(phone, "school")
        phone.tap("#next")
        phone.result()
        phone.holds(rome("temple=5 school", "market production"))
        phone.tap("@start", "Rome", "#to-learnt")
        expect(phone("#learnt img")).to_have_count(5)
        assert phone.trouble == []


def test_a_name_can_be_undone_changed_and_taken_away(phone, first):
    photograph_alone(phone, first)
    name(phone, "farm")
    assert len(phone.marked("unsure")) == 4
    phone.tap("#undo")
    assert len(phone.marked("unsure")) == 6
    name(phone, "farm", "market")
    phone.tap("No card here")
    name(phone, "R3")
    phone.tap_cell(1, 1)
    name(phone, "school")
    phone.holds(rome("school market school", ". R3 R3"))
    phone.tap("Only this card")
    phone.holds(rome("school market farm", ". R3 R3"))
    phone.tap("#undo", "#next")
    assert learnt(phone) == ["R3", "market", "school"]


def test_a_correction_says_what_it_teaches_and_that_can_be_refused(phone, first):
    teach(phone, first)
    phone.settle()
    phone.tap("City")
    phone.tap_cell(1, 2)
    name(phone, "school")
    phone.says("that card is School, not Market.")
    assert learnt(phone) == ["R2", "production", "school", "temple"]
    phone.tap("Do not learn it")
    phone.settle()
    phone.page.reload()
    assert learnt(phone) == ["R2", "market", "production", "temple"]
    phone.holds(rome("production school production", "R2 temple=12 temple=3"))


def test_from_the_home_screen_urbo_cards_keep_their_amounts_and_are_read_in_a_hand(phone, first):
    phone.open_file(first)
    phone.tap('.notice button:text-is("Urbo")')
    name(phone, "R3", game="urbo")
    phone.tap("Other colour, or an amount")
    for card in "purple7", "Rot4$250", "I2":  # A German word must match the palette's red cards.
        type_in(phone, card)
    phone.tap("#next")
    assert learnt(phone) == ["I2", "R3", "purple7", "red4$250"]

    phone.start("Urbo")
    phone.choose_photo(photo_of((2, 1, 0), seed=2)[0])
    phone.says("3 cards were read.")
    phone.tap("#next", "Went out")
    phone.holds("game: urbo\ndeck: retail\nplayer: Player 1\nhand: red4$250 purple7 R3\nplayer: Player 2\nhand:")


def test_teaching_goes_on_where_it_was_left(phone, first):
    photograph_alone(phone, first)
    name(phone, "market")
    phone.tap("#to-home", "#resume")
    phone.says("4 to go")


def test_where_no_grid_is_found_the_user_taps_the_corners_and_gives_the_rows(phone):
    photo, corners = photo_of((5,))
    photograph_alone(phone, photo)  # One card is no grid.
    phone.says("If these are bought cards, tap")
    tap_corners(phone, corners)
    phone.field("Rows").select_option("1")
    expect(phone.button("Read it")).to_be_disabled()
    phone.field("Columns").select_option("1")
    phone.tap("Read it")
    name(phone, "farm")
    phone.holds(rome("farm"))


def test_a_wrong_grid_is_replaced_by_the_cards_within_the_corners(phone):
    photo, corners = photo_of((0, 1), (2, 3), (4, 5))
    photograph_alone(phone, photo)
    phone.says("6 to go")
    phone.tap("The grid is wrong")
    left, right = (corners[:2] + 2 * corners[2:]) / 3
    tap_corners(phone, [*corners[:2], left, corners[3], right])  # The fifth tap moves the fourth corner.
    phone.tap("Read it")
    phone.says("4 to go")
    name(phone, "farm", "market", "R2", "R3")
    phone.tap("#next")  # The two cards below the corners are not asked about.
    phone.holds(rome("farm market", "R2 R3"))


def test_cards_are_exported_for_the_command_forgotten_and_imported(phone, first, tmp_path):
    teach(phone, first)
    phone.settle()
    phone.tap("@start", "Rome", "#to-learnt", "Forget Market")
    expect(phone("#learnt li")).to_have_count(3)
    phone.tap("Put it back")
    expect(phone("#learnt li")).to_have_count(4)
    assert phone("#learnt img").evaluate_all("(all) => Promise.all(all.map((one) => one.decode()))") == [None] * 4
    file, photo, city = tmp_path / "learnt.json", tmp_path / "photo.jpg", tmp_path / "city.txt"
    file.write_bytes(phone.download("Export").read_bytes())
    photo.write_bytes(photo_of((1, 0), (2, 6), seed=3)[0]["buffer"])
    scored = json.loads(run("score", photo, "--learnt", file, "--json").stdout)
    assert scored["city"].split()[-4:] == ["market", "production", "R2", "."]

    city.write_text(rome("school production", "R2 R4"))
    assert run("learn", photo, city, "--learnt", file).exit_code == 0
    phone('[aria-label="Import"]').set_input_files(file)
    phone.says("Added 2 pictures. Known already: 3.")
    assert learnt(phone) == ["R2", "R4", "production", "school", "temple"]
    phone('[aria-label="Import"]').set_input_files(city)
    phone.says("not a file of learnt cards")


def test_two_tabs_keep_each_others_lessons_and_a_full_device_says_so(phone, first):
    other = Phone(phone.context, phone.address)
    photograph_alone(other, photo_of((4, 5), (6, 4))[0])
    name(other, "farm", "school", "R4")
    teach(phone, first)
    phone.settle()
    other.tap("#next")
    assert len(learnt(other)) == len(learnt(phone)) == 7

    other.page.evaluate(FULL)
    other.tap("City")
    other.tap_cell(1, 2)
    name(other, "R3")
    other.says("storage is full or switched off, so the learnt cards stay as they were")
    assert "school" in learnt(other)
    other.page.close()
    assert other.trouble == []
