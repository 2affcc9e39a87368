"""`citydeck coach`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from cli import console, options
from cli.console import bold
from cli.display import board_lines, build_lines, paragraph, warning_lines
from cli.inputs import read_named, show_unreadable
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.languages.speaker import TERMINAL
from scorer.league import coaching
from scorer.opolis.coach import COACH_SECONDS
from scorer.reading.tables import Overrides


def coach(
    source: Annotated[str, Argument(metavar="SOURCE")],
    as_json: options.Json = False,
    conditions: str | None = None,
    difficulty: str | None = None,
    time_limit: options.TimeLimit = COACH_SECONDS,
    cards: Path | None = None,
) -> None:
    database, overrides = load(cards), Overrides(None, conditions, difficulty)
    try:
        coached = coaching.coach(read_named(source, database, overrides).table, time_limit)
    except CitydeckError as error:
        show_unreadable(source, error, as_json)
        raise Exit(console.UNREADABLE) from None
    print(json.dumps(coached.as_json(source, TERMINAL)) if as_json else "\n".join(_lines(coached)))


def _lines(coached: coaching.Coached) -> Iterator[str]:
    table, advice = coached.table, coached.advice
    say = table.speaker(TERMINAL)
    yield bold(say(coached.headline))
    if par := advice.par:
        yield from ("", *board_lines(table.with_state(par.state).boards[0]), "", *build_lines(par.build, say))
    if found := advice.hints or advice.elsewhere:
        yield from (paragraph(say(coached.line(option)), 4, "  - ") for option in found)
        yield from ("", bold(say.say("command.before")), *board_lines(table.boards[0]), "")
        yield bold(say.say("command.after-first" if advice.hints else "command.after"))
        yield from board_lines(table.with_state(found[0].state).boards[0])
    yield from ("", *(paragraph(say(caution)) for caution in coached.cautions))
    yield from warning_lines(coached.warnings, say)
