"""Tells a `key: value` line from a grid row, in all the ways that people and spreadsheets write one."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from scorer.reading.lines import Text, fields, unquoted
from scorer.text import nearest, printable

_KEY = r"[^\W\d_][\w #'-]{0,40}?"
_WITH_COLON = re.compile(rf"[\s,;]*(?:[-*•] )?({_KEY}) *:")
_WITHOUT_COLON = re.compile(rf'[\s,;]*("?)({_KEY}) *(?:(:?)\1 *(?:[\t,;]|$)|=)')
_QUOTED_KEY = re.compile(rf'[\s,;]*"({_KEY})" *:')
_BOLD_KEY = re.compile(rf"\s*(?:[-*•] )?\*{{1,2}}({_KEY})(?::\*{{1,2}}|\*{{1,2}}:)")  # As a chat message has it.
_CLAIMS = ("total", "score", "final score", "claim total")
# Everyday words for real keys.
_MEANT = {
    "result": "claim",
    **dict.fromkeys(("goals", "cards", "objectives", "scoring"), "conditions"),
    **dict.fromkeys(("money", "gold"), "coins"),
    **dict.fromkeys(("mode", "level"), "difficulty"),
    "name": "player",
    "points": "point tokens",
}


class Entry(NamedTuple):
    """One key and its value. `line` is 0 for a value that overrides the file's."""

    key: str
    value: str
    line: int = 0
    key_column: int = 0
    column: int = 0


def key_form(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=\d)", " ", text.casefold())
    form = " ".join(re.sub(r"[_#-]", " ", text).split())
    return "player" if re.fullmatch(r"player \d+", form) else "claim" if form in _CLAIMS else form


def split_entry(line: Text, is_key: Callable[[str], bool]) -> Entry | None:
    """The line as a key and its value. Without a colon, only what `is_key` accepts is a key."""
    if found := _WITH_COLON.match(line.text) or _QUOTED_KEY.match(line.text) or _BOLD_KEY.match(line.text):
        return _entry(line.part(*found.span(1)), line.part(found.end()))
    found = _WITHOUT_COLON.match(line.text)
    if found and (found[3] or is_key(key_form(found[2]))):
        return _entry(line.part(*found.span(2)), line.part(found.end()))
    if '"' in line.text and ":" in line.text:  # The whole line in one quoted cell.
        cells = [cell for cell in fields(line) if cell.text]
        if cells and _WITH_COLON.match(cells[0].text):
            return split_entry(cells[0]._replace(text=", ".join(cell.text for cell in cells)), is_key)
    return None


def _entry(key: Text, value: Text) -> Entry:
    value = unquoted(value)
    return Entry(key_form(key.text), printable(value.text), key.line, key.column, value.column)


def near_key(key: str, known: Collection[str]) -> str | None:
    """The real key that this one is probably a slip for."""
    for real in known:
        one_letter_off = len(key) == len(real) and key[:1] == real[:1] and sum(map(str.__ne__, key, real)) == 1
        if one_letter_off or sorted(key) == sorted(real) or key in real.split():
            return real
    return nearest(key, known, 0.8)


def meant_key(key: str, known: Collection[str]) -> str | None:
    """The real key that this one is another word for."""
    return _MEANT[key] if _MEANT.get(key) in known else None
