"""Deals a game, and holds a table to a deal."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from scorer.facts import Fact
from scorer.formats import deals
from scorer.opolis.city import READINGS
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.state import State
from scorer.results import Problem, problem

Combination = tuple[int, ...]  # Conditions by number, in rising order.


class Terms(NamedTuple):
    """What a game was played under. Two totals can be compared only if their terms are equal."""

    conditions: Combination
    target: int
    difficulty: str
    rulings: tuple[Fact, ...]  # Those that are not the default.
    order: tuple[int, ...]
    printing: str  # The deck whose numbers the order gives; empty with no order.


def terms_of(state: State) -> Terms:
    numbers = tuple(sorted(card.number for card in state.conditions))
    rulings = (
        Fact(f"opolis.{key}-{value}") for key, value in state.rulings._asdict().items() if value != READINGS[key][0]
    )
    printing = state.pairing if state.order else ""
    return Terms(numbers, state.target, state.difficulty, tuple(rulings), state.order, printing)


def deal(set_up: State, deck: Deck, seed: str, won: Collection[Combination] | None) -> State | None:
    """The set-up's conditions are kept, and filled up. None if all that would do are in `won`."""
    chosen = {card.number for card in set_up.conditions}
    if won is not None:
        every = combinations(sorted(deck.cards), CONDITIONS_IN_PLAY)
        left = [numbers for numbers in every if chosen <= {*numbers} and numbers not in won]
        if not left:
            return None
        chosen = {*deals.picked(seed, left)}
    rest = deals.shuffled(seed, deck.cards.keys() - chosen)
    drawn = max(0, CONDITIONS_IN_PLAY - len(chosen))
    return set_up._replace(
        conditions=[deck.cards[number] for number in sorted([*chosen, *rest[:drawn]])],
        order=tuple(rest[drawn:]),
        pairing=set_up.dealt_pairing(deck),
    )


def _settings(state: State) -> dict[str, object]:
    return {
        "conditions": sorted(card.number for card in state.conditions),
        "difficulty": Fact(f"opolis.{state.difficulty}"),
        **{key: Fact(f"opolis.{key}-{value}") for key, value in state.rulings._asdict().items()},
        "deck": Fact(f"opolis.deck-{state.pairing}"),
        "order": list(state.order),
    }


def hold(state: State, deal: State, conditions_guessed: bool) -> tuple[State, list[Problem]]:
    """What a table leaves unsaid, as a photo must, is the deal's. What it says otherwise is a problem.

    Only the deal can turn the check of the pairing off.
    """
    if conditions_guessed:  # A photo tells the deck by the conditions, so that is a guess too.
        state = state._replace(conditions=deal.conditions, pairing=deal.pairing)
    own, dealt = _settings(state), _settings(deal)
    left_open = {"deck": not deal.names_pairing, "order": not deal.order}
    differing = [key for key in own if key in state.stated and own[key] != dealt[key] and not left_open.get(key)]
    if differing:
        reasons = [Fact(f"opolis.other-{key}", own=own[key], dealt=dealt[key]) for key in differing]
        held = state._replace(conditions=state.conditions or deal.conditions)
        return held, [problem("not-this-deal", reasons=reasons)]
    return state._replace(
        conditions=state.conditions or deal.conditions,
        difficulty=deal.difficulty,
        rulings=deal.rulings,
        pairing=state.pairing if left_open["deck"] and state.names_pairing else deal.pairing,
        order=deal.order or state.order,
    ), []
