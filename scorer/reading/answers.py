"""Reads what people typed in answer to questions. Each line is known to be a key or a row, so none is talk."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile

from scorer.formats.city_file import BadCell, CellParser, Section, T, Text
from scorer.grid import Cell
from scorer.reading import grids
from scorer.reading.lines import SEPARATORS, fields
from scorer.reading.typed import TypedValues, dotted, typed_cell

_SHORTEST = 3  # Letters that may stand for a name.


class TypedAnswers(TypedValues):
    """Each row was typed by itself, so its spaces line up with nothing."""

    def grid(self, section: Section, parse: Callable[[str], T]) -> dict[Cell, T]:
        return super().grid(section, partial(typed_cell, parse))

    def _rows(self, section: Section, parser: CellParser[T]) -> list[list[Text]]:
        rows = [self._row(line, parser) for line in section.lines]
        self.is_ragged |= len({*map(len, rows)}) > 1
        return rows

    def _row(self, line: Text, parser: CellParser[T]) -> list[Text]:
        try:
            [line] = self.file_shape.spelt_out([line._replace(text=line.text.rstrip(SEPARATORS + " "))])
        except BadCell as fault:
            self.text_fault(line, fault.cause)
            return []
        return dotted([cell for field in fields(line) for cell in grids.as_typed(field, parser.accepts) or [field]])


def unabbreviated(row: str, word: str, names: Mapping[str, str]) -> str:
    """The row, with the one cell that starts with this word in its place. `names` has each cell's name.

    The words that follow go with it while they fit the name too, as in `imp bat`.
    """
    found = re.search(rf"(?<![^\s,;]){re.escape(word)}(?![^\s,;])[^,;]*", row)
    if found is None or len(word) < _SHORTEST or not word.isalpha():
        return row
    typed = found[0].split()

    def fitting(name: str) -> int:
        pairs = zip(re.findall(r"\w+", name.partition(",")[0].casefold()), typed, strict=False)
        return len([*takewhile(lambda pair: pair[0].startswith(pair[1].casefold()), pairs)])

    counts = {cell: max(fitting(cell), fitting(name)) for cell, name in names.items()}
    most = max(counts.values(), default=0)
    cells = [cell for cell, count in counts.items() if count == most]
    if not most or len(cells) > 1:
        return row
    return row[: found.start()] + " ".join([*cells, *typed[most:]]) + row[found.end() :]
