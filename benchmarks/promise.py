"""Fits the weights in `scorer/opolis/coach/promise.py`, and prints them.

A quick player plays seeded deals, none of them the benchmark's. Least squares then finds how each sign of promise
foretells what the next moves gained, beyond what is usual for that turn and those conditions.
"""

import sys
from collections import Counter

import numpy as np

from benchmarks.coach import dealt
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.promise import Promise, share_kept
from scorer.opolis.position import Position

FIRST_SEED = 10_000
GAMES = 2000
SURVEYED = 8  # The player chooses among so many moves with the highest totals.
DISCOUNT = 0.85  # Each later move's gain counts for this share of the one before, to keep the noise down.
RIDGE = 30  # Pulls a weight with little evidence towards 0.


def samples(position: Position) -> list[tuple[Counter[str], float]]:
    """For each position of one game: its signs, and the gain that followed."""
    totals, promise = Totals(position.state), Promise(position.state)
    met: list[tuple[Counter[str], int]] = []
    while not position.over:
        moves, left = position.legal_moves(), len(position.hand) + len(position.pile) - 1
        best = sorted(zip(totals.of_moves(position, moves), moves, strict=True), key=lambda way: -way[0])[:SURVEYED]
        options = [(total, position.play(move)) for total, move in best]
        total, position = max(options, key=lambda way: way[0] + promise.points(way[1].state.blocks, left))
        signs = Counter({f"usual: {left} left": 10})
        for card in position.state.conditions:
            signs[f"usual: card {card.number}, {left // 3} left"] = 10
        for name, amount in promise.signs(position.state.blocks):
            signs[name] += amount * share_kept(left)  # type: ignore[assignment]
        met.append((signs, total))
    clear_caches()
    found, gain = [], 0.0
    for (signs, total), (_, later) in zip(reversed(met[:-1]), reversed(met[1:]), strict=True):
        gain = later - total + DISCOUNT * gain
        found.append((signs, gain))
    return found


def fit(rows: list[tuple[Counter[str], float]]) -> dict[str, float]:
    names = list(dict.fromkeys(name for signs, _ in rows for name in signs))
    x, y = np.array([[signs[name] for name in names] for signs, _ in rows]), np.array([gain for _, gain in rows])
    weights = np.linalg.solve(x.T @ x + RIDGE * np.eye(len(names)), x.T @ y)
    return {name: round(float(w), 2) for name, w in zip(names, weights, strict=True) if not name.startswith("usual")}


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print(fit([row for seed in range(FIRST_SEED, FIRST_SEED + games) for row in samples(dealt(seed))]))
