"""What release 2's page left in a browser opens whole."""

import csv
import json

from playwright.sync_api import expect

from tests.test_release_2 import FOLDER, holds

STORED = json.loads((FOLDER / "browser.json").read_text())


def ranks(text):
    return [(row["rank"], row["player"], row["total"], row["source"]) for row in csv.DictReader(text.splitlines())]


def test_tables_undo_a_photo_a_setting_the_log_and_entries(phone):
    phone.upgrade(STORED["records"])
    for title in "Week 1 game", "Club urbo", "Club rome", "From a photo":
        phone.tap("@games", f'.recent:has-text("{title}")')
        phone.holds(STORED["tables"][title])
    phone.tap("#to-enter")
    expect(phone(".thumbnail")).to_be_visible()

    phone.tap("@games", '.recent:has-text("By hand")')
    phone.share()
    phone.holds(STORED["tables"]["By hand"])
    expect(phone.field("Paper")).to_have_value("letter")
    phone.tap("Back", "#to-enter", "#undo")
    phone.holds(STORED["tables"]["By hand"].replace("title: By hand\n", ""))

    phone.tap("@games")
    phone.says("The log has 3 games.")
    phone.tap("Export and import")
    games = json.loads(phone.download("Export").read_text())["games"]
    assert holds(*(sorted(own, key=lambda game: game["id"]) for own in (games, STORED["log"])))

    phone.tap("@club")
    assert ranks(phone.download("CSV").read_text("utf-8-sig")) == ranks(STORED["standings"])
    expect(phone('label:has-text("Deal week 1")')).to_have_count(1)
