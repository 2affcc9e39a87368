"""Reads a table of any game: from text, a file's bytes or a result code."""

import re
from collections.abc import Sequence

from scorer import limits
from scorer.database import editions
from scorer.database.load import Database
from scorer.errors import CitydeckError, ReadError
from scorer.facts import Fact
from scorer.formats import code
from scorer.game import AnyGame
from scorer.reading.detect_game import CityLines, fitted
from scorer.reading.encoding import decode, one_line_ending
from scorer.reading.lines import Text, clean_lines, commented_claims, tidied
from scorer.reading.mail import is_mail, mail_text
from scorer.reading.overrides import NO_OVERRIDES, Overrides
from scorer.table import Table

_CITY_KEY = re.compile(r"^\W*(?:game|notes|conditions|player)\W", re.IGNORECASE | re.MULTILINE)
__all__ = ["NO_OVERRIDES", "Overrides", "read_bytes", "read_code", "read_text", "table_in"]


def read_bytes(data: bytes, database: Database, overrides: Overrides = NO_OVERRIDES) -> Table:
    if is_mail(data):
        return read_text(mail_text(data), database, overrides)
    if not data.startswith(b"PK\x03\x04"):
        return read_text(decode(data), database, overrides)
    from scorer.reading.workbook import workbook_text

    text, warnings = workbook_text(data, [game.file_shape for game in database.all_games()])
    table = _read(text, database, overrides, workbook=True)
    table.warnings += warnings
    return table


def read_text(text: str, database: Database, overrides: Overrides = NO_OVERRIDES) -> Table:
    """A city file, or a message with a result code in it."""
    return _read(text, database, overrides)


def _read(text: str, database: Database, overrides: Overrides, workbook: bool = False) -> Table:
    limits.check_size(len(text), limits.TEXT_BYTES, "the text")
    text = tidied(one_line_ending(text))
    start = text.lstrip().casefold()
    if start.startswith(("{", "[{")):
        raise _other_kind("JSON")
    codes, rest = _codes_in(text)
    if codes:
        table = _one_of(codes, database, overrides, clean_lines(rest))
    elif code.looks_like_code(text):
        table = read_code(text, database, overrides)
    elif start.startswith(("<?xml", "<!doctype", "<html", "<svg")):
        raise _other_kind("HTML or XML")
    else:
        try:
            table = fitted(CityLines(clean_lines(text), database, workbook), overrides)
        except ReadError:  # Then what looked like a city file's remark may be a message's code.
            codes, rest = _codes_in(text, in_remarks=True)
            if not codes or _CITY_KEY.search(text):
                raise
            table = _one_of(codes, database, overrides, clean_lines(rest))
    table.warnings += (Fact("commented-claim", line=line.line, text=line.text) for line in commented_claims(rest))
    return table


def _codes_in(text: str, in_remarks: bool = False) -> tuple[list[str], str]:
    if "cd" not in text.lower():  # Most files have none, and need not wait for the search to load.
        return [], text
    from scorer.reading.messages import take_codes

    return take_codes(text, in_remarks)


def _other_kind(kind: str) -> CitydeckError:
    return CitydeckError(f"this is {kind}, not a city file. A city file has 'key: value' lines and a grid.")


def table_in(codes: Sequence[str], database: Database, overrides: Overrides = NO_OVERRIDES) -> Table | None:
    """The one table among these codes or links, such as a picture's."""
    return _one_of(codes, database, overrides) if codes else None


def _one_of(codes: Sequence[str], database: Database, overrides: Overrides, message: Sequence[Text] = ()) -> Table:
    """A blank sheet's set-up gives way to a result."""
    different = [*{code.decode(text): text for text in codes}.values()]
    results = [text for text in different if len(different) == 1 or not read_code(text, database).missing]
    if len(results) > 1:
        raise CitydeckError(f"it holds {len(results)} different result codes. Give one at a time.")
    return read_code((results or different)[0], database, overrides, message)


def read_code(
    text: str, database: Database, overrides: Overrides = NO_OVERRIDES, message: Sequence[Text] = ()
) -> Table:
    decoded = code.decode(text)
    game = database.game(decoded.game)
    if overrides.game and database.game(overrides.game).name != game.name:
        raise CitydeckError(Fact("code-of-other-game", game=game.title))
    city = CityLines(clean_lines(decoded.text), _with_fingerprint(game, decoded.fingerprint, database), complete=True)
    if not message:
        return fitted(city, overrides)
    from scorer.reading.beside import with_message

    return with_message(city, game, message, overrides)


def _with_fingerprint(game: AnyGame, fingerprint: bytes, database: Database) -> Database:
    """A retired deck stands in for the built-in one, but never for a database that the user chose."""
    if database.expands(game):  # A base game's code reads as it does without the expansion.
        database = database.with_expansion(database.knows(game, fingerprint))
    if database.knows(game, fingerprint):
        return database
    released = editions.with_fingerprint(game, fingerprint)
    if released and (database.built_in or database.base):
        return released
    raise CitydeckError(Fact("built-in-database" if released else "other-database"))
