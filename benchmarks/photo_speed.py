"""How long each game's photos take, against Sprawlopolis's: python -m benchmarks.photo_speed [--app]"""

import compileall
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import ROOT, cost
from benchmarks.photos import Reader, in_app
from benchmarks.simulate import printings
from benchmarks.simulate.photo_sets import Options, simulated

_SEEDS, _OPTIONS = range(5000, 5020), Options(pixels=2000)
Timer = Callable[[Path], float]


def _command(source: Path) -> Timer:
    for package in "cli", "citydeck", "pnp", "scorer":
        compileall.compile_dir(source / package, quiet=1)
    return lambda photo: cost([sys.executable, "-m", "cli", "score", photo], (0, 2), source).seconds


def _reading(read: Reader) -> Timer:
    def seconds(photo: Path) -> float:
        start = time.perf_counter()
        read(photo.read_bytes(), None)
        return time.perf_counter() - start

    return seconds


def main(app: bool) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        today = _reading(stack.enter_context(in_app())) if app else _command(ROOT)
        rows = {"Sprawlopolis": ("ours", today), "Rome": ("rome", today), "Urbo": ("urbo", today)}
        if not app:
            rows["Sprawlopolis, read by release 2"] = "ours", _command(printings.release(2))
        for name in "ours", "rome", "urbo":
            for seed in _SEEDS:
                (folder / f"{name}-{seed}.jpg").write_bytes(simulated(name, seed, _OPTIONS)[1])
        turns = [
            [timer(folder / f"{name}-{seed}.jpg") for name, timer in rows.values()] for seed in (_SEEDS[0], *_SEEDS)
        ]
    times = dict(zip(rows, zip(*turns[1:], strict=True), strict=True))
    usual = median(times["Sprawlopolis"])
    for row, own in times.items():
        print(f"{row}: median {median(own) / usual:.2f} times Sprawlopolis's median, at most {max(own) / usual:.2f}")


if __name__ == "__main__":
    main("--app" in sys.argv)
