"""What differs on Windows: its shell expands no wildcards, and a closed pipe has another error number."""

import errno
import glob
import os
from collections.abc import Sequence


def expanded(arguments: Sequence[str]) -> list[str]:
    """Expands wildcards and `~`. Typer's own expansion takes the `[1]` in a file's name for a pattern."""
    found = []
    for argument in arguments:
        name = os.path.expanduser(argument)
        is_pattern = any(sign in name for sign in "*?")
        found += (sorted(glob.glob(name.replace("[", "[[]"), recursive=True)) if is_pattern else []) or [name]
    return found


def is_closed_pipe(error: OSError, system: str = os.name) -> bool:
    return isinstance(error, BrokenPipeError) or (system == "nt" and error.errno == errno.EINVAL and not error.filename)
