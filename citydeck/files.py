"""Writes files whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scorer.errors import CitydeckError
from scorer.words import printable

_ADVICE = {
    errno.ENOSPC: "The disk is full: free some space.",
    errno.EACCES: "If it is open in a viewer, close it; otherwise choose another place.",
    errno.EPERM: "If it is open in a viewer, close it; otherwise choose another place.",
    errno.EISDIR: "Give a file's name, not a folder's.",
    errno.EEXIST: "A file is in the way of its folder.",
}


class Batch:
    """Files that are written beside their targets, and take their places only when all are complete."""

    def __init__(self) -> None:
        self.staged: dict[Path, Path] = {}

    def write(self, path: Path, data: bytes) -> None:
        with _explained(path):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "it is a folder")
            if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
                path.write_bytes(data)
                return
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            self.staged[target] = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
            with self.staged[target].open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                self.staged[target].chmod(target.stat().st_mode)


@contextmanager
def batch() -> Iterator[Batch]:
    files = Batch()
    try:
        yield files
        for target, staged in files.staged.items():
            with _explained(target):
                os.replace(staged, target)
    finally:
        for staged in files.staged.values():
            with suppress(OSError):
                staged.unlink()


def write_whole(path: Path, data: bytes) -> None:
    with batch() as files:
        files.write(path, data)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, "Choose another place.")
        message = f"cannot write {path} ({error.strerror}). {advice} Any earlier file there is unchanged."
        raise CitydeckError(printable(message)) from None
