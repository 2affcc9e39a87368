"""Databases that extend the built-in one."""

import pytest

import citydeck
from scorer.database.load import load
from tests.helpers import GAMES, ROOT, example, extension, points, refusal, wording_of

HARBOUR = ROOT / "examples/harbour/harbour.yaml"


def card(folder, fields, number=3):
    path = extension(folder, f"sprawlopolis:\n  cards:\n    - {{number: {number}, {fields}}}")
    return load(path).deck(load().game("sprawlopolis")).cards[number]


def test_an_expansion_adds_its_cards():
    sprawlopolis, urbo, rome = (load(HARBOUR).deck(load().game(game)) for game in GAMES)
    assert ([*sprawlopolis.cards], [*urbo.uses], len(rome.buildings)) == ([*range(1, 21)], [*"RICPSW"], 27)
    assert points(citydeck.score("conditions: Dock Road\nIew Cew Rew P", cards=HARBOUR))["condition-19"] == 4


@pytest.mark.parametrize("game", GAMES)
def test_a_base_games_code_reads_the_same_under_it(game):
    base = citydeck.verify(example(game), time_limit=60)
    under = citydeck.verify(base["code"], cards=HARBOUR, time_limit=60)
    assert "expansion: no" in under["city"]
    assert under | {"city": base["city"], "source": base["source"]} == base
    for cards in HARBOUR, None:
        assert citydeck.score(under["city"], cards=cards)["code"] == base["code"]


def test_a_table_says_whether_it_was_in_play():
    unsaid = citydeck.score("conditions: 1, 2, 3\nP Rew", cards=HARBOUR)
    assert "expansion was taken to be in play" in unsaid["warnings"][0]
    assert "expansion: yes" in unsaid["city"]
    for source in unsaid["city"], unsaid["code"]:
        assert citydeck.score(source, cards=HARBOUR)["warnings"] == []
    assert "played with an expansion" in refusal(unsaid["city"])
    assert "another card database" in refusal(unsaid["code"])
    assert "no such condition" in refusal("expansion: no\nconditions: 19\nP Rew", cards=HARBOUR)
    assert "cannot be this" in refusal("expansion: maybe\nP Rew", cards=HARBOUR)


def test_a_file_that_changes_no_score_is_no_expansion(tmp_path):
    cards = extension(tmp_path, 'sprawlopolis: {colours: {park: "#00aa00"}}\nrome:')
    assert citydeck.score(example("sprawlopolis"), cards=cards) == citydeck.score(example("sprawlopolis"))


def test_a_card_changes_only_in_what_is_given(tmp_path):
    changed = card(tmp_path, "points: {park: 2}, example: {points: 5}")
    assert (changed.name, wording_of(changed)) == ("Go Green", "+2 for each park. −3 for each industrial block.")


def test_a_built_in_text_never_describes_a_new_rule(tmp_path):
    recounted = card(tmp_path, "count: {each: {zone: park}}, example: {points: 3}", 9)
    assert wording_of(recounted) == "+1 for each park block."
    with pytest.raises(citydeck.CitydeckError, match="line 5: sprawlopolis, card 14, text: the card has a new rule"):
        card(tmp_path, "rule: commutes, example: {points: 2}", 14)
    assert wording_of(card(tmp_path, "rule: loops", 14)).endswith("closed loop.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("urbo: {uses: [{letter: W, name: water}]}", "line 3: urbo, use W, colour: missing"),
        ("urbo: {uses: [{letter: R}, {letter: R, name: again}]}", "'R' is used twice"),
        ("urbo: {uses: [{letter: R, icon: hose}]}", "Did you mean 'house'?"),
        ("rome: {buildings: [{id: market, art: market.gif}]}", "a PNG, JPEG or SVG file"),
        ("sprawlopolis: {cards: [{number: 9, count: {each: {roads: {through: park}}}}]}", "no road runs through"),
        ("sprawlopolis: {cards: [{number: 9, count: {each: {zone: park, roads: {}}}}]}", "write 'on-road'"),
    ],
)
def test_its_faults_name_its_own_lines(tmp_path, text, words):
    assert words in refusal("P", cards=extension(tmp_path, text))


def test_a_road_test_is_in_the_fingerprint(tmp_path):
    def code(least):
        fields = f"count: {{each: {{roads: {{at-least: {least}}}}}}}, example: {{points: 0}}"
        return citydeck.score("P", cards=extension(tmp_path, f"sprawlopolis: {{cards: [{{number: 9, {fields}}}]}}"))[
            "code"
        ]

    assert code(7) != code(8)
