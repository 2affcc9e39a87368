"""Row and column numbers or letters around a grid, which are no cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from scorer.reading.keys import Entry
from scorer.reading.lines import Text

_LABEL = r'"?([0-9]{1,3}|[A-Za-z])[.:)]?"?'
_FIRST = re.compile(rf"[\s,;]*{_LABEL}(?: *[\t,;]| |$)")
_LAST = re.compile(rf"[\s,;]{_LABEL}[\s,;]*$")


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
