"""What a coach can say about a table, in the same shape for any game."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from scorer.facts import Fact
from scorer.game import StateT
from scorer.results import Step


class Par(NamedTuple, Generic[StateT]):
    """For a deal: the best city that was found."""

    state: StateT
    total: int
    build: Sequence[Step]


class Option(NamedTuple, Generic[StateT]):
    """One card laid, and the table after it, whose rows and columns are numbered as before."""

    step: Step
    state: StateT
    total: int
    was: Step | None = None  # In a finished city: where the card lay.
    outlook: float | None = None  # For a hint: what the coach expects of it, once the known cards are laid.
    why: Fact | None = None  # For a hint: what it does, such as "joins two roads".


class Advice(NamedTuple, Generic[StateT]):
    par: Par[StateT] | None = None
    hints: Sequence[Option[StateT]] | None = None  # For a game in progress, best first.
    elsewhere: Sequence[Option[StateT]] | None = None  # For a finished city: one, or none if no card would gain.
    refusals: Sequence[Fact] = ()  # Why there is no advice.
    cautions: Sequence[Fact] = ()  # Doubts about the table that did not stop the advice.
    hurried: bool = False  # Whether the clock cut the search short.
