"""Directions, distances, runs and ranks: worked by hand, and held to the coach's fast scorer."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from scorer.database.load import Database, load
from scorer.league.identity import identity_of
from scorer.opolis.city import Rulings
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.player import play_quickly
from scorer.opolis.conditions.rule import Parameters
from scorer.opolis.position import Position
from scorer.opolis.state import State
from scorer.referee import score
from tests.helpers import ROOT, points, refusal, run, wording_of

DRAFT = ROOT / "tests/cases/first-draft.yaml"
HEAD = DRAFT.read_text().partition("  cards:")[0]
CITY = """
Sns Sns Lew F   Lns
Sns Vew F   W   F
Vns Sns F   F   F
Sns Sns Lns .   Lns
"""
UPSIDE_DOWN = "\n".join(" ".join(reversed(row.split())) for row in reversed(CITY.split("\n")))
COUNTED = {
    "{zone: village, below: slope}": 2,
    "{zone: village, above: slope}": 2,
    "{zone: forest, right-of: [village, lodge]}": 2,
    "{zone: slope, left-of: lodge}": 2,
    "{zone: lodge, within: 2, beside: lodge, at-most: 0}": 0,
    "{zone: lodge, within: 2, beside: village, at-most: 0}": 3,
    "{zone: lodge, within: 3, beside: lodge, at-least: 2}": 4,
    "{zone: lake, within: 4, beside: slope, at-least: 6, at-most: 6}": 0,
    "{zone: lake, within: 4, beside: slope, at-least: 5, at-most: 5}": 1,
    "{zone: slope, best: column, unbroken: yes}": 2,
    "{zone: slope, best: column}": 3,
    "{zone: forest, best: line, unbroken: yes}": 3,
    "{zone: slope, runs: {of: row}}": 2,
    "{zone: forest, runs: {exactly: 2}}": 2,
    "{zone: [slope, village], runs: {at-least: 3}}": 2,
    "{zone: fewest}": 1,
    "{zone: most, edge: yes}": 5,  # Slopes and forests tie, and more slopes are on the edge.
    "{zone: most, groups: {at-least: 3}}": 2,
    "{zone: forest, except: {beside: lake}}": 2,
    "{zone: lodge, in-line-with: village}": 0,
    "{zone: lake, in-line-with: village}": 1,
    "{roads: {ends: [forest, slope]}}": 2,
    "{roads: {ends: [forest, open]}}": 3,
    "{roads: {ends: [forest, block]}}": 2,
}


def game_with(*counts):
    cards = [
        f"{{number: {n}, name: C{n}, rule: blocks, count: {{a: {c}}}, points: {{a: 1}}}}"
        for n, c in enumerate([*counts, "{}", "{}", "{}"], 1)
    ]
    return f"{HEAD}  cards: [{', '.join(cards)}]\n"


def deck_in(database):
    return database.deck(database.game("alpenglow"))


DECK = deck_in(Database(game_with(*COUNTED)))


def test_each_count_is_as_worked_by_hand(tmp_path):
    (tmp_path / "mine.yaml").write_text(game_with(*COUNTED))
    numbers = range(1, len(COUNTED) + 1)
    scored = points(citydeck.score(f"conditions: {[*numbers]}\n{CITY}", cards=tmp_path / "mine.yaml"))
    assert dict(zip(COUNTED, (scored[f"condition-{number}"] for number in numbers), strict=True)) == COUNTED


@pytest.mark.parametrize("number", range(1, len(COUNTED) + 1))
@settings(max_examples=max(4, settings().max_examples // 25))
@given(st.integers(0, 10**6), st.sampled_from(["edge", "inside"]))
def test_fast_totals_are_the_plain_scorers(number, seed, holes):
    """Six columns fill the narrowest frame, where a distance would first wrap round into the next row."""
    rng = random.Random(seed)
    kinds = [
        rng.choice([b for b in DECK.ruleset.printable_blocks() if b.zone == zone]) for zone in [*DECK.ruleset.zones] * 2
    ]
    blocks = {(row, column): rng.choice(kinds) for row in range(5) for column in range(6) if rng.random() < 0.85}
    position = Position(DECK, State(DECK.ruleset, blocks, [DECK.cards[number]], rulings=Rulings(holes)), (1, 2))
    moves = position.legal_moves()[seed % 13 :: 13]
    assert Totals(position.state).of_moves(position, moves) == [position.play(move).total() for move in moves]


@settings(max_examples=max(4, settings().max_examples // 10))
@given(st.integers(0, 10**6))
def test_a_road_between_zones_that_have_roads_themselves_is_totalled_rightly(seed):
    card = DECK.cards[1]._replace(
        rule="park-to-park", counts={}, parameters=Parameters({"each": 3}, ["lodge"], "trail")
    )
    rng, kinds = random.Random(seed), [b for b in DECK.ruleset.printable_blocks() if b.zone in ("lodge", "slope")]
    blocks = {(row, column): rng.choice(kinds) for row in range(5) for column in range(6)}
    position = Position(DECK, State(DECK.ruleset, blocks, [card]), (1, 2))
    moves = position.legal_moves()[seed % 13 :: 13]
    assert Totals(position.state).of_moves(position, moves) == [position.play(move).total() for move in moves]


def test_each_count_has_a_fingerprint_of_its_own():
    databases = [Database(game_with(count)) for count in COUNTED]
    assert len({own.fingerprints(own.game("alpenglow"))[""] for own in databases}) == len(COUNTED)


def test_a_first_draft_is_worded_as_a_player_would():
    assert [wording_of(card) for card in deck_in(load(DRAFT)).cards.values()] == [
        "+2 for each lodge block beside any lake block.",
        "−2 for each village block directly below any slope block. Agree which way is up before you start.",
        "+5 for each trail through lodge, slope and village blocks.",
        "+3 for each forest group with exactly 3 blocks.",
        "+3 for each lodge block with no other within 2 steps. Step from side to side, also across gaps.",
        "+4 for each lake group in which every block is enclosed and beside nothing but forest or lake blocks.",
        "+2 for each block of the scarcest zone. If zones tie, choose one.",
        "+1 for each slope block in the longest unbroken run along a column.",
    ]


def test_a_turned_table_is_another_result_only_if_a_direction_scores_otherwise():
    def scored(conditions, city):
        text = (
            f"conditions: {conditions}\n{city.replace('Sns Sns Lew', 'Sns F Lew').replace('Lew Sns Sns', 'Lew F Sns')}"
        )
        answer = json.loads(run("score", "-", "--json", "--cards", DRAFT, stdin=text).stdout)
        return answer, identity_of(score(citydeck.read_text(text, load(DRAFT)))).key(None)

    (upright, one), (turned, other) = (scored("1, 2, 3", city) for city in (CITY, UPSIDE_DOWN))
    assert (points(upright)["condition-2"], points(turned)["condition-2"]) == (-2, -4)
    assert upright["total_if_turned"] == turned["results"][0]["total"]
    assert one != other
    (upright, one), (_, other) = (scored("1, 3, 8", city) for city in (CITY, UPSIDE_DOWN))
    assert one == other and "total_if_turned" not in upright


def test_the_coach_turns_the_first_card_if_a_direction_asks_for_it():
    deck = deck_in(
        Database(game_with("{zone: lake, below: forest}").replace("name: C2,", "name: C2, face: W W / F F,"))
    )
    dealt = Position.dealt(deck, State(deck.ruleset, {}, [deck.cards[1]]), [2])
    assert [move.turned for move in play_quickly(dealt).moves] == [True]


@pytest.mark.parametrize(
    ("count", "words"),
    [
        ("{within: 2}", "needs 'beside'"),
        ("{within: 5, beside: lake}", "from 1 to 4"),
        ("{unbroken: yes, best: group}", "needs 'best: row'"),
        ("{zone: [fewest, lake]}", "must stand alone"),
        ("{runs: {at-least: 1}}", "from 2 to 999"),
        ("{runs: {}, best: row}", "counts whole runs"),
        ("{below: slop}", "slope"),
    ],
)
def test_a_faulty_count_is_named(tmp_path, count, words):
    (tmp_path / "mine.yaml").write_text(game_with(count))
    assert words in refusal("W", cards=tmp_path / "mine.yaml")
