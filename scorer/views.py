"""Cities and rules, ready to show on a screen or on paper."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell


class Tile(NamedTuple):
    """One cell, to show: its text in a city file, its colour and the sides that its road reaches."""

    text: str
    colour: str
    road: str = ""
    drawn: str = ""  # Five characters that show it in a terminal, where a grid has roads.
    name: Fact | None = None  # What is printed on its card, where players go by that.


class Board(NamedTuple):
    player: str | None
    tiles: Mapping[Cell, Tile]


class Topic(NamedTuple):
    """A passage of the rules, perhaps with a worked example or a table, whose first row is its head."""

    heading: str
    paragraphs: Sequence[str]
    example: Board | None = None
    table: Sequence[Sequence[str]] = ()
    notation: Sequence[str] = ()  # How to type it in a city file. Only the terminal shows these paragraphs.


class Art(NamedTuple):
    """A picture of a designer's own. Only printing opens it."""

    name: str  # As the card database gives it.
    path: str
    line: int
