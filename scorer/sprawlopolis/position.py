"""The one model of play: a game in progress, its legal moves, and its total."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.grid import Cell, around, square
from scorer.sprawlopolis.deck import Deck
from scorer.sprawlopolis.score import result_of
from scorer.sprawlopolis.state import HAND, Move, State

START = (1, 1)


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
        reach = [*self.state.blocks, *around(self.state.blocks)]
        return sorted({spot for row, column in reach for spot in square((row - 1, column - 1))}) or [START]

    def legal_moves(self) -> list[Move]:
        spots = self.spots()
        return [Move(card, *spot, turned) for card in self.hand for spot in spots for turned in (False, True)]

    def play(self, move: Move) -> "Position":
        """Lays the card, and fills the hand from the pile."""
        if move.card not in self.hand or move.spot not in self.spots():
            raise ValueError(f"{move} is not a legal move")
        hand = tuple(card for card in self.hand if card != move.card)
        drawn = max(0, HAND - len(hand))
        state = self.state._replace(blocks={**self.state.blocks, **move.lays(self.deck)})
        return Position(self.deck, state, hand + self.pile[:drawn], self.pile[drawn:], (*self.moves, move))

    def total(self) -> int:
        return result_of(self.state, self.state.rulings).total
