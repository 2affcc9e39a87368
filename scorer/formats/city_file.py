"""The strict city file: writes one, and reads it back with no guess. Each game's notation takes its values from here.

`scorer.reading` tidies what people type into the same sections, values and rows.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, Self, TypeVar

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.faults import Faults
from scorer.grid import Cell, extent, trimmed
from scorer.stated import Stated
from scorer.text import hint, printable, squeezed

T = TypeVar("T")

ABOUT_KEYS = ("title", "date", "notes")
COMMON_KEYS = ("game", "format", "unsure", *ABOUT_KEYS)
RARE_KEYS = ("deck edition", "expansion")
FAMILIES = ("claim", "round", "extra")  # Keys that take a suffix: `claim roads`, `round 3`.
KEY = r"[^\W\d_][\w #'-]{0,40}?"
_KEY_LINE = re.compile(rf'({KEY}):(?: "(.*)"| (.*))?')
# Values that would be read back as something else if written bare.
_NEEDS_QUOTES = re.compile(r"""^[,;"]|[,;]$|(^|\s)#(\s|$)|^'.*'$|```""")
_MOST_BAD_WORDS = 1000


class Text(NamedTuple):
    """A piece of the file and where it starts."""

    text: str
    line: int
    column: int = 1

    def part(self, start: int, end: int | None = None) -> "Text":
        """A slice, without the spaces around it."""
        piece = self.text[start:end]
        return Text(piece.strip(), self.line, self.column + start + len(piece) - len(piece.lstrip()))

    def words(self) -> list["Text"]:
        return [self.part(*found.span()) for found in re.finditer(r"\S+", self.text)]


class Entry(NamedTuple):
    """One key and its value. `line` is 0 for a value that overrides the file's."""

    key: str
    value: str
    line: int = 0
    key_column: int = 0
    column: int = 0


class FileShape(NamedTuple):
    """What a game tells the reader about its city file."""

    table_keys: Sequence[str]
    player_keys: Sequence[str]
    grid_per_player: bool
    # The rest is for files that people type.
    cell_like: str  # A pattern for words that are cells, or slips for cells.
    widest: int = 0  # If a legal row has at most so many cells, one that has them all hides no empty one.
    spelt_out: Callable[[Sequence[Text]], list[Text]] = list  # Turns rows that are drawn, not typed, into words.
    number_keys: Sequence[str] = ()  # More table keys, which take only numbers. With other words the line is talk.
    is_everyday_word: Callable[[str], bool] = lambda cell: False  # A cell such as `green`, which talk may hold too.

    @property
    def keys(self) -> list[str]:
        return [*COMMON_KEYS, *self.table_keys, *self.player_keys, *RARE_KEYS, *self.number_keys]

    def knows(self, key: str) -> bool:
        return family_of(key) in self.keys

    def is_cell_like(self, word: str) -> bool:
        return re.fullmatch(rf"[._·–—-]?|{self.cell_like}", word, re.IGNORECASE) is not None


class BadCell(ValueError):
    """Raised by a game's cell parser, with the cause and the likely fix."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


class CellParser(Generic[T]):
    """A game's cell parser that remembers its answers, and gives a fault back instead of raising it."""

    def __init__(self, parse: Callable[[str], T], most_bad: int = _MOST_BAD_WORDS) -> None:
        self.parse, self._most_bad, self._bad = parse, most_bad, 0
        self.attempt = cache(self._attempt)

    def _attempt(self, text: str) -> T | BadCell:
        if self._bad > self._most_bad:  # Far more than are reported: finding each a likely fix would take long.
            return BadCell(Fact("reading.many-bad-words", limit=self._most_bad))
        try:
            return self.parse(text)
        except BadCell as fault:
            self._bad += 1
            return fault

    def accepts(self, text: str) -> bool:
        return not isinstance(self.attempt(text), BadCell)


class Section:
    """The keys and the grid of the whole table, or of one player."""

    def __init__(self, name: str = "", line: int = 0) -> None:
        self.name = name
        self.line = line
        self.entries: dict[str, Entry] = {}
        self.lines: list[Text] = []  # Those with no key.

    def given(self, key: str) -> Entry | None:
        entry = self.entries.get(key)
        return entry if entry and entry.value else None

    def family(self, name: str) -> list[Entry]:
        return [entry for key, entry in self.entries.items() if family_of(key) == name]


class Reader:
    """One city file, as one game sees it. Faults are collected, and raised together by `finish`."""

    def __init__(self, file_shape: FileShape) -> None:
        self.file_shape = file_shape
        self.table = Section()
        self.players: list[Section] = []
        self.faults = Faults()
        self.warnings: list[Fact] = []
        self.missing: Fact | None = None  # What the table lacks before it can be scored, such as its city.
        self.cells_read = 0
        self.keyless: list[Text] = []  # In a typed file, the lines that may be talk.
        self.is_ragged = False  # Whether a typed grid's rows differ in length.
        self._named: dict[str, Section] = {}

    def parse(self, text: str) -> Self:
        """Each line is blank, a key and its value, or a row with a word for each cell."""
        for number, line in enumerate(text.split("\n"), 1):
            if found := _KEY_LINE.fullmatch(line):
                value = (found[2] or "").replace('""', '"') or found[3] or ""
                self._add_entry(Entry(found[1], printable(value), number, 1, len(found[1]) + 3))
            elif line:
                self._add_row(Text(line, number))
        return self

    def is_players(self, key: str) -> bool:
        follows_grid = key == "unsure" and self.file_shape.grid_per_player and bool(self.players)
        return follows_grid or family_of(key) in self.file_shape.player_keys

    def _section(self, for_player: bool) -> Section | None:
        """Where the next line belongs. A file that names no player has one all the same."""
        if not for_player:
            return self.table
        if not self.players and not self._named:
            self.players.append(Section("Player 1"))
        return self.players[-1] if self.players else None

    def _add_row(self, line: Text) -> None:
        if section := self._section(self.file_shape.grid_per_player):
            section.lines.append(line)
        else:
            self.text_fault(line.part(0), Fact("reading.row-of-nobody"))

    def _add_entry(self, entry: Entry) -> None:
        if not self.file_shape.knows(entry.key):
            self.key_fault(entry, Fact("reading.no-such-key", hint=None))
        elif len(entry.value) > limits.VALUE_LENGTH:
            self.key_fault(entry, Fact("reading.long-value", limit=limits.VALUE_LENGTH))
        elif entry.key == "player":
            self._add_player(entry)
        elif section := self._section(self.is_players(entry.key)):
            self._keep(entry, section)
        else:
            self.key_fault(entry, Fact("reading.key-of-nobody"))

    def _keep(self, entry: Entry, section: Section) -> None:
        """A key may stand twice, if it says the same."""
        first = section.entries[entry.key] = section.given(entry.key) or entry
        same = squeezed if entry.key == "winner" else lambda value: value.casefold().rstrip(".!")
        if entry.value and same(first.value) != same(entry.value):
            self.fault(entry, Fact("reading.key-twice", key=entry.key, value=first.value, line=first.line))

    def _add_player(self, entry: Entry) -> None:
        if len(self.players) == limits.PLAYERS:
            raise CitydeckError(Fact("reading.many-players", line=entry.line, limit=limits.PLAYERS))
        name = " ".join(entry.value.split())
        twin = next((other for other in self.players if other.name.casefold() == name.casefold()), None)
        if not name:
            self.key_fault(entry, Fact("reading.no-name"))
        elif len(name) > limits.NAME_LENGTH:
            self.fault(entry, Fact("reading.long-name", limit=limits.NAME_LENGTH))
        elif twin:
            self.fault(entry, Fact("reading.name-twice", line=twin.line))
        section = Section(name, entry.line)
        self.players.append(section if twin else self._named.setdefault(name, section))

    def put(self, entry: Entry, player: str | None) -> Entry | None:
        """Puts an entry in place of the file's own, which it gives back."""
        section = next((own for own in self.players if own.name == player), self.table)
        own = section.given(entry.key)
        section.entries[entry.key] = entry
        return own

    def choice(self, key: str, options: Sequence[str]) -> str:
        """One of the options; the first is the default."""
        entry = self.table.given(key)
        value = entry.value.casefold() if entry else options[0]
        if entry and value not in options:
            self.fault(entry, Fact("reading.no-such-choice", key=key, hint=hint(value, [*filter(None, options)])))
            return options[0]
        return value

    def deck(self) -> Stated:
        """For a game whose own deck is a house deck."""
        if self.table.given("deck") is None:
            return Stated.NONE
        retail = self.choice("deck", (Stated.HOUSE.value, "house", Stated.RETAIL.value)) == Stated.RETAIL
        return Stated.RETAIL if retail else Stated.HOUSE

    def number(self, entry: Entry, item: Text | None = None, negative: bool = False) -> int:
        found = re.fullmatch("([+-]?)([0-9]+)", self._digits(item.text if item else entry.value))
        if not found:
            self.fault(entry, Fact("reading.no-number", key=entry.key), item)
        elif len(found[2]) > limits.DIGITS:
            self.fault(entry, Fact("reading.long-number", limit=limits.DIGITS), item)
        elif found[1] == "-" and not negative:
            self.fault(entry, Fact("reading.negative", key=entry.key), item)
        else:
            return int(found[0])
        return 0

    def _digits(self, number: str) -> str:
        return number

    def count(self, section: Section, key: str) -> int:
        entry = section.given(key)
        return self.number(entry) if entry else 0

    def items(self, entry: Entry | None) -> list[Text]:
        """A value that is a list. `none` is the empty list."""
        if entry is None or entry.value.casefold() == "none":
            return []
        return [item for item in self._items_in(Text(entry.value, entry.line, entry.column)) if item.text]

    def _items_in(self, value: Text) -> list[Text]:
        return [value.part(*found.span()) for found in re.finditer("[^,]+", value.text)]

    def winners(self) -> list[str]:
        """The players that a `winner:` line names."""
        entry = self.table.given("winner")
        if entry is None:
            return []
        names = [player.name for player in self.players]
        found, stranger = self._names(entry.value, names)
        if stranger:
            fix = hint(stranger, names) if names else Fact("reading.add-players")
            self.fault(entry, Fact("reading.no-such-winner", text=stranger, hint=fix))
        return list(dict.fromkeys(found))

    def _names(self, value: str, names: Sequence[str]) -> tuple[list[str], str]:
        return leading_names(value, names)

    def cells(self, entry: Entry, parse: Callable[[str], T]) -> list[T]:
        """A value that is a list of cells, such as a hand."""
        parser = CellParser(parse)
        return [value for item in self.items(entry) for _, value in self._parsed(self._words(item, parser), parser)]

    def _words(self, item: Text, parser: CellParser[T]) -> list[Text]:
        return item.words()

    def grid(self, section: Section, parse: Callable[[str], T]) -> dict[Cell, T]:
        parser = CellParser(parse)
        rows = self._rows(section, parser)
        for number, row in enumerate(rows, 1):
            if number > limits.GRID_SIDE or any(cell.text != "." for cell in row[limits.GRID_SIDE :]):
                raise too_large(row[-1] if row else section.lines[-1])
        return {(at, column): value for at, row in enumerate(rows, 1) for column, value in self._parsed(row, parser)}

    def _rows(self, section: Section, parser: CellParser[T]) -> list[list[Text]]:
        return [line.words() for line in section.lines]

    def _parsed(self, row: Sequence[Text], parser: CellParser[T]) -> Iterator[tuple[int, T]]:
        """Each cell of a row that reads, with its column. The others are faults."""
        for column, cell in enumerate(row, 1):
            if cell.text == ".":
                continue
            value = parser.attempt(cell.text)
            if isinstance(value, BadCell):
                self.text_fault(cell, value.cause)
            else:
                self.cells_read += 1
                yield column, value

    def text_fault(self, text: Text, message: Message) -> None:
        self.faults.add(Fact("at-text", text=text.text, cause=message), text.line, text.column)

    def fault(self, entry: Entry, message: Message, item: Text | None = None) -> None:
        """A fault in an entry's value, or in one item of it."""
        item = item or Text(entry.value, entry.line, entry.column)
        if entry.line:
            self.text_fault(item, message)
        else:
            self.faults.add(Fact("bad-setting", key=entry.key, value=item.text, cause=message))

    def key_fault(self, entry: Entry, message: Message) -> None:
        self.text_fault(Text(entry.key, entry.line, entry.key_column), message)

    def finish(self) -> None:
        self.faults.raise_any()


def family_of(key: str) -> str:
    first = key.partition(" ")[0]
    return first if first in FAMILIES else key


def leading_names(value: str, names: Sequence[str]) -> tuple[list[str], str]:
    """The names that a list starts with, and the rest of it. A name may hold a comma, so the longest is taken first."""
    found, rest = [], f"{value}, "
    while name := max((name for name in names if rest.startswith(f"{name}, ")), key=len, default=""):
        found.append(name)
        rest = rest.removeprefix(f"{name}, ")
    return found, rest.removesuffix(", ")


def too_large(where: Text) -> CitydeckError:
    return CitydeckError(Fact("reading.large-grid", line=where.line, side=limits.GRID_SIDE))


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
    return [[grid.get((row, column)) or "." for column in columns] for row in rows]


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
