"""Lays random decks out as cities, and takes small labelled pictures of them on random tables."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array, turning
from benchmarks.simulate.side_by_side import rome_cells, urbo_cells
from benchmarks.simulate.surfaces import Noise, clouds
from benchmarks.training.outlines.decks import PER_MM, random_deck, random_thing
from pnp.scan.outlines.card_maps import CARD_SIDE, CORE, STRIDE, network_input

SIDE = 160  # Pixels, of a sample.
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
_MARGIN = 70  # Millimetres around a city.
_SMALLEST, _LARGEST = 17, 85  # Pixels, of a card's mean side in a sample that is not straightened.
_LABEL_STEP, _SHIFT = 4, 4  # Labels are drawn so many times finer than they are kept, at places with so many more bits.


class City(NamedTuple):
    picture: Array  # One pixel to the millimetre, in RGBA with the colours multiplied by the cover.
    cards: Array  # Their corners.
    size: Array


def _lay(canvas: Array, picture: Array, centre: Array, turn: float, shadow: float, blur: float) -> None:
    reach = int(np.hypot(*picture.shape[:2]) / 2 if turn % 180 > 20 and turn % 180 < 160 else max(picture.shape) * 0.62)
    corner = np.maximum(centre * PER_MM - reach - 6, 0).astype(int)
    part = canvas[corner[1] : corner[1] + 2 * reach + 12, corner[0] : corner[0] + 2 * reach + 12]
    if not part.size:
        return
    shift = (centre + 0.5) * PER_MM - 0.5 - corner - turning(turn) @ (np.subtract(picture.shape[1::-1], 1) / 2)
    to_part = np.column_stack((turning(turn), shift))
    laid = cv2.warpAffine(cv2.cvtColor(picture, cv2.COLOR_RGBA2mRGBA), to_part, part.shape[1::-1])
    cover = cv2.extractChannel(laid, 3)
    dark = cv2.convertScaleAbs(cv2.GaussianBlur(cover, (0, 0), blur), alpha=shadow)
    left = cv2.multiply(255 - cover, 255 - dark, scale=1 / 255)
    part[..., 3] = 255 - part[..., 3]  # Now how much of the table shows.
    laid[..., 3] = 0
    part[:] = cv2.add(cv2.multiply(part, cv2.merge([left] * 4), scale=1 / 255), laid)
    part[..., 3] = 255 - part[..., 3]


def _cells(noise: Noise) -> Array:
    kind, rng = noise.random(), random.Random(int(noise.integers(2**32)))
    if kind < 0.25:
        return np.argwhere(np.ones(noise.integers((1, 2), 5)))
    if kind < 0.45:  # With holes inside.
        return noise.permutation(np.argwhere(np.ones((4, 4))))[: noise.integers(12, 16)]
    return np.array(rome_cells(rng)[: noise.choice([16, 16, 16, 5, 3])] if kind < 0.85 else urbo_cells(rng)[:14])


def random_city(arts: Sequence[Array], noise: Noise) -> City:
    aspect = noise.choice([1, noise.uniform(1.25, 1.65), noise.uniform(1.3, 1.6), 1 / noise.uniform(1.3, 1.6)])
    size, cells = np.rint(74 * aspect ** np.array((-0.5, 0.5))), _cells(noise)
    cells -= cells.min(axis=0)
    sleeve = int(noise.integers(1, 4)) * (noise.random() < 0.25)
    gaps = noise.choice([0, 0, 0, 0, 3, 12, 20, 38]) * noise.uniform(0.2, 1, 2) + sleeve + noise.uniform(0, 0.5)
    steps = size + gaps * noise.uniform(0.7, 1.3, (cells.max() + 1, 2))
    centres = np.take_along_axis(np.cumsum(steps, axis=0), cells, axis=0) + _MARGIN - steps[0] / 2
    astray = noise.uniform(0, 1) * (0.7 + gaps.min() / 5) * noise.choice([1, 1, 1, 1.8])
    centres += noise.uniform(-astray, astray, centres.shape)
    turns = noise.uniform(-1, 1, len(cells)) * min(11, 1.5 * astray)
    width, height = (centres.max(axis=0) + size / 2 + _MARGIN).astype(int).tolist()
    canvas = np.zeros((PER_MM * height, PER_MM * width, 4), np.uint8)
    for _ in range(noise.choice([0, 0, 1, 2])):
        thing, at = random_thing(noise), noise.uniform(0, (width, height))
        if np.linalg.norm(centres - at, axis=1).min() > 45 + max(thing.shape) / PER_MM / 2:
            _lay(canvas, thing, at, noise.uniform(0, 360), 0.4, 2)
    shadow, blur, upside_down = noise.uniform(0.05, 0.8), noise.uniform(0.5, 1.5), noise.choice([0, 0, 0.2, 0.5])
    sheen, cards = noise.uniform(0, 0.4) * (sleeve > 0), random_deck(size, len(cells), arts, noise)
    for at in noise.permutation(len(cells)):
        glint = sheen * noise.random() ** 2
        card = cards[at]
        card[..., :3] = cv2.convertScaleAbs(card[..., :3], alpha=(1 - glint) * noise.uniform(0.97, 1), beta=255 * glint)
        card = cv2.copyMakeBorder(card, sleeve, sleeve, sleeve, sleeve, cv2.BORDER_CONSTANT, value=(235, 235, 240, 70))
        _lay(canvas, card, centres[at], turns[at] + 180 * (noise.random() < upside_down), shadow, blur)
    for at in noise.integers(len(cells), size=noise.choice([0, 0, 1, 4])):
        _lay(canvas, surfaces.token(noise), centres[at] + noise.uniform(-0.45, 0.45, 2) * size, 45, 0.5, 2)
    corners = [centre + _SQUARE * size @ turning(turn).T for centre, turn in zip(centres, turns, strict=True)]
    return City(cv2.resize(canvas, (width, height), interpolation=cv2.INTER_AREA), np.array(corners), size)


def _view(city: City, is_straightened: bool, noise: Noise) -> Array:
    """A homography from the city to the sample. A few that are called straightened are not, to keep the doubt."""
    if is_straightened and noise.random() < 0.97:
        axes = turning(noise.normal(0, 2.5)) @ np.diag(CARD_SIDE / city.size * np.exp(noise.normal(0, 0.07, 2)))
        axes *= noise.choice([1, 1, 2, 2, 0.5, 0.67, 1.5], 2) if noise.random() < 0.12 else 1
        axes, slant = axes + noise.normal(0, 0.012, (2, 2)), noise.normal(0, 0.0002, 2)
    else:
        scale = np.exp(noise.triangular(*np.log((_SMALLEST, 45, _LARGEST + 15)))) / np.sqrt(city.size.prod())
        tilt, towards = noise.uniform(0, 0.85) * noise.random() ** 0.5, turning(noise.uniform(0, 360))
        turn = noise.choice([noise.normal(0, 5), noise.uniform(0, 360)])
        axes = scale * turning(turn) @ towards @ np.diag((np.cos(tilt) ** 0.5, np.cos(tilt) ** -0.5)) @ towards.T
        slant = towards[:, 0] * np.sin(tilt) / noise.uniform(400, 800)
    axes = (axes * noise.choice([1, -1], (2, 1)))[:: noise.choice([1, -1])]
    middle = city.cards[noise.integers(len(city.cards))].mean(axis=0) + noise.normal(
        0, noise.choice([25, 25, 25, 100]), 2
    )
    view, before, after = np.eye(3), np.eye(3), np.eye(3)
    view[:2, :2], view[2, :2], before[:2, 2], after[:2, 2] = axes, slant, -middle, SIDE / 2
    return after @ view @ before


def _warped(picture: Array, view: Array, border: int) -> Array:
    """Halves the picture first where its pixels would be skipped, as the photo reader does."""
    middle = cv2.perspectiveTransform(SIDE / 2 + np.array([[(0.0, 0), (1, 0), (0, 1)]]), np.linalg.inv(view))[0]
    step = abs(np.linalg.det(middle[1:] - middle[0])) ** 0.5
    while step > 1.8:
        picture, step = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), step / 2
        view = view @ np.array([(2, 0, 0.5), (0, 2, 0.5), (0, 0, 1)])
    return np.asarray(cv2.warpPerspective(picture, view, (SIDE, SIDE), borderMode=border))


def _side_of_a_line(noise: Noise) -> Array:
    """Each pixel's distance from a random line."""
    across, down = turning(noise.choice([noise.normal(0, 5) + 90 * noise.integers(4), noise.uniform(0, 360)]))[0]
    at = np.arange(SIDE, dtype=np.float32) - SIDE / 2
    return np.asarray(float(across) * at + float(down) * at[:, None] + noise.uniform(15, 85))


def _exposed(picture: Array, noise: Noise) -> Array:
    """Adds other colours, uneven light, a hard shadow, glare, blur and noise."""
    mix = np.eye(3)[noise.permutation(3) if noise.random() < 0.5 else np.arange(3)]
    mix += noise.uniform(-0.1, 0.5) * noise.random() * (1 / 3 - mix)
    light = np.exp(noise.uniform(0, 0.18) * clouds(noise, (SIDE, SIDE), 3))
    if noise.random() < 0.35:
        edge = (_side_of_a_line(noise) - 40 + 8 * clouds(noise, (SIDE, SIDE), 3)) / noise.uniform(1, 15)
        light *= 1 - noise.uniform(0.2, 0.6) * edge.clip(0, 1)
    values = cv2.transform(picture, mix * np.exp(noise.normal(-0.4, 0.35) + noise.normal(0, 0.08, (3, 1))))
    haze = np.full((SIDE, SIDE), noise.uniform(0, 16), np.float32)
    if noise.random() < 0.2:
        spot = cv2.circle(np.zeros_like(haze), noise.integers(SIDE, size=2).tolist(), int(noise.integers(2, 18)), 1, -1)
        haze += noise.uniform(40, 220) * cv2.blur(spot, (int(noise.integers(3, 25)),) * 2)
    haze += noise.uniform(0, 2.5) * noise.standard_normal((SIDE, SIDE), np.float32)
    values = cv2.GaussianBlur(values, (3, 3), noise.uniform(0.2, 0.7)) * cv2.merge([light] * 3) + cv2.merge([haze] * 3)
    return np.asarray(values.clip(0, 255))


def _cover(cards: Array, view: Array) -> Array:
    """The share of each pixel of the maps that these outlines cover."""
    side = SIDE // STRIDE
    fine = np.zeros((side * _LABEL_STEP,) * 2, np.uint8)
    centres = cards.mean(axis=1) @ view[2, :2] + view[2, 2]
    for corners in cv2.perspectiveTransform(cards, view)[centres > 0.3]:
        corners = (corners + 0.5) * _LABEL_STEP / STRIDE - 0.5
        corners -= 0.5 * (corners - corners.mean(axis=0)) / np.abs(corners - corners.mean(axis=0)).mean()  # The pen.
        cv2.fillConvexPoly(fine, np.rint(corners * 2**_SHIFT).astype(np.int32), 255, shift=_SHIFT)
    return np.asarray(cv2.resize(fine, (side, side), interpolation=cv2.INTER_AREA) / np.float32(255))


def sample(city: City, tables: Sequence[Array], noise: Noise) -> tuple[Array, Array]:
    """The network's input, and the maps that it should give. They reach a little way beyond the photo's edge."""
    is_straightened = noise.random() < 0.45
    view = _view(city, is_straightened, noise)

    def any_table() -> Array:
        place, turn = np.eye(3), noise.choice([0, 90, noise.uniform(0, 360)])
        place[:2] = np.column_stack((turning(turn) * noise.uniform(0.7, 1.6), noise.uniform(0, 200, 2)))
        return _warped(tables[int(noise.integers(len(tables)))], view @ place, cv2.BORDER_REFLECT)

    table = any_table()
    if noise.random() < 0.2:  # Beside bright cards, a camera makes a dark table all but black.
        table = cv2.convertScaleAbs(table, alpha=noise.uniform(0, 25) / (table.mean() + 1))
    if noise.random() < 0.15:  # The edge of the table, or of a mat.
        table = np.where(_side_of_a_line(noise)[..., None] > 0, table, any_table())
    cards = _warped(city.picture, view, cv2.BORDER_CONSTANT)
    table = cv2.multiply(table, cv2.merge([255 - cards[..., 3]] * 3), scale=1 / 255)
    picture = cv2.add(table, cv2.cvtColor(cards, cv2.COLOR_RGBA2RGB), dtype=cv2.CV_32F)
    inside = _side_of_a_line(noise) if noise.random() < 0.25 else np.ones((SIDE, SIDE))
    centres = city.cards.mean(axis=1, keepdims=True)
    labels = _cover(city.cards, view), _cover(centres + CORE * (city.cards - centres), view)
    values = network_input(_exposed(picture, noise), inside > 0, is_straightened)
    return values, np.array(labels, np.float32) * (inside[::STRIDE, ::STRIDE] > -10)
