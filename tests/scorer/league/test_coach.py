import json
import random
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from benchmarks.coach import greedy
from benchmarks.simulate.sprawlopolis import deal, from_a_hand
from scorer.formats.city_file import city_text
from scorer.languages.speaker import Speaker
from scorer.opolis.block_notation import parse_block
from scorer.opolis.city import READINGS, Rulings
from scorer.opolis.coach.advice import PAR_WIDTH_A_SECOND, advise, why
from scorer.opolis.coach.beam import NEVER, Beam
from scorer.opolis.coach.best_change import best_change, city_of
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.fast_conditions import fast_forms
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.par import search
from scorer.opolis.coach.player import hints, known_of, opened, play_quickly
from scorer.opolis.conditions.counts import BEST, Count
from scorer.opolis.conditions.rule import Parameters
from scorer.opolis.notation import write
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
SET_UP = State(RULESET, {}, [DECK.cards[number] for number in (3, 10, 18)], pairing="retail", order=tuple(ORDER))
DEALT = Position.dealt(DECK, SET_UP, SET_UP.dealt_faces(DECK))
RULINGS = [Rulings(*readings) for readings in product(*READINGS.values())]
FULL = {(row, column): RULESET.block("park") for row in range(7) for column in range(7)}
seeds = st.integers(0, 10**6)


def play_by_hints(position, width):
    """Plays a game to its end, always by the first hint."""
    beam, position = Beam(position.state), opened(position)
    while not position.over and (found := hints(beam, known_of(position), width)):
        position = position.play(found[0].move)
    clear_caches()
    return position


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


@pytest.mark.slow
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
def test_a_custom_condition_is_totalled_rightly(seed, tests, best, rulings):
    count = Count(tests[0], False, *tests[1:], best)
    card = DECK.cards[3]._replace(counts={"each": count}, parameters=Parameters({"each": 2}))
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
    assert "laid by coach: 15" in par["city"]
    assert "knowing the whole order" in answer["cautions"][0]
    assert "You may still beat it" in run("coach", "-", "--time-limit", 0, stdin=DEAL).stdout.replace("\n", " ")


@pytest.mark.slow
def test_an_expansion_is_dealt_coached_and_ranked_with_all_its_cards(here):
    cards = "--cards", ROOT / "examples/harbour/harbour.yaml"
    deal = json.loads(run("deal", "--seed", "a", "--conditions", 19, "--json", *cards).stdout)
    par = coached(deal["city"], "--time-limit", 0, *cards)["par"]
    flags = "--deal", deal["code"], "--json", "--time-limit", 60, *cards
    own = par["city"].replace("laid by coach: 17\n", "")
    ranked = [json.loads(run("standings", "-", *flags, stdin=city).stdout) for city in (own, par["city"])]
    assert [[row["total"] for row in one["standings"]] for one in ranked] == [[par["total"]], []]
    assert (len(par["build"]), ranked[1]["left_out"][0]["why"]) == (17, "The coach built this city.")


def test_par_never_falls_as_the_work_grows_though_a_wider_beam_alone_may(monkeypatch):
    dealt = DEALT._replace(pile=DEALT.pile[:8])
    narrow, wide = (search(dealt, work, NEVER) for work in (0, 14))
    assert narrow.position.total() < wide.position.total()
    assert search(dealt, 10**9, 0) == (narrow.position, True)
    real = Beam.search
    monkeypatch.setattr(Beam, "search", lambda beam, start, unseen, width: real(beam, start, unseen, 13 // width))
    assert search(dealt, 14, NEVER).position.total() > narrow.position.total()


def test_par_is_never_below_the_coachs_own_game(monkeypatch):
    """Here par's own searches are made useless: each lays its cards anywhere."""
    dealt = DEALT._replace(pile=DEALT.pile[:5])
    coach = poor = opened(dealt)
    while not coach.over:
        coach = coach.play(hints(Beam(coach.state), known_of(coach))[0].move)
        poor = poor.play(poor.legal_moves()[0])
    monkeypatch.setattr("scorer.opolis.coach.par.at_width", lambda *_: (poor, False))
    monkeypatch.setattr("scorer.opolis.coach.par.best_change", lambda *_: None)
    assert search(dealt, PAR_WIDTH_A_SECOND * 2, NEVER).position.total() == coach.total() > poor.total()


def in_progress(position, **changes):
    """The city file of a dealt game, with its hand and its next card."""
    hand, top = ([DECK.back_of(face, "retail") for face in faces] for faces in (position.hand, position.pile[:1]))
    state = position.state._replace(hand=tuple(hand), next=top[0] if top else None)._replace(**changes)
    return f"game: sprawlopolis\n{city_text(write(state))}"


def after(cards):
    """A position of DEAL with so many cards laid."""
    position = DEALT
    for move in quick_game().moves[:cards]:
        position = position.play(move)
    return position


@cache
def quick_game():
    return play_quickly(DEALT)


def test_hints_are_legal_moves_with_true_totals_in_the_order_of_their_outlook():
    position = after(6)
    text = in_progress(position)
    hints = coached(text, "--time-limit", 1)["hints"]
    top, left = (min(cell[axis] for cell in position.state.blocks) - 1 for axis in (0, 1))
    moves = [Move(hint["card"], hint["row"] + top, hint["column"] + left, hint["turned"]) for hint in hints]
    assert len({*moves}) == 5
    assert [hint["total"] for hint in hints] == [position.play(move).total() for move in moves]
    assert [hint["gain"] for hint in hints] == [hint["total"] - total_of(text) for hint in hints]
    assert [hint["back"] for hint in hints] == [DECK.back_of(move.card, "retail") for move in moves]
    assert [hint["outlook"] for hint in hints] == sorted((hint["outlook"] for hint in hints), reverse=True)


def test_shuffling_the_hidden_cards_changes_no_hint_but_the_next_card_does():
    position, rng = after(4), random.Random(1)
    shown, hidden = ORDER[:8], ORDER[8:]

    def asked(order):
        state = position.state._replace(order=tuple(order))
        dealt = position._replace(state=state, pile=tuple(state.dealt_faces(DECK)[7:]))
        in_file = advise(citydeck.read_text(in_progress(dealt), citydeck.load()).state, DECK, 0.4, 600).hints
        return [(hint.step.move, hint.outlook) for hint in in_file], hints(Beam(state), known_of(dealt), 2)

    first = asked(ORDER)
    assert asked([*shown, *rng.sample(hidden, len(hidden))]) == first
    other = asked([*ORDER[:7], *ORDER[:6:-1]])
    assert other[0] != first[0] and other[1] != first[1]


def test_looking_ahead_ends_a_game_better_than_taking_the_highest_total():
    position = after(11)
    assert play_by_hints(position, 4).total() > greedy(position)[-1].total()


def test_a_hint_says_what_it_does_and_what_it_sets_up():
    """Card 1 joins the two roads, and leaves a ring that card 2 closes. Worked by hand."""
    faces = {1: "Rew Rew P P", 2: "Cew Iew P P"}
    cards = {n: DECK.cards[n]._replace(face=tuple(parse_block(RULESET, t) for t in faces[n].split())) for n in faces}
    city = "conditions: 14\nIes . . Csw\nIns . . Cns\nIne . . Cnw"
    state = citydeck.read_text(city, citydeck.load()).state._replace(pairing="citydeck")
    position, say = Position(DECK._replace(cards=cards), state, (1, 2)), Speaker()
    first, second = Move(1, 1, 2, False), Move(2, 3, 2, False)
    grows = "joins two roads, grows the park and residential groups"
    assert say(why(position, first, [second])) == f"{grows}, and sets up Looping Lanes with card 2"
    assert say(why(position.play(first), second, [])).endswith("and gains 10 for Looping Lanes")


@pytest.mark.parametrize("dealt", [True, False])
def test_a_hand_with_a_card_that_is_in_the_city_or_with_a_sixteenth_card_is_refused(dealt):
    def refusal(position, **changes):
        text = in_progress(position, next=None, **changes, **({} if dealt else {"order": ()}))
        return coached(text, "--time-limit", 60).get("error", "")

    begun = after(3)
    last = DECK.back_of(begun.moves[-1].card, "retail")
    assert f"Card {last} is in the city already" in refusal(begun, hand=(last, ORDER[5]))
    assert "the coach cannot work" in refusal(after(15), hand=(ORDER[0],))
    assert "this one may have 12" in refusal(after(15), hand=tuple(ORDER[-3:]), blocks=FULL)


def test_the_quick_player_plays_a_whole_legal_game():
    game = after(15)
    assert replays(game.moves, FACES, 15, game.state.blocks, game.state.dealt_faces(DECK))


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


@pytest.mark.slow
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
        ("conditions: 1, 2, 3\nP P", "No whole card fits"),
        ("conditions: 1, 2, 3\nhand: 4\nPew P\nP P", "A road on the park"),
        ("conditions: 2, 3, 4\nhand: 1, 5, 6\ndeck: retail\nRew Isw\nP Cns", "Card 1 is in the city already"),
        ("conditions: 1, 2, 3\nhand: 4\nextra wrecktar: -4\nP P\nP X", "cards of an expansion"),
    ],
)
def test_what_cannot_be_coached_is_refused(text, cause):
    result = run("coach", "-", "--json", stdin=text)
    assert result.exit_code == 2
    assert cause in json.loads(result.stdout)["error"]


THREE_CARDS = "game: sprawlopolis\nconditions: 4, 5, 6\n\nRew Cew Iew Csw\nIsw P P Rns\nRns P\nCns Ies\n"


def test_each_better_move_gains_until_there_is_none():
    city = THREE_CARDS
    while better := json.loads(run("coach", "-", "--json", "--time-limit", 60, stdin=city).stdout)["better"]:
        assert total_of(better["city"]) - total_of(city) == better["gain"] > 0
        city = better["city"]
    assert total_of(city) > total_of(THREE_CARDS)
