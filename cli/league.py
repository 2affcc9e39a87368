"""What `deal`, `standings`, `coach` and `log` share."""

from collections.abc import Sequence
from pathlib import Path

from citydeck.files import write_whole
from citydeck.terminal_phrases import TERMINAL
from cli import console, display
from cli.inputs import read_named
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.league.deals import Deal
from scorer.reading.tables import NO_OVERRIDES
from scorer.table import Table
from scorer.wording.text import printable

_WIDEST = 40


def read_table(name: str, database: Database) -> Table:
    return read_named(name, database, NO_OVERRIDES).table


def read_deal(name: str, database: Database) -> Deal:
    place = f"--deal {display.short(name)}"
    try:
        deal = Deal(read_table(name, database))
    except CitydeckError as error:
        raise error.at(place) from None
    for warning in deal.table.warnings:
        console.error(f"{place}: {deal.table.speaker(TERMINAL)(warning)}")
    return deal


def check_suffix(flag: str, path: Path | None, suffix: str) -> None:
    if path and path.suffix.lower() not in ("", suffix):
        raise CitydeckError(f"{flag} {path}: end the name in {suffix}.")


def save(path: Path, data: bytes) -> None:
    write_whole(path, data)
    console.wrote(path)


def columns(heading: str, rows: Sequence[Sequence[str]]) -> str:
    """The first row is the head. The last column is prose, and goes below its row."""
    rows = [[*map(printable, row)] for row in rows]
    *figures, _ = zip(*rows, strict=True)
    widths = [min(_WIDEST, max(map(len, column))) + 2 for column in figures]
    lines = [console.bold(display.paragraph(printable(heading)))]
    for at, (*cells, prose) in enumerate(rows):
        line = "".join(display.padded(f"{cell}  ", width) for cell, width in zip(cells, widths, strict=True))
        lines += [line.rstrip(), *[display.paragraph(prose, 6, "    - ")] * bool(at and prose)]
    return "\n".join(lines)
