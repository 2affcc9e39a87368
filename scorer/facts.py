"""What the rules find out, before anyone puts it into words."""

from collections.abc import Mapping
from typing import NamedTuple


class Wording(NamedTuple):
    """A phrase for each fact's id. `scorer.wording.voice` describes what a phrase may hold."""

    plain: Mapping[str, str]  # For anyone: on a phone, or on paper.
    typed: Mapping[str, str] = {}  # In their place, for someone with a city file: keys, lines and r2c1.
    family: str = ""  # The game whose section of a language file serves this game too.


class Fact:
    """An id and its values: numbers, cells, people's own text, other facts, or lists of these."""

    def __init__(self, id: str, /, **values: object) -> None:
        self.id = id
        self.values = values
        self.wording: Wording | None = None

    def within(self, wording: Wording) -> "Fact":
        """The same fact with its phrases, for one that travels without its game, as in an error."""
        fact = Fact(self.id, **self.values)
        fact.wording = wording
        return fact

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fact) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Fact({self.id!r}, {self.values!r})"


Message = Fact | str  # Text that reads the same for everyone needs no phrase.
