"""Deals, standings, the coach and the log, on the page."""

import json
import re
from urllib.parse import unquote

import pypdfium2
from playwright.sync_api import expect

import citydeck
from benchmarks.simulate.sprawlopolis import from_a_hand
from tests.citydeck.page.phones import served_and_in_the_app
from tests.helpers import ROOT, deck_of, example, run
from tests.paper import codes, text_of

ORDER = [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
GAMES = [from_a_hand(deck_of("sprawlopolis"), [3, 10, 18], ORDER, seed) for seed in range(2)]
LOG = ROOT / "tests/cases/log-v1.json"


def asked(*words, stdin=None):
    return json.loads(run(*words, "--json", stdin=stdin).stdout)


def total_of(game):
    return citydeck.score(game.text())["results"][0]["total"]


@served_and_in_the_app
def test_a_seed_gives_the_commands_deal(phone):
    deal = asked("deal", "--seed", "week 1")
    phone.tap("@play")
    phone.tap("Other deals")
    phone.field("A seed: any word").fill("week 1")
    phone.tap("Deal")
    phone.says("Target 31")
    assert "11, 13" not in phone("main").inner_text()
    assert [
        symbol.text.rpartition("#")[2] for symbol in codes(pypdfium2.PdfDocument(phone.download("Deal sheet"))[0])
    ] == [deal["code"]]
    phone.tap("Score my city", "@play", "Today's deal")
    today = asked("deal", "--today")
    expect(phone.page).to_have_url(re.compile(f"#{today['code']}$"))


def test_a_table_is_held_to_a_deal_that_came_as_a_link(phone):
    phone.page.goto(f"{phone.address}#{asked('deal', '--seed', 'week 1')['code']}")
    phone.is_on("deal")
    own = GAMES[0]._replace(order=()).text()
    phone.open(f"difficulty: easy\n{own}")
    phone.tap("Check against a deal", "Deal week 1, Sprawlopolis")
    phone.says("it was played on easy, not normal")
    phone.open(own)
    phone.tap("Check against a deal", "Deal week 1, Sprawlopolis")
    phone.says("Valid", ".verdict")
    phone.holds(GAMES[0].text())


@served_and_in_the_app
def test_the_coach_says_what_the_command_says(phone):
    better = asked("coach", "-", "--time-limit", 60, stdin=GAMES[0].text())["better"]
    phone.open(GAMES[0].text())
    phone.tap("Coach", "What would have scored more?")
    phone.says(f"for a total of {better['total']}.")
    assert len(phone.marked("placed")) == 8

    begun = "game: sprawlopolis\nconditions: 1, 2, 3\n\nRew Cew\nIsw P"
    phone.open(begun)
    phone.tap("Coach", "Still playing? Play on from here")
    phone.says("in your hand")
    assert phone.field("Cards in the city so far").input_value() == "1"


def test_par_waits_for_a_city_and_is_shown_card_by_card_with_its_cautions(phone):
    phone.paste(f"conditions: 3, 10, 18\norder: {ORDER}")
    phone.is_on("deal")
    assert "Par" not in phone("main").inner_text()
    phone.open(GAMES[0].text())
    phone.tap("Coach", "Find par", "Next card")
    phone.says("1 of 15: Card 4")
    phone.says("You may still beat it")
    assert (len(phone.marked("placed")), phone(".cell .tile").count()) == (4, 4)


@served_and_in_the_app
def test_standings_rank_files_of_any_form(phone, tmp_path):
    files = {
        "Ada.txt": GAMES[0]._replace(order=()).text(),
        "code.txt": citydeck.score(GAMES[1].text())["code"],
        "boast.txt": f"claim: 99\n{GAMES[1].text()}",
        "junk.txt": "game: sprawlopolis\nP Qew",
        "deal.txt": asked("deal", "--seed", "week 1")["city"],
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    phone.tap("@club")
    phone('[aria-label="Add files"]').set_input_files([tmp_path / name for name in files])
    phone.says("Entries: 5")
    phone.page.reload()
    phone.entrant("code.txt").fill("Ben")
    phone.tap("Deals and season")
    phone('label:has-text("Deal week 1") input').check()
    phone.page.reload()
    phone.settle()
    expect(phone('[data-source="code.txt"] summary')).to_have_text(
        f"BenDeal week 1 · {total_of(GAMES[1])}".replace("-", "−")
    )
    rows = phone(".listing >> nth=0").locator("tbody tr:first-child")
    best_first = sorted([(total_of(GAMES[0]), "Ada"), (total_of(GAMES[1]), "Ben")], reverse=True)
    expect(rows).to_have_text([f"{rank}{name}{total}loss" for rank, (total, name) in enumerate(best_first, 1)])
    phone.says("too high", ".listing >> nth=1")
    phone.says("not a block", ".listing >> nth=1")
    assert phone.download("CSV").read_bytes().startswith('\ufeff"rank","player"'.encode())
    assert f"1. {best_first[0][1]}" in text_of(*pypdfium2.PdfDocument(phone.download("PDF")))


def test_the_log_is_kept_and_moves_to_a_computer_and_back(phone, tmp_path):
    phone.open(example("sprawlopolis"))
    phone.tap("Add to my log")
    phone.is_kept()
    phone.tap("@games")
    phone.says("26 of 27", ".kept")
    phone.says("The log has 1 game.")
    for added in 4, 0:
        phone('[aria-label="Import"]').set_input_files(LOG)
        phone.says(f"Added {added}; 0 corrected; {5 - added} already")
    phone.page.reload()
    phone.says("The log has 5 games.")
    assert phone("#games").bounding_box()["y"] < phone.button("Statistics").bounding_box()["y"]
    phone.tap("Statistics", "Export and import")
    counts = [phone(f".combinations rect{state}").count() for state in ("", ".played", ".won")]
    assert (counts, phone(".combinations .won").text_content()) == ([816, 1, 1], "3, 10, 18")
    computer = ["log", "--log", tmp_path / "log.sqlite", "import"]
    assert [asked(*computer, file)["added"] for file in (phone.download("Export"), LOG)] == [5, 0]
    phone.tap("Remove Urbo")
    phone.says("The log has 4 games.")
    phone('[aria-label="Import"]').set_input_files(ROOT / "examples/urbo.txt")
    phone.says("This is no exported log.")
    phone.tap("One not yet won")
    phone.is_on("deal")


@served_and_in_the_app
def test_a_season_from_a_chat_that_is_exported_twice(phone, tmp_path):
    chat = (ROOT / "examples/season/chat.txt").read_text()
    deals = [asked("deal", "--seed", f"week {week}")["code"] for week in (1, 2)]
    phone.tap("@club")
    for text, told in (
        ("\n".join(chat.splitlines()[:3]), "of which 2 are new"),
        (chat, "It holds 6 entries, of which 4 are new"),
    ):
        (tmp_path / "chat.txt").write_text(text)
        phone('[aria-label="Add files"]').set_input_files(tmp_path / "chat.txt")
        phone.says(told)
    phone.tap("Deals and season")
    for box in phone('label:has-text("Conditions") input').all():
        box.check()
    phone.tap("Best results that count (0 for all): one more")
    phone.page.reload()
    phone.says("chat.txt660", ".listing >> nth=-1")
    season = asked("standings", tmp_path / "chat.txt", "--deal", deals[0], "--deal", deals[1], "--best", 1)["season"]
    rows = ["".join(map(str, row.values())) for row in season]
    expect(phone(".listing >> nth=0").locator("tbody tr")).to_have_text(rows)
    phone.says(re.compile(r"Conditions 3, 10, 18 · \d+ · \S*2026"), ".entrant summary >> nth=0")


def test_a_logged_play_is_corrected_in_place_and_sent_to_bg_stats(phone):
    phone.tap("@games")
    phone('[aria-label="Import"]').set_input_files(LOG)
    old = json.loads(LOG.read_text())["games"][0]
    phone.tap(f'.recent:has-text("{old["title"]}")', "#to-enter", "Blocks", "park")
    phone('.cell:has(.tile):not([aria-label*="park"])').first.tap()
    phone.share()
    phone.field("Played by").fill("Zoë")
    phone.settle()
    phone.page.evaluate("() => { window.open = (url) => { window.sent = url; }; }")
    phone.tap("Keep, and send to BG Stats", "Open BG Stats")
    [play] = [play for play in phone.stored("log") if play["id"] == old["id"]]
    assert (len(phone.stored("log")), play["date"], play["players"]) == (5, old["date"], "Zoë")
    assert play["totals"] != old["totals"]
    sent = json.loads(unquote(phone.page.evaluate("window.sent").partition("data=")[2]))
    assert (sent["sourcePlayId"], sent["players"][0]["name"]) == (old["id"], "Zoë")

    phone.start("Sprawlopolis")
    for row in range(6):
        phone.tap(f".piece[data-face] >> nth={row}")
        phone.tap_cell(2 * row + 1, 1)
    phone.fill_about("Date", "2026-10-03")
    phone.settle()
    phone.tap("Add to my log")
    phone.says("Only 6 of its 15 cards", "[role=status]")
    phone.tap("It is over")
    phone.is_kept()
    assert "2026-10-03" in [play["date"] for play in phone.stored("log")]


def test_a_damaged_play_hides_no_other(phone):
    play = json.loads(LOG.read_text())["games"][0]
    records = {f"citydeck/log/1/{play['id']}": json.dumps(play), "citydeck/log/1/aa": '{"id', "citydeck/log/2/bb": "[]"}
    phone.upgrade(records)
    phone.tap("@games")
    for id in "aa", "bb":
        phone.says(f"The play {id} is damaged")
        phone.button("Remove the damaged play").first.tap()
        expect(phone("main")).not_to_contain_text(f"The play {id}")
    phone.says("The log has 1 game.")
    assert phone.stored("log") == [play]
