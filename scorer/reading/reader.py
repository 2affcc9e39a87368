"""Reads the values and grids of a city file's sections, for one game."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.grid import Cell
from scorer.reading.chat import plain
from scorer.reading.grids import EMPTY, Unaligned, as_typed, grid_rows, split_rows, without_row_labels
from scorer.reading.keys import Entry
from scorer.reading.lines import DASHES, Text, fields, is_padding
from scorer.reading.sections import Section, Sections
from scorer.reading.talk import Said, take_names
from scorer.stated import Stated
from scorer.text import quoted, suggestion

T = TypeVar("T")
_MOST_BAD_WORDS = 1000


class BadCell(ValueError):
    """Raised by a game's cell reader, with the cause and the likely fix."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


class Reader(Sections):
    missing: Fact | None = None  # What the table lacks before it can be scored. A blank sheet's set-up lacks its city.
    cells_read = 0  # In a file with no `game` line, the game that reads the most is the one meant.

    def put(self, said: Said) -> Entry | None:
        """Puts an entry in place of the file's own, which it gives back."""
        section = next((player for player in self.players if player.name == said.player), self.table)
        own = section.given(said.entry.key)
        section.entries[said.entry.key] = said.entry
        return own

    def choice(self, key: str, options: Sequence[str]) -> str:
        """One of the options; the first is the default."""
        entry = self.table.given(key)
        if entry is None:
            return options[0]
        value = entry.value.casefold()
        if value not in options:
            self.fault(entry, f"'{key}' cannot be this. {suggestion(value, options)}")
            return options[0]
        return value

    def deck(self) -> Stated:
        """For a game whose own deck is a house deck."""
        if self.table.given("deck") is None:
            return Stated.NONE
        retail = self.choice("deck", (Stated.HOUSE.value, "house", Stated.RETAIL.value)) == Stated.RETAIL
        return Stated.RETAIL if retail else Stated.HOUSE

    def number(self, entry: Entry, item: Text | None = None, negative: bool = False) -> int:
        text = plain(item.text if item else entry.value).translate(DASHES)
        text = re.sub(r"(?i)(?<=\d) ?(points?|pts|coins?|tokens?)?[.! ]*$", "", text)
        found = re.fullmatch(r"([+-]?) ?([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:[.,]0{1,2})?", text)
        digits = found[2].replace(",", "") if found else ""
        if not found:
            self.fault(entry, f"'{entry.key}' takes a whole number. Write it in digits, such as 7.", item)
        elif len(digits) > limits.DIGITS:
            self.fault(entry, f"a number is limited to {limits.DIGITS} digits.", item)
        elif found[1] == "-" and not negative:
            self.fault(entry, f"'{entry.key}' cannot be negative. Write 0 or more.", item)
        else:
            return int(found[1] + digits)
        return 0

    def count(self, section: Section, key: str) -> int:
        entry = section.given(key)
        return self.number(entry) if entry else 0

    def items(self, entry: Entry | None) -> list[Text]:
        """A value that is a list, cut at commas and semicolons. `none` is the empty list."""
        if entry is None or entry.value.casefold() in (*EMPTY, "none"):
            return []
        value = Text(entry.value, entry.line, entry.column)
        if value.text.startswith("[") and value.text.endswith("]"):
            value = value.part(1, -1)
        return [item for item in fields(value) if item.text]

    def winners(self) -> list[str]:
        """The players that a `winner:` line names."""
        entry = self.table.given("winner")
        if entry is None:
            return []
        names = [player.name for player in self.players]
        found, rest = take_names(" ".join(entry.value.casefold().split()), names)
        if stranger := " ".join(word for word in re.findall(r"\w+", plain(rest)) if word != "and"):
            fix = suggestion(stranger, names) if names else "Add a 'player:' line for each."
            self.fault(entry, f"there is no player {quoted(stranger)}. {fix}")
        return list(dict.fromkeys(found))

    def cells(self, entry: Entry | None, parse: Callable[[str], T]) -> list[T]:
        """A value that is a list of cells, such as a hand."""
        if entry is None:
            return []
        attempt = _attempts(parse)
        found: list[T] = []
        for item in self.items(entry):
            rows, _ = split_rows([item._replace(text=" ".join(item.text.split()))], _accepts(attempt))
            found += (value for _, value in self._parsed(rows[0], attempt))
        return found

    def grid(self, section: Section, parse: Callable[[str], T]) -> dict[Cell, T]:
        attempt = _attempts(parse)
        lines = self._rows(section, parse)
        lines = without_row_labels([*map(self._without_margin, lines)])
        try:
            lines = self.file_shape.spelt_out(lines)
        except BadCell as fault:
            self.text_fault(lines[0].part(0), fault.cause)
            lines = []
        for at, line in enumerate(lines):  # A quick look, before any real work. A cell is at most three words.
            if at == limits.GRID_SIDE or len(re.findall(r"[^\s,;]+", line.text)) > 3 * limits.GRID_SIDE:
                raise _too_large(line)
        try:
            rows, warning = split_rows(lines, _accepts(attempt), self.file_shape.widest)
        except Unaligned as unaligned:
            rows, warning = [as_typed(line, _accepts(attempt)) for line in lines], None
            # A line of prose lines up with nothing, and has errors of its own.
            if all(any(_is_empty(cell) or _accepts(attempt)(cell.text) for cell in row) for row in rows if row):
                self.text_fault(
                    unaligned.cell,
                    "the gap before this cell may stand for empty cells, and the columns do not show how many. "
                    "Write a dot in each empty cell, with one separator between cells.",
                )
        if warning:
            self.warnings.append(warning)
        for row in rows:
            if any(cell.text not in EMPTY for cell in row[limits.GRID_SIDE :]):
                raise _too_large(row[-1])
        return {
            (number, column): value
            for number, row in enumerate(rows, 1)
            for column, value in self._parsed(row, attempt)
        }

    def _rows(self, section: Section, parse: Callable[[str], object]) -> list[Text]:
        """The rows of a section's grid. The talk above and below them is skipped."""
        lines = [line for line in section.rows if not is_padding(line)]
        if len(lines) > limits.GRID_SIDE + limits.SKIPPED_LINES:
            raise _too_large(lines[limits.GRID_SIDE])
        is_cell = _accepts(_attempts(parse, most_bad=limits.TEXT_BYTES))
        rows = grid_rows(lines, self._key_lines, is_cell, self.file_shape.is_cell_like)
        for line in lines:
            if not rows or not rows[0].line <= line.line <= rows[-1].line:
                self.skip(line)
        if not rows:
            if section is not self.table and not section.line and not section.entries:
                self.missing = Fact("no-grid")  # Talk alone makes no player.
            return []
        inside = range(rows[0].line, rows[-1].line)
        # No legal city has an empty row, so a spreadsheet's is a blank line like any other.
        if blank := next((row for row in section.rows if is_padding(row) and row.line in inside), None):
            self.warnings.append(Fact("empty-row", line=blank.line))
        if len(rows) == 1:
            self._check_wrapped_list(rows[0], section)
        key = min((line for line in self._key_lines if line in inside), default=rows[-1].line)
        another = " Start each player with 'player: NAME'." if self.file_shape.grid_per_player else ""
        for row in (row for row in rows if row.line > key):
            self.text_fault(
                row.part(0),
                f"this is neither a key nor part of the grid that starts on line {rows[0].line}. "
                f"Keep a grid's rows together, and start a remark with '#'.{another}",
            )
        return [row for row in rows if row.line <= key]

    def _check_wrapped_list(self, row: Text, section: Section) -> None:
        """A hand that runs on to a second line looks just like a shared city of one row."""
        entries = (entry for player in self.players for entry in player.entries.values())
        above = next((entry for entry in entries if entry.line + 1 == row.line), None)
        if above is None or section is not self.table:
            return
        if above.value:
            self.warnings.append(Fact("read-as-city", line=row.line, text=row.text, key=above.key))
        else:
            fix = f"If it is part of '{above.key}', join the lines. If it is the city, add a blank line above."
            self.text_fault(row.part(0), f"'{above.key}' is empty. {fix}")

    def _without_margin(self, line: Text) -> Text:
        """Empty columns that the keys have too are the spreadsheet's margin, not the city's."""
        found = re.match(rf"(?: *[\t,;]){{{self._margin}}}", line.text)
        return Text(line.text[found.end() :], line.line, found.end() + 1) if found else line

    def _parsed(self, row: Sequence[Text], attempt: Callable[[str], T | BadCell]) -> Iterator[tuple[int, T]]:
        """Each cell of a row that reads, with its column. The others are faults."""
        for column, cell in enumerate(row, 1):
            if _is_empty(cell):
                continue
            value = attempt(cell.text)
            if isinstance(value, BadCell):
                self.text_fault(cell, value.cause)
            else:
                self.cells_read += 1
                yield column, value


def _is_empty(cell: Text) -> bool:
    return cell.text.strip("\"'") in EMPTY


def _attempts(parse: Callable[[str], T], most_bad: int = _MOST_BAD_WORDS) -> Callable[[str], T | BadCell]:
    """A cell parser that remembers its answers, and gives a fault back instead of raising it."""
    bad = 0

    @cache
    def attempt(text: str) -> T | BadCell:
        nonlocal bad
        if bad > most_bad:  # Far more than are reported: finding each a likely fix would take long.
            return BadCell(f"the grid is past the limit of {most_bad:,} words that are not cells.")
        if text.endswith("/"):
            return BadCell("a slash does not end a row here. Put each row on a line of its own.")
        try:
            return parse(text.strip("\"'").translate(DASHES))
        except BadCell as fault:
            bad += 1
            return fault

    return attempt


def _accepts(attempt: Callable[[str], object]) -> Callable[[str], bool]:
    return lambda text: not isinstance(attempt(text), BadCell)


def _too_large(where: Text) -> CitydeckError:
    side = limits.GRID_SIDE
    return CitydeckError(f"line {where.line}: the grid is larger than the limit of {side} × {side} cells")
