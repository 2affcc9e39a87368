"""Reads a table of any game: from text, a file's bytes or a result code."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scorer.database import editions
from scorer.database.load import Database
from scorer.errors import CitydeckError, Fault, ReadError
from scorer.facts import Fact
from scorer.formats import code
from scorer.game import AnyGame, game_named
from scorer.reading.claims import override_claims
from scorer.reading.encoding import decode
from scorer.reading.keys import Entry, split_entry
from scorer.reading.lines import Text, clean_lines, is_padding
from scorer.reading.reader import Reader
from scorer.table import Table


class Overrides(NamedTuple):
    """Values that replace the file's own."""

    game: str | None = None
    conditions: str | None = None
    difficulty: str | None = None
    claims: Sequence[str] = ()


NO_OVERRIDES = Overrides()


def read_bytes(data: bytes, database: Database, overrides: Overrides = NO_OVERRIDES) -> Table:
    if not data.startswith(b"PK\x03\x04"):
        return read_text(decode(data), database, overrides)
    from scorer.reading.workbook import workbook_text

    text, warnings = workbook_text(data)
    table = _read_lines(clean_lines(text), database, overrides, workbook=True)
    table.warnings += warnings
    return table


def read_text(text: str, database: Database, overrides: Overrides = NO_OVERRIDES) -> Table:
    """A city file, or a result code."""
    if found := code.code_in(text):
        return read_code(found, database, overrides)
    return _read_lines(clean_lines(text), database, overrides)


def read_code(text: str, database: Database, overrides: Overrides = NO_OVERRIDES) -> Table:
    decoded = code.decode(text)
    database = _with_fingerprint(game_named(decoded.game), decoded.fingerprint, database)
    return _read_lines(clean_lines(decoded.text), database, overrides)


def _with_fingerprint(game: AnyGame, fingerprint: bytes, database: Database) -> Database:
    """A retired deck stands in for the built-in one, but never for a database that the user chose."""
    if database.knows(game, fingerprint):
        return database
    released = editions.with_fingerprint(game, fingerprint)
    if released and database.built_in:
        return released
    raise CitydeckError(Fact("built-in-database" if released else "other-database"))


def _stated_edition(reader: Reader, game: AnyGame, database: Database) -> Database:
    entry = reader.table.given(editions.KEY)
    if entry is None:
        return database
    number = reader.number(entry)
    if number not in editions.numbers() or game.name not in editions.edition(number).games:
        reader.fault(entry, f"this citydeck has no such edition of {game.title}. Upgrade, or remove the line.")
    elif not all(database.knows(game, own) for own in editions.edition(number).fingerprints(game).values()):
        if database.built_in:
            return editions.edition(number)
        reader.fault(entry, "this names a built-in deck, but another card database is in use. Remove the line.")
    return database


def _read_lines(lines: Sequence[Text], database: Database, overrides: Overrides, workbook: bool = False) -> Table:
    if all(map(is_padding, lines)):
        raise CitydeckError("it is empty. A city file starts with a line such as 'game: sprawlopolis'.")
    _refuse_other_kinds(lines[0])
    named = game_named(overrides.game) if overrides.game else _stated_game(lines)
    fits: list[tuple[int, Table]] = []
    misfits: list[tuple[int, ReadError]] = []
    for game in [named] if named else map(game_named, database.games):
        strangeness = 0
        try:
            reader = Reader(lines, game.file_shape, workbook)
            strangeness = reader.unknown_keys
            _override(reader, game, overrides)
            table = Table(game, _stated_edition(reader, game, database), reader)
            fits.append((strangeness + bool(table.missing), table))
        except ReadError as error:
            misfits.append((strangeness + len(error.faults), error))
    if not fits:
        raise min(misfits, key=lambda misfit: misfit[0])[1]
    least = min(strangeness for strangeness, _ in fits)
    best = [table for strangeness, table in fits if strangeness == least]
    if not named and all(table.missing for table in best) and len(best) > 1:
        raise CitydeckError("it holds no city. A city file has a line such as 'game: sprawlopolis' and a grid.")
    if len(best) > 1:
        raise CitydeckError(Fact("two-games", lines=[f"'game: {table.game.name}'" for table in best]))
    return best[0]


def _refuse_other_kinds(first: Text) -> None:
    start = first.text.lstrip().casefold()
    for marks, kind in ((("<?xml", "<!doctype", "<html", "<svg"), "HTML or XML"), (("{", "[{"), "JSON")):
        if start.startswith(marks):
            raise CitydeckError(f"this is {kind}, not a city file. A city file has 'key: value' lines and a grid.")


def _stated_game(lines: Sequence[Text]) -> AnyGame | None:
    for line in lines:
        entry = split_entry(line, "game".__eq__) if "game" in line.text.casefold() else None
        if entry and entry.key == "game" and entry.value:
            try:
                return game_named(entry.value)
            except CitydeckError as error:
                raise ReadError([Fault(str(error), entry.line, entry.column)]) from None
    return None


def _override(reader: Reader, game: AnyGame, overrides: Overrides) -> None:
    keys = game.file_shape.table_keys
    for key, value in (("conditions", overrides.conditions), ("difficulty", overrides.difficulty)):
        if value is not None and key in keys:
            reader.table.entries[key] = Entry(key, value)
        elif value is not None:
            reader.warnings.append(Fact("setting-ignored", key=key, game=game.title))
    if overrides.conditions is not None and (entry := reader.table.given("unsure")):
        reader.table.entries["unsure"] = entry._replace(value=re.sub("(?i)conditions", "", entry.value))
    override_claims(reader, overrides.claims)
