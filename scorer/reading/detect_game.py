"""Makes a table of typed lines, in the game that they name or fit best."""

from collections.abc import Sequence
from functools import partial

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Fault, ReadError
from scorer.formats.city_file import FileShape, Text
from scorer.game import AnyGame
from scorer.reading.lines import is_padding
from scorer.reading.overrides import Draft, Overrides
from scorer.reading.syntax import Syntax
from scorer.reading.typed import TypedFile
from scorer.table import Table


def typed_table(lines: Sequence[Text], database: Database, overrides: Overrides, workbook: bool = False) -> Table:
    """With no `game` line, the game that reads the most cells is the one meant."""
    if all(map(is_padding, lines)):
        raise CitydeckError(Fact("reading.empty"))
    named, warnings = _named_game(lines, database, overrides)
    readings: list[tuple[tuple[int, ...], Table | ReadError]] = []  # Each with its rank: the lowest fits best.
    for game in [named] if named else database.all_games():
        new_reader, reader = partial(TypedFile, lines, game.file_shape, workbook), None
        try:
            reader = new_reader()
            table = Draft(game, database, new_reader).table(overrides, reader)
            readings.append(((-reader.cells_read, 0, len(reader.skipped) + bool(table.missing)), table))
        except ReadError as error:
            cells, skipped = (reader.cells_read, len(reader.skipped)) if reader else (0, 0)
            readings.append(((-cells, 1, skipped + len(error.faults)), error))
    least, first = min(readings, key=lambda reading: reading[0])
    if isinstance(first, ReadError):
        raise CitydeckError(*warnings, *first.causes) if warnings else first
    best = [table for rank, table in readings if rank == least and isinstance(table, Table)]
    if all(table.missing and table.game.folder == first.game.folder for table in best):
        best = [first]  # A set-up or a deal fits each game of a family. It means the first.
    if len(best) > 1 and all(table.missing for table in best):
        raise CitydeckError(Fact("no-grid"))
    if len(best) > 1:
        raise CitydeckError(Fact("two-games", lines=[f"'game: {table.game.name}'" for table in best]))
    best[0].warnings += warnings
    return best[0]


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
