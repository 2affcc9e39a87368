"""The rulebooks, read back from their pages."""

import re
from functools import cache

import pytest

import citydeck
from pnp.draw.pen import Look
from pnp.export.pdf import Order
from pnp.layout import book
from pnp.opolis.rulebook import CITY, CONDITIONS
from tests.helpers import GAMES, ROOT, database, run
from tests.paper import codes, kit, text_of


@cache
def pages(game):
    return [page for page in kit(game, layout="fronts", order=Order(only="rules")) if "· Rules ·" in text_of(page)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("sprawlopolis", "start player|city side up|do not show your hand|deck is empty|Playing alone|harder game"),
        (
            "urbo",
            "2 to 5 players|players is our advice§|oldest player|dealer's left|"
            "Only if you cannot|hand secret|Loan is empty|no free side|back to its player",
        ),
        (
            "rome",
            "oldest player|hand is secret|deck I runs out|Unspent bricks and cogs are lost|"
            "two emissaries each|A starting card gives nothing at once",
        ),
    ],
)
def test_it_answers_a_new_groups_questions_with_no_word_about_software(game, answers):
    text = re.sub(r"citydeck · .*? 50 mm", "", text_of(*pages(game)))
    assert [answer for answer in answers.split("|") if answer not in text] == []
    assert re.findall(r"citydeck|\w=\d|holes: |--|\*|\(ruling|\(as owners|\{|\bfile\b", text) == ["citydeck"]
    assert [symbol.text[:4] for symbol in codes(pages(game)[-1])] == ["CD1-"]


@pytest.mark.parametrize(
    ("game", "working"),
    [
        # Each was worked from the rules.
        ("sprawlopolis", "2 + 4 + 4 + 4 − 5 + 4 + 9 + 8 = 30"),
        (
            "urbo",
            "$930 + $230 = $1,160|$520 + $500 = $1,020|Cy: 3 cards|Ben's $1,020 is less than Ada's $1,160. Ben wins",
        ),
        ("rome", "Residential: 48 (4 + 18 + 18 + 8)|Aqueducts: 12|Temples: 8|Total: 87|1 brick and 1 cog for 3 coins"),
    ],
)
def test_the_worked_score(game, working):
    assert [words for words in working.split("|") if words not in text_of(*pages(game))] == []


def test_a_screen_spells_out_the_marks_of_a_rulebook():
    assert "5 coins‡" in text_of(*pages("rome")) and "‡ what owners" in text_of(pages("rome")[0])
    assert "5 coins (as owners report)" in " ".join(run("rules", "rome").stdout.split())


@pytest.mark.parametrize(("url", "words"), [(None, "shows only letters"), ("https://example.org/", "scan this")])
def test_the_code_is_called_a_link_only_if_it_is_one(url, words):
    assert words in text_of(*kit("urbo", order=Order(only="rules"), look=Look(url=url)))


def test_the_worked_city_can_be_built_with_the_kit():
    text = f"conditions: {' '.join(map(str, CONDITIONS))}\ndeck: retail\nclaim: 30\n{CITY}"
    assert citydeck.verify(text, time_limit=60)["verdict"] == "valid"


def test_a_changed_value_reaches_the_worked_score(tmp_path):
    cards = database(tmp_path, ("[4, 12, 24, 40]", "[4, 15, 24, 40]"))
    assert "Total: 90" in text_of(*kit("rome", order=Order(only="rules"), cards=cards))


@pytest.mark.parametrize(("game", "verdicts"), [("sprawlopolis", "+++---"), ("urbo", "+++---"), ("rome", "++---")])
def test_the_scorer_agrees_with_the_captions_on_what_is_legal(monkeypatch, game, verdicts):
    rows = []
    monkeypatch.setattr(book.Book, "row", lambda self, row: rows.append(row))
    kit(game, order=Order(only="rules"))
    shown = [panel.legal for row in rows for panel in row.panels if panel.legal is not None]
    assert "".join("+" if legal else "-" for legal in shown) == verdicts


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_format_1_database_prints_a_whole_kit(game):
    document = kit(game, cards=ROOT / "tests/cases/cards-v1.yaml")
    assert [mark.get_title() for mark in document.get_toc()][-4:] == [
        "Rules booklet",
        "Score sheet",
        "Score pad",
        "Box",
    ]


@pytest.mark.slow
def test_a_deck_without_the_examples_cards_still_has_a_rulebook(tmp_path):
    swaps = ("id: concordia", "id: pax"), ("letter: S", "letter: T"), ("number: 7\n", "number: 70\n")
    cards = database(tmp_path, *swaps)
    for game in GAMES:
        assert "A whole score" in text_of(*kit(game, order=Order(only="rules"), cards=cards))
