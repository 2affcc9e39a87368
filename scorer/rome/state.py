"""What lies on a Rome table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from scorer.grid import Cell
from scorer.rome.deck import AQUEDUCT, Building, Deck
from scorer.rome.influence import Rounds
from scorer.stated import Claims, Stated

LINES = ("residential", "aqueducts", "temples", "point-tokens", "coins", "influence-tokens", "influence-cards")


def player_count(listed_players: int, rounds: Rounds) -> int | None:
    """How many played, or None if unknown. A file may list just one player; its rounds then name the others."""
    count = max(listed_players, len({name for tokens in rounds.values() for name in tokens}))
    return count if count > 1 else None


class Player(NamedTuple):
    name: str
    city: Mapping[Cell, Building]
    coins: int
    influence_tokens: int
    point_tokens: int
    influence_cards: Sequence[int] | None  # None where the file does not say.
    aqueduct_points: int | None
    claims: Claims

    @property
    def aqueducts(self) -> list[Cell]:
        return sorted(cell for cell, building in self.city.items() if building.kind == AQUEDUCT)

    def listed_aqueduct_points(self, deck: Deck) -> int:
        return [0, *deck.aqueduct_points][min(len(self.aqueducts), len(deck.aqueduct_points))]


class State(NamedTuple):
    players: Sequence[Player]
    rounds: Rounds
    stated: Stated
    winner: Sequence[str]  # Who the table claims has won.
    waiting_rounds: Rounds = MappingProxyType({})  # Entered, but not scored.

    @property
    def player_count(self) -> int | None:
        return player_count(len(self.players), self.rounds)

    @property
    def cards_held(self) -> Counter[int]:
        """How often each influence card is listed, over all players."""
        return Counter(card for player in self.players for card in player.influence_cards or ())

    @property
    def retail(self) -> bool:
        return self.stated is Stated.RETAIL
