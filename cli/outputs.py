"""Guards the files that a command is told to write, and writes them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from cli import console
from scorer.database.load import builtin_path
from scorer.errors import CitydeckError
from scorer.facts import Fact

# How our own tables of results start, also after a spreadsheet has saved them again.
_RESULTS = (b"sourcegametitledateverdict", b"rankplayer", b"citydeckstandings", b"iddatetimegametitle")
_STANDINGS_PDF = b"/Title (citydeck standings)"
_LARGEST_PDF = 8_000_000
_SUFFIXES = {"--sheet": ".pdf", "--markdown": ".md"}


def is_results(path: str | Path) -> bool:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        start = file.read(200)
        if start.startswith(b"%PDF-"):
            return _STANDINGS_PDF in file.read(_LARGEST_PDF)
        return bytes(byte for byte in start if byte in b"abcdefghijklmnopqrstuvwxyz").startswith(_RESULTS)


def same_file(name: str | Path, path: Path | None) -> bool:
    if path is None:
        return False
    both = os.path.exists(name) and os.path.exists(path)
    return os.path.samefile(name, path) if both else os.path.realpath(name) == os.path.realpath(path)


def check_outputs(outputs: Mapping[str, Path | None], sources: Sequence[str], *in_use: Path | None) -> None:
    """Refuses an output that would overwrite a source, a file in use or another output. The keys are the flags."""
    given = [(flag, path) for flag, path in outputs.items() if path]
    for at, (flag, path) in enumerate(given):
        if flag in _SUFFIXES and path.suffix.lower() not in ("", _SUFFIXES[flag]):
            raise CitydeckError(Fact("command.wrong-ending", flag=flag, path=path, endings=[_SUFFIXES[flag]]))
        if any(same_file(name, path) for name in sources):
            raise CitydeckError(Fact("command.overwrites-source", flag=flag, path=path))
        if any(same_file(name, path) for name in [*(str(used) for used in in_use if used), builtin_path()]):
            raise CitydeckError(Fact("command.overwrites-used", flag=flag, path=path))
        for other, _ in (output for output in given[:at] if same_file(output[1], path)):
            raise CitydeckError(Fact("command.same-output", other=other, flag=flag, path=path))
        if flag == "--csv" and path.is_file() and path.stat().st_size and not is_results(path):
            raise CitydeckError(Fact("command.not-results", path=path))


def save(path: Path, data: bytes, font_warning: str = "") -> None:
    from citydeck.files import write_whole

    write_whole(path, data)
    console.wrote(str(path))
    if font_warning:
        console.error(Fact("command.font-advice", note=font_warning))
