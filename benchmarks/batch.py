"""`citydeck verify` on a folder of 100 cities and on one of 1,000."""

import tempfile
from pathlib import Path

from benchmarks.measure import CITYDECK, side_by_side
from benchmarks.simulate.sprawlopolis import GAME, deal
from scorer.database.load import load


def main() -> None:
    deck = load().deck(GAME)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(count)) for count in (100, 1000)]
        for folder in folders:
            folder.mkdir()
            for seed in range(int(folder.name)):
                (folder / f"{seed}.txt").write_text(deal(deck, seed).text())
        few, many = side_by_side([[CITYDECK, "verify", folder, "--csv", f"{folder}.csv"] for folder in folders], 5)
    print(
        f"ten times the sources: {many.seconds / few.seconds:.1f}x the time, "
        f"{many.megabytes / few.megabytes:.2f}x the memory"
    )


if __name__ == "__main__":
    main()
