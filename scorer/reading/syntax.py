"""Tells a `key: value` line from a grid row, in all the ways that people and spreadsheets write one."""

import re
from collections.abc import Callable, Collection

from scorer.formats.city_file import COMMON_KEYS, FAMILIES, KEY, RARE_KEYS, Entry, FileShape, Text, family_of
from scorer.reading.chat import plain, without_stamp
from scorer.reading.lines import EMPTY, fields, unquoted
from scorer.reading.talk import without_aside
from scorer.text import nearest, printable

_BULLET = re.compile(r"(?:\W|:\w{2,30}:|[0-9]{1,2}[.)])*?(?=[^\W\d_])(?<!:)")
_WITH_COLON = re.compile(rf"[\s,;]*(?:[-*•] )?({KEY}) *:")
_WITHOUT_COLON = re.compile(rf'[\s,;]*("?)({KEY}) *(?:(:?)\1 *(?:[\t,;]|$)|=)')
_QUOTED_KEY = re.compile(rf'[\s,;]*"({KEY})" *:')
_BOLD_KEY = re.compile(rf"\s*(?:[-*•] )?\*{{1,2}}({KEY})(?::\*{{1,2}}|\*{{1,2}}:)")  # As a chat message has it.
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
_NUMBERS = re.compile(r"(?:[\W\d]|\b(?:and|points?|pts)\b)*", re.IGNORECASE)


class Syntax:
    def __init__(self, file_shape: FileShape) -> None:
        self.file_shape = file_shape
        self.knows = file_shape.knows
        # Few files have the others, so nothing is a slip for one.
        self.usual_keys = [key for key in file_shape.keys if key not in (*RARE_KEYS, *file_shape.number_keys)]

    def unwrapped(self, line: Text) -> tuple[Text, str]:
        """A chat's line without its time stamp, and who sent it."""
        return without_stamp(line, lambda text: self.knows(key_form(text)))

    def meant_key(self, key: str) -> str | None:
        """The real key that this one is another word for."""
        return _MEANT[key] if self.knows(_MEANT.get(key, "")) else None

    def is_free_text(self, line: Text, entry: Entry) -> bool:
        """Whether a line only starts like a key that takes numbers, as `order: Ada first` and `Score: not bad` do."""
        if entry.key == "claim" and "claim" not in line.text.casefold():
            return bool(entry.value) and not re.fullmatch(r"\W*\d[\d,.]* ?(points?|pts)?\W*", plain(entry.value), re.I)
        if family_of(entry.key) not in self.file_shape.number_keys:
            return False
        has_no_number = bool(entry.value) and not any(map(str.isdigit, entry.value))
        return entry.key in FAMILIES or has_no_number or not _NUMBERS.fullmatch(entry.value)

    def entry(self, line: Text) -> Entry | None:
        """The line's key and value, known or not. A row with a colon in it, such as `farm R2 temple:7`, has none."""
        entry = _split_entry(line, self._is_key)
        if entry is None or not self.knows(entry.key):
            entry = _hidden_entry(line, self.knows) or entry
        if entry and family_of(entry.key) == "claim":
            if re.match(r"claim \d", entry.key) or not re.search("[:=,;\t]", line.text):
                return None  # `claim 26` is talk, and no claim for a line called 26.
            entry = entry._replace(value=without_aside(entry.value))
        if entry is None or self.knows(entry.key) or ":" not in line.text:
            return entry
        before, _, after = line.text.partition(":")
        like = [self.file_shape.is_cell_like(word) for word in before.split()]
        return None if len(like) > 1 and like[0] and 2 * sum(like) + after[:1].isdigit() > len(like) else entry

    def is_row(self, line: Text) -> bool:
        """Whether a line of a message is beyond doubt part of a grid."""
        words = [word for word in re.findall(r'[^\s,;"]+', line.text) if word not in EMPTY and not word.isdigit()]
        return len(words) > 1 and all(map(self.file_shape.is_cell_like, words))

    def lacks_colon(self, line: Text) -> str | None:
        """The key that a line such as `difficulty hard` starts with."""
        form = key_form(line.text[:80])
        for key in self.file_shape.keys:
            rest = form.removeprefix(key + " ")
            if rest == form or key in (*COMMON_KEYS, "round"):
                continue
            if _NUMBERS.fullmatch(rest) if key in self.file_shape.number_keys else rest[0].isdigit() or " " not in rest:
                return key
        return None

    def _is_key(self, key: str) -> bool:
        """Whether a spreadsheet's first cell, which has no colon, is a key or a slip for one."""
        if self.knows(key) or self.meant_key(key):
            return True
        if any(key.startswith(f"{known} ") for known in self.file_shape.keys):
            return False  # A title, or a line that lacks its colon.
        return len(key) > 3 and not self.file_shape.is_cell_like(key) and near_key(key, self.usual_keys) is not None


def key_form(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=\d)", " ", text.casefold())
    form = " ".join(re.sub(r"[_#-]", " ", text).split())
    return "player" if re.fullmatch(r"player \d+", form) else "claim" if form in _CLAIMS else form


def _split_entry(line: Text, is_key: Callable[[str], bool]) -> Entry | None:
    """The line as a key and its value. Without a colon, only what `is_key` accepts is a key."""
    if found := _WITH_COLON.match(line.text) or _QUOTED_KEY.match(line.text) or _BOLD_KEY.match(line.text):
        return _entry(line.part(*found.span(1)), line.part(found.end()))
    found = _WITHOUT_COLON.match(line.text)
    if found and (found[3] or is_key(key_form(found[2]))):
        return _entry(line.part(*found.span(2)), line.part(found.end()))
    if '"' in line.text and ":" in line.text:  # The whole line in one quoted cell.
        cells = [cell for cell in fields(line) if cell.text]
        if cells and _WITH_COLON.match(cells[0].text):
            return _split_entry(cells[0]._replace(text=", ".join(cell.text for cell in cells)), is_key)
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


def _hidden_entry(line: Text, is_key: Callable[[str], bool]) -> Entry | None:
    """A real key behind a bullet, an emoji, markup, or a name and its colon."""
    if not any(sign in line.text for sign in ":=\t,;"):
        return None
    text = plain(line.text.replace("\t", ","))
    for start in (text, text.partition(": ")[2]):
        bullet = _BULLET.match(start)
        entry = _split_entry(line._replace(text=start[bullet.end() :]), is_key) if bullet else None
        if entry and is_key(entry.key):
            return entry._replace(key_column=1, column=max(0, line.text.rfind(entry.value)) + 1)
    return None
