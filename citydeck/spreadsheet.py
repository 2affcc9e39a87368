"""Writes rows as a CSV file that spreadsheets open correctly."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from scorer.text import printable


def as_text(value: object) -> object:
    """A spreadsheet runs text that starts like a formula; an apostrophe keeps it text."""
    if not isinstance(value, str):
        return value
    return printable(f"'{value}" if value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value)


def csv_file(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The byte-order mark is how Excel knows UTF-8. Quotes keep a ';' in a name from starting a new cell."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC, extrasaction="ignore")
    writer.writeheader()
    writer.writerows({key: as_text(value) for key, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")
