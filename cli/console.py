"""The terminal: messages, colour and progress, and what differs on Windows."""

import codecs
import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

import typer

from scorer.errors import CitydeckError
from scorer.facts import Message
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.text import printable

speaker = Speaker(TERMINAL)
say = speaker.say
UNREADABLE = 2
_EXIT_CODES = {"unreadable": UNREADABLE, "illegal": 1, "wrong-claim": 1, "undecided": 3}  # Gravest first.
_LONG_JOB = 10  # Steps from which a job shows a progress bar.
_ASCII = {"−": "-", "×": "x", "…": "...", "·": ".", "─": "-", "│": "|", **dict.fromkeys("┌┐└┘", "+")}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII.get(c) or ascii(c)[1:-1] for c in error.object[error.start : error.end]), error.end


def set_up() -> None:
    """Replaces characters that the terminal lacks, and makes SIGTERM and SIGHUP clean up as Ctrl-C does."""
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
    codecs.register_error("citydeck", _stand_in)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="citydeck")


def expanded(arguments: Sequence[str]) -> list[str]:
    """Expands wildcards and `~`, as Windows' shell does not. Typer would take the `[1]` in a name for a pattern."""
    import glob

    found = []
    for argument in arguments:
        name = os.path.expanduser(argument)
        is_pattern = any(sign in name for sign in "*?")
        found += (sorted(glob.glob(name.replace("[", "[[]"), recursive=True)) if is_pattern else []) or [name]
    return found


def is_closed_pipe(error: OSError, system: str = os.name) -> bool:
    return isinstance(error, BrokenPipeError) or (system == "nt" and error.errno == errno.EINVAL and not error.filename)


def has_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def bold(text: str, colour: str | None = None) -> str:
    return typer.style(text, fg=colour, bold=True) if has_colour() else text


def filled(text: str, colour: str) -> str:
    """Dark text on the nearest of the 256 colours, which more terminals have than true colour."""
    if not has_colour():
        return text
    channels = [int(colour[at : at + 2], 16) for at in (1, 3, 5)]
    red, green, blue = (max(0, round((channel - 55) / 40)) for channel in channels)
    is_grey = max(channels) - min(channels) < 20
    shade = min(255, 232 + sum(channels) // 30) if is_grey else 16 + 36 * red + 6 * green + blue
    return typer.style(text, fg=16, bg=shade)


def tell(id: str, /, **values: object) -> None:
    print(printable(say(id, **values)))


def error(*messages: Message, at: str = "") -> None:
    found = CitydeckError(*messages)
    for line in (found.at(at) if at else found).worded(TERMINAL).split("\n"):
        print(f"citydeck: {line}", file=sys.stderr)


def refuse(found: CitydeckError, at: str = "") -> None:
    """Its causes, and then its way on, with nothing before those lines."""
    error(*found.causes, at=at)
    for line in (line for message in found.way_on for line in speaker(message).split("\n")):
        print(f"  {printable(line)}", file=sys.stderr)


def exit_code(verdicts: Collection[str]) -> int:
    """That of the gravest verdict."""
    return next((code for verdict, code in _EXIT_CODES.items() if verdict in verdicts), 0)


def wrote(what: Message) -> None:
    """On standard error, since standard output may be JSON."""
    print(printable(say("command.wrote", what=what)), file=sys.stderr)


@contextmanager
def progress(label: Message, total: int, long_from: int = _LONG_JOB) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, for a long job on a terminal."""
    if total < long_from or not sys.stderr.isatty():
        yield lambda count: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True, soft_wrap=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task(speaker(label), total=total)
        yield lambda count: bar.advance(task, count)
