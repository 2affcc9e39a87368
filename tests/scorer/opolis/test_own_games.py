"""Games that a designer makes: new ones, and Sprawlopolis under other names."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from benchmarks.simulate.sprawlopolis import deal
from scorer.database.load import load
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.position import Position
from scorer.opolis.state import State
from tests.helpers import ROOT, example, extension, points, refusal, run, wording_of

FARM = ROOT / "examples/farm/farm.yaml"
DECK = load(FARM).deck(load(FARM).game("homestead"))
RENAMED = """
farmopolis:
  like: sprawlopolis
  ruleset:
    title: Farmopolis
    zones:
      livestock: {replaces: industrial, letter: L}
      orchard: {replaces: park, letter: O}
      residential: {letter: P}
      pond: {letter: W, colour: "#62aede"}
    networks:
      track: {replaces: road, cost: 2}
"""


def answer(*arguments, stdin=None):
    return json.loads(run(*arguments, "--cards", FARM, "--json", stdin=stdin).stdout)


def test_the_farms_counts():
    """Worked by hand: the yard at r2c2 is beside a field and a pasture, and only the hive at r2c3 is inside."""
    city = """conditions: 2, 3, 4, 5, 9
    Few Few Few  Oew
    Pns Yns Ons* Ons
    W   Pns Ons  Ons*
    """
    scored = citydeck.score(city, cards=FARM)
    assert [points(scored)[f"condition-{number}"] for number in (2, 3, 4, 5, 9)] == [2, 4, 3, 2, 3]
    assert scored["target"] == 2 + 3 + 4 + 5 + 5
    assert wording_of(DECK.cards[5]).endswith("0: −2, 1: +2, 2: +5, 3+: +9.")
    assert wording_of(DECK.cards[1]) == "+1 for each pasture block beside any pond block."


@pytest.mark.parametrize("number", DECK.cards)
@settings(max_examples=max(3, settings().max_examples // 25))
@given(st.integers(0, 10**6))
def test_the_farms_fast_totals_are_the_plain_scorers(number, seed):
    position = Position(DECK, State(DECK.ruleset, deal(DECK, seed).blocks, [DECK.cards[number]]), (1, 4, 9))
    moves = position.legal_moves()[seed % 29 :: 29]
    assert Totals(position.state).of_moves(position, moves) == [position.play(move).total() for move in moves]


def test_a_code_names_its_game_and_needs_its_database():
    code = citydeck.score(deal(DECK, 1).text(), cards=FARM)["code"]
    assert citydeck.score(code, cards=FARM)["game"] == "homestead"
    assert refusal(code) == "homestead: this result code was made with another card database."


def test_sprawlopolis_under_other_names_scores_alike_but_for_its_costs(tmp_path):
    cards = extension(tmp_path, RENAMED)
    keys, _, grid = example("sprawlopolis").rpartition("\n\n")
    conditions = "conditions: " + " ".join(map(str, range(1, 19)))
    before = points(citydeck.score(f"{conditions}\n{grid}"))
    scored = citydeck.score(f"{conditions}\n{grid.translate(str.maketrans('IPR', 'LOP'))}", cards=cards)
    renamed = {"livestock": before.pop("industrial"), "orchard": before.pop("park"), "tracks": 2 * before.pop("roads")}
    assert (scored["game"], points(scored)) == ("farmopolis", {**before, **renamed, "pond": 0})
    rules = " ".join(run("rules", "farmopolis", "--cards", cards).stdout.split())
    assert "+1 for each orchard. −3 for each livestock block." in rules
    assert "+3 for each track whose two ends stop against two different orchards" in rules
    assert "industrial" not in rules
    assert citydeck.score(f"{keys}\n{grid}", cards=cards)["game"] == "sprawlopolis"


def test_an_article_follows_the_new_name(tmp_path):
    cards = extension(tmp_path, "sprawlopolis: {ruleset: {zones: {orchard: {replaces: residential}}}}")
    assert "runs on into an orchard block" in wording_of(load(cards).deck(load(cards).game("sprawlopolis")).cards[11])


def test_a_target_that_is_not_the_number_makes_another_deck(tmp_path):
    cards = extension(tmp_path, "sprawlopolis: {cards: [{number: 18, target: 4}]}")
    scored = citydeck.score("conditions: 1, 2, 18\nP", cards=cards)
    assert scored["target"] == 7
    assert "another card database" in refusal(scored["code"])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("like: sprawlopolis", "like: urbo", "name a built-in game that has a ruleset"),
        ("replaces: park", "replaces: garden", "has no such name"),
        ("replaces: park", "replaces: industrial", "replaced twice"),
        ("    title: Farmopolis\n", "", "title: missing"),
        ("letter: O", "letter: C", "'C' is used twice"),
        ("farmopolis:", "My Farm:", "a game's name is"),
    ],
)
def test_a_faulty_start_is_named(tmp_path, old, new, words):
    assert words in refusal("P", cards=extension(tmp_path, RENAMED.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("zone: field, groups", "zone: field, edge: yes, groups", "write 'in-group'"),
        ("{at-least: 3}}}", "{at-least: 3, exactly: 3}}}", "but not both"),
        ("with: {zone: orchard}", "with: {best: row}", "there is no such field"),
        ("{0: -2,", "{none: -2,", "a whole number from 0 to 999"),
    ],
)
def test_a_faulty_count_is_named(tmp_path, old, new, words):
    (tmp_path / "farm.yaml").write_text(FARM.read_text().replace(old, new, 1))
    assert words in refusal("W", cards=tmp_path / "farm.yaml")


def test_the_manuals_example_loads(tmp_path):
    (tmp_path / "mine.yaml").write_text((ROOT / "docs/rulesets.md").read_text().split("```yaml\n")[-1].split("```")[0])
    assert run("rules", "farmopolis", "3", "--cards", tmp_path / "mine.yaml").stdout.count("Go Organic") == 1
