import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from scorer.formats.city_file import city_text
from scorer.opolis.notation import write
from scorer.opolis.position import Position
from scorer.opolis.proof.replay import replays
from scorer.opolis.state import Move, State
from tests.helpers import deck_of

DECK = deck_of("sprawlopolis")
FACES = {number: card.face for number, card in DECK.cards.items()}
OPENED = Position.dealt(DECK, State(DECK.ruleset, {}, []), range(1, 16)).play(Move(1, 1, 1, False))


def test_the_first_card_starts_the_city_and_the_next_three_are_the_hand():
    assert (OPENED.hand, OPENED.play(Move(3, 1, 3, True)).hand) == ((2, 3, 4), (2, 4, 5))
    # Nine places overlap the first card, and three touch each of its sides.
    assert len(OPENED.legal_moves()) == 3 * (9 + 4 * 3) * 2


@pytest.mark.parametrize("move", [Move(5, 1, 3, False), Move(2, 3, 3, False), Move(2, 1, 4, False)])
def test_a_card_not_in_hand_a_corner_and_a_gap_are_refused(move):
    with pytest.raises(ValueError, match="not a legal move"):
        OPENED.play(move)


@given(st.integers(0, 10**6))
def test_any_game_replays_and_its_total_is_its_score(seed):
    rng = random.Random(seed)
    order = rng.sample(sorted(DECK.cards), 18)
    state = State(
        DECK.ruleset, {}, [DECK.cards[number] for number in order[:3]], rng.choice(["easy", "normal", "hard"])
    )
    position = Position.dealt(DECK, state, order[3:])
    while not position.over:
        position = position.play(rng.choice(position.legal_moves()))
    assert replays(position.moves, FACES, 15, position.state.blocks)
    assert position.total() == citydeck.score(city_text(write(position.state)))["results"][0]["total"]
