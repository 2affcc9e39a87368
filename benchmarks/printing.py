"""`citydeck print` against protograf 0.6.0 on a like deck, and from 180 cards to 1,800.

protograf needs Python 3.13, so it has an environment of its own:

    python3.13 -m venv PEER && PEER/bin/pip install protograf==0.6.0
    python -m benchmarks.printing PEER/bin/python
"""

import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.measure import CITYDECK, ROOT, Command, side_by_side

PEER_DECK = Path(__file__).with_name("peer_deck.py")


def printing(count: int, folder: Path) -> Command:
    """A deck of so many different cards, each with its own number, name and QR code."""
    section = yaml.safe_load((ROOT / "cards.yaml").read_text(encoding="utf-8"))["sprawlopolis"]
    cards = section["cards"]
    section["cards"] = [{**cards[n % len(cards)], "number": n + 1, "name": f"Condition {n + 1}"} for n in range(count)]
    path = folder / f"{count}.yaml"
    path.write_text(yaml.safe_dump({"format": 2, "sprawlopolis": section}), encoding="utf-8")
    return [
        CITYDECK,
        "print",
        "sprawlopolis",
        "--only",
        "cards",
        "--paper",
        "a4",
        "--cards",
        path,
        "--out",
        folder,
    ]


def main(peer: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for count in 18, 180:
            ours, theirs = side_by_side(
                [printing(count, folder), [peer, PEER_DECK]], 5, folder=_with_count(folder, count)
            )
            print(f"{count} cards: {theirs.seconds / ours.seconds:.1f}x as fast as protograf")
        few, many = side_by_side([printing(180, folder), printing(1800, folder)], 5)
        print(
            f"1,800 cards: {many.seconds / few.seconds:.1f}x the time of 180; "
            f"peak memory {many.megabytes / 200:.2f}x 200 MB"
        )


def _with_count(folder: Path, count: int) -> Path:
    (folder / "count.txt").write_text(str(count))  # protograf keeps the command line for itself.
    return folder


if __name__ == "__main__":
    main(*sys.argv[1:])
