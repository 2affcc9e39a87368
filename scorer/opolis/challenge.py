"""Joins a game's deals and its coach as the CHALLENGE that the league asks for."""

from scorer.facts import Fact
from scorer.formats.log import COACH, HINTS
from scorer.league.challenge import Challenge, Terms
from scorer.opolis import dealing
from scorer.opolis.city import READINGS
from scorer.opolis.coach.advice import advise
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.score import set_up_slips
from scorer.opolis.stacking import stacking
from scorer.opolis.state import State


def _terms(state: State) -> Terms:
    numbers = tuple(sorted(card.number for card in state.conditions))
    rulings = (
        Fact(f"opolis.{key}-{value}") for key, value in state.rulings._asdict().items() if value != READINGS[key][0]
    )
    printing = state.pairing if state.order else ""
    return Terms(numbers, state.target, state.difficulty, tuple(rulings), state.order, printing)


CHALLENGE = Challenge[Deck, State](
    deal=dealing.deal,
    terms=_terms,
    flaws=set_up_slips,
    hold=dealing.hold,
    stacking=stacking,
    conditions=lambda deck: {card.number: (card.name, card.text) for card in deck.cards.values()},
    in_play=CONDITIONS_IN_PLAY,
    players=lambda state: state.players,
    assisted=lambda state: COACH if state.by_coach else HINTS if state.hinted else "",
    advise=advise,
)
