"""A typed row that lacks its leading dots."""

import subprocess
import sys

import pytest

import citydeck
from citydeck.page import opening
from citydeck.page.request import Request
from scorer.database.load import load
from tests.helpers import ROOT, example

CITY = example("sprawlopolis")  # It scores 26.
RAGGED = CITY.replace(".   .   Res Cew Rew", "Res Cew Rew")


@pytest.mark.parametrize(("start", "row"), [("Res Cew Rew", 1), ("Ins P   Isw", 2), ("P   Rne Rew", 6)])
def test_the_warning_names_the_shift_and_the_total_that_it_gives(start, row):
    warnings = citydeck.score(CITY.replace(f".   .   {start}", start))["warnings"]
    assert f"With 2 dots before row {row}, the cards would fit, and the total would be 26." in " ".join(warnings)


def test_it_is_said_once_by_verify_and_on_the_page():
    remarks = opening.read(Request({}, load(), RAGGED.encode()))["remarks"]
    for said in remarks, citydeck.verify(RAGGED, time_limit=60)["warnings"]:
        assert sum("2 dots before row 1" in text for text in said) == 1


def test_short_rows_of_a_sound_city_need_no_warning_and_no_solver():
    short = "\n".join(line.rstrip(" .") for line in CITY.splitlines())
    script = "import sys, citydeck; print(citydeck.score(sys.stdin.read())['warnings'], 'pysat' in sys.modules)"
    ran = subprocess.run([sys.executable, "-c", script], input=short, cwd=ROOT, text=True, capture_output=True)
    assert ran.stdout == "[] False\n"


def test_a_city_that_no_shift_mends_is_scored_as_typed():
    assert citydeck.score("conditions: 1, 2, 3\nP P\nP P P\nP P P")["warnings"] == []
