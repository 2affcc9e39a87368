"""How hard is this?"""

import json

import pytest
from playwright.sync_api import expect

from citydeck.page import hardness
from citydeck.page.request import Malformed, Request
from scorer.database.load import load
from tests.citydeck.page.phones import served_and_in_the_app
from tests.helpers import run

ENTRY = {"game": "sprawlopolis", "keys": {"conditions": "2, 3, 17", "difficulty": "hard"}, "grid": {}, "players": []}


def answer(margins):
    return hardness.hardness(Request({"entry": ENTRY, "margins": margins}, load()))


def test_it_goes_on_with_the_commands_games(monkeypatch):
    monkeypatch.setattr(hardness, "_SECONDS", 0)
    second = answer(answer([])["margins"])
    arguments = "--games", 2, "--conditions", "2,3,17", "--difficulty", "hard", "--json"
    totals = json.loads(run("playtest", "sprawlopolis", *arguments).stdout)["totals"]
    assert sorted(second["margins"]) == [own["total"] - 22 for own in totals for _ in range(own["count"])]
    assert not second["done"]


@pytest.mark.parametrize(
    ("margins", "verdict", "words"),
    [
        ([-5] * 30, "Nearly impossible", "win 0% to 11%. It ends 5.0 points short"),
        ([0, -1] * 15, "A fair challenge", "won 15 of 30 games"),
    ],
)
def test_the_verdict(margins, verdict, words):
    found = answer(margins)
    assert (found["done"], found["verdict"], words in " ".join(found["lines"])) == (True, verdict, True)


@pytest.mark.parametrize("margins", [None, "1", [1.5], [10**400]])
def test_odd_margins_are_refused(margins):
    with pytest.raises(Malformed):
        answer(margins)


@served_and_in_the_app
def test_the_page_shows_it_growing_and_other_conditions_have_their_own(phone):
    phone.start("Sprawlopolis")
    phone.tap("#next", "2 Bloom Boom", "3 Go Green")
    expect(phone.button("How hard is this?")).to_have_count(0)
    phone.tap("17 Tourist Traps", "How hard is this?")
    phone.says("A program won", "#hardness")
    phone.tap("17 Tourist Traps", "18 Sprawlopolis")
    expect(phone.button("How hard is this?")).to_be_visible()
    phone.tap("18 Sprawlopolis", "17 Tourist Traps")
    phone.says("A program won", "#hardness")
    phone.tap("#done")
