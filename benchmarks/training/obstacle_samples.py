"""Labelled maps of the table around a city, for the network that notices things on it."""

import random
from functools import cache
from io import BytesIO
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from benchmarks.simulate import printings, side_by_side, surfaces
from benchmarks.simulate.camera import Array, Lens, Lying, jpeg, photograph
from benchmarks.simulate.scenes import Printing, Scene, random_scene
from benchmarks.simulate.sprawlopolis import GAME, deal
from benchmarks.training import invented_conditions
from benchmarks.training.block_samples import recoloured
from pnp.layout.pieces import POKER
from pnp.opolis.marks import BLOCK
from pnp.scan.city.obstacle_detector import PARTS, STRIDE, network_input
from pnp.scan.city.plane import fit_plane
from pnp.scan.city.table_map import table_map
from pnp.scan.pixels import Pose, Pyramid
from scorer.database.load import load
from scorer.grid import Cell, square

INPUT_GAIN = 32  # Inputs are kept as whole numbers.
_THINGS = (*[surfaces.score_pad, surfaces.phone, surfaces.sleeve, surfaces.booklet, surfaces.napkin] * 2, surfaces.hand)
_SLID = 0.1  # A share of the cards.
_TOUCHING, _APART, _NEAR = 3, 6.5, 26  # Millimetres from the city. Between the first two, either answer will do.


class Sample(NamedTuple):
    inputs: Array
    labels: Array  # For each part: each of the network's outputs, and then the weight of the first.


class _City(NamedTuple):
    scene: Scene
    cells: dict[Cell, Array]  # Their centres on the table.
    size: Array
    pitch: Array


def _small(picture: Array) -> Array:
    scale = 134 / max(picture.shape)
    return np.asarray(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))


@cache
def _printings() -> list[Printing]:
    """Ours, and ours with condition sides that are invented in the retail manner."""
    noise, fonts = np.random.default_rng(0), [printings.ROOT / "pnp/fonts/NotoSans-Bold.ttf"]
    ours = [printings.ours("--ink", ink) for ink in ("full", "low")] + [printings.printed(printings.release(1))]
    invented = [
        ours[0]._replace(
            conditions={n: invented_conditions.condition(noise, n, fonts, True).picture for n in ours[0][1]}
        )
        for _ in range(3)
    ]
    return [Printing(*({n: _small(side) for n, side in sides.items()} for sides in one)) for one in ours + invented]


@cache
def _box(game: str, ink: str) -> list[Array]:
    return [_small(picture) for _, picture in printings.box_of(game, printings.ROOT, "--ink", ink)]


@cache
def _table_colours(kind: str) -> list[Array]:
    noise = np.random.default_rng(0)
    return [np.median(surfaces.surface(kind, noise)[::4, ::4], axis=(0, 1)) for _ in range(20)]


def _sprawlopolis(seed: int, pixels: int, rng: random.Random) -> _City:
    game = deal(load().deck(GAME), -1 - seed)
    scene = random_scene(game, rng.choice(_printings()), rng, rng.choice([2, 4, 5.5]), pixels)
    cells, city = {}, []
    for move, card in zip(game.moves, scene.city, strict=True):
        slide = np.array((rng.gauss(0, 4), rng.uniform(-14, 14))) * (rng.random() < _SLID)
        city.append(card._replace(x=card.x + slide[0], y=card.y + slide[1]))
        for cell in square(move.cell):
            within = (np.subtract(cell, move.cell)[::-1] - 0.5) * BLOCK * (-1 if move.turned else 1)
            cells[cell] = card.on_table(within) + slide * rng.uniform(0.5, 1)  # The classifier sees only part of it.
    scene = scene._replace(city=city)
    return _City(scene, cells, np.array(BLOCK), np.array(BLOCK))


def _side_by_side(pixels: int, rng: random.Random) -> _City:
    game, ink = rng.choice(["rome", "urbo"]), rng.choice(["full", "low"])
    places = side_by_side.rome_cells(rng) if game == "rome" else side_by_side.urbo_cells(rng)[:14]
    scene = side_by_side.scene_of({cell: rng.choice(_box(game, ink)) for cell in places}, rng, pixels)
    cells = {cell: np.array((card.x, card.y)) for cell, card in zip(places, scene.city, strict=True)}
    spans = np.ptp([*cells], axis=0)[::-1]
    pitch = np.where(spans, np.ptp([*cells.values()], axis=0) / np.maximum(spans, 1), np.add(POKER, 4))
    return _City(scene, cells, 2 * pitch - POKER, pitch)


def _thing(city: _City, rng: random.Random, noise: surfaces.Noise) -> Lying:
    """Something at the city's edge: on it, against it, or a little apart. Many are nearly the table's colour."""
    picture = rng.choice(_THINGS)(noise)
    if rng.random() < 0.45:
        colours = picture[..., :3]
        wanted = rng.choice(_table_colours(city.scene.shot.surface)) * np.exp(rng.gauss(0, 0.15))
        colours[:] = np.clip(colours * (wanted / (np.median(colours[::4, ::4], axis=(0, 1)) + 1)), 0, 255)
    turn = rng.choice([90 * rng.randrange(4) + rng.gauss(0, 3)] * 3 + [rng.uniform(0, 360)])
    thing = Lying(picture, 0, 0, turn, surfaces.PER_MM, rng.choice([0, 0, rng.uniform(0, 8)]), framed=False)
    if rng.random() < 0.08:
        thing = rng.choice(city.scene.conditions or city.scene.city)._replace(turn=turn, framed=False)
    centres, gap = np.array([*city.cells.values()]), rng.choice([rng.uniform(-25, 2)] * 3 + [rng.uniform(7, 22)])
    outline = np.concatenate([Pose(centre, np.eye(2)).outline(city.size) for centre in centres])
    towards = np.radians(rng.choice([0, 90, 180, 270, rng.uniform(0, 360)]))
    x, y = centres[rng.randrange(len(centres))]
    while True:
        x, y = x + 2 * np.cos(towards), y + 2 * np.sin(towards)
        thing = thing._replace(x=x, y=y)
        if (np.abs(thing.own(outline)) - thing.size / 2).max(axis=1).min() > gap:
            return thing


def _covers(thing: Lying, points: Array) -> Array:
    """Whether it lies on each of these points of the table."""
    x, y = np.moveaxis(((thing.own(points) + thing.size / 2) * thing.per_mm).astype(np.float32), -1, 0)
    solid = thing.picture[..., 3] if thing.picture.shape[2] == 4 else np.full(thing.picture.shape[:2], 255, np.uint8)
    return np.asarray(cv2.remap(solid, x, y, cv2.INTER_NEAREST) > 128)


def sample(seed: int) -> Sample | None:
    """None if too little of the city is left to see."""
    rng, noise = random.Random(f"obstacles {seed}"), np.random.default_rng(seed)
    pixels = rng.choice([560, 640, 720])
    city = _sprawlopolis(seed, pixels, rng) if rng.random() < 0.8 else _side_by_side(pixels, rng)
    scene, cells = city.scene, city.cells
    things = [_thing(city, rng, noise) for _ in range(rng.choice([0, 1, 1, 2, 2, 3]))]
    if not scene.conditions and rng.random() < 0.4:  # A card that was not recognised.
        missed = rng.randrange(len(cells))
        things.insert(0, scene.city[missed])
    over_cell = np.mgrid[-0.4:0.5:0.2, -0.4:0.5:0.2].T.reshape(-1, 2) * city.size
    points = np.array([*cells.values()])[:, None] + over_cell
    hidden = np.any([np.zeros(points.shape[:2]), *(_covers(thing, points) for thing in things)], axis=0).mean(axis=1)
    is_lost = hidden > noise.uniform(0.3, 0.6, len(hidden))
    cells = {cell: centre for (cell, centre), lost in zip(cells.items(), is_lost, strict=True) if not lost}
    if len(cells) < 4:
        return None

    shot = scene.shot._replace(blur=rng.uniform(0.25, 0.6), noise=scene.shot.noise * rng.uniform(0.3, 0.8))
    shot = shot._replace(shadow=rng.uniform(0.25, 0.6) * (rng.random() < 0.6), tilt=rng.uniform(0, 40))
    is_cropped = rng.random() < 0.15
    shot = shot._replace(turn=rng.gauss(0, 2), tilt=shot.tilt / 3) if is_cropped else shot
    lens = Lens(scene.table, shot, rng)
    picture = Image.fromarray(recoloured(np.asarray(photograph([*scene.table, *things], shot, rng, lens)), noise))
    photo = Pyramid(np.asarray(Image.open(BytesIO(jpeg(picture, rng.randint(80, 95))))))
    centres = np.array([*cells.values()]) + noise.normal(0, 0.7, (len(cells), 2))
    poses = dict(zip(cells, map(Pose, lens.pixels(centres), lens.axes(centres)), strict=True))
    plane = fit_plane(poses, city.pitch)
    table = table_map(photo, plane, poses.values(), city.size)
    seen_at = plane.pixels(np.dstack(np.meshgrid(table.x, table.y)))
    if is_cropped:
        kept = seen_at[table.from_city < rng.uniform(8, 25)]
        table.in_view[:] &= np.all((seen_at >= kept.min(axis=0)) & (seen_at <= kept.max(axis=0)), axis=-1)

    on_table, shape = lens.table(seen_at), table.in_view.shape
    touching, unclear, anything = (np.zeros(shape, bool) for _ in range(3))
    for thing in [*scene.conditions, *scene.spare, *scene.clutter, *things]:
        if (covered := _covers(thing, on_table) & (table.from_city > 0)).any():
            gap, is_small = table.from_city[covered].min(), thing.size.min() < 31
            gap = 0 if is_lost.any() and _covers(thing, points[is_lost]).any() else gap
            touching = np.where(covered, gap < _TOUCHING, touching)
            unclear = np.where(covered, gap < _APART and (gap > _TOUCHING or is_small), unclear)
            anything |= covered
    for centre in points[is_lost].mean(axis=1):
        touching |= np.all(np.abs(on_table - centre) < city.pitch / 2, axis=-1)
    weight = table.in_view * ~unclear * (table.from_city > 2) * np.where(table.from_city < _NEAR, 1, 0.1)
    labels = np.dstack((touching, anything, weight))
    labels = np.pad(labels, [(0, -side % STRIDE) for side in shape] + [(0, 0)])
    part = STRIDE // PARTS
    labels = cv2.resize(labels.astype(np.float32), None, fx=1 / part, fy=1 / part, interpolation=cv2.INTER_AREA)
    return Sample(np.rint(INPUT_GAIN * network_input(table)).astype(np.int8), labels.astype(np.float16))
