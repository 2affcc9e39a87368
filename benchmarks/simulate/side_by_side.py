"""Cities of Rome and Urbo, whose cards lie side by side."""

import random
from collections.abc import Mapping, Sequence

import numpy as np

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array, Lying
from benchmarks.simulate.scenes import Scene, by_hand, curled, random_clutter, random_shot, random_sleeve
from pnp.layout.pieces import POKER
from scorer.grid import Cell, around, beside
from scorer.rome.deck import CITY_SIDE

_MAX_GAP, _TOUCHING, _MAX_ASTRAY = 10, 0.25, 3  # Millimetres; the share of cities with no gaps; millimetres.
_LOOSE_GAP, _LOOSE_TURN = 32, 8.5  # With what the hand adds, these come to about 35 mm and 10°.
_UPSIDE_DOWN, _WITH_TOKENS = 0.2, 0.4


def rome_cells(rng: random.Random) -> list[Cell]:
    """8 to 16 cells that hang together within Rome's square."""
    cells, count = [(rng.randrange(CITY_SIDE), rng.randrange(CITY_SIDE))], rng.randint(8, CITY_SIDE**2)
    while len(cells) < count:
        cells.append(rng.choice([cell for cell in around(cells) if min(cell) >= 0 and max(cell) < CITY_SIDE]))
    return cells


def urbo_cells(rng: random.Random) -> list[Cell]:
    """A chain of 5 to 30 cells, each beside the last."""
    cells, count = [(0, 0)], rng.randint(5, 30)
    while len(cells) < count:
        free = [cell for cell in beside(cells[-1]) if cell not in cells]
        cells = [*cells, rng.choice(free)] if free else [(0, 0)]
    return cells


def _places(lines: Sequence[int], side: float, gap: float, widest: float, rng: random.Random) -> dict[int, float]:
    """The centres of these rows or columns, whose gaps differ a little."""
    numbers = range(min(lines), max(lines) + 1)
    steps = [side + min(gap * rng.uniform(0.7, 1.3), widest) for _ in numbers]
    return dict(zip(numbers, np.cumsum(steps).tolist(), strict=True))


def scene_of(
    city: Mapping[Cell, Array],
    rng: random.Random,
    pixels: int,
    loose: bool = False,
    size: tuple[float, float] = POKER,
    touching: float = _TOUCHING,
) -> Scene:
    """`city` holds each cell's picture, `size` is a card's, and `touching` is the chance of no gaps."""
    noise, sleeve = np.random.default_rng(rng.getrandbits(32)), random_sleeve(rng)
    gap = 2 * sleeve if rng.random() < touching else rng.uniform(2 * sleeve, _MAX_GAP)
    gap, widest = (rng.uniform(_MAX_GAP, _LOOSE_GAP), _LOOSE_GAP) if loose else (gap, _MAX_GAP)
    rows, columns = (_places([cell[axis] for cell in city], size[1 - axis], gap, widest, rng) for axis in (0, 1))
    cards = []
    for (row, column), picture in city.items():
        turn = 180 * (rng.random() < _UPSIDE_DOWN) + (rng.uniform(-_LOOSE_TURN, _LOOSE_TURN) if loose else 0)
        card = curled(picture, sleeve, rng)._replace(x=columns[column], y=rows[row], turn=turn)
        cards.append(by_hand(rng, card, min(_MAX_ASTRAY, 0.5 + gap / 2)))

    def on_a_card() -> tuple[float, float]:
        x, y = rng.choice(cards).on_table(noise.uniform(-0.4, 0.4, 2) * size)
        return x, y

    count = rng.randint(1, 3) if rng.random() < _WITH_TOKENS else 0
    tokens = [Lying(surfaces.token(noise), *on_a_card(), rng.uniform(0, 360), surfaces.PER_MM) for _ in range(count)]
    clutter = tokens + random_clutter(cards, rng, noise)
    return Scene(cards, [], [], clutter, random_shot(pixels, on_a_card(), bool(sleeve), rng))
