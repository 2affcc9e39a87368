"""Reads any source: a city file, a result code, a PDF or picture that holds one, or a photo of a city."""

import os
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.reading.tables import Overrides, read_bytes
from scorer.table import Table

if TYPE_CHECKING:
    from pnp.scan.photo import Photo

_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\x00", b"MM\x00*", b"II+\x00", b"MM\x00+")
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
        raise CitydeckError(f"cannot be read ({error.strerror}). Check the file's name and folder.") from None


def _is_picture(data: bytes) -> bool:
    is_bitmap = data.startswith(b"BM") and data[6:10] == bytes(4)
    return data.startswith(_PICTURES) or data[8:12] == b"WEBP" or data[4:8] == b"ftyp" or is_bitmap


def read_source(data: bytes, database: Database, overrides: Overrides) -> Source:
    """The content decides what a source is, never its name."""
    limits.check_size(len(data), limits.FILE_BYTES, "the file")
    is_picture = _is_picture(data)
    start = -1 if is_picture else data.find(b"%PDF-", 0, _PDF_PREAMBLE)
    if not is_picture and start != 0 and (start < 0 or b"startxref" not in data or data.startswith(b"PK")):
        return Source(read_bytes(data, database, overrides))
    from citydeck.scans import in_pdf, in_picture

    return Source(*(in_picture(data, database, overrides) if is_picture else in_pdf(data[start:], database, overrides)))
