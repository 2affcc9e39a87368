"""What each game's cell classifier must do: say what lies in a cell, going by its picture alone."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from pnp.scan.pixels import Floats, Pose

LIKELY, SURE, CERTAIN = 0.5, 0.97, 0.9995  # Chances. A sure reading needs no warning; a certain one, no second pass.


class Prediction(NamedTuple):
    """What a classifier sees in one cell. Whatever chance `card` and `table` leave is that of an obstacle."""

    pose: Pose  # Corrected to fit the card, if there is one.
    card: float
    table: float
    chances: dict[str, float]  # Of each city-file text if it is a card, the likeliest first. May be empty.

    @property
    def best(self) -> str:
        return next(iter(self.chances), "")

    @property
    def best_chance(self) -> float:
        return self.chances.get(self.best, 0)


class CellClassifier(Protocol):
    """Classifies the cells of one photo, for one game."""

    patience: int  # After so many candidates that hold no card, the rest are not tried.

    def classify(self, poses: Sequence[Pose], careful: bool = False) -> list[Prediction]:
        """One prediction for each pose. `careful` allows slower methods, for the second pass over doubtful cells."""

    def candidates(self) -> Sequence[Pose]:
        """Roughly where cells seem to lie, the likeliest first."""

    def calibrate(self, cells: Collection[Pose]) -> bool:
        """Adjusts to the colours of a city in these cells. True if earlier predictions are now out of date."""
        return False


def ranked(texts: Sequence[str], chances: Floats) -> dict[str, float]:
    return {texts[at]: float(chances[at]) for at in np.argsort(-chances)}


def softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
