"""The visible sheets of an .xlsx or .ods workbook, as rows of text."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from scorer import limits
from scorer.errors import CitydeckError

# Strict Open XML is the usual kind under other namespaces, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref\s*=\s*["']([^"']+)""")
_UNWORKED_FORMULA = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>')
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
    from openpyxl.worksheet.cell_range import CellRange

    members = {name: _STRICT.sub(_USUAL, archive.read(name)) for name in archive.namelist()}
    xml = b"".join(members.values())
    ranges = (CellRange(found.decode()).size for found in _RANGE.findall(xml))
    if sum(size["rows"] * size["columns"] for size in ranges) > limits.GRID_SIDE**2:  # openpyxl makes each cell.
        raise CitydeckError(f"merged cells cover more than the limit of {limits.GRID_SIDE**2:,} cells")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as usual:
        for name, data in members.items():
            usual.writestr(name, data)
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which a city does not need.
        # Formulas that were never worked out are read as their text, which gives an error and not an empty cell.
        book = load_workbook(file, data_only=not _UNWORKED_FORMULA.search(xml))
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            if sheet.max_row > limits.WORKBOOK_ROWS or sheet.max_column > limits.WORKBOOK_COLUMNS:
                raise _too_large()
            rows = [[*map(_text, row)] for row in sheet.iter_rows(values_only=True)]
            merged = [(m.min_row - 1, m.min_col - 1, m.size["rows"], m.size["columns"]) for m in sheet.merged_cells]
            yield Worksheet(sheet.title, rows, merged)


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
