"""Tidies what people type into the sections, values and rows that the strict reader takes."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.city_file import (
    ABOUT_KEYS,
    FAMILIES,
    BadCell,
    CellParser,
    Entry,
    FileShape,
    Reader,
    Section,
    T,
    Text,
    family_of,
    too_large,
)
from scorer.grid import Cell
from scorer.reading import grids
from scorer.reading.chat import plain
from scorer.reading.lines import DASHES, EMPTY, fields, is_padding, quotation
from scorer.reading.syntax import Syntax, near_key
from scorer.reading.talk import claims_in, named_in, take_names

_TEXT_KEYS = (*ABOUT_KEYS, "player", "players", "winner")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d( [\d:]+)?|\d\d?[./]\d\d?[./]\d{{4}}( [\d:]+)?|\d\d?\W+{_MONTH}(\W+\d+)?|{_MONTH}-\d+",
    re.IGNORECASE,
)


class TypedValues(Reader):
    """Reads lines that citydeck wrote, with values that people typed: into a field, after a flag or in a message."""

    def _digits(self, number: str) -> str:
        text = re.sub(r"(?i)(?<=\d) ?(points?|pts|coins?|tokens?)?[.! ]*$", "", plain(number).translate(DASHES))
        found = re.fullmatch(r"([+-]?) ?([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:[.,]0{1,2})?", text)
        return found[1] + found[2].replace(",", "") if found else number

    def _items_in(self, value: Text) -> list[Text]:
        if value.text in EMPTY:
            return []
        return fields(value.part(1, -1) if value.text.startswith("[") and value.text.endswith("]") else value)

    def _names(self, value: str, names: Sequence[str]) -> tuple[list[str], str]:
        found, rest = super()._names(value, names)
        if rest:
            found, rest = take_names(" ".join(value.casefold().split()), names)
        return found, " ".join(word for word in re.findall(r"\w+", plain(rest)) if word != "and")

    def cells(self, entry: Entry, parse: Callable[[str], T]) -> list[T]:
        return super().cells(entry, partial(typed_cell, parse))

    def _words(self, item: Text, parser: CellParser[T]) -> list[Text]:
        rows, _ = grids.split_rows([item._replace(text=" ".join(item.text.split()))], parser.accepts)
        return dotted(rows[0])


class TypedFile(TypedValues):
    """Reads a file that people typed or saved, with talk between its lines and its grid laid out by eye."""

    def __init__(self, lines: Sequence[Text], file_shape: FileShape, workbook: bool = False) -> None:
        super().__init__(file_shape)
        self.skipped: list[Text] = []
        self._syntax = Syntax(file_shape)
        self._workbook = {line.line: line.text for line in lines} if workbook else None
        self._senders: dict[int, str] = {}  # Of the lines that start a chat message.
        self._key_lines: list[int] = []
        self._cityless: list[Section] = []  # The players who should each have a grid, and have none.
        items = []
        for whole in lines:
            line, self._senders[whole.line] = self._syntax.unwrapped(whole)
            if line.text:
                items.append((line, self._syntax.entry(line)))
        items = grids.without_column_labels(items, file_shape.is_cell_like)
        margins = [re.match(r"[\s,;]*", line.text) for line, entry in items if entry]
        self._margin = min((len(found[0].replace(" ", "")) for found in margins if found), default=0)
        named = [entry for _, entry in items if entry and entry.key == "player"]
        names = ((" ".join(entry.value.split()), entry.line) for entry in named[: limits.PLAYERS])
        self._named = {name: Section(name, line) for name, line in names}  # So that a claim may stand above its player.
        if len(named) == 1:  # A lone player owns everything, wherever their name stands.
            items.sort(key=lambda item: item[1] is not named[0])
        for line, entry in items:
            if entry is None:
                self._add_keyless(line)
            else:
                self._add_keyed(line, entry)

    def _add_keyless(self, line: Text) -> None:
        self.keyless.append(line)
        if self._take_claims(line):
            return
        if key := self._syntax.lacks_colon(line):
            self.text_fault(line.part(0), Fact("reading.no-colon", key=key))
        elif self._section(self.file_shape.grid_per_player) or self._syntax.is_row(line):
            self._add_row(line)
        elif not is_padding(line):
            self._skip(line)

    def _add_keyed(self, line: Text, entry: Entry) -> None:
        family, syntax = family_of(entry.key), self._syntax
        self._key_lines.append(line.line)  # An unknown key too: it may head another player's grid.
        if not syntax.knows(family) or syntax.is_free_text(line, entry):
            self._add_unknown(line, entry)
        elif family == "game" and self.table.given("game") and (self._named or any(map(syntax.is_row, self.keyless))):
            self.key_fault(entry, Fact("reading.second-table"))
        elif family not in _TEXT_KEYS and _DATE.fullmatch(entry.value):
            self.fault(entry, Fact("reading.turned-into-date"))
        elif family == "claim" and self.players and self._sent_by_another(entry, self.players[-1]):
            self.key_fault(entry, Fact("reading.senders-claim", player=self.players[-1].name))
        else:
            self._add_entry(entry)

    def _sent_by_another(self, entry: Entry, section: Section) -> bool:
        sender = self._senders.get(entry.line, "")
        named = named_in(sender, [player.name for player in self.players])
        return named not in (None, section.name) and self._senders.get(section.line) != sender

    def _take_claims(self, line: Text) -> bool:
        """Keeps the claims of a line that says nothing else, and says whether it is one."""
        claims = [said for said in claims_in(line, [*self._named]) if self.file_shape.knows(said.entry.key)]
        for entry, name in claims:
            if section := self._named.get(name or "") or self._section(self.is_players(entry.key)):
                self._keep(entry, section)
                self.warnings.append(Fact("read-as-claim", line=line.line, text=line.text, claim=entry.value))
            else:
                self.text_fault(line.part(0), Fact("whose-line", names=[*self._named]))
        return bool(claims)

    def _add_unknown(self, line: Text, entry: Entry) -> None:
        usual = self._syntax.usual_keys
        near = near_key(entry.key, usual) or near_key(entry.key.partition(" ")[0], [k for k in FAMILIES if k in usual])
        if self.file_shape.knows(entry.key):  # It holds free text.
            near = None
        meant = self._syntax.meant_key(entry.key) or near
        hint = Fact("did-you-mean", word=meant) if meant else None
        if near:
            self.key_fault(entry, Fact("reading.no-such-key", hint=hint))
        elif not self._take_claims(line):
            self._skip(line, hint)

    def _skip(self, line: Text, hint: Fact | None = None) -> None:
        self.skipped.append(line)
        if len(self.skipped) > limits.SKIPPED_LINES:
            raise CitydeckError(Fact("reading.much-talk", line=line.line, limit=limits.SKIPPED_LINES))
        self.warnings.append(Fact("skipped", line=line.line, text=quotation(line), hint=hint))

    def grid(self, section: Section, parse: Callable[[str], T]) -> dict[Cell, T]:
        return super().grid(section, partial(typed_cell, parse))

    def _rows(self, section: Section, parser: CellParser[T]) -> list[list[Text]]:
        lines = grids.without_row_labels(
            [*map(self._without_margin, self._grid_lines(section, parser))], parser.accepts
        )
        try:
            lines = self.file_shape.spelt_out(lines)
        except BadCell as fault:
            self.text_fault(lines[0].part(0), fault.cause)
            return []
        for at, line in enumerate(lines):  # A quick look, before any real work. A cell is at most three words.
            if at == limits.GRID_SIDE or len(re.findall(r"[^\s,;]+", line.text)) > 3 * limits.GRID_SIDE:
                raise too_large(line)
        try:
            rows, warning = grids.split_rows(lines, parser.accepts, self.file_shape.widest)
        except grids.Unaligned as unaligned:
            rows, warning = [dotted(grids.as_typed(line, parser.accepts)) for line in lines], None
            # A line of prose lines up with nothing, and has errors of its own.
            if all(any(cell.text == "." or parser.accepts(cell.text) for cell in row) for row in rows if row):
                self.text_fault(unaligned.cell, Fact("reading.unaligned"))
        if warning:
            self.warnings.append(warning)
        self.is_ragged |= len({*map(len, rows)}) > 1
        return [*map(dotted, rows)]

    def _grid_lines(self, section: Section, parser: CellParser[T]) -> list[Text]:
        """The lines of a section's grid. The talk above and below them is skipped."""
        lines = [line for line in section.lines if not is_padding(line)]
        if len(lines) > limits.GRID_SIDE + limits.SKIPPED_LINES:
            raise too_large(lines[limits.GRID_SIDE])
        is_cell = CellParser(parser.parse, most_bad=limits.TEXT_BYTES).accepts
        rows = grids.grid_rows(lines, self._key_lines, is_cell, self.file_shape)
        outside = [line for line in lines if not rows or not rows[0].line <= line.line <= rows[-1].line]
        for line in outside:
            self._skip(line)
        if rows or (self.players and section is self.table):  # Otherwise the table has no total in any case.
            for line in grids.unread_rows(outside, rows, is_cell):
                self.text_fault(line.part(0), Fact("reading.unread-row"))
        if not rows:
            if section is not self.table and not section.line and not section.entries:
                self.missing = Fact("no-grid")  # Talk alone makes no player.
            elif section is not self.table:
                self._cityless.append(section)
            return []
        inside = range(rows[0].line, rows[-1].line)
        # No legal city has an empty row, so a spreadsheet's is a blank line like any other.
        if blank := next((row for row in section.lines if is_padding(row) and row.line in inside), None):
            self.warnings.append(Fact("empty-row", line=blank.line))
        if len(rows) == 1:
            self._check_wrapped_list(rows[0], section)
        key = min((line for line in self._key_lines if line in inside), default=rows[-1].line)
        hint = Fact("reading.start-players") if self.file_shape.grid_per_player else None
        for row in (row for row in rows if row.line > key):
            self.text_fault(row.part(0), Fact("reading.stray-row", line=rows[0].line, hint=hint))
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
            self.text_fault(row.part(0), Fact("reading.wrapped-list", key=above.key))

    def _without_margin(self, line: Text) -> Text:
        """Empty columns that the keys have too are the spreadsheet's margin, not the city's."""
        found = re.match(rf"(?: *[\t,;]){{{self._margin}}}", line.text)
        return Text(line.text[found.end() :], line.line, found.end() + 1) if found else line

    def text_fault(self, text: Text, message: Message) -> None:
        if self._workbook and text.line:
            text = text._replace(column=self._workbook[text.line].count("\t", 0, text.column - 1) + 1)
        super().text_fault(text, message)

    def finish(self) -> None:
        for section in self._cityless if self.skipped else ():
            line = min(self.skipped, key=lambda line: (line.line < section.line, line.line))
            self.text_fault(line.part(0), Fact("reading.left-without-city", player=section.name))
        super().finish()


def dotted(row: Sequence[Text]) -> list[Text]:
    return [cell._replace(text=".") if cell.text.strip("\"'") in EMPTY else cell for cell in row]


def typed_cell(parse: Callable[[str], T], text: str) -> T:
    if text.endswith("/"):
        raise BadCell(Fact("reading.slash"))
    return parse(text.strip("\"'").translate(DASHES))
