"""The Urbo cards. The whole deck list is house data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.views import Art

SCENES = ("houses", "factories", "shops", "trees", "halls", "street")
ICONS = ("house", "factory", "bag", "tree", "cross", "diamond")


class Use(NamedTuple):
    letter: str
    name: str
    word: str  # Its colour, as players say it.
    colour: str
    dollars: Sequence[int]  # From intensity 1 upwards.
    line: int
    art: Art | str = ""  # A file, or one of SCENES. Empty in a database that has no such field.
    icon: Art | str = ""  # A file, or one of ICONS.


class Card(NamedTuple):
    use: str  # A letter from the deck, or a retail card's colour word.
    intensity: int
    dollars: int | None = None  # Only where the player wrote the card's own amount.

    @property
    def name(self) -> str:
        return f"{self.use}{self.intensity}"

    def __str__(self) -> str:
        return self.name if self.dollars is None else f"{self.name}${self.dollars}"


class Deck(NamedTuple):
    uses: Mapping[str, Use]
    hand: int
    copies: int
    never_touch: Sequence[str]
    art: Mapping[str, Art] = {}  # For the back.

    def cards(self) -> list[Card]:
        """Every card in the box, copies and all."""
        return [
            Card(use.letter, intensity)
            for use in self.uses.values()
            for intensity in range(1, len(use.dollars) + 1)
            for _ in range(self.copies)
        ]

    def clash(self, one: Card, other: Card) -> bool:
        return sorted((one.use, other.use)) == list(self.never_touch)


def match(one: Card, other: Card) -> bool:
    return one.use == other.use or one.intensity == other.intensity
