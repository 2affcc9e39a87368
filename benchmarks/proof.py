"""The build proof on dealt games, and on the same cities with one block mistyped.

The games take turns through the pairings, and none has a `deck` line.

python -m benchmarks.proof [GAME]
"""

import statistics
import sys
import time
from collections import Counter

import citydeck
from benchmarks.measure import CITYDECK, side_by_side
from benchmarks.simulate.sprawlopolis import GAME, Dealt, deal, mistype
from scorer.database.load import load
from scorer.opolis.game import of_family
from scorer.referee import TIME_LIMIT

GAMES = 1000


def measure(name: str, games: list[Dealt], start_up: float) -> None:
    verdicts: Counter[str] = Counter()
    seconds = []
    for game in games:
        text = game.text()
        start = time.perf_counter()
        verdicts[citydeck.verify(text)["verdict"]] += 1
        seconds.append(time.perf_counter() - start)
    median, slowest = statistics.median(seconds) / start_up, max(seconds) / TIME_LIMIT
    print(f"{name}: {dict(verdicts)}; median {median:.2f}x start-up; slowest {slowest:.2f}x the time limit")


def main() -> None:
    [start_up] = side_by_side([[CITYDECK, "--help"]], 11)
    deck = load().deck(of_family(load().game(sys.argv[1])) if sys.argv[1:] else GAME)
    games = [deal(deck, seed, pairing=deck.pairings[seed % len(deck.pairings)]) for seed in range(GAMES)]
    sizes = [len(game.blocks) for game in games]
    print(f"{GAMES} cities of {min(sizes)} to {max(sizes)} blocks; quartiles {statistics.quantiles(sizes)}")
    measure("dealt", games, start_up.seconds)
    measure("mistyped", [mistype(game, seed) for seed, game in enumerate(games)], start_up.seconds)


if __name__ == "__main__":
    main()
