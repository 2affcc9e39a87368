"""Tells a title line from a grid's first row. A row with slips in it is still a row."""

import re
from collections.abc import Callable, Sequence

from scorer.reading.keys import Entry
from scorer.reading.lines import Text

_MOST_LINES = 3


def _words(line: Text) -> list[str]:
    return re.findall(r'[^\s,;"]+', line.text)


def title_lines(items: Sequence[tuple[Text, Entry | None]], cell_like: Callable[[str], bool]) -> int:
    """How many lines at the top are prose. `items` pairs each line with its key, if it has one."""
    for at, (line, entry) in enumerate(items[:_MOST_LINES]):
        words, below = _words(line), items[at + 1 :]
        if entry or not below:
            return at
        like = sum(cell_like(word) for word in words if word not in "-–—" and not word.isdigit())
        if below[0][1] is None:  # Straight above a row, it takes little to be one.
            is_row = (
                2 * like >= len(words)
                or all(len(word) <= 3 and word.isascii() for word in words)
                or (like > 0 and len(words) == len(_words(below[0][0])))
            )
        else:
            is_row = like == len(words) or (2 * like > len(words) and all(key for _, key in below))
        if is_row:
            return at
    return min(len(items), _MOST_LINES)
