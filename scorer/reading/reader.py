"""Sorts a city file's lines into sections, and reads their values and grids for one game."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from scorer import limits
from scorer.errors import CitydeckError, Faults
from scorer.grid import Cell
from scorer.reading.columns import EMPTY, Unaligned, split_rows
from scorer.reading.keys import Entry, key_form, near_key, split_entry
from scorer.reading.lines import DASHES, Text, fields, is_padding
from scorer.words import printable, quoted, suggestion

T = TypeVar("T")

ABOUT_KEYS = ("title", "date", "notes")
COMMON_KEYS = ("game", "format", *ABOUT_KEYS)
_FAMILIES = ("claim", "round")  # Keys that take a suffix: `claim roads`, `round 3`.
_MOST_TITLE_LINES = 3


class Layout(NamedTuple):
    """The shape of one game's city file."""

    table_keys: Sequence[str]
    player_keys: Sequence[str]
    grid_per_player: bool
    cell_like: str  # A pattern for words that are cells, or slips for cells.


class BadCell(ValueError):
    """Raised by a game's cell reader, with the cause and the likely fix."""


class Section:
    """The keys and grid rows of the whole table, or of one player."""

    def __init__(self, name: str = "", line: int = 0) -> None:
        self.name = name
        self.line = line
        self.entries: dict[str, Entry] = {}
        self.rows: list[Text] = []
        self.rows_ended = False

    def given(self, key: str) -> Entry | None:
        entry = self.entries.get(key)
        return entry if entry and entry.value else None

    def family(self, name: str) -> list[Entry]:
        return [entry for key, entry in self.entries.items() if _family(key) == name]


def _family(key: str) -> str:
    first = key.partition(" ")[0]
    return first if first in _FAMILIES else key


class Reader:
    """One city file, as one game sees it. Faults are collected, and raised together by `finish`."""

    def __init__(self, lines: Sequence[Text], layout: Layout, workbook: bool = False) -> None:
        self.layout = layout
        self.table = Section()
        self.players: list[Section] = []
        self.warnings: list[str] = []
        self.missing = ""  # What the table lacks before it can be scored; a draft may lack it.
        self.unknown_keys = 0
        self.faults = Faults()
        self._workbook = {line.line: line.text for line in lines} if workbook else None
        self._keys = [*COMMON_KEYS, *layout.table_keys, *layout.player_keys]
        self._margin = 0
        self._sort(lines)

    def _sort(self, lines: Sequence[Text]) -> None:
        items = [(line, split_entry(line, self._is_key)) for line in lines]
        margins = [re.match(r"[\s,;]*", line.text) for line, entry in items if entry]
        self._margin = min((len(found[0].replace(" ", "")) for found in margins if found), default=0)
        has_players = any(entry and entry.key == "player" for _, entry in items)
        titles = self._titles([item for item in items if not is_padding(item[0])])
        for line, entry in items:
            if line.line in titles:
                continue
            if entry is None:
                self._add_row(line, has_players)
            else:
                self._add_entry(entry, has_players)

    def _is_key(self, key: str) -> bool:
        """Whether a spreadsheet's first cell, which has no colon, is a key or a slip for one."""
        if _family(key) in self._keys:
            return True
        if key.startswith(
            tuple(f"{known} " for known in self._keys)
        ):  # A title, or a line that lacks its colon.
            return False
        return len(key) > 3 and not self._cell_like(key) and near_key(key, self._keys) is not None

    def _cell_like(self, word: str) -> bool:
        return word in EMPTY or re.fullmatch(self.layout.cell_like, word, re.IGNORECASE) is not None

    def _titles(self, items: Sequence[tuple[Text, Entry | None]]) -> set[int]:
        """The lines above everything else that are prose. A row with slips in it is still a row."""
        titles = set()
        for at, (line, entry) in enumerate(items[:_MOST_TITLE_LINES]):
            words = re.findall(r'[^\s,;"]+', line.text)
            if entry or not words or at + 1 == len(items) or self._lacks_colon(line):
                break
            like = sum(map(self._cell_like, (word for word in words if word not in "-–—")))
            if items[at + 1][1] is None:
                is_row = 2 * like >= len(words) or all(len(word) <= 3 and word.isascii() for word in words)
            else:
                is_row = like == len(words) or (2 * like >= len(words) and all(e for _, e in items[at + 1 :]))
            if is_row:
                break
            titles.add(line.line)
        return titles

    def _lacks_colon(self, line: Text) -> str | None:
        """The key that a line such as `difficulty hard` starts with."""
        form = key_form(line.text[:80])
        for key in self._keys:
            rest = form.removeprefix(key + " ")
            if rest != form and key not in (*COMMON_KEYS, "round") and (rest[0].isdigit() or " " not in rest):
                return key
        return None

    def _section(self, for_player: bool, has_players: bool) -> Section | None:
        if not for_player:
            return self.table
        if not self.players and not has_players:
            self.players.append(Section("Player 1"))
        return self.players[-1] if self.players else None

    def _add_row(self, line: Text, has_players: bool) -> None:
        padding = is_padding(line)
        if not padding and (key := self._lacks_colon(line)):
            self.text_fault(line.part(0), f"a key needs a colon. Write '{key}: …'.")
            return
        section = self._section(self.layout.grid_per_player, has_players or padding)
        if padding:
            if section and section.rows and not section.rows_ended:
                section.rows.append(line)
        elif section is None:
            self.text_fault(line.part(0), "this row belongs to no player. Put a 'player:' line above it.")
        elif section.rows_ended:
            self.text_fault(
                line.part(0),
                f"this is neither a key nor part of the grid that starts on line {section.rows[0].line}. "
                "Keep a grid's rows together, and start a remark with '#'.",
            )
        else:
            section.rows.append(line)

    def _add_entry(self, entry: Entry, has_players: bool) -> None:
        family = _family(entry.key)
        if family not in self._keys:
            self._unknown(entry)
            return
        for earlier in (self.table, *self.players[-1:]):
            earlier.rows_ended = bool(earlier.rows)
        if len(entry.value) > limits.VALUE_LENGTH:
            self.key_fault(
                entry, f"its value is longer than the limit of {limits.VALUE_LENGTH:,} characters."
            )
        elif entry.key == "player":
            self._add_player(entry)
        elif (section := self._section(family in self.layout.player_keys, has_players)) is None:
            self.key_fault(entry, "this key belongs to a player. Move it below a 'player:' line.")
        elif (
            first := section.entries.setdefault(entry.key, entry)
        ).value.casefold() != entry.value.casefold():
            self.fault(
                entry, f"'{entry.key}' is already {quoted(first.value)} on line {first.line}. Keep one."
            )

    def _unknown(self, entry: Entry) -> None:
        first = entry.key.partition(" ")[0]
        near = near_key(entry.key, self._keys) if self.unknown_keys < 100 else None
        near = near or (near_key(first, [key for key in _FAMILIES if key in self._keys]) if first else None)
        if near:
            self.key_fault(entry, f"there is no such key. Did you mean '{near}'?")
            return
        self.unknown_keys += 1
        if self.unknown_keys > 100:
            raise CitydeckError(f"line {entry.line}: over 100 unknown keys. This is not a city file.")
        self.warnings.append(f"Line {entry.line}: the key {quoted(entry.key)} is unknown, and was ignored.")

    def _add_player(self, entry: Entry) -> None:
        if len(self.players) == limits.PLAYERS:
            raise CitydeckError(f"line {entry.line}: more players than the limit of {limits.PLAYERS}")
        name = " ".join(entry.value.split())
        twin = next((other for other in self.players if other.name.casefold() == name.casefold()), None)
        if not name:
            self.key_fault(entry, "the name is missing. Write it after the colon.")
        elif len(name) > limits.NAME_LENGTH:
            self.fault(entry, f"a name is limited to {limits.NAME_LENGTH} characters. Shorten it.")
        elif twin:
            self.fault(entry, f"line {twin.line} has a player of this name already. Add an initial to one.")
        self.players.append(Section(name, entry.line))

    def text_fault(self, text: Text, message: str) -> None:
        column = text.column
        if self._workbook and text.line:
            column = self._workbook[text.line].count("\t", 0, column - 1) + 1
        self.faults.add(f"{quoted(text.text)}: {message}", text.line, column)

    def fault(self, entry: Entry, message: str, item: Text | None = None) -> None:
        """A fault in an entry's value, or in one item of it."""
        item = item or Text(entry.value, entry.line, entry.column)
        if entry.line:
            self.text_fault(item, message)
        else:
            self.faults.add(f"--{entry.key} {quoted(item.text)}: {message}")

    def key_fault(self, entry: Entry, message: str) -> None:
        self.text_fault(Text(entry.key, entry.line, entry.key_column), message)

    def finish(self) -> None:
        self.faults.raise_any()

    def choice(self, key: str, options: Sequence[str], aliases: Mapping[str, str] | None = None) -> str:
        """One of the options; the first is the default."""
        entry = self.table.given(key)
        if entry is None:
            return options[0]
        value = entry.value.casefold()
        value = (aliases or {}).get(value, value)
        if value not in options:
            self.fault(entry, f"'{key}' cannot be this. {suggestion(value, options)}")
            return options[0]
        return value

    def number(self, entry: Entry, item: Text | None = None, negative: bool = False) -> int:
        text = (item.text if item else entry.value).translate(DASHES)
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
        """The players that a `winner:` line names. Names are tried whole, since one may hold a comma."""
        entry = self.table.given("winner")
        if entry is None:
            return []
        names = sorted((player.name for player in self.players if player.name), key=len, reverse=True)
        rest, found = " ".join(entry.value.split()), []
        while rest:
            for name in names:
                if match := re.match(
                    re.escape(name) + r"(?: ?[,;&] ?(?:and )?| and |$)", rest, re.IGNORECASE
                ):
                    rest, found = rest[match.end() :], [*found, name]
                    break
            else:
                fix = suggestion(rest, names) if names else "Add a 'player:' line for each."
                self.fault(entry, f"there is no player {quoted(rest)}. {fix}")
                break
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
        lines = [line for line in section.rows if not is_padding(line)]
        # No legal city has an empty row, so a spreadsheet's is a blank line like any other.
        if blank := next(
            (row for row in section.rows if is_padding(row) and row.line < lines[-1].line), None
        ):
            self.warnings.append(
                f"Line {blank.line}: an empty row in the grid was skipped. A dot in it would keep it."
            )
        if len(lines) > limits.GRID_SIDE:
            raise _too_large(lines[limits.GRID_SIDE])
        for line in lines:  # Before any real work; a cell is at most three words.
            if len(re.findall(r"[^\s,;]+", line.text)) > 3 * limits.GRID_SIDE:
                raise _too_large(line)
        attempt = _attempts(parse)
        try:
            rows, warning = split_rows([self._without_margin(line) for line in lines], _accepts(attempt))
        except Unaligned as unaligned:
            self.text_fault(
                unaligned.cell,
                "the gap before this cell may stand for empty cells, and the columns do not show how many. "
                "Write a dot in each empty cell, with one separator between cells.",
            )
            rows, warning = [[word for cell in fields(line) for word in cell.words()] for line in lines], ""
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

    def _without_margin(self, line: Text) -> Text:
        """Empty columns that the keys have too are the spreadsheet's margin, not the city's."""
        found = re.match(rf"(?: *[\t,;]){{{self._margin}}}", line.text)
        return Text(line.text[found.end() :], line.line, found.end() + 1) if found else line

    def _parsed(
        self, row: Collection[Text], attempt: Callable[[str], T | BadCell]
    ) -> Iterator[tuple[int, T]]:
        for column, cell in enumerate(row, 1):
            if cell.text.strip("\"'") not in EMPTY:
                value = attempt(cell.text)
                if isinstance(value, BadCell):
                    self.text_fault(cell, printable(str(value)))
                else:
                    yield column, value


def _attempts(parse: Callable[[str], T]) -> Callable[[str], T | BadCell]:
    @cache
    def attempt(text: str) -> T | BadCell:
        try:
            return parse(text.strip("\"'").translate(DASHES))
        except BadCell as fault:
            return fault

    return attempt


def _accepts(attempt: Callable[[str], object]) -> Callable[[str], bool]:
    return lambda text: not isinstance(attempt(text), BadCell)


def _too_large(where: Text) -> CitydeckError:
    side = limits.GRID_SIDE
    return CitydeckError(f"line {where.line}: the grid is larger than the limit of {side} × {side} cells")
