"""The terminal, the JSON, the sheet, the table of results, the log and the page show one status."""

import csv
import json

import pypdfium2
import pytest

from citydeck.page import scoring
from citydeck.page.entries import entry_of
from citydeck.page.request import Request
from scorer.database.load import load
from scorer.reading.tables import read_text
from tests.helpers import example, run
from tests.paper import text_of

HANDS = "game: urbo\n{}\nplayer: Ada\nhand: P1 I4\nplayer: Ben\nhand: S2"
WON = "conditions: 1, 2, 3\nP P\nP P\nP P\nP P\n"
TABLES = {
    "No result. As entered: Ada 2, Ben 1.": HANDS.format("R1 C5"),
    "Unsure. As read: Ada 2, Ben 1.": HANDS.format("deck: retail\nunsure: r1c1\nyellow1 yellow2"),
}


def page(question, text, **more):
    entry = entry_of(read_text(text, load())) | more
    return question(Request({"entry": entry}, load()))


@pytest.mark.parametrize("command", ["score", "verify"])
@pytest.mark.parametrize(("headline", "table"), TABLES.items())
def test_nothing_names_the_winner_of_an_illegal_or_unsure_table(here, command, headline, table):
    shown = run(command, "-", "--sheet", "sheet.pdf", "--csv", "rows.csv", stdin=table)
    sheet = text_of(*pypdfium2.PdfDocument("sheet.pdf"))
    assert [(headline in text, "wins" in text) for text in (shown.stdout, sheet)] == [(True, False)] * 2
    assert command == "verify" or shown.exit_code == 0
    assert {row["won"] for row in csv.DictReader((here / "rows.csv").read_text("utf-8-sig").splitlines())} == {""}
    status = json.loads(run("verify", "-", "--json", stdin=table).stdout)["status"]
    assert (status["headline"], status["has_result"], status["winners"]) == (headline, False, [])
    assert page(scoring.verify, table)["report"]["status"] == status
    assert json.loads(run("log", "add", "-", "--json", "--log", "log", stdin=table).stdout)["winners"] == []


def test_a_sound_table_has_its_result():
    status = page(scoring.verify, example("rome"))["report"]["status"]
    assert (status["over"], status["verdict"], status["has_result"], len(status["winners"])) == (True, "valid", True, 1)


@pytest.mark.parametrize(("moves", "over", "question"), [(13, False, "This game is not over."), (14, True, "")])
def test_a_record_of_moves_alone_says_whether_the_game_is_over(moves, over, question):
    assert page(scoring.score, WON)["question"].startswith("Is the game over?")
    answer = page(scoring.score, WON, play={"moves": [[1, 1, 1, False]] * moves, "told": []})
    assert (answer["report"]["status"]["over"], answer["question"]) == (over, question)
    assert answer["report"]["status"]["headline"].startswith("In progress") != over


def test_an_unsure_cell_widens_the_map_only_beside_the_city():
    shown = run("score", "-", stdin=f"unsure: r5c1, r300c300\n{WON}").stdout
    assert "   5 ?" in shown
    assert len(shown.splitlines()) < 40
