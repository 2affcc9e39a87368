"""Writes files whole or not at all, and loses none.

One rule holds for every output. A file that citydeck wrote, and that nobody has changed since, is replaced.
Any other is first copied into a folder beside it, and the user is told.
"""

import errno
import hashlib
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.text import printable

KEPT = "citydeck-kept"
_ADVICE = {
    errno.ENOSPC: "full",
    errno.EACCES: "locked",
    errno.EPERM: "locked",
    errno.EISDIR: "folder",
    errno.EEXIST: "file",
}
_say = Speaker(TERMINAL).say


class Batch:
    """Files that are written beside their targets, and take their places only when all are complete."""

    def __init__(self) -> None:
        self.staged: dict[Path, Path] = {}

    def write(self, path: Path, data: bytes) -> None:
        with _explained(path):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, _say("command.a-folder"))
            if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
                path.write_bytes(data)
                return
            target = Path(os.path.realpath(path))
            if target.exists() and not (target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
                raise OSError(errno.EROFS, _say("command.read-only"))
            target.parent.mkdir(parents=True, exist_ok=True)
            self.staged[target] = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
            with self.staged[target].open("wb") as file:
                file.write(data)
                if target.exists():  # A power cut must not leave an empty file in its place.
                    file.flush()
                    os.fsync(file.fileno())
                    self.staged[target].chmod(target.stat().st_mode)


@contextmanager
def batch(keep_own: bool = False) -> Iterator[Batch]:
    """Writes several files, all or none. With `keep_own`, a copy is kept even of citydeck's own earlier output."""
    files, kept = Batch(), []
    try:
        yield files
        for target, staged in files.staged.items():
            with _explained(target):
                digest = _digest(staged)
                harmless = (digest, None if keep_own else _last_written(target))
                if target.exists() and target.stat().st_size and _digest(target) not in harmless:
                    kept.append(_keep_copy(target))
                os.replace(staged, target)
            _note_written(target, digest)
    finally:
        for staged in files.staged.values():
            with suppress(OSError):
                staged.unlink()
        if kept:
            note = _say("command.kept", count=len(kept), path=kept[0] if len(kept) == 1 else kept[0].parent)
            print(printable(f"citydeck: {note}"), file=sys.stderr)


def write_whole(path: Path, data: bytes) -> None:
    with batch() as files:
        files.write(path, data)


def _keep_copy(target: Path) -> Path:
    folder = target.with_name(KEPT)
    folder.mkdir(exist_ok=True)
    names = (f"{target.stem[:200]}-{number}{target.suffix}" if number > 1 else target.name for number in count(1))
    copy = next(folder / name for name in names if not os.path.lexists(folder / name))
    try:
        os.link(target, copy)
    except OSError:  # Not every file system has hard links.
        shutil.copy2(target, copy)
    return copy


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest_note(target: Path) -> Path:
    """Where the digest of what citydeck last wrote there is noted. Losing it only costs a needless copy."""
    from platformdirs import user_cache_path

    return user_cache_path("citydeck", appauthor=False) / "written" / hashlib.sha256(bytes(target)).hexdigest()


def _last_written(target: Path) -> str | None:
    with suppress(OSError, ValueError):
        return _digest_note(target).read_text("ascii")
    return None


def _note_written(target: Path, digest: str) -> None:
    with suppress(OSError):
        record = _digest_note(target)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(digest, "ascii")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = Fact(f"command.advice-{_ADVICE.get(error.errno or 0, 'other')}")
        raise CitydeckError(Fact("command.cannot-write", path=path, why=error.strerror, advice=advice)) from None
