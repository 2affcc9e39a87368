"""What was entered stays, and a table has one identity."""

import json

import pypdfium2
from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import ROUNDS
from tests.citydeck.page.test_keeping import CARD, lay_a_card
from tests.helpers import ROOT, example
from tests.paper import text_of

PLAYERS = "player: Ada\n{}farm\nplayer: Ben\n{}farm\nplayer: Cy\nfarm"


def filled_tables(phone):
    return [table for table in phone.stored("table") if table["codes"]]


def test_influence_under_counts_stands_until_the_rounds_are_chosen(phone):
    counted = PLAYERS.format("influence cards: 3\ninfluence tokens: 1\n", "")
    phone.open("game: rome\n" + PLAYERS.format("", ""))
    phone.tap("#to-enter", "Ada", "Coins and tokens", "Influence card 3", "Influence tokens: one more")
    phone.tap(ROUNDS, "Tokens of Ben: one more")
    both = f"round 3 waiting: Ada 0, Ben 1, Cy 0\n{counted}"
    phone.holds(both)
    expect(phone("#standing")).to_have_text("3 · 0 · 0")
    phone.wipe()
    phone.open(both)
    phone.holds(both)
    phone.tap("#to-enter", "Coins and tokens", ROUNDS, "Use the rounds")
    phone.holds("round 3: Ada 0, Ben 1, Cy 0\n" + PLAYERS.format("", ""))


def test_a_round_starts_from_the_tokens_that_a_tie_left(phone):
    phone.open("round 3: Ada 3, Ben 3, Cy 0\n" + PLAYERS.format(*["influence tokens: 3\n"] * 2))
    phone.tap("#to-enter", "Coins and tokens", ROUNDS)
    expect(phone.field("Tokens of Ben")).to_have_value("3")
    phone.tap("Tokens of Cy: one more")
    phone.says("A tie: nobody takes card 3.")
    phone.tap("Tokens of Ada: one fewer")
    phone.says("Ada: Round 3 leaves 3 influence tokens, so round 4 cannot have 2.", ".dock")


def test_a_link_holds_the_rounds_that_wait(phone):
    phone.open("game: rome\n" + PLAYERS.format("", ""))
    phone.tap("#to-enter", "Coins and tokens", ROUNDS, "Round 6", "Tokens of Ada: one more")
    phone.holds("round 6 waiting: Ada 1, Ben 0, Cy 0\n" + PLAYERS.format("", ""))
    link = phone.page.url
    phone.wipe()
    phone.page.goto(link)
    phone.says("Round 6 is entered, but not counted yet.")
    phone.tap("#to-enter", "Coins and tokens", ROUNDS, "Nobody had any", "Round 6")
    expect(phone.field("Tokens of Ada")).to_have_value("1")


def test_each_typed_temple_is_its_own_and_only_a_number_is_a_number(phone):
    def type_into(label, text):
        phone.field(label).press_sequentially(text)

    phone.start("Rome", players=1)
    phone.tap_cell(4, 4)
    phone.tap("Retail temple")
    for column, points in (1, "6"), (2, "4"), (3, "abc"), (1, "3+4"):
        phone.tap_cell(1, column)
        type_into("The temple's points", points)
    phone.says("Type one whole number.")
    phone.tap_cell(1, 1)
    type_into("The temple's points", "12")
    phone.tap_cell(2, 1)
    phone.holds("player: Player 1\ntemple=6 temple=4\ntemple=12")
    expect(phone.cell(1, 2)).to_have_text("4")
    phone.tap("Coins and tokens")
    phone.field("Coins").focus()
    phone.page.keyboard.type("3+4")
    expect(phone.field("Coins: type a whole number")).to_have_value("3+4")
    phone.holds("player: Player 1\ntemple=6 temple=4\ntemple=12")
    phone.field("Point tokens").tap()
    phone.says("Coins was not changed: 3+4 is no whole number.")
    phone.page.keyboard.type("+6")
    phone.tap("Coins: one fewer")
    for digit in "23":  # The first replaces a 0, and the second the first.
        phone.field("Coins").tap()
        phone.page.keyboard.type(digit)
        phone.holds(f"player: Player 1\ncoins: {digit}\npoint tokens: 6\ntemple=6 temple=4\ntemple=12")
        phone.field("Coins").blur()


def test_an_emptied_hand_has_not_gone_out_and_a_tapped_retail_card_matches_a_typed_one(phone):
    phone.start("Urbo")
    phone.tap("park 1", "Player 2", "Name, and retail cards")
    for key in "r", "Backspace":
        phone.field("Hand, typed").press(key)
    phone.result()
    phone.says("no hand is entered for Player 2")
    assert (phone("#to-share").count(), phone("#standing").inner_text()) == (0, "–")
    phone.tap("Player 2 went out")
    phone.says("Player 2 went out, and wins", ".outcome")
    phone.holds("player: Player 1\nhand: P1\nplayer: Player 2\nhand:")

    phone.start("Urbo")
    phone.tap("City", "commercial 4")
    phone.tap_cell(1, 1)
    phone.tap("Type", ".check")
    phone.tap_cell(1, 2)
    phone.field("A card, such as purple7 or red4$250").press_sequentially("red 3")
    phone.tap("Type", "commercial 2")
    phone.tap_cell(1, 3)
    city = "game: urbo\ndeck: retail\nred4 red3 red2"
    phone.holds(city)
    assert citydeck.verify(city)["verdict"] == "valid"


def test_any_address_of_a_table_leads_to_it(phone):
    lay_a_card(phone)
    phone.holds(CARD)
    older = phone.page.url
    phone.tap("Blocks", "park")
    phone.tap_cell(1, 3)
    phone.page.reload()
    phone.holds("Rew Cew P\nIsw P")
    phone.page.goto(older)
    phone.says("have changed it since")
    phone.holds("Rew Cew P\nIsw P")

    phone.tap("@games", ".tables .square", "Back")
    phone.is_on("home")
    phone.page.go_back()
    phone.says("Sprawlopolis is in the bin.")
    assert filled_tables(phone) == []
    phone.page.goto(older)
    phone.holds("Rew Cew P\nIsw P")
    assert (len(filled_tables(phone)), phone.stored("removed")) == (1, [])
    phone.tap("Open a fresh copy")
    phone.holds(CARD)
    assert len(filled_tables(phone)) == 2


def test_a_logged_game_a_deal_and_a_paste_each_open_one_table(phone):
    phone.tap("@games")
    phone('[aria-label="Import"]').set_input_files(ROOT / "tests/cases/log-v1.json")
    phone.says("5 games")
    for _ in range(3):
        phone.tap("@games", '.recent:has-text("Rome")')
        phone.is_on("score")
        phone.paste(CARD)
        phone.is_on("score")
        phone.tap("@play", "Today's deal")
        phone.is_on("deal")
    assert len(filled_tables(phone)) == 3


def test_a_title_keeps_the_verdict_on_the_sheet(phone):
    phone.open(example("urbo"))
    phone.says("Valid", ".verdict")
    phone.tap("Date, title and notes")
    checks = []
    phone.page.on("request", watch := lambda request: request.url.endswith("verify") and checks.append(request))
    phone.field("Title").press_sequentially("Ours")
    phone.holds(f"title: Ours\n{example('urbo')}")
    phone.share()
    sheet = text_of(*pypdfium2.PdfDocument(phone.download("Score sheet")))
    phone.page.remove_listener("request", watch)
    assert (checks, "Ours" in sheet, "valid" in sheet.lower(), "Not checked" in sheet) == ([], True, True, False)
    assert filled_tables(phone)[0]["outcome"].startswith("Valid. ")


def test_release_2s_tables_move_to_version_2_even_on_a_full_device(phone):
    old = json.loads((ROOT / "tests/cases/release-2/browser.json").read_text())["records"]
    tables = [json.loads(text) for key, text in sorted(old.items()) if key.startswith("citydeck/table/")]
    phone.page.goto(f"{phone.address}manifest.json")
    phone.page.evaluate(
        """(records) => {
          localStorage.clear();
          Object.assign(localStorage, records);
          for (let size = 1 << 22, n = 0; size; n++)
            try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
        }""",
        old,
    )
    phone.page.goto(phone.address)
    phone.settle()
    assert [(new["id"], new["entry"], new["links"].get("play")) for new in phone.stored("table")] == [
        (table["id"], table["entry"], table["tools"].get("logged")) for table in tables
    ]
    assert phone.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('/table/1/'))") == []
