"""What lies on an Urbo table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.grid import Cell
from scorer.stated import Claims, Stated
from scorer.urbo.deck import Card

UNSEEN = Card("?", 0)  # Stands for each card of a hand that was only counted.


class Player(NamedTuple):
    name: str
    hand: Sequence[Card]
    claims: Claims


class State(NamedTuple):
    city: Mapping[Cell, Card]
    players: Sequence[Player]
    stated: Stated
    winner: Sequence[str]  # Who the table claims has won.
    last: Cell | None

    @property
    def retail(self) -> bool:
        return self.stated is Stated.RETAIL

    @property
    def cards(self) -> list[Card]:
        return [*self.city.values(), *(card for player in self.players for card in player.hand)]
