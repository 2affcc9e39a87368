"""What every command has: `-h`, `--language`, and help and usage errors from the catalogue."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from cli.console import UNREADABLE

_UsageError: Any = typer.BadParameter.__base__  # Typer does not export it.


def _with_language(params: Sequence[Any] | None) -> list[Any]:
    """cli/language.py has read the flag's value by the time that a command is parsed."""
    return [*(params or ()), TyperOption(param_decls=["--language"], expose_value=False)]


@contextmanager
def _in_our_words(ctx: Any) -> Iterator[None]:
    try:
        yield
    except _UsageError as error:
        from cli.usage import refusal

        raise refusal(error, ctx) from None


class Command(TyperCommand):
    def __init__(self, name: str | None, params: Sequence[Any] | None = None, **settings: Any) -> None:
        super().__init__(name, params=_with_language(params), **settings)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _in_our_words(ctx):
            return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from cli.usage import write_help

        write_help(self, ctx, formatter)


class CommandGroup(TyperGroup):
    def __init__(self, params: Sequence[Any] | None = None, **settings: Any) -> None:
        super().__init__(params=_with_language(params), **settings)

    @property
    def jobs(self) -> Mapping[str, Sequence[str]]:
        """Its commands, under the headings of the help."""
        return {"actions": [*self.commands]}

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _in_our_words(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            from cli.usage import no_such_command

            raise no_such_command(args[0], ctx)
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from cli.usage import write_help

        write_help(self, ctx, formatter)


def need_a_command(context: typer.Context) -> None:
    """A group's callback. Without a command, it shows the help as an error."""
    if context.invoked_subcommand is None:
        typer.echo(context.get_help(), err=True)
        raise typer.Exit(UNREADABLE)
