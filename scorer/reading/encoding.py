"""Bytes to text, whatever saved them."""

import re
from codecs import BOM_UTF8

from scorer import limits
from scorer.errors import CitydeckError

ZIP_START = b"PK\x03\x04"  # Workbooks are zip archives.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_OTHER_KINDS = (
    (b"{\\rtf", "a rich-text (RTF) file"),
    (b"\xd0\xcf\x11\xe0", "an old Office file (.xls or .doc), or one with a password"),
    (ZIP_START, "a zip archive or an office document"),
    (b"\x1f\x8b", "a compressed (gzip) file"),
    (b"%PDF-", "a PDF"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), "a picture"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_MOST_CONTROL = 0.05  # Of a text's characters.


def decode(data: bytes, limit: int = limits.TEXT_BYTES) -> str:
    """The text, with every line ending as a newline."""
    for start, kind in _OTHER_KINDS:
        if data.startswith(start):
            raise CitydeckError(f"this is {kind}, not text. Save it as plain text.")
    limits.check_size(len(data), limit, "the text")
    text = data.decode("utf-8-sig", "replace")
    if "\ufffd" in text or "\0" in text:  # Not plain UTF-8. Only now is the detector loaded, which is slow.
        from charset_normalizer import from_bytes

        text = str(from_bytes(data, cp_isolation=_ENCODINGS).best() or "")
    if (data.strip(BOM_UTF8) and not text) or len(_CONTROL.findall(text)) > 4 + len(text) * _MOST_CONTROL:
        raise CitydeckError("this is a binary file, or not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return one_line_ending(text.removesuffix("\x1a"))


def one_line_ending(text: str) -> str:
    return re.sub("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)
