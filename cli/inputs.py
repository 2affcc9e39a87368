"""The sources that a command is given: files, folders, codes and standard input."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from citydeck.sources import Source, file_bytes, learnt_in, read_source, stream_bytes
from cli import console, display
from cli.outputs import is_results, same_file
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.code import looks_like_code
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import NO_OVERRIDES, Overrides, read_text

if TYPE_CHECKING:
    from scorer.league.deals import Deal

_NOT_SOURCES = ("thumbs.db", "desktop.ini", "citydeck-kept")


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
                console.error(Fact("command.inner-folder"), at=path)
            elif is_results(path):
                if not any(same_file(path, output) for output in outputs):
                    console.error(Fact("command.results-skipped"), at=path)
            elif os.path.isfile(path):
                yield path

    return [name for source in given for name in ([*files_in(source)] if os.path.isdir(source) else ()) or [source]]


def each_once(names: Iterable[str]) -> list[str]:
    """Without a file that is named twice, by whatever path."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(os.path.realpath(name) if os.path.exists(name) else name, name)
    return [*first.values()]


def read_named(
    name: str, database: Database, overrides: Overrides = NO_OVERRIDES, learnt: Path | None = None
) -> Source:
    """`learnt` is where the learnt cards are kept, if not in the usual place."""
    if name == "-":
        return read_source(stream_bytes(sys.stdin.buffer) if sys.stdin else b"", database, overrides, learnt_in(learnt))
    if os.path.isdir(name):
        raise CitydeckError(Fact("command.empty-folder"))
    if not os.path.exists(name) and any(map(looks_like_code, name.split())):
        return Source(read_text(name, database, overrides))
    if not os.path.exists(name) and name.casefold() in database.games:
        raise CitydeckError(Fact("command.game-as-source")).showing(Fact("command.ways-in", game=name.casefold()))
    if is_results(name):
        raise CitydeckError(Fact("command.results-given"))
    return read_source(file_bytes(name), database, overrides, learnt_in(learnt))


def no_source(database: Database) -> CitydeckError:
    ways = Fact("command.ways-in", game=Fact("command.any-game"))
    return CitydeckError(Fact("command.no-source")).showing(ways, Fact("command.games-are", games=database.games))


def show_unreadable(name: str, error: CitydeckError, as_json: bool) -> None:
    console.refuse(error, at=display.short(name))
    if as_json:
        print(json.dumps({"source": name, "error": error.worded(TERMINAL)}), flush=True)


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
            console.error(deal.table.speaker(TERMINAL)(warning), at=place)
        if not any(deal.is_same(other) for other in deals):
            deals.append(deal)
    return deals
