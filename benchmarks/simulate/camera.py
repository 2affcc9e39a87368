"""A simulated phone camera over a table. No real camera is involved."""

import random
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from benchmarks.simulate import surfaces
from pnp.scan.pixels import rotation

Array = NDArray[Any]
PER_MM = 6
_COARSE = 8  # Smooth maps are worked out at every eighth pixel.


def turning(degrees: float) -> Array:
    return rotation(np.radians(degrees))


class Lying(NamedTuple):
    """A thing on the table: its picture (RGB or RGBA), its centre in millimetres and its turn in degrees."""

    picture: Array
    x: float
    y: float
    turn: float
    per_mm: float = PER_MM
    curl: float = 0  # Millimetres that its ends stand off the table.
    framed: bool = True  # Whether the photographer takes care to get it in.

    @property
    def size(self) -> Array:
        return np.divide(self.picture.shape[1::-1], self.per_mm)

    @property
    def axes(self) -> Array:
        return turning(self.turn)

    def on_table(self, points: Array) -> Array:
        """Maps millimetres from its own centre to millimetres on the table. `own` maps them back."""
        return np.asarray(points @ self.axes.T + (self.x, self.y))

    def own(self, points: Array) -> Array:
        return np.asarray((points - (self.x, self.y)) @ self.axes)

    @property
    def corners(self) -> Array:
        return self.on_table(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * self.size / 2)


class Shot(NamedTuple):
    pixels: int  # The long side.
    tilt: float
    turn: float
    blur: float
    glare: Sequence[tuple[float, float, float]] = ()  # Centres and radii on the table, in millimetres.
    surface: str = "wood"
    light: tuple[float, float, float] = (1, 0.9, 0.75)
    noise: float = 3
    shadow: float = 0  # The share of the light that a shadow across the city takes.
    sheen: float = 0  # The strength of the window's reflection in sleeves.
    distortion: float = 0  # Of the lens: how far the corners move, as a share of their distance from the centre.


class Lens:
    """Maps between the table and a 4:3 photo that holds these things with a margin."""

    def __init__(self, table: Sequence[Lying], shot: Shot, rng: random.Random) -> None:
        points = np.concatenate([thing.corners for thing in table if thing.framed])
        self.centre = (points.min(axis=0) + points.max(axis=0)) / 2
        distance = rng.uniform(1.0, 1.5) * np.ptp(points, axis=0).max()
        towards = rng.uniform(0, 2 * np.pi)
        tilt = cv2.Rodrigues(np.radians(shot.tilt) * np.array([np.cos(towards), np.sin(towards), 0]))[0]
        turned = cv2.Rodrigues(np.array([0, 0, np.radians(shot.turn)]))[0] @ tilt
        view = np.column_stack((turned[:, :2], (0, 0, distance) - turned[:, :2] @ self.centre))
        seen = cv2.perspectiveTransform(points[None], view)[0]
        span = np.ptp(seen, axis=0)
        size = (shot.pixels, shot.pixels * 3 // 4)[:: 1 if span[0] > span[1] else -1]
        zoom = (np.array(size) / span).min() * rng.uniform(0.78, 0.92)
        x, y = np.array(size) / 2 - zoom * (seen.min(axis=0) + seen.max(axis=0)) / 2
        self.size = size[0], size[1]
        self.lean = turned[2, :2] / turned[2, 2]  # How far a point seems to move for each millimetre of height.
        self._view = np.array([(zoom, 0, x), (0, zoom, y), (0, 0, 1)]) @ view
        self._middle = np.array(size) / 2
        self._bend = shot.distortion / np.sum(self._middle**2)

    def table(self, pixels: Array) -> Array:
        off = pixels.reshape(1, -1, 2) - self._middle
        straight = self._middle + off * (1 + self._bend * np.sum(off**2, axis=-1, keepdims=True))
        return np.asarray(cv2.perspectiveTransform(straight, np.linalg.inv(self._view))).reshape(pixels.shape)

    def pixels(self, points: Array) -> Array:
        off = straight = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(float), self._view) - self._middle
        for _ in range(3):
            off = straight / np.maximum(0.8, 1 + self._bend * (off[..., :1] ** 2 + off[..., 1:] ** 2))
        return np.asarray(off + self._middle).reshape(points.shape)

    def axes(self, points: Array) -> Array:
        """At each point, as columns: the pixels of one millimetre along the table's x and y."""
        return np.stack([self.pixels(points + step) - self.pixels(points) for step in np.eye(2)], axis=-1)

    def coarse(self, left: int, top: int, right: int, bottom: int) -> Array:
        """Where on the table this part of the photo looks, on a coarse grid."""
        x, y = (np.arange(a, b, _COARSE) + (_COARSE - 1) / 2 for a, b in ((left, right), (top, bottom)))
        return self.table(np.dstack(np.meshgrid(x, y)))


def _fine(coarse: Array) -> Array:
    return np.asarray(cv2.resize(coarse.astype(np.float32), None, fx=_COARSE, fy=_COARSE))


def photograph(table: Sequence[Lying], shot: Shot, rng: random.Random, lens: Lens | None = None) -> Image.Image:
    lens = lens or Lens(table, shot, rng)
    noise = np.random.default_rng(rng.getrandbits(32))
    looks = lens.coarse(0, 0, *lens.size)
    shift, turn = noise.uniform(-400, 400, 2), noise.choice([0, 90, noise.uniform(0, 360)])
    x, y = cv2.split(_fine((looks - shift) @ turning(turn) * surfaces.PER_MM))
    photo = cv2.remap(surfaces.surface(shot.surface, noise), x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
    for thing in table:
        _lay(photo, thing, lens, shot, noise)
    return Image.fromarray(_exposed(photo, looks, lens, shot, noise)[: lens.size[1], : lens.size[0]])


def _lay(photo: Array, thing: Lying, lens: Lens, shot: Shot, noise: np.random.Generator) -> None:
    corners = lens.pixels(thing.corners)
    left, top = np.maximum((corners.min(axis=0) - 12) // _COARSE, 0).astype(int) * _COARSE
    right, bottom = np.minimum((corners.max(axis=0) + 20) // _COARSE * _COARSE, photo.shape[1::-1]).astype(int)
    if right <= left or bottom <= top:
        return
    per_mm = float(np.linalg.norm(corners[1] - corners[0]) / thing.size[0])
    shrink = max(1, round(thing.per_mm / per_mm))
    picture = thing.picture if thing.picture.shape[2] == 4 else cv2.cvtColor(thing.picture, cv2.COLOR_RGB2RGBA)
    picture = cv2.resize(picture, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    own = thing.own(lens.coarse(left, top, right, bottom)) / thing.size
    along = 2 * own[..., noise.integers(2), None]
    own += thing.curl * along**2 * (lens.lean @ thing.axes) / thing.size
    x, y = cv2.split(_fine((own + 0.5) * thing.size * thing.per_mm / shrink + 0.5))
    rimmed = cv2.copyMakeBorder(picture, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    rimmed[[0, -1], :, 3] = rimmed[:, [0, -1], 3] = 0
    laid = cv2.remap(rimmed, x, y, cv2.INTER_LINEAR)
    cover = laid[..., 3].astype(np.float32) / 255
    colour: Array = laid[..., :3] * _fine(1 + 0.025 * thing.curl * along)[..., None]
    if shot.sheen:  # A band of reflected window, which each sleeve catches at an angle of its own.
        band = np.exp(-(((own @ noise.normal(0, 3, 2)) + noise.normal(0, 1.5)) ** 2))
        colour += (255 - colour) * _fine(shot.sheen * noise.random() ** 2 * (0.2 + 0.8 * band))[..., None]
    part = photo[top:bottom, left:right]
    rim = 1 - 0.55 * cv2.GaussianBlur(cover, (0, 0), (0.25 + 0.15 * thing.curl) * per_mm)
    part[:] = np.clip(part * (rim * (1 - cover))[..., None] + colour * cover[..., None], 0, 255)


def _exposed(photo: Array, looks: Array, lens: Lens, shot: Shot, noise: np.random.Generator) -> Array:
    """Adds uneven light, a shadow, ink that is never black, glare, blur and noise."""
    uneven = cv2.resize(noise.uniform(0.68, 1.05, (3, 4)), looks.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    light = uneven[..., None] * shot.light
    if shot.shadow:  # The edge of a body, or an arm. What light is left there is bluer.
        across, along = np.moveaxis((looks - lens.centre) @ turning(noise.uniform(0, 360)), -1, 0)
        inside = noise.choice([25, 50, 900]) - np.abs(across + 15 * np.sin(along / 60) + noise.uniform(-90, 90))
        inside = np.minimum(inside, across + noise.uniform(-60, 60)) if inside.min() > 0 else inside
        dark = np.clip(0.5 + inside / noise.uniform(4, 40), 0, 1)[..., None]
        light *= 1 - dark * shot.shadow * np.array([1, 1, 1] - noise.uniform(0, 0.15) * np.array([0, 0.4, 1]))
    white = np.zeros((*looks.shape[:2], 1))
    for x, y, radius in shot.glare:
        white = np.maximum(
            white, np.clip(2.2 - 1.2 * np.linalg.norm(looks - (x, y), axis=-1) / radius, 0, 1)[..., None]
        )
    light *= 1 - white
    values = cv2.GaussianBlur(photo, (0, 0), shot.blur) * _fine(0.92 * light) + _fine(16 * light + 255 * white)
    grain = shot.noise * noise.standard_normal((256, 256, 3), np.float32)
    grain = 0.8 * grain[..., :1] + 0.5 * grain
    values += np.tile(grain, (photo.shape[0] // 256 + 1, photo.shape[1] // 256 + 1, 1))[: len(photo), : photo.shape[1]]
    return np.asarray(np.clip(values, 0, 255, out=values), np.uint8)


def jpeg(picture: Image.Image, quality: int = 85) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=quality)
    return file.getvalue()
