"""One tap is one action, and whatever is removed can be put back."""

from playwright.sync_api import expect

from tests.citydeck.page.phones import ROUNDS
from tests.citydeck.page.test_keeping import CARD, lay_a_card
from tests.helpers import ROOT, example

THREE = (
    "game: rome\nround 3: Ada 2, Ben 1, Cy 0\nplayer: Ada\nfarm\nplayer: Ben\ninfluence tokens: 1\nR2\nplayer: Cy\nR3"
)


def test_a_bin_removes_one_table_and_each_is_put_back_by_name_until_it_is_emptied(phone):
    for title in "One", "Two", "Three":
        phone.open(f"title: {title}\n{CARD}")
    phone.tap("@games")
    phone.double_tap("Remove Three")
    expect(phone("#games b")).to_have_text(["Two", "One"])
    phone.tap("Remove Two")
    phone.page.reload()
    phone.tap("#bin")
    expect(phone(".bin b")).to_have_text(["Two", "Three"])
    phone.double_tap("Put back Two")
    phone.double_tap("Empty the bin")
    expect(phone(".bin b")).to_have_text(["Three"])
    phone.tap("Empty it")
    expect(phone("#games b")).to_have_text(["Two", "One"])
    assert (phone.stored("removed"), len(phone.stored("undo"))) == ([], len(phone.stored("table")))


def test_a_bin_in_the_log_removes_one_game(phone):
    phone.tap("@games")
    phone('[aria-label="Import"]').set_input_files(ROOT / "tests/cases/log-v1.json")
    expect(phone("#games li")).to_have_count(5)
    phone.double_tap(".tables .square >> nth=0")
    expect(phone("#games li")).to_have_count(4)
    phone.tap(".tables .square >> nth=0", "#bin", ".bin li button >> nth=1", ".bin li button")
    expect(phone("#games li")).to_have_count(5)


def test_one_player_is_added_or_removed_and_returns_to_the_same_seat(phone):
    phone.open(THREE)
    phone.tap("#to-enter", "Coins and tokens", "Ben", "Name, and retail game")
    phone.double_tap("Remove this player")
    phone.double_tap("Add a player")
    expect(phone(".chips button")).to_have_text(["Ada", "Cy", "Player 3"])
    phone.tap("#undo", "@games", "#bin", "Put back Ben", ".recent")
    phone.holds(THREE)
    phone.tap("Name, and retail game", "Remove this player", "#undo", "@games")
    expect(phone("#bin")).to_have_count(0)


def test_adding_a_round_records_nothing_but_a_stepper_counts_both_taps(phone):
    phone.open(THREE)
    phone.tap("#to-enter", "Coins and tokens", ROUNDS, "Round 3")
    phone.double_tap("Add round 6")
    phone.says("Round 6: tokens")
    phone.holds(THREE)
    phone.double_tap("Tokens of Cy: one more")
    expect(phone.field("Tokens of Cy")).to_have_value("2")


def test_show_me_confirms_nothing(phone):
    unsure = f"unsure: r2c3, r2c4, r3c3\n{example('sprawlopolis')}"
    phone.open(unsure)
    phone.tap("#to-enter")
    phone.double_tap("Show me")
    phone.is_on("doubts")
    phone.holds(unsure)
    phone.double_tap("[data-screen=doubts] .tools button >> nth=0")
    assert phone.marked("unsure") == ["2,4", "3,3"]


def test_an_urbo_card_is_added_once_and_removed_alone(phone):
    phone.start("Urbo", players=1)
    for card in "park 1", "park 2", "park 3", "Remove park 1":
        phone.double_tap(card)
    phone.holds("player: Player 1\nhand: P2 P3")


def test_a_double_tap_on_a_cell_or_a_piece_overwrites_nothing(phone):
    phone.start("Rome", players=1)
    phone.double_tap("Market")
    phone.double_tap(phone.cell(1, 3))
    phone.double_tap("Market")
    phone.tap_cell(1, 2)
    phone.tap("Arena")
    phone.tap_cell(1, 1)
    phone.holds("player: Player 1\nmarket arena market")


def test_quick_undos_all_count_and_redo_outlasts_a_reload_and_ends_with_the_next_change(phone):
    lay_a_card(phone)
    phone.tap("Blocks", "park")
    phone.tap_cell(1, 3)
    phone.double_tap("#undo")
    expect(phone(".cell .tile")).to_have_count(0)
    phone.start("Sprawlopolis")
    phone.page.reload()
    phone.tap("@games", ".recent", "#redo", "#redo")
    phone.holds("Rew Cew P\nIsw P")
    phone.tap("#undo")
    phone.tap_cell(2, 3)
    expect(phone("#redo")).to_be_disabled()
