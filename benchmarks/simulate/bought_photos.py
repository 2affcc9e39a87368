"""Photos of chosen cards of a bought deck, in a real scene or in the simulator, with the place of each card."""

import random
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from benchmarks.simulate.bought_decks import SHAPES, BoughtDeck
from benchmarks.simulate.camera import Array, Lens, jpeg, photograph
from benchmarks.simulate.real_scenes import RealScene, lay, light_on, relit, table_plane
from benchmarks.simulate.side_by_side import scene_of
from pnp.layout.pieces import POKER
from pnp.scan.pixels import Pose
from scorer.grid import Cell

SPACINGS = ("touching", "apart", "loose")  # Loose cards lie up to 35 mm apart and 10° astray.
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
_SEAM, _RIM_SHADE = 0.5, 0.35  # The most millimetres between cards that touch; the light that a card's shadow takes.


class Placed(NamedTuple):
    card: int  # Its place in the deck.
    corners: Array  # In the photo, clockwise from the top left of the card's own picture.


class BoughtPhoto(NamedTuple):
    jpeg: bytes
    cards: dict[Cell, Placed]  # By the cells that were asked for. The photo may show them turned any way.


@lru_cache(20)
def _cleared(path: Path, blanks: bytes) -> Array:
    """A scene with table in place of its blanks: the colours around them, and the grain of its widest bare part."""
    photo = np.array(Image.open(path).convert("RGB"))
    mask: Array = np.zeros(photo.shape[:2], np.uint8)
    for corners in np.frombuffer(blanks, np.int32).reshape(-1, 4, 2):
        cv2.fillPoly(mask, [corners], 1)
    mask = cv2.dilate(mask, np.ones((25, 25), np.uint8))
    small = cv2.resize(photo, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    holes = cv2.resize(255 * mask, small.shape[1::-1], interpolation=cv2.INTER_AREA)
    colours = cv2.resize(cv2.blur(cv2.inpaint(small, holes, 5, cv2.INPAINT_TELEA), (5, 5)), photo.shape[1::-1])
    room = cv2.distanceTransform(np.pad(1 - mask, 1), cv2.DIST_C, 3)[1:-1, 1:-1]
    (y, x), half = np.unravel_index(room.argmax(), room.shape), min(int(room.max()) - 1, 60)
    bare = photo[y - half : y + half, x - half : x + half] + np.float32(8)
    grain = (bare / cv2.GaussianBlur(bare, (0, 0), 8)).clip(0.4, 1.8)
    grain = np.pad(grain, ((0, len(photo)), (0, photo.shape[1]), (0, 0)), "symmetric")[: len(photo), : photo.shape[1]]
    share = cv2.blur(mask.astype(np.float32), (9, 9))[..., None]
    return np.asarray(np.clip(photo * (1 - share) + share * ((colours + np.float32(8)) * grain - 8), 0, 255), np.uint8)


def _places(scene: RealScene, size: Array, touching: bool, rng: random.Random) -> dict[Cell, Array]:
    """The corners of upright cards of this shape: with the blanks' gaps and turns, or edge to edge."""
    to_photo, cells = table_plane(scene.blanks), np.array([*scene.blanks])[:, ::-1]
    flat = cv2.perspectiveTransform(np.array([*scene.blanks.values()], float), np.linalg.inv(to_photo))
    centres, steps = flat.mean(axis=1, keepdims=True), (cells - cells.mean(axis=0))[:, None]
    blank = 2 * np.abs(flat - centres).mean(axis=(0, 1))
    share = size / SHAPES["bridge"] / (size / SHAPES["bridge"]).max()  # No larger than a blank, to stay in the photo.
    if touching:
        astray = np.random.default_rng(rng.getrandbits(32)).uniform(-_SEAM, _SEAM, centres.shape) / 2
        pitch = blank * (share + _SEAM / 2 / np.array(SHAPES["bridge"]))
        flat = centres.mean(axis=0) + steps * pitch + blank * (_SQUARE * share + astray / SHAPES["bridge"])
    else:
        axes = np.stack((flat[:, 1] - flat[:, 0], flat[:, 3] - flat[:, 0]), axis=1)
        axes += np.stack((flat[:, 2] - flat[:, 3], flat[:, 2] - flat[:, 1]), axis=1)
        flat = flat + steps * blank * (share - 1) + _SQUARE * (share - 1) @ axes / 2
    return dict(zip(scene.blanks, cv2.perspectiveTransform(flat, to_photo), strict=True))


def in_real_scene(
    scene: RealScene, deck: BoughtDeck, cards: Mapping[Cell, int], touching: bool, seed: int, pixels: int = 1600
) -> BoughtPhoto:
    """A real scene with drawn cards, on any of the cells of `scene.blanks`. The other blanks become table.

    Cards that are wider than tall lie on their sides. Seed 0 leaves the photo's turn and light as they were.
    """
    rng = random.Random(f"bought {scene.photo.stem} {seed}")
    light = light_on(scene.blanks, np.array(Image.open(scene.photo).convert("RGB")))
    photo = _cleared(scene.photo, np.array([*scene.blanks.values()], np.int32).tobytes()).copy()
    places = _places(scene, np.sort(deck.size), touching, rng)
    places = {cell: np.roll(places[cell], -(deck.size[0] > deck.size[1]), axis=0) for cell in cards}
    shadow = np.zeros(photo.shape[:2], np.uint8)
    for corners in places.values():
        cv2.fillPoly(shadow, [np.rint(corners).astype(np.int32)], 255)
    photo = (photo * (1 - _RIM_SHADE / np.float32(255) * cv2.blur(shadow, (5, 5)))[..., None]).astype(np.uint8)
    for cell, card in cards.items():
        lay(photo, deck.pictures[card], places[cell], light)

    picture, corners = Image.fromarray(photo), np.array([*places.values()])
    for _ in range(rng.randrange(4) if seed else 0):
        corners = np.stack((corners[..., 1], picture.width - 1 - corners[..., 0]), axis=-1)
        picture = picture.rotate(90, expand=True)
    before = picture.size
    picture.thumbnail((pixels, pixels))
    corners = (corners + 0.5) * np.divide(picture.size, before) - 0.5
    placed = {cell: Placed(card, own) for (cell, card), own in zip(cards.items(), corners, strict=True)}
    return BoughtPhoto(relit(picture, rng) if seed else jpeg(picture, 90), placed)


def in_simulator(
    deck: BoughtDeck, cards: Mapping[Cell, int], spacing: str, seed: int, pixels: int = 1600, tokens: bool = True
) -> BoughtPhoto:
    """A simulated photo with one of SPACINGS. Some cards lie upside down, and some decks are in sleeves."""
    rng, size = random.Random(f"bought {spacing} {seed}"), np.multiply(deck.size, max(POKER) / max(deck.size))
    city = {cell: deck.pictures[card] for cell, card in cards.items()}
    scene = scene_of(city, rng, pixels, spacing == "loose", (size[0], size[1]), touching=float(spacing == "touching"))
    table = [*scene.city, *(thing for thing in scene.clutter if tokens or not thing.framed)]
    lens = Lens(table, scene.shot, rng)
    placed = {
        cell: Placed(card, lens.pixels(Pose(np.array((lying.x, lying.y)), lying.axes).outline(size)))
        for (cell, card), lying in zip(cards.items(), scene.city, strict=True)
    }
    return BoughtPhoto(jpeg(photograph(table, scene.shot, rng, lens), rng.randint(65, 88)), placed)
