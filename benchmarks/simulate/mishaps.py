"""What may befall a Sprawlopolis city before it is photographed, aimed at fooling the reader."""

import random

import numpy as np

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array, Lying
from benchmarks.simulate.scenes import Scene, block_centre
from benchmarks.simulate.sprawlopolis import Dealt
from pnp.opolis.marks import BLOCK
from scorer.grid import Cell, beside, square

THINGS = surfaces.score_pad, surfaces.phone, surfaces.sleeve, surfaces.booklet, surfaces.napkin
_PLACES_TRIED = 400
_OVER_A_BLOCK = np.mgrid[-0.45:0.46:0.3, -0.45:0.46:0.3].reshape(2, -1).T * BLOCK


def _outer_card(game: Dealt, rng: random.Random) -> tuple[int, list[Cell]]:
    """A card that shows at the city's edge: its place in the order of play, and the cells that only it fills."""
    own = [
        [cell for cell in square(move.cell) if sum(cell in square(other.cell) for other in game.moves) == 1]
        for move in game.moves
    ]
    outer = [at for at, cells in enumerate(own) if any(n not in game.blocks for cell in cells for n in beside(cell))]
    if not outer:  # A heap, in which every card shares all its cells.
        return len(own) - 1, [*square(game.moves[-1].cell)]
    at = rng.choices(outer, [len(own[at]) for at in outer])[0]
    return at, own[at]


def _points(cells: list[Cell]) -> Array:
    return np.concatenate([_OVER_A_BLOCK + block_centre(cell) for cell in cells])


def covered(scene: Scene, game: Dealt, rng: random.Random) -> Scene:
    """Something hides an outer card, and as little else as it can, so that the rest looks like a whole city."""
    _, cells = _outer_card(game, rng)
    hidden, rest = _points(cells), _points([cell for cell in game.blocks if cell not in cells])
    noise = np.random.default_rng(rng.getrandbits(32))
    thing = Lying(rng.choice(THINGS)(noise), 0, 0, 0, surfaces.PER_MM, framed=False)

    def anywhere() -> Lying:
        placed = thing._replace(turn=90 * rng.randrange(4) + rng.gauss(0, 4))
        x, y = hidden.mean(axis=0) + placed.on_table(noise.uniform(-0.5, 0.5, 2) * rng.random() * thing.size)
        return placed._replace(x=x, y=y)

    def badness(placed: Lying) -> tuple[int, int]:
        over_card, over_rest = (np.all(np.abs(placed.own(p)) < placed.size / 2, axis=1).sum() for p in (hidden, rest))
        return -over_card, over_rest

    return scene._replace(clutter=[*scene.clutter, min((anywhere() for _ in range(_PLACES_TRIED)), key=badness)])


def slid(scene: Scene, game: Dealt, rng: random.Random) -> Scene:
    """An outer card lies 15 to 25 mm from its place, mostly along a row or a column."""
    at, _ = _outer_card(game, rng)
    away, towards = rng.uniform(15, 25), np.radians(rng.choice([0, 90, 180, 270, rng.uniform(0, 360)]))
    x, y = np.add(block_centre(game.moves[at].cell), np.divide(BLOCK, 2))
    card = scene.city[at]._replace(x=x + away * np.cos(towards), y=y + away * np.sin(towards))
    return scene._replace(city=[*scene.city[:at], card, *scene.city[at + 1 :]])
