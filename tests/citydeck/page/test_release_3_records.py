"""What release 3's page left in a browser opens whole."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import Phone, new_context
from tests.helpers import ROOT
from tests.test_release_2 import holds
from tests.test_release_3 import FOLDER

STORED = json.loads((FOLDER / "browser.json").read_bytes())
REMOVED = [json.loads(text) for key, text in STORED["records"].items() if "/removed/" in key]
BINNED = {record["kind"]: record["value"] for record in REMOVED}


@pytest.fixture
def upgraded(browser, address):
    """A browser that was last used with release 3."""
    records = [{"name": key, "value": text} for key, text in STORED["records"].items()]
    storage = {"origins": [{"origin": address.rstrip("/"), "localStorage": records}]}
    with new_context(browser, storage_state=storage) as context:
        phone = Phone(context, address)
        phone.settle()
        yield phone
        assert phone.trouble == []


def open_table(phone, title):
    phone.tap("@games")
    phone.settle()
    phone.tap(f'.recent:has(b:text-is("{title}"))')


def shows(phone, code):
    expect(phone.page).to_have_url(re.compile(f"#{code}$"))


def entry_of(phone, title):
    [entry] = [table["entry"] for table in phone.stored("table") if table["entry"]["keys"].get("title") == title]
    return entry


def exported_log(phone):
    phone.tap("@games", "Export and import")
    return sorted(json.loads(phone.download("Export").read_bytes())["games"], key=lambda play: play["id"])


def standings(text):
    columns = "rank", "player", "total", "source", "season_rank", "season_points", "season_played", "sent_by"
    return [[row[column] for column in columns] for row in csv.DictReader(text.splitlines())]


def test_each_table_opens_with_its_code_and_totals(upgraded):
    for title, totals in STORED["totals"].items():
        code = STORED["tables"][title]
        open_table(upgraded, title)
        shows(upgraded, code)
        upgraded.holds(code)
        assert [result["total"] for result in citydeck.score(code)["results"]] == totals


def test_a_deal_a_photo_settings_undo_and_redo(upgraded):
    open_table(upgraded, "Deal week 2")
    shows(upgraded, STORED["tables"]["Deal week 2"])

    open_table(upgraded, "From a photo")
    upgraded.tap("#to-enter")
    expect(upgraded(".thumbnail")).to_be_visible()

    open_table(upgraded, "By hand")
    upgraded.tap("#to-enter", "#redo")
    upgraded.holds("title: By hand\nRew Cew Iew Csw\nIsw P P Rns")
    upgraded.tap("#undo", "#undo")
    upgraded.holds("Rew Cew\nIsw P")
    upgraded.share()
    expect(upgraded.field("Paper")).to_have_value("letter")
    expect(upgraded.button("Zoë")).to_be_visible()


def test_a_photo_keeps_its_picture_and_outlines_and_asks_nothing(upgraded):
    [stored] = [json.loads(text) for key, text in STORED["records"].items() if key.startswith("citydeck/photo/1/")]
    photo_of = 'async (part) => (await import("./static/state/photos.js")).photoOf(part)'
    player = entry_of(upgraded, "From a photo")["players"][0]
    assert upgraded.page.evaluate(photo_of, player) == stored | {"questions": []}


def test_games_in_play_go_on_and_a_review_is_kept(upgraded):
    for title, laid in ("Deal week 3", 5), ("Real cards", 2):
        open_table(upgraded, title)
        upgraded.says(f"{laid} of 15", ".basics")
        upgraded.tap("Hint")
        expect(upgraded(".cell.preview")).to_have_count(4)
        upgraded.tap("Lay")
        expect(upgraded(".cell.preview")).to_have_count(0)
        assert len(entry_of(upgraded, title)["play"]["moves"]) == laid  # The first card is no move.

    open_table(upgraded, "Deal week 1")
    upgraded.tap("#to-enter", "Review")
    own, coach, par = STORED["review"]
    totals = own, coach, max(coach, par)
    expect(upgraded(".review .line b")).to_have_text([str(total).replace("-", "−") for total in totals])


def test_the_log(upgraded):
    assert holds(exported_log(upgraded), sorted(STORED["log"], key=lambda play: play["id"]))


def test_the_entries_and_the_choices_for_the_standings(upgraded):
    upgraded.tap("@club")
    assert standings(upgraded.download("CSV").read_text("utf-8-sig")) == standings(STORED["standings"])


def test_a_newer_export_takes_the_place_of_the_stored_messages(upgraded):
    upgraded.tap("@club")
    before = len(upgraded.stored("entrant"))
    upgraded('[aria-label="Add files"]').set_input_files(ROOT / "examples/season/chat.txt")
    upgraded.says("It holds 6 entries, of which 0 are new.")
    assert len(upgraded.stored("entrant")) == before


def test_all_that_is_in_the_bin_can_be_put_back(upgraded):
    upgraded.tap("@games", "#bin")
    for left in range(len(BINNED), 0, -1):
        expect(upgraded('[aria-label^="Put back "]')).to_have_count(left)
        upgraded.tap('[aria-label^="Put back "] >> nth=0')
    upgraded.tap("@club")
    expect(upgraded.entrant("Eve.txt")).to_be_visible()

    open_table(upgraded, "Thrown away")
    upgraded.holds(BINNED["table"]["code"])
    open_table(upgraded, "Three at Urbo")
    upgraded.holds(f"{citydeck.score(STORED['tables']['Three at Urbo'])['city']}\nplayer: Cy\nhand: S4 S5 S6")
    assert holds(exported_log(upgraded), sorted([*STORED["log"], BINNED["play"]], key=lambda play: play["id"]))
