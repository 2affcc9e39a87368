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

_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\x00", b"MM\x00*")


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
    if data.startswith(b"%PDF-"):
        from pnp.scan import codes

        table = codes.table_in(codes.pdf_codes(data), database, overrides)
        if table is None:
            raise CitydeckError("this PDF holds no result code. `score --sheet FILE.pdf` writes one that does.")
        return Source(table)
    if not _is_picture(data):
        return Source(read_bytes(data, database, overrides))

    from pnp.scan import codes
    from pnp.scan.picture import open_picture

    picture = open_picture(data)
    table = codes.table_in(codes.picture_codes(picture), database, overrides)
    if table and not table.missing:
        return Source(table)

    from pnp.scan.photo import read_photo

    if photo := read_photo(picture, database, overrides):
        return Source(photo.table, photo)
    table = table or codes.table_in(codes.picture_codes(picture, harder=True), database, overrides)
    if table is None:
        raise CitydeckError(
            "this picture holds no result code, and no city with citydeck's camera marks. Retail cards, Urbo cards "
            "and cards printed with --no-marks have none: type the city as a city file, or tap it in with "
            "`citydeck serve`. If it does show a score sheet or marked cards, take it again, closer and sharper."
        )
    return Source(table)
