"""The terminal: colour, errors and progress, each falling back to plain text."""

import codecs
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from scorer.text import printable

UNREADABLE = 2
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


def error(message: str) -> None:
    for line in message.split("\n"):
        print(f"citydeck: {printable(line)}", file=sys.stderr)


def wrote(path: object) -> None:
    """On standard error, since standard output may be JSON."""
    print(f"Wrote {printable(str(path))}", file=sys.stderr)


def save(path: Path, data: bytes) -> None:
    from citydeck.files import write_whole

    write_whole(path, data)
    wrote(path)


@contextmanager
def progress(label: str, total: int, long_from: int = _LONG_JOB) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, for a long job on a terminal."""
    if total < long_from or not sys.stderr.isatty():
        yield lambda count: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True, soft_wrap=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda count: bar.advance(task, count)
