"""The one interface through which a game meets the rest of citydeck."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from scorer.database.fields import Field
from scorer.errors import CitydeckError
from scorer.grid import Cell
from scorer.reading.reader import Reader
from scorer.reading.sections import Layout
from scorer.results import Check, Score
from scorer.words import quoted, squeezed, suggestion
from scorer.writing import Block

# A game's place in this list is in result codes on paper: only ever append.
GAMES = ("sprawlopolis", "urbo", "rome")

Deck = TypeVar("Deck")
Table = TypeVar("Table")


class Tile(NamedTuple):
    """One cell, to show: its text in a city file, its colour and the sides that its road reaches."""

    text: str
    colour: str
    road: str = ""


class Board(NamedTuple):
    player: str | None
    tiles: Mapping[Cell, Tile]


class Topic(NamedTuple):
    """A passage of the rules, perhaps with a worked example or a table, whose first row is its head."""

    heading: str
    paragraphs: Sequence[str]
    example: Board | None = None
    table: Sequence[Sequence[str]] = ()


class Game(NamedTuple, Generic[Deck, Table]):
    name: str
    title: str
    credit: str
    layout: Layout
    load_deck: Callable[[Field], Deck]
    scoring_data: Callable[[Deck], object]  # All that a score or a verdict rests on, as plain data.
    read: Callable[[Reader, Deck], Table]
    write: Callable[[Table], list[Block]]
    boards: Callable[[Table, Deck], list[Board]]
    score: Callable[[Table, Deck], Score]
    verify: Callable[[Table, Deck, Score, float], Check]
    rules: Callable[[Deck], list[Topic]]  # How to play.
    reference: Callable[[Deck, str | None], list[Topic]]  # Every card, or the one asked for.
    code_words: Sequence[str]


def game_named(name: str) -> Game[Any, Any]:
    """Only the game asked for is imported, which keeps start-up short."""
    form = squeezed(name).removeprefix("the").removeprefix("greatcityof")
    if form not in GAMES:
        raise CitydeckError(f"{quoted(name)} is not a game. {suggestion(name, GAMES)}")
    game: Game[Any, Any] = import_module(f"scorer.{form}.game").GAME
    return game
