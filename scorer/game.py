"""The one interface through which a game meets the rest of citydeck."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from scorer.database.fields import Field
from scorer.errors import CitydeckError
from scorer.facts import Wording
from scorer.reading.reader import Reader
from scorer.reading.sections import FileShape
from scorer.results import Check, Score
from scorer.views import Board, Topic
from scorer.words import quoted, squeezed, suggestion
from scorer.writing import Stanza

# A game's place in this list is in result codes on paper: only ever append.
GAMES = ("sprawlopolis", "urbo", "rome")

Deck = TypeVar("Deck")
State = TypeVar("State")


class Game(NamedTuple, Generic[Deck, State]):
    name: str
    title: str
    credit: str
    file_shape: FileShape
    wording: Wording
    load_deck: Callable[[Field], Deck]
    scoring_data: Callable[[Deck], object]  # All that a score or a verdict rests on, as plain data.
    read: Callable[[Reader, Deck], State]
    write: Callable[[State], list[Stanza]]
    boards: Callable[[State, Deck], list[Board]]
    score: Callable[[State, Deck], Score]
    verify: Callable[[State, Deck, Score, float], Check]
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
