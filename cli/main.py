"""The `citydeck` command."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from cli import console, windows
from scorer.errors import CitydeckError
from scorer.languages.catalogue import speak
from scorer.languages.speaker import TERMINAL

INTERRUPTED, PIPE_CLOSED = 130, 141


def _choose_language() -> None:
    if name := os.environ.get("CITYDECK_LANGUAGE"):
        from scorer.languages.files import load_language

        speak(load_language(name))


def _with_exit_codes(command: Callable[..., None]) -> Callable[..., None]:
    """Gives each way that a command can fail its message and exit code."""

    @wraps(command)
    def run(**options: Any) -> None:
        try:
            try:
                _choose_language()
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


# Each command's module in this package, and its function; or a function for each of its actions.
_COMMANDS: dict[str, tuple[str, str | dict[str, str]]] = {
    "score": ("score", "score"),
    "verify": ("verify", "verify"),
    "deal": ("deal", "deal"),
    "standings": ("standings", "standings"),
    "coach": ("coach", "coach"),
    "playtest": ("playtest", "playtest"),
    "print": ("printing", "print_kits"),
    "sheet": ("sheet", "sheet"),
    "rules": ("rules", "rules"),
    "calibrate": ("calibrate", "calibrate"),
    "serve": ("serve", "serve"),
    "site": ("site", "site"),
    "cards": ("cards", {"export": "export", "check": "check", "preview": "preview"}),
    "log": (
        "log",
        {
            "": "show",
            "add": "add",
            "list": "list_plays",
            "remove": "remove",
            "link": "link",
            "export": "export",
            "import": "import_plays",
        },
    ),
}
_PLAIN: dict[str, Any] = {"add_completion": False, "rich_markup_mode": None, "pretty_exceptions_enable": False}


def _command(name: str) -> Any:
    module, functions = import_module(f"cli.{_COMMANDS[name][0]}"), _COMMANDS[name][1]
    if isinstance(functions, str):
        command = typer.Typer(**_PLAIN)
        command.command(name)(_with_exit_codes(getattr(module, functions)))
        return typer.main.get_command(command)
    bare = "" in functions  # It does something with no action too.
    summary = getattr(module, functions[""]).__doc__ if bare else module.SUMMARY
    group = typer.Typer(name=name, help=summary, invoke_without_command=bare, no_args_is_help=not bare, **_PLAIN)
    for action, function in functions.items():
        (group.command(action) if action else group.callback())(_with_exit_codes(getattr(module, function)))
    return typer.main.get_command(group)


class _LazyCommands(TyperGroup):
    """Builds only the command that is run, which keeps start-up short. A mistyped one needs them all, for its hint."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [*_COMMANDS]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            if name not in self.commands:
                self.commands[name] = _command(name)
        return self.commands.get(cmd_name)


app = typer.Typer(cls=_LazyCommands, no_args_is_help=True, **_PLAIN)


@app.callback()
def citydeck(
    version: Annotated[bool, typer.Option("--version", callback=_version, help="Show the version.")] = False,
) -> None:
    """Print, score and check Sprawlopolis, Urbo and The Great City of Rome. Unofficial."""


def main() -> None:
    atexit.register(gc.freeze)  # A search for garbage at the exit would only delay it.
    console.set_up()
    arguments = windows.expanded(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
    app(arguments, prog_name="citydeck")
