"""A workbook as tab-separated text, one line to a row."""

import io
import re
import zipfile
from collections.abc import Callable, Sequence

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.reading.shape import FileShape
from scorer.reading.worksheets import Worksheet, ods_sheets, xlsx_sheets

_HAS_TABLE = re.compile(r"^\s*(game|conditions|player)[:\t]|\bCD[0-9]+-\w{16}", re.IGNORECASE | re.MULTILINE)


def workbook_text(data: bytes, shapes: Sequence[FileShape]) -> tuple[str, list[Fact]]:
    """The text of the one sheet that holds a city, and any warnings."""

    def is_cell(text: str) -> bool:
        return any(shape.is_cell_like(text.partition(" ")[0]) for shape in shapes)

    sheets = [sheet for sheet in _sheets(data) if any(map(any, sheet.rows))]
    if not sheets:
        return "", []
    tables = [sheet for sheet in sheets if _holds_table(sheet, is_cell)]
    if len(tables) > 1:
        raise CitydeckError(Fact("several-worksheets", names=[f"'{sheet.name}'" for sheet in tables]))
    sheet = (tables or sheets)[0]
    warnings = [Fact("one-worksheet", name=sheet.name)] if len(sheets) > 1 else []
    if _unmerge(sheet, is_cell):
        warnings.append(Fact("merged-cells"))
    return _text(sheet), warnings


def _sheets(data: bytes) -> list[Worksheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            is_ods = "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(100)
            if "xl/workbook.xml" not in names and not is_ods:
                raise CitydeckError(
                    "this is a zip archive or an office document, not a city. Save it as text, .csv, .xlsx or .ods."
                )
            size = sum(member.file_size for member in archive.infolist())
            limits.check_size(size, limits.WORKBOOK_BYTES, "the unpacked workbook")
            return [*ods_sheets(archive)] if is_ods else [*xlsx_sheets(archive)]
    except CitydeckError:
        raise
    except Exception as error:  # Whatever zip, zlib, XML and openpyxl raise.
        raise CitydeckError("this workbook is damaged. Save it again as .xlsx or .csv.") from error


def _text(sheet: Worksheet) -> str:
    return "\n".join("\t".join(row) + "\t" for row in sheet.rows)


def _holds_table(sheet: Worksheet, is_cell: Callable[[str], bool]) -> bool:
    filled = ([cell for cell in row if cell and not cell.isdigit()] for row in sheet.rows)
    return bool(_HAS_TABLE.search(_text(sheet))) or sum(len(row) > 1 and all(map(is_cell, row)) for row in filled) > 1


def _unmerge(sheet: Worksheet, is_cell: Callable[[str], bool]) -> bool:
    """Copies each merged cell of the grid into all that it covers, and says whether there were any."""
    rows, left_to_fill = sheet.rows, limits.GRID_SIDE**2
    for top, left, height, width in sheet.merged:
        text = rows[top][left] if top < len(rows) and left < len(rows[top]) else ""
        first = next(filter(None, rows[top])) if text else ""
        if text and not text.isdigit() and is_cell(text) and (is_cell(first) or len(first) == 1):
            if (left_to_fill := left_to_fill - height * width) < 0:
                raise CitydeckError(f"merged cells cover more than the limit of {limits.GRID_SIDE**2:,} cells")
            rows += ([] for _ in range(top + height - len(rows)))
            for row in rows[top : top + height]:
                row[len(row) :] = [""] * (left - len(row))
                row[left : left + width] = [text] * width
    return left_to_fill < limits.GRID_SIDE**2
