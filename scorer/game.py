"""The one interface through which a game meets the rest of citydeck.

A game is a folder of this package with a `game.py` that holds its GAME. Nothing else lists it.
"""

import os
from collections.abc import Callable, Collection
from importlib import import_module
from typing import Generic, NamedTuple, TypeVar

from scorer.database.fields import Field
from scorer.errors import CitydeckError
from scorer.facts import Wording
from scorer.formats.fingerprints import BASE, Variants
from scorer.formats.words import NUMBERED
from scorer.reading.reader import Reader
from scorer.reading.shape import FileShape
from scorer.results import Check, Score
from scorer.views import Board, Topic
from scorer.words import quoted, squeezed, suggestion
from scorer.writing import Stanza

DeckT = TypeVar("DeckT")
StateT = TypeVar("StateT")


class Game(NamedTuple, Generic[DeckT, StateT]):
    name: str
    title: str
    credit: str
    file_shape: FileShape
    wording: Wording
    load_deck: Callable[[Field], DeckT]
    scoring_data: Callable[[DeckT], Variants]  # What its fingerprints are made from.
    read: Callable[[Reader, DeckT], StateT]
    write: Callable[[StateT], list[Stanza]]
    boards: Callable[[StateT, DeckT], list[Board]]
    score: Callable[[StateT, DeckT], Score]
    verify: Callable[[StateT, DeckT, Score, float], Check]
    rules: Callable[[DeckT], list[Topic]]  # How to play.
    reference: Callable[[DeckT, str | None], list[Topic]]  # Every card, or the one asked for.
    # Problems, and lines of a claim, that no cell but their own can change. They stand though others are unsure.
    firm_rules: Collection[str] = ()
    fewest_wins: bool = False  # Whether a lower total is the better one.
    variant: Callable[[StateT], str] = lambda state: BASE  # Which of its fingerprints a table's code carries.


class SomeDeck:
    """The deck of a game that shared code does not know. It can only be handed back to that game."""


class SomeState:
    """Likewise, what lies on that game's table."""


AnyGame = Game[SomeDeck, SomeState]


def _folders() -> tuple[str, ...]:
    package = os.path.dirname(__file__)
    found = [name for name in os.listdir(package) if os.path.isfile(os.path.join(package, name, "game.py"))]
    return (*(name for name in NUMBERED if name in found), *sorted(set(found) - NUMBERED.keys()))


GAMES = _folders()


def _imported(name: str) -> AnyGame:
    game: AnyGame = import_module(f"scorer.{name}.game").GAME
    return game


def game_named(name: str) -> AnyGame:
    """By its name or its title. A name imports only that game, which keeps start-up short."""
    form = squeezed(name).removeprefix("the")
    for own in squeezed(name), form:
        if own in GAMES:
            return _imported(own)
    for game in map(_imported, GAMES):
        if form == squeezed(game.title).removeprefix("the"):
            return game
    raise CitydeckError(f"{quoted(name)} is not a game. {suggestion(name, GAMES)}")
