"""The `citydeck` command."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from citydeck.voices import TERMINAL
from cli import (
    calibrate,
    cards,
    coach,
    console,
    deal,
    log,
    printing,
    rules,
    score,
    serve,
    sheet,
    site,
    standings,
    verify,
    windows,
)
from scorer.errors import CitydeckError

INTERRUPTED, PIPE_CLOSED = 130, 141


def _explained(command: Callable[..., None]) -> Callable[..., None]:
    """Gives each way that a command can fail its message and exit code."""

    @wraps(command)
    def run(**options: Any) -> None:
        try:
            try:
                command(**options)
            finally:
                sys.stdout.flush()
        except CitydeckError as error:
            console.error(error.worded(TERMINAL))
            raise typer.Exit(console.UNREADABLE) from None
        except KeyboardInterrupt:
            console.error("interrupted. No file was left half written.")
            raise typer.Exit(INTERRUPTED) from None
        except OSError as error:
            closed = windows.is_closed_pipe(error)
            if not closed:
                console.error(f"{error.filename or 'cannot write the output'}: {error.strerror}")
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python tries the unwritten output again.
            raise typer.Exit(PIPE_CLOSED if closed else console.UNREADABLE) from None

    return run


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"citydeck {version('citydeck')}")
        raise typer.Exit


app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


@app.callback()
def citydeck(
    version: Annotated[bool, typer.Option("--version", callback=_version, help="Show the version.")] = False,
) -> None:
    """Print, score and check Sprawlopolis, Urbo and The Great City of Rome. Unofficial."""


_COMMANDS: dict[str, Callable[..., None]] = {
    "score": score.score,
    "verify": verify.verify,
    "deal": deal.deal,
    "standings": standings.standings,
    "coach": coach.coach,
    "print": printing.print_kits,
    "sheet": sheet.sheet,
    "rules": rules.rules,
    "calibrate": calibrate.calibrate,
    "serve": serve.serve,
    "site": site.site,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(_explained(_command))

_cards = typer.Typer(no_args_is_help=True, help="Export and check card databases.")
_cards.command("export")(_explained(cards.export))
_cards.command("check")(_explained(cards.check))
app.add_typer(_cards, name="cards")

_log = typer.Typer(invoke_without_command=True)
_log.callback()(_explained(log.show))
_ACTIONS: dict[str, Callable[..., None]] = {
    "add": log.add,
    "list": log.list_games,
    "remove": log.remove,
    "export": log.export,
    "import": log.import_games,
}
for _name, _command in _ACTIONS.items():
    _log.command(_name)(_explained(_command))
app.add_typer(_log, name="log")


def main() -> None:
    atexit.register(gc.freeze)  # A search for garbage at the exit would only delay it.
    console.set_up()
    arguments = windows.expanded(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
    app(arguments, prog_name="citydeck")
