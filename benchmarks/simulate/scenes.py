"""A game's table as a café leaves it, and how someone might photograph it."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array, Lying, Shot, turning
from benchmarks.simulate.sprawlopolis import Dealt
from pnp.opolis.marks import BLOCK
from scorer.grid import Cell

_CARD_LENGTH = 2 * BLOCK[0]
_SLEEVED = 0.35


class Printing(NamedTuple):
    """The pictures of a deck: faces by face number, and condition sides by their own."""

    faces: Mapping[int, Array]
    conditions: Mapping[int, Array]


class Scene(NamedTuple):
    city: list[Lying]  # In playing order.
    conditions: list[Lying]
    spare: list[Lying]
    clutter: list[Lying]
    shot: Shot

    @property
    def table(self) -> list[Lying]:
        return [*self.city, *self.conditions, *self.spare, *self.clutter]


def block_centre(cell: Cell) -> tuple[float, float]:
    return (cell[1] + 0.5) * BLOCK[0], (cell[0] + 0.5) * BLOCK[1]


def by_hand(rng: random.Random, card: Lying, astray: float) -> Lying:
    """The card as a person lays it: up to `astray` millimetres off, and turned by up to half as many degrees."""
    away, towards = astray * rng.random(), rng.uniform(0, 2 * np.pi)
    turn = card.turn + rng.uniform(-astray, astray) / 2
    return card._replace(x=card.x + away * np.cos(towards), y=card.y + away * np.sin(towards), turn=turn)


def curled(picture: Array, sleeve: float, rng: random.Random) -> Lying:
    """A card with a random curl, in a clear sleeve that stands out by so many millimetres."""
    per_mm = max(picture.shape) / _CARD_LENGTH
    if sleeve:
        picture = picture if picture.shape[2] == 4 else cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)
        rim = round(sleeve * per_mm)
        picture = cv2.copyMakeBorder(picture, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=(235, 235, 240, 70))
    return Lying(picture, 0, 0, 0, per_mm, rng.uniform(0, 2.5))


def _beside(others: Sequence[Lying], things: Sequence[Lying], gap: float, rng: random.Random) -> list[Lying]:
    """Slides these things together out from the middle of the others, until they are this far from each."""
    x, y = np.mean([(other.x, other.y) for other in others], axis=0)
    towards = rng.uniform(0, 2 * np.pi)
    while True:
        x, y = x + 8 * np.cos(towards), y + 8 * np.sin(towards)
        moved = [thing._replace(x=thing.x + x, y=thing.y + y) for thing in things]
        if not any(_near(thing, other, gap) for thing in moved for other in reversed(others)):
            return moved


def _near(one: Lying, other: Lying, gap: float) -> bool:
    grown = (one.x, one.y), (one.size + 2 * gap).tolist(), one.turn
    return bool(cv2.rotatedRectangleIntersection(grown, ((other.x, other.y), other.size.tolist(), other.turn))[0])


def random_sleeve(rng: random.Random) -> float:
    """The millimetres by which a deck's sleeves stand out, or 0 if it has none."""
    sleeve = rng.uniform(0.8, 1.5)
    return sleeve if rng.random() < _SLEEVED else 0


def random_scene(game: Dealt, printing: Printing, rng: random.Random, astray: float, pixels: int) -> Scene:
    """A game of Sprawlopolis."""
    noise, sleeve, city = np.random.default_rng(rng.getrandbits(32)), random_sleeve(rng), []
    for number, (row, column), turned in game.moves:
        card = curled(printing.faces[number], sleeve, rng)
        city.append(
            by_hand(rng, card._replace(x=(column + 1) * BLOCK[0], y=(row + 1) * BLOCK[1], turn=180 * turned), astray)
        )

    turn = rng.choice([0, 0, 90, 180, 270, rng.uniform(0, 360)])
    conditions, down, gap = [], rng.random() < 0.3, rng.uniform(3, 15)
    for at, number in enumerate(game.conditions):
        card = curled(printing.conditions[number], sleeve, rng)
        x, y = turning(turn) @ ((at - 1) * (card.size + gap) * (not down, down))
        conditions.append(card._replace(x=x, y=y, turn=turn + rng.uniform(-5, 5)))
    conditions = _beside(city, conditions, rng.uniform(10, 40), rng)

    spare = []
    if rng.random() < 0.15:
        card = curled(printing.faces[rng.choice(sorted(printing.faces))], sleeve, rng)
        spare = _beside(city + conditions, [card._replace(turn=rng.uniform(0, 360), framed=False)], 50, rng)
    clutter = random_clutter(city + conditions + spare, rng, noise)
    x, y = np.add(block_centre(rng.choice(sorted(game.blocks))), noise.uniform(-0.5, 0.5, 2) * BLOCK)
    return Scene(city, conditions, spare, clutter, random_shot(pixels, (x, y), bool(sleeve), rng))


def random_clutter(cards: list[Lying], rng: random.Random, noise: surfaces.Noise) -> list[Lying]:
    """Things that lie clear of these cards."""
    clutter: list[Lying] = []
    for make, share in ((surfaces.box, 0.2), (surfaces.hand, 0.15), (surfaces.trinket, 0.3)):
        if rng.random() < share:
            thing = Lying(make(noise), 0, 0, rng.uniform(0, 360), surfaces.PER_MM, framed=False)
            clutter += _beside(cards + clutter, [thing], rng.uniform(25, 60), rng)
    return clutter


def random_shot(pixels: int, glare_at: tuple[float, float], sleeved: bool, rng: random.Random) -> Shot:
    warmth, brightness = rng.uniform(-0.25, 1), rng.choice([rng.uniform(0.85, 1.1)] * 3 + [rng.uniform(0.45, 0.7)])
    tilt, turn, blur = rng.uniform(0, 30), rng.uniform(0, 360), rng.uniform(0.4, 0.8) * max(1, pixels / 2000)
    spot = *glare_at, rng.uniform(4, 10)
    glare = [spot] if sleeved and rng.random() < 0.5 else []
    surface, grain = rng.choice(("wood", *surfaces.KINDS)), rng.uniform(1.5, 4)
    light = brightness, brightness * (1 - 0.15 * warmth), brightness * (1 - 0.38 * warmth)
    shadow, shaded, sheen = rng.uniform(0.25, 0.55), rng.random() < 0.4, rng.uniform(0.2, 0.5)
    shot = Shot(pixels, tilt, turn, blur, glare, surface, light, grain, distortion=rng.uniform(-0.03, 0.03))
    return shot._replace(shadow=shadow if shaded else 0, sheen=sheen if sleeved else 0)
