"""`citydeck print` against release 1 and protograf 0.6.0 on a like deck, and from 180 cards to 1,800.

protograf needs Python 3.13, so it has an environment of its own:

    git worktree add RELEASE_1 5edc1ec
    python3.13 -m venv PEER && PEER/bin/pip install protograf==0.6.0
    python -m benchmarks.printing RELEASE_1 PEER/bin/python
"""

import compileall
import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.measure import ROOT, Command, side_by_side

PEER_DECK = Path(__file__).with_name("peer_deck.py")


def printing(count: int, folder: Path, checkout: Path = ROOT) -> Command:
    """A deck of so many different cards, each with its own number, name and QR code."""
    section = yaml.safe_load((ROOT / "tests/cases/cards-v1.yaml").read_text(encoding="utf-8"))["sprawlopolis"]
    cards = section["cards"]
    section["cards"] = [{**cards[n % len(cards)], "number": n + 1, "name": f"Condition {n + 1}"} for n in range(count)]
    today = checkout == ROOT
    section |= {"retail-pairing": {1: 2, 2: 1}} if today else {}  # Each then prints its usual art.
    path = folder / f"{count}-{today}.yaml"
    path.write_text(yaml.safe_dump({"format": 1 + today, "sprawlopolis": section}), encoding="utf-8")
    for package in "citydeck", "cli", "pnp", "scorer":
        compileall.compile_dir(checkout / package, quiet=1)
    program = f"import sys; sys.path.insert(0, {str(checkout.resolve())!r}); from cli.main import main; main()"
    flags = "--only", "cards", "--marks", "--paper", "a4", "--cards", path, "--out", folder / checkout.name
    return [sys.executable, "-c", program, "print", "sprawlopolis", *flags]


def main(release_1: str, peer: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for count in 18, 180:
            now, then = side_by_side([printing(count, folder), printing(count, folder, Path(release_1))], 21)
            print(f"{count} cards: {now.cpu / then.cpu:.2f}x the processor time of release 1")
            commands = [printing(count, folder), [peer, PEER_DECK]]
            ours, theirs = side_by_side(commands, 3, folder=_with_count(folder, count))
            print(f"{count} cards: {theirs.cpu / ours.cpu:.1f}x as fast as protograf")
        few, many = side_by_side([printing(180, folder), printing(1800, folder)], 3)
        print(f"1,800 cards: {many.cpu / few.cpu:.1f}x the time of 180; peak memory {many.megabytes / 200:.2f}x 200 MB")


def _with_count(folder: Path, count: int) -> Path:
    (folder / "count.txt").write_text(str(count))  # protograf keeps the command line for itself.
    return folder


if __name__ == "__main__":
    main(*sys.argv[1:])
