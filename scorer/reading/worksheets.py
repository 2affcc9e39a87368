"""The sheets of an .xlsx or .ods workbook as text, and the one of them that holds a city."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Text
from scorer.reading.cell_formats import as_shown, plain_number
from scorer.reading.encoding import one_line_ending
from scorer.reading.syntax import Syntax

# Strict Open XML is the usual kind under other namespaces, which openpyxl does not know.
_STRICT, _USUAL = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/"), rb"http://schemas.openxmlformats.org/\1/2006/"
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref\s*=\s*["']([^"']+)""")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_CONTROL = re.compile("_x(00[01][0-9A-F])_", re.IGNORECASE)  # Excel writes a carriage return as `_x000D_`.
_ODS_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:[0-9]+")
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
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
    shown: str = ""  # A number or a date as the spreadsheet shows it. `text` has it plainly, whatever its format.
    fault: Fact | None = None  # Why `text` is not what the person meant or sees.


Wanted = Callable[[str], bool]  # Chooses sheets by their names.
_Reader = Callable[[Wanted], Iterator[tuple[str, list[Filled]]]]


def read_sheets(data: bytes, hidden: bool = False) -> dict[str, list[Filled]]:
    """Each visible sheet that holds anything, by its name, row by row. With `hidden`, the others too."""
    return open_sheets(data, hidden)(lambda name: True)


def open_sheets(data: bytes, hidden: bool = False) -> Callable[[Wanted], dict[str, list[Filled]]]:
    """Returns a function that reads just the wanted sheets. Only they are held to the limits of a sheet."""
    with _reporting_damage():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            limits.check_size(size, limits.WORKBOOK_BYTES, Fact("reading.the-unpacked-workbook"))
            members = {name: archive.read(name) for name in archive.namelist()}
        if "xl/workbook.xml" in members:
            return partial(_within_limits, _open_xlsx(members, hidden))
        if b"spreadsheet" in members.get("mimetype", b""):
            return partial(_within_limits, _open_ods(members["content.xml"], hidden))
    raise CitydeckError(Fact("reading.no-workbook"))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except CitydeckError:
        raise
    except Exception as error:  # Whatever zip, zlib, XML and openpyxl raise.
        raise CitydeckError(Fact("reading.damaged-workbook")) from error


def _within_limits(read: _Reader, wanted: Wanted) -> dict[str, list[Filled]]:
    with _reporting_damage():
        sheets, size = {name: cells for name, cells in read(wanted) if cells}, 0
    for cells in sheets.values():  # A few bytes may stand for a great many cells, empty or not.
        height, width = max(cell.rows[-1] for cell in cells), max(cell.columns[-1] for cell in cells)
        if height > limits.WORKBOOK_ROWS or width > limits.WORKBOOK_COLUMNS:
            raise CitydeckError(_TOO_LARGE)
        size += height * width + sum(len(cell.text) * len(cell.rows) * len(cell.columns) for cell in cells)
    limits.check_size(size, limits.TEXT_BYTES, Fact("reading.the-workbook-text"))
    return sheets


def _open_xlsx(members: dict[str, bytes], hidden: bool) -> _Reader:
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
        book = load_workbook(file, data_only=True)
        formulas = load_workbook(file) if _FORMULA.search(xml) else book
    visible = [sheet for sheet in book.worksheets if hidden or sheet.sheet_state == "visible"]
    return partial(_xlsx_sheets, visible, formulas)


def _xlsx_sheets(visible: Sequence[Any], formulas: Any, wanted: Wanted) -> Iterator[tuple[str, list[Filled]]]:
    sheets = [sheet for sheet in visible if wanted(sheet.title)]
    if sum(sheet.max_row * sheet.max_column for sheet in sheets) > limits.WORKBOOK_ROWS * limits.WORKBOOK_COLUMNS:
        raise CitydeckError(_TOO_LARGE)
    for sheet in sheets:
        ends = {(area.min_row, area.min_col): (area.max_row, area.max_col) for area in sheet.merged_cells}
        filled = []
        for typed in (cell for row in formulas[sheet.title].iter_rows() for cell in row if cell.value is not None):
            top, left = start = typed.row, typed.column
            bottom, right = ends.get(start, start)
            place = Filled("", range(top, bottom + 1), range(left, right + 1), start in ends, _xlsx_link(typed))
            if (cell := _xlsx_cell(place, sheet.cell(top, left), typed)).text:
                filled.append(cell)
        yield sheet.title, filled


def _xlsx_cell(place: Filled, cell: Any, typed: Any) -> Filled:
    """`cell` has the value that the spreadsheet last worked out, and `typed` has any formula."""
    value = cell.value
    if value is None:  # A formula that gave an empty text has a type. One that was never worked out has none.
        return _unworked(place, str(typed.value)) if cell.data_type == "n" else place
    if cell.data_type == "e":
        return _error(place, value)
    if isinstance(value, str):
        return place._replace(text=one_line_ending(_CONTROL.sub(lambda found: chr(int(found[1], 16)), value)))
    is_day = isinstance(value, datetime.datetime) and value.time() == datetime.time()
    text = plain_number(value) if isinstance(value, float) else str(value.date() if is_day else value)
    shown = as_shown(value, cell.number_format)
    fault = Fact("reading.unknown-look", text=text) if shown is None else None
    return place._replace(text=text, shown=shown or "", fault=fault)


def _unworked(place: Filled, formula: str) -> Filled:
    """The formula stands for its value, which gives an error and not an empty cell."""
    return place._replace(text=formula, fault=Fact("reading.unworked-formula"))


def _error(place: Filled, text: str) -> Filled:
    return place._replace(text=text, fault=Fact("reading.error-cell", text=text))


def _xlsx_link(cell: Any) -> str:
    """Excel keeps what follows a link's `#` apart from the rest."""
    if cell.hyperlink:
        return "#".join(filter(None, (cell.hyperlink.target, cell.hyperlink.location)))
    return _formulas_link(str(cell.value))


def _formulas_link(formula: str) -> str:
    found = _LINK_FORMULA.match(formula)
    return found[1] if found else ""


def _open_ods(content: bytes, hidden: bool) -> _Reader:
    from defusedxml.ElementTree import fromstring

    root: Element = fromstring(content)
    unseen = {
        style.get(_ODF("style", "name"))
        for style in root.iter(_ODF("style", "style"))
        if any(part.get(_ODF("table", "display")) == "false" for part in style)
    }
    tables = {
        table.get(_ODF("table", "name"), ""): table
        for table in root.iter(_ODF("table", "table"))
        if hidden or table.get(_ODF("table", "style-name")) not in unseen
    }
    return lambda wanted: ((name, [*_ods_cells(table)]) for name, table in tables.items() if wanted(name))


def _ods_cells(table: Element) -> Iterator[Filled]:
    def count(element: Element, what: str) -> int:
        return max(1, int(element.get(_ODF("table", f"number-{what}"), 1)))

    top = 1
    for row in table.iter(_ODF("table", "table-row")):
        left, height = 1, count(row, "rows-repeated")
        for cell in row:
            width = count(cell, "columns-repeated")
            if cell.tag == _ODF("table", "table-cell"):
                down, across = count(cell, "rows-spanned"), count(cell, "columns-spanned")
                rows, columns = range(top, top + height * down), range(left, left + width * across)
                if (filled := _ods_cell(Filled("", rows, columns, down * across > 1, _ods_link(cell)), cell)).text:
                    yield filled
            left += width
        top += height


def _ods_link(cell: Element) -> str:
    links = (link.get("{http://www.w3.org/1999/xlink}href", "") for link in cell.iter(_ODF("text", "a")))
    return next(links, "") or _formulas_link(cell.get(_ODF("table", "formula"), ""))


def _ods_cell(place: Filled, cell: Element) -> Filled:
    for space in (part for tag in ("s", "tab", "line-break") for part in cell.iter(_ODF("text", tag))):
        space.text = " "
    paragraphs, formula = cell.findall(_ODF("text", "p")), cell.get(_ODF("table", "formula"))
    shown = "\n".join("".join(paragraph.itertext()) for paragraph in paragraphs)
    kind, number = cell.get(_ODF("office", "value-type")), cell.get(_ODF("office", "value"), "")
    if cell.get(_CALC_TYPE) == "error" or (formula and _ODS_ERROR.fullmatch(shown)):
        return _error(place, shown or formula or "")
    if formula and not paragraphs and not kind:
        return _unworked(place, formula)
    number = number and plain_number(float(number))
    whole = number if kind != "percentage" and number.lstrip("-").isdigit() else ""
    date = cell.get(_ODF("office", "date-value"), "").removesuffix("T00:00:00")
    return place._replace(text=date or whole or shown or number, shown=shown)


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
    for typed, down, across, merged, *_ in cells:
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
