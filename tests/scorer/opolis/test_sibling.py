"""A sibling of Sprawlopolis needs nothing but its YAML."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from benchmarks.simulate.sprawlopolis import deal
from scorer.database.load import load
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.game import of_family
from scorer.opolis.position import Position
from scorer.opolis.state import State
from tests.helpers import ROOT, points, refusal, run

CARDS = ROOT / "tests/cases/islandopolis.yaml"
DATABASE = load(CARDS)
DECK = DATABASE.deck(of_family(DATABASE.game("islandopolis")))
CITY = """conditions: 1, 3, 7
L   Bew Vew L
Wns Wns Bns Dns!
"""


def answer(*arguments, stdin=None):
    return json.loads(run(*arguments, "--cards", CARDS, "--json", stdin=stdin).stdout)


def test_it_is_scored_by_its_own_zones_and_costs():
    """Five roads at 2. One runs from lagoon to lagoon, through a beach and a village. One beach is by a lagoon."""
    scored = citydeck.score(CITY, cards=CARDS)
    groups = {"beach": 1, "dune": 1, "lagoon": 1, "village": 1, "wood": 2}
    assert points(scored) == {**groups, "roads": -10, "condition-1": 3, "condition-3": 2, "condition-7": 2}
    assert scored["results"][0]["lines"][6]["reason"] == "1 road from lagoon to lagoon × +3"
    assert citydeck.score(scored["code"], cards=CARDS)["city"] == scored["city"]


def test_its_mistakes_are_told_in_its_own_words():
    assert "Write a zone (B, D, L, V, W)" in refusal(CITY.replace("Bew", "Cew"), cards=CARDS)
    problems = citydeck.verify(CITY.replace("L   Bew Vew", "Lew Bew! V"), cards=CARDS)["problems"]
    assert {problem["rule"]: problem["message"] for problem in problems} == {
        "road-on-lagoon": "A road on the lagoon at r1c1: lagoon blocks have none.",
        "flag-on-beach": "A flag on the beach at r1c2: beach blocks have none.",
        "block-without-road": "No road on r1c3: every block but a lagoon has one.",
    }


@pytest.mark.parametrize("seed", range(3))
def test_a_played_city_is_proven_and_one_with_another_flag_is_not(seed):
    text = deal(DECK, seed).text()
    assert citydeck.verify(text, cards=CARDS, time_limit=60)["verdict"] == "valid"
    flagged = text.replace("!", "").replace("ew", "ew!").replace("Bew!", "Bew").replace("Wew!", "Wew")
    assert citydeck.verify(flagged, cards=CARDS, time_limit=60)["problems"][0]["rule"] == "unbuildable"


def test_it_is_dealt_and_coached():
    dealt = answer("deal", "--seed", "week 1")
    assert sorted([*dealt["conditions"], *dealt["order"]]) == [*range(1, 11)]
    par = answer("coach", "-", "--time-limit", 0.1, stdin=dealt["city"])["par"]
    assert citydeck.verify(par["city"], cards=CARDS, claim=par["total"], time_limit=60)["verdict"] == "valid"
    hint = answer("coach", "-", "--time-limit", 0.1, stdin="conditions: 2, 3, 4\nhand: 8, 9\nBew Dew!\nVsw L")["hints"][
        0
    ]
    assert hint["card"] in (8, 9)


@pytest.mark.parametrize("number", DECK.cards)
@settings(max_examples=max(3, settings().max_examples // 25))
@given(st.integers(0, 10**6))
def test_its_fast_totals_are_the_plain_scorers(number, seed):
    position = Position(DECK, State(DECK.ruleset, deal(DECK, seed, 6).blocks, [DECK.cards[number]]), (1, 4, 9))
    moves = position.legal_moves()[seed % 11 :: 11]
    assert Totals(position.state).of_moves(position, moves) == [position.play(move).total() for move in moves]


def test_a_change_of_cost_makes_another_deck_and_reaches_the_rules(tmp_path):
    dearer = tmp_path / "dearer.yaml"
    dearer.write_text(CARDS.read_text().replace("cost: 2", "cost: 3"))
    assert "another card database" in refusal(citydeck.score(CITY, cards=CARDS)["code"], cards=dearer)
    assert "−3 for each road" in " ".join(run("rules", "islandopolis", "--cards", dearer).stdout.split())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("letter: D", "letter: B", "dune, letter: 'B' is used twice"),
        ("letter: D", "letter: X", "one capital letter other than X"),
        ("      wood:", "      block:", "citydeck uses this word"),
        ("[road, flag]", "[road, flags]", "Did you mean 'flag'?"),
        ("zones: lagoon,", "", "'park-to-park' takes 1 different zones"),
        ("zones: [village, dune]", "zones: [village, village]", "takes 2 different zones"),
        ("Dns L / Wns", "Dns Lns / Wns", "a lagoon block has no section"),
        ('marks:\n      flag: {sign: "!"}', 'marks:\n      flag: {sign: "-"}', "sign: expected one of"),
    ],
)
def test_a_faulty_ruleset_is_named(tmp_path, old, new, words):
    (tmp_path / "bad.yaml").write_text(CARDS.read_text().replace(old, new, 1))
    assert words in refusal(CITY, cards=tmp_path / "bad.yaml")


@pytest.mark.parametrize("ruleset", ["{}", "3", "{title: T, zones: {}, networks: {}}", "{zones: [a], networks: x}"])
def test_a_ruleset_with_nothing_to_go_on_is_refused(tmp_path, ruleset):
    (tmp_path / "bad.yaml").write_text(f"format: 3\nmine: {{ruleset: {ruleset}, cards: [{{number: 1, face: A}}]}}")
    assert "mine, ruleset" in refusal(CITY, cards=tmp_path / "bad.yaml")
