"""Reads a table of any game: from text, a file's bytes or a result code."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from scorer.claims import override_claims
from scorer.database.load import Database
from scorer.errors import CitydeckError, Fault, ReadError
from scorer.formats import code
from scorer.game import Board, Game, game_named
from scorer.reading.encoding import decode
from scorer.reading.keys import Entry, split_entry
from scorer.reading.lines import Text, clean_lines, is_padding
from scorer.reading.reader import Reader
from scorer.reading.sections import ABOUT_KEYS
from scorer.words import listed
from scorer.writing import Block, city_text

FORMAT = 1


class Overrides(NamedTuple):
    """Values that replace the file's own."""

    game: str | None = None
    conditions: str | None = None
    difficulty: str | None = None
    claims: Sequence[str] = ()


NO_OVERRIDES = Overrides()


class Table:
    """One game's table, read and understood, but not yet scored."""

    def __init__(self, game: Game[Any, Any], database: Database, reader: Reader) -> None:
        self.game = game
        self.database = database
        self.deck = database.deck(game)
        self.state = game.read(reader, self.deck)
        version = reader.table.given("format")
        if version and reader.number(version) > FORMAT:
            raise CitydeckError(f"line {version.line}: this file is for a newer citydeck. Upgrade to read it.")
        reader.finish()
        self.about = {key: entry.value for key in ABOUT_KEYS if (entry := reader.table.given(key))}
        self.warnings = reader.warnings
        self.missing = reader.missing  # Why it cannot be scored yet; empty when it can.
        self.doubts: list[str] = []  # What a photo left unsure.

    @cached_property
    def blocks(self) -> list[Block]:
        first, *players = self.game.write(self.state)
        return [first._replace(keys={"game": self.game.name, **self.about, **first.keys}), *players]

    @property
    def has_claim(self) -> bool:
        return any(key.startswith(("claim", "winner")) for block in self.blocks for key in block.keys)

    @cached_property
    def boards(self) -> list[Board]:
        return self.game.boards(self.state, self.deck)

    @cached_property
    def city(self) -> str:
        return city_text(self.blocks)

    @cached_property
    def code(self) -> str:
        return code.encode(self.game.name, self.database.fingerprint(self.game), self.blocks)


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
    if decoded.fingerprint != database.fingerprint(game_named(decoded.game)):
        raise CitydeckError(
            "this result code was made with another card database. Give that database with --cards FILE, "
            "or leave --cards out if it was the built-in one."
        )
    return _read_lines(clean_lines(decoded.text), database, overrides)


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
            reader = Reader(lines, game.layout, workbook)
            strangeness = reader.unknown_keys
            _override(reader, game, overrides)
            table = Table(game, database, reader)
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
        names = listed((f"'game: {table.game.name}'" for table in best), "or")
        raise CitydeckError(f"more than one game fits this file. Add the line {names}, or use --game.")
    return best[0]


def _refuse_other_kinds(first: Text) -> None:
    start = first.text.lstrip().casefold()
    for marks, kind in ((("<?xml", "<!doctype", "<html", "<svg"), "HTML or XML"), (("{", "[{"), "JSON")):
        if start.startswith(marks):
            raise CitydeckError(f"this is {kind}, not a city file. A city file has 'key: value' lines and a grid.")


def _stated_game(lines: Sequence[Text]) -> Game[Any, Any] | None:
    for line in lines:
        entry = split_entry(line, "game".__eq__) if "game" in line.text.casefold() else None
        if entry and entry.key == "game" and entry.value:
            try:
                return game_named(entry.value)
            except CitydeckError as error:
                raise ReadError([Fault(str(error), entry.line, entry.column)]) from None
    return None


def _override(reader: Reader, game: Game[Any, Any], overrides: Overrides) -> None:
    keys = game.layout.table_keys
    for key, value in (("conditions", overrides.conditions), ("difficulty", overrides.difficulty)):
        if value is not None and key in keys:
            reader.table.entries[key] = Entry(key, value)
        elif value is not None:
            reader.warnings.append(f"--{key} does not apply to {game.title}, and was ignored.")
    override_claims(reader, overrides.claims)
