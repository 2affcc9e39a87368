"""What lies on a Sprawlopolis table."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from scorer.claims import Claims
from scorer.formats.fingerprints import BASE
from scorer.grid import Cell, square
from scorer.sprawlopolis.blocks import Block, Grid
from scorer.sprawlopolis.city import READINGS, Rulings
from scorer.sprawlopolis.deck import HOUSE, RETAIL, Card, Deck

ANY = "any"
CHOICES = {"difficulty": ("normal", "easy", "hard"), **READINGS, "deck": (ANY, RETAIL, HOUSE)}


class State(NamedTuple):
    blocks: Grid
    conditions: Sequence[Card]
    difficulty: str = "normal"
    rulings: Rulings = Rulings()
    pairing: str = ANY  # Which face is behind which condition: the file's `deck`.
    players: str = ""
    claims: Claims = MappingProxyType({})

    def variant(self) -> str:
        return RETAIL if self.pairing == RETAIL else BASE


class Move(NamedTuple):
    card: int  # Its face number.
    row: int  # Of its top-left block.
    column: int
    turned: bool

    @property
    def spot(self) -> Cell:
        return self.row, self.column

    def lays(self, deck: Deck) -> dict[Cell, Block]:
        return dict(zip(square(self.spot), deck.cards[self.card].shows(self.turned), strict=True))
