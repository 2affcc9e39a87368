"""An error gives the line, the column, the text and the likely fix."""

import io
import zipfile

import pytest
from PIL import Image

from scorer import limits
from tests.helpers import refusal

SPRAWL, ROME, URBO = "game: sprawlopolis\n", "game: rome\nplayer: Ada\n", "game: urbo\nplayer: Ada\n"
MAIL = b"MIME-Version: 1.0\n"


@pytest.mark.parametrize(
    ("text", "place", "fix"),
    [
        (SPRAWL + "P Cew\nP Zew", "line 3, column 3: 'Zew'", "Write a zone"),
        (SPRAWL + "P Rn", "line 2, column 3: 'Rn'", "as in 'Rns'"),
        (SPRAWL + "P Rnn", "line 2, column 3: 'Rnn'", "two different sides"),
        (SPRAWL + "P,,prak", "line 2, column 4: 'prak'", "Did you mean 'park'?"),
        ("Zew Qns\nP   Cew", "line 1, column 1: 'Zew'", "not a block"),
        ("P Cew Rwq\nP Cew Rew", "line 1, column 7: 'Rwq'", "not a block"),
        ("Prak Resdential\nP Cew", "line 1, column 1: 'Prak'", "Did you mean"),
        ("Park Housing Shops\nP Rew Cew", "line 1, column 6: 'Housing'", "not a block"),
        ("Cz\nP Cew\ngame: sprawlopolis", "line 1, column 1: 'Cz'", "not a block"),
        ("fram R2\nR3 market\ngame: rome", "line 1, column 1: 'fram'", "Did you mean 'farm'?"),
        ("R33 X5\nR3 R5\ngame: urbo", "line 1, column 1: 'R33'", "intensities 1 to 6"),
        (SPRAWL + "dificulty: hard\nP", "line 2, column 1: 'dificulty'", "Did you mean 'difficulty'?"),
        (SPRAWL + "dificulty,hard\nP", "line 2, column 1: 'dificulty'", "Did you mean 'difficulty'?"),
        (SPRAWL + "cliam roads: 3\nP", "line 2, column 1: 'cliam roads'", "Did you mean 'claim'?"),
        ("difficulty hard\nP", "line 1, column 1: 'difficulty hard'", "needs a colon"),
        (SPRAWL + "difficulty: hrad\nP", "line 2, column 13: 'hrad'", "Did you mean 'hard'?"),
        (SPRAWL + "claim: 3\nP\nclaim: 4", "line 4, column 8: '4'", "already '3' on line 2"),
        (SPRAWL + "claim: many\nP", "line 2, column 8: 'many'", "whole number"),
        (SPRAWL + "claim raods: 3\nP", "line 2, column 1: 'claim raods'", "Did you mean 'roads'?"),
        (SPRAWL + "conditions: 2, 19\nP", "line 2, column 16: '19'", "from 1 to 18"),
        (
            SPRAWL + "conditions: 2, Zebra Crossing\nP",
            "line 2, column 16: 'Zebra Crossing'",
            "no such condition",
        ),
        (SPRAWL + "conditions: 2, 3, 2\nP", "line 2, column 19: '2'", "listed twice"),
        (SPRAWL + "conditions: 3, Go Green\nP", "line 2, column 16: 'Go Green'", "listed twice"),
        (SPRAWL + "P\nclaim: 1\nP", "line 4, column 1: 'P'", "Keep a grid's rows together"),
        ("game: sprawlopoly\nP", "line 1, column 7: 'sprawlopoly'", "Did you mean 'sprawlopolis'?"),
        (ROME + "coins: -3", "line 3, column 8: '-3'", "cannot be negative"),
        (ROME + "coins: 2.5", "line 3, column 8: '2.5'", "whole number"),
        (ROME + "influence: 3", "line 3, column 1: 'influence'", "Did you mean 'influence tokens'?"),
        (ROME + "player: ADA", "line 3, column 9: 'ADA'", "line 2 has a player of this name"),
        (ROME + "farm aquaduct", "line 3, column 6: 'aquaduct'", "Did you mean 'aqueduct'?"),
        (ROME + "farm temple", "line 3, column 6: 'temple'", "temple=7"),
        (ROME + "farm aquaduct=4", "line 3, column 6: 'aquaduct=4'", "Write 'aqueduct'"),
        (SPRAWL + "P Cew\nSent from my phone\nP Cew", "line 3, column 1: 'Sent'", "not a block"),
        (ROME + "R2 R2 market\nfarm arena temple:7", "line 4, column 12: 'temple:7'", "temple=7"),
        (ROME + "R2 minerva:7", "line 3, column 4: 'minerva:7'", "temple=7"),
        (ROME + "R2 farm\nBen:\nR2 farm", "line 5, column 1: 'R2 farm'", "'player: NAME'"),
        (ROME + "points: 4", "line 3, column 1: 'points'", "Did you mean 'point tokens'?"),
        (SPRAWL + "Rew Cew / Isw P", "line 2, column 9: '/'", "a line of its own"),
        (URBO + "hand:\nP1 P2\nplayer: Ben\nhand: R1", "line 4, column 1: 'P1 P2'", "join the lines"),
        (URBO + "deck: retail\nhand: red3 and 4", "line 4, column 12: 'and'", "not a card"),
        (URBO + "deck: retail\nhand: B3", "line 4, column 7: 'B3'", "spell out its colour"),
        (ROME + "farm market=3", "line 3, column 6: 'market=3'", "only a temple"),
        ("game: rome\ncoins: 3\nplayer: Ada\nplayer: Ben", "line 2, column 1: 'coins'", "below a 'player:' line"),
        ("game: urbo\nR7", "line 2, column 1: 'R7'", "deck: retail"),
        (URBO + "hand: R1 R7", "line 3, column 10: 'R7'", "deck: retail"),
        (URBO, "line 2, column 1", "no 'hand:' line"),
        (URBO + "hand:\nwinner: Adda", "line 4, column 9: 'Adda'", "Did you mean 'Ada'?"),
        ("game: urbo\nlast: 2, 2\nR1 R2", "line 2, column 7: '2, 2'", "no card lies there"),
        (SPRAWL + "format: 2\nP", "line 2", "newer citydeck"),
    ],
)
def test_place_and_fix(text, place, fix):
    first = refusal(text).splitlines()[0]
    assert first.startswith(place)
    assert fix in first


def test_all_of_a_files_errors_come_together():
    message = refusal(SPRAWL + "dificulty: hard\nconditions: 2, 2, 40\nP Rn\nZew P")
    assert [line.split(",")[0] for line in message.splitlines()] == [
        "line 2",
        "line 3",
        "line 3",
        "line 4",
        "line 5",
    ]


def test_a_grid_of_nothing_but_mistakes_stops_early_and_lists_the_first():
    message = refusal(SPRAWL + "P\n" + "".join(" ".join(f"x{r}{n:03}" for n in range(200)) + "\nP\n" for r in range(9)))
    assert message.startswith("line 3, column 1: 'x0000': this is not a block")
    assert message.endswith("stopped after 100 errors")


def test_a_file_with_nothing_to_score_says_what_was_ignored():
    assert "Line 2: 'Ada: P1 I4' was skipped" in refusal("game: urbo\nAda: P1 I4")


def test_a_file_that_fits_two_games_asks_which():
    assert "'game: urbo' or 'game: rome'" in refusal("R2 R3")


def archive(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in members.items():
            packed.writestr(name, data)
    return file.getvalue()


def png(width, height):
    file = io.BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b" \n# nothing\n,,,\n", "empty"),
        (b"{\\rtf1 P}", "rich-text"),
        (b"\xd0\xcf\x11\xe0 and so on", "old Office file"),
        (b'{"game": "rome"}', "JSON"),
        (b"<!DOCTYPE html><p>P", "HTML"),
        (bytes(range(1, 128)) * 3, "binary"),
        (b"P \x81 P", "not text in UTF-8"),
        (archive(**{"word/document.xml": "P"}), "office document"),
        (archive(**{"xl/workbook.xml": "P"}), "damaged"),
        (b"%PDF-1.4 and no more", "damaged"),
        (b"\x89PNG and no more", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_of_another_kind(data, words):
    assert words in refusal(data)


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [
        lambda: b"P " * limits.TEXT_BYTES,
        lambda: b"\n" * (limits.TEXT_LINES + 1) + b"P",
        lambda: b"P" * (limits.LINE_LENGTH + 1),
        lambda: SPRAWL + "P\n" * (limits.GRID_SIDE + 1),
        lambda: SPRAWL + "P " * (limits.GRID_SIDE + 1),
        lambda: SPRAWL + "P" + "," * limits.GRID_SIDE + "P",
        lambda: SPRAWL + f"claim: {'9' * (limits.DIGITS + 1)}\nP",
        lambda: SPRAWL + f"notes: {'x' * (limits.VALUE_LENGTH + 1)}\nP",
        lambda: "game: rome\n" + "".join(f"player: P{n}\n" for n in range(limits.PLAYERS + 1)),
        lambda: f"game: rome\nplayer: {'x' * (limits.NAME_LENGTH + 1)}",
        lambda: archive(**{"xl/workbook.xml": " " * (limits.WORKBOOK_BYTES + 1)}),
        lambda: SPRAWL + "Hello\n" * (limits.SKIPPED_LINES + 1) + "P",
        lambda: MAIL + b"Subject: " + b"la " * limits.MAIL_HEADERS + b"\n\nP",
        lambda: MAIL + b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\nP\n" * (limits.MAIL_PARTS + 1),
        lambda: MAIL + b"\n" * limits.MAIL_LINES,
        lambda: "CD1-" + "0" * limits.CODE_LENGTH,
        lambda: png(8200, 8000),
        lambda: png(20000, 20000),
        lambda: b"\x89PNG" + bytes(limits.FILE_BYTES),
    ],
)
def test_input_past_a_limit_is_refused(make):
    assert "limit" in refusal(make())
