"""Finds the column of each cell in a grid's rows. A cell is never shifted left in silence."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from scorer.facts import Fact
from scorer.reading.lines import SEPARATORS, Text, fields

EMPTY = frozenset({"", ".", "-", "_", "·", "–", "—"})
Row = list[Text]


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
    """Speaker, of which up to three may make one cell: `imperial baths`, `temple = 7`."""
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
