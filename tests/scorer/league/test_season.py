"""A season: several deals, and entries from a chat or a form."""

import csv
import json

import openpyxl
import pypdfium2
import pytest

from benchmarks.simulate.sprawlopolis import from_a_hand
from tests.helpers import deck_of, example, run
from tests.paper import text_of
from tests.scorer.league.club import WEEK, dealt, played, scored, standings, totals, worst_first

LOW, HIGH = worst_first(WEEK, 2)
(LOW_CODE, LOW_TOTAL), (HIGH_CODE, HIGH_TOTAL) = scored(LOW.text()), scored(HIGH.text())


def season(found):
    return [(row["rank"], row["player"], row["points"], row["played"]) for row in found["season"]]


@pytest.mark.slow
def test_three_weeks_from_one_chat_with_a_cheat_and_a_late_correction(here):
    weeks = [WEEK, dealt("week 2"), dealt("week 3")]
    one, two, three = ([game.text() for game in worst_first(week, 3)] for week in weeks)
    boast = scored(f"claim: {scored(two[0])[1] + 30}\n{two[0]}")[0]
    own_shuffle = from_a_hand(deck_of("sprawlopolis"), weeks[2]["conditions"], weeks[2]["order"][::-1], 1)
    messages = [
        ("03/10", "Olga", f"This week: {weeks[0]['code']}"),
        ("03/10", "Ada", scored(one[2])[0]),
        ("03/10", "Ben", one[1].replace(" P ", " Pew ", 1)),  # He mistypes a block.
        ("03/10", "Cy", f"https://example.org/#{scored(one[0])[0]}"),
        ("03/10", "Cy", "well played"),
        ("10/10", "Ada", scored(two[1])[0]),
        ("10/10", "Ben", scored(two[2])[0]),
        ("10/10", "Cy", boast),
        ("17/10", "Ada", scored(three[0])[0]),
        ("17/10", "Ben", "<Media omitted>"),
        ("17/10", "Ben", scored(three[1])[0]),
        ("17/10", "Cy", own_shuffle.text()),
        ("18/10", "Ben", f"Sorry, the first week again:\n{one[1]}"),
    ]
    chat = "".join(f"{day}/2026, 19:{at:02} - {name}: {text}\n" for at, (day, name, text) in enumerate(messages))
    (here / "chat.txt").write_text(f"01/10/2026, 09:00 - Olga created the group\n{chat}")
    command = ["chat.txt", *(word for week in weeks for word in ("--deal", week["code"]))]

    found = standings(*command, "--csv", "s.csv", "--markdown", "s.md", "--sheet", "s.pdf")
    assert [(row["group"][:11], row["player"]) for row in found["standings"]] == [
        *(("Deal week 1", name) for name in ("Ada", "Ben", "Cy")),
        *((f"Deal week {week}", name) for week in (2, 3) for name in ("Ben", "Ada")),
    ]
    assert season(found) == [(1, "Ben", 2 + 2 + 2, 3), (2, "Ada", 3 + 1 + 1, 3), (3, "Cy", 1, 1)]
    assert [(row["player"], row["why"].split(".")[0].split(":")[0]) for row in found["left_out"]] == [
        ("Ben", "This table is illegal"),
        ("Cy", "This is a wrong claim"),
        ("Cy", "This is not the game that was dealt"),
    ]
    first = next(csv.DictReader((here / "s.csv").read_text("utf-8-sig").splitlines()))
    assert (first["player"], first["season_rank"], first["season_points"]) == ("Ada", "2", "5")
    assert "| 1 | Ben | 6 | 3 |" in (here / "s.md").read_text()
    assert "Season, over 3 rounds Rank Player Points Played 1 Ben 6 3" in text_of(*pypdfium2.PdfDocument("s.pdf"))

    lenient = run("standings", *command, "--true-totals", "--best", 2, "--time-limit", 60)
    shown = " ".join(lenient.stdout.split())
    assert "best 2 of 3 rounds Rank Player Points Played 1 Ada 5 3 1 Ben 5 3 3 Cy 2 2" in shown
    assert "Ranked at its true total" in shown
    assert "Pictures or files from Ben were not read" in shown


@pytest.mark.slow
def test_an_entry_is_held_to_the_one_deal_that_it_fits(here):
    """The deals have the same conditions. The last has the first's order too, at another difficulty."""
    conditions = ",".join(map(str, WEEK["conditions"]))
    other, hard = dealt("week 2", "--conditions", conditions), dealt("week 1", "--difficulty", "hard")
    bare = [played(other, seed)._replace(order=()).text() for seed in range(9)]
    only_other = next(text for text in bare if run("verify", "-", "--deal", WEEK["code"], stdin=text).exit_code == 1)
    files = {"Ada": only_other, "Ben": f"difficulty: hard\n{LOW.text()}", "Cy": HIGH.text(), "Di": example("urbo")}
    for name, text in files.items():
        (here / name).write_text(text)
    deals = [word for deal in (WEEK, other, hard, other) for word in ("--deal", deal["code"])]
    found = standings(*files, *deals)
    assert [(row["group"][:11], row["player"]) for row in found["standings"]] == [
        ("Deal week 2", "Ada"),
        ("Deal week 1", "Ben"),
    ]
    assert ["does not say which" in row["why"] for row in found["left_out"]] == [True, False]
    assert [run("verify", name, *deals, "--time-limit", 60).exit_code for name in files] == [0, 0, 3, 1]


@pytest.mark.parametrize("kind", [",", ";", "xlsx"])
def test_a_forms_answers(here, kind):
    rows = [
        ["Timestamp", "Email address", "Your name", "Your score", "Paste the link, or the city"],
        ["03/10/2026 19:02", "z@example.org", "Zoë", LOW_TOTAL, f"https://example.org/#{LOW_CODE}"],
        ["03/10/2026 19:03", "b@example.org", "Ben", "", HIGH_CODE if kind == "xlsx" else HIGH.text()],
        ["03/10/2026 19:04", "c@example.org", "Cy", 99, HIGH_CODE],
        ["03/10/2026 19:05", "d@example.org", "Di", "", "I lost it"],
    ]
    if kind == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save("form")
    else:
        with open("form", "w", encoding="cp1252" if kind == ";" else "utf-8", newline="") as file:
            csv.writer(file, delimiter=kind).writerows(rows)
    found = standings("form")
    assert totals(found) == [("Ben", HIGH_TOTAL), ("Zoë", LOW_TOTAL)]
    assert [(row["source"], row["player"], row["verdict"]) for row in found["left_out"]] == [
        ("form:4", "Cy", "wrong-claim"),
        ("form:5", "Di", "unreadable"),
    ]


def test_a_city_file_from_a_spreadsheet_is_no_form(here):
    (here / "Ada.csv").write_text(f"players,Ada\ncode,{LOW_CODE}\n")
    (here / "rome.csv").write_text("game,rome\nplayer,Ben\nfarm,R2\n")
    (here / "two.txt").write_text(f"players: Cy, Di\nHere it is, {HIGH_CODE}\n")
    assert sorted(row["player"] for row in standings(".")["standings"]) == ["Ada", "Ben", "Cy, Di"]


@pytest.mark.slow
def test_several_processes_give_what_one_gives(here, monkeypatch):
    (here / "junk").write_text("game: sprawlopolis\nP Qew")
    command = [LOW_CODE, HIGH_CODE, "junk", scored(example("rome"))[0], "--deal", WEEK["code"]]
    alone = standings(*command)
    monkeypatch.setattr("cli.entries._PER_PROCESS", 1)
    monkeypatch.setattr("cli.entries._BATCH", 1)
    monkeypatch.setattr("citydeck.workers.cores", lambda: 2)
    monkeypatch.setattr("cli.entries._judge", None)  # Only the other processes can judge.
    assert standings(*command) == alone


def test_tied_players_get_no_season_point_for_each_other(tmp_path):
    """A round gives 1 point, and 1 more for each player ranked below."""
    nights = {"shared first": ("R2", "R2", "S1 S2"), "shared last": ("P1", "C3 C4", "C3 C4")}
    for night, hands in nights.items():
        players = (f"player: {name}\nhand: {hand}\n" for name, hand in zip(("Ada", "Ben", "Cy"), hands, strict=True))
        (tmp_path / f"{night}.txt").write_text("game: urbo\n" + "".join(players))
    season = json.loads(run("standings", tmp_path, "--json").stdout)["season"]
    assert {row["player"]: row["points"] for row in season} == {"Ada": 2 + 3, "Ben": 2 + 1, "Cy": 1 + 1}
