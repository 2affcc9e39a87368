import csv
import json
import os
import subprocess
import sys

import pypdfium2
import pytest

import citydeck
from tests.helpers import GAMES, ROOT, database, example, run

VALID = "conditions: 1, 2, 3\nP Ins\nCew Rnw\n"
SOURCES = {
    "valid": VALID,
    "wrong": VALID + "claim: 99",
    "illegal": "conditions: 1, 2, 3\nP",
    "bad": "game: sprawlopolis\nP Xx",
}


@pytest.fixture
def files(here):
    (here / "league").mkdir()
    for name, text in SOURCES.items():
        (here / "league" / name).write_text(text)
    return here


def process(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, cwd=ROOT, env={**os.environ, **environment}, check=False)


def test_json_is_the_python_calls_object_and_has_the_contracts_keys(files):
    result = run("verify", "league/valid", "--json", "--time-limit", 60)
    data = json.loads(result.stdout)
    assert data == citydeck.verify(files / "league/valid", time_limit=60) | {"source": "league/valid"}
    assert data.keys() >= {
        "source",
        "game",
        "target",
        "winners",
        "warnings",
        "city",
        "code",
        "results",
        "verdict",
        "problems",
        "build",
    }
    assert data["results"][0]["player"] == "team"
    assert (
        data["results"][0]["lines"][2].items()
        >= {"id": "park", "label": "Largest park group", "points": 1, "cells": [[1, 1]]}.items()
    )
    assert data["build"][-1] == {"card": 7, "row": 1, "column": 1, "turned": False, "back": 14}


@pytest.mark.parametrize(
    ("names", "limit", "code"),
    [
        ("valid", 60, 0),
        ("valid wrong", 60, 1),
        ("illegal", 60, 1),
        ("valid", 0, 3),
        ("valid illegal", 0, 1),
        ("illegal bad valid", 0, 2),
        ("absent", 0, 2),
    ],
)
def test_exit_codes(files, names, limit, code):
    assert run("verify", *(f"league/{name}" for name in names.split()), "--time-limit", limit).exit_code == code


def test_one_bad_source_does_not_stop_the_others(files):
    code = citydeck.score(VALID)["code"]
    result = run("score", "league/bad", "-", code, "league/illegal", "--json", stdin=VALID)
    objects = [json.loads(line) for line in result.stdout.splitlines()]
    assert [data["source"] for data in objects] == ["league/bad", "-", code, "league/illegal"]
    assert [sorted(data) == ["error", "source"] for data in objects] == [True, False, False, False]
    assert result.stderr.startswith("citydeck: league/bad: line 2, column 3: 'Xx'")


def test_flags_override_the_file():
    text = "game: urbo\nconditions: 1\ndifficulty: hard\nclaim: 5\nP"
    flags = ("--game", "sprawlopolis", "--conditions", "go green 4", "--difficulty", "easy", "--claim", "-7")
    city = json.loads(run("score", "-", "--json", *flags, stdin=text).stdout)["city"]
    assert city == "game: sprawlopolis\nconditions: 3, 4\ndifficulty: easy\nclaim: -7\n\nP\n"
    assert "--conditions '40': there is no such condition" in run("score", "-", "--conditions", 40, stdin=VALID).stderr


@pytest.mark.parametrize(
    ("claims", "exit_code"),
    [
        (["Ada=75", "Ben=98", "Ben"], 0),
        (["Ada=70", "Ben=98"], 1),
        (["Ada=70, Ben=98"], 1),
        (["Ada=75", "Cy"], 1),
        (["Ada=70", "Ada=75"], 2),
    ],
)
def test_every_claim_flag_counts(claims, exit_code):
    assert run("verify", "-", *(f"--claim={claim}" for claim in claims), stdin=example("rome")).exit_code == exit_code


def test_the_terminal_says_when_no_claim_was_checked():
    claimed, bare = example("urbo"), example("urbo").replace("winner: Ada", "")
    assert ["not checked" in run("score", "-", stdin=text).stdout for text in (claimed, bare)] == [True, False]
    assert ["no claim" in run("verify", "-", stdin=text).stdout for text in (claimed, bare)] == [False, True]


def test_the_terminal_shows_the_city_the_reasons_and_the_other_ruling():
    text = run("score", "-", "--cells", stdin="conditions: 13\nP Rew P\nP P   P").stdout
    for words in (
        "─R───",
        "1 road from park to park × +3  [r1c2]",
        "Loss: 8 is 5 short",
        "With parks: group the total would be 5",
    ):
        assert words in text
    assert "\x1b" not in text


def test_colour_only_on_request_and_plain_letters_where_the_terminal_needs_them():
    assert (
        b"\x1b[48;5;" in process("-m", "cli", "score", "examples/sprawlopolis.txt", FORCE_COLOR="1", NO_COLOR="").stdout
    )
    assert b"-C----R---" in process("-m", "cli", "score", "examples/sprawlopolis.txt", PYTHONIOENCODING="ascii").stdout


def test_control_characters_never_reach_the_terminal(here):
    (here / "a\x1b[2J").write_text("title: \x1b]0;x\x07\nplayer: \x1b[31m[red]A\nhand:")
    for result in (
        run("verify", "a\x1b[2J"),
        run("score", "."),
        run("score", "no\x1b"),
        run("score", "-", stdin="game: urbo\n\x1b[2J R1"),
    ):
        assert "\x1b" not in result.output
        assert "\\x1b" in result.output


def test_a_folder_gives_a_table_and_a_spreadsheet(files):
    (files / "league" / "zed").write_text("player: =1+1\nhand: R1\nplayer: @x\nhand:")
    for _ in range(2):  # The second run finds the first one's spreadsheet in the folder.
        result = run("verify", "league", "--csv", "league/all.csv", "--time-limit", 60)
    assert "5 sources: 2 valid, 1 unreadable, 1 illegal, 1 wrong-claim" in result.stdout
    with open("league/all.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(row["verdict"], row["player"], row["total"]) for row in csv.DictReader(file)]
    assert rows[0] == ("unreadable", "", "")
    assert rows[2:] == [
        ("valid", "team", "-2"),
        ("wrong-claim", "team", "-2"),
        ("valid", "'=1+1", "1"),
        ("valid", "'@x", "0"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [("print", "urbo", "--copies", 5, "--out"), ("score", *["examples/urbo.txt"] * 12, "--csv")]
)
def test_long_runs_show_progress_on_a_terminal(tmp_path, arguments):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "cli", *map(str, arguments), tmp_path / "out"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=theirs, env={**os.environ, "TERM": "xterm"}
    ):
        os.close(theirs)
        shown = b""
        while b"100%" not in shown:
            shown += os.read(ours, 4096)  # Raises if the command ends without it.
    os.close(ours)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "unused"),
    [
        ("examples/sprawlopolis.txt", "reportlab cv2 PIL numpy pysat zxingcpp pypdfium2 openpyxl flask rich"),
        ("tests/cases/marks-v1.jpg", "reportlab pysat"),
    ],
)
def test_scoring_imports_only_what_it_needs(source, unused):
    result = process("-X", "importtime", "-m", "cli", "score", source)
    imported = {line.split()[-1].split(".")[0] for line in result.stderr.decode().splitlines()}
    assert (result.returncode, "yaml" in imported, imported & set(unused.split())) == (0, True, set())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("sprawlopolis", "#18 Sprawlopolis"),
        ("sprawlopolis 14", "R ┌──C─┐"),
        ("sprawlopolis go green", "Scores +1"),
        ("urbo", "House data"),
        ("urbo park", "6 $520"),
        ("rome", "as owners report"),
        ("rome ceres", "2 points for each production building"),
    ],
)
def test_rules(arguments, words):
    assert words in " ".join(run("rules", *arguments.split()).stdout.split())


@pytest.mark.slow
def test_print_says_what_it_wrote_and_how_to_print_it(here):
    result = run("print", "--paper", "letter", "--layout", "duplex-short")
    assert sorted(path.name for path in (here / "output").iterdir()) == sorted(f"{game}.pdf" for game in GAMES)
    for words in "sprawlopolis.pdf: 18 cards", "Letter paper", "100%", "short edge":
        assert words in result.stdout
    assert "A4 paper (from your locale" in run("print", "sprawlopolis", "--only", "cards").stdout
    assert len(pypdfium2.PdfDocument(here / "output/sprawlopolis.pdf")) == 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("print roma", "Did you mean 'rome'?"),
        ("print --select 3", "needs a game"),
        ("print urbo --back-offset 3", "give X,Y"),
        ("print urbo --bleed nan", "--bleed"),
        ("print urbo --copies 101", "--copies"),
        ("print rome --copies 100", "limit of 10,000"),
        ("print urbo --font absent.ttf", "cannot read the font"),
        ("print urbo --cards absent.yaml", "absent.yaml: cannot be read"),
        ("print urbo --format tts --dpi 1200", "Lower --dpi"),
        ("sheet rome --url table", "give the page's address"),
        ("sheet rome --out .", "not a folder's"),
        ("rules sprawlopolis 19", "no such condition"),
        ("score a b --sheet c.pdf", "takes one source"),
        ("score a --sheet c.png", "end the name in .pdf"),
        ("print urbo --out urbo.pdf", "give a folder"),
        ("score .", "holds no files"),
    ],
)
def test_bad_commands(here, arguments, words):
    result = run(*arguments.split())
    assert (result.exit_code, words in result.stderr, list(here.iterdir())) == (2, True, [])


@pytest.mark.slow
def test_cards_export_and_check(here):
    assert run("cards", "export", "mine.yaml").exit_code == 0
    assert (
        run("cards", "export").stdout_bytes == (here / "mine.yaml").read_bytes() == (ROOT / "cards.yaml").read_bytes()
    )
    assert "no faults" in run("cards", "check", "mine.yaml").stdout
    assert "exists" in run("cards", "export", "mine.yaml").stderr
    faults = run(
        "cards", "check", database(here, ("Go Green", "公园"), ("name: Villa", "name: " + "Villa " * 60))
    ).stderr.splitlines()
    assert "sprawlopolis: card 3" in faults[0]
    assert "does not fit" in faults[-1]
    assert all("mine.yaml: line " in fault for fault in faults)


def test_the_examples_are_valid():
    assert [citydeck.verify(example(game), time_limit=60)["verdict"] for game in GAMES] == ["valid"] * 3
