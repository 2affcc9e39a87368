"""`citydeck log`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from cli import console, options
from cli.display import columns, short
from cli.inputs import check_outputs, read_named, source_names
from cli.verify import TimeLimit
from scorer import referee
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.languages.speaker import TERMINAL
from scorer.text import counted, printable

if TYPE_CHECKING:
    from citydeck.log_file import LogFile
    from scorer.formats.log import Play, Stored

File = Annotated[Path | None, Option("--log", metavar="FILE", help="Default: in your data folder.")]
Json = Annotated[bool, Option("--json", help="As JSON.")]
_DONE = {"added": "Added", "corrected": "Corrected", "known": "Already in the log:", "unfinished": "Not added:"}


def _opened(file: Path | None) -> "LogFile":
    from citydeck.log_file import LogFile

    return LogFile(file)


def read_log(file: Path | None) -> "Stored":
    """Each damaged record is named on standard error."""
    log = _opened(file)
    stored = log.read()
    for id, why in stored.damaged.items():
        mend = f"Import an export that has it, or run `citydeck log remove {id}`."
        console.error(f"{log.path}: the play {id} is damaged, and is left out: {why}. {mend}")
    return stored


def _line(play: "Play", database: Database, with_id: bool = True) -> str:
    from citydeck.log import outcome_of, title_of
    from scorer.league.log import SHORT_ID

    when, game = f"{play.date} {play.time}".strip(), title_of(play.game, database)
    parts = play.id[:SHORT_ID] if with_id else "", when, game, outcome_of(play), play.players, play.title
    return printable("  ".join(filter(None, parts)))


def show(context: Context, as_json: Json = False, file: File = None, cards: options.Cards = None) -> None:
    """Keep your plays. With no action, show your bests, win rates and combinations."""
    if context.invoked_subcommand:  # These flags may stand before the action too.
        context.default_map = {context.invoked_subcommand: {"as_json": as_json, "file": file, "cards": cards}}
        return
    from citydeck import log
    from scorer.league.tally import tally

    database = load(cards)
    found = tally(read_log(file).plays, database)
    if as_json:
        print(json.dumps(log.tally_json(found)))
        return
    headline = "\n".join(map(printable, [log.size_of(found), *map(log.reached, log.progress_shown(found))]))
    tables = map(columns, log.tally_listings(found, database))
    print(headline, *tables, printable(f"The log is kept in {_opened(file).path}"), sep="\n\n")


def add(
    sources: options.Sources,
    as_json: Json = False,
    date: Annotated[str | None, Option("--date", metavar="DATE", help="When it was played.")] = None,
    again: Annotated[bool, Option("--again", help="Add it even if the log has the same table.")] = False,
    replace: Annotated[str | None, Option(metavar="ID", help="The play that it corrects.")] = None,
    finished: Annotated[bool, Option("--finished", help="Add it even if the game is not over.")] = False,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    time_limit: TimeLimit = referee.TIME_LIMIT,
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Check games, and add them."""
    import datetime

    from citydeck.log_file import whole_id
    from scorer.league.dates import read_when
    from scorer.league.log import UNFINISHED, AddOptions
    from scorer.reading.tables import Overrides

    stored, database, unread = _opened(file), load(cards), False
    names = source_names(sources, ignored=[stored.path])
    if replace is not None and (again or len(names) > 1):
        raise CitydeckError("--replace corrects one play. Give it one source, and leave out --again.")
    corrects = "" if replace is None else whole_id(replace, stored.read())
    add_options = AddOptions(None if date is None else read_when(date), again, finished, corrects)
    for name in names:
        try:
            table = read_named(name, database, Overrides(None, conditions, difficulty)).table
            checked = referee.verify(table, time_limit)
            with stored.changing(database) as log:
                done, play, notes, _ = log.add(checked, datetime.date.today().isoformat(), add_options)
        except CitydeckError as error:
            unread = True
            console.error(error.at(short(name)).worded(TERMINAL))
            if as_json:
                print(json.dumps({"source": name, "error": error.worded(TERMINAL)}))
            continue
        say = checked.table.speaker(TERMINAL)
        if as_json:
            outcome = {"done": done, "notes": [*map(say, notes)]}
            print(json.dumps({"source": name, **outcome, **play._asdict()}))
        else:
            print(_DONE[done], _line(play, database, with_id=done != UNFINISHED))
        for remark in (*notes, *(checked.check.remarks if checked.check else ()), *checked.table.warnings):
            console.error(f"{short(name)}: {say(remark)}")
    raise Exit(console.UNREADABLE if unread else 0)


def list_plays(as_json: Json = False, file: File = None, cards: options.Cards = None) -> None:
    """List the plays, the oldest first."""
    database = load(cards)
    for play in read_log(file).plays:
        print(json.dumps(play._asdict()) if as_json else _line(play, database))


def remove(
    ids: Annotated[list[str], Argument(metavar="ID...", help="As `log list` shows them.")],
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Remove plays."""
    database = load(cards)
    for id, play in _opened(file).remove(ids).items():
        if play:
            print(f"Removed {_line(play, database)}")
            print(printable(f"To add it again: citydeck log add --date {play.date} {play.code}"))
        else:
            print(f"Removed {id}, which was damaged.")


def link(
    id: Annotated[str, Argument(metavar="ID", help="As `log list` shows it.")],
    as_json: Json = False,
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Print the link that sends a play to the BG Stats app."""
    from citydeck.bg_stats import bg_stats_link
    from citydeck.log_file import whole_id

    stored = _opened(file).read()
    id = whole_id(id, stored)
    if id in stored.damaged:
        raise CitydeckError(f"the play {id} is damaged: {stored.damaged[id]}.")
    url = bg_stats_link(next(play for play in stored.plays if play.id == id), load(cards))
    print(json.dumps({"id": id, "url": url}) if as_json else url)


def export(
    out: Annotated[Path, Argument(metavar="FILE", help="FILE.json for a log elsewhere, FILE.csv for a spreadsheet.")],
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Write the whole log as one file."""
    from citydeck.files import batch
    from citydeck.log import log_csv
    from scorer.formats.log import encode

    check_outputs({"export": out}, [], _opened(file).path, cards)
    if _promises_another_format(out.suffix.lower()):
        raise CitydeckError(f"{out}: the log is exported as JSON or CSV. End the name in .json or .csv.")
    plays = read_log(file).plays
    with batch(keep_own=True) as files:  # An earlier export may hold plays that this log lacks.
        files.write(out, log_csv(plays) if out.suffix.lower() == ".csv" else encode(plays))
    console.wrote(f"{out}: {counted(len(plays), 'game')}")


def _promises_another_format(suffix: str) -> bool:
    """An ending that says only "a copy", such as .bak or a date, promises none."""
    return suffix not in ("", ".json", ".csv", ".txt", ".log", ".bak", ".backup", ".old") and suffix[1].isalpha()


def import_plays(
    source: Annotated[Path, Argument(metavar="FILE.json")],
    as_json: Json = False,
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Add the plays of an exported log that are not here yet, and take over its corrections."""
    from citydeck.sources import file_bytes
    from scorer.formats.log import decode

    try:
        plays, damaged = decode(file_bytes(source))
    except CitydeckError as error:
        raise error.at(str(source)) from None
    database = load(cards)
    with _opened(file).changing(database) as log:
        merged = log.merge(plays)
    done = f"Added {counted(merged.added, 'game')}; {merged.corrected} corrected; {merged.known} already in the log."
    print(json.dumps(merged._asdict()) if as_json else done)
    if damaged:
        causes = (f"play {name} is damaged or cut short, and was left out: {why}." for name, why in damaged.items())
        raise CitydeckError(*causes).at(str(source))
