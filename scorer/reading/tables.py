"""Reads a table of any game: from a file's bytes, from what people typed, or from text that citydeck wrote."""

import re
from collections.abc import Sequence
from contextlib import suppress

from scorer import limits
from scorer.database import editions
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats import code
from scorer.formats.city_file import Reader, Text
from scorer.game import AnyGame
from scorer.reading.detect_game import typed_table
from scorer.reading.encoding import decode, file_kind
from scorer.reading.lines import clean_lines, commented_claims, tidied
from scorer.reading.mail import is_mail, mail_text, take_sender
from scorer.reading.overrides import NO_OVERRIDES, Draft, Overrides
from scorer.reading.syntax import Syntax
from scorer.reading.typed import TypedValues
from scorer.table import Table

_CITY_KEY = re.compile(r"^\W*(?:game|notes|conditions|player)\W", re.IGNORECASE | re.MULTILINE)
__all__ = ["NO_OVERRIDES", "Overrides", "read_bytes", "read_code", "read_text", "read_written", "table_in"]


def read_bytes(data: bytes, database: Database, overrides: Overrides = NO_OVERRIDES) -> Table:
    """A text file, a saved mail or a workbook."""
    if is_workbook := file_kind(data) == "zip":
        from scorer.reading.worksheets import workbook_text

        text, warnings = workbook_text(data, [Syntax(game.file_shape) for game in database.all_games()])
    else:
        text, warnings = mail_text(data) if is_mail(data) else (decode(data), [])
    try:
        table = read_text(text, database, overrides, is_workbook)
    except CitydeckError as error:
        raise CitydeckError(*error.causes, *warnings).showing(*error.way_on) if warnings else error from None
    table.warnings += warnings
    return table


def read_text(text: str, database: Database, overrides: Overrides = NO_OVERRIDES, workbook: bool = False) -> Table:
    """A city file, or a message with a result code in it. In a workbook's text, errors count columns by cells."""
    limits.check_size(len(text), limits.TEXT_BYTES, Fact("reading.the-text"))
    text = tidied(text)
    if saved := _saved_table(text, database, overrides):
        return saved
    sender, text = take_sender(text)
    start = text.lstrip().casefold()
    if start.startswith(("{", "[{")):
        raise CitydeckError(Fact("reading.is-json"))
    codes, rest = _codes_in(text, database)
    if codes:
        table = _one_of(codes, database, overrides, clean_lines(rest))
    elif code.looks_like_code(text):
        table = read_code(text, database, overrides)
    elif start.startswith(("<?xml", "<!doctype", "<html", "<svg")):
        raise CitydeckError(Fact("reading.is-markup"))
    else:
        table = typed_table(clean_lines(text), database, overrides, workbook)
    table.warnings += (Fact("commented-claim", line=line.line, text=line.text) for line in commented_claims(rest))
    table.sender = sender
    return table


def read_written(text: str, database: Database, overrides: Overrides = NO_OVERRIDES, typed: bool = False) -> Table:
    """A city file that citydeck wrote, which starts with its game. `typed` says that people typed its values."""
    game = database.game(text.partition("\n")[0].removeprefix("game: "))
    return _draft(text, game, database, overrides, typed).table(overrides)


def _draft(text: str, game: AnyGame, database: Database, overrides: Overrides, typed: bool) -> Draft:
    if overrides.game and database.game(overrides.game).name != game.name:
        raise CitydeckError(Fact("code-of-other-game", game=game.title))
    kind = TypedValues if typed or overrides != NO_OVERRIDES else Reader
    return Draft(game, database, lambda: kind(game.file_shape).parse(text))


def _saved_table(text: str, database: Database, overrides: Overrides) -> Table | None:
    """The table of a file that is, to the letter, as citydeck saves it. One with a comment is not even tried."""
    with suppress(CitydeckError):
        if text.startswith("game: ") and "\n#" not in text and (table := read_written(text, database)).city == text:
            return table if overrides == NO_OVERRIDES else read_written(text, database, overrides)
    return None


def _codes_in(text: str, database: Database) -> tuple[list[str], str]:
    if "cd" not in text.lower():  # Most files have none, and need not wait for the search to load.
        return [], text
    from scorer.reading.messages import take_codes

    rows = (Syntax(game.file_shape).is_row(line) for game in database.all_games() for line in clean_lines(text))
    return take_codes(text, is_city_file=bool(_CITY_KEY.search(text)) or any(rows))


def table_in(codes: Sequence[str], database: Database, overrides: Overrides = NO_OVERRIDES) -> Table | None:
    """The one table among these codes or links, such as a picture's."""
    return _one_of(codes, database, overrides) if codes else None


def _one_of(codes: Sequence[str], database: Database, overrides: Overrides, message: Sequence[Text] = ()) -> Table:
    """The table of the one result among the codes. A blank sheet's code counts only if there is no result."""
    different = [*{code.decode(text): text for text in codes}.values()]
    results = [text for text in different if len(different) == 1 or not read_code(text, database).missing]
    if len(results) > 1:
        raise CitydeckError(Fact("reading.different-codes", count=len(results)))
    return read_code((results or different)[0], database, overrides, message)


def read_code(
    text: str, database: Database, overrides: Overrides = NO_OVERRIDES, message: Sequence[Text] = ()
) -> Table:
    decoded = code.decode(text)
    try:
        game = database.game(decoded.game)
    except CitydeckError:  # A designer's own game.
        raise CitydeckError(Fact("at", place=decoded.game, cause=Fact("other-database"))) from None
    cards = _with_fingerprint(game, decoded.fingerprint, database)
    draft = _draft(decoded.text, game, cards, overrides, typed=bool(message))._replace(complete=True)
    if not message:
        return draft.table(overrides)
    from scorer.reading.messages import with_message

    return with_message(draft, message, overrides)


def _with_fingerprint(game: AnyGame, fingerprint: bytes, database: Database) -> Database:
    """The database that a code was made with. An older built-in deck is found by itself; a user's must be in use."""
    if database.expands(game):  # A base game's code reads as it does without the expansion.
        made_earlier = fingerprint == database.former_fingerprint(game)
        made_earlier = made_earlier and not editions.with_fingerprint(game, fingerprint)
        database = database.with_expansion(database.knows(game, fingerprint) or made_earlier)
    if database.knows(game, fingerprint):
        return database
    if fingerprint == database.former_fingerprint(game):
        return database.vouched_for(game, fingerprint)
    released = editions.with_fingerprint(game, fingerprint)
    if released and (database.built_in or database.base):
        return released
    raise CitydeckError(Fact("built-in-database" if released else "other-database"))
