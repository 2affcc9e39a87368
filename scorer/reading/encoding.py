"""Bytes to text, whatever saved them."""

import codecs
import re

from scorer import limits
from scorer.errors import CitydeckError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_KINDS = (
    (b"{\\rtf", "a rich-text (RTF) file"),
    (b"\xd0\xcf\x11\xe0", "an old Office file (.xls or .doc), or one with a password"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\x1f\x8b", "a compressed (gzip) file"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def decode(data: bytes, limit: int = limits.TEXT_BYTES) -> str:
    """The text, with every line ending as a newline."""
    for start, kind in _OTHER_KINDS:
        if data.startswith(start):
            raise CitydeckError(f"this is {kind}, not text. Save it as plain text.")
    limits.check_size(len(data), limit, "the text")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CitydeckError(
            f"line {line}: byte 0x{data[error.start]:02x} is not text in UTF-8, UTF-16 or Windows-1252. "
            "If this is a text file, save it as UTF-8."
        ) from None
    if len(_BINARY.findall(text)) > 4 + len(text) // 20:
        raise CitydeckError("this is a binary file, not text. Save it as plain text.")
    return one_line_ending(text.removesuffix("\x1a"))


def one_line_ending(text: str) -> str:
    return re.sub("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)


def _unmarked(data: bytes) -> str:
    """UTF-16 without a mark shows as a zero in every other byte."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4 and len(data) % 2 == 0:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
