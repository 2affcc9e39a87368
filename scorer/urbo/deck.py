"""The Urbo section of the card database. The whole deck list is house data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.database.fields import Field


class Use(NamedTuple):
    letter: str
    name: str
    word: str  # Its colour, as players say it.
    colour: str
    dollars: Sequence[int]  # From intensity 1 upwards.
    line: int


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


def scoring_data(deck: Deck) -> object:
    return [
        deck.hand,
        deck.copies,
        deck.never_touch,
        {letter: use.dollars for letter, use in deck.uses.items()},
    ]


def load_deck(field: Field) -> Deck:
    field.only("hand", "copies", "never-touch", "uses")
    seen: set[object] = set()
    uses = {use.letter: use for item in field["uses"].items("use", "letter") if (use := _use(item, seen))}
    pair = sorted({item.choice(uses) for item in field["never-touch"].items()})
    if len(pair) != 2:
        field["never-touch"].fault("give the letters of two land uses, such as [R, I].")
    return Deck(uses, field["hand"].integer(1, 50), field["copies"].integer(1, 100), pair)


def _use(field: Field, seen: set[object]) -> Use:
    field.only("letter", "name", "word", "colour", "dollars")
    letter = field["letter"].matching("[A-Z]", "one capital letter")
    name, word = (field[key].matching(r"[^\W\d_]{2,30}", "one word").casefold() for key in ("name", "word"))
    for key, value in (("letter", letter), ("name", name), ("word", word)):
        field[key].unique(value, seen)
    dollars = [item.integer(0, 999_999) for item in field["dollars"].items("amount")]
    if len(dollars) > 9:
        field["dollars"].fault("a card has room for intensities up to 9. Give 9 amounts at most.")
    return Use(letter, name, word, field["colour"].colour(), dollars, field.line)
