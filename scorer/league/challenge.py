"""What a game with deals offers: the CHALLENGE in the `challenge.py` of its folder."""

from collections.abc import Callable, Collection
from typing import Generic, NamedTuple

from scorer.facts import Fact
from scorer.game import DeckT, Game, StateT, offered
from scorer.league.advice import Advice
from scorer.results import Problem
from scorer.views import Topic

Combination = tuple[int, ...]  # Conditions by number, in rising order.


class Terms(NamedTuple):
    """What a game was played under. Two totals can be compared only if their terms are equal."""

    conditions: Combination
    target: int
    difficulty: str
    rulings: tuple[Fact, ...]  # Those that are not the default.
    order: tuple[int, ...]
    printing: str  # The deck whose numbers the order gives; empty with no order.


class Challenge(NamedTuple, Generic[DeckT, StateT]):
    deal: Callable[[StateT, DeckT, str, Collection[Combination] | None], StateT | None]  # Set-up, seed, won.
    terms: Callable[[StateT], Terms]
    flaws: Callable[[StateT], list[Problem]]  # Why these terms cannot be played.
    hold: Callable[[StateT, StateT, bool], tuple[StateT, list[Problem]]]  # A table, to a deal.
    stacking: Callable[[StateT, DeckT], list[Topic]]  # How to lay out the cards. The first topic is enough to play.
    conditions: Callable[[DeckT], dict[int, tuple[str, str]]]  # Each one's name and text.
    in_play: int  # How many conditions a game has.
    players: Callable[[StateT], str]
    assisted: Callable[[StateT], str]  # As in a play of the log.
    advise: Callable[[StateT, DeckT, float, float], Advice[StateT]]  # So many seconds' work, within a time limit.


def challenge_of(game: Game[DeckT, StateT]) -> Challenge[DeckT, StateT] | None:
    challenge: Challenge[DeckT, StateT] | None = offered(f"scorer.{game.folder}", "challenge", "CHALLENGE")
    return challenge
