"""The page in a real Chromium, at phone size."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

import citydeck
from benchmarks.simulate.sprawlopolis import deal
from tests.helpers import GAMES, ROOT, deck_of, example

expect.set_options(timeout=20_000)


def tap(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).tap()


def cell(page, row, column):
    page.locator(f'[data-cell="{row},{column}"]').tap()


def holds(page, text):
    """The address holds this very table, and the score is the command line's."""
    scored = citydeck.score(text)
    expect(page).to_have_url(re.compile(f"#{scored['code']}$"))
    totals = " · ".join(str(result["total"]) for result in scored["results"]).replace("-", "−")
    expect(page.locator("#to-score")).to_have_text(
        f"Score {totals}" + (f" of {scored['target']}" if scored["target"] is not None else "")
    )


def paste(page, text):
    page.locator("#to-files").tap()
    page.get_by_label("Paste a city file").fill(text)
    tap(page, "Read it")


def test_a_full_sprawlopolis_city_takes_at_most_60_taps(page):
    game = deal(deck_of("sprawlopolis"), 3)
    page.evaluate("() => { window.taps = 0; addEventListener('click', () => (window.taps += 1), true); }")
    for number in game.conditions:
        tap(page, re.compile(f"^{number} "))
    turned = False
    for move in game.moves:
        if move.turned != turned:
            tap(page, "Turned")
            turned = move.turned
        tap(page, re.compile(f"^Card {move.card}:"))
        cell(page, *move.cell)
    holds(page, game.text())
    assert 33 <= page.evaluate("window.taps") <= 60
    page.reload()
    holds(page, game.text())


def test_single_blocks_cards_beneath_and_undo(page):
    cell(page, 1, 1)
    tap(page, "Blocks")
    tap(page, "commercial, road north to south")
    tap(page, "park")
    cell(page, 1, 0)
    holds(page, "P Cns")
    tap(page, "Cards")
    tap(page, "Beneath")
    tap(page, re.compile("^Card 7:"))
    cell(page, 1, 1)
    holds(page, "P Cns Ins\n. Cew Rnw")
    tap(page, "Undo")
    holds(page, "P Cns")


def test_an_urbo_table_and_a_player_named_script(page):
    name = "<script>alert(1)</script><img src=x>"
    tap(page, "Urbo")
    page.get_by_label("Name").fill(name)
    tap(page, "park 1")
    tap(page, "Player 2")
    for card in "services 2", "commercial 6", "commercial 1":
        tap(page, card)
    tap(page, "Remove commercial 6")
    tap(page, "City")
    for column, card in enumerate(("residential 3", "commercial 3"), 1):
        tap(page, card)
        cell(page, 1, column)
    tap(page, "Last card played")
    cell(page, 1, 2)
    holds(page, f"last: 1, 2\nR3 C3\nplayer: {name}\nhand: P1\nplayer: Player 2\nhand: S2 C1")
    page.locator("#to-score").tap()
    expect(page.locator(".outcome")).to_have_text(f"{name} wins with the fewest cards.")
    expect(page.get_by_text("Player 2: C1 at")).to_be_visible()
    assert page.locator("#page script, #page img[src=x]").count() == 0


def test_a_rome_table_with_its_rounds(page):
    tap(page, "Rome")
    for at, building in enumerate(("Vegetable Farm (farm)", "Cottage (R2)", "Market (market)"), 1):
        cell(page, 1, at)
        tap(page, building)
    cell(page, 2, 1)
    page.get_by_label("retail temple's points").fill("7")
    tap(page, "Place the retail temple")
    tap(page, "Coins: one more")
    tap(page, "Coins: one more")
    tap(page, "Add a player")
    page.get_by_text("Influence, round by round").tap()
    tap(page, "Add round 2")
    tap(page, "Add round 3")  # A tie at 0 keeps the card in play.
    tap(page, "Round 3, Player 2: one more")
    page.get_by_label("Name").fill("Ben")
    text = (
        "round 2: Player 1 0, Ben 0\nround 3: Player 1 0, Ben 1\n"
        "player: Player 1\ncoins: 2\nfarm R2 market\ntemple=7\nplayer: Ben"
    )
    holds(page, text)
    expect(page.get_by_text("Ben takes 4.")).to_be_visible()


def test_romes_grid_holds_still_and_an_influence_card_has_one_holder(page):
    tap(page, "Rome")
    corner = page.locator('[data-cell="4,4"]').bounding_box()
    cell(page, 1, 1)
    tap(page, "Vegetable Farm (farm)")
    assert page.locator('[data-cell="4,4"]').bounding_box() == corner
    tap(page, "Influence card 3")
    tap(page, "Add a player")
    tap(page, "Influence card 3")
    page.get_by_label("Name").fill("")
    holds(page, "player: Player 1\nfarm\nplayer: Player 2\ninfluence cards: 3")


def test_a_reload_keeps_the_other_games_tables(page):
    paste(page, example("urbo"))
    holds(page, example("urbo"))
    tap(page, "Rome")
    holds(page, "game: rome\nplayer: Player 1")
    page.reload()
    tap(page, "Urbo")
    holds(page, example("urbo"))


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_link_loses_nothing_and_fits_the_phone(page, address, game):
    text = "title: Ours\n" + example(game)
    page.goto("about:blank")
    page.goto(f"{address}#{citydeck.score(text)['code']}")
    holds(page, text)
    for screen in "score", "enter", "files":
        page.locator(f"#to-{screen}").tap()
        assert page.evaluate(
            "[document.documentElement, document.querySelector('main')].map((e) => e.scrollWidth)"
        ) == [360, 360]
        unnamed = re.findall(
            r"(?m)^\s*- (?:button|textbox|combobox|checkbox|img)(?! \")", page.locator("body").aria_snapshot()
        )
        assert unnamed == []
    with page.expect_download() as download:
        tap(page, "City file")
    assert download.value.path().read_text() == citydeck.score(text)["city"]


def test_a_photo_is_read_shown_and_corrected(page):
    photo = ROOT / "tests/cases/marks-v1.jpg"
    page.get_by_label("Choose a photo").set_input_files(photo)
    expect(page.get_by_alt_text("Your photo")).to_be_visible()
    city = citydeck.score(photo)["city"]
    holds(page, city)
    cell(page, 1, 1)
    tap(page, "park")
    holds(page, city.replace("Rew Cew Res", "P Cew Res"))


def test_lines_claims_problems_and_the_replay(page):
    paste(page, example("sprawlopolis"))
    tap(page, re.compile("^#14 Looping Lanes"))
    loop = next(
        line for line in citydeck.score(example("sprawlopolis"))["results"][0]["lines"] if line["id"] == "condition-14"
    )
    lit = page.locator(".highlighted").evaluate_all(
        "(cells) => cells.map((cell) => cell.dataset.cell.split(',').map(Number))"
    )
    assert lit == loop["cells"] != []
    tap(page, re.compile("^Roads"))
    tap(page, re.compile("^a road of 2 sections"))
    expect(page.locator(".highlighted")).to_have_count(2)
    page.get_by_label("Claimed total").fill("99")
    tap(page, "Check")
    expect(page.locator(".verdict")).to_contain_text("The claimed total is 99")
    tap(page, "Next card")
    expect(page.locator(".pinned img")).to_have_count(4)
    paste(page, "conditions: 1 2 3\nP Ins P\nCew Rnw")
    tap(page, "Check")
    expect(page.locator(".problem")).to_have_attribute("data-cell", "1,3")


def test_a_bad_paste_says_where_and_keeps_the_table(page):
    paste(page, "P Cns")
    holds(page, "P Cns")
    paste(page, "game: sprawlopolis\nP Xew")
    expect(page.get_by_role("alert")).to_contain_text("line 2, column 3")
    holds(page, "P Cns")


def test_the_sheet_and_a_kit_download(page):
    paste(page, example("urbo"))
    holds(page, example("urbo"))
    page.locator("#to-files").tap()
    with page.expect_download() as sheet:
        tap(page, "Score sheet")
    assert citydeck.score(sheet.value.path())["city"] == example("urbo")
    page.get_by_label("Paper").select_option("letter")
    with page.expect_download() as kit:
        tap(page, "Sprawlopolis kit")
    assert pypdfium2.PdfDocument(kit.value.path())[0].get_size() == (612, 792)


def test_an_unreachable_server_is_reported_and_the_entry_kept(page):
    tap(page, "Blocks")
    page.route("**/api/score", lambda route: route.abort())
    tap(page, "park")
    cell(page, 1, 1)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.reload()
    expect(page.get_by_role("button", name="Row 1, column 1: park")).to_be_visible()
    page.unroute("**/api/score")
    holds(page, "P")
    expect(page.get_by_role("alert")).to_be_empty()


def test_the_keyboard_alone_enters_blocks(page):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    page.get_by_role("button", name="Blocks", exact=True).press("Enter")
    page.get_by_role("button", name="park", exact=True).press("Enter")
    page.get_by_label("Choose a photo").focus()
    press("Tab", "ArrowRight", "ArrowDown", "Enter")
    expect(page.locator(":focus")).to_have_attribute("data-cell", "2,2")
    press("ArrowLeft", "Space")
    page.get_by_role("button", name="industrial, road east to west").press("Enter")
    holds(page, "Iew P")
