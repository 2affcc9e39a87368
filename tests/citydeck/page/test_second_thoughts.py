"""Reloads, corrections and games that are not over. Only the page's own code is at work, so `serve` will do."""

import pytest
from playwright.sync_api import expect

from tests.citydeck.page.test_league import GAMES
from tests.helpers import ROOT, example

BEGUN = "game: sprawlopolis\nconditions: 1, 2, 3\n\nRew Cew\nIsw P"


def stored(phone, kind):
    return phone.page.evaluate(f"Object.keys(localStorage).filter((key) => key.includes('/{kind}/')).length")


def test_a_verdict_lasts_until_the_table_changes(phone):
    phone.open(example("sprawlopolis").replace("claim: 26", "claim: 30"))
    phone.tap("Check")
    phone.says("Wrong claim", ".verdict")
    phone.page.reload()
    phone.says("Wrong claim", ".verdict")
    phone.tap("#to-tables")
    phone.says("Wrong claim. Loss", ".recent")
    phone.tap("Back")
    phone.field("Claimed total").fill("26")
    phone.settle()
    expect(phone.button("Check")).to_be_visible()


@pytest.mark.parametrize(("where", "kind"), [("log", "log"), ("standings", "entrant")])
def test_a_corrected_table_counts_once(phone, where, kind):
    phone.open(example("sprawlopolis"))
    phone.tap(f"Add to {where}")
    phone.says(f"Added to the {where}")
    phone.tap("#to-enter", "Blocks", "park")
    phone.tap_cell(1, 3)
    phone.tap("#to-score", f"Add to {where}")
    phone.says("Corrected in the log" if kind == "log" else "Replaced in the standings")
    assert stored(phone, kind) == 1
    phone.tap("Keep both")
    phone.settle()
    assert stored(phone, kind) == 2


def test_another_claim_is_the_same_game_in_the_log(phone):
    phone.open(example("sprawlopolis"))
    phone.tap("Add to log")
    phone.says("Added to the log")
    phone.open(example("sprawlopolis").replace("claim: 26", "claim: 30"))
    phone.tap("Add to log")
    phone.says("Already in the log")
    assert stored(phone, "log") == 1
    phone.tap("Add it again")
    phone.says("Added to the log")
    assert stored(phone, "log") == 2


def test_a_game_that_may_not_be_over_is_asked_about(phone):
    phone.open(BEGUN)
    phone.says("only 4 of their blocks", "main")
    phone.open("game: rome\nplayer: Ada\nfarm R2\nplayer: Ben\ncoins: 9")
    phone.says("No city is entered for Ben.", "main")
    phone.open(BEGUN.replace("conditions: 1, 2, 3", ""))
    phone.tap("Add to log")
    phone.says("Is the game over?", "[role=status]")
    assert stored(phone, "log") == 0
    phone.tap("Add it anyway")
    phone.says("Added to the log")
    assert "conditions ," not in phone("[role=status]").inner_text()
    phone.tap("Choose the conditions")
    phone.is_on("conditions")


def test_a_slip_is_offered_as_a_guess(phone):
    phone.open(BEGUN.replace("Isw", "P"))
    phone.tap("Check")
    phone.says("other blocks may fit too", ".verdict")


def test_standings_keep_the_order_secret(phone):
    phone.open(GAMES[0].text())
    phone.tap("Add to standings", "Show", "Rank them")
    phone.says("starting with card 4", ".listing h2")
    assert "11" not in phone(".listing h2").inner_text()


def test_a_reload_says_that_it_lost_the_photo(phone):
    phone.page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    phone.choose_photo(ROOT / "examples/simulated-photo.jpg")
    phone.says("Reading the photo")
    phone.page.reload()
    phone.says("Choose it again", "[role=alert]")
