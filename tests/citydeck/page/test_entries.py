"""The page's entry, without a browser."""

import json
import re

import pytest
from hypothesis import example as given_example
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from citydeck.page import opening, rules, scoring
from citydeck.page.request import Request
from scorer.database.load import load
from tests.helpers import example, run

NAMES = st.text(st.sampled_from("aA1 ,;:#\"'-&=*_.()\u200b\u00e9e\u0301😀") | st.characters(), max_size=6)


def entry_of(text):
    return opening.read(Request({}, load(), text.encode()))["entry"]


@pytest.mark.slow
@given(st.sampled_from(["rome", "urbo"]), st.lists(NAMES, min_size=3, max_size=3))
@given_example("rome", ["Ada", "Ada\u200b", "ADA"])
@given_example("rome", ["\u00e9", "e\u0301", ""])
@given_example("rome", ["A", "A 1", "1"])
def test_no_name_changes_a_score_a_verdict_or_whose_it_is(game, names):
    entry = entry_of(example(game))
    for player, name in zip(entry["players"], names, strict=True):
        player["name"] = name
    answer = scoring.verify(Request({"entry": entry}, load()))
    assert answer.get("lacking") is None
    totals = {answer["owners"][result["player"]]: result["total"] for result in answer["report"]["results"]}
    expected = [result["total"] for result in citydeck.score(example(game))["results"]]
    assert (totals, answer["check"]["verdict"]) == (dict(zip("123", expected, strict=True)), "valid")


def test_no_rule_and_no_error_speaks_of_a_city_file():
    topics = [rules.topics(Request({"game": game}, load())) for game in load().games]
    winner = {"id": "1", "name": "Ada", "wins": True, "keys": {}, "grid": {}}
    error = scoring.score(Request({"entry": {**entry_of(example("urbo")), "players": [winner]}}, load()))["lacking"]
    assert error.startswith("No hand is entered for Ada.")
    assert re.findall(r"\w+=\d|\B'[a-z ]+:", json.dumps(topics)) == []
    assert "'temple=7'" in run("rules", "rome").stdout


def test_cells_are_marked_and_not_listed():
    entry = entry_of("game: urbo\nR1 R2 R3 R4 R5 R6 . C1 C2 C3")
    [problem] = scoring.verify(Request({"entry": entry}, load()))["check"]["problems"]
    assert problem["message"] == "The city is not joined: the marked cells share no side with the rest."
    assert problem["places"] == [(1, 8), (1, 9), (1, 10)]


def test_a_check_can_be_given_longer(monkeypatch):
    monkeypatch.setattr(scoring, "PROOF_SECONDS", 0)
    values = {"entry": entry_of(example("sprawlopolis"))}
    short, longer = (scoring.verify(Request(values | more, load()))["check"] for more in ({}, {"longer": True}))
    assert [(own["verdict"], own["out_of_time"]) for own in (short, longer)] == [("undecided", True), ("valid", False)]


def test_a_waiting_round_is_kept_in_the_code_but_not_scored():
    players = "player: Ada\nfarm\nplayer: Ben\nfarm\nplayer: Cy\nfarm"
    scored = citydeck.score(citydeck.score(f"Round 3 waiting: Ada 2, Ben 0, Cy 0\n{players}")["code"])
    assert "round 3 waiting: Ada 2, Ben 0, Cy 0\n" in scored["city"]
    assert [result["total"] for result in scored["results"]] == [0, 0, 0]
    assert scored["warnings"] == ["Round 3 is entered, but not counted yet."]
