"""Reads any source: a city file, a result code, a PDF or picture that holds one, or a photo."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.reading.encoding import file_kind
from scorer.reading.tables import Overrides, read_bytes
from scorer.table import Table

if TYPE_CHECKING:
    from pnp.scan.learning import Learning
    from pnp.scan.photo import Photo

PDF_PREAMBLE = 4096  # Bytes that a mail program or a scanner may put before the header.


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


def learnt_in(path: str | os.PathLike[str] | None) -> "Callable[[], Learning]":
    """For `read_source`: the cards that were learnt on this computer. Most sources are text, and never ask for them."""

    def learning() -> "Learning":
        from citydeck.learnt_file import LearntFile
        from pnp.scan.learning import Learning

        return Learning(LearntFile(path).read())

    return learning


def read_source(
    data: bytes, database: Database, overrides: Overrides, learning: "Callable[[], Learning] | None" = None
) -> Source:
    """The content decides what a source is, never its name. `learning` is only asked for a picture or a PDF."""
    limits.check_size(len(data), limits.FILE_BYTES, Fact("reading.the-file"))
    kind, start = file_kind(data), data.find(b"%PDF-", 0, PDF_PREAMBLE)
    if kind not in ("picture", "pdf") and (kind or start < 0 or b"startxref" not in data):
        return Source(read_bytes(data, database, overrides))
    from citydeck.scans import in_pdf, in_picture
    from pnp.scan.learning import NOTHING_LEARNT

    read, data = (in_picture, data) if kind == "picture" else (in_pdf, data[start:])
    return Source(*read(data, database, overrides, learning() if learning else NOTHING_LEARNT))
