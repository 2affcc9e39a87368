"""The visible sheets of an .xlsx or .ods workbook, as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from scorer import limits
from scorer.errors import CitydeckError

# Strict Open XML is the usual kind under other namespaces, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_MERGED = re.compile(r'<(?:\w+:)?mergeCell\s+ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')
_ODF = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}{}".format


class Worksheet(NamedTuple):
    name: str
    rows: list[list[str]]
    merged: list[tuple[int, int, int, int]]  # Top and left from 0, height and width.


def _too_large() -> CitydeckError:
    return CitydeckError(
        f"the sheet is past the limit of {limits.WORKBOOK_ROWS} rows by {limits.WORKBOOK_COLUMNS} columns"
    )


def xlsx_sheets(archive: zipfile.ZipFile) -> Iterator[Worksheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as usual:
        for name in dict.fromkeys(archive.namelist()):
            usual.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(name)))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles and extensions, which a city does not need.
        values, formulas = (load_workbook(file, read_only=True, data_only=on) for on in (True, False))
        for sheet, as_typed in zip(values.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state == "visible":
                # Only a full load tells of merged cells, and it makes an object for each cell that they cover.
                xml = archive.read(sheet._worksheet_path).decode(errors="replace")
                ranges = map(range_boundaries, _MERGED.findall(xml))
                merged = [(top - 1, left - 1, end - top + 1, right - left + 1) for left, top, right, end in ranges]
                yield Worksheet(sheet.title, [*_xlsx_rows(sheet, as_typed)], merged)


def _xlsx_rows(sheet: Any, as_typed: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # A sheet's stated size is often wrong.
    as_typed.reset_dimensions()
    rows = zip(sheet.iter_rows(values_only=True), as_typed.iter_rows(values_only=True), strict=True)
    for number, (row, typed) in enumerate(rows, 1):
        if number > limits.WORKBOOK_ROWS or any(row[limits.WORKBOOK_COLUMNS :]):
            raise _too_large()
        # A formula that was never worked out has no value: its text gives an error, not an empty cell.
        pairs = zip(row[: limits.WORKBOOK_COLUMNS], typed, strict=False)
        yield [_text(text if value is None else value) for value, text in pairs]


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    return "" if value is None else " ".join(str(value).split())


def ods_sheets(archive: zipfile.ZipFile) -> Iterator[Worksheet]:
    from defusedxml.ElementTree import fromstring

    root: Element = fromstring(archive.read("content.xml"))
    hidden = {
        style.get(_ODF("style", "name"))
        for style in root.iter(_ODF("style", "style"))
        if any(part.get(_ODF("table", "display")) == "false" for part in style)
    }
    room = limits.TEXT_BYTES  # A few bytes may stand for a great many cells.
    for table in root.iter(_ODF("table", "table")):
        if table.get(_ODF("table", "style-name")) in hidden:
            continue
        sheet, top = Worksheet(table.get(_ODF("table", "name"), ""), [], []), 0
        for row in table.iter(_ODF("table", "table-row")):
            cells, count = _ods_row(row, top, sheet), _count(row, "rows-repeated")
            if cells:  # Empty rows run on to the sheet's very end.
                if top + count > limits.WORKBOOK_ROWS:
                    raise _too_large()
                room -= top - len(sheet.rows) + count * (len(cells) + sum(map(len, cells)))
                limits.check_size(limits.TEXT_BYTES - room, limits.TEXT_BYTES, "the workbook's text")
                sheet.rows.extend([*([] for _ in range(top - len(sheet.rows))), *(cells[:] for _ in range(count))])
            top += count
        yield sheet


def _ods_row(row: Element, top: int, sheet: Worksheet) -> list[str]:
    cells: list[str] = []
    left = 0
    for cell in row:
        count = _count(cell, "columns-repeated")
        if cell.tag == _ODF("table", "table-cell") and (text := _ods_text(cell)):
            if left + count > limits.WORKBOOK_COLUMNS:
                raise _too_large()
            cells += [""] * (left - len(cells)) + [text] * count
            if (span := (_count(cell, "rows-spanned"), _count(cell, "columns-spanned"))) != (1, 1):
                sheet.merged.append((top, left, *span))
        left += count
    return cells


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(_ODF("table", f"number-{what}"), 1)))


def _ods_text(cell: Element) -> str:
    for space in (part for tag in ("s", "tab", "line-break") for part in cell.iter(_ODF("text", tag))):
        space.text = " "
    shown = " ".join("".join(paragraph.itertext()) for paragraph in cell.findall(_ODF("text", "p")))
    date = cell.get(_ODF("office", "date-value"), "").removesuffix("T00:00:00")
    return _text(date or shown or cell.get(_ODF("office", "value")) or cell.get(_ODF("table", "formula")))
