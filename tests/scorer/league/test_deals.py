import json
import random
from itertools import permutations

import pypdfium2
import pytest

import citydeck
from benchmarks.simulate.sprawlopolis import from_a_hand
from scorer.formats import deals
from scorer.opolis.position import Position
from scorer.opolis.proof.replay import replays
from scorer.opolis.proof.search import prove
from scorer.opolis.state import Move, State
from tests.helpers import cases, deck_of, example, refusal, run
from tests.paper import codes, text_of

DECK = deck_of("sprawlopolis")
FACES = {number: card.face for number, card in DECK.cards.items()}
ORDER = [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
PLAYED = from_a_hand(DECK, [3, 10, 18], ORDER, 1)
GRID = PLAYED.text().partition("\n\n")[2]


def dealt(*flags):
    return json.loads(run("deal", "--json", *flags).stdout)


@pytest.mark.parametrize(("seed", "form", "cards"), cases("deals-v1"))
def test_a_seed_gives_the_deal_that_it_always_gave(seed, form, cards):
    for text in seed, form:
        deal = dealt("--seed", text)
        assert (deal["conditions"], deal["order"], deal["target"]) == (sorted(cards[:3]), cards[3:], sum(cards[:3]))
    fixed = dealt("--seed", seed, "--conditions", "1,2,3", "--difficulty", "hard")
    assert fixed["order"] == [card for card in cards if card > 3]
    assert "difficulty: hard" in fixed["city"]


def test_a_seed_picks_the_combination_that_it_always_picked():
    assert deals.picked("week 1", [(1, 2, 3), (1, 2, 4), (7, 8, 17), (16, 17, 18)]) == (1, 2, 4)


def test_a_deal_with_no_seed_names_the_one_that_it_drew():
    one, other = dealt(), dealt()
    assert one["order"] != other["order"]
    assert dealt("--seed", one["seed"]) == one


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seed", " "], "1 to 100 characters"),
        (["--seed", "a", "--today"], "not both"),
        (["--conditions", "1,2,3,4"], "this one has 4"),
        (["--holes", "x"], "Use edge or inside"),
        (["--sheet", "deal.txt"], ".pdf"),
    ],
)
def test_a_bad_deal_is_refused(here, flags, cause):
    result = run("deal", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_sheet_carries_the_deal_and_seats_every_table(here):
    deal = dealt("--seed", "week 1", "--sheet", "deal.pdf")
    [page] = pypdfium2.PdfDocument("deal.pdf")
    assert [symbol.text for symbol in codes(page)] == [deal["code"]]
    assert "4 11, 13 and 9 7, 8 and 6 17, 2, 15, 12, 1, 5, 14, 16" in text_of(page)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_one_stack_gives_any_number_of_players_the_same_choices(players):
    """Played as the rulebook has it: lay one, pass the rest to the left, and draw."""
    hands = [ORDER[1:4], *([card] for card in ORDER[4 : 3 + players])]
    pile = ORDER[3 + players :]
    position = Position.dealt(DECK, State(DECK.ruleset, {}, []), ORDER).play(Move(ORDER[0], 1, 1, False))
    for turn in range(14):
        own, left = turn % players, (turn + 1) % players
        assert sorted(hands[own]) == sorted(position.hand)
        laid, *passed = random.Random(turn).sample(hands[own], len(hands[own]))
        hands[own], pile = pile[:1], pile[1:]
        hands[left] += passed
        position = position.play(Move(laid, 1, 1, False))


@pytest.mark.parametrize("seed", range(6))
def test_a_dealt_game_is_proven_with_a_build_that_can_be_played(seed):
    game = from_a_hand(DECK, [3, 10, 18], ORDER, seed)
    checked = citydeck.verify(game.text(), time_limit=60)
    assert (checked["verdict"], "deck: retail" in checked["city"]) == ("valid", True)
    backs = [move["back"] for move in checked["build"]]
    assert backs[0] == ORDER[0]
    assert all(ORDER.index(back) <= turn + 2 for turn, back in enumerate(backs))


@pytest.mark.slow
def test_the_proof_and_the_replay_agree_with_trying_every_order_of_play():
    """A row of six cards, each half over the one before, can be laid in just one order."""
    moves = [Move(card, 1, at, False) for at, card in enumerate([1, 2, 3, 4, 5, 7], 1)]
    city = {cell: block for move in moves for cell, block in move.lays(DECK).items()}
    possible = 0
    for order in permutations(move.card for move in moves):
        if order[0] > 2:
            continue
        hand, pile, playable = order[:1], order[1:], True
        for move in moves:
            playable &= move.card in hand
            hand = [card for card in hand if card != move.card]
            hand, pile = [*hand, *pile[: 3 - len(hand)]], pile[3 - len(hand) :]
        found = prove(DECK.ruleset, city, [DECK.cards[card] for card in order], 6, float("inf"), dealt=True)
        assert playable == (not callable(found)) == replays(moves, FACES, 6, city, order), order
        possible += playable
    assert possible == 54


def test_a_city_from_another_order_is_illegal_and_the_pairing_is_named():
    checked = citydeck.verify(PLAYED._replace(order=ORDER[::-1]).text(), time_limit=60)
    assert [problem["rule"] for problem in checked["problems"]] == ["unbuildable", "not-this-deal"]
    assert "retail pairing" in checked["problems"][0]["message"]


def test_an_order_follows_the_house_pairing_if_the_file_says_so():
    house = PLAYED._replace(order=[DECK.face_behind(back, "retail") for back in ORDER], conditions=[17, 1, 5])
    assert citydeck.verify(house.text("citydeck"), time_limit=60)["verdict"] == "valid"


@pytest.mark.parametrize("between", [" ", ",", " > ", "-", " #", "; ", " → "])
def test_an_order_is_read_however_it_is_listed(between):
    text = f"conditions: 3, 10, 18\norder: {between.join(map(str, ORDER))}\n\n{GRID}"
    assert citydeck.score(text)["city"] == citydeck.score(PLAYED.text())["city"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("order: 1, 2", "all 15 city cards, and this has 2"),
        ("order: 1, 1", "card 1 is listed twice"),
        ("hand: 19", "no such card"),
        ("hand: 1, 2, 4 and 5", "at most 3 cards, and this has 4"),
    ],
)
def test_a_bad_list_of_cards_is_refused(line, cause):
    assert cause in refusal(f"game: sprawlopolis\n{line}\n\n{GRID}")


@pytest.mark.parametrize("line", ["hard: yes", "hands: 2", "border: none", "Hand made"])
def test_words_near_the_new_keys_read_as_in_release_1(line):
    assert citydeck.score(f"{line}\n{PLAYED.text()}")["city"] == citydeck.score(PLAYED.text())["city"]


def test_a_deal_is_no_city_and_a_game_in_progress_is_never_valid():
    assert "holds a deal" in refusal(dealt("--seed", "week 1")["code"])
    assert citydeck.verify("hand: 1\n" + PLAYED.text())["verdict"] == "undecided"
    clash = citydeck.verify(PLAYED.text(), conditions="3, 4, 10")
    assert [problem["rule"] for problem in clash["problems"]] == ["condition-in-play"]


def held(text, *flags, seconds=60):
    deal = dealt("--seed", "week 1", *flags)["code"]
    result = run("verify", "-", "--json", "--time-limit", seconds, "--deal", deal, stdin=text)
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    "keys", ["", "deck: any", "conditions: 18, 3, 10", "conditions: 3, 7\ndeck: citydeck\nunsure: conditions"]
)
def test_what_an_entry_leaves_unsaid_is_the_deals(keys):
    checked = held(f"game: sprawlopolis\n{keys}\n\n{GRID}", "--difficulty", "hard", "--holes", "inside")
    assert checked["verdict"] == "valid"
    assert "difficulty: hard\nholes: inside\ndeck: retail\norder: 4, 11" in checked["city"]
    assert checked["results"][0]["total"] == citydeck.score(PLAYED.text(), difficulty="hard")["results"][0]["total"]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("difficulty: easy", "played on easy, not hard"),
        ("difficulty: normal", "played on normal, not hard"),
        ("conditions: 3, 10, 17", "are 3, 10 and 17, not 3, 10 and 18"),
        ("holes: inside", "it has holes: inside"),
        ("parks: group\nunsure: r1c1", "it has parks: group"),
        ("deck: citydeck", "cards marked H"),
        (f"order: {ORDER[::-1]}", "another order"),
    ],
)
def test_an_entry_that_contradicts_the_deal_is_illegal(keys, reason):
    checked = held(f"game: sprawlopolis\n{keys}\n\n{GRID}", "--difficulty", "hard", seconds=0)
    assert (checked["verdict"], checked["problems"][0]["rule"], checked["build"]) == ("illegal", "not-this-deal", None)
    assert reason in checked["problems"][0]["message"]


def test_a_deal_settles_no_doubt_about_cells_and_admits_no_other_game():
    assert held(f"unsure: r1c1, conditions\n{PLAYED.text()}")["verdict"] == "undecided"
    assert held(example("urbo"))["problems"][0]["rule"] == "not-this-deal"


@pytest.mark.parametrize(("deal", "cause"), [(example("rome"), "has no deals"), ("game: sprawlopolis", "has 0")])
def test_what_is_no_deal_is_refused(here, deal, cause):
    (here / "deal.txt").write_text(deal)
    result = run("verify", "-", "--deal", "deal.txt", stdin=PLAYED.text())
    assert result.exit_code == 2
    assert result.stderr.startswith("citydeck: --deal deal.txt: ")
    assert cause in result.stderr
