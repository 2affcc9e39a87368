"""Loads the built-in card database, or a user's."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import cache
from typing import cast

from scorer import limits
from scorer.database import tree
from scorer.database.fields import Field
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Faults
from scorer.formats.code_vocabulary import NUMBERED
from scorer.formats.fingerprints import fingerprint
from scorer.game import AnyGame, CardColumns, DeckT, Game, StateT
from scorer.games import GAMES, load_game
from scorer.reading.encoding import ZIP_START, decode
from scorer.text import hint, squeezed
from scorer.views import Topic

FORMAT = 4


class Database:
    """The decks of one file. Each is checked when first asked for; `check` asks for all that the file gives."""

    def __init__(self, source: str | bytes, folder: str = "", built_in: bool = False) -> None:
        """`source` is the text of a YAML file, or the bytes of a workbook."""
        self._faults = Faults()
        self.unread_columns: list[Fact] = []  # A sentence on each column of a workbook that is no field.
        if isinstance(source, bytes):
            from scorer.database import workbook

            self.own_tree = workbook.parse(source, self._faults, _headings, self.unread_columns)
        else:
            self.own_tree = tree.parse(source, self._faults)
        self._tree = self.own_tree  # With what it takes from the built-in database, once that is added.
        self._games: dict[str, AnyGame] = {}
        self._decks: dict[str, object] = {}
        self._fingerprints: dict[str, dict[str, bytes]] = {}
        self.built_in = built_in
        self.edition: int | None = None  # Its number, if it is a released copy of the built-in one.
        self.base: Database | None = None  # The built-in database, if this one extends it.
        self.expansion: bool | None = None  # Whether one is in play, once a table has said.
        self.vouched: dict[str, bytes] = {}  # By game: the fingerprint that a code came with, if it is a former one.
        own = Field(self._tree, "", self._faults, folder=folder)
        if (version := own["format"].integer(1)) > FORMAT:
            raise CitydeckError(Fact("database.newer", version=version))
        if own["extends"]:
            own["extends"].choice(["built-in"])
            self.base = _builtin()
        if not built_in:
            self._tree = _with_inherited(self._tree, whole=self.base is not None)
        self._root = Field(self._tree, "", self._faults, folder=folder)
        names = dict.fromkeys([*NUMBERED, *GAMES, *self._root.sections_with("ruleset", "like")])
        own.only("format", "extends", *names)
        self.games = [name for name in names if self._root[name]]
        self.own_games = [name for name in self.games if own[name]]

    def __getstate__(self) -> dict[str, object]:
        """A game holds functions, which cannot be sent to another process. There it is loaded again."""
        return {**vars(self), "_games": {}}

    def game(self, name: str) -> AnyGame:
        """By its name or its title. A built-in game that this database lacks is found too, but has no deck."""
        form = squeezed(name).removeprefix("the")
        for own in self.games:
            if squeezed(own) in (squeezed(name), form):
                if own not in self._games:
                    before = self._root.fault_count
                    game = load_game(own, self._root[own])
                    if self._root.fault_count > before:  # Nothing of a game can be read by a faulty ruleset.
                        self._faults.raise_any()
                    self._games[own] = game
                return self._games[own]
        for game in self.all_games():
            if form == squeezed(game.title).removeprefix("the"):
                return game
        if not self.built_in:
            with suppress(CitydeckError):
                return _builtin().game(name)
        known = dict.fromkeys([*_builtin().games, *self.games])
        raise CitydeckError(Fact("database.not-a-game", text=name, hint=hint(name, known)))

    def all_games(self) -> Iterator[AnyGame]:
        return map(self.game, self.games)

    def _load(self, game: Game[DeckT, StateT]) -> None:
        if game.name not in self._decks:
            self._decks[game.name] = self.game(game.name).load_deck(self._root[game.name])

    def check(self) -> "Database":
        if not self.games:
            self._root.fault(Fact("database.no-game", advice=Fact("start-from-built-in")))
        # What an expansion leaves alone is built in, and has no faults.
        for name in self.own_games if self.base else self.games:
            self._load(self.game(name))
        self._faults.raise_any()
        return self

    def deck(self, game: Game[DeckT, StateT]) -> DeckT:
        if game.name not in self.games:
            raise CitydeckError(Fact("database.no-section", game=game.name))
        self._load(game)
        self._faults.raise_any()
        return cast(DeckT, self._decks[game.name])

    def fingerprints(self, game: AnyGame) -> dict[str, bytes]:
        """By variant. Each changes with anything that a score or verdict rests on, but not with wording or colours."""
        if game.name not in self._fingerprints:
            variants = game.scoring_data(self.deck(game))
            self._fingerprints[game.name] = {variant: fingerprint(data) for variant, data in variants.items()}
        return self._fingerprints[game.name]

    def expands(self, game: AnyGame) -> bool:
        """Whether it extends the built-in database in a way that a score or verdict of this game may rest on."""
        if self.base is None or game.name not in self.own_games or game.name not in self.base.games:
            return False
        return self.fingerprints(game) != self.base.fingerprints(game)

    def with_expansion(self, in_play: bool) -> "Database":
        """The cards of a table that says whether it used this expansion."""
        database = copy(self if in_play or self.base is None else self.base)
        database.expansion = in_play
        return database

    def knows(self, game: AnyGame, fingerprint: bytes) -> bool:
        return game.name in self.games and fingerprint in self.fingerprints(game).values()

    def former_fingerprint(self, game: AnyGame) -> bytes | None:
        """The one that releases 1 to 3 gave its deck, if they made it from less."""
        if game.former_scoring_data is None or game.name not in self.games:
            return None
        return fingerprint(game.former_scoring_data(self.deck(game)))

    def vouched_for(self, game: AnyGame, fingerprint: bytes) -> "Database":
        """The cards of a table that came as a code with their former fingerprint. It keeps that code."""
        database = copy(self)
        database.vouched = {game.name: fingerprint}
        return database

    def columns(self) -> dict[str, CardColumns]:
        """What a workbook offers, by game."""
        return {game.name: game.columns for game in self.all_games()}


def builtin_path() -> str:
    """An installed copy has cards.yaml inside the package; a checkout has it at the top."""
    package = os.path.dirname(os.path.dirname(__file__))
    inside = os.path.join(package, "cards.yaml")
    return inside if os.path.exists(inside) else os.path.join(os.path.dirname(package), "cards.yaml")


def _file_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.DATABASE_BYTES + 1)
    except OSError as error:
        raise CitydeckError(Fact("database.unreadable", why=error.strerror)) from None
    limits.check_size(len(data), limits.DATABASE_BYTES, Fact("size.the-file"))
    return data


def file_text(path: str | os.PathLike[str]) -> str:
    return decode(_file_bytes(path), limits.DATABASE_BYTES)


def read_database(path: str | os.PathLike[str]) -> Database:
    data = _file_bytes(path)
    source = data if data.startswith(ZIP_START) else decode(data, limits.DATABASE_BYTES)
    return Database(source, os.path.dirname(os.path.abspath(path)))


@cache
def _builtin() -> Database:
    return Database(file_text(builtin_path()), built_in=True)


def _headings(name: str) -> Sequence[str]:
    """Those that a game's cards may have. All games of the family have the same."""
    return (GAMES[name]() if name in GAMES else _builtin().game("sprawlopolis")).columns.headings


def _with_inherited(own: tree.Node, whole: bool) -> tree.Node:
    """A user's database, laid over the `whole` built-in one, or over just the parts that its games start from."""
    from scorer.database.extending import extended, with_starting_points

    if not isinstance(own.value, dict):
        return own
    built_in, families = _builtin()._tree.at_line(0), _builtin()._root.sections_with("ruleset")
    return extended(*with_starting_points(built_in if whole else tree.Node({}, 0), own, built_in, families))


def load(path: str | os.PathLike[str] | None = None) -> Database:
    if path is None:
        return _builtin()
    try:
        return read_database(path).check()
    except CitydeckError as error:
        raise error.at(os.fspath(path)) from None


def card_topic(text: str, database: Database) -> tuple[AnyGame, Topic] | None:
    """A card's rules, from its QR code. None if the text is neither a card id nor a link that ends in one."""
    from scorer.formats.card_id import NEWEST, card_id_in

    id = card_id_in(text)
    if id is None:
        return None
    if id.version > NEWEST:
        raise CitydeckError(Fact("database.newer-card"))
    game = database.game(id.game)
    topics = game.reference(database.deck(game), id.card)
    if not topics:
        raise CitydeckError(Fact("database.no-such-card", game=game.title, card=id.card))
    return game, topics[0]
