"""Draws decks of random design, far more varied than any that is sold, and tables to lay them on."""

import colorsys
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array
from benchmarks.simulate.surfaces import Noise, clouds

PER_MM = 2
_ART_SIDE, _TABLE_SIDE = 320, 512
_THINGS = surfaces.box, surfaces.hand, surfaces.trinket, surfaces.token, surfaces.phone, surfaces.booklet
Layer = Callable[[Array, int], None]  # Draws one part of the design on a card of one of the deck's suits.


def any_colour(noise: Noise) -> list[float]:
    """Often paper white or ink black."""
    kind = noise.random()
    if kind < 0.33:
        level = noise.uniform(215, 250) if kind < 0.21 else noise.uniform(12, 50)
        return [*np.clip(level + noise.normal(0, 4, 3), 0, 255).tolist()]
    return [255 * part for part in colorsys.hsv_to_rgb(noise.random(), noise.uniform(0, 0.95), noise.uniform(0.25, 1))]


def artwork(noise: Noise) -> Array:
    """Heaps of shapes of all sizes, which have the statistics of paintings and photos."""
    palette = np.array([any_colour(noise) for _ in range(noise.integers(3, 10))])
    palette += noise.uniform(0, 0.7) * (palette.mean(axis=0) - palette)
    art: Array = np.full((_ART_SIDE, _ART_SIDE, 3), palette[0], np.uint8)
    boxy = noise.uniform(0, 0.8)
    for size in np.sort(np.minimum(5 / noise.random(noise.integers(40, 700)) ** noise.uniform(0.5, 0.9), 130))[::-1]:
        ink, at = (palette[noise.integers(len(palette))] * noise.uniform(0.7, 1.2)).tolist(), noise.random(2) * len(art)
        if noise.random() < boxy:
            half = size * noise.uniform(0.1, 1, 2)
            cv2.rectangle(art, (at - half).astype(int).tolist(), (at + half).astype(int).tolist(), ink, -1)
        elif noise.random() < 0.5:
            cv2.ellipse(art, (at.tolist(), noise.uniform(1, 2 * size, 2).tolist(), noise.uniform(0, 180)), ink, -1)
        else:
            cv2.fillPoly(art, [(at + noise.normal(0, size, (noise.integers(3, 6), 2))).astype(np.int32)], ink)
    if noise.random() < 0.3:  # In finer detail.
        art = np.tile(cv2.resize(art, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), (2, 2, 1))
    shade = 1 + noise.uniform(0, 0.2) * clouds(noise, art.shape[1::-1], int(noise.integers(4, 30)))
    return np.asarray(
        np.clip(cv2.GaussianBlur(art, (0, 0), noise.uniform(0.4, 2)) * shade[..., None], 0, 255), np.uint8
    )


def _part(picture: Array, shape: Sequence[int], noise: Noise) -> Array:
    top, left = (noise.integers(whole - part + 1) for whole, part in zip(picture.shape[:2], shape, strict=False))
    return picture[top : top + shape[0], left : left + shape[1]]


def _inks(noise: Noise) -> list[list[float]]:
    """A colour for each suit. Often all are the same."""
    return [any_colour(noise)] * 6 if noise.random() < 0.5 else [any_colour(noise) for _ in range(6)]


def _fill(box: tuple[slice, slice], arts: Sequence[Array], painted: float, noise: Noise) -> Layer:
    """Fills a part of the card with a colour, a picture, or a picture that fades into a colour."""
    inks, strength = _inks(noise), noise.choice([1, 1, 1, 0.5, 0.15]) * (noise.random() < painted)
    own = [arts[at] for at in noise.integers(len(arts), size=noise.choice([1, 3, 12]))]
    fixed = [_part(art, (200, 200), noise) for art in own] if noise.random() < 0.3 else None
    sky = noise.uniform(0.1, 0.6) * (noise.random() < 0.3)

    def draw(card: Array, suit: int) -> None:
        part = card[box]
        cv2.rectangle(part, (0, 0), part.shape[1::-1], inks[suit], -1)
        if strength and (part := part[int(sky * noise.uniform(0.5, 1.4) * len(part)) :]).size:
            at = noise.integers(len(own))
            art = fixed[at][: len(part), : part.shape[1]] if fixed else _part(own[at], part.shape, noise)
            part[:] = cv2.addWeighted(art, strength, part, 1 - strength, 0)

    return draw


def _tiles(width: int, height: int, arts: Sequence[Array], noise: Noise) -> Layer:
    """Parts the card into blocks of several kinds, with roads across them, as in a tile-laying game."""
    across, down = ((2, 2), (2, 2), (2, 2), (1, 2), (2, 1), (2, 3), (3, 3))[noise.integers(7)]
    kinds = [_fill(np.s_[:, :], arts, 0.85, noise) for _ in range(noise.integers(3, 7))]
    road, kerb, wide, roads = any_colour(noise), any_colour(noise), int(noise.integers(4, 18)), noise.random() < 0.7
    line = int(noise.choice([0, 0, 1, 2]))

    def draw(card: Array, suit: int) -> None:
        for row, column in np.ndindex(down, across):
            block = card[row * height // down : (row + 1) * height // down]
            block = block[:, column * width // across : (column + 1) * width // across]
            kinds[noise.integers(len(kinds))](block, 0)
            if roads and noise.random() < 0.75:
                ends = noise.permutation([(0, 0.5), (1, 0.5), (0.5, 0), (0.5, 1)])[:2]
                path = (np.insert(ends, 1, 0.5, axis=0) * block.shape[1::-1]).astype(np.int32)
                cv2.polylines(block, [path], False, kerb, wide + 3)
                cv2.polylines(block, [path], False, road, wide)
            if line:
                cv2.rectangle(block, (0, 0), block.shape[1::-1], kerb, line)

    return draw


def _signs(width: int, height: int, noise: Noise) -> Layer:
    """A disc, a number, lines of text, or a few symbols."""
    kind, inks, size = noise.integers(4), _inks(noise), float(np.exp(noise.uniform(2, 3.9)))
    x, y = (int(side * noise.choice([0.17, 0.5, 0.83, noise.uniform(0.1, 0.9)])) for side in (width, height))
    lines, weight = noise.integers(1, 7), int(noise.choice([-1, -1, 2]))

    def draw(card: Array, suit: int) -> None:
        if kind == 0:
            cv2.circle(card, (x, y), int(size / 2 + 4), inks[suit], weight)
        elif kind == 1:
            at = int(x - size / 2), int(y + size / 2)
            cv2.putText(
                card, str(noise.integers(12)), at, cv2.FONT_HERSHEY_DUPLEX, size / 20, inks[suit], int(size / 7)
            )
        elif kind == 2:
            for line in range(lines):
                words = "".join(noise.choice([*"ETAoinshrdlu  "], width // 8))
                cv2.putText(card, words, (12, y + 10 * line), cv2.FONT_HERSHEY_PLAIN, 0.7, inks[suit], 1)
        else:
            for step in np.arange(count := noise.integers(1, 4)) - (count - 1) / 2:
                centre = width / 2, height * (0.5 + 0.26 * step)
                cv2.ellipse(card, (centre, (min(2.5 * size, 0.7 * width), 0.7 * size), 0), inks[suit], weight)

    return draw


def _frame(inset: int, wide: int, noise: Noise) -> Layer:
    inks = _inks(noise)

    def draw(card: Array, suit: int) -> None:
        part = card[inset : len(card) - inset, inset : card.shape[1] - inset]
        part[:wide] = part[-wide:] = part[:, :wide] = part[:, -wide:] = inks[suit]

    return draw


def random_deck(size: Array, count: int, arts: Sequence[Array], noise: Noise) -> list[Array]:
    """So many cards of one design, in RGBA. `size` is in millimetres."""
    width, height = np.rint(size * PER_MM).astype(int).tolist()
    tiled = noise.random() < 0.25
    layers = [_tiles(width, height, arts, noise) if tiled else _fill(np.s_[:, :], arts, 0.55, noise)]
    for _ in range(0 if tiled else noise.choice([0, 0, 1, 1, 2, 2, 3, 4])):
        margin, start, length = noise.choice([0, noise.uniform(0.04, 0.25)]), noise.random(), noise.uniform(0.08, 0.6)
        start = noise.choice([margin, 1 - margin - length, start * (1 - length)])
        spans = [(start, start + length), (margin, 1 - margin)][:: 1 if noise.random() < 0.8 else -1]
        rows, columns = (slice(int(a * n), int(b * n)) for (a, b), n in zip(spans, (height, width), strict=True))
        layers.append(_fill((rows, columns), arts, 0.45, noise))
    layers += [_signs(width, height, noise) for _ in range(noise.integers(2) if tiled else noise.integers(1, 6))]
    if noise.random() < 0.2:
        layers.append(_frame(int(noise.integers(4, 14)), int(noise.integers(1, 5)), noise))
    if noise.random() < (0.15 if tiled else 0.5):
        layers.append(_frame(0, int(noise.integers(2, 12)), noise))
    radius, cards = int(noise.choice([1, int(noise.integers(3, 11)), 6])), []
    for suit in noise.integers(noise.integers(2, 7), size=count):
        card = np.zeros((height, width, 3), np.uint8)
        for layer in layers:
            layer(card, suit)
        cards.append(surfaces.rounded(card, radius))
    return cards


def random_table(arts: Sequence[Array], noise: Noise) -> Array:
    """One of the simulator's tables, a carpet, or a mat with a picture."""
    kind, size = noise.random(), (_TABLE_SIDE, _TABLE_SIDE)
    if kind < 0.72:
        return surfaces.surface(str(noise.choice(["wood", "wood", "dark", *surfaces.KINDS])), noise)
    if kind < 0.79:
        return np.asarray(cv2.resize(arts[int(noise.integers(len(arts)))], size))
    grain = sum(0.3 * noise.random() ** 3 * clouds(noise, size, bumps) for bumps in (4, 20, 100, 250))
    return np.asarray(np.clip(np.exp(grain)[..., None] * any_colour(noise), 0, 255), np.uint8)


def random_thing(noise: Noise) -> Array:
    """Something else that lies on a table, in RGBA."""
    thing = _THINGS[noise.integers(len(_THINGS))](noise)
    return thing if thing.shape[2] == 4 else surfaces.rounded(thing, 1)
