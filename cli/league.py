"""What `deal`, `standings`, `coach` and `log` share."""

from pathlib import Path

from citydeck.files import write_whole
from citydeck.voices import TERMINAL
from cli import console, display
from cli.inputs import read_named
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.league.deals import Deal
from scorer.reading.tables import NO_OVERRIDES


def read_deal(name: str, database: Database) -> Deal:
    place = f"--deal {display.short(name)}"
    try:
        deal = Deal(read_named(name, database, NO_OVERRIDES).table)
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
