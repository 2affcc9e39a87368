"""The sheets of an .xlsx or .ods workbook as text, and the one of them that holds a city."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Text
from scorer.reading.encoding import one_line_ending
from scorer.reading.syntax import Syntax

# Strict Open XML is the usual kind under other namespaces, which openpyxl does not know.
_STRICT, _USUAL = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/"), rb"http://schemas.openxmlformats.org/\1/2006/"
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref\s*=\s*["']([^"']+)""")
_UNWORKED_FORMULA = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>')
_HAS_TABLE = re.compile(r"^\s*(game|conditions|player)[:\t]|\bCD[0-9]+-\w{16}", re.IGNORECASE | re.MULTILINE)
_LINK_FORMULA = re.compile(r'(?:of:)?=HYPERLINK\("([^"]*)', re.IGNORECASE)
_ODF = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}{}".format
_TOO_LARGE = Fact("reading.large-sheet", rows=limits.WORKBOOK_ROWS, columns=limits.WORKBOOK_COLUMNS)


class Filled(NamedTuple):
    """A cell with text in it, or several that repeat one or are merged. Rows and columns count from 1."""

    text: str
    rows: range
    columns: range
    merged: bool
    link: str = ""


def read_sheets(data: bytes, hidden: bool = False) -> dict[str, list[Filled]]:
    """Each visible sheet that holds anything, by its name, row by row. With `hidden`, the others too."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            limits.check_size(size, limits.WORKBOOK_BYTES, Fact("reading.the-unpacked-workbook"))
            members = {name: archive.read(name) for name in archive.namelist()}
        if "xl/workbook.xml" in members:
            sheets = dict(_xlsx_sheets(members, hidden))
        elif b"spreadsheet" in members.get("mimetype", b""):
            sheets = dict(_ods_sheets(members["content.xml"], hidden))
        else:
            raise CitydeckError(Fact("reading.no-workbook"))
    except CitydeckError:
        raise
    except Exception as error:  # Whatever zip, zlib, XML and openpyxl raise.
        raise CitydeckError(Fact("reading.damaged-workbook")) from error
    sheets, size = {name: cells for name, cells in sheets.items() if cells}, 0
    for cells in sheets.values():  # A few bytes may stand for a great many cells, empty or not.
        height, width = max(cell.rows[-1] for cell in cells), max(cell.columns[-1] for cell in cells)
        if height > limits.WORKBOOK_ROWS or width > limits.WORKBOOK_COLUMNS:
            raise CitydeckError(_TOO_LARGE)
        size += height * width + sum(len(cell.text) * len(cell.rows) * len(cell.columns) for cell in cells)
    limits.check_size(size, limits.TEXT_BYTES, Fact("reading.the-workbook-text"))
    return sheets


def _xlsx_sheets(members: dict[str, bytes], hidden: bool) -> Iterator[tuple[str, list[Filled]]]:
    from openpyxl import load_workbook
    from openpyxl.worksheet.cell_range import CellRange

    xml = b"".join(members.values())
    ranges = (CellRange(found.decode()).size for found in _RANGE.findall(xml))
    if sum(size["rows"] * size["columns"] for size in ranges) > limits.GRID_SIDE**2:  # openpyxl makes each cell.
        raise CitydeckError(Fact("reading.many-merged-cells", limit=limits.GRID_SIDE**2))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as usual:
        for name, data in members.items():
            usual.writestr(name, _STRICT.sub(_USUAL, data))
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which text does not need.
        # Formulas that were never worked out are read as their text, which gives an error and not an empty cell.
        book = load_workbook(file, data_only=not _UNWORKED_FORMULA.search(xml))
        formulas = load_workbook(file) if b"HYPERLINK(" in xml else book
    sheets = [sheet for sheet in book.worksheets if hidden or sheet.sheet_state == "visible"]
    if sum(sheet.max_row * sheet.max_column for sheet in sheets) > limits.WORKBOOK_ROWS * limits.WORKBOOK_COLUMNS:
        raise CitydeckError(_TOO_LARGE)
    for sheet in sheets:
        ends = {(area.min_row, area.min_col): (area.max_row, area.max_col) for area in sheet.merged_cells}
        filled = []
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value is not None):
            top, left = start = cell.row, cell.column
            bottom, right = ends.get(start, start)
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            link = _xlsx_link(cell if formulas is book else formulas[sheet.title].cell(top, left))
            filled.append(Filled(_xlsx_text(cell.value), rows, columns, start in ends, link))
        yield sheet.title, filled


def _xlsx_link(cell: Any) -> str:
    """Excel keeps what follows a link's `#` apart from the rest."""
    if cell.hyperlink:
        return "#".join(filter(None, (cell.hyperlink.target, cell.hyperlink.location)))
    return _formulas_link(str(cell.value))


def _formulas_link(formula: str) -> str:
    found = _LINK_FORMULA.match(formula)
    return found[1] if found else ""


def _xlsx_text(value: object) -> str:
    if isinstance(value, str):  # Excel writes a carriage return as `_x000D_`.
        return one_line_ending(re.sub("_x000D_", "\r", value, flags=re.IGNORECASE))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _ods_sheets(content: bytes, hidden: bool) -> Iterator[tuple[str, list[Filled]]]:
    from defusedxml.ElementTree import fromstring

    root: Element = fromstring(content)
    unseen = {
        style.get(_ODF("style", "name"))
        for style in root.iter(_ODF("style", "style"))
        if any(part.get(_ODF("table", "display")) == "false" for part in style)
    }
    for table in root.iter(_ODF("table", "table")):
        if hidden or table.get(_ODF("table", "style-name")) not in unseen:
            yield table.get(_ODF("table", "name"), ""), [*_ods_cells(table)]


def _ods_cells(table: Element) -> Iterator[Filled]:
    def count(element: Element, what: str) -> int:
        return max(1, int(element.get(_ODF("table", f"number-{what}"), 1)))

    top = 1
    for row in table.iter(_ODF("table", "table-row")):
        left, height = 1, count(row, "rows-repeated")
        for cell in row:
            width = count(cell, "columns-repeated")
            if cell.tag == _ODF("table", "table-cell") and (text := _ods_text(cell)):
                down, across = count(cell, "rows-spanned"), count(cell, "columns-spanned")
                rows, columns = range(top, top + height * down), range(left, left + width * across)
                yield Filled(text, rows, columns, down * across > 1, _ods_link(cell))
            left += width
        top += height


def _ods_link(cell: Element) -> str:
    links = (link.get("{http://www.w3.org/1999/xlink}href", "") for link in cell.iter(_ODF("text", "a")))
    return next(links, "") or _formulas_link(cell.get(_ODF("table", "formula"), ""))


def _ods_text(cell: Element) -> str | None:
    for space in (part for tag in ("s", "tab", "line-break") for part in cell.iter(_ODF("text", tag))):
        space.text = " "
    shown = "\n".join("".join(paragraph.itertext()) for paragraph in cell.findall(_ODF("text", "p")))
    date = cell.get(_ODF("office", "date-value"), "").removesuffix("T00:00:00")
    return date or shown or cell.get(_ODF("office", "value")) or cell.get(_ODF("table", "formula"))


def workbook_text(data: bytes, syntaxes: Sequence[Syntax]) -> tuple[str, list[Fact]]:
    """The text, a line to a row, and any warnings. `syntaxes` has one for each game."""

    def holds_table(text: str) -> bool:
        rows = sum(any(syntax.is_row(Text(line, 0)) for syntax in syntaxes) for line in text.split("\n"))
        return rows > 1 or _HAS_TABLE.search(text) is not None

    sheets = {name: _text(cells, syntaxes) for name, cells in read_sheets(data).items()}
    names = [name for name, (text, _) in sheets.items() if holds_table(text)]
    if len(names) > 1:
        raise CitydeckError(Fact("several-worksheets", names=[f"'{name}'" for name in names]))
    name = next(iter(names or sheets), "")
    text, warnings = sheets.get(name, ("", []))
    return text, [Fact("one-worksheet", name=name), *warnings] if len(sheets) > 1 else warnings


def _text(cells: Sequence[Filled], syntaxes: Sequence[Syntax]) -> tuple[str, list[Fact]]:
    """A merged cell of the grid fills all that it covers. A merged title or value stands once."""

    def is_cell(text: str) -> bool:
        return any(syntax.file_shape.is_cell_like(text.partition(" ")[0]) for syntax in syntaxes)

    rows: list[dict[int, str]] = [{} for _ in range(max(cell.rows[-1] for cell in cells))]
    warnings = []
    for typed, down, across, merged, _ in cells:
        text = " ".join(typed.split())
        first = next(iter(rows[down[0] - 1].values()), text)  # A cell or a label, if this is a row of the grid.
        if merged and is_cell(text) and not text.isdigit() and (is_cell(first) or len(first) == 1):
            warnings = [Fact("merged-cells")]
        elif merged:
            down, across = down[:1], across[:1]
        for row, column in product(down, across):
            rows[row - 1][column] = text
    width = max(cell.columns[-1] for cell in cells)
    return "\n".join("".join(row.get(at + 1, "") + "\t" for at in range(width)) for row in rows), warnings
