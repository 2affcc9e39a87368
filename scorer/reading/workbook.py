"""An .xlsx workbook as tab-separated text, one line to a row."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

_HAS_KEYS = re.compile(r"^\s*(game|conditions|player)[:\t]", re.IGNORECASE | re.MULTILINE)


def workbook_text(data: bytes) -> tuple[str, list[Fact]]:
    """The text of the first sheet that holds a city, and any warnings."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which a city does not need.
            sheets = [(name, text) for name, text in _sheets(data) if text.strip()]
    except CitydeckError:
        raise
    except Exception as error:  # openpyxl passes on whatever zip, zlib and XML raise.
        raise CitydeckError("this workbook is damaged. Save it again as .xlsx or .csv.") from error
    if not sheets:
        return "", []
    name, text = next((sheet for sheet in sheets if _HAS_KEYS.search(sheet[1])), sheets[0])
    return text, [Fact("one-worksheet", name=name)] if len(sheets) > 1 else []


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise CitydeckError(
                "this is a zip archive or an office document, not a city. Save it as text, .csv or .xlsx."
            )
        size = sum(member.file_size for member in archive.infolist())
    limits.check_size(size, limits.WORKBOOK_BYTES, "the unpacked workbook")


def _sheets(data: bytes) -> Iterator[tuple[str, str]]:
    from openpyxl import load_workbook

    values, formulas = (load_workbook(io.BytesIO(data), read_only=True, data_only=on) for on in (True, False))
    for sheet, as_typed in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            yield sheet.title, "\n".join(_rows(sheet, as_typed))


def _rows(sheet: Any, as_typed: Any) -> Iterator[str]:
    sheet.reset_dimensions()  # A sheet's stated size is often wrong.
    as_typed.reset_dimensions()
    rows = zip(sheet.iter_rows(values_only=True), as_typed.iter_rows(values_only=True), strict=True)
    for number, (row, typed) in enumerate(rows, 1):
        if number > limits.WORKBOOK_ROWS or any(row[limits.WORKBOOK_COLUMNS :]):
            raise CitydeckError(
                f"the sheet is past the limit of {limits.WORKBOOK_ROWS} rows by {limits.WORKBOOK_COLUMNS} columns"
            )
        # A formula that was never worked out has no value: its text gives an error, not an empty cell.
        cells = [
            _text(text if value is None else value)
            for value, text in zip(row[: limits.WORKBOOK_COLUMNS], typed, strict=False)
        ]
        yield "\t".join(cells) + "\t"


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    return "" if value is None else " ".join(str(value).split())
