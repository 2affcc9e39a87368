"""Bytes to text, whatever saved them."""

import re
from codecs import BOM_UTF8

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

ZIP_START = b"PK\x03\x04"  # Workbooks are zip archives.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_STARTS = {
    "rtf": rb"\{\\rtf",
    "office": rb"\xd0\xcf\x11\xe0",
    "zip": ZIP_START,
    "gzip": rb"\x1f\x8b",
    "pdf": rb"%PDF-",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8|II[*+]\0|MM\0[*+]|.{8}WEBP|.{4}ftyp|BM.{4}\0{4}",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_MOST_CONTROL = 0.05  # Of a text's characters.


def file_kind(data: bytes) -> str | None:
    """What a file's first bytes say that it is. None for text."""
    return next((kind for kind, start in _STARTS.items() if re.match(start, data, re.DOTALL)), None)


def decode(data: bytes, limit: int = limits.TEXT_BYTES) -> str:
    """The text, with every line ending as a newline."""
    if kind := file_kind(data):
        raise CitydeckError(Fact("reading.not-text", kind=Fact(f"reading.kind-{kind}")))
    limits.check_size(len(data), limit, Fact("reading.the-text"))
    text = data.decode("utf-8-sig", "replace")
    if not _is_utf8(text):  # Only now is the detector loaded, which is slow.
        from charset_normalizer import from_bytes

        text = str(from_bytes(data, cp_isolation=_ENCODINGS).best() or "")
    if (data.strip(BOM_UTF8) and not text) or len(_CONTROL.findall(text)) > 4 + len(text) * _MOST_CONTROL:
        raise CitydeckError(Fact("reading.binary-file"))
    return one_line_ending(text.removesuffix("\x1a"))


def _is_utf8(text: str) -> bool:
    """Whether at least as much of what is not ASCII was decoded as was not. Other encodings hardly ever fit at all."""
    if "\0" in text or "\ufffd" not in text:
        return "\0" not in text
    decoded = len(text) - len(text.encode("ascii", "ignore")) - text.count("\ufffd")
    return decoded >= len(re.findall("\ufffd{1,4}", text))


def one_line_ending(text: str) -> str:
    return re.sub("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)
