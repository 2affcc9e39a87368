"""What looking at the cards themselves tells, whatever their game."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from pnp.scan.city.plane import Plane
from pnp.scan.pixels import Floats, Pose, Pyramid

CERTAIN = 0.9995  # A chance of a card that needs no second look.
_BLOWN = 240
_SPOTS = np.mgrid[-0.45:0.46:0.1, -0.45:0.46:0.1].reshape(2, -1).T


class View(NamedTuple):
    """What the photo shows at one cell. The chance that `card` and `bare` leave is of something in the way."""

    pose: Pose  # Set right, if a card is there.
    card: float
    bare: float
    chances: dict[str, float]  # If it is a card: of each cell text, the likeliest first.

    @property
    def best(self) -> str:
        return next(iter(self.chances))


class Number(NamedTuple):
    """The number on a card that lies beside the city."""

    pose: Pose
    chances: Floats  # Of each number, from 0.
    retail: float  # The chance that the card is a bought one.


class Spot(NamedTuple):
    """Something as it was read, and its corners in the photo."""

    text: str
    outline: Floats
    unsure: bool


class Eye(Protocol):
    """Looks at one photo for one game's cards."""

    def guesses(self) -> Sequence[Pose]:
        """Roughly where cells seem to lie, the likeliest first."""

    def adapt(self, cells: Collection[Pose]) -> bool:
        """Takes these to be the city. Says whether everything now needs another look."""

    def numbers(self, plane: Plane, known: Sequence[Floats], wanted: int) -> list[Number]:
        """But for those at the `known` pixels. It looks harder if it has fewer than are `wanted`."""

    def look(self, poses: Sequence[Pose], twice: bool = False) -> list[View]:
        """`twice` takes more care."""


def ranked(texts: Sequence[str], chances: Floats) -> dict[str, float]:
    return {texts[at]: float(chances[at]) for at in np.argsort(-chances)}


def in_view(photo: Pyramid, pose: Pose, size: Floats) -> float:
    """The share of a cell that is in the photo."""
    return float(photo.holds(pose.pixels(_SPOTS * size)).mean())


def glare(photo: Pyramid, pose: Pose, size: Floats) -> float:
    """The share of a cell that is washed out."""
    return float((photo.cut(pose.centre, pose.axes * size / 12, (12, 12)).min(axis=2) >= _BLOWN).mean())
