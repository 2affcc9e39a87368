"""A form's answers: its columns, its worksheets and its links."""

import openpyxl
import pytest
from openpyxl.worksheet.hyperlink import Hyperlink

from tests.helpers import example, run
from tests.scorer.league.club import CODES, GAMES, LINKS, TOTALS, scored, standings, totals, write_csv

BOTH = [("Ben", TOTALS[1]), ("Ada", TOTALS[0])]


def form(columns):
    columns = columns | {"Link": LINKS[:2]}
    write_csv("form.csv", [columns, *zip(*columns.values(), strict=True)])
    return "form.csv"


@pytest.mark.parametrize(
    ("others", "names", "scores"),
    [
        ({"Club name": ["Hill", "Hill"]}, ["Your name"], []),
        ({"Email": ["anonymous"] * 2, "Name": ["", ""]}, ["Your name"], []),
        ({"Total score": ["0.00 / 0"] * 2, "Name [Score]": ["-- / 0"] * 2}, ["Your name"], []),
        ({"Score": [0, 0]}, ["Your name"], []),
        ({"Target score": [31, 31], "Score": TOTALS[:2]}, ["Your name"], ["Score"]),
        ({"Total": [98, 99], "Score": TOTALS[:2]}, ["Your name"], []),
        ({"Timestamp": ["03/10/2026 19:10:05"] * 2, "Club": ["Hill - east"] * 2}, ["Your name"], []),
    ],
)
def test_a_column_is_taken_only_if_it_clearly_fits(here, others, names, scores):
    found = standings(form(others | {"Your name": ["Ada", "Ben"]}))
    [read] = found["read"]
    assert (totals(found), read["name_columns"], read["score_columns"]) == (BOTH, names, scores)


def test_first_and_last_names_are_joined_and_a_player_may_be_called_link(here):
    found = standings(form({"First name": ["Sam", "Sam"], "Last name": ["Quill", "Reed"]}))
    assert totals(found) == [("Sam Reed", TOTALS[1]), ("Sam Quill", TOTALS[0])]
    assert "Names are from 'First name' and 'Last name'." in run("standings", "form.csv").stdout
    assert totals(standings(form({"Name": ["Ada", "Link"]}))) == [("Link", TOTALS[1]), ("Ada", TOTALS[0])]


@pytest.mark.parametrize("unclear", [{}, {"Name": ["A", "B"], "Team": ["C", "D"]}])
def test_otherwise_the_columns_are_asked_for(here, unclear):
    form(unclear | {"Who are you?": ["Ada", "Ben"], "How did it go?": [99, TOTALS[1]]})
    asked = run("standings", "form.csv")
    assert (asked.exit_code, "--name-column" in asked.stderr) == (2, True)
    assert totals(standings("form.csv", "--name-column", "who are you?")) == BOTH
    found = standings("form.csv", "--name-column", "Who are you?", "--score-column", "How did it go?")
    assert [(row["player"], row["verdict"]) for row in found["left_out"]] == [("Ada", "wrong-claim")]
    assert "'Who are you?'" in run("standings", "form.csv", "--name-column", "Who").stderr


def test_a_score_is_the_senders_own_in_a_game_of_rivals(here):
    rome = scored("\n".join(line for line in example("rome").splitlines() if not line.startswith("claim")))[0]
    for name, score, wrong in ("Ben", 98, []), ("Ben", 75, ["wrong-claim"]), ("Olga", 1, []):
        write_csv("form.csv", [["Name", "Score", "Link"], [name, score, rome]])
        assert [row["verdict"] for row in standings("form.csv")["left_out"]] == wrong


def test_every_worksheet_each_kind_of_link_and_excels_line_breaks(here):
    book = openpyxl.Workbook()
    first, second = book.active, book.create_sheet("Old")
    for sheet in first, second:
        sheet.append(["Name", "City"])
    first.append(["Ada", "my city"])
    first["B2"].hyperlink = LINKS[0]
    first.append(["Ben", f"{LINKS[1][:50]}…"])
    first["B3"].hyperlink = Hyperlink("B3", target="https://example.org/", location=CODES[1])
    second.append(["Cy", GAMES[2].text().replace("\n", "_x000D_\n")])
    second.append(["Di", f'=HYPERLINK("{LINKS[3]}","mine")'])
    second.sheet_state = "hidden"
    book.save("form.xlsx")
    found = standings("form.xlsx")
    assert (totals(found), found["left_out"]) == ([("Di", TOTALS[3]), ("Cy", TOTALS[2]), *BOTH], [])
    assert found["standings"][0]["source"] == "form.xlsx:Old:3"


def test_the_latest_row_counts_also_when_the_sheet_was_sorted(here):
    form({"Timestamp": ["10/14/2026 1:00:00 PM", "10/14/2026 11:00:00 AM"], "Name": ["Ada", "Ada"]})
    assert totals(standings("form.csv")) == [("Ada", TOTALS[0])]
