"""A season on the page, from exports that change, and what the organiser decides about them."""

import csv

from playwright.sync_api import expect

from tests.citydeck.page.phones import served_and_in_the_app
from tests.helpers import run
from tests.scorer.league.club import LINKS, TOTALS, WEEK, chat, dealt, scored, worst_first, write_csv


def add(phone, path, told):
    phone('[aria-label="Add files"]').set_input_files(path)
    phone.says(told)


def ranked(phone):
    phone.settle()
    return [*csv.DictReader(phone.download("CSV").read_text("utf-8-sig").splitlines())]


def totals(rows):
    return [(row["player"], int(row["total"])) for row in rows if row["rank"]]


@served_and_in_the_app
def test_three_exports_that_change_their_name_lose_a_message_and_rename_a_sender(phone, tmp_path):
    second_week = dealt("week 2")
    codes, points = zip(*(scored(game.text()) for game in worst_first(second_week, 3)), strict=True)
    number = "+44 7700 900123"
    first = [(3, "Ada", LINKS[4]), (3, number, LINKS[1]), (4, "Cy", LINKS[2]), (4, "Di", LINKS[3])]
    second = [*first, (10, "Ada", codes[0]), (10, number, codes[1])]
    third = [(day, "Ben" if name == number else name, text) for day, name, text in second if name != "Cy"]
    third += [(11, "Ada", f"Sorry, week 1 was {LINKS[0]}"), (12, "Benjamin", codes[2])]
    for name, messages in ("Club.txt", first), ("Club (1).txt", second), ("Club (2).txt", third):
        (tmp_path / name).write_text(chat(*messages))

    phone.tap("@club")
    add(phone, tmp_path / "Club.txt", "It holds 4 entries, of which 4 are new.")
    phone.entrant("Club.txt:5")
    phone.tap("Remove Club.txt:5")
    phone.entrant("Club.txt:2").fill("Ada L")
    add(phone, tmp_path / "Club (1).txt", "of which 2 are new. 1 entry that you removed stays removed.")
    phone.page.reload()
    add(phone, tmp_path / "Club (2).txt", "1 entry of the older export is no longer in it")
    expect(phone.entrant("Club (2).txt:2")).to_have_value("Ada L")
    phone.entrant("Club (2).txt:2").fill("Ada")
    phone.tap('summary:text-is("Senders")')
    phone.field("Benjamin counts as").fill("Ben")
    add(phone, tmp_path / "Club.txt", "It holds 4 entries, of which 0 are new.")
    phone.tap("Deals and season")
    for box in phone('label:has-text("Conditions") input').all():
        box.check()
    assert totals(ranked(phone)) == [("Ben", points[2]), ("Ada", points[0]), ("Ben", TOTALS[1]), ("Ada", TOTALS[0])]

    phone.field("Benjamin counts as").fill("")
    phone.tap("#bin", '[aria-label^="Put back "]')
    add(phone, tmp_path / "Club (2).txt", "It holds 7 entries")
    deals = ["--deal", second_week["code"], "--deal", WEEK["code"], "--time-limit", 60]
    run("standings", tmp_path / "Club (2).txt", *deals, "--csv", tmp_path / "command.csv")
    command = csv.DictReader((tmp_path / "command.csv").read_text("utf-8-sig").replace(f"{tmp_path}/", "").splitlines())
    assert [row | {"group": ""} for row in ranked(phone)] == [row | {"group": ""} for row in command]


def test_the_organiser_picks_a_forms_columns(phone, tmp_path):
    rows = [["Who are you?", "How did it go?", "Link"], ["Ada", 99, LINKS[0]], ["Ben", TOTALS[1], LINKS[1]]]
    write_csv(tmp_path / "form.csv", rows)
    phone.tap("@club")
    add(phone, tmp_path / "form.csv", "No column clearly holds the players' names.")
    phone('label:has-text("Names") select').select_option("Who are you?")
    expect(phone.entrant("form.csv:2")).to_have_value("Ada")
    assert totals(ranked(phone)) == [("Ben", TOTALS[1]), ("Ada", TOTALS[0])]
    phone('label:has-text("Claimed scores") select').select_option("How did it go?")
    assert totals(ranked(phone)) == [("Ben", TOTALS[1])]
    phone.says("Names are from 'Who are you?'. Claims are from 'How did it go?'.")

    write_csv(tmp_path / "form (1).csv", [*rows, ["Cy", TOTALS[2], LINKS[2]]])
    phone.page.reload()
    add(phone, tmp_path / "form (1).csv", "It holds 3 entries, of which 1 is new.")
    assert totals(ranked(phone)) == [("Cy", TOTALS[2]), ("Ben", TOTALS[1])]
