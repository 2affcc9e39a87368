"""Means and rates with their 95% confidence intervals.

What is observed within one game hangs together, as when only one seat can win. So the unit of chance is the game, and
a mean's error is that of a ratio of two sums over the games.
"""

import math
from typing import NamedTuple

_Z = 1.96
FEWEST_GAMES = 5  # With fewer, a mean's spread is too little known to give an interval.
_NARROW = 0.03  # A rate whose interval is narrower gets a decimal place.


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None


class Sums:
    """All that is needed of one figure's observations, however many games there were."""

    def __init__(self) -> None:
        self.games = 0
        self.total = self.count = self._total_squares = self._products = self._count_squares = 0.0

    def add_game(self, total: float, count: int) -> None:
        """One game's observations: their sum, and how many there were."""
        self.games += 1
        self.total += total
        self.count += count
        self._total_squares += total * total
        self._products += total * count
        self._count_squares += count * count

    def merge(self, other: "Sums") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def estimate(self, rate: bool) -> Estimate:
        mean = self.total / self.count
        squares = max(0, self._total_squares - 2 * mean * self._products + mean * mean * self._count_squares)
        variance = squares * self.games / max(1, self.games - 1) / self.count**2
        if rate:
            # As many independent trials as would vary so much. Where too little varied to tell, one for each game.
            known = self.games >= FEWEST_GAMES and not math.isclose(variance, 0, abs_tol=1e-12)
            trials = min(self.count, mean * (1 - mean) / variance) if known else self.games
            return Estimate(mean, *_wilson(mean, trials))
        if self.games < FEWEST_GAMES:
            return Estimate(mean, None, None)
        error = _student(self.games - 1) * math.sqrt(variance)
        return Estimate(mean, mean - error, mean + error)


def _wilson(rate: float, trials: float) -> tuple[float, float]:
    """Wilson's interval, which stays within 0 and 1, and has a width even when nothing or all was won."""
    weight = _Z**2 / trials
    middle = (rate + weight / 2) / (1 + weight)
    error = _Z * math.sqrt((rate * (1 - rate) + weight / 4) / trials) / (1 + weight)
    return max(0, min(rate, middle - error)), min(1, max(rate, middle + error))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by the first terms of its series. It is within 2% from 4 degrees upwards."""
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)


def figure(estimate: Estimate | None, rate: bool) -> str:
    """Such as "27% (24–30)" or "86.8 ± 0.9"."""
    if estimate is None:
        return "–"
    value, low, high = estimate
    if low is None or high is None:
        return f"{decimal(value)} ± ?"
    if rate:
        digits = 1 if high - low < _NARROW else 0
        return f"{value:.{digits}%} ({100 * low:.{digits}f}–{100 * high:.{digits}f})"
    digits = 2 if 0 < high - value < 0.1 else 1
    return f"{decimal(value, digits)} ± {high - value:.{digits}f}"


def decimal(value: float, digits: int = 1) -> str:
    return f"{value:z.{digits}f}".replace("-", "−")
