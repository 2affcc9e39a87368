"""Joins a game's deals and its coach as the CHALLENGE that the league asks for."""

from collections.abc import Hashable

from scorer.facts import Fact
from scorer.grid import trimmed
from scorer.league.challenge import Call, Challenge, Terms
from scorer.opolis import dealing
from scorer.opolis.city import READINGS
from scorer.opolis.coach.advice import advise
from scorer.opolis.deck import Deck
from scorer.opolis.score import set_up_slips
from scorer.opolis.stacking import stacking
from scorer.opolis.state import State, first_turn


def _terms(state: State) -> Terms:
    numbers = tuple(sorted(card.number for card in state.conditions))
    rulings = (Fact(f"{key}-{value}") for key, value in state.rulings._asdict().items() if value != READINGS[key][0])
    printing = state.pairing if state.order else ""
    return Terms(numbers, state.target, state.difficulty, tuple(rulings), state.order, printing)


def _calls(state: State, deck: Deck) -> list[Call]:
    dealt = enumerate(zip(state.order, state.dealt_faces(deck), strict=True))
    return [Call(back, [*map(str, deck.cards[face].face)], first_turn(place)) for place, (back, face) in dealt]


def _likeness(state: State) -> Hashable:
    turned = {(-row, -column): block.turned() for (row, column), block in state.blocks.items()}
    return min(tuple(sorted(trimmed(blocks).items())) for blocks in (state.blocks, turned))


CHALLENGE = Challenge[Deck, State](
    deal=dealing.deal,
    terms=_terms,
    flaws=set_up_slips,
    hold=dealing.hold,
    stacking=stacking,
    calls=_calls,
    conditions=lambda deck: {card.number: (card.name, card.text) for card in deck.cards.values()},
    combinations=dealing.all_combinations,
    players=lambda state: state.players,
    likeness=_likeness,
    advise=advise,
)
