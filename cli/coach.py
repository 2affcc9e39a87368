"""`citydeck coach`"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from cli import options
from scorer.opolis.coach import COACH_SECONDS

if TYPE_CHECKING:
    from scorer.league.coaching import Coached


def coach(
    source: Annotated[str, Argument(metavar="SOURCE", help="A deal, a table with a hand, or a finished city.")],
    as_json: Annotated[bool, Option("--json", help="One JSON object.")] = False,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    time_limit: Annotated[float, Option(min=0, metavar="SECONDS", help="More searches wider.")] = COACH_SECONDS,
    cards: options.Cards = None,
) -> None:
    """Give hints for a hand, par for a deal, or a better place for one card of a finished city."""
    import json

    from cli.display import short
    from cli.inputs import read_named
    from scorer.database.load import load
    from scorer.errors import CitydeckError
    from scorer.languages.speaker import TERMINAL
    from scorer.league import coaching
    from scorer.reading.tables import Overrides

    database = load(cards)
    try:
        coached = coaching.coach(
            read_named(source, database, Overrides(None, conditions, difficulty)).table, time_limit
        )
    except CitydeckError as error:
        if as_json:
            print(json.dumps({"source": source, "error": error.worded(TERMINAL)}))
        raise error.at(short(source)) from None
    print(json.dumps(coached.as_json(source, TERMINAL)) if as_json else "\n".join(_lines(coached)))


def _lines(coached: "Coached") -> Iterator[str]:
    from cli.console import bold
    from cli.display import board_lines, paragraph
    from scorer.languages.speaker import TERMINAL
    from scorer.text import printable

    table, advice = coached.table, coached.advice
    say = table.speaker(TERMINAL)
    yield bold(say(coached.headline))
    if par := advice.par:
        yield from ("", *board_lines(table.with_state(par.state).boards[0]), "")
        yield from (f"{number:>4}. {say(step.fact)}" for number, step in enumerate(par.build, 1))
    if found := advice.hints or advice.elsewhere:
        yield from (paragraph(say(coached.line(option)), 4, "  - ") for option in found)
        yield from ("", bold("Before"), *board_lines(table.boards[0]), "")
        yield bold("After the first of these" if advice.hints else "After")
        yield from board_lines(table.with_state(found[0].state).boards[0])
    yield from ("", *(paragraph(say(caution)) for caution in coached.cautions))
    yield from (paragraph(printable(say(warning)), 9, "Warning: ") for warning in coached.warnings)
