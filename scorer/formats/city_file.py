"""Writes a table as a clean city file."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.grid import Cell, extent, trimmed

# Values that would be read back as something else if written bare.
_NEEDS_QUOTES = re.compile(r"""^[,;"]|[,;]$|(^|\s)#(\s|$)|^'.*'$|```""")


class Stanza(NamedTuple):
    """The keys and the grid of the whole table, or of one player (whose first key is `player`)."""

    keys: Mapping[str, str]
    grid: Mapping[Cell, str] = {}


def quote(value: str) -> str:
    return '"' + value.replace('"', '""') + '"'


def grid_rows(grid: Mapping[Cell, str]) -> list[list[str]]:
    """The grid without empty outer rows and columns, with a dot in each empty cell."""
    grid = trimmed(grid)
    rows, columns = extent(grid)
    return [[grid.get((row, column), ".") for column in columns] for row in rows]


def key_line(key: str, value: str) -> str:
    return f"{key}: {quote(value) if _NEEDS_QUOTES.search(value) else value}".rstrip()


def city_text(stanzas: Sequence[Stanza]) -> str:
    paragraphs = []
    for stanza in stanzas:
        paragraphs.append([key_line(key, value) for key, value in stanza.keys.items()])
        rows = grid_rows(stanza.grid)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        paragraphs.append([" ".join(map(str.ljust, row, widths)).rstrip() for row in rows])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"
