"""Entering each game on a phone."""

import math
import re

from playwright.sync_api import expect

from scorer.grid import square
from tests.citydeck.page.phones import JOBS, ROUNDS
from tests.helpers import deck_of, example, wording_of

COUNT_TAPS = """() => {
  window.taps = 0;
  document.onpointerdown = () => (window.taps += 1);
}"""
SCROLL = """(cell) => {
  const [own, box] = [cell, cell.closest(".scroller")].map((e) => e.getBoundingClientRect());
  const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
  if (x > box.left + 24 && x < box.right - 8 && y > box.top + 24 && y < box.bottom - 8) return 0;
  const by = [x - box.x - box.width / 2, y - box.y - box.height / 2];
  cell.closest(".scroller").scrollBy(...by);
  return Math.ceil(Math.max(Math.abs(by[0]) / box.width, Math.abs(by[1]) / box.height));
}"""


def grid_of(text):
    rows = [line.split() for line in text.split("\n\n")[1].splitlines()]
    return {(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row) if word != "."}


def copying_order(city):
    """As a person copies it, knowing only what shows: each time, the card that adds the most blocks."""
    faces = {
        (card.number, turned): [*map(str, card.shows(turned))]
        for card in deck_of("sprawlopolis").cards.values()
        for turned in (False, True)
    }
    done, at, turned = set(), (3, 3), False
    while len(done) < len(city):
        options = [
            (
                -len(set(square(spot)) - done),
                turn != turned,
                math.dist(spot, at),
                spot,
                turn,
                face,
            )
            for spot in city
            for (_, turn), face in faces.items()
            if all(cell in done or city.get(cell) == text for cell, text in zip(square(spot), face, strict=True))
        ]
        *_, at, turned, face = min(options)
        done |= set(square(at))
        yield at, turned, " ".join(face)


def test_the_home_screen_shows_every_job_and_leads_to_a_photo_in_two_taps(phone):
    for job in JOBS.values():
        expect(phone(job)).to_be_in_viewport(ratio=1)
    assert (phone("#page :is(button, select, summary)").count(), phone.stored("table")) == (7, [])
    phone.tap("#to-start", "Sprawlopolis")
    expect(phone(".button.primary")).to_be_in_viewport(ratio=1)
    phone.says("It reads bought and printed cards")
    phone.tap("By hand")
    expect(phone.cell(2, 2)).to_be_in_viewport(ratio=1)
    assert min(phone.cell(2, 2).bounding_box()[side] for side in ("width", "height")) >= 44
    phone.tap_card("Rew Cew Isw P")
    phone.tap_cell(1, 1)
    phone.tap("#to-home", "#resume", "#next", "11 Mini Marts")
    expect(phone(".panel > .rule").first).to_contain_text(wording_of(deck_of("sprawlopolis").cards[11]))


def test_three_rome_players_take_at_most_85_taps_and_keys_and_no_city_is_cut_off(phone):
    """The example's table from the home screen to its result, with the players' names left as they are."""
    phone.page.evaluate(COUNT_TAPS)
    buildings = deck_of("rome").buildings
    keys, players = 0, example("rome").split("player: ")[1:]
    phone.tap("#to-start", "Rome", "Players: one more", "By hand")
    for player in players:
        counts, city = player.split("\n\n")[:2]
        for word in city.split():
            phone.tap("Empty" if word == "." else buildings[word].name)
        for corner in 1, 4:
            expect(phone.cell(corner, corner)).to_be_in_viewport(ratio=1)
        assert phone(".editor .grid").bounding_box()["height"] > 640 / 3
        phone.tap("#next")
        given = dict(line.split(": ") for line in counts.splitlines()[1:])
        for label in "Coins", "Point tokens", "Influence tokens":
            if (count := given[label.lower()]) == "1":
                phone.tap(f"{label}: one more")
            else:
                phone.field(label).tap()
                phone.page.keyboard.type(count)
                keys += len(count)
        phone.tap(*(f"Influence card {card}" for card in re.findall(r"\d+", given["influence cards"])))
        phone.tap("#next, #to-score")
    phone.says("Player 2 wins with 98", ".outcome")
    expect(phone(".ranking b")).to_have_text(["75", "98", "84"])
    taps = phone.page.evaluate("window.taps")
    print(f"{taps} taps and {keys} keys")
    assert 48 < taps + keys <= 85


def test_copying_a_finished_city_takes_at_most_60_taps_with_scrolls(phone):
    """The browser counts the taps. Each is made where its target shows, so nothing scrolls unseen."""
    phone.page.evaluate(COUNT_TAPS)

    def tap(target):
        expect(target).to_be_in_viewport(ratio=0.5)
        box = target.bounding_box()
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    for name in "#to-start", "Sprawlopolis", "By hand":
        tap(phone.control(name))
    scrolls, showing_turned = 0, False
    for (row, column), turned, face in copying_order(grid_of(example("sprawlopolis"))):
        if turned != showing_turned:
            tap(phone.button("Turn"))
            showing_turned = turned
        tap(phone(f'[data-face="{face}"]'))
        phone.settle()
        scrolls += phone.cell(row - 2, column - 2).evaluate(SCROLL)
        tap(phone.cell(row - 2, column - 2))
    for name in "#next", "2 Bloom Boom", "11 Mini Marts", "14 Looping Lanes", "Done":
        tap(phone.control(name))
    phone.says("Valid", ".verdict")
    phone.holds(re.sub("(deck|claim): .*\n", "", example("sprawlopolis")))
    taps = phone.page.evaluate("window.taps")
    print(f"{taps} taps and {scrolls} scrolls")
    assert 36 <= taps + scrolls <= 60


def test_what_fits_comes_first_a_block_stays_chosen_and_cards_are_counted(phone):
    phone.start()
    phone.tap_card("Rew Cew Isw P")
    phone.tap_cell(1, 1)
    phone.says("1 of 15 cards", ".advice")
    expect(phone(".used")).to_have_attribute("data-face", "Rew Cew Isw P")
    phone.tap_cell(0, 2)  # Cards that lie here show Cew at their bottom left: face 6, and 7.
    faded = phone(".card").evaluate_all("(all) => all.filter((card) => getComputedStyle(card).opacity < 1).length")
    assert faded == 1
    faces = phone("[data-face]").evaluate_all("(all) => all.map((e) => [e.dataset.face, e.matches('.fits')])")
    fitting = [face for face, fits in faces if fits]
    assert {"Rnw P Cew Iew", "P Ins Cew Rnw"} <= set(fitting)
    assert fitting == [face for face, _ in faces if face.split()[2] == "Cew"] == [f for f, _ in faces[: len(fitting)]]
    phone.tap_cell(0, 2)
    phone.tap("Blocks", "park")
    phone.tap_cell(1, 3)
    phone.tap_cell(2, 3)
    phone.holds("Rew Cew P\nIsw P P")


def test_the_city_holds_still_as_the_grid_grows(phone):
    phone.start()
    phone.tap("Blocks", "park")
    phone.cell(-3, -3).scroll_into_view_if_needed()
    before = phone.cell(-2, -2).bounding_box()
    phone.tap_cell(-2, -2)
    expect(phone.cell(-4, -4)).to_be_attached()
    assert phone.cell(-2, -2).bounding_box() == before


def test_the_keyboard_alone_enters_blocks(phone):
    phone.start()
    phone.button("Blocks").press("Enter")
    phone.button("park").press("Enter")
    phone.button("Home").focus()
    for key in "Tab", "ArrowRight", "ArrowDown", "Enter", "ArrowLeft", "Space":
        phone.page.keyboard.press(key)
    expect(phone(":focus")).to_have_attribute("data-cell", "2,1")
    phone.holds("P P")


def test_urbo_shows_the_last_card_the_plays_and_the_dollars_of_a_tie(phone):
    name = "<script>alert(1)</script><img src=x>"
    phone.tap("@start", "Urbo")
    phone.field("Player 1").fill(name)
    phone.tap("By hand")
    phone.tap("park 1", "Player 2", "services 2", "commercial 1", "Remove services 2", "City")
    for column, card in enumerate(("residential 3", "commercial 3"), 1):
        phone.tap(card)
        phone.tap_cell(1, column)
    phone.tap("Last card played")
    phone.tap_cell(1, 2)
    phone.holds(f"last: 1, 2\nR3 C3\nplayer: {name}\nhand: P1\nplayer: Player 2\nhand: C1")
    assert phone.marked("last") == ["1,2"]
    assert phone.marked("playable") == ["0,2", "1,3", "2,2"]
    phone.tap("#to-score")
    phone.says(f"{name} wins the tie on cards, with the lowest dollars", ".outcome")
    expect(phone(".ranking b")).to_have_text(["1 card $50", "1 card $180"])
    assert phone("#page script, #page img[src=x]").count() == 0


def test_rome_leads_through_the_rounds_and_takes_tokens_and_cards_from_them(phone):
    phone.start("Rome")
    phone.tap("Vegetable Farm", "Player 2", "Coins and tokens", "Coins: one more", ROUNDS)
    phone.says("Next: enter round 2.")
    phone.tap("Nobody had any", "Add round 3", "Tokens of Player 2: one more")
    phone.says("Player 2 takes card 4.")
    phone.tap("Add round 4", "Tokens of Player 1: one more", "Add round 7")
    phone.field("Tokens of Player 1").fill("5")
    phone.field("Tokens of Player 2").fill("4")
    phone.says("The rounds are complete.")
    tokens = (2, 0, 0), (3, 0, 1), (4, 1, 0), (7, 5, 4)
    rounds = "".join(f"round {number}: Player 1 {one}, Player 2 {two}\n" for number, one, two in tokens)
    phone.holds(rounds + "player: Player 1\nfarm\nplayer: Player 2\ncoins: 1\ninfluence tokens: 4")
    phone.tap("Coins and tokens")
    expect(phone.field("Influence tokens")).to_have_value("4")
    expect(phone('[aria-label^="Influence card "][aria-pressed="true"]')).to_have_text(["4"])


def test_romes_grid_holds_still_and_an_influence_card_has_one_holder(phone):
    phone.start("Rome", players=1)
    corner = phone.cell(3, 4).bounding_box()
    phone.tap("Vegetable Farm")
    assert phone.cell(3, 4).bounding_box() == corner
    phone.tap("Coins and tokens", "Influence card 3", "Add a player", "Influence card 3", "Name, and retail game")
    phone.field("Name").fill("")
    phone.holds("player: Player 1\nfarm\nplayer: Player 2\ninfluence cards: 3")


def test_a_rome_slip_shows_while_it_is_entered_and_once_on_the_result(phone):
    slip = "Row 1 has 2 aqueducts"
    phone.start("Rome", players=2)
    phone.tap("Vegetable Farm", "Cottage", "Aqueduct", "Aqueduct")
    phone.says(slip, ".dock")
    assert phone.cell(1, 2).inner_text().strip() == "Cottage"
    assert phone.cell(1, 2).locator(".corner").get_attribute("data-number") == "2"
    phone.result()
    phone.says(slip, ".verdict")
    assert phone("main").inner_text().count(slip) == 1
