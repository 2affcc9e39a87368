"""What lies on a table of Sprawlopolis or a sibling."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from scorer.formats.fingerprints import BASE
from scorer.grid import Cell, square
from scorer.opolis.blocks import Block, Grid
from scorer.opolis.city import READINGS, Rulings
from scorer.opolis.deck import HOUSE, RETAIL, Card, Deck
from scorer.opolis.ruleset import Ruleset
from scorer.stated import Claims

UNSTATED, ANY = "", "any"  # For `deck`: held to each pairing that the cards have, or to none.
HAND = 3  # With any number of players, whoever is to move chooses among three cards.
CHOICES = {"difficulty": ("normal", "easy", "hard"), **READINGS, "deck": (UNSTATED, RETAIL, HOUSE, ANY)}


class State(NamedTuple):
    ruleset: Ruleset
    blocks: Grid
    conditions: Sequence[Card]
    difficulty: str = "normal"
    rulings: Rulings = Rulings()
    pairing: str = UNSTATED  # Which face is behind which condition: the file's `deck`.
    players: str = ""
    claims: Claims = MappingProxyType({})
    order: tuple[int, ...] = ()  # The deal's city cards, by the numbers on their backs.
    hand: tuple[int, ...] = ()  # Likewise, the cards to choose from in a game in progress.
    stated: frozenset[str] = frozenset()  # The settings that its file gives. A deal may fill in the others.
    next: int | None = None  # Beside a hand: the card that shows on top of the deck, by the number on its back.
    extras: Mapping[str, int] = MappingProxyType({})  # The points that the players counted for each expansion.
    hinted: int = 0  # How many hints were used.
    by_coach: int = 0  # How many cards the coach laid, if the city is its own.

    @property
    def target(self) -> int:
        return sum(card.target for card in self.conditions)

    @property
    def in_play(self) -> set[int]:
        """The cards that the file names as city cards, by the numbers on their backs."""
        return {*self.order, *self.hand, *filter(None, [self.next])}

    def dealt_faces(self, deck: Deck) -> list[int]:
        return [deck.face_behind(back, self.pairing) for back in self.order]

    @property
    def names_pairing(self) -> bool:
        return self.pairing in (RETAIL, HOUSE)

    def possible_pairings(self, deck: Deck) -> Sequence[str]:
        """Those to hold the city to, in turn."""
        return deck.pairings if self.pairing == UNSTATED else [self.pairing]

    def dealt_pairing(self, deck: Deck) -> str:
        """The one that an order's numbers are in."""
        return self.pairing if self.names_pairing else deck.pairings[0]

    def faces_aside(self, deck: Deck) -> list[int]:
        """The faces that are behind the conditions in every possible pairing."""
        if self.pairing == ANY:
            return []
        behind = ({deck.face_behind(c.number, own) for c in self.conditions} for own in self.possible_pairings(deck))
        return sorted(set[int].intersection(*behind))

    def variant(self) -> str:
        return RETAIL if self.pairing == RETAIL else BASE


def first_turn(place: int) -> int:
    """When the card at this place in a deal can first be laid. Both count from 0, the card that starts the city."""
    return max(place - HAND + 1, 1) if place else 0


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
