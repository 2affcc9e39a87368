"""`citydeck enter`: asks for a table step by step, then scores and checks it."""

import os
import shlex
import signal
from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from citydeck.files import write_whole
from citydeck.interview import UNFINISHED, Interview, Query
from citydeck.sources import file_bytes
from cli import console, display, options
from cli.inputs import read_named
from cli.outputs import check_outputs, save
from scorer import referee
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.reading.encoding import decode
from scorer.reading.lines import tidied
from scorer.template import Template

INTERRUPTED = 128 + signal.SIGINT


def enter(
    game_name: options.GameName,
    template: Annotated[bool, Option("--template")] = False,
    save_city: Path | None = None,
    resume: Path | None = None,
    time_limit: options.TimeLimit = referee.TIME_LIMIT,
    cards: Path | None = None,
) -> None:
    database = load(cards)
    game = database.game(game_name)
    check_outputs({"--save-city": save_city}, [], cards)
    if template:
        text = Template(game, database.deck(game)).text(Speaker(TERMINAL, game.sections))
        return save(save_city, text.encode()) if save_city else print(text, end="")
    from cli.sitting import Sitting  # With the prompt library, which the help need not wait for.

    referee.check_time_limit(time_limit)
    interview = Interview(game, database)
    sitting = Sitting(interview, time_limit)
    if resume:
        sitting.go_to(*_resumed(interview, resume, database))
    try:
        report = sitting.run()
        if save_city:
            save(save_city, report.table.city.encode())
    except (KeyboardInterrupt, EOFError, SystemExit, CitydeckError) as stop:
        if isinstance(stop, CitydeckError):
            console.refuse(stop)
        if text := sitting.unfinished_file():
            flags = {"--cards": cards, "--save-city": save_city}
            _keep(text, game.name, save_city or (resume if resume and _is_unfinished(resume) else None), flags)
        else:
            console.error(Fact("enter.nothing-entered"))
        if isinstance(stop, SystemExit):
            raise
        raise Exit(INTERRUPTED if isinstance(stop, KeyboardInterrupt) else console.UNREADABLE) from None
    print(display.report_text(report))
    raise Exit(console.exit_code([report.status.verdict or ""]))


def _is_unfinished(path: Path) -> bool:
    try:
        return path.is_file() and tidied(decode(file_bytes(path))).lstrip().startswith(UNFINISHED)
    except CitydeckError:  # It is no text, but perhaps a photo.
        return False


def _resumed(interview: Interview, path: Path, database: Database) -> tuple[Query, str]:
    try:
        if _is_unfinished(path):
            return interview.resume(decode(file_bytes(path)))
        return interview.resume(read_named(str(path), database).table.city)
    except CitydeckError as error:
        raise error.at(display.short(str(path))) from None


def _keep(text: str, game: str, wanted: Path | None, flags: dict[str, Path | None]) -> None:
    """Writes an unfinished table, and says how to go on. If no file can be written, it is shown instead."""
    names = (f"{game}-unfinished{f'-{number}' * (number > 1)}.txt" for number in count(1))
    for path in filter(None, (wanted, Path(next(name for name in names if not os.path.lexists(name))))):
        try:
            write_whole(path, text.encode())
        except CitydeckError:
            continue
        given = (word for flag, own in {"--resume": path, **flags}.items() if own for word in (flag, str(own)))
        command = shlex.join(["citydeck", "enter", game, *given])
        return console.refuse(CitydeckError(Fact("enter.kept", path=path)).showing(command))
    console.refuse(CitydeckError(Fact("enter.not-kept")).showing(text))
