"""The sources that a command is given: files, folders, codes and standard input."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from citydeck.sources import Source, file_bytes, read_source, stream_bytes
from cli import console, display
from scorer.database.load import Database, builtin_path
from scorer.errors import CitydeckError
from scorer.formats.code import looks_like_code
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import NO_OVERRIDES, Overrides, read_text

if TYPE_CHECKING:
    from scorer.league.deals import Deal

_NOT_SOURCES = ("thumbs.db", "desktop.ini", "citydeck-kept")
# How our own tables of results start, also after a spreadsheet has saved them again.
_RESULTS = (b"sourcegametitledateverdict", b"rankplayer", b"citydeckstandings", b"iddatetimegametitle")
_STANDINGS_PDF = b"/Title (citydeck standings)"
_LARGEST_PDF = 8_000_000
_SUFFIXES = {"--sheet": ".pdf", "--markdown": ".md"}


def source_names(given: Sequence[str], outputs: Iterable[Path | None] = (), ignored: Sequence[Path] = ()) -> list[str]:
    """Replaces each folder by its files, leaving out hidden ones, `ignored`, and tables of results that we wrote.

    Any other file in it is a source, even if it is among `outputs`. `check_outputs` then refuses to write it.
    """
    outputs = list(outputs)

    def files_in(folder: str) -> Iterator[str]:
        for name in sorted(os.listdir(folder)):
            path = os.path.join(folder, name)
            if name.startswith((".", "~$")) or name.lower() in _NOT_SOURCES or any(same_file(path, p) for p in ignored):
                continue
            if os.path.isdir(path):
                console.error(f"{path}: a folder within a folder is not read. Name it to include it.")
            elif is_results(path):
                if not any(same_file(path, output) for output in outputs):
                    console.error(f"{path}: this is a table of results, and was skipped.")
            elif os.path.isfile(path):
                yield path

    return [name for source in given for name in ([*files_in(source)] if os.path.isdir(source) else ()) or [source]]


def each_once(names: Iterable[str]) -> list[str]:
    """Without a file that is named twice, by whatever path."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(os.path.realpath(name) if os.path.exists(name) else name, name)
    return [*first.values()]


def is_results(path: str | Path) -> bool:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        start = file.read(200)
        if start.startswith(b"%PDF-"):
            return _STANDINGS_PDF in file.read(_LARGEST_PDF)
        return bytes(byte for byte in start if byte in b"abcdefghijklmnopqrstuvwxyz").startswith(_RESULTS)


def same_file(name: str | Path, path: Path | None) -> bool:
    if path is None:
        return False
    both = os.path.exists(name) and os.path.exists(path)
    return os.path.samefile(name, path) if both else os.path.realpath(name) == os.path.realpath(path)


def check_outputs(outputs: Mapping[str, Path | None], sources: Sequence[str], *in_use: Path | None) -> None:
    """Refuses an output that would overwrite a source, a file in use or another output. The keys are the flags."""
    given = [(flag, path) for flag, path in outputs.items() if path]
    for at, (flag, path) in enumerate(given):
        if flag in _SUFFIXES and path.suffix.lower() not in ("", _SUFFIXES[flag]):
            raise CitydeckError(f"{flag} {path}: end the name in {_SUFFIXES[flag]}.")
        if any(same_file(name, path) for name in sources):
            raise CitydeckError(f"{flag} {path} would overwrite a source. Give another name.")
        if any(same_file(name, path) for name in [*(str(used) for used in in_use if used), builtin_path()]):
            raise CitydeckError(f"{flag} {path} would overwrite a file that this command uses. Give another name.")
        for other, _ in (output for output in given[:at] if same_file(output[1], path)):
            raise CitydeckError(f"{other} and {flag} would both write {path}. Give each a name of its own.")
        if flag == "--csv" and path.is_file() and path.stat().st_size and not is_results(path):
            raise CitydeckError(
                f"--csv {path}: this file is not a table of results, and may be somebody's entry. --csv takes the "
                "name to write, as in `--csv results.csv league`. Give another name, or delete the file."
            )


def read_named(name: str, database: Database, overrides: Overrides = NO_OVERRIDES) -> Source:
    if name == "-":
        return read_source(stream_bytes(sys.stdin.buffer) if sys.stdin else b"", database, overrides)
    if os.path.isdir(name):
        raise CitydeckError("this folder holds no files to read")
    if not os.path.exists(name) and any(map(looks_like_code, name.split())):
        return Source(read_text(name, database, overrides))
    if is_results(name):
        raise CitydeckError("this is a table of results, not one game's. Leave it out.")
    return read_source(file_bytes(name), database, overrides)


def read_deals(names: Sequence[str], database: Database) -> list["Deal"]:
    from scorer.league.deals import Deal

    deals: list[Deal] = []
    for name in names:
        place = f"--deal {display.short(name)}"
        try:
            deal = Deal(read_named(name, database).table)
        except CitydeckError as error:
            raise error.at(place) from None
        for warning in deal.table.warnings:
            console.error(f"{place}: {deal.table.speaker(TERMINAL)(warning)}")
        if not any(deal.is_same(other) for other in deals):
            deals.append(deal)
    return deals
