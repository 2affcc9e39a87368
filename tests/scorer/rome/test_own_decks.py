"""A designer's Rome deck: its fingerprint, and the rules that are written for it."""

import pytest

import citydeck
from tests.helpers import database, extension, refusal, run

VILLAS = "game: rome\ndeck: citydeck\nplayer: Ada\nR2 farm R4 R4\nR4 R4 R4 R4\nR4 R4 R4 ."
LIBRARY = "{id: library, name: Library, kind: public, colour: school, cost: 2, copies: {%s}}"
# Release 3 made it, with a library in deck II, of however many copies.
OLD_CODE = "CD1-09NP87GT3MGS35CDNKREK33D5T7JS35CDNRBHTX0P8RCSA1TCDHMP4WK1E9WJ10WG1HR2KMT"


def with_building(folder, building):
    return extension(folder, f"rome:\n  buildings:\n    - {building}")


def test_a_code_vouches_for_the_copies_that_its_verdict_rests_on(here):
    cards = with_building(here, "{id: R4, copies: {II: 9, III: 9, IV: 9}}")
    code = citydeck.score(VILLAS, cards=cards)["code"]
    assert (citydeck.verify(code, cards=cards)["verdict"], citydeck.verify(VILLAS)["verdict"]) == ("valid", "illegal")
    assert "another card database" in refusal(code)
    assert "another card database" in refusal(code, cards=with_building(here, "{id: R4, copies: {II: 8}}"))


def test_a_base_games_code_is_judged_by_the_built_in_copies_beside_an_expansion(here):
    code = citydeck.score(VILLAS)["code"]
    cards = with_building(here, "{id: R4, copies: {II: 9, III: 9, IV: 9}}")
    assert citydeck.verify(code, cards=cards)["verdict"] == "illegal"


@pytest.mark.parametrize(("copies", "keeps_fingerprint"), [("II: 1", True), ("II: 2", False)])
def test_a_code_that_release_3_made_with_an_expansion_still_reads(here, copies, keeps_fingerprint):
    cards = with_building(here, LIBRARY % copies)
    report = citydeck.verify(OLD_CODE, cards=cards)
    assert (report["verdict"], report["results"][0]["total"], report["code"]) == ("valid", 2, OLD_CODE)
    assert (citydeck.score(report["city"], cards=cards)["code"] == OLD_CODE) == keeps_fingerprint
    assert "another card database" in refusal(OLD_CODE)


def test_a_code_that_release_3_made_with_a_whole_database_of_other_copies_still_reads(here):
    """Such a code had the built-in fingerprint."""
    cards = database(here, ("copies: {II: 1, III: 3, IV: 2}", "copies: {II: 9, III: 9, IV: 9}"))
    assert citydeck.verify(citydeck.score(VILLAS)["code"], cards=cards)["verdict"] == "valid"


@pytest.mark.parametrize(
    ("building", "words"),
    [
        (LIBRARY % "II: 1", "deck I runs out in the final round"),
        (LIBRARY % "I: 1", "1 building is left unseen in deck I"),
        ("{id: mint, copies: {III: 1}}", "deck I has 13 buildings and may need 14"),
        ("{id: R2, copies: {I: 1}}", "deck II has 17 buildings and may need 18"),
    ],
)
def test_the_rules_say_how_long_the_decks_last(here, building, words):
    text = " ".join(run("rules", "rome", "--cards", with_building(here, building)).stdout.split())
    assert words in text and text.count("The game has 14 rounds") == 1
    assert ("runs out in the final round" in text) == ("runs out" in words)


def test_rules_are_not_written_for_other_emissaries(here):
    cards = extension(here, "rome: {standard: {emissaries: 2}}")
    for command in ("rules", "rome"), ("print", "rome", "--only", "rules"):
        result = run(*command, "--cards", cards)
        assert (result.exit_code, "'emissaries: 1'" in result.stderr) == (2, True)
