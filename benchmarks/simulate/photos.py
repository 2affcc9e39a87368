"""Simulated photos of a table, made from the product's own printed cards. No real camera is involved."""

import random
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import cv2
import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image

from benchmarks.simulate.sprawlopolis import Dealt
from pnp.draw.pen import Look
from pnp.export.pdf import Job, Order, kit_pdf
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import POKER
from pnp.layout.plan import plan
from scorer.database.load import load
from scorer.game import game_named
from scorer.grid import Cell

Array = NDArray[Any]
PER_MM = 6
BLOCK = POKER[1] / 2, POKER[0] / 2


class Lying(NamedTuple):
    """A card on the table: its picture, its centre in millimetres and its turn in degrees."""

    picture: Array
    x: float
    y: float
    turn: float


class Shot(NamedTuple):
    pixels: int  # The long side.
    tilt: float
    turn: float
    blur: float
    glare: Sequence[tuple[float, float, float]] = ()  # Centres and radii on the table, in millimetres.


def random_shot(rng: random.Random) -> Shot:
    pixels = rng.randint(2000, 4000)
    return Shot(pixels, rng.uniform(0, 30), rng.uniform(0, 360), rng.uniform(0.4, 1.0) * pixels / 2500)


@cache
def cut_out(game: str, look: Look = Look(), printing: str = "citydeck") -> dict[str, tuple[Array, Array]]:
    """Prints the kit's PDF, renders it, and cuts out each card's front and back, by its id."""
    setup = Setup(PAPERS["a4"], "duplex-long")
    job = Job(game_named(game), load(), Order(only_cards=True, printing=printing), setup, look)
    pages = [
        np.asarray(p.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB"))
        for p in pypdfium2.PdfDocument(kit_pdf(job)[0])
    ]
    grid = plan(setup.paper, POKER, setup.layout, 0)
    cards = {}
    for at, piece in enumerate(job.pieces):
        sheet, slot = at // len(grid.fronts), grid.fronts[at % len(grid.fronts)]
        sides = []
        for page, where in ((2 * sheet, slot), (2 * sheet + 1, grid.back(slot, setup.paper))):
            x, y, width, height = (round(n * PER_MM) for n in where.box(POKER))
            sides.append(pages[page][y : y + height, x : x + width])
        cards[piece.id] = np.ascontiguousarray(np.rot90(sides[0], piece.front.landscape)), sides[1]
    return cards


def by_hand(rng: random.Random, picture: Array, x: float, y: float, turn: float) -> Lying:
    """Up to 2 mm and 1.5° astray."""
    away, towards = 2 * rng.random(), rng.uniform(0, 2 * np.pi)
    return Lying(picture, x + away * np.cos(towards), y + away * np.sin(towards), turn + rng.uniform(-1.5, 1.5))


def block_centre(cell: Cell) -> tuple[float, float]:
    return (cell[1] + 0.5) * BLOCK[0], (cell[0] + 0.5) * BLOCK[1]


def sprawlopolis_table(game: Dealt, rng: random.Random, look: Look = Look(), conditions: bool = True) -> list[Lying]:
    cards = cut_out("sprawlopolis", look)
    table = [
        by_hand(rng, cards[f"{card:02d}"][0], (column + 1) * BLOCK[0], (row + 1) * BLOCK[1], 180 * turned)
        for card, (row, column), turned in game.moves
    ]
    left, bottom = min(card.x for card in table), max(card.y for card in table)
    for at, number in enumerate(game.conditions if conditions else ()):
        table.append(Lying(cards[f"{number:02d}"][1], left + 78 * at, bottom + 100, rng.uniform(-8, 8)))
    return table


def rome_table(city: dict[Cell, str], rng: random.Random) -> list[Lying]:
    job = Job(game_named("rome"), load(), Order(only_cards=True), Setup(PAPERS["a4"]), Look())
    ids = {piece.alias: piece.id for piece in job.pieces}
    across, down = (side + rng.uniform(2, 8) for side in POKER)
    return [
        by_hand(rng, cut_out("rome")[ids[id]][0], column * across, row * down, 0) for (row, column), id in city.items()
    ]


def _camera(points: Array, shot: Shot, rng: random.Random) -> tuple[Array, tuple[int, int]]:
    """From the table to a 4:3 photo that holds these points with a margin, held the way that fits best."""
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    distance = 1.3 * np.ptp(points, axis=0).max()
    towards = rng.uniform(0, 2 * np.pi)
    tilt = cv2.Rodrigues(np.radians(shot.tilt) * np.array([np.cos(towards), np.sin(towards), 0]))[0]
    rotation = cv2.Rodrigues(np.array([0, 0, np.radians(shot.turn)]))[0] @ tilt
    view = np.column_stack((rotation[:, :2], (0, 0, distance) - rotation[:, :2] @ centre))
    seen = cv2.perspectiveTransform(points[None], view)[0]
    span = np.ptp(seen, axis=0)
    size = (shot.pixels, shot.pixels * 3 // 4)[:: 1 if span[0] > span[1] else -1]
    zoom = (np.array(size) / span).min() * rng.uniform(0.8, 0.92)
    x, y = np.array(size) / 2 - zoom * (seen.min(axis=0) + seen.max(axis=0)) / 2
    return np.array([(zoom, 0, x), (0, zoom, y), (0, 0, 1)]) @ view, (size[0], size[1])


def _cloth(rng: random.Random) -> Array:
    """Wood, gingham or a spotted cloth: 400 mm square, at 2 pixels to the millimetre."""
    y, x = np.mgrid[0:400:0.5, 0:400:0.5].astype(np.float32)
    pitch = rng.uniform(6, 30)
    kind = rng.randrange(3)
    if kind == 0:
        share = 0.5 + 0.3 * np.sin(y / 1.3 + 4 * np.sin(x / 47) + 3 * np.sin(y / 17)) + 0.2 * np.sin(y / pitch)
        colours = (176, 128, 82), (110, 70, 40)
    elif kind == 1:
        share = (x // pitch % 2 + y // pitch % 2) / 2
        colours = (222, 218, 205), rng.choice([(170, 40, 45), (40, 70, 140), (35, 35, 35)])
    else:
        share = np.hypot(x % pitch - pitch / 2, y % pitch - pitch / 2) < pitch / 4
        colours = rng.choice([(40, 100, 60), (120, 124, 130), (225, 150, 70)]), (225, 220, 200)
    return np.asarray(np.array(colours[0]) + share[..., None] * np.subtract(colours[1], colours[0]), np.uint8)


def _placing(card: Lying) -> Array:
    """From the card's picture to the table."""
    height, width = card.picture.shape[:2]
    matrix = np.vstack((cv2.getRotationMatrix2D((width / 2, height / 2), -card.turn, 1 / PER_MM), (0, 0, 1)))
    matrix[:2, 2] += card.x - width / 2, card.y - height / 2
    return matrix


def _corners(card: Lying, matrix: Array) -> Array:
    height, width = card.picture.shape[:2]
    return np.asarray(
        cv2.perspectiveTransform(np.array([[(0, 0), (width, 0), (width, height), (0, height)]], float), matrix)[0]
    )


def photograph(table: Sequence[Lying], shot: Shot, rng: random.Random) -> Image.Image:
    view, size = _camera(np.concatenate([_corners(card, _placing(card)) for card in table]), shot, rng)
    photo: Array = cv2.warpPerspective(_cloth(rng), view @ np.diag([0.5, 0.5, 1]), size, borderMode=cv2.BORDER_REFLECT)
    for card in table:
        matrix = view @ _placing(card)
        corners = _corners(card, matrix)
        shrink = card.picture.shape[1] / np.linalg.norm(corners[1] - corners[0])
        picture = cv2.GaussianBlur(card.picture, (0, 0), 0.35 * shrink) if shrink > 1 else card.picture
        cv2.polylines(photo, [corners.astype(np.int32)], True, (70, 60, 50), 2, cv2.LINE_AA)  # Its shadow.
        (left, top), (right, bottom) = corners.min(axis=0).astype(int), corners.max(axis=0).astype(int) + 1
        part = photo[top:bottom, left:right].copy()
        moved = np.array([(1, 0, -left), (0, 1, -top), (0, 0, 1)]) @ matrix
        cv2.warpPerspective(picture, moved, part.shape[1::-1], part, borderMode=cv2.BORDER_TRANSPARENT)
        photo[top:bottom, left:right] = part
    return Image.fromarray(_exposed(photo, view, shot, rng))


def _exposed(photo: Array, view: Array, shot: Shot, rng: random.Random) -> Array:
    """Uneven warm light, paper that is never black, glare, blur and noise."""
    noise = np.random.default_rng(rng.getrandbits(32))
    size = photo.shape[1::-1]
    light = noise.uniform(0.55, 1, (3, 4, 1)) * (1, rng.uniform(0.85, 0.95), rng.uniform(0.62, 0.85))
    values = (photo.astype(np.float32) * 0.9 + 18) * cv2.resize(
        light.astype(np.float32), size, interpolation=cv2.INTER_CUBIC
    )
    for x, y, radius in shot.glare:
        down, across = np.mgrid[-2:2:64j, -2:2:64j]
        spot = np.clip(2.2 - 1.2 * np.hypot(across, down), 0, 1).astype(np.float32)
        to_table = np.array([(radius / 16, 0, x - 2 * radius), (0, radius / 16, y - 2 * radius), (0, 0, 1)])
        values += (255 - values) * cv2.warpPerspective(spot, view @ to_table, size)[..., None]
    blurred = cv2.GaussianBlur(values, (0, 0), shot.blur)
    return np.asarray(np.clip(blurred + 3 * noise.standard_normal((*size[::-1], 1), np.float32), 0, 255), np.uint8)


def jpeg(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()


def sheet_photo(pdf: bytes, shot: Shot, rng: random.Random) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB")
    return photograph([Lying(np.asarray(page), 0, 0, 0)], shot, rng)
