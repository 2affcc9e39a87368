"""The proof with an order: seeded games under their own deal, and under the same cards in another order."""

import random
import statistics
import time
from collections import Counter

import citydeck
from benchmarks.simulate.sprawlopolis import GAME, Dealt, from_a_hand
from scorer.database.load import load
from scorer.league.deals import make_deal
from scorer.reading.tables import NO_OVERRIDES
from scorer.referee import TIME_LIMIT

GAMES = 1000
REVERSED = 200


def measure(name: str, games: list[Dealt]) -> None:
    verdicts: Counter[str] = Counter()
    shares = []
    for game in games:
        start = time.process_time()
        verdicts[citydeck.verify(game.text())["verdict"]] += 1
        shares.append((time.process_time() - start) / TIME_LIMIT)
    print(f"{name}: {dict(verdicts)}; CPU: median {statistics.median(shares):.3f}x, most {max(shares):.2f}x the limit")


def main() -> None:
    deals = (make_deal(load(), str(seed), NO_OVERRIDES).terms for seed in range(GAMES))
    games = [from_a_hand(load().deck(GAME), deal.conditions, deal.order, seed) for seed, deal in enumerate(deals)]
    measure("as dealt", games)
    measure("reversed", [game._replace(order=game.order[::-1]) for game in games[:REVERSED]])
    shuffle = random.Random(0).sample
    measure("in another order", [game._replace(order=shuffle(game.order, len(game.order))) for game in games])


if __name__ == "__main__":
    main()
