"""Rome's cards and pieces. The building reference is house data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.views import Art

CITY_SIDE = 4
DECKS = ("I", "II", "III", "IV")
HAND_DECK = "II"  # Each player starts with one of its cards.
KINDS = ("residence", "production", "public", "aqueduct", "temple")
RESIDENCE, PRODUCTION, PUBLIC, AQUEDUCT, TEMPLE = KINDS
PUBLIC_COLOURS = ("market", "arena", "school", "baths")
GOODS = ("coins", "bricks", "influence", "points")
MARKS = 80  # How many camera marks are kept for Rome.


class TempleRule(NamedTuple):
    """A temple's condition: `points` for every `per` things counted, or once for `at_least` of them."""

    points: int
    thing: str
    where: str
    per: int
    at_least: int

    def points_for(self, count: int) -> int:
        if self.at_least:
            return self.points if count >= self.at_least else 0
        return self.points * (count // self.per)


class Building(NamedTuple):
    id: str
    name: str
    kind: str
    mark: int | None = None
    cost: int = 0
    stars: int = 0
    unique: bool = False
    start: bool = False  # Whether each player starts with one.
    copies: Mapping[str, int] = {}  # By deck.
    value: int = 0
    colour: str = ""
    gives: Mapping[str, int] = {}  # Goods: each time that a production building works, or once when another is built.
    per_neighbour: Mapping[str, int] = {}  # More goods for each building beside it, when it is built.
    scores: TempleRule | None = None
    line: int = 0  # In the card database.
    counted: int | None = None  # A temple's points, where the player counted them.
    art: Art | None = None

    def as_starting_card(self) -> "Building":
        """It is laid out and not built, so it gives nothing at once."""
        return self if self.kind == PRODUCTION else self._replace(gives={}, per_neighbour={})

    @property
    def label(self) -> Fact:
        """Its name, in the reader's language."""
        return Fact("from-cards", name=self.name)

    def __str__(self) -> str:
        return self.id if self.counted is None else f"{self.id}={self.counted}"


class Schedule(NamedTuple):
    rounds: int
    emissaries: int  # For each player.
    influence: Mapping[int, int]  # The card that comes into play, by round.


class Prices(NamedTuple):
    starting_coins: int
    brick_price: int
    cog_price: int
    cogs_to_produce: int
    tokens_per_point: int


class Pieces(NamedTuple):
    strips: Sequence[str]
    coins: Mapping[int, int]
    point_tokens: Mapping[int, int]
    brick_tokens: int
    influence_tokens: int


class Deck(NamedTuple):
    buildings: Mapping[str, Building]
    aqueduct_points: Sequence[int]
    standard: Schedule
    two_player: Schedule
    prices: Prices
    pieces: Pieces
    colours: Mapping[str, str]
    player_colours: Mapping[str, str]
    deck_colours: Mapping[str, str]
    art: Mapping[str, Art] = {}  # For the backs.

    @property
    def influence_cards(self) -> list[int]:
        return sorted({*self.standard.influence.values(), *self.two_player.influence.values()})

    def schedule(self, players: int | None) -> Schedule:
        return self.two_player if players == 2 else self.standard

    def size(self, name: str) -> int:
        """How many buildings one of decks I to IV has."""
        return sum(building.copies.get(name, 0) for building in self.buildings.values())

    def needed(self, name: str, players: int) -> int:
        """How many cards a game takes from one of the decks that it uses."""
        schedule = self.schedule(players)
        return schedule.rounds * schedule.emissaries + (players if name == HAND_DECK else 0)

    def colour(self, building: Building) -> str:
        return self.colours[building.colour or building.kind]
