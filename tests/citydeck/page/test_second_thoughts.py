"""Reloads, corrections and games that are not over. Only the page's own code is at work, so `serve` will do."""

from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.test_league import GAMES
from tests.helpers import ROOT, example

BEGUN = "game: sprawlopolis\nconditions: 1, 2, 3\n\nRew Cew\nIsw P"


def stored(phone, kind):
    return phone.page.evaluate(f"Object.keys(localStorage).filter((key) => key.includes('/{kind}/')).length")


def test_the_verdict_follows_the_table(phone):
    phone.open(example("sprawlopolis").replace("claim: 26", "claim: 30"))
    phone.says("Wrong claim", ".verdict")
    phone.page.reload()
    phone.says("Wrong claim", ".verdict")
    phone.tap("@games")
    phone.says("Wrong claim. Loss", ".recent")
    phone.tap(".recent")
    phone.field("What you counted").fill("26")
    phone.says("Valid", ".verdict")


def test_opening_share_changes_nothing_and_a_name_is_only_offered(phone):
    phone.open(BEGUN)
    phone.share()
    phone.field("Played by").fill("Zoë")
    phone.field("Played by").blur()
    phone.open(example("sprawlopolis"))
    phone.tap("#to-enter", "Blocks", "park")
    for column in 1, 2:
        phone.tap_cell(1, column)
    phone.tap("#undo")
    phone.result()
    before = phone.stored("undo"), [table["entry"] for table in phone.stored("table")]
    phone.share()
    assert (phone.stored("undo"), [table["entry"] for table in phone.stored("table")]) == before
    phone.tap("Zoë")
    expect(phone.field("Played by")).to_have_value("Zoë")


def test_a_correction_and_a_date_reach_the_kept_play_and_the_club_at_once(phone):
    phone.open(example("sprawlopolis"))
    phone.tap("Add to my log")
    phone.is_kept()
    phone.tap("Add to the club", "#to-enter", "Blocks", "park")
    phone.tap_cell(1, 3)
    phone.settle()
    corrected = phone.stored("table")[0]["code"]
    phone.tap("#to-home")
    phone.settle()
    [play], [entrant] = phone.stored("log"), phone.stored("entrant")
    assert (play["totals"]["team"], entrant["entry"]["grid"]["1,3"]) == (
        citydeck.score(corrected)["results"][0]["total"],
        "P",
    )
    assert play["totals"]["team"] != 26
    phone.tap("@games", ".kept .recent")
    phone.fill_about("Date", "2026-10-03")
    phone.settle()
    assert [(own["id"], own["date"]) for own in phone.stored("log")] == [(play["id"], "2026-10-03")]

    phone.tap("@games", ".tables .square")
    phone.says("Bin: 1")
    assert (phone.stored("log"), phone.stored("table")) == ([], [])
    phone.tap("Put it back")
    expect(phone("#games li")).to_have_class(["kept"])


def test_another_claim_is_the_same_game_in_the_log(phone):
    phone.open(example("sprawlopolis"))
    phone.tap("Add to my log")
    phone.is_kept()
    phone.open(example("sprawlopolis").replace("claim: 26", "claim: 30"))
    phone.tap("Add to my log")
    phone.says("This game is in your log already.")
    assert stored(phone, "log") == 1
    phone.tap("Count it twice")
    phone.is_kept()
    assert stored(phone, "log") == 2


def test_a_game_that_may_not_be_over_is_asked_about(phone):
    phone.open(BEGUN)
    phone.says("only 4 of their blocks", "main")
    phone.open("game: rome\nplayer: Ada\nfarm R2\nplayer: Ben\ncoins: 9")
    phone.says("No city is entered for Ben.", "main")
    phone.open(BEGUN.replace("conditions: 1, 2, 3", ""))
    phone.tap("Add to my log")
    phone.says("Is the game over?", "[role=status]")
    assert stored(phone, "log") == 0
    phone.tap("It is over")
    phone.is_kept()
    assert "conditions ," not in phone("[role=status]").inner_text()
    phone.tap("Choose the conditions")
    phone.is_on("conditions")


def test_a_slip_is_offered_as_a_guess(phone):
    phone.open(BEGUN.replace("Isw", "P"))
    phone.says("other blocks may fit too", ".verdict")


def test_standings_keep_the_order_secret(phone):
    phone.open(GAMES[0].text())
    phone.tap("Add to the club", "Show")
    phone.says("starting with card 4", ".listing h2")
    assert "11" not in phone(".listing h2").inner_text()


def test_a_reload_says_that_it_lost_the_photo(phone):
    phone.tap("@start", "Sprawlopolis")
    phone.page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    phone.choose_photo(ROOT / "examples/simulated-photo.jpg")
    phone.says("Reading the photo")
    phone.page.reload()
    phone.says("Choose it again", "[role=alert]")
