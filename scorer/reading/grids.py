"""Finds a typed grid's rows among the lines around it, takes off its labels, and finds each cell's column.

A cell is never shifted left in silence.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from scorer.facts import Fact
from scorer.formats.city_file import Entry, FileShape, Text
from scorer.reading.lines import EMPTY, SEPARATORS, fields

Row = list[Text]
_Keyed = list[tuple[Text, Entry | None]]  # Lines, each with its entry if it has a key.
_LABEL = r'"?([0-9]{1,3}|[A-Za-z])[.:)]?"?'
_FIRST = re.compile(rf"[\s,;]*{_LABEL}(?: *[\t,;]| |$)")
_LAST = re.compile(rf"[\s,;]{_LABEL}[\s,;]*$")
_NO_WORD = re.compile(r"[\d.:)]*\d[.:)]?|[-–—_]*")  # A label, a dash or nothing: talk has these as often as rows do.
_TEXT = re.compile(r"[^\W\d]+[.!]*|.* .*")  # A word with no digit or sign in it, or several words.
_WORDS_SAMPLED = 8  # From the start of a line. Trying a word that is no cell is slow.


class _Likeness(NamedTuple):
    """How much a line is like a row."""

    width: int  # In words.
    share: float  # Of those that are cells, or slips for cells.
    is_half_cells: bool
    is_sure: bool


def _likeness(line: Text, is_cell: Callable[[str], bool], shape: FileShape) -> _Likeness:
    typed = re.findall(r'[^\s,;"]+', line.text)
    sample = as_typed(Text(" ".join(typed[:_WORDS_SAMPLED]), line.line), is_cell)
    words = [word.text for word in sample if not _NO_WORD.fullmatch(word.text)]
    cells = [word for word in words if word == "." or is_cell(word)]
    if len(cells) == 1 and shape.is_everyday_word(cells[0]):
        cells = []
    is_cell_like = shape.is_cell_like
    share = sum(word in cells or is_cell_like(word) for word in words) / len(words) if words else 1
    # Alone, `Week 1` is a title though Urbo would take it for a card, and `Ben` is a name though `Ren` is a block.
    has_cell = len(cells) > 1 or any(" " not in cell or is_cell_like(cell.split()[0]) for cell in cells)
    is_sure = share == 1 and (has_cell or len(words) > 1 or any(not _TEXT.fullmatch(word) for word in words))
    return _Likeness(len(typed), share, has_cell and 2 * len(cells) >= len(words), is_sure)


def _rows_among(
    lines: Sequence[Text], keys: Sequence[int], is_cell: Callable[[str], bool], shape: FileShape
) -> Sequence[Text]:
    """The lines from a grid's first row to its last. Those above and below look nothing like cells.

    A row with slips in it is still a row, so that they are reported. The nearer a line stands to the grid, the
    fewer cells it takes to be one. `keys` has the line numbers of the keys among the lines.
    """
    like = cache(lambda at: _likeness(lines[at], is_cell, shape))

    def continues(at: int, row: int) -> bool:
        above, below = sorted((lines[at].line, lines[row].line))
        if below - above > 1:
            return like(at).is_half_cells and not any(above < key < below for key in keys)
        width, share, is_half_cells, _ = like(at)
        return is_half_cells or share == 1 or (share > 0 and width == like(row).width)

    for is_row in (lambda at: like(at).is_sure), (lambda at: like(at).is_half_cells):
        first = next(filter(is_row, range(len(lines))), None)
        if first is not None:
            last = next(filter(is_row, reversed(range(len(lines)))))
            while first > 0 and continues(first - 1, first):
                first -= 1
            while last + 1 < len(lines) and continues(last + 1, last):
                last += 1
            return lines[first : last + 1]
    return []


def grid_rows(
    lines: Sequence[Text], keys: Sequence[int], is_cell: Callable[[str], bool], shape: FileShape
) -> Sequence[Text]:
    """A grid's lines. Beside one that is written without everyday words, a title such as `Blue Green` is talk."""
    rows = _rows_among(lines, keys, lambda word: is_cell(word) and not shape.is_everyday_word(word), shape)
    words = (word for row in rows for word in re.findall(r'[^\s,;".]+', row.text)[:_WORDS_SAMPLED])
    return rows if rows and not any(map(shape.is_everyday_word, words)) else _rows_among(lines, keys, is_cell, shape)


def unread_rows(skipped: Sequence[Text], rows: Sequence[Text], is_cell: Callable[[str], bool]) -> list[Text]:
    """The skipped lines that are laid out like a row next to them. With no rows, those laid out like each other."""
    beside = {line.line: line for line in rows or skipped}

    def is_like(line: Text, row: Text) -> bool:
        own, other = ([field for field in fields(text) if field.text] for text in (line, row))
        if len(own) > 1 and len(other) > 1:
            is_as_wide = abs(len(own) - len(other)) < 2 if len(own) > 2 else bool(rows) and len(other) == 2
            return is_as_wide or any(is_cell(field.text) for field in own)
        starts = [{word.column for word in text.words()} for text in (line, row)]
        return len(starts[0]) > 2 and starts[0] <= starts[1]

    return [
        line
        for line in skipped
        if any(is_like(line, beside[at]) for at in (line.line - 1, line.line + 1) if at in beside)
    ]


def _count_up(labels: Sequence[str]) -> bool:
    """Numbers, or letters from A, one after another in either direction."""
    if all(map(str.isdigit, labels)):
        numbers = [*map(int, labels)]
    elif all(len(label) == 1 and label.isalpha() for label in labels) and min(map(str.lower, labels)) == "a":
        numbers = [ord(label.lower()) for label in labels]
    else:
        return False
    return {after - before for before, after in pairwise(numbers)} in (set(), {1}, {-1})


def _is_column_labels(line: Text, beside: Text, is_cell: Callable[[str], bool]) -> bool:
    """`beside` is the row below or above. Numbers that start late are labels only if that row has one too."""
    labels = [word for word in re.findall(r'[^\s,;".+#/\\-]+', line.text) if word.casefold() not in ("row", "col")]
    if len(labels) < 2 or not all(label.isascii() and len(label) < 4 for label in labels) or not _count_up(labels):
        return False
    if all(label.isalpha() and is_cell(label) for label in labels):  # A game's zones may be lettered A, B and C.
        return False
    return labels[0] in ("0", "1", "a", "A") or _FIRST.match(beside.text) is not None


def without_row_labels(rows: Sequence[Text], is_cell: Callable[[str], bool]) -> list[Text]:
    """Labels become spaces, so every cell stays where it was typed."""
    firsts = [found for row in rows if (found := _FIRST.match(row.text))]
    if not rows or len(firsts) < len(rows) or not _count_up([found[1] for found in firsts]):
        return list(rows)
    if all(is_cell(found[0].strip(SEPARATORS + " ")) for found in firsts):
        return list(rows)
    texts = [" " * found.end() + found.string[found.end() :] for found in firsts]
    lasts = [
        last for text, first in zip(texts, firsts, strict=True) if (last := _LAST.search(text)) and last[1] == first[1]
    ]
    if len(lasts) == len(rows) > 1:
        texts = [found.string[: found.start()] for found in lasts]
    return [row._replace(text=text.rstrip(" ")) for row, text in zip(rows, texts, strict=True)]


def without_column_labels(items: _Keyed, is_cell: Callable[[str], bool]) -> _Keyed:
    def is_labels(at: int) -> bool:
        above = items[at - 1][1] if at else None
        rows = [line for line, entry in (*items[at + 1 : at + 2], *items[at - 1 : at]) if entry is None]
        return bool(rows) and not (above and not above.value) and _is_column_labels(items[at][0], rows[0], is_cell)

    return [item for at, item in enumerate(items) if item[1] or not is_labels(at)]


class Unaligned(Exception):
    """Blanks seem to stand for empty cells, and nothing says how many."""

    def __init__(self, cell: Text) -> None:
        self.cell = cell


def split_rows(lines: Sequence[Text], is_cell: Callable[[str], bool], widest: int = 0) -> tuple[list[Row], Fact | None]:
    """Each row's cells, by column, and a warning if the columns took any judgement."""
    if any(_is_separated(line, is_cell) for line in lines):
        rows = [_separated(line, is_cell) for line in lines]
        _refuse_tab_padding(lines, rows, is_cell)
        return rows, None
    return _by_spaces([_words(_expanded(line), is_cell) for line in lines], widest)


def as_typed(line: Text, is_cell: Callable[[str], bool]) -> Row:
    """The cells of a row whose columns are unknown."""
    return [cell for field in fields(line) for cell in _words(field, is_cell)]


def _expanded(line: Text) -> Text:
    return line._replace(text=line.text.rstrip(SEPARATORS + " ").expandtabs(8))


def _is_separated(line: Text, is_cell: Callable[[str], bool]) -> bool:
    """A tab that only indents, or a separator that only pads, does not make a row a spreadsheet's."""
    if not any(separator in line.text for separator in SEPARATORS):
        return False
    filled = [field for field in fields(line) if field.text]
    if len(filled) == 1 and len(_words(filled[0], is_cell)) == 1:
        return True
    return len(filled) > 1 or (bool(filled) and line.text.lstrip()[0] in ',;"')


def _separated(line: Text, is_cell: Callable[[str], bool]) -> Row:
    # A tab after a comma only lines the cells up.
    if ",\t" in line.text or ";\t" in line.text:
        line = line._replace(text=line.text.replace("\t", " "))
    row = []
    for field in fields(line):
        words = _words(field, is_cell)
        for before, word in pairwise(words):
            if _gap(before, word) > 3:
                raise Unaligned(word)
        row += words or [field]
    return row


def _words(text: Text, is_cell: Callable[[str], bool]) -> Row:
    """Words, of which up to three may make one cell: `imperial baths`, `temple = 7`."""
    words = text.words()
    cells = []
    at = 0
    while at < len(words):
        taken, cell = 1, words[at]
        if not all(word.text in EMPTY or is_cell(word.text) for word in words[at : at + 2]):
            for count in (3, 2):
                run = words[at : at + count]
                joined = " ".join(word.text for word in run)
                close = all(_gap(a, b) == 1 for a, b in pairwise(run))
                if len(run) == count and close and run[-1].text not in EMPTY and is_cell(joined):
                    taken, cell = count, cell._replace(text=joined)
                    break
        cells.append(cell)
        at += taken
    return cells


def _gap(before: Text, after: Text) -> int:
    return after.column - before.column - len(before.text)


def _refuse_tab_padding(lines: Sequence[Text], rows: list[Row], is_cell: Callable[[str], bool]) -> None:
    """Two tabs mean an empty cell to a spreadsheet, but only a wide gap to someone lining up long names."""
    doubled = [row for line, row in zip(lines, rows, strict=True) if "\t\t" in line.text.strip()]
    after_gap = next((b for row in doubled for a, b in pairwise(row) if b.text and not a.text), None)
    if after_gap is None or all(len(cell.text) < 8 for row in rows for cell in row):
        return
    widths = {len(row) for row in rows}
    by_eye = [_words(_expanded(line), is_cell) for line in lines]
    starts = {tuple(cell.column for cell in row) for row in by_eye}
    longest = max(starts, key=len)
    if len(widths) > 1 and all(start == longest[: len(start)] for start in starts):
        raise Unaligned(after_gap)


def _by_spaces(rows: list[Row], widest: int) -> tuple[list[Row], Fact | None]:
    filled = [row for row in rows if row]
    dotted = any(cell.text in EMPTY for row in filled for cell in row)
    complete = dotted and len({len(row) for row in filled}) == 1
    if all(len(row) == widest for row in filled):
        return rows, None
    aligned = _by_alignment(rows)
    if aligned is None:
        return rows, None if complete else _check_gaps(filled, dotted, widest)
    if aligned == rows:
        if not complete:
            _refuse_blank_column(filled)
        return rows, None
    if complete:
        return rows, Fact("uneven-indent")
    _refuse_blank_column(filled)
    return aligned, Fact("blanks-aligned")


def _by_alignment(rows: list[Row]) -> list[Row] | None:
    """The cells by where they start, if every cell keeps within its own column."""
    starts = sorted({cell.column for row in rows for cell in row})
    index = {start: number for number, start in enumerate(starts)}
    following = dict(pairwise(starts))
    aligned = []
    for row in rows:
        cells: Row = []
        for cell in row:
            if cell.column + len(cell.text) >= following.get(cell.column, float("inf")):
                return None
            cells += [Text("", cell.line)] * (index[cell.column] - len(cells)) + [cell]
        aligned.append(cells)
    return aligned


def _refuse_blank_column(rows: list[Row]) -> None:
    """A column that is blank in every row leaves no cell to align by."""
    widest: dict[int, Text] = {}
    for cell in sorted((cell for row in rows for cell in row), key=lambda cell: len(cell.text)):
        widest[cell.column] = cell
    pairs = list(pairwise(widest[start] for start in sorted(widest)))
    pitch = min((b.column - a.column for a, b in pairs), default=0)
    for before, cell in pairs:
        if _gap(before, cell) > pitch:
            raise Unaligned(cell)


def _check_gaps(rows: list[Row], dotted: bool, widest: int) -> Fact | None:
    """In rows that do not line up, a wide gap may hide an empty cell: refused if likely, else a warning."""
    margin, longest = min(row[0].column for row in rows), max(map(len, rows))
    usual = min((_gap(a, b) for row in rows for a, b in pairwise(row)), default=1)
    widths = [max(len(row[number].text) for row in rows if number < len(row)) for number in range(longest)]
    padded = all(
        len(a.text) + _gap(a, b) >= widths[number] for row in rows for number, (a, b) in enumerate(pairwise(row))
    )
    warning = None
    for row in (row for row in rows if len(row) != widest):
        gaps = [(row[0], row[0].column - margin, 0)]
        gaps += [(b, _gap(a, b) - usual, widths[number] - len(a.text)) for number, (a, b) in enumerate(pairwise(row))]
        for cell, spare, padding in gaps:
            # One spare space is all that a dot leaves when it is not typed.
            if spare > padding * padded + 1 or (not dotted and spare > padding and len(row) < longest):
                raise Unaligned(cell)
            if spare and not dotted:
                warning = Fact("extra-spaces", line=cell.line)
    return warning
