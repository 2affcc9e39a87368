import pytest

import citydeck
from scorer import limits
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from tests.helpers import ROOT, database, deck_of, points, refusal, wording_of

# The published faces, with the house pairing.
FACES = """Rew Cew Isw P, Iew Csw P Rns, Rns P Cns Ies, Cnw Rns P Ins, Ins P Rne Cew, Rnw P Cew Iew,
P Ins Cew Rnw, Ces Iew Rns P, Rns Cne Ins P, Rew Isw P Cns, P Rns Isw Cns, Cew Iew Rsw P,
Ies Rew Cns P, Iew Rew Csw P, Inw P Rew Cew, Ins Rne Cns P, Cnw P Iew Rew, Cns P Ins Res"""


def test_the_faces():
    assert [[*map(str, card.face)] for card in deck_of("sprawlopolis").cards.values()] == [
        face.split() for face in FACES.split(",")
    ]


def faults(path):
    with pytest.raises(citydeck.CitydeckError) as caught:
        load(path)
    return str(caught.value)


def line_of(text):
    return (ROOT / "cards.yaml").read_text(encoding="utf-8").partition(text)[0].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("face: P Ins / Cew Rnw", "face: P Ins / Cew", "sprawlopolis, card 7, face: a face is two rows"),
        (
            "face: P Ins / Cew Rnw",
            "face: P Ins / Cew R",
            "card 7, face: 'R': a residential block has one section of road",
        ),
        ("name: Go Green", "nmae: Go Green", "card 3, nmae: there is no such field. Did you mean 'name'?"),
        ("rule: loops", "rule: os.system", "card 14, rule: it cannot be 'os.system'"),
        ("points: {pair: 1}", "points: {pair: 1:30}", "card 12, points, pair: expected a whole number"),
        ("points: {pair: 1}", "points: {pair: no}", "not 'no'"),
        ('"{pair} for every', '"+2 for every', "card 12, text: '+2' could drift"),
        ('"{pair} for every', '"One for every', "card 12, text: it must show {pair}"),
        ("number: 18", "number: 17", "'17' is used twice"),
        ('colour: "#66b86a"', "colour: green", "park, colour: expected a colour in quotes"),
        ("hand: 7", "hand: !!python/object/apply:os.getpid []", "a database holds only data"),
        ("hand: 7", "hand: 7: 8", "this is not YAML"),
        ("id: R3, mark: 2", "id: R3, mark: 1", "rome, building R3, mark: '1' is used twice"),
        (
            "count: star",
            "count: stars",
            "building vulcan, scores, count: it cannot be 'stars'. Did you mean 'star'?",
        ),
    ],
)
def test_a_fault_names_its_line_card_and_field(tmp_path, old, new, words):
    [line] = [line for line in faults(database(tmp_path, (old, new))).splitlines() if words in line]
    assert f"mine.yaml: line {line_of(old)}" in line


def test_all_faults_come_at_once(tmp_path):
    path = database(
        tmp_path,
        ("rule: loops", "rule: lops"),
        ("copies: 2", "copies: two"),
        ("cog-price: 1", "cog-price: -1"),
    )
    assert len(faults(path).splitlines()) == 3


def test_yamls_traps_give_the_text_meant_or_an_error(tmp_path):
    path = database(
        tmp_path,
        ("name: Go Green", "name: no"),
        ("name: Skid Row", "name: 1:30"),
        ("number: 10", "number: 010"),
    )
    cards = load(path).deck(load().game("sprawlopolis")).cards
    assert (cards[3].name, cards[15].name, cards[10].name) == ("no", "1:30", "The Strip")
    assert f"'hand' is already on line {line_of('hand: 7')}" in faults(
        database(tmp_path, ("hand: 7", "hand: 7\n  hand: 8"))
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_database_in_any_encoding(tmp_path, encoding):
    path = database(tmp_path, ("name: Go Green", "name: Café"))
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert load(path).deck(load().game("sprawlopolis")).cards[3].name == "Café"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("format: 5", "newer citydeck"),
        ("format: 1", "holds no game"),
        ("[" * 30 + "]" * 30, "nested deeper than the limit"),
        ("[" * 100_000, "nest"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases unfolded",
        ),
        ("a: &a x\nb: [" + "*a, " * (limits.YAML_ALIASES + 1) + "]", "more aliases than the limit"),
        ("a: &a [*a]", "no finished anchor"),
        ("#" * (limits.DATABASE_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_databases_that_are_refused_whole(tmp_path, text, words):
    (tmp_path / "bad.yaml").write_text(text)
    assert words in faults(tmp_path / "bad.yaml")


def test_a_changed_value_reaches_the_card_and_the_score(tmp_path):
    path = database(tmp_path, ("{park: 1, industrial: -3}", "{park: 2, industrial: -7}"))
    assert points(citydeck.score("conditions: 3\nP Iew", cards=path))["condition-3"] == -5
    assert (
        wording_of(load(path).deck(load().game("sprawlopolis")).cards[3])
        == "+2 for each park. −7 for each industrial block."
    )


@pytest.mark.parametrize(
    ("count", "text", "expected"),
    [
        ("{zone: residential, beside: park}", "residential block beside any park block", 1),
        ("{zone: residential, beside: park, at-most: 0}", "residential block beside no park blocks", 2),
        ("{zone: [park, commercial], edge: yes}", "commercial or park block on the edge", 4),
        ("{zone: residential, best: row}", "residential block in the one row with the most", 2),
        ("{zone: residential, best: group}", "residential block in one group of your choice", 2),
        ("{zone: park, in-line-with: park}", "park block in a row or column with any other park block", 0),
        (
            "{zone: park, in-line-with: commercial}",
            "park block in a row or column with any other commercial block",
            2,
        ),
        ("{corner: yes}", "block on a corner", 4),
        # The roads: R R C from a park to an open side; C from an open side to a park; I R likewise.
        ("{roads: {}}", "road", 3),
        ("{roads: {at-least: 2}}", "road of 2 or more sections", 2),
        ("{roads: {at-least: 1, at-most: 1}}", "road of exactly 1 section", 1),
        ("{roads: {through: [residential, commercial]}}", "road through commercial and residential blocks", 1),
        ("{roads: {not-through: industrial}}", "road through no industrial block", 2),
        ("{roads: {ends: [park, open]}}", "road from an open side to any park block", 3),
        ("{roads: {ends: [park, park]}}", "road from any park block to any park block", 0),
        ("{roads: {ends: industrial}}", "road with an end at any industrial block", 0),
        ("{roads: {loop: yes}}", "road in a closed loop", 0),
        ("{zone: residential, on-road: {at-least: 3}}", "residential block on a road of 3 or more sections", 2),
    ],
)
def test_a_new_condition_needs_only_yaml(tmp_path, count, text, expected):
    grid = "P Rew Rew Cew / Cew P Iew Rew"
    card = f"""
    - number: 19
      face: P P / P P
      name: Mine
      rule: blocks
      count: {{each: {count}}}
      points: {{each: 3}}
      example: {{grid: {grid}, points: {3 * expected}}}
"""
    expected_text = f"+3 for each {text}."
    path = database(tmp_path, ("\n# House: the whole deck list", card + "\n# House: the whole deck list"))
    assert (
        points(citydeck.score("conditions: Mine\n" + grid.replace(" / ", "\n"), cards=path))["condition-19"]
        == 3 * expected
    )
    assert wording_of(load(path).deck(load().game("sprawlopolis")).cards[19]) == expected_text


def test_a_database_may_hold_one_game(tmp_path):
    text = (ROOT / "cards.yaml").read_text(encoding="utf-8")
    (tmp_path / "one.yaml").write_text(text.partition("\nurbo:")[0], encoding="utf-8")
    assert citydeck.score("P", cards=tmp_path / "one.yaml")["game"] == "sprawlopolis"
    assert "no 'rome' section" in refusal("game: rome\nplayer: A", cards=tmp_path / "one.yaml")


@pytest.mark.parametrize(
    ("written", "name", "ruling"),
    [
        ("name: Pier #9", "Pier #9", ""),
        ("name: Café #9 East  # A comment.", "Café #9 East", ""),
        ("name: Pier  # 9 is a comment.", "Pier", ""),
        ("name: Pier\n      ruling: null", "Pier", ""),
        ("name: Pier\n      ruling: ~", "Pier", ""),
        ("name: Pier\n      ruling:", "Pier", ""),
        ("name: Pier\n      ruling: 'null'", "Pier", "null"),
        ("name: Water\u00adfront\u200b", "Waterfront", ""),
        ("<<: [{name: First}, {name: Second, ruling: Both.}]", "First", "Both."),
    ],
)
def test_card_text_is_read_as_it_was_meant(tmp_path, written, name, ruling):
    card = load(database(tmp_path, ("name: Go Green", written))).deck(load().game("sprawlopolis")).cards[3]
    assert (card.name, card.ruling) == (name, ruling)


def test_an_unknown_section_is_offered_each_game_once():
    with pytest.raises(CitydeckError) as error:
        Database("format: 3\nextends: built-in\nzzz: 1").check()
    assert [str(error.value).count(game) for game in ("sprawlopolis", "naturopolis", "urbo", "rome")] == [1, 1, 1, 1]
