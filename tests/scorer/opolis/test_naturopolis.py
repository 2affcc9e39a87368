import random
import zlib
from itertools import product

import pymupdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from benchmarks.simulate.sprawlopolis import deal
from scorer.formats.code_vocabulary import NUMBERED
from scorer.opolis.block_notation import parse_block
from scorer.opolis.city import Rulings
from scorer.opolis.coach.fast_conditions import fast_forms
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.position import Position
from scorer.opolis.proof.replay import replays
from scorer.opolis.proof.search import prove
from scorer.opolis.state import Move, State
from tests.helpers import cases, deck_of, points, refusal, rules_broken, run

DECK = deck_of("naturopolis")
RULESET = DECK.ruleset
FACES = {number: card.face for number, card in DECK.cards.items()}
GAMES = cases("naturopolis-games")
EVERY_CONDITION = f"conditions: {[*DECK.cards]}\n"
NEVER = float("inf")


@pytest.mark.parametrize("case", GAMES, ids=range(len(GAMES)))
def test_a_map_scores_as_the_separate_program_scored_it(case):
    scored = citydeck.score(EVERY_CONDITION + case["grid"])
    assert scored["game"] == "naturopolis"
    assert points(scored) == case["lines"] | {f"condition-{n}": value for n, value in case["conditions"].items()}
    assert citydeck.score(scored["code"])["city"] == scored["city"]


def test_the_diagram_on_card_6():
    assert points(citydeck.score("conditions: 6\nFew Fsw Mes Msw F Mes\nM Mne Fnw Fns F M"))["condition-6"] == 3


@pytest.mark.parametrize("case", GAMES[:3], ids=range(3))
def test_a_map_is_proven_with_a_build(case):
    verified = citydeck.verify("conditions: 1, 2, 3\n" + case["grid"], deck="any", time_limit=60)
    assert (verified["verdict"], len(verified["build"])) == ("valid", 15)


def test_its_codes_are_about_as_short_as_sprawlopoliss():
    def bits_a_block(deck):
        games = [deal(deck, seed) for seed in range(12)]
        return sum(len(citydeck.score(game.text())["code"]) for game in games) / sum(len(g.blocks) for g in games)

    assert bits_a_block(DECK) < 1.2 * bits_a_block(deck_of("sprawlopolis"))


@pytest.mark.parametrize("typed", ["F~ns^", "f~sn^", "F^~ns", "Fns~^", "forest~north-south^", "F~|^"])
def test_the_ways_to_write_a_block(typed):
    assert citydeck.score(f"game: naturopolis\n{typed} L")["city"].endswith("F~ns^ L\n")


def test_a_map_copied_from_the_terminal_reads_the_same():
    text = "game: naturopolis\n" + GAMES[0]["grid"]
    drawn = [line for line in run("score", "-", stdin=text).stdout.splitlines() if line[:4].strip().isdigit()]
    assert citydeck.score("game: naturopolis\n" + "\n".join(drawn))["city"] == citydeck.score(text)["city"]


def test_what_no_card_shows():
    assert "a river joins two different sides" in refusal("F~n L", game="naturopolis")
    assert "~ is for a river. ^ is for a campsite." in refusal("F~ L", game="naturopolis")
    broken = rules_broken("conditions: 1, 2, 3\nL~ns L^\nF Lns", game="naturopolis")
    assert broken == ["block-without-road", "campsite-on-lake", "river-on-lake", "road-on-lake"]


def test_a_road_against_a_river():
    [problem] = citydeck.verify("conditions: 1, 2, 3\nFew M~ew\nL   Tns")["problems"]
    assert (problem["rule"], problem["cells"]) == ("road-meets-river", [[1, 1], [1, 2]])


def test_a_meeting_that_a_later_card_covers_is_no_legal_move():
    """Card 13's river would lie against card 2's road, at the place that card 1 then covers."""
    moves = [Move(2, 1, 1, False), Move(13, 1, 3, False), Move(1, 2, 2, False)]
    city = {cell: block for move in moves for cell, block in move.lays(DECK).items()}
    assert replays(moves, FACES, 3, city)
    assert not replays(moves, FACES, 3, city, never_meet=RULESET.never_meet)
    opened = Position.dealt(DECK, State(RULESET, {}, []), [2, 13, 1]).play(moves[0])
    assert moves[1] not in opened.legal_moves()
    with pytest.raises(ValueError, match="not a legal move"):
        opened.play(moves[1])


@settings(max_examples=max(10, settings().max_examples // 4))
@given(st.integers(0, 10**6))
def test_the_proof_agrees_with_trying_every_game_of_three_cards(seed):
    """The cities are laid with no regard for rivers, so that many can be built only by breaking the rule."""
    rng = random.Random(seed)
    cards = rng.sample([*DECK.cards], 3)
    corners = [(1, 1), *((rng.randint(0, 2), rng.randint(0, 2)) for _ in range(2))]
    laid = (Move(card, *corner, rng.random() < 0.5) for card, corner in zip(cards, corners, strict=True))
    city = {cell: block for move in laid for cell, block in move.lays(DECK).items()}
    spots = [(r, c) for r, c in city if {(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= city.keys()]

    def builds(position):
        if position.over:
            return position.state.blocks == city
        return any(builds(position.play(move)) for move in position.legal_moves() if move.spot in spots)

    starts = (Move(card, *spot, turned) for card, spot, turned in product(cards, spots, (False, True)))
    opened = (Position(DECK, State(RULESET, m.lays(DECK), []), tuple({*cards} - {m.card})) for m in starts)
    found = prove(RULESET, city, [DECK.cards[card] for card in cards], 3, NEVER)
    assert any(map(builds, opened)) == (not callable(found))
    assert callable(found) or replays(found, FACES, 3, city, never_meet=RULESET.never_meet)


def test_second_hand_data_and_rulings_are_named():
    text = "conditions: 8, 9, 16\ndifficulty: easy\n" + GAMES[0]["grid"]
    scored = citydeck.score(text)
    reasons = {line["id"]: line["reason"] for line in scored["results"][0]["lines"]}
    assert reasons["roads"] == "roads are free on easy (ruling)"
    assert reasons["condition-8"].endswith("ruling: Of two alike, neither scores.")
    assert "ruling" not in reasons["condition-9"]
    assert "not checked against a real deck" in scored["second_hand"]
    assert "Second-hand" in run("score", "-", stdin=text).stdout
    assert "transcriptions" in run("rules", "naturopolis").stdout
    [problem] = citydeck.verify("conditions: 1, 2, 3\nL L\nL L", game="naturopolis", time_limit=60)["problems"]
    assert "only at second hand" in problem["message"]


def test_a_deal_that_names_no_game_is_still_sprawlopolis():
    dealt = run("coach", "-", "--json", "--time-limit", 0.01, stdin=f"conditions: 1, 2, 3\norder: {[*range(4, 19)]}")
    assert '"game": "sprawlopolis"' in dealt.stdout


def scattered(rng):
    """Few kinds of block, with holes: ties, loops and long runs are common, as they are not in played maps."""
    kinds = [*rng.sample(RULESET.printable_blocks(), rng.randint(2, 10)), *[RULESET.block("lake")] * rng.randint(0, 4)]
    blocks = {(r, c): rng.choice(kinds) for r in range(-2, 4) for c in range(7) if rng.random() < 0.85}
    sign = rng.choice(["", "~"])
    bends = zip([(0, 0), (0, 1), (1, 0), (1, 1)], ["es", "sw", "ne", "nw"], strict=True)
    return blocks | {cell: parse_block(RULESET, f"F{sign}{sides}") for cell, sides in bends}


@pytest.mark.slow
@pytest.mark.parametrize("number", DECK.cards)
@settings(max_examples=max(6, settings().max_examples // 10))
@given(st.integers(0, 10**6))
def test_fast_totals_are_the_plain_scorers(number, seed):
    rng = random.Random(seed)
    blocks = scattered(rng) if rng.random() < 0.6 else deal(DECK, seed, rng.randint(1, 14)).blocks
    rulings = Rulings(rng.choice(["edge", "inside"]))
    state = State(RULESET, blocks, [DECK.cards[number]], rng.choice(["easy", "normal", "hard"]), rulings)
    assert fast_forms(DECK.cards[number], state)
    position = Position(DECK, state, tuple(rng.sample(range(1, 19), 3)))
    moves = sorted(rng.sample(position.legal_moves(), 12), key=lambda move: move.spot)
    assert Totals(state).of_moves(position, moves) == [position.play(move).total() for move in moves]


def test_its_code_vocabulary_is_frozen():
    """Codes on paper hold each word's place in this list."""
    assert zlib.crc32(repr(NUMBERED["naturopolis"]).encode()) == 1608384638


def test_only_its_sheets_and_reference_are_printed(here):
    printed = run("print", "naturopolis")
    assert "not checked against a real deck" in " ".join((printed.stdout + printed.stderr).split())
    text = " ".join(" ".join(page.get_text() for page in pymupdf.open("output/naturopolis.pdf")).split())
    for words in "Bigfoot Country", "Roads (−2 each)", "Largest lake group", "may never lie against":
        assert words in text
    assert run("print", "naturopolis", "--only", "cards").exit_code == 2
