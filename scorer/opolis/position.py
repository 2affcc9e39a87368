"""The one model of play: a game in progress, its legal moves, and its total."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scorer.grid import Cell, around, square
from scorer.opolis.deck import Deck
from scorer.opolis.score import result_of
from scorer.opolis.state import HAND, Move, State

START = (1, 1)
_REACH = (*square((0, 0)), *around(square((0, 0))))


@cache
def reach(spot: Cell) -> list[Cell]:
    """The cells that a card here covers, and those beside them."""
    return [(spot[0] + down, spot[1] + right) for down, right in _REACH]


class Position(NamedTuple):
    """Cards go by their face numbers. A position never changes: `play` gives the next one."""

    deck: Deck
    state: State  # The city so far, with the conditions, the difficulty and the rulings.
    hand: tuple[int, ...]
    pile: tuple[int, ...] = ()  # Still to be drawn, the next first.
    moves: tuple[Move, ...] = ()

    @classmethod
    def dealt(cls, deck: Deck, state: State, order: Sequence[int]) -> "Position":
        """Before the city's first card, which is the only one on offer."""
        return cls(deck, state._replace(blocks={}), tuple(order[:1]), tuple(order[1:]))

    @property
    def over(self) -> bool:
        return not self.hand

    def spots(self) -> list[Cell]:
        """Where a card's top-left block may go: the card then covers a block, or shares a side with one."""
        spots = {(row - up, column - left) for row, column in self.state.blocks for up, left in _REACH}
        return sorted(spots) or [START]

    def touches(self, spot: Cell) -> bool:
        """Whether this is one of `spots`."""
        return any(cell in self.state.blocks for cell in reach(spot)) if self.state.blocks else spot == START

    def legal_moves(self) -> list[Move]:
        spots = self.spots()
        return [Move(card, *spot, turned) for spot in spots for card in self.hand for turned in (False, True)]

    def play(self, move: Move) -> "Position":
        """Lays the card, and fills the hand from the pile."""
        if move.card not in self.hand or not self.touches(move.spot):
            raise ValueError(f"{move} is not a legal move")
        hand = tuple(card for card in self.hand if card != move.card)
        drawn = max(0, HAND - len(hand))
        state = self.state._replace(blocks={**self.state.blocks, **move.lays(self.deck)})
        return Position(self.deck, state, hand + self.pile[:drawn], self.pile[drawn:], (*self.moves, move))

    def total(self) -> int:
        return result_of(self.state, self.state.rulings).total
