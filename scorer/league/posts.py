"""Finds the results in what somebody posted, and reads each without the words around it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import NamedTuple

from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Text, family_of
from scorer.league.identity import normalised_name
from scorer.opolis.state import State
from scorer.reading.lines import EMPTY, tidied
from scorer.reading.messages import take_codes
from scorer.reading.syntax import Syntax, near_key
from scorer.reading.tables import read_code, read_text
from scorer.reading.talk import claims_in
from scorer.table import Table

CODE_START = re.compile(r"(CD[0-9]{1,4}-)(?:\n[> ]*)?(?=[0-9A-Z]{8})", re.IGNORECASE)  # A line may break at its dash.
_REMARK = re.compile(r"^[^\w\n]*(?:notes|title)\b.*|(?:^| )# .*", re.IGNORECASE | re.MULTILINE)
_HAND = re.compile(r"^hand ?:", re.IGNORECASE | re.MULTILINE)
_PLAYER = re.compile(r"^[^\w\n]*player(?: ?\d+)? ?:(.*)", re.IGNORECASE | re.MULTILINE)
_KEYS_BESIDE_A_CODE = ("players", "unsure")


class Post(NamedTuple):
    """A chat's message, a form's row, or text from anywhere else."""

    place: str  # Its line or row. Empty for a whole text, where each code has its own line.
    text: str
    sender: str = ""
    day: str = ""  # Both as they are written.
    time: str = ""
    claim: str = ""  # From a form's score column.
    row: str = ""  # A form's whole row, which is accounted for whatever it holds.
    needs_name: bool = False  # Its form has no clear column of names.


class Finder:
    """Knows what the results of a card database's games look like."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._syntaxes = [Syntax(game.file_shape) for game in database.all_games()]

    def is_row(self, line: str) -> bool:
        return any(syntax.is_row(Text(line[: limits.LINE_LENGTH], 1)) for syntax in self._syntaxes)

    def is_typed(self, text: str) -> bool:
        """Whether it holds several lines of a city file: rows of a grid, or hands."""
        if "\n" not in text:
            return False
        has_hands = bool(_HAND.search(text) and _PLAYER.search(text))
        return has_hands or sum(map(self.is_row, text.split("\n", limits.GRID_SIDE))) > 1

    def holds_result(self, text: str) -> bool:
        return bool(CODE_START.search(text)) or self.is_typed(text)

    def is_set_up(self, code: str) -> bool:
        """Whether it is the code of a deal or of a blank sheet."""
        with suppress(CitydeckError):
            return bool(read_code(code, self._database).missing)
        return False

    def results_in(self, text: str) -> list[str]:
        """Its typed table, and each of its codes. A code in a typed table's notes is only a remark."""
        if self.is_typed(text):
            return [self._typed_table(text), *codes_in(_REMARK.sub("", text))]
        codes = codes_in(text)
        return [self.with_its_keys(code, text) if len(codes) == 1 else code for code in codes]

    def with_its_keys(self, code: str, text: str) -> str:
        """A code, below those lines of its message that add to its table."""
        lines = [line for line in text.split("\n", limits.GRID_SIDE) if not CODE_START.search(line)]
        return "\n".join([*(line for line in lines if self._key(line) in _KEYS_BESIDE_A_CODE), code])

    def _key(self, line: str) -> str | None:
        """The city file's key that a line starts with, or that it misspells."""
        text = Text(line[: limits.LINE_LENGTH], 1)
        for syntax in self._syntaxes:
            if (entry := syntax.entry(text)) is None:
                continue
            if not syntax.knows(family_of(entry.key)):
                if near := near_key(entry.key, syntax.usual_keys):
                    return near
            elif entry.key == "game" and not self._is_game(entry.value):
                return None
            elif not syntax.is_free_text(text, entry):
                return entry.key
        return None

    def _is_game(self, name: str) -> bool:
        with suppress(CitydeckError):
            return bool(self._database.game(name))
        return False

    def _typed_table(self, text: str) -> str:
        """The lines from the table's first to its last. Blank ones stand for the others, so that lines keep count."""
        text = tidied(text)
        players = [name.strip() for name in _PLAYER.findall(text)[: limits.PLAYERS]]
        lines = ["" if self._is_aside(line, players) else line for line in text.split("\n", limits.TEXT_LINES + 1)]
        own = [at for at, line in enumerate(lines) if self._is_own(line)] or [0]
        caption, _, row = lines[own[0]].partition(": ")  # As in `Mine: P Cew`.
        if not self._key(lines[own[0]]) and not self.is_row(caption) and self._is_all_cells(row):
            lines[own[0]] = row
        return "\n" * own[0] + "\n".join(lines[own[0] : own[-1] + 1])

    def _is_own(self, line: str) -> bool:
        return bool(self._key(line)) or self._may_be_row(line) or self._is_all_cells(line.partition(": ")[2])

    def _is_aside(self, line: str, players: Sequence[str]) -> bool:
        """Whether it holds a code or a boast, and is no key."""
        if self._key(line) or _REMARK.search(line):
            return False
        return bool(CODE_START.search(line) or claims_in(Text(line[: limits.LINE_LENGTH], 1), players))

    def _is_all_cells(self, line: str) -> bool:
        words, cells = self._words_and_cells(line)
        return len(cells) == len(words) > 0

    def _may_be_row(self, line: str) -> bool:
        """A row with a slip in it is still the table's. A lone letter, such as `I`, may be a word."""
        words, cells = self._words_and_cells(line)
        return 2 * len(cells) >= len(words) > 0 or 3 * sum(len(cell) > 1 for cell in cells) > len(words)

    def _words_and_cells(self, line: str) -> tuple[list[str], list[str]]:
        words = [word for word in re.findall(r'[^\s,;"|`]+', line[: limits.LINE_LENGTH]) if word not in EMPTY]
        cells = [
            word
            for word in words
            if not word.isdigit() and any(s.file_shape.is_cell_like(word) for s in self._syntaxes)
        ]
        return words, cells


def codes_in(text: str) -> dict[str, int]:
    """Each different code, with its line. A link that its line also shows cut short counts once."""
    lines: dict[str, int] = {}
    for line, found in groupby(_codes(text), lambda own: own[1]):
        codes = [code for code, _ in found]
        cut_short = {code for code, following in pairwise(sorted({*codes})) if following.startswith(code)}
        lines |= {code: line for code in codes if code not in lines and code not in cut_short}
    return lines


def _codes(text: str) -> Iterator[tuple[str, int]]:
    starts = [*CODE_START.finditer(text)]
    check_count(len(starts) // 2)  # A web page has each link twice.
    line, counted_to = 1, 0
    for start, end in zip(starts, [*(start.start() for start in starts[1:]), len(text)], strict=False):
        line, counted_to = line + text.count("\n", counted_to, start.start()), start.start()
        rest = start[1] + text[start.end() : min(end, start.end() + limits.CODE_LENGTH)]
        codes, _ = take_codes(tidied(rest), is_city_file=False)
        yield (codes[0] if codes else rest[: len(start[1]) + 8]).upper(), line


def check_count(entries: int) -> None:
    if entries > limits.ENTRIES:
        raise CitydeckError(Fact("reading.many-entries", limit=limits.ENTRIES))


def table_sent(text: str, database: Database, claim: str = "", sender: str = "") -> Table:
    """`claim` is the sender's own total. It is checked if the table is a team's, or has a player of that name."""
    if not text:
        raise CitydeckError(Fact("reading.row-without-result"))
    table = read_text(text, database)
    if not claim or table.missing or not table.game.file_shape.knows("claim"):
        return table
    names = [stanza.keys["player"] for stanza in table.stanzas[1:]]
    own = [f"player: {name}" for name in names if normalised_name(name).casefold() == sender.casefold()]
    if not (own or len(names) == 1 or isinstance(table.state, State)):
        return table
    claimed = read_text("\n".join([*own, f"claim: {claim}", table.code]), database)
    claimed.warnings = [*dict.fromkeys([*table.warnings, *claimed.warnings])]
    return claimed
