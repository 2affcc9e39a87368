"""How often a simulated photo is read exactly.

python -m benchmarks.photos ours release-1 retail --scans FOLDER [--count 300] [--first 0]
"""

import argparse
import random
from collections import Counter
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.simulate import printings
from benchmarks.simulate.camera import jpeg, photograph
from benchmarks.simulate.scenes import Printing, random_scene
from benchmarks.simulate.sprawlopolis import Dealt, deal
from pnp.scan.photo import read_photo
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.grid import trimmed
from scorer.reading.tables import NO_OVERRIDES
from scorer.sprawlopolis.deck import HOUSE, RETAIL
from scorer.sprawlopolis.game import GAME
from scorer.table import Table

KINDS = "retail", "ours", "release-1"
_PIXELS = {1280: 40, 1600: 25, 2048: 20, 2560: 12, 4000: 3}  # On the long side, and in how many photos of 100.
_CHAT = 1600  # Chat apps pass photos on at this size or less, and compress them hard.
_LOW_INK = 0.25


def _printing(kind: str, rng: random.Random, scans: Path | None) -> Printing:
    ink = "--ink", "low" if rng.random() < _LOW_INK else "full"
    if kind == "release-1":
        return printings.printed(printings.release_1(), *ink)
    if kind == "ours":
        return printings.ours("--no-marks", *ink)
    assert scans
    return printings.shifted(printings.scanned(scans), rng.uniform(0, 1.2))


def simulated(kind: str, seed: int, scans: Path | None = None, pixels: int | None = None) -> tuple[Dealt, bytes]:
    rng = random.Random(f"photo {kind} {seed}")
    game = deal(load().deck(GAME), seed, pairing=HOUSE if kind == "release-1" else RETAIL)
    pixels = pixels or rng.choices([*_PIXELS], [*_PIXELS.values()])[0]
    scene = random_scene(game, _printing(kind, rng, scans), rng, 5 if kind == "release-1" else 4, pixels)
    return game, jpeg(photograph(scene.table, scene.shot, rng), rng.randint(60, 80) if pixels <= _CHAT else 88)


def is_right(table: Table, game: Dealt, pairing: str) -> bool:
    """The city either way up, the conditions, and no claim to be the other printing."""
    state = table.state_of(GAME)
    turned = {(-row, -column): block.turned() for (row, column), block in game.blocks.items()}
    return bool(
        state
        and state.blocks in (trimmed(game.blocks), trimmed(turned))
        and {card.number for card in state.conditions} == set(game.conditions)
        and state.pairing in ("any", pairing)
    )


def outcome(kind: str, game: Dealt, data: bytes) -> str:
    try:
        photo = read_photo(np.asarray(Image.open(BytesIO(data))), load(), NO_OVERRIDES)
    except CitydeckError:
        photo = None
    if photo is None:
        return "refused"
    right = is_right(photo.table, game, HOUSE if kind == "release-1" else RETAIL)
    if photo.table.doubts:
        return "right, but unsure" if right else "wrong, and unsure"
    return "exact" if right else "SILENTLY WRONG"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=KINDS)
    parser.add_argument("--scans", type=Path, help="the retail cards, as faces/NN.jpg and conditions/NN.jpg")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    if "retail" in options.kinds and not options.scans:
        parser.error("retail needs --scans")
    seeds = range(options.first, options.first + options.count)
    for kind in options.kinds:
        outcomes = {seed: outcome(kind, *simulated(kind, seed, options.scans)) for seed in seeds}
        for name, number in Counter(outcomes.values()).most_common():
            examples = "" if name == "exact" else f" (seeds {[s for s in seeds if outcomes[s] == name][:20]})"
            print(f"{kind}: {name}: {number} of {options.count}{examples}", flush=True)


if __name__ == "__main__":
    main()
