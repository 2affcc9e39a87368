"""The one model of play: a game in progress, its legal moves, and its total."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scorer.grid import OPPOSITE, Cell, around, square, step
from scorer.opolis.blocks import Face
from scorer.opolis.deck import Deck
from scorer.opolis.score import result_of
from scorer.opolis.state import HAND, Move, State

START = (1, 1)
_REACH = (*square((0, 0)), *around(square((0, 0))))
# Each side of a card's blocks that faces outwards: the block's quarter, the side, and the cell beyond it.
_OUTER_SIDES = [
    (quarter, side, step(cell, side))
    for quarter, cell in enumerate(square((0, 0)))
    for side in "nesw"
    if step(cell, side) not in square((0, 0))
]
_End = tuple[int, str, str]  # A quarter of a card, a side and a network.


def _has_any(face: Face, ends: Sequence[_End]) -> bool:
    return any(face[quarter].network == network and side in face[quarter].sides for quarter, side, network in ends)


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
        return self.moves_at(self.spots())

    def moves_at(self, spots: Sequence[Cell]) -> list[Move]:
        """The legal moves at some of `spots`."""
        ways = [(card, turned, self.deck.cards[card].shows(turned)) for card in self.hand for turned in (False, True)]
        return [
            Move(card, *spot, turned)
            for spot, barred in ((spot, self._barred_ends(spot)) for spot in spots)
            for card, turned, face in ways
            if not barred or not _has_any(face, barred)
        ]

    def allows(self, move: Move) -> bool:
        if move.card not in self.hand or not self.touches(move.spot):
            return False
        return not _has_any(self.deck.cards[move.card].shows(move.turned), self._barred_ends(move.spot))

    def _barred_ends(self, spot: Cell) -> list[_End]:
        """The ends that a card here may not have, since each would meet an end of the other network."""
        networks, barred = self.state.ruleset.never_meet, []
        for quarter, side, (down, right) in _OUTER_SIDES if networks else ():
            other = self.state.blocks.get((spot[0] + down, spot[1] + right))
            if other and other.network in networks and OPPOSITE[side] in other.sides:
                barred.append((quarter, side, networks[other.network == networks[0]]))
        return barred

    def play(self, move: Move) -> "Position":
        """Lays the card, and fills the hand from the pile."""
        if not self.allows(move):
            raise ValueError(f"{move} is not a legal move")
        hand = tuple(card for card in self.hand if card != move.card)
        drawn = max(0, HAND - len(hand))
        state = self.state._replace(blocks={**self.state.blocks, **move.lays(self.deck)})
        return Position(self.deck, state, hand + self.pile[:drawn], self.pile[drawn:], (*self.moves, move))

    def total(self) -> int:
        return result_of(self.state, self.state.rulings).total
