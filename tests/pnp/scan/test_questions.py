"""Each doubt is asked once, about the thing that was seen, and true answers lead to the true city."""

import pytest

import citydeck
from benchmarks.photos import in_python, outcome
from benchmarks.simulate.honest_user import answered, city_in
from benchmarks.simulate.photo_sets import Options, Truth, simulated
from citydeck.page.entries import entry_of
from scorer.database.load import load
from scorer.reading.tables import read_written
from tests.helpers import ROOT

CASES, CONDITIONS = ROOT / "tests/cases", "8,10,12"
CITY = city_in(entry_of(read_written(citydeck.score(CASES / "covered-and-slid.txt")["city"], load()))["grid"])


def opened(name):
    return in_python((CASES / f"{name}.jpg").read_bytes(), CONDITIONS)


@pytest.mark.parametrize("name", ["covered", "slid"])
def test_true_answers_lead_to_the_city(name):
    read = opened(name)
    assert city_in(read["entry"]["grid"]) != CITY
    assert answered(read, Truth("sprawlopolis", [CITY], [8, 10, 12])) == CITY


def test_a_card_that_was_left_out_is_shown_and_offered_its_place():
    photo = opened("slid")["photo"]
    [question] = photo["questions"]
    left, top, width, height = question["crop"]
    corners = [point for outline in photo["outlines"] if outline["kind"] == "apart" for point in outline["points"]]
    assert len(corners) == 16
    assert all(left <= x <= left + width and top <= y <= top + height for x, y in corners)
    assert question["answers"][0]["fills"] == {"0,5": "Rew", "0,6": "Iew", "1,5": "P", "1,6": "Ces"}
    assert question["answers"][-1] == {"label": "No, leave it out", "fills": {}}


@pytest.mark.parametrize(("name", "words"), [("covered", "Something hides"), ("slid", "A card beside the city")])
def test_one_cause_gives_one_warning_beside_the_list_of_cells(name, words):
    cells, cause = citydeck.score(CASES / f"{name}.jpg", conditions=CONDITIONS)["warnings"]
    assert (cells.startswith("A photo left doubt"), cause.startswith(words)) == (True, True)


@pytest.mark.parametrize("seed", [2, 3, 4, 5])
def test_true_answers_about_other_covered_cards(seed):
    assert outcome(*simulated("covered", seed, Options(pixels=1280))) == "wrong, and unsure"


@pytest.mark.parametrize("seed", [115, 126, 144, 148, 180, 30075])
def test_true_answers_about_slid_cards(seed):
    """In each, a slid card changes cells beside the one that is in doubt."""
    assert outcome(*simulated("slid", seed, Options(pixels=1280))) == "wrong, and unsure"


@pytest.mark.parametrize("seed", [76, 80, 91], ids=["a black thing", "it parts the city", "a card lies beyond it"])
def test_true_answers_about_hard_covered_cards(seed, tmp_path):
    """With a folder of scans named, these seeds draw our own cards."""
    assert outcome(*simulated("covered", seed, Options(scans=tmp_path))) == "wrong, and unsure"
