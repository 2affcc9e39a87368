import json
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from benchmarks.simulate.sprawlopolis import deal, from_a_hand
from scorer.opolis.city import READINGS, Rulings
from scorer.opolis.coach.best_change import best_change, city_of
from scorer.opolis.coach.fast_conditions import fast_forms
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.par import search
from scorer.opolis.conditions.counts import BEST, Count
from scorer.opolis.conditions.rule import Parameters
from scorer.opolis.position import Position
from scorer.opolis.proof.replay import replays
from scorer.opolis.state import Move, State
from tests.helpers import ROOT, deck_of, example, run

DECK = deck_of("sprawlopolis")
RULESET = DECK.ruleset
PRINTABLE, ZONES = RULESET.printable_blocks(), [*RULESET.zones]
FACES = {number: card.face for number, card in DECK.cards.items()}
ORDER = [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
DEAL = f"conditions: 3, 10, 18\norder: {ORDER}"
NEVER = float("inf")
RULINGS = [Rulings(*readings) for readings in product(*READINGS.values())]
seeds = st.integers(0, 10**6)


def coached(text, *flags):
    return json.loads(run("coach", "-", "--json", *flags, stdin=text).stdout)


def total_of(text):
    return citydeck.score(text)["results"][0]["total"]


def scattered(rng):
    """Few kinds of block, with holes: squares, loops and tied groups are common, as they are not in played cities."""
    kinds, zone = rng.sample(PRINTABLE, rng.randint(2, 12)), rng.choice(["commercial", "residential"])
    blocks = {(r, c): rng.choice(kinds) for r in range(-2, 4) for c in range(7) if rng.random() < 0.8}
    bends = zip([(0, 0), (0, 1), (1, 0), (1, 1)], ["es", "sw", "ne", "nw"], strict=True)
    return blocks | {cell: RULESET.block(zone, road) for cell, road in bends}


def agree(seed, conditions, difficulty="normal", rulings=RULINGS[0]):
    rng = random.Random(seed)
    blocks = scattered(rng) if seed % 2 else deal(DECK, seed, rng.randint(1, 14)).blocks
    odd = DECK.cards[1]._replace(face=tuple(rng.choices(PRINTABLE, k=4)))  # A custom face may repeat a zone.
    deck = DECK._replace(cards={**DECK.cards, 1: odd})
    position = Position(
        deck, State(RULESET, blocks, conditions, difficulty, rulings), (1, *rng.sample(range(2, 19), 2))
    )
    moves = sorted(rng.sample(position.legal_moves(), 12), key=lambda move: move.spot)
    assert Totals(position.state).of_moves(position, moves) == [position.play(move).total() for move in moves]


@pytest.mark.parametrize("number", DECK.cards)
@settings(max_examples=max(4, settings().max_examples // 25))
@given(seeds)
def test_fast_totals_are_the_plain_scorers(number, seed):
    assert fast_forms(DECK.cards[number], State(RULESET, {}, []))
    for at, (difficulty, rulings) in enumerate(product(("easy", "normal", "hard"), RULINGS)):
        agree(seed + at, [DECK.cards[number]], difficulty, rulings)


zones = st.lists(st.sampled_from(ZONES), unique=True).map(tuple)
rarely = st.one_of(st.just(()), st.just(()), zones)
either = st.sampled_from([None, None, True, False])
counts = st.tuples(zones.filter(bool), either, either, rarely, st.integers(0, 2), st.integers(2, 4), *[rarely] * 3)


@given(seeds, counts, st.sampled_from(["", *BEST]), st.sampled_from(RULINGS))
def test_a_custom_condition_is_totalled_rightly_with_or_without_a_fast_form(seed, tests, best, rulings):
    count = Count(tests[0], False, *tests[1:], best)
    card = DECK.cards[3]._replace(counts={"each": count}, parameters=Parameters({"each": 2}))
    assert (fast_forms(card, State(RULESET, {}, [])) is None) == bool(count.in_line_with)
    agree(seed, [card, DECK.cards[1]], rulings=rulings)


def test_par_is_a_city_that_verify_accepts_and_says_what_it_is_not():
    answer = coached(DEAL, "--time-limit", 0.3)
    par = answer["par"]
    assert citydeck.verify(par["city"], claim=par["total"], time_limit=60)["verdict"] == "valid"
    moves = [Move(*(move[field] for field in Move._fields)) for move in par["build"]]
    blocks = city_of(moves, DECK)
    assert replays(moves, FACES, 15, blocks, [DECK.face_behind(back, "retail") for back in ORDER])
    rows = [line.split() for line in par["city"].partition("\n\n")[2].splitlines()]
    assert all(rows[row - 1][column - 1] == str(block) for (row, column), block in blocks.items())
    assert "knew the whole order" in answer["cautions"][0]
    assert "no proven maximum" in run("coach", "-", "--time-limit", 0, stdin=DEAL).stdout.replace("\n", " ")


@pytest.mark.slow
def test_an_expansion_is_dealt_coached_and_ranked_with_all_its_cards(here):
    cards = "--cards", ROOT / "examples/harbour/harbour.yaml"
    deal = json.loads(run("deal", "--seed", "a", "--conditions", 19, "--json", *cards).stdout)
    par = coached(deal["city"], "--time-limit", 0, *cards)["par"]
    ranked = json.loads(
        run("standings", par["code"], "--deal", deal["code"], "--json", "--time-limit", 60, *cards).stdout
    )
    assert (len(par["build"]), [row["total"] for row in ranked["standings"]]) == (17, [par["total"]])


def test_more_work_finds_more_and_the_same_work_the_same():
    dealt = Position.dealt(DECK, State(RULESET, {}, [DECK.cards[n] for n in (4, 14, 16)]), range(1, 16))
    little, more, again = (search(dealt, work, NEVER) for work in (0, 20_000, 20_000))
    assert little.position.total() < more.position.total()
    assert (more, more.hurried) == (again, False)
    assert search(dealt, 10**9, 0).hurried


def test_hints_are_the_best_moves_by_the_numbers_on_the_backs():
    game = deal(DECK, 3, 6, "retail")
    hand = sorted(DECK.cards.keys() - {*game.conditions, *(DECK.back_of(m.card, "retail") for m in game.moves)})[:3]
    text = f"hand: {hand}\n{game.text()}"
    answer = coached(text)
    top, left = (min(cell[axis] for cell in game.blocks) - 1 for axis in (0, 1))
    state = State(RULESET, game.blocks, [DECK.cards[number] for number in game.conditions])
    position = Position(DECK, state, tuple(DECK.face_behind(back, "retail") for back in hand))
    totals = {move: position.play(move).total() for move in position.legal_moves()}
    assert [hint["total"] for hint in answer["hints"]] == sorted(totals.values(), reverse=True)[:5]
    for hint in answer["hints"]:
        assert totals[hint["card"], hint["row"] + top, hint["column"] + left, hint["turned"]] == hint["total"]
        assert (hint["back"] in hand, hint["gain"]) == (True, hint["total"] - total_of(text))


@pytest.mark.parametrize("seed", range(3))
def test_no_one_card_moved_on_its_own_turn_beats_the_coachs(seed):
    game = deal(DECK, seed, 5)
    build = [Move(laid.card, *laid.cell, laid.turned) for laid in game.moves]
    state = State(RULESET, game.blocks, [DECK.cards[number] for number in game.conditions])
    best = Position(DECK, state, ()).total()
    for at, was in enumerate(build):
        for move in Position(DECK, state, (was.card,)).legal_moves():
            moves = [*build[:at], move, *build[at + 1 :]]
            if replays(moves, FACES, 5, blocks := city_of(moves, DECK)):
                best = max(best, Position(DECK, state._replace(blocks=blocks), ()).total())
    change = best_change(build, state, DECK, NEVER)
    after = city_of(change.moves, DECK)
    assert replays(change.moves, FACES, 5, after)
    assert ({*build} - {*change.moves}) <= {change.was}
    assert best <= change.total == Position(DECK, state._replace(blocks=after), ()).total()


def test_a_finished_citys_better_form_can_be_built_from_the_same_deal():
    text = from_a_hand(DECK, [3, 10, 18], ORDER, 1).text()
    better = coached(f"claim: 99\n{text}", "--time-limit", 60)["better"]
    assert better["card"] == better["was"]["card"]
    assert better["gain"] == better["total"] - total_of(text) > 0
    checked = citydeck.verify(better["city"], claim=better["total"], time_limit=60)
    assert (checked["verdict"], "order: 4, 11" in checked["city"]) == ("valid", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (example("urbo"), "Urbo has no coach"),
        ("game: sprawlopolis\nconditions: 1, 2, 3", "neither a city nor"),
        (DEAL.replace("3, 10", "4, 10"), "Card 4 cannot be both"),
        ("conditions: 1, 2, 3\nP P", "No card fits"),
        ("conditions: 1, 2, 3\nhand: 4\nPew P\nP P", "A road on the park"),
    ],
)
def test_what_cannot_be_coached_is_refused(text, cause):
    result = run("coach", "-", "--json", stdin=text)
    assert result.exit_code == 2
    assert cause in json.loads(result.stdout)["error"]
