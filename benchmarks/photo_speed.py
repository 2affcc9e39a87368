"""How long `citydeck score` takes on a 12-megapixel photo without marks, against release 1 on one with marks."""

import os
import random
import resource
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.simulate import printings
from benchmarks.simulate.camera import Shot, jpeg, photograph
from benchmarks.simulate.scenes import Printing, random_scene
from benchmarks.simulate.sprawlopolis import GAME, deal
from scorer.database.load import load
from scorer.opolis.deck import HOUSE, RETAIL

_PHOTOS = 7


def _seconds(source: Path, photo: Path) -> float:
    """Of processor time, for the whole command."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "cli", "score", str(photo)]
    writes_bytecode = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run(command, cwd=source, env=writes_bytecode, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _photo(seed: int, printing: Printing, pairing: str) -> bytes:
    rng = random.Random(seed)
    scene = random_scene(deal(load().deck(GAME), seed, pairing=pairing), printing, rng, 2, 4000)
    return jpeg(photograph(scene.table, Shot(4000, 20, 50 * seed, 1.2), rng))


def main() -> None:
    old, ratios = printings.release_1(), []
    with TemporaryDirectory() as folder:
        marked, plain = Path(folder, "marked.jpg"), Path(folder, "plain.jpg")
        for seed in range(_PHOTOS + 1):
            marked.write_bytes(_photo(seed, printings.printed(old), HOUSE))
            plain.write_bytes(_photo(seed, printings.ours("--no-marks"), RETAIL))
            ratios.append(_seconds(printings.ROOT, plain) / _seconds(old, marked))
    del ratios[0]  # That turn warmed up.
    print(f"median {statistics.median(ratios):.1f}x, worst {max(ratios):.1f}x, of {_PHOTOS} photos")


if __name__ == "__main__":
    main()
