"""Finds the messages in a chat's export, and the entries among what people sent."""

import hashlib
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Text
from scorer.league.entries import Origin
from scorer.league.identity import normalised_name
from scorer.reading.chat import STAMP
from scorer.reading.syntax import Syntax
from scorer.reading.tables import read_text
from scorer.reading.talk import claims_in
from scorer.table import Table
from scorer.text import printable

UNSEEN_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")  # A phone puts them around names.
_MESSAGE = re.compile(rf"^{STAMP}(?:(?P<sender>[^\n:]{{1,100}}):(?: |$))?", re.IGNORECASE | re.MULTILINE)
_WHOLE_DAY = re.compile(r"\d+\D+\d+\D+\d")  # An export's stamps have the year too.
_ATTACHED = re.compile(r"<[^<>\n]{3,120}>|\w+ omitted|\S+\.\w{3,4} \([^()\n]+\)")  # As a message's whole first line.
_CODE = re.compile(r"(?:(?<![^\W_])|%23)CD[0-9]+-\w{8}", re.IGNORECASE)
CITY_KEY = re.compile(r"^[^\w\n]*(?:game|conditions|difficulty|deck|players?|hand) ?:", re.IGNORECASE | re.MULTILINE)
LONGEST_HEAD = 4096


class Sent(NamedTuple):
    origin: Origin
    text: str
    key: str  # Equal for the same message in an earlier export of the chat.


class SentEntries(NamedTuple):
    entries: Sequence[Sent]
    remarks: Sequence[Fact]  # What was skipped.


class Post(NamedTuple):
    """A chat's message, or a form's row."""

    line: int
    sender: str
    day: str
    text: str
    whole: str  # With its time and sender.
    is_answer: bool = False  # A form's row is an entry, whatever it holds.


def chat_messages(text: str, database: Database) -> list[Post] | None:
    """None if the text is no chat's export. A line with no sender is the app's own, such as that somebody joined."""
    stamps = [stamp for stamp in _MESSAGE.finditer(text) if stamp["end"] and _WHOLE_DAY.match(stamp["day"] or "")]
    above = text[: stamps[0].start()] if stamps else ""
    if not stamps or len(above) > LONGEST_HEAD or CITY_KEY.search(above) or holds_result(above, database):
        return None
    messages, line, counted_to = [], 1, 0
    for stamp, end in zip(stamps, [*(stamp.start() for stamp in stamps[1:]), len(text)], strict=True):
        line, counted_to = line + text.count("\n", counted_to, stamp.start()), stamp.start()
        if sender := stamp["sender"]:
            body = text[stamp.end() : end].replace("<This message was edited>", "").strip("\n ")
            messages.append(Post(line, sender, stamp["day"], body, stamp[0] + body))
    return messages


def chat_in_archive(data: bytes) -> bytes | None:
    """The chat's text, if this zip archive is a chat's export."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            chats = [name for name in archive.namelist() if re.fullmatch(r"[^/]*(_chat|WhatsApp[^/]*)\.txt", name)]
            return archive.open(chats[0]).read(limits.CHAT_BYTES + 1) if chats else None
    except Exception:  # Whatever zip and zlib raise for a damaged or locked member.
        return None


def entries_in(source: str, messages: Sequence[Post], database: Database) -> SentEntries | None:
    """None if no single message or row holds a result."""
    entries: list[Sent] = []
    skipped: list[Post] = []
    seen: Counter[str] = Counter()
    for name, run in groupby(messages, lambda message: message.sender):
        sender = printable(normalised_name(name).lstrip("~ "))[: limits.NAME_LENGTH]
        keys: list[Post] = []
        entry = None  # The sender's last message, while it is an entry.
        for message in run:
            if message.is_answer or holds_result(message.text, database):
                seen[message.whole] += 1
                key = hashlib.sha256(f"{seen[message.whole]} {message.whole}".encode()).hexdigest()[:16]
                place, text = f"{source}:{message.line}", "\n".join(own.text for own in (*keys, message))
                entries.append(entry := Sent(Origin(place, place, sender, source, message.day), text, key))
                keys = []
            elif CITY_KEY.match(message.text):  # Sent ahead of its grid.
                keys.append(message)
            elif entry and any(claims_in(Text(message.text[: limits.LINE_LENGTH], 1), ())):
                entries[-1] = entry = entry._replace(text=f"{entry.text}\n{message.text}")
            else:
                skipped.append(message)
                entry = None
        skipped += keys
    if len(entries) > limits.ENTRIES:
        raise CitydeckError(Fact("reading.many-entries", limit=limits.ENTRIES))
    return SentEntries(entries, [*_remarks(skipped)]) if entries else None


def table_sent(text: str, database: Database) -> Table:
    if not text:
        raise CitydeckError(Fact("reading.row-without-result"))
    return read_text(text, database)


def holds_result(text: str, database: Database) -> bool:
    """A code, or several lines of a city file: rows of a grid, or hands."""
    if _CODE.search(text) or "\n" not in text:
        return bool(_CODE.search(text))
    lines = [Text(line[: limits.LINE_LENGTH], 1) for line in text.split("\n", limits.GRID_SIDE)]
    syntaxes = (Syntax(game.file_shape) for game in database.all_games())
    return bool(re.search(r"(?im)^hand ?:", text)) or any(sum(map(s.is_row, lines)) > 1 for s in syntaxes)


def _remarks(skipped: Sequence[Post]) -> Iterator[Fact]:
    if skipped:
        yield Fact("league.no-result-in", count=len(skipped))
    files = (message for message in skipped if _ATTACHED.fullmatch(message.text.partition("\n")[0].strip()))
    if senders := [*dict.fromkeys(printable(message.sender) for message in files)]:
        yield Fact("league.files-unread", senders=senders)
