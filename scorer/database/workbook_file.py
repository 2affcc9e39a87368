"""Writes sheets of text as an .xlsx file that is pleasant to edit, with notes on headings and lists to choose from."""

import re
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from scorer import limits

_LISTS = "# lists"  # A hidden sheet. A list that stands in its cells' own rule may have only 255 characters.
_NARROWEST, _WIDEST = 8, 60  # Of a column, in characters.
_NOTE_WIDTH, _NOTE_HEIGHT = 340, 150  # In pixels.


class Sheet(NamedTuple):
    headings: Mapping[str, str]  # Each with its note.
    rows: Sequence[Mapping[str, str]]  # By heading.
    choices: Mapping[tuple[str, Any], Sequence[str]]  # By heading, and the index of a row or None for all rows.


def saved(sheets: Mapping[str, Sheet]) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    lists = [*dict.fromkeys(tuple(options) for sheet in sheets.values() for options in sheet.choices.values())]
    for name, sheet in sheets.items():
        worksheet = book.create_sheet(name)
        _fill(worksheet, sheet)
        _offer_choices(worksheet, sheet, lists)
    if lists:
        hidden = book.create_sheet(_LISTS)
        hidden.sheet_state = "hidden"
        for column, options in enumerate(lists, 1):
            for row, option in enumerate(options, 1):
                hidden.cell(row, column, option)
    book.save(file := BytesIO())
    return file.getvalue()


def _fill(worksheet: Any, sheet: Sheet) -> None:
    from openpyxl.comments import Comment
    from openpyxl.styles import Alignment, Font

    worksheet.freeze_panes, wrapped = "B2", Alignment(wrap_text=True, vertical="top")
    for column, (heading, note) in enumerate(sheet.headings.items(), 1):
        texts = [heading, *(row.get(heading, "") for row in sheet.rows)]
        for row, text in enumerate(texts, 1):
            is_number = re.fullmatch("0|-?[1-9][0-9]{0,8}", text)
            cell = worksheet.cell(row, column, int(text) if is_number else text or None)
            cell.alignment = wrapped
            if text and not is_number:  # Text stays text: never a formula, and never turned into a date.
                cell.data_type, cell.number_format = "s", "@"
        top = worksheet.cell(1, column)
        top.font = Font(bold=True)
        top.comment = Comment(note, "citydeck", _NOTE_HEIGHT, _NOTE_WIDTH) if note else None
        worksheet.column_dimensions[top.column_letter].width = min(max(_NARROWEST, *map(len, texts)), _WIDEST) + 2


def _offer_choices(worksheet: Any, sheet: Sheet, lists: Sequence[tuple[str, ...]]) -> None:
    """A list only offers. A cell may also name a file or several zones, and the loader judges it."""
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    for (heading, row), options in sheet.choices.items():
        source = get_column_letter(lists.index(tuple(options)) + 1)
        column = get_column_letter([*sheet.headings].index(heading) + 1)
        rule = DataValidation("list", f"'{_LISTS}'!${source}$1:${source}${len(options)}", allow_blank=True)
        rule.add(f"{column}2:{column}{limits.WORKBOOK_ROWS}" if row is None else f"{column}{row + 2}")
        worksheet.add_data_validation(rule)
