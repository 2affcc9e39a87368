"""Finds the entries in a file that holds many: a WhatsApp export, or a form's table of answers."""

import csv
import hashlib
import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.league.entries import Origin
from scorer.league.identity import normalised_name
from scorer.reading.encoding import decode
from scorer.reading.lines import Text
from scorer.reading.syntax import Syntax
from scorer.reading.tables import read_text
from scorer.reading.talk import claims_in
from scorer.table import Table
from scorer.text import printable

_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")  # Unseen; a phone puts them around names.
# `03/10/2026, 19:02 - Ada: …` from Android, and `[03.10.26, 7:02:11 PM] Ada: …` from an iPhone.
_STAMP = re.compile(
    r"^\[?(?P<day>\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?)[^\n\d]{1,12}\d{1,2}[:.]\d\d(?:[:.]\d\d)?"
    r"[^\n\d:\]]{0,16}?(?:\]:?| [-–]) (?:(?P<sender>[^\n:]{1,100}):(?: |$))?",
    re.MULTILINE,
)
_ATTACHED = re.compile(r"<[^<>\n]{3,120}>|\w+ omitted|\S+\.\w{3,4} \([^()\n]+\)")  # As a message's whole first line.
_CODE = re.compile(r"(?:(?<![^\W_])|%23)CD[0-9]+-\w{8}", re.IGNORECASE)
_KEY = re.compile(r"^[^\w\n]*(?:game|conditions|difficulty|deck|players?|hand) ?:", re.IGNORECASE | re.MULTILINE)
_NAME_COLUMNS = r"\b(?:names?|nickname|nom|nombre)\b", r"\b(?:players?|who|team|spieler)\b", r"user|e-?mail"
_CLAIM_COLUMN = re.compile(r"\b(?:score|total|claim|points)\b", re.IGNORECASE)
_LABELS = ("code", "result code", "link", "result", "city", "notes")  # In a sheet of keys, which is one table.
_LONGEST_HEAD = 4096
_MOST_ROWS = 5 * limits.ENTRIES  # Of a form, with its empty ones.
_Test = Callable[[str], bool]


class Sent(NamedTuple):
    origin: Origin
    text: str
    key: str  # Equal for the same message in an earlier export of the chat.


class Thread(NamedTuple):
    entries: Sequence[Sent]
    remarks: Sequence[Fact]  # What was skipped.


class _Message(NamedTuple):
    line: int
    sender: str
    day: str
    text: str
    whole: str  # With its time and sender.
    is_answer: bool = False  # A form's row is an entry, whatever it holds.


def read_thread(source: str, data: bytes, database: Database) -> Thread | None:
    """None for any other file, and for one in which no single message or row holds a result."""
    holds_result = partial(_holds_result, database)
    try:
        messages = (_in_archive if data.startswith(b"PK\x03\x04") else _in_text)(data, holds_result)
    except (CitydeckError, csv.Error, zipfile.BadZipFile):  # Reading it as one table names the cause.
        return None
    entries: list[Sent] = []
    skipped: list[_Message] = []
    seen: Counter[str] = Counter()
    for name, run in groupby(messages, lambda message: message.sender):
        sender = printable(normalised_name(name).lstrip("~ "))[: limits.NAME_LENGTH]
        keys: list[_Message] = []
        entry = None  # The sender's last message, while it is an entry.
        for message in run:
            if message.is_answer or holds_result(message.text):
                seen[message.whole] += 1
                key = hashlib.sha256(f"{seen[message.whole]} {message.whole}".encode()).hexdigest()[:16]
                place, text = f"{source}:{message.line}", "\n".join(own.text for own in (*keys, message))
                entries.append(entry := Sent(Origin(place, place, sender, source, message.day), text, key))
                keys = []
            elif _KEY.match(message.text):  # Sent ahead of its grid.
                keys.append(message)
            elif entry and any(claims_in(Text(message.text[: limits.LINE_LENGTH], 1), ())):
                entries[-1] = entry = entry._replace(text=f"{entry.text}\n{message.text}")
            else:
                skipped.append(message)
                entry = None
        skipped += keys
    if len(entries) > limits.ENTRIES:
        raise CitydeckError(f"it holds more entries than the limit of {limits.ENTRIES:,}")
    return Thread(entries, [*_remarks(skipped)]) if entries else None


def table_sent(text: str, database: Database) -> Table:
    if not text:
        raise CitydeckError("this row holds no result code, and no city typed on lines of its own.")
    return read_text(text, database)


def _holds_result(database: Database, text: str) -> bool:
    """A code, or several lines of a city file: rows of a grid, or hands."""
    if _CODE.search(text) or "\n" not in text:
        return bool(_CODE.search(text))
    lines = [Text(line[: limits.LINE_LENGTH], 1) for line in text.split("\n", limits.GRID_SIDE)]
    syntaxes = (Syntax(game.file_shape) for game in database.all_games())
    return bool(re.search(r"(?im)^hand ?:", text)) or any(sum(map(s.is_row, lines)) > 1 for s in syntaxes)


def _remarks(skipped: Sequence[_Message]) -> Iterator[Fact]:
    if skipped:
        yield Fact("league.no-result-in", count=len(skipped))
    files = (message for message in skipped if _ATTACHED.fullmatch(message.text.partition("\n")[0].strip()))
    if senders := [*dict.fromkeys(printable(message.sender) for message in files)]:
        yield Fact("league.files-unread", senders=senders)


def _in_archive(data: bytes, holds_result: _Test) -> list[_Message]:
    """A workbook, or a chat that was exported as a zip archive."""
    from scorer.reading.worksheets import read_sheets

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        chats = [name for name in archive.namelist() if re.fullmatch(r"[^/]*(_chat|WhatsApp[^/]*)\.txt", name)]
        if chats:
            try:
                return _in_text(archive.open(chats[0]).read(limits.THREAD_BYTES + 1), holds_result)
            except Exception as error:  # Whatever zip and zlib raise for a damaged or locked member.
                raise zipfile.BadZipFile from error
    for cells in read_sheets(data).values():
        texts = {(row, column): cell.text for cell in cells for row in cell.rows for column in cell.columns}
        height, width = map(max, zip(*texts, strict=True))
        rows = [[texts.get((row, column), "") for column in range(1, width + 1)] for row in range(1, height + 1)]
        if answers := _answers(rows, holds_result):
            return answers
    return []


def _in_text(data: bytes, holds_result: _Test) -> list[_Message]:
    text = _MARKS.sub("", decode(data, limits.THREAD_BYTES))
    first = _STAMP.search(text, 0, _LONGEST_HEAD)
    if first and not (_KEY.search(above := text[: first.start()]) or holds_result(above)):
        return _messages(text)
    text = re.sub(r"\Asep=.\n", "", text)
    head = re.sub('"[^"]*"', "", text[:_LONGEST_HEAD])
    separator = max(",;\t", key=lambda sign: (sum(sign in line for line in head.split("\n")), head.count(sign)))
    if separator not in head:
        return []
    rows = [*islice(csv.reader(io.StringIO(text), delimiter=separator), _MOST_ROWS + 1)]
    return _answers(rows, holds_result) if len(rows) <= _MOST_ROWS else []


def _messages(text: str) -> list[_Message]:
    """A line with no sender is the app's own, such as that somebody joined."""
    stamps, messages, line, counted_to = [*_STAMP.finditer(text)], [], 1, 0
    for stamp, end in zip(stamps, [*(stamp.start() for stamp in stamps[1:]), len(text)], strict=True):
        line, counted_to = line + text.count("\n", counted_to, stamp.start()), stamp.start()
        if sender := stamp["sender"]:
            body = text[stamp.end() : end].replace("<This message was edited>", "").strip("\n ")
            messages.append(_Message(line, sender, stamp["day"], body, stamp[0] + body))
    return messages


def _answers(rows: Sequence[Sequence[str]], holds_result: _Test) -> list[_Message]:
    """Each row below the head, under the name in its name column, and with its score column as the claim."""
    filled = [(number, [*map(str.strip, row)]) for number, row in enumerate(rows, 1) if any(map(str.strip, row))]
    above = [*takewhile(lambda row: not any(map(holds_result, row)), (row for _, row in filled))]
    if not above or len(above) == len(filled) or any(_KEY.match(row[0]) and row[0][-1] != ":" for row in above):
        return []
    # Title rows may stand above the head.
    head = next((row for row in above if _name_column(row) is not None and sum(map(bool, row)) > 1), above[-1])
    name_column, messages = _name_column(head), []
    for number, row in filled[above.index(head) + 1 :]:
        cells = dict(enumerate(row))
        name = "" if name_column is None else cells.get(name_column, "")
        results = [cell for cell in row if cell != name and holds_result(cell)]
        claims = (cells.get(at, "") for at, title in enumerate(head) if _CLAIM_COLUMN.search(title))
        lines = [f"claim: {claim}" for claim in claims if claim not in results and re.search(r"\d", claim)][:1]
        if name.casefold() in _LABELS:
            return []
        text = "\n".join([*lines, *results]) if results else ""
        messages.append(_Message(number, name, "", text, "\t".join(row), is_answer=True))
    # With no name column, one result among other rows is a city file that was saved from a spreadsheet.
    fewest = 2 if name_column is None else 1
    return messages if sum(bool(message.text) for message in messages) >= fewest else []


def _name_column(head: Sequence[str]) -> int | None:
    columns = (at for words in _NAME_COLUMNS for at, title in enumerate(head) if re.search(words, title, re.IGNORECASE))
    return next(columns, None)
