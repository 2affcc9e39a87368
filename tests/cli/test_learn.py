"""The file of learnt cards. tests/pnp/scan/test_learnt_cards.py teaches them from photos."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.scan.learnt.pictures import pixels_of
from scorer import limits
from scorer.errors import CitydeckError
from scorer.formats.learnt_cards import HEIGHT, WIDTH, LearntCard, decode, encode, packed, unpacked
from tests.helpers import ROOT, run

CARD = LearntCard("rome", "market", packed(bytes(WIDTH * HEIGHT * 3)))
FILE = encode([CARD, CARD._replace(name="minerva", is_counted=True)])


def test_a_file_of_version_1_opens():
    """Its picture was written as docs/formats.md says: one red row, and then blue."""
    [card] = decode((ROOT / "tests" / "cases" / "learnt-cards-1.json").read_bytes())
    assert card._replace(picture="") == LearntCard("rome", "minerva", "", is_counted=True, is_retail=True)
    assert pixels_of(card.picture)[:2, -1].tolist() == [[200, 0, 0], [0, 0, 90]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_opens(encoding):
    assert decode(json.dumps(json.loads(FILE), indent=2).replace("\n", "\r\n").encode(encoding)) == decode(FILE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FILE[:200], "damaged"),
        (FILE.replace('"market"', "7"), "damaged"),
        (FILE.replace('"market"', '"market\\nclaim: 99"'), "damaged"),
        (FILE.replace('"version": 1', '"version": 2'), "newer citydeck"),
        ("my shopping list", "not a file of learnt cards"),
        ('{"format": "citydeck log", "version": 3, "games": []}', "not a file of learnt cards"),
    ],
)
def test_another_or_a_damaged_file_is_named_and_left_alone(here, text, cause):
    (here / "learnt").write_text(text)
    for arguments in ("learn", "--forget", "market"), ("score", ROOT / "examples" / "simulated-photo.jpg"):
        result = run(*arguments, "--learnt", "learnt")
        assert (result.exit_code, "learnt: " in result.stderr, cause in result.stderr) == (2, True, True)
    assert (here / "learnt").read_text() == text
    assert run("score", ROOT / "examples" / "rome.txt", "--learnt", "learnt").exit_code == 0


@given(st.integers(0, len(FILE) - 1), st.characters(codec="utf-8"))
def test_any_changed_character_gives_cards_or_a_message(at, character):
    try:
        cards = decode(FILE[:at] + character + FILE[at + 1 :])
        assert [len(unpacked(card.picture)) for card in cards] == [WIDTH * HEIGHT * 3] * 2
    except CitydeckError as error:
        assert "learnt cards" in str(error)


def test_there_is_a_limit():
    with pytest.raises(CitydeckError, match=str(limits.LEARNT_CARDS)):
        encode([CARD] * (limits.LEARNT_CARDS + 1))


def test_listing_makes_no_file(here):
    assert run("learn", "--list", "--learnt", "learnt").stdout.startswith("0 learnt pictures")
    assert [*here.iterdir()] == []


def test_a_card_is_forgotten_by_its_name_and_a_typo_forgets_none(here):
    (here / "learnt").write_text(FILE)
    typo = run("learn", "--forget", "minerva=7", "--forget", "markt", "--learnt", "learnt")
    assert (typo.exit_code, "market" in typo.stderr, (here / "learnt").read_text()) == (2, True, FILE)
    listed = run("learn", "--forget", "Minerva=7", "--list", "--learnt", "learnt").stdout
    assert ("market" in listed, "minerva" in listed, decode((here / "learnt").read_text())) == (True, False, [CARD])


def test_a_card_is_forgotten_by_the_name_on_the_map_and_can_be_had_back(here):
    (here / "friend").write_text(encode([CARD._replace(name="R2")]))
    run("learn", "friend", "--learnt", "learnt")
    assert run("learn", "--forget", "Cottage", "--learnt", "learnt").exit_code == 0
    assert decode((here / "learnt").read_text()) == []
    assert (here / "citydeck-kept" / "learnt").read_text() == (here / "friend").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "give a photo and its city file"),
        (("simulated-photo.jpg",), "give a photo and its city file"),
        (("rome.txt", "simulated-photo.jpg"), "Give the photo first"),
    ],
)
def test_wrong_arguments_say_what_to_give(arguments, cause):
    result = run("learn", *(ROOT / "examples" / name for name in arguments))
    assert (result.exit_code, cause in result.stderr) == (2, True)
