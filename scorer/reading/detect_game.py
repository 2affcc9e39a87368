"""Makes a table of a city file's lines: finds the game that fits them, and applies the overrides."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.database import editions
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Fault, ReadError
from scorer.game import AnyGame
from scorer.reading.chat import unwrapped
from scorer.reading.keys import Entry
from scorer.reading.lines import Text, is_padding
from scorer.reading.overrides import Overrides, settings
from scorer.reading.reader import Reader
from scorer.reading.syntax import FileShape, Syntax
from scorer.reading.talk import Said
from scorer.table import Table


class CityLines(NamedTuple):
    lines: Sequence[Text]
    database: Database
    workbook: bool = False
    complete: bool = False  # As a code is: a key that it leaves out has its default, and was not forgotten.
    entries: Sequence[Said] = ()  # From a message or a flag. They take the place of the lines' own.

    def adding(self, *entries: Said) -> "CityLines":
        return self._replace(entries=[*self.entries, *entries])

    def reader(self, game: AnyGame) -> Reader:
        reader = Reader(self.lines, game.file_shape, self.workbook)
        for said in self.entries:
            reader.put(said)
        return reader

    def table(self, game: AnyGame, reader: Reader) -> Table:
        return Table(game, _stated_edition(reader, game, _stated_expansion(reader, game, self.database)), reader)

    def is_changed_by(self, game: AnyGame, said: Said) -> bool:
        """Whether the entry means something other than the table's own. Only an `order` depends on its order."""
        values = []
        for city in self.adding(said), self:
            stanzas = city.table(game, city.reader(game)).stanzas
            keys = next(stanza.keys for stanza in stanzas if stanza.keys.get("player") == said.player)
            items = keys.get(said.entry.key, "").split(", ")
            values.append(items if said.entry.key == "order" else sorted(items))
        return values[0] != values[1]


def best_table(city: CityLines, overrides: Overrides) -> Table:
    """The table of the game that the lines name, or else of the one that they fit best."""
    if all(map(is_padding, city.lines)):
        raise CitydeckError("it is empty. A city file starts with a line such as 'game: GAME'.")
    named, warnings = _named_game(city, overrides)
    readings: list[tuple[tuple[int, ...], Table | ReadError]] = []  # Each with its rank: the lowest fits best.
    for game in [named] if named else city.database.all_games():
        reader = None
        try:
            reader = city.reader(game)
            table = _overridden(city, game, reader, overrides)
            readings.append(((-reader.cells_read, 0, len(reader.skipped) + bool(table.missing)), table))
        except ReadError as error:
            cells, skipped = (reader.cells_read, len(reader.skipped)) if reader else (0, 0)
            readings.append(((-cells, 1, skipped + len(error.faults)), error))
    least, first = min(readings, key=lambda reading: reading[0])
    if isinstance(first, ReadError):
        raise CitydeckError(*warnings, *first.causes) if warnings else first
    best = [table for rank, table in readings if rank == least and isinstance(table, Table)]
    if all(table.missing and table.game.folder == first.game.folder for table in best):
        best = [first]  # A set-up or a deal fits each game of a family. It has always meant the first.
    if len(best) > 1 and all(table.missing for table in best):
        raise CitydeckError(Fact("no-grid"))
    if len(best) > 1:
        raise CitydeckError(Fact("two-games", lines=[f"'game: {table.game.name}'" for table in best]))
    best[0].warnings += warnings
    return best[0]


def _overridden(city: CityLines, game: AnyGame, reader: Reader, overrides: Overrides) -> Table:
    """The table with the overrides in place, and a warning for each that contradicts the file."""
    given = settings(reader, overrides, game.title)
    replaced = [(said, reader.put(said)) for said in given]
    table = city.table(game, reader)
    if city.complete:
        table.mentions = []  # They were judged before the code was made.
    for said, before in replaced:
        if before is None and city.complete and said.entry.key == "difficulty":
            before = Entry("difficulty", "normal")
        if before is None or before.value in ("", said.entry.value):
            continue
        with suppress(ReadError):  # Then the file's own value means nothing, and so is not the same.
            if not city.adding(*(other for other in given if other is not said)).is_changed_by(game, said):
                continue
        fact = Fact("overridden", key=said.entry.key, given=said.entry.value, own=before.value)
        if said.entry.key in ("claim", "winner"):
            fact = Fact("claim-overridden", **fact.values)
        table.warnings.append(Fact("whose", player=said.player, what=fact) if said.player else fact)
    return table


def _named_game(city: CityLines, overrides: Overrides) -> tuple[AnyGame | None, list[Fact]]:
    syntax = Syntax(FileShape((), (), False, ""))  # It knows only the keys that every game has.
    entries = (syntax.entry(unwrapped(line, syntax.knows)[0]) for line in city.lines if "game" in line.text.casefold())
    entry, stated = next((entry for entry in entries if entry and entry.key == "game" and entry.value), None), None
    try:
        stated = city.database.game(entry.value) if entry else None
    except CitydeckError as error:
        if entry and not overrides.game:
            raise ReadError([Fault(str(error), entry.line, entry.column)]) from None
    game = city.database.game(overrides.game) if overrides.game else stated
    if entry and game is not stated:
        return game, [Fact("overridden", key="game", given=overrides.game, own=entry.value)]
    return game, []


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
        reader.fault(entry, f"this citydeck has no such edition of {game.title}. Upgrade, or remove the line.")
    elif not all(database.knows(game, own) for own in editions.edition(number).fingerprints(game).values()):
        if database.built_in or database.base:
            return editions.edition(number)
        reader.fault(entry, "this names a built-in deck, but another card database is in use. Remove the line.")
    return database
