"""What is asked of a designer's condition, and what is said about it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.opolis.city import City, Rulings
from scorer.opolis.conditions.possible import is_possible
from tests.helpers import deck_of, draft_with, run, wording_of

TWO = "rule: blocks, count: {a: {zone: lake}, b: {zone: forest}}"


def loaded(folder, fields):
    database = load(draft_with(folder, fields))
    return database.deck(database.game("alpenglow")).cards[9]


@pytest.mark.parametrize("other", [3, 0])
def test_a_text_may_leave_out_a_value_that_is_equal_or_0(tmp_path, other):
    assert wording_of(loaded(tmp_path, f"{TWO}, points: {{a: 3, b: {other}}}, text: '{{a}} each.'")) == "+3 each."


@pytest.mark.parametrize("other", ["2", "-3", "{0: 0, 1: 3}"])
def test_values_that_share_a_sentence_cannot_drift_apart(tmp_path, other):
    with pytest.raises(CitydeckError, match=r"it must show \{b\}"):
        loaded(tmp_path, f"{TWO}, points: {{a: 3, b: {other}}}, text: '{{a}} each.'")


def test_a_count_worth_0_is_not_worded(tmp_path):
    assert wording_of(loaded(tmp_path, f"{TWO}, points: {{a: 0, b: 2}}")) == "+2 for each forest block."


def test_a_named_rule_says_why_it_needs_a_text(tmp_path):
    with pytest.raises(CitydeckError, match=r"text: missing\. Only a 'count'.*\{group\} and \{unique\}"):
        loaded(tmp_path, "rule: unique-shapes, zones: [lake], points: {group: 1, unique: 2}")


@pytest.mark.parametrize(
    ("a", "b", "points", "matters"),
    [
        ("above: lake", "below: lake", 1, False),
        ("above: lake", "below: lake", 2, True),
        ("above: lake", "below: slope", 1, True),
        ("above: lake", "left-of: lake", 1, True),
        ("left-of: lake, right-of: slope", "right-of: lake, left-of: slope", 1, False),
        ("left-of: lake, right-of: lake", "edge: yes", 2, False),
        ("groups: {with: {above: lake}}", "groups: {with: {below: lake}}", 1, False),
        ("except: {above: lake}", "edge: yes", 1, True),
    ],
)
def test_players_agree_which_way_is_up_only_if_it_matters(tmp_path, a, b, points, matters):
    card = loaded(tmp_path, f"rule: blocks, count: {{a: {{{a}}}, b: {{{b}}}}}, points: {{a: 1, b: {points}}}")
    turned = {(-row, -column): block.turned() for (row, column), block in card.example.items()}
    assert ("which way is up" in wording_of(card)) == matters
    assert matters or card.score(City(turned, Rulings())).points == card.worked_example().points > 0


def test_an_example_of_points_for_having_none_earns_them_and_shows_both_zones(tmp_path):
    count = "{a: {zone: village, beside: slope, within: 2}}"
    card = loaded(tmp_path, f"rule: blocks, count: {count}, points: {{a: {{0: 5, 1: 0}}}}")
    assert card.worked_example().points == 5
    assert {block.zone for block in card.example.values()} >= {"village", "slope"}


@pytest.mark.parametrize(
    ("count", "named"),
    [
        ("zone: village, lacks: trail", True),
        ("zone: lake, on-road: {at-least: 2}", True),
        ("zone: lodge, groups: {with: {zone: lake}}", True),
        ("lines: {all: {zone: forest, carries: trail}}", True),
        ("roads: {not-through: [slope, lodge, village]}", True),
        ("zone: [village, lake], lacks: trail", False),
        ("zone: lodge, groups: {with: {zone: lake}, at-most: 0}", False),
    ],
)
def test_check_names_a_count_that_no_face_can_satisfy(tmp_path, monkeypatch, count, named):
    monkeypatch.setattr("cli.cards.proofread", lambda *_: [])  # Drawing the kit is slow, and is tested elsewhere.
    cards = draft_with(tmp_path, f"rule: blocks, count: {{a: {{edge: yes}}, b: {{{count}}}}}, points: {{a: 1, b: 1}}")
    result = run("cards", "check", cards)
    assert result.exit_code == 0
    assert ("In #9 N9, the count 'b' can never find anything" in result.stdout) == named


@given(st.sampled_from(["sprawlopolis", "naturopolis"]), st.data())
def test_a_count_that_finds_something_is_never_called_impossible(game, data):
    deck = deck_of(game)
    cells = st.tuples(st.integers(1, 3), st.integers(1, 3))
    grid = data.draw(st.dictionaries(cells, st.sampled_from(deck.ruleset.printable_blocks()), min_size=1))
    for count in (count for card in deck.cards.values() for count in card.counts.values()):
        assert is_possible(count, {*grid.values()}) or not count.score(City(grid, Rulings()), 1).cells
