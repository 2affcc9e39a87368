"""`citydeck score` on a full city, against a program that only imports Typer and PyYAML."""

import sys

from benchmarks.measure import CITYDECK, ROOT, side_by_side

if __name__ == "__main__":
    commands = (
        [sys.executable, "-c", "import typer, yaml"],
        [CITYDECK, "score", ROOT / "examples/sprawlopolis.txt"],
    )
    empty, score = side_by_side(commands, 41)
    print(f"score takes {score.seconds / empty.seconds:.2f}x as long as the empty program")
