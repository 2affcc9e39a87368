"""Reads any source: a city file, a result code, a PDF or picture that holds one, a photo, a chat or a form."""

import os
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.reading.encoding import decode, file_kind
from scorer.reading.tables import Overrides, read_bytes
from scorer.table import Table

if TYPE_CHECKING:
    from pnp.scan.photo import Photo
    from scorer.league.chats import SentEntries

_PDF_PREAMBLE = 4096  # Bytes that a mail program or a scanner may put before the header.


class Source(NamedTuple):
    table: Table
    photo: "Photo | None" = None


def stream_bytes(stream: BinaryIO) -> bytes:
    data = stream.read(limits.TEXT_BYTES + 1)
    if len(data) > limits.TEXT_BYTES:
        data += stream.read(limits.FILE_BYTES + 1 - len(data))
    return data


def file_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return stream_bytes(file)
    except OSError as error:
        raise CitydeckError(Fact("reading.unreadable-file", cause=error.strerror)) from None


def read_source(data: bytes, database: Database, overrides: Overrides) -> Source:
    """The content decides what a source is, never its name."""
    limits.check_size(len(data), limits.FILE_BYTES, Fact("reading.the-file"))
    kind, start = file_kind(data), data.find(b"%PDF-", 0, _PDF_PREAMBLE)
    if kind not in ("picture", "pdf") and (kind or start < 0 or b"startxref" not in data):
        return Source(read_bytes(data, database, overrides))
    from citydeck.scans import in_pdf, in_picture

    read, data = (in_picture, data) if kind == "picture" else (in_pdf, data[start:])
    return Source(*read(data, database, overrides))


def read_chat_or_form(source: str, data: bytes, database: Database) -> "SentEntries | None":
    """The entries in a file that holds many. None for any other file."""
    from scorer.league import chats, forms

    try:
        saved = chats.chat_in_archive(data) if file_kind(data) == "zip" else data
        if saved is None:
            posts = forms.answers_in_workbook(data, database)
        else:
            text = chats.UNSEEN_MARKS.sub("", decode(saved, limits.CHAT_BYTES))
            messages = chats.chat_messages(text, database)
            posts = forms.answers_in_text(text, database) if messages is None else messages
    except CitydeckError:  # Reading it as one table names the cause.
        return None
    return chats.entries_in(source, posts, database)
