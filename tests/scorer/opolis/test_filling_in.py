"""Faces and examples that a designer leaves out."""

import hashlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.database.load import Database, load
from scorer.grid import square
from scorer.opolis import examples
from scorer.opolis.blocks import half_turned
from scorer.opolis.city import meetings
from scorer.opolis.examples import FoundExample
from scorer.opolis.faces import FilledFaces
from scorer.opolis.ruleset import Network, Zone
from tests.helpers import ROOT, deck_of, extension, run

DRAFT = ROOT / "tests/cases/first-draft.yaml"


def draft(text=None):
    database = Database(text or DRAFT.read_text())
    return database.deck(database.game("alpenglow"))


def spelt(face):
    return " ".join(map(str, face))


def test_filled_faces_never_change():
    """They are printed, and are in fingerprints. Never mend these values."""
    assert [spelt(card.face) for card in draft().cards.values()][:3] == [
        "Ses W Vew Lsw",
        "Lns Ves Sns F",
        "Vns W Sne F",
    ]
    faces = (FilledFaces(deck_of(game).ruleset) for game in ("sprawlopolis", "naturopolis"))
    text = "\n".join(spelt(series.numbered(number)) for series in faces for number in range(1, 100))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "b3b944f56ec370c8"


def test_a_face_stays_when_other_cards_or_the_zones_looks_change():
    lines = DRAFT.read_text().replace("name: Avalanche,", "name: Avalanche, face: F F / W W,").splitlines()
    lines[5], lines[8] = lines[8], lines[5].replace("#e8f1f8", "#ffffff")
    after = draft("\n".join(line for line in lines if "number: 4" not in line).replace("village", "hamlet"))
    assert {n for n, card in after.cards.items() if spelt(card.face) != spelt(draft().cards[n].face)} == {2}


@given(st.lists(st.booleans(), min_size=2, max_size=7), st.integers(4, 30))
def test_any_first_faces_are_different_and_even(with_roads, count):
    zones = {
        a: Zone(a, "", ("road",) if has else (), ()) for a, has in zip("ABCDEFGH", [True, *with_roads], strict=False)
    }
    series = FilledFaces(draft().ruleset._replace(zones=zones, networks={"road": Network(1, "", "")}))
    faces = [series.numbered(number + 1) for number in range(count)]
    assert len({frozenset((face, half_turned(face))) for face in faces}) == count
    blocks = Counter(block.zone for face in faces for block in face)
    assert max(blocks.values()) - min(blocks[zone] for zone in zones) <= 1
    for zone in zones:
        straight = Counter(b.sides in ("ew", "ns") for face in faces for b in face if b.sides and b.zone == zone)
        assert abs(straight[True] - straight[False]) <= 1


def test_filled_faces_keep_the_rules_on_rivers_and_marks():
    ruleset = deck_of("naturopolis").ruleset
    faces = [*map(FilledFaces(ruleset).numbered, range(1, 61))]
    assert not any(meetings(dict(zip(square((0, 0)), face, strict=True)), ruleset.never_meet) for face in faces)
    assert not any(ruleset.broken_rules(block) for face in faces for block in face)
    assert {thing for face in faces for b in face for thing in (b.network, *b.marks)} >= {"road", "river", "campsite"}


@pytest.mark.parametrize("deck", [deck_of("sprawlopolis"), deck_of("naturopolis"), draft()], ids=range(3))
def test_a_found_example_is_small_and_shows_every_part_of_its_rule(deck):
    for card in deck.cards.values():
        found = card._replace(example=FoundExample(card, deck.ruleset))
        line = found.worked_example()
        assert line.points and all(part.cells for part in line.parts), card.name
        assert len(found.example) <= 20 and not meetings(found.example, deck.ruleset.never_meet)


def test_no_example_is_sought_until_it_is_shown(monkeypatch):
    monkeypatch.delattr(examples, "_Search")
    assert run("score", "-", "--cards", DRAFT, stdin="conditions: 1, 2, 6\nF W").exit_code == 0


def test_a_change_of_points_needs_no_other_change(tmp_path):
    cards = load(extension(tmp_path, "sprawlopolis: {cards: [{number: 3, points: {park: 2}, example: {points: 1}}]}"))
    assert cards.deck(cards.game("sprawlopolis")).cards[3].worked_example().points == 4 * 2 - 3


def test_check_tallies_the_faces_and_names_what_is_odd(here):
    card = "{number: %d, name: N%d, face: %s, rule: blocks, count: {a: {zone: lake, %s}}, points: {a: 1}}"
    faces = "Sew F / W Lne", "Lsw W / F Sew", "W W / W W", "Vns Vns / F F"
    tests = "edge: yes", "edge: no", "corner: yes", "carries: trail"
    cards = ", ".join(card % (n, n, face, test) for n, (face, test) in enumerate(zip(faces, tests, strict=True), 1))
    (here / "mine.yaml").write_text(f"{DRAFT.read_text().partition('  cards:')[0]}  cards: [{cards}]")
    assert run("cards", "check", "mine.yaml").stdout.splitlines()[1:] == [
        "Alpenglow has 4 faces.",
        "  Blocks: 2 slope, 4 forest, 2 lodge, 6 lake, 2 village",
        "  Sections of trail: 4 straight, 2 bent",
        "  Cards 1 and 2 have the same face.",
        "  In #4 N4, the count 'a' can never find anything: no face has the blocks that it needs.",
        "  No small city was found in which #4 N4 scores, so it is printed with no example. "
        "Give it one, or check its rule.",
    ]
