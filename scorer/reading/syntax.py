"""Tells what one line of a city file is, as one game sees it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorer.reading.chat import hidden_entry, plain
from scorer.reading.grids import EMPTY
from scorer.reading.keys import Entry, key_form, meant_key, near_key, split_entry
from scorer.reading.lines import Text
from scorer.reading.talk import without_aside
from scorer.stated import Mention

ABOUT_KEYS = ("title", "date", "notes")
COMMON_KEYS = ("game", "format", "unsure", *ABOUT_KEYS)
_EXACT_KEYS = ("deck edition", "expansion")  # Few files have these, so nothing is a slip for one.
FAMILIES = ("claim", "round", "extra")  # Keys that take a suffix: `claim roads`, `round 3`.
_NUMBERS = re.compile(r"(?:[\W\d]|\b(?:and|none|points?|pts)\b)*", re.IGNORECASE)
_SCORE_IN_TEXT = re.compile(r"\b(?:claim|score|total|points)[ ,;:=]+(-?[0-9]{1,9})", re.IGNORECASE)


class FileShape(NamedTuple):
    """What a game tells the reader about its city file."""

    table_keys: Sequence[str]
    player_keys: Sequence[str]
    grid_per_player: bool
    cell_like: str  # A pattern for words that are cells, or slips for cells.
    widest: int = 0  # If a legal row has at most so many cells, one that has them all hides no empty one.
    spelt_out: Callable[[Sequence[Text]], list[Text]] = list  # Turns rows that are drawn, not typed, into words.
    # Table keys that came after release 1, and take only numbers. With other words they are still free text.
    number_keys: Sequence[str] = ()

    def is_cell_like(self, word: str) -> bool:
        return word in EMPTY or re.fullmatch(self.cell_like, word, re.IGNORECASE) is not None


def family_of(key: str) -> str:
    first = key.partition(" ")[0]
    return first if first in FAMILIES else key


class Syntax:
    def __init__(self, file_shape: FileShape) -> None:
        self.file_shape = file_shape
        self._usual_keys = [*COMMON_KEYS, *file_shape.table_keys, *file_shape.player_keys]
        self._keys = [*self._usual_keys, *_EXACT_KEYS, *file_shape.number_keys]

    def knows(self, key: str) -> bool:
        return family_of(key) in self._keys

    def is_free_text(self, line: Text, entry: Entry) -> bool:
        """Whether a line only starts like a key that takes numbers, as `order: Ada first` and `Score: not bad` do."""
        if entry.key == "claim" and "claim" not in line.text.casefold():
            return bool(entry.value) and not re.fullmatch(r"\W*\d[\d,.]* ?(points?|pts)?\W*", plain(entry.value), re.I)
        if family_of(entry.key) not in self.file_shape.number_keys:
            return False
        return entry.key in FAMILIES or not _NUMBERS.fullmatch(entry.value)

    def entry(self, line: Text) -> Entry | None:
        """The line's key and value, known or not. A row with a colon in it, such as `farm R2 temple:7`, has none."""
        entry = split_entry(line, self._is_key)
        if entry is None or not self.knows(entry.key):
            entry = hidden_entry(line, self.knows) or entry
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

    def mentions_in_value(self, line: Text, entry: Entry) -> list[Mention]:
        """A score on the line of a name or a date, whose value may be any text."""
        numbers = _SCORE_IN_TEXT.findall(entry.value) if entry.key in ("player", "players", "date") else []
        return [Mention(line.line, line.text, [*map(int, numbers)])] if numbers else []

    def _lacks_colon(self, line: Text) -> str | None:
        """The key that a line such as `difficulty hard` starts with."""
        form = key_form(line.text[:80])
        for key in self._keys:
            rest = form.removeprefix(key + " ")
            if rest == form or key in (*COMMON_KEYS, "round"):
                continue
            if _NUMBERS.fullmatch(rest) if key in self.file_shape.number_keys else rest[0].isdigit() or " " not in rest:
                return key
        return None

    def _is_key(self, key: str) -> bool:
        """Whether a spreadsheet's first cell, which has no colon, is a key or a slip for one."""
        if self.knows(key) or meant_key(key, self._keys):
            return True
        if key.startswith(tuple(f"{known} " for known in self._keys)):  # A title, or a line that lacks its colon.
            return False
        return len(key) > 3 and not self.file_shape.is_cell_like(key) and near_key(key, self._usual_keys) is not None
