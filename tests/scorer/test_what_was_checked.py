"""A verdict says what came of the claims, and what was taken on trust."""

import pypdfium2
import pytest

import citydeck
from citydeck.page import opening, scoring
from citydeck.page.request import Request
from scorer.database.load import load
from tests.helpers import example, run
from tests.paper import text_of

ROME = "game: rome\nplayer: Mum\ncoins: 900\nfarm R2\n"


@pytest.mark.parametrize(
    ("text", "claim", "words"),
    [
        (ROME, "none", "no claim"),
        (f"{ROME}claim: 900", "matched", "is right"),
        (f"{ROME}claim: 901", "wrong", ""),
        (f"{ROME}claim: 901\nunsure: r1c1", "unchecked", "not be settled"),
        ("game: urbo\nplayer: A\nhand:\nplayer: B\nhand: 3\nclaim dollars: 5", "unchecked", "not be settled"),
    ],
)
def test_what_came_of_the_claim(text, claim, words):
    verified = citydeck.verify(text)
    assert (verified["claim"], len(verified["checked"])) == (claim, bool(words))
    assert words in "".join(verified["checked"])


@pytest.mark.parametrize(
    ("text", "things"),
    [
        (example("sprawlopolis"), []),
        ("conditions: 1, 2, 3\nextra beaches: 4\nP X", ["Beaches (4)"]),
        (ROME, ["coins (Mum 900)", "on offer"]),
        (f"{ROME}temple=7\ninfluence cards: 3, 6", ["coins", "cards (Mum 9)", "aqueducts (Mum 7)", "on offer"]),
        (example("rome"), ["coins", "point tokens", "influence tokens", "each round", "on offer"]),
        (example("urbo"), ["whose hand"]),
        ("game: urbo\ndeck: retail\nplayer: A\nhand:\nplayer: B\nhand: 3", ["city", "left to B", "retail deck"]),
    ],
)
def test_what_was_taken_on_trust(text, things):
    sentences = citydeck.verify(text, time_limit=60)["on_trust"]
    assert all(thing in sentence for thing, sentence in zip(things, sentences, strict=True))


def test_the_terminal_the_sheet_the_csv_and_the_page_say_it(here):
    text = f"{ROME}claim: 900"
    shown = run("verify", "-", "--sheet", "sheet.pdf", "--csv", "all.csv", stdin=text).stdout
    entry = opening.read(Request({}, load(), text.encode()))["entry"]
    check = scoring.verify(Request({"entry": entry}, load()))["check"]
    sheet = text_of(pypdfium2.PdfDocument(here / "sheet.pdf")[0])
    assert "The claim is right. Taken on trust: coins;" in shown
    for said in sheet, (here / "all.csv").read_text("utf-8"), " ".join(check["checked"] + check["on_trust"]):
        assert "The claim is right." in said and "Taken on trust: the coins (Mum 900)." in said
