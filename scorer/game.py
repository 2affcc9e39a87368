"""The one interface through which a game meets the rest of citydeck.

A game is a section of the card database, and the folder of this package that has its name. Nothing else lists it.
A section with a `ruleset` needs no folder: it is a game of the family whose engine is in the folder FAMILY.
"""

import os
from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, NamedTuple, TypeVar

from scorer.database.fields import Field
from scorer.formats.city_file import Stanza
from scorer.formats.fingerprints import BASE, Variants
from scorer.reading.reader import Reader
from scorer.reading.syntax import FileShape
from scorer.results import Check, Score
from scorer.views import Board, Topic

DeckT = TypeVar("DeckT")
StateT = TypeVar("StateT")


class Game(NamedTuple, Generic[DeckT, StateT]):
    name: str
    folder: str  # Of its code, in this package and in `pnp`.
    title: str
    credit: str
    file_shape: FileShape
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
    bgg_id: int | None = None  # Its number at BoardGameGeek.
    fewest_wins: bool = False  # Whether a lower total is the better one.
    variant: Callable[[StateT], str] = lambda state: BASE  # Which of its fingerprints a table's code carries.
    names: Mapping[str, str] = {}  # The English of the names that its ruleset gives, by their ids in a language file.

    @property
    def has_deals(self) -> bool:
        """Whether it is of the Sprawlopolis family, which alone has deals and a coach."""
        return self.folder == FAMILY

    @property
    def sections(self) -> tuple[str, ...]:
        """Where a catalogue has its phrases: its own section, and its family's."""
        return self.name, self.folder


class SomeDeck:
    """The deck of a game that shared code does not know. It can only be handed back to that game."""


class SomeState:
    """Likewise, what lies on that game's table."""


AnyGame = Game[SomeDeck, SomeState]


FAMILY = "opolis"
_PACKAGE = os.path.dirname(__file__)
FOLDERS = sorted(name for name in os.listdir(_PACKAGE) if os.path.isfile(os.path.join(_PACKAGE, name, "game.py")))


def load_game(name: str, section: Field) -> AnyGame:
    """The game of one section of the card database. It imports only that game, which keeps start-up short."""
    if name in FOLDERS:
        game: AnyGame = import_module(f"scorer.{name}.game").GAME
    else:
        game = import_module(f"scorer.{FAMILY}.game").load_game(name, section)
    return game


def offered(package: str, module: str, name: str) -> Any:
    """Something that a game may offer, such as the KIT in `pnp.rome.kit`. None if it has no such module."""
    path = f"{package}.{module}"
    return getattr(import_module(path), name) if find_spec(package) and find_spec(path) else None
