"""The help, and what is wrong with a command line. Typer cannot translate its own words, so none of them are shown."""

import textwrap
from collections.abc import Iterator
from typing import Any

from cli.console import say
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.catalogue import english, spoken
from scorer.text import nearest

_SUMMARY_WIDTH = 64


def help_id(words: list[str], parameter: Any) -> str:
    """The help of `log add --json` is the first there is of `log-add--json`, `log--json` and `--json`."""
    name = max(parameter.opts, key=len).removeprefix("--").replace("_", "-")
    ids = (f"{'-'.join(words[:count])}--{name}" for count in range(len(words), -1, -1))
    return next(id for id in ids if id in english().section("help"))


def write_help(command: Any, context: Any, formatter: Any) -> None:
    words = _words(context)
    formatter.write_usage(context.command_path, " ".join(_usage(command, words)), f"{say('usage.usage')} ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(say(f"help.{'-'.join(words) or 'citydeck'}"))
    for heading, names in getattr(command, "jobs", {}).items():
        with formatter.section(say(f"usage.job-{heading}")):
            formatter.write_dl([(name, _summary([*words, name], with_example=not words)) for name in names])
    if words and (example := _example(words)):
        with formatter.section(say("usage.example")):
            formatter.write_text(example)
    parameters = command.get_params(context)
    for heading, is_option in ("usage.arguments", False), ("usage.options", True):
        if rows := [_row(own, words) for own in parameters if _is_option(own) == is_option]:
            with formatter.section(say(heading)):
                formatter.write_dl(rows)
    for closing in filter(None, () if words else (say("usage.more-help"), spoken().note)):
        formatter.write_paragraph()
        formatter.write_text(closing)


def _words(context: Any) -> list[str]:
    return list(context.command_path.split()[1:])


def _is_option(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "option")


def _usage(command: Any, words: list[str]) -> Iterator[str]:
    yield f"[{say('usage.some-options')}]"
    for argument in (own for own in command.params if not _is_option(own)):
        name = _described(argument, words)[0]
        yield name if argument.required else f"[{name}]"
    if hasattr(command, "jobs"):
        yield say("usage.some-command")


def _example(words: list[str]) -> str:
    id = f"example-{'-'.join(words)}"
    return say(f"usage.{id}") if id in english().section("usage") else ""


def _summary(words: list[str], with_example: bool) -> str:
    """Typer would run the two lines together, but keeps a paragraph that starts with a backspace as it is."""
    summary, example = say(f"help.{'-'.join(words)}"), _example(words) if with_example else ""
    return f"\b\n{textwrap.fill(summary, _SUMMARY_WIDTH)}\n  {example}" if example else summary


def _described(parameter: Any, words: list[str]) -> tuple[str, str]:
    """A word for its value, and its help. A phrase starts with that word: `FILE | Another card database.`"""
    value, _, text = say(f"help.{help_id(words, parameter)}", games=[*load().games]).rpartition(" | ")
    if choices := getattr(parameter.type, "choices", None):
        return "|".join(map(str, choices)), text
    return value or (parameter.metavar or parameter.name.upper()).strip("[]"), text


def _row(parameter: Any, words: list[str]) -> tuple[str, str]:
    value, text = _described(parameter, words)
    if not _is_option(parameter):
        return value, text
    flags = ", ".join([*sorted(parameter.opts, key=len), *parameter.secondary_opts])
    default = parameter.default
    if parameter.is_flag:
        default = parameter.opts[0] if default else None
    if parameter.required:
        text = say("usage.required", help=text)
    elif default is not None:
        text = say("usage.default", help=text, default=f"{default:g}" if isinstance(default, float) else default)
    return flags if parameter.is_flag else f"{flags} {value}", text


def refusal(error: Any, context: Any) -> CitydeckError:
    """One of Typer's usage errors, in our words."""
    return _with_pointer(_mistake(error, context), context)


def no_such_command(name: str, context: Any) -> CitydeckError:
    near = nearest(name, context.command.commands)
    hint = Fact("did-you-mean", word=near) if near else None
    return _with_pointer(Fact("usage.no-such-command", text=name, hint=hint), context)


def _with_pointer(cause: Fact, context: Any) -> CitydeckError:
    example = _example(_words(context))
    ways = [Fact("usage.for-example", example=example)] if example else []
    return CitydeckError(cause).showing(*ways, Fact("usage.see-help", command=context.command_path))


def _mistake(error: Any, context: Any) -> Fact:
    if parameter := getattr(error, "param", None):
        name = parameter.opts[0] if _is_option(parameter) else _described(parameter, _words(context))[0]
        if type(error).__name__ == "MissingParameter":
            return Fact("usage.missing", what=name.removesuffix("..."))
        return Fact("usage.takes", flag=name, what=_wanted(parameter.type))
    if flag := getattr(error, "option_name", None):
        known = {name: own for own in context.command.get_params(context) for name in (*own.opts, *own.secondary_opts)}
        if flag in known:
            return Fact("usage.no-value" if known[flag].is_flag else "usage.needs-value", flag=flag)
        near = nearest(flag, known, 0.7)
        return Fact("usage.no-such-option", text=flag, hint=Fact("did-you-mean", word=near) if near else None)
    return Fact("usage.too-many")


def _wanted(kind: Any) -> Fact:
    """What a parameter of this type takes."""
    if choices := getattr(kind, "choices", None):
        return Fact("usage.one-of", choices=[*choices])
    if hasattr(kind, "readable"):
        return Fact("usage.a-file")
    number = Fact("usage.a-whole-number" if kind.name.startswith("int") else "usage.a-number")
    least, most = getattr(kind, "min", None), getattr(kind, "max", None)
    if least is None:
        return number
    return Fact("usage.at-least" if most is None else "usage.between", number=number, least=least, most=most)
