"""Times whole processes side by side."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
CITYDECK = Path(sys.executable).with_name("citydeck")
Command = Sequence[object]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # Peak memory. Linux counts the parent's at the fork too, so keep the parent small.
    cpu: float  # Seconds of the processor's time, which other work on the machine disturbs less.


def cost(command: Command, exits: Sequence[int] = (0,), folder: Path | None = None) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=folder)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in exits:
        raise RuntimeError(f"{command} exited with {process.returncode}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - start, megabytes, usage.ru_utime + usage.ru_stime)


def side_by_side(
    commands: Sequence[Command], runs: int, exits: Sequence[int] = (0,), folder: Path | None = None
) -> list[Cost]:
    """Each command's medians. They take turns, after one turn to warm up, so all meet the same machine."""
    for package in "cli", "citydeck", "pnp", "scorer":  # As pip does on installing; a checkout may have no bytecode.
        compileall.compile_dir(ROOT / package, quiet=1)
    turns = [[cost(command, exits, folder) for command in commands] for _ in range(runs + 1)][1:]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*turns, strict=True)]
