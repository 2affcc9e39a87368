"""How often the grid of an unknown deck is found: right, not at all, or wrongly.

python -m benchmarks.outlines [--photos FOLDER] [--scenes FOLDER] [--scans FOLDER] [--first 0] [--count 4]
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from benchmarks.simulate.bought_decks import SCANS, STYLES, BoughtDeck, bought_deck
from benchmarks.simulate.bought_photos import SPACINGS, BoughtPhoto, in_real_scene, in_simulator
from benchmarks.simulate.camera import Array
from benchmarks.simulate.real_scenes import RealScene, scenes_in
from benchmarks.simulate.side_by_side import rome_cells, urbo_cells
from pnp.scan.outlines.card_grid import CardGrid, find_card_grid, grid_within
from pnp.scan.pixels import Pyramid
from scorer.grid import Cell, extent, groups, trimmed

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_MAX_ERROR, _TAP_ERROR = 5, 3  # Millimetres: of any corner in a grid that is right; of a tap, both across and down.
_MIN_UPRIGHT = np.cos(np.radians(50))  # A city that lies near the diagonal may be numbered either way.
_CARD_SIDE = 74  # Millimetres: the side of a square that is as large as a poker card.
WAYS = ("alone", "with cells", "with taps", "with taps and shape")


class Case(NamedTuple):
    label: str
    jpeg: bytes
    truth: CardGrid


def _down(grid: CardGrid) -> float:
    """The cosine between the city's columns and the photo's."""
    a, b, c, d = np.sum([*grid.values()], axis=0) @ (1, 1j)
    right, down = b + c - a - d, c + d - a - b
    return float(np.cos(np.angle(right / abs(right) + down / abs(down) / 1j)))


def _turns(grid: CardGrid) -> list[CardGrid]:
    """The grid numbered from each of its corners, the most upright first."""
    turns = [trimmed(grid)]
    for _ in range(3):
        turns.append(trimmed({(-column, row): np.roll(own, -1, axis=0) for (row, column), own in turns[-1].items()}))
    return sorted(turns, key=lambda turn: -_down(turn))


def as_viewed(photo: BoughtPhoto) -> CardGrid:
    """The truth as `find_card_grid` should give it."""
    centres = np.array([placed.corners.mean(axis=0) for placed in photo.cards.values()])
    cells = np.array([*photo.cards], float)[:, ::-1]
    right, down = np.linalg.lstsq(cells - cells.mean(axis=0), centres - centres.mean(axis=0), rcond=None)[0]
    right, down = right if right.any() else down[::-1] * (1, -1), down if down.any() else right[::-1] * (-1, 1)
    to_cells = np.linalg.inv([right, down])
    first = {cell: (placed.corners @ to_cells).sum(axis=1).argmin() for cell, placed in photo.cards.items()}
    return _turns({cell: np.roll(placed.corners, -first[cell], axis=0) for cell, placed in photo.cards.items()})[0]


def corner_errors(found: CardGrid, truth: CardGrid) -> Array | None:
    """Each corner's distance from the truth, in millimetres. None if the cells differ."""
    errors = [
        np.array(
            [
                np.linalg.norm(found[c] - own, axis=1) / cv2.contourArea(own.astype(np.float32)) ** 0.5
                for c, own in turn.items()
            ]
        )
        for turn in _turns(truth)
        if turn.keys() == found.keys() and _down(turn) > _MIN_UPRIGHT
    ]
    return _CARD_SIDE * min(errors, key=np.max) if errors else None


def taps_on(truth: CardGrid, rng: random.Random) -> Array:
    """The corners of the rectangle around the city, a little out and in any order."""
    cells = np.array([*truth], float)[:, ::-1]
    seen = np.array([*truth.values()], float)
    pitch = np.ones(2)
    for axis, (down, right) in enumerate(((0, 1), (1, 0))):
        pairs = [(own, truth[r + down, c + right]) for (r, c), own in truth.items() if (r + down, c + right) in truth]
        side = 3 if axis else 1
        steps = [
            np.linalg.norm((b - a).mean(axis=0)) / np.linalg.norm((a + b)[side] - (a + b)[0]) * 2 for a, b in pairs
        ]
        pitch[axis] = np.mean(steps or 1)
    to_photo = cv2.findHomography((cells[:, None] * pitch + _SQUARE).reshape(-1, 2), seen.reshape(-1, 2))[0]
    flat = cv2.perspectiveTransform(seen, np.linalg.inv(to_photo)).reshape(-1, 2)
    taps = flat.min(axis=0) + _SQUARE * np.ptp(flat, axis=0)
    for at, cell in enumerate(cells.min(axis=0) + _SQUARE * np.ptp(cells, axis=0)):
        if (own := truth.get((int(cell[1]), int(cell[0])))) is not None:  # A card lies there, and its corner is tapped.
            taps[at] = cv2.perspectiveTransform(own[None].astype(float), np.linalg.inv(to_photo))[0, at]
    taps += np.random.default_rng(rng.getrandbits(32)).uniform(-1, 1, (4, 2)) * _TAP_ERROR / _CARD_SIDE
    return np.asarray(cv2.perspectiveTransform(taps[None], to_photo)[0][rng.sample(range(4), 4)])


def _dealt(deck: BoughtDeck, cells: Sequence[Cell], rng: random.Random) -> dict[Cell, int]:
    return {cell: rng.randrange(len(deck.pictures)) for cell in cells}


def in_scenes(
    scenes: Sequence[RealScene], decks: Sequence[str], touching: bool, seeds: range, scans: Path | None
) -> Iterator[Case]:
    """Half of the cities have holes."""
    for name, seed in product(decks, seeds):
        rng, deck = random.Random(f"{name} {touching} {seed}"), bought_deck(name, seed, scans)
        scene = rng.choice(scenes)
        cells = groups(rng.sample([*scene.blanks], len(scene.blanks) - rng.choice([0, rng.randint(1, 4)])))[0]
        photo = in_real_scene(scene, deck, _dealt(deck, cells, rng), touching, rng.getrandbits(20))
        yield Case(f"{name} {seed}", photo.jpeg, as_viewed(photo))


def simulated(decks: Sequence[str], spacing: str, seeds: range, scans: Path | None) -> Iterator[Case]:
    """Two thirds of the cities are Rome's, from 2 cards up, and the others are Urbo's."""
    for name, seed in product(decks, seeds):
        rng, deck = random.Random(f"{name} {spacing} {seed}"), bought_deck(name, seed, scans)
        is_urbo = rng.random() < 1 / 3
        cells = urbo_cells(rng) if is_urbo else rome_cells(rng)[: rng.choice([16, 16, 16, rng.randint(2, 7)])]
        photo = in_simulator(deck, _dealt(deck, cells, rng), spacing, rng.getrandbits(20), 2000 if is_urbo else 1600)
        yield Case(f"{name} {seed}", photo.jpeg, as_viewed(photo))


def white_on_dark(folder: Path) -> Iterator[Case]:
    """Real photos of 3 × 3 white cards on a dark table. Their truth comes from a brightness threshold."""
    for path in sorted(folder.glob("*.jpg")):
        light = np.asarray(Image.open(path).convert("RGB")).max(axis=2)
        bright = (light > 0.7 * cv2.blur(cv2.dilate(light, np.ones((21, 21))), (15, 15))) & (light > 62)
        bright = cv2.morphologyEx(bright.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3)))
        solid = np.zeros_like(bright)
        cv2.drawContours(solid, cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1)
        outlines = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        cards = [cv2.approxPolyN(one, 4)[0].astype(float) for one in sorted(outlines, key=cv2.contourArea)[-9:]]
        cards = [own[np.argsort(np.arctan2(*(own - own.mean(axis=0)).T[::-1]))] for own in cards]
        cards.sort(key=lambda own: own[:, 1].mean())
        rows = [sorted(cards[at : at + 3], key=lambda own: own[:, 0].mean()) for at in (0, 3, 6)]
        yield Case(path.stem, path.read_bytes(), {(r + 1, c + 1): rows[r][c] for r, c in np.ndindex(3, 3)})


def found_in(case: Case, way: str) -> tuple[CardGrid | None, float]:
    """The grid, and the seconds of processor time that it took."""
    photo, taps = Pyramid(np.asarray(Image.open(BytesIO(case.jpeg)))), taps_on(case.truth, random.Random(case.label))
    (rows, columns), start = extent(case.truth), time.process_time()
    if "taps" in way:
        grid: CardGrid | None = grid_within(photo, taps, (len(rows), len(columns)) if "shape" in way else None)
    else:
        grid = find_card_grid(photo, case.truth.keys() if "cells" in way else None)
    return grid, time.process_time() - start


def report(title: str, cases: Sequence[Case], ways: Sequence[str]) -> None:
    for way in ways:
        counts, errors, seconds = Counter[str](), [], []
        for case in cases:
            grid, took = found_in(case, way)
            own = corner_errors(grid, case.truth) if grid else None
            is_right = own is not None and own.max() <= _MAX_ERROR
            counts["none" if grid is None else "right" if is_right else "wrong cells" if own is None else "off"] += 1
            errors += [*own.ravel()] if own is not None else []
            seconds.append(took)
        middle, high = np.percentile(errors or np.nan, (50, 95))
        print(
            f"{title}, {way}: {counts['right']} of {len(cases)} right, {counts['none']} none, "
            f"{counts['wrong cells']} with wrong cells, {counts['off']} with a corner over {_MAX_ERROR} mm out; "
            f"corners {middle:.1f} mm (95%: {high:.1f}); {np.median(seconds):.2f} s (most: {max(seconds):.2f})",
            flush=True,
        )


def sets(
    photos: Path | None, scenes: Path | None, scans: Path | None, seeds: range
) -> Iterator[tuple[str, list[Case]]]:
    if photos:
        yield "real photos", [*white_on_dark(photos)]
    kinds: Mapping[str, Sequence[str]] = {"invented decks": STYLES, **{name: [name] for name in SCANS if scans}}
    for kind, decks in kinds.items():
        for touching in (True, False) if scenes else ():
            title = f"{kind} in real scenes, {'touching' if touching else 'apart'}"
            yield title, [*in_scenes(scenes_in(scenes or Path()), decks, touching, seeds, scans)]
        for spacing in SPACINGS:
            yield f"{kind}, simulated, {spacing}", [*simulated(decks, spacing, seeds, scans)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, help="a folder of real photos of 3 × 3 white cards on a dark table")
    parser.add_argument("--scenes", type=Path, help="a folder with photos of blank cards, and scenes.json")
    parser.add_argument("--scans", type=Path, help="the retail cards, as faces/NN.jpg and conditions/NN.jpg")
    parser.add_argument("--count", type=int, default=4, help="photos of each deck in each set")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    for title, cases in sets(given.photos, given.scenes, given.scans, range(given.first, given.first + given.count)):
        report(title, cases, WAYS)


if __name__ == "__main__":
    main()
