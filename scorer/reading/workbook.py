"""The sheet of a workbook that holds a city, as tab-separated text."""

import re
from collections.abc import Sequence
from itertools import product

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.reading.lines import Text
from scorer.reading.syntax import Syntax
from scorer.reading.worksheets import Filled, read_sheets

_HAS_TABLE = re.compile(r"^\s*(game|conditions|player)[:\t]|\bCD[0-9]+-\w{16}", re.IGNORECASE | re.MULTILINE)


def workbook_text(data: bytes, syntaxes: Sequence[Syntax]) -> tuple[str, list[Fact]]:
    """The text, a line to a row, and any warnings. `syntaxes` has one for each game."""

    def holds_table(text: str) -> bool:
        rows = sum(any(syntax.is_row(Text(line, 0)) for syntax in syntaxes) for line in text.split("\n"))
        return rows > 1 or _HAS_TABLE.search(text) is not None

    sheets = {name: _text(cells, syntaxes) for name, cells in read_sheets(data).items()}
    names = [name for name, (text, _) in sheets.items() if holds_table(text)]
    if len(names) > 1:
        raise CitydeckError(Fact("several-worksheets", names=[f"'{name}'" for name in names]))
    name = next(iter(names or sheets), "")
    text, warnings = sheets.get(name, ("", []))
    return text, [Fact("one-worksheet", name=name), *warnings] if len(sheets) > 1 else warnings


def _text(cells: Sequence[Filled], syntaxes: Sequence[Syntax]) -> tuple[str, list[Fact]]:
    """A merged cell of the grid fills all that it covers. A merged title or value stands once."""

    def is_cell(text: str) -> bool:
        return any(syntax.file_shape.is_cell_like(text.partition(" ")[0]) for syntax in syntaxes)

    rows: list[dict[int, str]] = [{} for _ in range(max(cell.rows[-1] for cell in cells))]
    warnings = []
    for typed, down, across, merged in cells:
        text = " ".join(typed.split())
        first = next(iter(rows[down[0] - 1].values()), text)  # A cell or a label, if this is a row of the grid.
        if merged and is_cell(text) and not text.isdigit() and (is_cell(first) or len(first) == 1):
            warnings = [Fact("merged-cells")]
        elif merged:
            down, across = down[:1], across[:1]
        for row, column in product(down, across):
            rows[row - 1][column] = text
    width = max(cell.columns[-1] for cell in cells)
    return "\n".join("".join(row.get(at + 1, "") + "\t" for at in range(width)) for row in rows), warnings
