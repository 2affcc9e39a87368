"""Tables stay on the device, and the address and Back do what a person expects."""

import json

from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import Phone, new_context, serving
from tests.helpers import GAMES, ROOT, example, run

CARD = "Rew Cew\nIsw P"
LINK = """async () => {
  const { link, recentTables } = await import("./static/state/tables.js");
  link(recentTables()[0], "play", "logged");
}"""


def lay_a_card(phone):
    if phone.screen() != "enter":
        phone.start()
    phone.tap_card("Rew Cew Isw P")
    phone.tap_cell(1, 1)


def test_the_old_table_outlasts_a_new_one_a_paste_a_kit_and_a_reload(phone, tmp_path):
    assert run("print", "sprawlopolis", "--layout", "fronts", "--out", tmp_path).exit_code == 0
    lay_a_card(phone)
    phone.holds(CARD)
    phone.start("Sprawlopolis")
    expect(phone("#undo")).to_be_disabled()
    phone.paste(example("urbo"))
    phone.holds(example("urbo"))
    phone.open_file(tmp_path / "sprawlopolis.pdf")
    phone.is_on("enter")
    phone.page.reload()
    phone.tap("@games")
    expect(phone(".recent b")).to_contain_text(["Urbo", "Sprawlopolis"])
    phone.tap(".tables .square >> nth=-1", "Put it back", ".recent >> nth=-1")
    phone.holds(CARD)
    phone.tap("#undo")
    expect(phone(".cell .tile")).to_have_count(0)


def test_an_edit_made_while_the_server_is_down_outlasts_the_tab(browser):
    with serving() as (process, address):
        phone = Phone(new_context(browser), address)
        phone.start()
        phone.settle()
        process.terminate()
        process.wait()
    lay_a_card(phone)
    phone.says("Your entry is kept", "[role=alert]")
    phone.page.close()
    with serving("--port", address.split(":")[2].strip("/")):
        phone.open_tab()
        phone.tap("#resume")
        phone.holds(CARD)
    phone.context.close()


def test_back_goes_to_the_last_screen_and_a_reload_stays_on_it(phone):
    lay_a_card(phone)
    phone.share()
    phone.tap("@start", "Urbo", "#to-rules")
    phone.page.reload()
    phone.says("Set-up", "main")
    for screen in "start", "start", "home", "share", "score", "enter":
        phone.page.go_back()
        phone.is_on(screen)
    phone.holds(CARD)


def test_a_link_loses_nothing(phone):
    one_of_three = "game: rome\nround 3: Ada 1, Ben 3, Cy 0\nplayer: Ada\nfarm"
    tokens_against_rounds = example("rome").replace("influence tokens: 5\n", "", 1)
    commas = "game: urbo\nwinner: Lee, Ann\nplayer: Lee, Ann\nhand:\nplayer: Lee\nhand: 3 cards"
    unknown = "players: Ada & Ben\nnotes: a # b\nclaim roads: -1\nconditions: 3\nP Cns"
    for text in (*map(example, GAMES), one_of_three, tokens_against_rounds, commas, unknown):
        phone.open(text)
        phone.holds(text)
        phone.fill_about("Title", "Ours")
        phone.holds(f"title: Ours\n{text}")


def test_a_bad_link_and_a_bad_paste_say_why_and_keep_the_table(phone):
    lay_a_card(phone)
    phone.page.goto(f"{phone.address}#{citydeck.score(CARD)['code'][:-2]}")
    phone.says("This result code is damaged", "main")
    phone.paste("game: sprawlopolis\nP Qew")
    phone.says("'Qew': this is not a block", "[role=alert]")
    phone.field("A link, a code or a city file").tap()
    phone.page.keyboard.insert_text(citydeck.score(example("urbo"))["code"])
    phone.tap("Read it")
    phone.holds(example("urbo"))
    phone.paste(citydeck.score(example("rome"))["code"])
    phone.holds(example("rome"))
    phone.tap("#to-home", "#resume")
    phone.holds(CARD)


def test_release_1s_draft_moves_into_the_list(phone):
    rome = {
        "game": "rome",
        "blocks": [
            {"keys": {"game": "rome", "winner": "Ben"}, "grid": {}},
            {"keys": {"player": "Ada", "coins": "2"}, "grid": {"0,1": "farm", "0,2": "R2"}},
            {"keys": {"player": "Ben"}, "grid": {}},
        ],
        "rounds": {"2": {"Ada": 1, "Ben": "3"}},
        "unsure": ["0,2"],
        "unsureAt": 1,
    }
    urbo = {"game": "urbo", "blocks": [{"keys": {"game": "urbo"}, "grid": {"2,2": "R1", "2,3": "R2"}}], "last": "2,3"}
    draft = json.dumps({"hash": "", "table": rome, "others": {"urbo": urbo}})
    phone.page.goto(f"{phone.address}manifest.json")
    phone.page.evaluate("(draft) => sessionStorage.setItem('citydeck-draft-1', draft)", draft)
    phone.page.goto(phone.address)
    phone.holds("winner: Ben\nround 2: Ada 1, Ben 3\nplayer: Ada\ncoins: 2\nunsure: r1c2\nfarm R2\nplayer: Ben")
    phone.page.reload()
    phone.tap("@games")
    expect(phone(".recent")).to_have_count(2)
    phone.tap('.recent:has-text("Urbo")')
    phone.holds("game: urbo\nlast: 1, 2\nR1 R2")


def test_tables_stored_in_format_1_open_and_a_later_format_is_left_alone(phone):
    """stored-v1.json is what phones hold: never edit it."""
    stored = json.loads((ROOT / "tests/cases/stored-v1.json").read_text())
    later = {"citydeck/table/3/x": "{}", "citydeck/table/1/damaged": '{"entry'}
    phone.upgrade({**stored["records"], **later})
    for title, text in stored["tables"].items():
        phone.tap("@games", f'.recent:has-text("{title}")')
        phone.holds(text)
    assert phone.page.evaluate("(keys) => keys.map((key) => localStorage[key])", [*later]) == [*later.values()]


def test_two_tabs_share_a_table(phone):
    lay_a_card(phone)
    other = Phone(phone.context, phone.address)
    other.tap("#resume", "Blocks", "park")
    other.tap_cell(1, 3)
    for tab in phone, other:
        tab.holds("Rew Cew P\nIsw P")
    other.page.evaluate(LINK)
    other.page.close()
    phone.tap("Cards")
    assert [table["links"] for table in phone.stored("table")] == [{"play": "logged"}]


def test_full_storage_is_reported_and_the_entry_kept(phone):
    phone.start()
    phone.settle()
    phone.page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
    }""")
    lay_a_card(phone)
    phone.says("storage is full", "[role=alert]")
    phone.holds(CARD)
    phone.page.evaluate("localStorage.removeItem(0)")
    phone.tap("Turn")
    expect(phone("[role=alert]")).to_be_empty()
    phone.page.reload()
    phone.holds(CARD)
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.holds(CARD)
