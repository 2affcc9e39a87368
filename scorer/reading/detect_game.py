"""Makes a table of typed lines, in the game that they name or fit best."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.faults import Fault, ReadError
from scorer.formats.city_file import FileShape, Text
from scorer.game import AnyGame
from scorer.reading.lines import is_padding
from scorer.reading.overrides import Draft, Overrides
from scorer.reading.syntax import Syntax
from scorer.reading.typed import TypedFile
from scorer.table import Table

if TYPE_CHECKING:
    from scorer.template import Template

_Reading = tuple[tuple[int, ...], AnyGame, Table | ReadError]  # It starts with its rank: the lowest fits best.


def typed_table(lines: Sequence[Text], database: Database, overrides: Overrides, workbook: bool = False) -> Table:
    """With no `game` line, the game that reads the most cells is the one meant."""
    if all(map(is_padding, lines)):
        raise CitydeckError(Fact("reading.empty")).showing(*_template(lines, database, overrides).how_it_starts())
    named, warnings = _named_game(lines, database, overrides)
    readings: list[_Reading] = []
    for game in [named] if named else database.all_games():
        new_reader, reader = partial(TypedFile, lines, game.file_shape, workbook), None
        try:
            reader = new_reader()
            table = Draft(game, database, new_reader).table(overrides, reader)
            readings.append(((-reader.cells_read, 0, len(reader.skipped) + bool(table.missing)), game, table))
        except ReadError as error:
            cells, skipped = (reader.cells_read, len(reader.skipped)) if reader else (0, 0)
            readings.append(((-cells, 1, skipped + len(error.faults)), game, error))
    least, game, first = min(readings, key=lambda reading: reading[0])
    if isinstance(first, ReadError):
        refusal = CitydeckError(*warnings, *first.causes) if warnings else first
        raise refusal.showing(*_way_on(first, lines, game, database))
    best = [table for rank, _, table in readings if rank == least and isinstance(table, Table)]
    if all(table.missing and table.game.folder == first.game.folder for table in best):
        best = [first]  # A set-up or a deal fits each game of a family. It means the first.
    if len(best) > 1 and all(table.missing for table in best):
        raise CitydeckError(Fact("no-grid")).showing(*_template(lines, database, overrides).how_it_starts())
    if len(best) > 1:
        raise CitydeckError(Fact("two-games", lines=[f"'game: {table.game.name}'" for table in best]))
    best[0].warnings += warnings
    return best[0]


def _template(lines: Sequence[Text], database: Database, overrides: Overrides) -> "Template":
    """Of the game that the text mentions, or else of the first."""
    from scorer.template import Template

    words = set(re.findall(r"\w+", " ".join(line.text for line in lines).casefold()))
    game = database.game(overrides.game or next((name for name in database.games if name in words), database.games[0]))
    return Template(game, database.deck(game))


def _way_on(error: ReadError, lines: Sequence[Text], game: AnyGame, database: Database) -> list[Message]:
    """A line of each kind that has a fault. With no key at all, or a player at fault, it is how a file starts."""
    from scorer.entering import ROW
    from scorer.template import Template

    template, syntax = Template(game, database.deck(game)), Syntax(game.file_shape)
    entries = {line.line: syntax.entry(line) for line in lines}
    faulty = {fault.line for fault in error.faults}
    keys = [
        entry.key if (entry := entries[line.line]) else syntax.lacks_colon(line) or ROW
        for line in lines
        if line.line in faulty
    ]
    if "player" in keys or not any(entry and syntax.knows(entry.key) for entry in entries.values()):
        return template.how_it_starts()
    return template.lines_that_work(keys)


def _named_game(lines: Sequence[Text], database: Database, overrides: Overrides) -> tuple[AnyGame | None, list[Fact]]:
    syntax = Syntax(FileShape((), (), False, ""))  # It knows only the keys that every game has.
    entries = (syntax.entry(syntax.unwrapped(line)[0]) for line in lines if "game" in line.text.casefold())
    entry, stated = next((entry for entry in entries if entry and entry.key == "game" and entry.value), None), None
    try:
        stated = database.game(entry.value) if entry else None
    except CitydeckError as error:
        if entry and not overrides.game:
            raise ReadError([Fault(cause, entry.line, entry.column) for cause in error.causes]) from None
    game = database.game(overrides.game) if overrides.game else stated
    if entry and game is not stated:
        return game, [Fact("overridden", key="game", given=overrides.game, own=entry.value)]
    return game, []
