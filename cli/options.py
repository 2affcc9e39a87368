"""Options that several commands share, and the help of all, which is read from the catalogue when it is shown."""

import re
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option
from typer.core import TyperCommand, TyperGroup

from cli.console import say
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.catalogue import english

if TYPE_CHECKING:
    from pnp.layout.paper import Paper as PaperSize

MOST_OFFSET = 10
GameName = Annotated[str, Argument(metavar="GAME")]
Sources = Annotated[list[str], Argument(metavar="SOURCE...")]
Json = Annotated[bool, Option("--json")]
TimeLimit = Annotated[float, Option(min=0)]
Port = Annotated[int, Option(min=0, max=65535)]
Paper = Annotated[Literal["a4", "letter", "a3", "legal", "tabloid"] | None, Option(case_sensitive=False)]


def help_id(words: list[str], parameter: Any) -> str:
    """The help of `log add --json` is the first there is of `log-add--json`, `log--json` and `--json`."""
    name = parameter.opts[0].removeprefix("--").replace("_", "-")
    ids = (f"{'-'.join(words[:count])}--{name}" for count in range(len(words), -1, -1))
    return next(id for id in ids if id in english().section("help"))


def _describe(command: Any, context: Any) -> None:
    """An option's phrase starts with a word for its value, if it takes one: `FILE | Another card database.`"""
    words = context.command_path.split()[1:]
    command.help = say(f"help.{'-'.join(words) or 'citydeck'}")
    for parameter in command.get_params(context):
        value, _, parameter.help = say(f"help.{help_id(words, parameter)}", games=[*load().games]).rpartition(" | ")
        parameter.metavar = value or parameter.metavar


class CommandWithHelp(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _describe(self, ctx)
        super().format_help(ctx, formatter)


class GroupWithHelp(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _describe(self, ctx)
        super().format_help(ctx, formatter)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        before = f"{self.name}-" if ctx.parent else ""
        with formatter.section(say("command.commands")):
            formatter.write_dl([(name, say(f"help.{before}{name}")) for name in self.commands])


def paper_named(name: str | None) -> "PaperSize":
    from pnp.layout.paper import PAPERS, local_paper

    return PAPERS[name] if name else local_paper()


def paper_words(paper: str | None) -> Fact:
    return Fact("command.paper" if paper else "command.local-paper", paper=paper_named(paper).name)


def offset_of(text: str) -> tuple[float, float]:
    number = r"\s*([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*"
    found = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if found is None or max(abs(float(found[1])), abs(float(found[2]))) > MOST_OFFSET:
        raise CitydeckError(Fact("command.bad-offset", text=text, most=MOST_OFFSET))
    return float(found[1]), float(found[2])


def checked_url(url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[!-~]{1,200}", url, re.IGNORECASE):
        raise CitydeckError(Fact("command.bad-url", text=url))
    return url
