"""Finds a grid's rows among the lines around it, and takes off its row and column labels."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from scorer.reading.columns import as_typed
from scorer.reading.keys import Entry
from scorer.reading.lines import Text

_LABEL = r'"?([0-9]{1,3}|[A-Za-z])[.:)]?"?'
_FIRST = re.compile(rf"[\s,;]*{_LABEL}(?: *[\t,;]| |$)")
_LAST = re.compile(rf"[\s,;]{_LABEL}[\s,;]*$")
_NO_WORD = re.compile(r"[\d.:)]*\d[.:)]?|[-–—_]*")  # A label, a dash or nothing: talk has these as often as rows do.
_TEXT = re.compile(r"[^\W\d]+[.!]*|.* .*")  # A word with no digit or sign in it, or several words.
_WORDS_SAMPLED = 8  # From the start of a line. Trying a word that is no cell is slow.


class _Likeness(NamedTuple):
    """How much a line is like a row."""

    width: int  # In words.
    share: float  # Of those that are cells, or slips for cells.
    is_half_cells: bool
    is_sure: bool


def _likeness(line: Text, is_cell: Callable[[str], bool], is_cell_like: Callable[[str], bool]) -> _Likeness:
    typed = re.findall(r'[^\s,;"]+', line.text)
    sample = as_typed(Text(" ".join(typed[:_WORDS_SAMPLED]), line.line), is_cell)
    words = [word.text for word in sample if not _NO_WORD.fullmatch(word.text)]
    cells = [word for word in words if word == "." or is_cell(word)]
    share = sum(word in cells or is_cell_like(word) for word in words) / len(words) if words else 1
    # Alone, `Week 1` is a title though Urbo would take it for a card, and `Ben` is a name though `Ren` is a block.
    has_cell = len(cells) > 1 or any(" " not in cell or is_cell_like(cell.split()[0]) for cell in cells)
    is_sure = share == 1 and (has_cell or len(words) > 1 or any(not _TEXT.fullmatch(word) for word in words))
    return _Likeness(len(typed), share, has_cell and 2 * len(cells) >= len(words), is_sure)


def grid_rows(
    lines: Sequence[Text], keys: Sequence[int], is_cell: Callable[[str], bool], is_cell_like: Callable[[str], bool]
) -> Sequence[Text]:
    """The lines from a grid's first row to its last. Those above and below look nothing like cells.

    A row with slips in it is still a row, so that they are reported. The nearer a line stands to the grid, the
    fewer cells it takes to be one. `keys` has the line numbers of the keys among the lines.
    """
    like = cache(lambda at: _likeness(lines[at], is_cell, is_cell_like))

    def continues(at: int, row: int) -> bool:
        above, below = sorted((lines[at].line, lines[row].line))
        if below - above > 1:
            return like(at).is_half_cells and not any(above < key < below for key in keys)
        width, share, is_half_cells, _ = like(at)
        return is_half_cells or share == 1 or (share > 0 and width == like(row).width)

    for is_row in (lambda at: like(at).is_sure), (lambda at: like(at).is_half_cells):
        first = next(filter(is_row, range(len(lines))), None)
        if first is not None:
            last = next(filter(is_row, reversed(range(len(lines)))))
            while first > 0 and continues(first - 1, first):
                first -= 1
            while last + 1 < len(lines) and continues(last + 1, last):
                last += 1
            return lines[first : last + 1]
    return []


def _count_up(labels: Sequence[str]) -> bool:
    """Numbers, or letters from A, one after another in either direction."""
    if all(map(str.isdigit, labels)):
        numbers = [*map(int, labels)]
    elif all(len(label) == 1 and label.isalpha() for label in labels) and min(map(str.lower, labels)) == "a":
        numbers = [ord(label.lower()) for label in labels]
    else:
        return False
    return {after - before for before, after in pairwise(numbers)} in (set(), {1}, {-1})


def _is_column_labels(line: Text, beside: Text) -> bool:
    """`beside` is the row below or above. Numbers that start late are labels only if that row has one too."""
    labels = [word for word in re.findall(r'[^\s,;".+#/\\-]+', line.text) if word.casefold() not in ("row", "col")]
    if len(labels) < 2 or not all(label.isascii() and len(label) < 4 for label in labels) or not _count_up(labels):
        return False
    return labels[0] in ("0", "1", "a", "A") or _FIRST.match(beside.text) is not None


def without_row_labels(rows: Sequence[Text]) -> list[Text]:
    """Labels become spaces, so every cell stays where it was typed."""
    firsts = [found for row in rows if (found := _FIRST.match(row.text))]
    if not rows or len(firsts) < len(rows) or not _count_up([found[1] for found in firsts]):
        return list(rows)
    texts = [" " * found.end() + found.string[found.end() :] for found in firsts]
    lasts = [
        last for text, first in zip(texts, firsts, strict=True) if (last := _LAST.search(text)) and last[1] == first[1]
    ]
    if len(lasts) == len(rows) > 1:
        texts = [found.string[: found.start()] for found in lasts]
    return [row._replace(text=text.rstrip(" ")) for row, text in zip(rows, texts, strict=True)]


def without_column_labels(items: list[tuple[Text, Entry | None]]) -> list[tuple[Text, Entry | None]]:
    def is_labels(at: int) -> bool:
        above = items[at - 1][1] if at else None
        rows = [line for line, entry in (*items[at + 1 : at + 2], *items[at - 1 : at]) if entry is None]
        return bool(rows) and not (above and not above.value) and _is_column_labels(items[at][0], rows[0])

    return [item for at, item in enumerate(items) if item[1] or not is_labels(at)]
