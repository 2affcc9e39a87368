"""The `citydeck` command: it chooses the language, finds the command to run, and gives each failure its exit code."""

import atexit
import gc
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from cli import console, language
from cli.commands import Command, CommandGroup, need_a_command
from scorer.errors import CitydeckError
from scorer.facts import Fact

INTERRUPTED, PIPE_CLOSED = 130, 141
_PLAIN: dict[str, Any] = {"add_completion": False, "rich_markup_mode": None, "pretty_exceptions_enable": False}
_JOBS = {
    "score": ("enter", "score", "verify", "serve", "rules", "coach", "learn"),
    "print": ("print", "sheet", "calibrate"),
    "club": ("deal", "standings", "log", "site"),
    "design": ("cards", "playtest"),
}
_Function = Callable[..., object]


def _imported(command: str) -> _Function | Mapping[str, _Function]:
    """A command's function, or one for each of its actions. The action "" runs when none is named."""
    found: _Function | Mapping[str, _Function]
    match command:
        case "enter":
            from cli.enter import enter as found
        case "score":
            from cli.score import ScoreCommand as found
        case "verify":
            from cli.score import VerifyCommand as found
        case "learn":
            from cli.learn import learn as found
        case "deal":
            from cli.deal import deal as found
        case "standings":
            from cli.standings import standings as found
        case "coach":
            from cli.coach import coach as found
        case "playtest":
            from cli.playtest import playtest as found
        case "print":
            from cli.printing import print_kits as found
        case "sheet":
            from cli.sheets import sheet as found
        case "rules":
            from cli.rules import rules as found
        case "calibrate":
            from cli.sheets import calibrate as found
        case "serve":
            from cli.page import serve as found
        case "site":
            from cli.page import site as found
        case "cards":
            from cli.cards import ACTIONS as found
        case "log":
            from cli.log import ACTIONS as found
    return found


@contextmanager
def _exit_codes() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except CitydeckError as error:
        console.refuse(error)
        raise typer.Exit(console.UNREADABLE) from None
    except KeyboardInterrupt:
        console.error(Fact("command.interrupted"))
        raise typer.Exit(INTERRUPTED) from None
    except OSError as error:
        closed = console.is_closed_pipe(error)
        if not closed:
            console.error(Fact("at", place=error.filename or Fact("command.no-output"), cause=error.strerror))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python tries the unwritten output again.
        raise typer.Exit(PIPE_CLOSED if closed else console.UNREADABLE) from None


class _Citydeck(CommandGroup):
    def __init__(self, **settings: Any) -> None:
        """The commands are empty until one is asked for. Their names serve the help, and the hint for a typo."""
        super().__init__(**settings)
        self.commands = dict.fromkeys((name for names in _JOBS.values() for name in names), Command(None))

    @property
    def jobs(self) -> Mapping[str, Sequence[str]]:
        return _JOBS

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            return None
        found = _imported(cmd_name)
        if isinstance(found, Mapping):
            actions = {"": need_a_command, **found}
            own = typer.Typer(name=cmd_name, cls=CommandGroup, invoke_without_command=True, **_PLAIN)
        else:
            actions, own = {cmd_name: found}, typer.Typer(**_PLAIN)
        for action, function in actions.items():
            (own.command(action, cls=Command) if action else own.callback())(function)
        return typer.main.get_command(own)

    @_exit_codes()
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A command finds the language that the user named, if any, as its context's `obj`."""
        ctx.obj = language.choose(args)
        return super().parse_args(ctx, args)

    @_exit_codes()
    def invoke(self, ctx: Any) -> Any:
        return super().invoke(ctx)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"citydeck {version('citydeck')}")
        raise typer.Exit


def _citydeck(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", callback=_version)] = False
) -> None:
    """The options that stand before a command."""
    need_a_command(context)


app = typer.Typer(
    name="citydeck",
    cls=_Citydeck,
    callback=_citydeck,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    **_PLAIN,
)


def main() -> None:
    atexit.register(gc.freeze)  # A search for garbage at the exit would only delay it.
    console.set_up()
    app(console.expanded(sys.argv[1:]) if os.name == "nt" else sys.argv[1:], prog_name="citydeck")
