"""Finds the result codes in a mail or a chat, wherever they stand and however they were wrapped."""

import re
from contextlib import suppress

from scorer import limits
from scorer.errors import CitydeckError
from scorer.formats import code

_START = re.compile(r"(?:(?<![^\W_])|(?<=%23))CD[0-9]{1,4}-(?=[0-9A-Z])", re.IGNORECASE)
_PIECE = re.compile(r"(?:=?\s[\s>]*|-)?([0-9A-Z]+)", re.IGNORECASE)  # A mail may break a line with '='.
_LINK = re.compile(r"\S*(?:#|%23)$")
_REMARK = re.compile(r"\W*?(?:(?:notes|title)\W*?[:,;\t]|#\s)|.*\s#\s", re.IGNORECASE)
_SHORTEST = 16
_MOST_PIECES = 60  # Tried one by one. After that, only all of them together.


def take_codes(text: str, in_remarks: bool = False) -> tuple[list[str], str]:
    """The codes, and the text without them. One in a city file's notes or comments is only a remark."""
    starts = [*_START.finditer(text)]
    if len(starts) > limits.CODES:
        raise CitydeckError(f"it holds more result codes than the limit of {limits.CODES}. Give one at a time.")
    codes, rest, at = [], "", 0
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        before = text[text.rfind("\n", 0, start.start()) + 1 : start.start()][-limits.LINE_LENGTH :]
        if not in_remarks and _REMARK.match(before) and len(text.strip().splitlines()) > 1:
            continue
        found, end = _code_at(text, start, following.start() if following else len(text))
        if len(found) > _SHORTEST:
            codes.append(found)
            head = text[at : start.start()]
            link = _LINK.search(head[-300:])
            rest += head[: len(head) - len(link[0])] if link else head
            rest, at = rest + " " + "\n" * text.count("\n", start.start(), end), end
    return codes, rest + text[at:]


def _code_at(text: str, start: re.Match[str], stop: int) -> tuple[str, int]:
    """The run of pieces whose checksum holds. If none does, all of them: reading that says what is wrong."""
    pieces, ends = [start[0]], [start.end()]
    while piece := _PIECE.match(text, ends[-1], stop):
        pieces.append(piece[1])
        ends.append(piece.end())
    for count in range(2, min(len(pieces), _MOST_PIECES)):
        with suppress(CitydeckError):
            code.decode(whole := "".join(pieces[:count]))
            return whole, ends[count - 1]
    return "".join(pieces), ends[-1]
