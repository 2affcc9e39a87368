"""How often a simulated photo is read exactly, and how long a reading takes."""

import random
import statistics
import sys
import time
from collections import Counter
from io import BytesIO
from multiprocessing import Pool

import numpy as np
from PIL import Image

from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import Dealt, deal
from citydeck.sources import read_source
from pnp.scan.detect import detect
from scorer import report
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.grid import trimmed
from scorer.reading.tables import Overrides
from scorer.sprawlopolis.game import GAME

GLARE_SHARE = 0.25


def simulated(seed: int, pixels: int | None = None) -> tuple[Dealt, bytes]:
    """A quarter of the photos have a spot of glare, 10 to 24 mm across, somewhere on the city."""
    rng = random.Random(f"photo {seed}")
    game = deal(load().deck(GAME), seed)
    shot = photos.random_shot(rng)
    if rng.random() < GLARE_SHARE:
        x, y = photos.block_centre(rng.choice(sorted(game.blocks)))
        shot = shot._replace(glare=[(x + rng.uniform(-22, 22), y + rng.uniform(-16, 16), rng.uniform(5, 12))])
    table = photos.sprawlopolis_table(game, rng)
    return game, photos.jpeg(photos.photograph(table, shot._replace(pixels=pixels or shot.pixels), rng))


def outcome(seed: int) -> str:
    game, data = simulated(seed)
    try:
        table = read_source(data, load(), Overrides()).table
    except CitydeckError:
        return "refused"
    turned = {(-row, -column): block.turned() for (row, column), block in game.blocks.items()}
    state = table.state_of(GAME)
    assert state
    same_city = state.blocks in (trimmed(game.blocks), trimmed(turned))
    exact = same_city and {card.number for card in state.conditions} == set(game.conditions)
    if table.doubts:
        return "exact, but flagged" if exact else "wrong, and flagged"
    return "exact" if exact else "SILENTLY WRONG"


def speed_ratio(seed: int) -> float:
    data = simulated(seed, 4000)[1]
    start = time.perf_counter()
    detect(np.asarray(Image.open(BytesIO(data))))
    middle = time.perf_counter()
    report.score(read_source(data, load(), Overrides()).table)
    return (time.perf_counter() - middle) / (middle - start)


def main(count: int = 200, first: int = 0) -> None:
    seeds = range(first, first + count)
    with Pool() as pool:
        outcomes = dict(zip(seeds, pool.map(outcome, seeds), strict=True))
    for name, number in Counter(outcomes.values()).most_common():
        examples = "" if name == "exact" else f" (seeds {[s for s in seeds if outcomes[s] == name][:12]})"
        print(f"{name}: {number} of {count}{examples}")
    ratios = [speed_ratio(seed) for seed in range(11)]
    print(
        f"12 megapixels, against decoding and one detector run: "
        f"median {statistics.median(ratios):.1f}x, worst {max(ratios):.1f}x"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
