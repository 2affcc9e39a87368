"""Reads and writes the `unsure` key, alike in every game."""

import re

from scorer.formats.city_file import Stanza
from scorer.grid import Cell, extent
from scorer.reading.keys import Entry
from scorer.reading.lines import DASHES, Text
from scorer.reading.reader import Reader
from scorer.stated import CITY, CLAIM, Doubt

KEY = "unsure"
_ITEM = re.compile(r"r(?:ow)? ?(-?[0-9]{1,3})[ ,]*c(?:ol|olumn)? ?(-?[0-9]{1,3})\b|[^\s,;]+")
_MOST_CELLS = 100  # More would not fit one value, and say no more than CITY does.


def read_doubts(reader: Reader) -> list[Doubt]:
    """Where each player has a grid, a line above the first player is about them all."""
    shared = _items(reader, reader.table.given(KEY))
    found: dict[str | None, list[Cell | str]] = {None: shared}
    if reader.file_shape.grid_per_player and reader.players:
        found = {section.name: shared + _items(reader, section.given(KEY)) for section in reader.players}
    return [
        Doubt(
            player, sorted({x for x in items if isinstance(x, tuple)}), sorted({x for x in items if isinstance(x, str)})
        )
        for player, items in found.items()
        if items
    ]


def _items(reader: Reader, entry: Entry | None) -> list[Cell | str]:
    if entry is None or not reader.items(entry):
        return []
    parts = [CITY, CLAIM, *({"conditions"} & set(reader.file_shape.table_keys))]
    items: list[Cell | str] = []
    for found in _ITEM.finditer(entry.value.translate(DASHES).lower()):
        if found[1]:
            items.append((int(found[1]), int(found[2])))
        elif found[0] in parts:
            items.append(found[0])
        elif found[0] != "and":
            item = Text(found[0], entry.line, entry.column + found.start())
            reader.fault(entry, "this is not a cell. Give its row and column, such as r4c4.", item)
    return items


def with_doubt(stanza: Stanza, doubts: list[Doubt]) -> Stanza:
    """The stanza with its `unsure` line. Cells are numbered again, as its grid is written without empty edges."""
    rows, columns = extent(stanza.grid)
    for doubt in doubts:
        if doubt.player == stanza.keys.get("player"):
            cells = [f"r{row - rows.start + 1}c{column - columns.start + 1}" for row, column in doubt.cells]
            parts = sorted({*doubt.parts, CITY} if len(cells) > _MOST_CELLS else doubt.parts)
            return stanza._replace(keys={**stanza.keys, KEY: ", ".join([*cells[:_MOST_CELLS], *parts])})
    return stanza
