"""`citydeck log`"""

import datetime
import json
import os
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from citydeck.bg_stats import bg_stats_link
from citydeck.files import batch
from citydeck.log import log_csv, outcome_of, progress_shown, reached, size_of, tally_json, tally_listings, title_of
from citydeck.log_file import LogFile, whole_id
from citydeck.sources import file_bytes
from cli import console
from cli.display import columns, short
from cli.inputs import read_named, show_unreadable, source_names
from cli.options import Json, Sources, TimeLimit
from cli.outputs import check_outputs
from scorer import referee
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.log import Play, Stored, check_importable, decode, details_of, encode, from_details
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.league.dates import read_when
from scorer.league.log import SHORT_ID, UNFINISHED, Addition, AddOptions
from scorer.league.tally import tally
from scorer.reading.tables import Overrides
from scorer.text import printable


def read_log(path: Path | None) -> Stored:
    """Each damaged record is named on standard error."""
    log = LogFile(path)
    stored = log.read()
    for id, why in stored.damaged.items():
        console.error(Fact("command.play-left-out", id=id, why=why), at=str(log.path))
    return stored


def _line(play: Play, database: Database, with_id: bool = True) -> str:
    when, game = f"{play.date} {play.time}".strip(), title_of(play.game, database)
    parts = play.id[:SHORT_ID] if with_id else "", when, game, outcome_of(play), play.players, play.title
    return printable("  ".join(filter(None, parts)))


def show(context: Context, as_json: Json = False, log: Path | None = None, cards: Path | None = None) -> None:
    if context.invoked_subcommand:  # These flags may stand before the action too.
        context.default_map = {context.invoked_subcommand: {"as_json": as_json, "log": log, "cards": cards}}
        return
    database = load(cards)
    found = tally(read_log(log).plays, database)
    if as_json:
        print(json.dumps(tally_json(found)))
        return
    headline = "\n".join(map(printable, [size_of(found), *map(reached, progress_shown(found))]))
    tables = map(columns, tally_listings(found, database))
    print(headline, *tables, printable(console.say("command.log-place", path=LogFile(log).path)), sep="\n\n")


def add(
    sources: Sources,
    as_json: Json = False,
    date: str | None = None,
    again: Annotated[bool, Option("--again")] = False,
    replace: str | None = None,
    restore: str | None = None,
    finished: Annotated[bool, Option("--finished")] = False,
    conditions: str | None = None,
    difficulty: str | None = None,
    time_limit: TimeLimit = referee.TIME_LIMIT,
    log: Path | None = None,
    cards: Path | None = None,
) -> None:
    stored, database, unread = LogFile(log), load(cards), False
    if restore is not None:
        if len(sources) > 1 or any((date, again, replace, finished, conditions, difficulty)):
            raise CitydeckError(Fact("command.restore-alone"))
        play = from_details(restore, sources[0])
        with stored.changing(database) as plays:
            addition = plays.restore(play)
        _show_addition(sources[0], addition, console.speaker, database, as_json)
        return
    names = source_names(sources, ignored=[stored.path])
    if replace is not None and (again or len(names) > 1):
        raise CitydeckError(Fact("command.replace-one"))
    corrects = "" if replace is None else whole_id(replace, stored.read())
    add_options = AddOptions(None if date is None else read_when(date), again, finished, corrects)
    for name in names:
        try:
            table = read_named(name, database, Overrides(None, conditions, difficulty)).table
            checked = referee.verify(table, time_limit)
            with stored.changing(database) as plays:
                addition = plays.add(checked, datetime.date.today().isoformat(), add_options)
        except CitydeckError as error:
            unread = True
            show_unreadable(name, error, as_json)
            continue
        say = checked.table.speaker(TERMINAL)
        _show_addition(name, addition, say, database, as_json)
        for remark in (*addition.notes, *(checked.check.remarks if checked.check else ()), *checked.table.warnings):
            console.error(say(remark), at=short(name))
    raise Exit(console.UNREADABLE if unread else 0)


def _show_addition(source: str, addition: Addition, say: Speaker, database: Database, as_json: bool) -> None:
    done, play, notes, _ = addition
    if as_json:
        print(json.dumps({"source": source, "done": done, "notes": [*map(say, notes)], **play._asdict()}))
    else:
        console.tell(f"command.log-{done}", play=_line(play, database, with_id=done != UNFINISHED))


def list_plays(as_json: Json = False, log: Path | None = None, cards: Path | None = None) -> None:
    database = load(cards)
    for play in read_log(log).plays:
        print(json.dumps(play._asdict()) if as_json else _line(play, database))


def remove(
    ids: Annotated[list[str], Argument(metavar="ID...")], log: Path | None = None, cards: Path | None = None
) -> None:
    database = load(cards)
    for id, play in LogFile(log).remove(ids).items():
        if play:
            console.tell("command.removed", play=_line(play, database))
            console.tell("command.add-again", command=_restoring_command(play, log))
        else:
            console.tell("command.removed-damaged", id=id)


def _restoring_command(play: Play, log: Path | None) -> str:
    words = ["citydeck", "log", "add", play.code, "--restore", details_of(play)]
    words += ["--log", str(log.absolute())] if log else []
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def link(
    id: Annotated[str, Argument(metavar="ID")],
    as_json: Json = False,
    log: Path | None = None,
    cards: Path | None = None,
) -> None:
    stored = LogFile(log).read()
    id = whole_id(id, stored)
    if id in stored.damaged:
        raise CitydeckError(Fact("command.play-damaged", id=id, why=stored.damaged[id]))
    url = bg_stats_link(next(play for play in stored.plays if play.id == id), load(cards))
    print(json.dumps({"id": id, "url": url}) if as_json else url)


def export(out: Annotated[Path, Argument(metavar="FILE")], log: Path | None = None, cards: Path | None = None) -> None:
    check_outputs({"export": out}, [], LogFile(log).path, cards)
    if _promises_another_format(out.suffix.lower()):
        raise CitydeckError(Fact("command.log-ending", path=out))
    plays = read_log(log).plays
    with batch(keep_own=True) as files:  # An earlier export may hold plays that this log lacks.
        files.write(out, log_csv(plays) if out.suffix.lower() == ".csv" else encode(plays))
    console.wrote(Fact("command.exported", path=out, count=len(plays)))
    if out.suffix.lower() != ".csv":
        try:
            check_importable(plays)
        except CitydeckError as error:
            console.error(Fact("command.export-too-large", why=error.causes[0]))


def _promises_another_format(suffix: str) -> bool:
    """An ending that says only "a copy", such as .bak or a date, promises none."""
    return suffix not in ("", ".json", ".csv", ".txt", ".log", ".bak", ".backup", ".old") and suffix[1].isalpha()


def import_plays(
    source: Annotated[Path, Argument(metavar="FILE.json")],
    as_json: Json = False,
    log: Path | None = None,
    cards: Path | None = None,
) -> None:
    try:
        plays, damaged = decode(file_bytes(source))
    except CitydeckError as error:
        raise error.at(str(source)) from None
    database = load(cards)
    with LogFile(log).changing(database) as own:
        merged = own.merge(plays)
    done = console.say("command.imported", **merged._asdict())
    print(json.dumps(merged._asdict()) if as_json else done)
    if damaged:
        causes = (Fact("command.play-cut-short", id=name, why=why) for name, why in damaged.items())
        raise CitydeckError(*causes).at(str(source))


ACTIONS: dict[str, Callable[..., None]] = {
    "": show,
    "add": add,
    "list": list_plays,
    "remove": remove,
    "link": link,
    "export": export,
    "import": import_plays,
}
