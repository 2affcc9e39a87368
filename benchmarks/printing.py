"""`citydeck print` against protograf 0.6.0 on a plain deck: the shipped 18 cards, and 180. Then 180 against 1,800.

protograf needs Python 3.13, so it has an environment of its own:

    python3.13 -m venv PEER && PEER/bin/pip install protograf==0.6.0
    python -m benchmarks.printing PEER/bin/python [DECK.py]

DECK.py is another protograf script to compare with. It is given the number of cards.
"""

import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.measure import CITYDECK, ROOT, Command, side_by_side

PEER_DECK = Path(__file__).with_name("peer_deck.py")
SHIPPED = 18
TURNS = {SHIPPED: 15, 180: 3}  # By the number of cards.


def printing(count: int, folder: Path) -> Command:
    """The shipped deck, or its cards over and over, each with a number, a name and a QR code of its own."""
    command: Command = [CITYDECK, "print", "sprawlopolis", "--only", "cards", "--paper", "a4", "--out", folder]
    if count == SHIPPED:
        return command
    database = yaml.safe_load((ROOT / "cards.yaml").read_text(encoding="utf-8"))
    shipped = database["sprawlopolis"]["cards"]
    more = [{**shipped[n % SHIPPED], "number": n + 1, "name": f"Condition {n + 1}"} for n in range(SHIPPED, count)]
    expansion = {"format": database["format"], "extends": "built-in", "sprawlopolis": {"cards": more}}
    path = folder / f"{count}.yaml"
    path.write_text(yaml.safe_dump(expansion), encoding="utf-8")
    return [*command, "--cards", path]


def main(peer: str, deck: str | Path = PEER_DECK) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for count, turns in TURNS.items():
            peers: Command = [Path(peer).absolute(), Path(deck).absolute(), count]
            ours, theirs = side_by_side([printing(count, folder), peers], turns, folder=folder)
            wall, processor = theirs.seconds / ours.seconds, theirs.cpu / ours.cpu
            print(f"{count} cards: {wall:.1f}x as fast as protograf in wall time, {processor:.1f}x in processor time")
        few, many = side_by_side([printing(180, folder), printing(1800, folder)], 3)
        print(f"1,800 cards: {many.cpu / few.cpu:.1f}x the time of 180; peak memory {many.megabytes / 200:.2f}x 200 MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
