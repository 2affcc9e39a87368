"""A table of any game."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import cast

from scorer.database import editions
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats import code
from scorer.formats.city_file import ABOUT_KEYS, Reader, Stanza, city_text
from scorer.formats.shared_keys import is_claim, read_doubts, with_doubt
from scorer.game import AnyGame, DeckT, Game, SomeState, StateT
from scorer.languages.speaker import Speaker, Voice
from scorer.views import Board

FORMAT = 1


class Table:
    """One game's table, read and understood, but not yet scored."""

    def __init__(self, game: AnyGame, database: Database, reader: Reader) -> None:
        self.game = game
        self.database = database = _stated_edition(reader, game, _stated_expansion(reader, game, database))
        self.deck = database.deck(game)
        self.state = game.read(reader, self.deck)
        version = reader.table.given("format")
        if version and reader.number(version) > FORMAT:
            raise CitydeckError(Fact("reading.newer-file", line=version.line))
        self.doubts = read_doubts(reader)
        reader.finish()
        self.about = {key: entry.value for key in ABOUT_KEYS if (entry := reader.table.given(key))}
        self.warnings: list[Message] = [*reader.warnings]
        if database.edition:
            self.warnings.append(Fact("retired-deck", edition=database.edition))
        self.missing = reader.missing  # Why it cannot be scored yet, if it cannot.
        self.over: bool | None = None  # Whether the game is over, if a person or a record of its moves says so.
        self.sender = ""  # Of the mail that it came in.
        # What the reader saw in and around the table, for the referee to judge.
        self.is_ragged = reader.is_ragged
        self.rival_states: Sequence[object] = []  # The same cards, with other claims that were made for them.

    def speaker(self, voice: Voice) -> Speaker:
        """What puts this table's facts into words."""
        return Speaker(voice, self.game.sections)

    def state_of(self, game: Game[DeckT, StateT]) -> StateT | None:
        """For code that knows its game. None if the table is another game's."""
        return cast(StateT, self.state) if game.name == self.game.name else None

    def with_state(self, state: object) -> "Table":
        """The same table, with its title, doubts and warnings, but with this lying on it."""
        table = copy(self)
        table.state, table.rival_states = cast(SomeState, state), []
        for worked_out in ("stanzas", "boards", "city", "code"):
            vars(table).pop(worked_out, None)
        return table

    def _stanzas(self, head: dict[str, str]) -> list[Stanza]:
        first, *players = self.game.write(self.state)
        first = first._replace(keys={**head, **self.about, **first.keys})
        return [with_doubt(stanza, self.doubts) for stanza in (first, *players)]

    @cached_property
    def stanzas(self) -> list[Stanza]:
        edition = {editions.KEY: str(self.database.edition)} if self.database.edition else {}
        in_play = self.database.expansion
        expansion = {} if in_play is None else {"expansion": "yes" if in_play else "no"}
        return self._stanzas({"game": self.game.name, **edition, **expansion})

    @property
    def fingerprint(self) -> bytes:
        own = self.database.fingerprints(self.game)[self.game.variant(self.state)]
        return self.database.vouched.get(self.game.name, own)

    @property
    def has_claim(self) -> bool:
        return any(is_claim(key) for stanza in self.stanzas for key in stanza.keys)

    @cached_property
    def boards(self) -> list[Board]:
        return self.game.boards(self.state, self.deck)

    @cached_property
    def city(self) -> str:
        return city_text(self.stanzas)

    @cached_property
    def code(self) -> str:
        return code.encode(self.game.name, self.fingerprint, self._stanzas({}))


def _stated_expansion(reader: Reader, game: AnyGame, database: Database) -> Database:
    entry = reader.table.given("expansion")
    in_play = reader.choice("expansion", ("yes", "no")) == "yes" and not reader.table.given(editions.KEY)
    if not database.expands(game):
        if entry and in_play and database.base is None:
            reader.fault(entry, Fact("no-expansion"))
        return database
    if entry is None and in_play and database.expansion is None:
        reader.warnings.append(Fact("expansion-assumed"))
    return database.with_expansion(in_play)


def _stated_edition(reader: Reader, game: AnyGame, database: Database) -> Database:
    entry = reader.table.given(editions.KEY)
    if entry is None:
        return database
    number = reader.number(entry)
    if number not in editions.numbers() or game.name not in editions.edition(number).games:
        reader.fault(entry, Fact("reading.no-such-edition", game=game.title))
    elif not all(database.knows(game, own) for own in editions.edition(number).fingerprints(game).values()):
        if database.built_in or database.base:
            return editions.edition(number)
        reader.fault(entry, Fact("reading.edition-of-other-cards"))
    return database
