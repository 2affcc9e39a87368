"""A result in the terminal: what comes last, how long it is, and what its map shows."""

import json

import pypdfium2
import pytest

import citydeck
from tests.helpers import GAMES, example, run, self_played
from tests.paper import text_of

WIDTH = 80
CITY = "conditions: 1, 2, 3\nP Ins\nCew Rnw\n"


def shown(command, text, *flags):
    limit = ("--time-limit", 60) if command == "verify" else ()
    return run(command, "-", *flags, *limit, stdin=text).stdout


def screen_lines(text):
    """A result code is not broken, and so the terminal wraps it."""
    return sum(max(1, -(-len(line) // WIDTH)) for line in text.splitlines())


@pytest.fixture(autouse=True)
def narrow(monkeypatch):
    monkeypatch.setenv("COLUMNS", str(WIDTH))


@pytest.mark.parametrize("game", GAMES)
def test_a_result_is_short_and_ends_with_the_outcome_and_the_verdict(game):
    headline = citydeck.score(example(game))["status"]["headline"]
    scored, verified = shown("score", example(game)), shown("verify", example(game))
    assert scored.splitlines()[-1] == headline
    assert verified.splitlines()[-2:] == [headline, "Verdict: valid"]
    assert max(screen_lines(scored), screen_lines(verified)) <= 30


@pytest.mark.parametrize(("game", "players"), [("rome", 2), ("rome", 4), ("urbo", 2), ("urbo", 4)])
def test_whole_games_fit_in_thirty_lines(game, players):
    assert screen_lines(shown("score", self_played(game, players, 1))) <= 30


def test_cells_and_the_build_are_shown_only_on_request():
    short, full = shown("verify", CITY), shown("verify", CITY, "--cells")
    assert [(words in short, words in full) for words in ("[r1c1]", "15. Card")] == [(False, True)] * 2


def test_rome_starts_with_its_pad_and_names_its_buildings(here):
    text = shown("score", example("rome"), "--cells", "--sheet", "sheet.pdf")
    assert text.splitlines()[1].split() == ["Ada", "Ben", "Cy"]
    sheet = " ".join(text_of(*pypdfium2.PdfDocument("sheet.pdf")).split())
    assert [("Town House" in own, "R3 " in own) for own in (text, sheet)] == [(True, False)] * 2


def test_problems_and_doubts_are_marked_on_the_map_without_colour():
    urbo = shown("verify", "game: urbo\nunsure: r1c1\nR1 R2 R3 C5")
    assert "   1 ?R1  R2 !R3 !C5" in urbo
    rome = shown("verify", "game: rome\nplayer: Ada\nfarm R2\nplayer: Ben\nfarm aqueduct aqueduct")
    assert ("!Aqueduct !Aqueduct" in rome, "Cottage" in rome) == (True, False)
    assert "!" not in shown("verify", example("urbo"))


def test_a_marked_map_can_be_typed_back():
    text = "conditions: 1, 2, 3\nunsure: r1c2, r1c3\nPns Iew .\nCew Rnw Rew"
    rows = [line[5:] for line in shown("score", text).splitlines()[2:4]]
    assert {"!", "?"} <= {*rows[0]}
    copied = citydeck.score("\n".join(["conditions: 1, 2, 3", "unsure: r1c2, r1c3", *rows]))
    assert copied["city"] == citydeck.score(text)["city"]


def test_a_problem_is_not_also_a_warning():
    text = "conditions: 1, 2, 3\nPns Ins\nCew Rnw"
    [warning] = json.loads(shown("verify", text, "--json"))["warnings"]
    assert " ".join(shown("verify", text).split()).count(warning) == 1


@pytest.mark.parametrize(("deck", "count"), [("", 0), ("deck: citydeck", 0), ("deck: retail", 1)])
def test_only_a_bought_game_is_warned_of_our_temples(deck, count):
    assert len(citydeck.score(f"game: rome\n{deck}\nplayer: Ada\nfarm R2 vesta")["warnings"]) == count


def test_a_city_without_roads_has_no_longest_one():
    assert citydeck.score("conditions: 12\nP P")["results"][0]["lines"][-1]["reason"] == "no road"
