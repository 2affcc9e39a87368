"""A game played on the page: from a deal, with real cards, and from a city that was begun."""

import json
import re

import pytest
from playwright.sync_api import expect

import citydeck
from citydeck.page import play
from citydeck.page.request import Malformed, Request
from scorer.errors import CitydeckError
from tests.citydeck.page.phones import SIZE, Host, Phone, new_context
from tests.helpers import run

ORDER = [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
KEYS = {"conditions": "3, 10, 18", "order": ", ".join(map(str, ORDER))}


def asked(question, keys, game="sprawlopolis", **record):
    entry = {"game": game, "keys": keys, "grid": {}, "players": [], "play": {"moves": [], "told": [], **record}}
    return question(Request({"entry": entry}, citydeck.load()))


def place(phone, spot):
    """Touches the corner where the card's four blocks will meet."""
    box = phone(f'[data-cell="{spot}"]').bounding_box()
    phone.page.touchscreen.tap(box["x"] + box["width"], box["y"] + box["height"])


def lay_the_last_card_of_the_hand(phone, laid):
    """Three taps. The places go round, so that the city stays compact."""
    phone(".play-hand button").last.tap()
    spots = phone(".cell.legal").evaluate_all("(cells) => cells.map((cell) => cell.dataset.cell)")
    wanted = 1 + 2 * (laid // 4), 1 + 2 * (laid % 4)
    place(
        phone, min(spots, key=lambda spot: sum(abs(int(a) - b) for a, b in zip(spot.split(","), wanted, strict=True)))
    )
    expect(phone(".cell.preview")).to_have_count(4)
    gain = int(phone(".play-advice b").inner_text().replace("−", "-"))
    phone.tap("Lay")
    phone.says(f"{laid + 1} of 15", ".basics")
    return gain


def total_shown(phone):
    phone.settle()
    return int(phone("#standing").inner_text().split()[0].replace("−", "-"))


def test_a_whole_deal_is_played_offline_and_reviewed(browser, site):
    host = Host(site.parent.parent)
    with new_context(browser) as context:
        phone = Phone(context, f"{host.address}games/citydeck/")
        phone.says("works with no connection", "[role=status]")
        host.stop()

        def deal():
            phone.tap("@play")
            phone.tap("Other deals")
            phone.field("A seed: any word").fill("week 1")
            phone.tap("Deal")

        deal()
        assert phone.button("Par").count() == 0
        phone.tap("Play")
        phone.says("1 of 15 laid")
        total = total_shown(phone)
        for laid in range(1, 15):
            if laid == 4:
                phone.page.reload()
                phone.says("4 of 15 laid")
                phone.tap("#to-score")
                phone.says(f"In progress: {total} so far".replace("-", "−"), ".outcome")
                deal()
            if laid < 3:
                expect(phone(".play-hand :nth-child(odd) > .back")).to_have_text(["11", "13", str(ORDER[laid + 2])])
                expect(phone(".next .back")).to_have_text(str(ORDER[laid + 3]))
            if laid == 13:
                phone.tap("Hint")
                phone.says("Card ", ".play-advice")
                total += int(phone(".play-advice b").inner_text().replace("−", "-"))
                phone.tap("Lay")
                phone.says("14 of 15")
            else:
                assert not re.search("Win|Loss", phone("#page").text_content())
                total += lay_the_last_card_of_the_hand(phone, laid)
        phone.says("Played with 1 hint.", ".play-dock")

        checked = json.loads(run("verify", settled(phone)["code"], "--json", "--time-limit", 60).stdout)
        assert (checked["verdict"], checked["results"][0]["total"], total_shown(phone)) == ("valid", total, total)
        assert "hints used: 1" in checked["city"]

        phone.tap("Review")
        expect(phone(".costly")).to_have_count(3, timeout=600_000)
        phone(".costly").first.tap()
        phone.says("by what was known then")
        expect(phone(".zoomed .placed")).to_have_count(8)
        phone.tap("Totals")
        totals = phone(".review .line b")
        expect(totals.last).not_to_have_text("…", timeout=600_000)
        own, coach, par = (int(text.replace("−", "-")) for text in totals.all_inner_texts())
        assert own == total < min(coach, par)
        assert phone.trouble == []


def test_a_game_played_to_its_last_card_is_over_though_a_card_is_wholly_covered(phone):
    phone.tap("@play")
    phone.tap("Other deals")
    phone.field("A seed: any word").fill("week 1")
    phone.tap("Deal", "Play", ".play-hand button >> nth=0")
    place(phone, "1,1")  # Exactly on the first card.
    phone.tap("Lay")
    phone.says("2 of 15 laid")
    expect(phone(".play-city .tile")).to_have_count(4)
    phone.says("Groups +", ".basics")
    phone.says("Roads −", ".basics")
    phone.tap("#to-score")
    phone.says("In progress", ".outcome")
    assert phone.button("Add to my log").count() == 0
    phone.tap("The deal")
    assert phone(".actions").inner_text() == "Play on"
    phone.tap("#to-home", "#resume")
    phone.page.set_viewport_size({"width": 640, "height": 360})
    for part in ".play-city .grid", ".play-hand", ".next", ".basics", ".actions":
        expect(phone(part)).to_be_in_viewport(ratio=0.99)
    phone.page.set_viewport_size(SIZE)
    for laid in range(2, 15):
        lay_the_last_card_of_the_hand(phone, laid)
    phone.tap("#to-score")
    phone.settle()
    assert "over" not in " ".join(phone("main .note").all_inner_texts())
    phone.tap("Add to the club")
    phone.says("Added to the club.", "[role=status]")
    phone.tap("Add to my log")
    phone.is_kept()
    assert ("Is the game over?" in phone("#page").inner_text(), len(phone.stored("log"))) == (False, 1)
    phone.fill_about("Title", "Ours")
    phone.tap("#to-enter", "Review", ".pad button >> nth=0")
    expect(phone(".zoomed >> nth=0").locator(".cell")).to_have_count(16)
    phone.tap("Back", "#undo")
    assert "hints used" not in settled(phone)["entry"]["keys"]
    phone.tap("Play again", "Play")
    phone.says("1 of 15 laid")


def settled(phone):
    """Waits until the address holds the table as it is now."""
    phone.settle()
    [table] = [table for table in phone.stored("table") if table["entry"].get("play")]
    expect(phone.page).to_have_url(re.compile(f"#{table['code']}$"))
    return table


def test_real_cards_are_told_as_they_turn_up_and_a_hint_cannot_be_undone(phone):
    phone.tap("@play")
    phone.field("Difficulty").select_option("hard")
    phone.tap("With real cards", "3 Go Green", "10 The Strip", "18 Sprawlopolis", "#done")
    for back, question in zip(
        ORDER, ["starts the city", "in your hand", "So far: 11", "11 and 13", "on top"], strict=False
    ):
        phone.says(question, ".play-advice")
        phone.tap(f"Card {back}")
    phone.says("Tap a card")
    phone.tap("Card 9 turned")
    place(phone, "1,3")
    phone.tap("Lay")
    phone.says("on top of the deck")
    assert [phone.button(f"Card {back}").count() for back in (3, 4, 9, 7, 8)] == [0, 0, 0, 0, 1]
    phone.tap("Card 8", "Hint")
    expect(phone(".cell.preview")).to_have_count(4)
    phone.tap("#undo", "#undo")
    phone.says("1 of 15 laid")
    keys = settled(phone)["entry"]["keys"]
    assert (keys["hand"], keys["next"], keys["hints used"], keys["difficulty"]) == ("11, 13, 9", "7", "1", "hard")


def test_told_cards_become_a_deal_once_all_have_turned_up():
    keys, moves = {"conditions": KEYS["conditions"]}, [[back, 1, 1 + at, False] for at, back in enumerate(ORDER[1:])]
    assert asked(play.turn, keys, told=ORDER[:13], moves=moves[:9])["wanted"] == "next"
    turn = asked(play.turn, keys, told=ORDER[:14], moves=moves[:9])
    assert (turn["wanted"], turn["keys"]["order"]) == ("", KEYS["order"])
    assert asked(play.turn, KEYS, moves=moves)["laid"] == 15


def test_a_game_is_taken_up_from_its_link_and_a_card_of_its_city_cannot_be_told():
    moves = [[11, 1, 3, False], [13, 3, 1, True]]
    before = asked(play.turn, KEYS, moves=moves)
    again = asked(play.turn, before["keys"] | KEYS, begun=before["grid"])
    assert [again[key] for key in ("laid", "hand", "next", "gains")] == [3, (9, 7, 8), 6, before["gains"]]
    with pytest.raises(CitydeckError, match="Card 13 is in the city already"):
        asked(play.turn, {"conditions": KEYS["conditions"]}, begun=before["grid"], before=3, told=[13])


@pytest.mark.parametrize("moves", [[[11, 9, 9, False]], [[7, 1, 3, False]], [[99, 1, 3, False]], [[0, 1, 3, False]]])
def test_only_legal_moves_are_played(moves):
    for question in play.turn, play.hint, play.review:
        with pytest.raises(CitydeckError, match="no longer fit"):
            asked(question, KEYS, moves=moves)
    with pytest.raises(Malformed):
        asked(play.turn, KEYS, moves=[moves])


def test_a_road_may_not_meet_a_river():
    keys = {"conditions": "16, 17, 18", "order": ", ".join(map(str, range(1, 16)))}
    turn = asked(play.turn, keys, "naturopolis")
    # Card 1's river leaves its south side on the left, and card 2's road leaves its north side there.
    assert "3,1" in turn["spots"] and "2,3,1,0" not in turn["gains"] and "4,3,1,0" in turn["gains"]
    assert "a road and a river would meet" in turn["barred"]
    with pytest.raises(CitydeckError, match="no longer fit"):
        asked(play.turn, keys, "naturopolis", moves=[[2, 3, 1, False]])


def test_the_review_finds_the_move_that_covered_the_whole_city():
    poor = asked(play.review, KEYS, moves=[[11, 1, 1, False]])
    assert poor["cost"] > 1 and poor["better"]["total"] > poor["played"]["total"]
    assert asked(play.review, KEYS, moves=[poor["better"]["move"]])["better"] is None
