"""The faults of one file, each with its line or its cell."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.languages.speaker import Speaker

MOST_FAULTS = 100


class SheetPlace(int):
    """A row or a cell of a workbook. It stands wherever a text file has a line number, and sorts as one does."""

    name: Fact
    _row: tuple[int, str, int]
    _headings: Mapping[str, int]

    @classmethod
    def of(cls, at: int, sheet: str, row: int, column: int = 0, headings: Mapping[str, int] = {}) -> "SheetPlace":
        """`at` counts the sheets before this one. Without a column it is a whole row, under these headings."""
        from openpyxl.utils import get_column_letter

        place = cls((at << 40) + (row << 20) + column)
        letter = column and get_column_letter(column)
        place.name = Fact(
            "database.sheet-cell" if column else "database.sheet-row", sheet=sheet, column=letter, row=row
        )
        place._row, place._headings = (at, sheet, row), headings
        return place

    def cell(self, heading: str) -> "SheetPlace":
        """This row's cell under a heading. Itself, if there is none."""
        return self.of(*self._row, self._headings[heading]) if heading in self._headings else self


def place_of(line: int) -> str:
    """`line 7`, or `sheet 'rome buildings', cell C7`."""
    return Speaker()(line.name if isinstance(line, SheetPlace) else Fact("database.line", line=line))


class Fault(NamedTuple):
    message: Message
    line: int = 0
    column: int = 0

    @property
    def placed(self) -> Message:
        if isinstance(self.line, SheetPlace):
            return Fact("at", place=self.line.name, cause=self.message)
        where = Fact("at-column" if self.column else "at-line", line=self.line, column=self.column, cause=self.message)
        return where if self.line else self.message


class ReadError(CitydeckError):
    """All the faults of one file, one to a line."""

    def __init__(self, faults: Iterable[Fault], more: bool = False) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.line, fault.column))
        stopped = [Fact("database.stopped", count=MOST_FAULTS)] if more else []
        super().__init__(*(fault.placed for fault in self.faults), *stopped)
        self.args = self.faults, more  # So that it can be sent from a worker process.


class Faults:
    """Collects faults, so that a person sees all of them in one run."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, message: Message, line: int = 0, column: int = 0) -> None:
        self.found.append(Fault(message, line, column))
        if len(self.found) >= MOST_FAULTS:
            raise ReadError(self.found, more=True)

    def raise_any(self) -> None:
        if self.found:
            raise ReadError(self.found)
