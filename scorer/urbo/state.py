"""What lies on an Urbo table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.claims import Claims
from scorer.grid import Cell
from scorer.urbo.deck import Card


class Player(NamedTuple):
    name: str
    hand: Sequence[Card]
    claims: Claims


class State(NamedTuple):
    city: Mapping[Cell, Card]
    players: Sequence[Player]
    retail: bool
    winner: Sequence[str]  # The claim.
    last: Cell | None
