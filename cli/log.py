"""`citydeck log`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from cli import console, options
from cli.verify import TimeLimit
from scorer.errors import CitydeckError
from scorer.referee import report
from scorer.wording.text import counted, printable

if TYPE_CHECKING:
    from citydeck.log_file import LogFile
    from scorer.formats.log import Logged

File = Annotated[Path | None, Option("--log", metavar="FILE", help="Default: in your data folder.")]
Json = Annotated[bool, Option("--json", help="As JSON.")]


def _opened(file: Path | None) -> "LogFile":
    from citydeck.log_file import LogFile

    return LogFile(file)


def _line(game: "Logged") -> str:
    from citydeck.log import SHORT_ID, outcome_of, title_of

    return printable(
        f"{game.id[:SHORT_ID]}  {game.date}  {title_of(game.game)}  {outcome_of(game)}  {game.title}"
    ).rstrip()


def show(context: Context, as_json: Json = False, file: File = None, cards: options.Cards = None) -> None:
    """Keep your games. With no action, show your bests, win rates and combinations."""
    if context.invoked_subcommand:  # These flags may stand before the action too.
        context.default_map = {context.invoked_subcommand: {"as_json": as_json, "file": file, "cards": cards}}
        return
    from citydeck.log import headline_of, tally_json, tally_listings
    from cli.display import columns
    from scorer.database.load import load
    from scorer.league.tally import tally

    log = _opened(file)
    found = tally(log.games(), load(cards))
    if as_json:
        print(json.dumps(tally_json(found)))
        return
    tables = [columns(heading, [[*row, ""] for row in rows]) for heading, rows, _ in tally_listings(found)]
    print(headline_of(found), *tables, printable(f"The log is kept in {log.path}"), sep="\n\n")


def add(
    sources: options.Sources,
    as_json: Json = False,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    time_limit: TimeLimit = report.TIME_LIMIT,
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Check games, and add them."""
    from datetime import date

    from citydeck.terminal_phrases import TERMINAL
    from cli.display import short
    from cli.inputs import read_named, source_names
    from scorer.database.load import load
    from scorer.league.tally import logged
    from scorer.reading.tables import Overrides

    log, database, unread = _opened(file), load(cards), False
    for name in source_names(sources, [log.path]):
        try:
            checked = report.verify(
                read_named(name, database, Overrides(None, conditions, difficulty)).table, time_limit
            )
        except CitydeckError as error:
            unread = True
            console.error(error.at(short(name)).worded(TERMINAL))
            if as_json:
                print(json.dumps({"source": name, "error": error.worded(TERMINAL)}))
            continue
        game = logged(checked, date.today())
        [new] = log.add([game])
        done = f"{'Added' if new else 'Already in the log:'} {_line(game)}"
        print(json.dumps({"source": name, "added": new, **game._asdict()}) if as_json else done)
        for remark in (*(checked.check.remarks if checked.check else ()), *checked.table.warnings):
            console.error(f"{short(name)}: {checked.table.speaker(TERMINAL)(remark)}")
    raise Exit(console.UNREADABLE if unread else 0)


def list_games(as_json: Json = False, file: File = None, cards: options.Cards = None) -> None:
    """List the games, the oldest first."""
    for game in _opened(file).games():
        print(json.dumps(game._asdict()) if as_json else _line(game))


def remove(
    ids: Annotated[list[str], Argument(metavar="ID...", help="As `log list` shows them.")],
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Remove games."""
    for game in _opened(file).remove(ids):
        print(f"Removed {_line(game)}\nIts code adds it again: {printable(game.code)}")


def export(
    out: Annotated[Path, Argument(metavar="FILE.json")],
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Write the whole log as one file, for another computer or the page."""
    from citydeck.files import batch
    from cli.inputs import check_outputs
    from scorer.formats.log import encode

    log = _opened(file)
    check_outputs({"export": out}, [], log.path, cards)
    games = log.games()
    with batch(keep_own=True) as files:  # An earlier export may hold games that this log lacks.
        files.write(out, encode(games))
    console.wrote(f"{out}: {counted(len(games), 'game')}")


def import_games(
    source: Annotated[Path, Argument(metavar="FILE.json")],
    as_json: Json = False,
    file: File = None,
    cards: options.Cards = None,
) -> None:
    """Add the games of an exported log that are not here yet."""
    from citydeck.sources import file_bytes
    from scorer.formats.log import decode

    try:
        games = decode(file_bytes(source))
    except CitydeckError as error:
        raise error.at(str(source)) from None
    added = sum(_opened(file).add(games))
    known = len(games) - added
    done = f"Added {counted(added, 'game')}; {known} already in the log."
    print(json.dumps({"added": added, "known": known}) if as_json else done)
