"""Templates, and the samples that errors show. Each one really reads."""

import json
import re

import pytest

from scorer.database.load import load
from scorer.languages.catalogue import speak
from scorer.languages.files import load_language
from tests.helpers import ROOT, run

OWN_CARDS = [ROOT / "examples/farm/farm.yaml", ROOT / "examples/harbour/harbour.yaml"]
EVERY_GAME = [[game] for game in load().games]
EVERY_GAME += ([game, "--cards", cards] for cards in OWN_CARDS for game in load(cards).own_games)
every_game = pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game[0] + "+" * (len(game) > 1))


@pytest.fixture(params=["en", "de"])
def language(request, monkeypatch):
    monkeypatch.setenv("CITYDECK_LANGUAGE", request.param)
    speak(load_language(request.param))
    yield
    speak(None)


def sample_in(error):
    return re.findall(r"(?m)^ {6}(\S.*)", error)


def verified(text, game):
    return json.loads(run("verify", "-", "--json", "--time-limit", 60, *game[1:], stdin=text).stdout)


@every_game
def test_the_template_is_valid_and_nothing_in_it_is_skipped(game, language):
    result = verified(run("enter", *game, "--template").stdout, game)
    assert (result["game"], result["verdict"]) == (game[0], "valid")
    assert [warning for warning in result["warnings"] if re.search("Line|Zeile", warning)] == []


@every_game
def test_a_file_with_no_city_shows_the_templates_first_lines(game, language):
    refused = run("score", "-", *game[1:], stdin=f"game: {game[0]}")
    shown, template = sample_in(refused.stderr), run("enter", *game, "--template").stdout.splitlines()
    assert refused.exit_code == 2
    assert len(shown) > 3
    assert set(shown) <= set(template)
    assert verified("\n".join(shown), game)["results"]


@every_game
def test_each_spoilt_line_of_the_template_is_mended_by_the_line_that_its_error_shows(game, language):
    lines = run("enter", *game, "--template").stdout.splitlines()
    spoilable = [at for at, line in enumerate(lines) if not re.match("$|#|game:|player:", line)]
    assert len(spoilable) > 3
    for at in spoilable:
        refused = run("score", "-", *game[1:], stdin="\n".join([*lines[:at], f"{lines[at]} Q?", *lines[at + 1 :]]))
        [sample] = sample_in(refused.stderr)
        mended = [" ".join(line.split()) for line in (*lines[:at], sample, *lines[at + 1 :])]
        assert run("score", "-", *game[1:], stdin="\n".join(mended)).exit_code == 0, sample


@pytest.mark.parametrize(
    ("first_try", "game"),
    [
        ("Rome\nMum\nVegetable Farm, Cottage\ncoins 7", "rome"),
        ("Urbo\nMum: yellow 3, red 5\nDad: none", "urbo"),
        ("game: urbo\nplayer: Mum", "urbo"),
        ("", "sprawlopolis"),
    ],
)
def test_a_first_try_is_shown_how_a_file_of_its_game_starts(first_try, game):
    error = run("score", "-", stdin=first_try).stderr
    assert sample_in(error)[0] == f"game: {game}"
    assert f"citydeck enter {game}" in error


def test_zones_with_no_roads_are_shown_a_row_with_them():
    warnings = json.loads(run("score", "-", "--json", stdin="game: sprawlopolis\nR C P I\nI P R C").stdout)["warnings"]
    [row] = re.findall("as in this row: '(.*)'", "\n".join(warnings))
    assert "road" not in " ".join(json.loads(run("score", "-", "--json", stdin=row).stdout)["warnings"])


@pytest.mark.parametrize(("arguments", "game"), [("score", "GAME"), ("score rome", "rome"), ("verify Urbo", "urbo")])
def test_a_command_with_no_table_points_to_the_ways_in(here, arguments, game):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert all(way in result.stderr for way in (f"citydeck enter {game}", "PHOTO", "citydeck serve"))
