"""Training samples for the detector and the block network, cut from simulated photos of whole cities."""

import random
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array, Lens, Lying, jpeg, photograph, turning
from benchmarks.simulate.scenes import Printing, Scene, block_centre, random_scene
from benchmarks.simulate.sprawlopolis import Dealt, deal
from benchmarks.simulate.surfaces import Noise
from benchmarks.training import deck_styles, invented_conditions, invented_faces
from pnp.opolis.marks import BLOCK, usual_ruleset
from pnp.scan.colour import colour_balance
from pnp.scan.opolis.networks import PARK, ROADS, ZONES, BlockNet, DetectorNet
from pnp.scan.pixels import Pyramid
from scorer.grid import Cell, around, square
from scorer.opolis.blocks import Block
from scorer.opolis.deck import Deck

_SPOTS = np.mgrid[-0.42:0.43:0.14, -0.42:0.43:0.14].reshape(2, -1).T * BLOCK
Ours = tuple[Printing, tuple[float, float]]  # One of our own printings, and where its conditions' numbers are.


class LabelledPhoto(NamedTuple):
    pixels: Array
    lens: Lens
    scene: Scene
    blocks: dict[Cell, tuple[Block, Array, Lying]]  # With its centre on the table, and its card.
    discs: list[Array]


def _invented(game: Dealt, noise: Noise) -> tuple[dict[int, Array], dict[int, Sequence[Block]]]:
    style, made = deck_styles.random_style(noise, muted=noise.random() < 0.8), []
    for _ in range(8):
        blocks = [
            usual_ruleset().block(ZONES[at], "" if ZONES[at] == PARK else ROADS[noise.integers(6)])
            for at in noise.permutation(4)
        ]
        made.append((invented_faces.face(noise, blocks, style), blocks))
    dealt = {move.card: made[at % len(made)] for at, move in enumerate(game.moves)}
    return {card: face[0] for card, face in dealt.items()}, {card: face[1] for card, face in dealt.items()}


def recoloured(pixels: Array, noise: Noise) -> Array:
    """Another printer's inks, and another phone's idea of colour and contrast."""
    grey = np.full((3, 3), 1 / 3)
    mix = noise.normal(0, 0.06, (3, 3))
    mix = grey + noise.uniform(0.65, 1.25) * (np.eye(3) - grey) + mix - mix.mean(axis=1, keepdims=True)
    curve = (255 * np.linspace(0, 1, 256) ** noise.uniform(0.75, 1.3)).astype(np.uint8)
    pixels = cv2.LUT(cv2.transform(pixels, mix), curve)
    sharpened = noise.uniform(0, 1) * (noise.random() < 0.4)
    return np.asarray(cv2.addWeighted(pixels, 1 + sharpened, cv2.blur(pixels, (3, 3)), -sharpened, 0))


def labelled_photo(
    seed: int,
    deck: Deck,
    ours: Sequence[Ours],
    fonts: Sequence[Path],
    own: float,
    under: Callable[[Scene], list[Lying]] = lambda scene: [],
) -> LabelledPhoto:
    """`own` is the chance of one of our printings, and `under` gives more cards to lie under the city."""
    rng, noise = random.Random(f"training {seed}"), np.random.default_rng(seed)
    game = deal(deck, -1 - seed, rng.choice([None, None, None, rng.randint(1, 14)]))
    if rng.random() < own:
        printing, disc = rng.choice(ours)
        shows = {number: card.shows(False) for number, card in deck.cards.items()}
        discs = [disc] * 3
    else:
        pictures, invented = _invented(game, noise)
        retail = rng.random() < 0.7
        sides = {number: invented_conditions.condition(noise, number, fonts, retail) for number in game.conditions}
        printing = Printing(pictures, {number: side.picture for number, side in sides.items()})
        shows, discs = {n: tuple(face) for n, face in invented.items()}, [side.disc for side in sides.values()]
    scene = random_scene(game, printing, rng, rng.choice([2, 4, 5, 5.5]), rng.choice([900, 1100, 1280, 1280, 1500]))
    if len(game.moves) < 8:
        scene = scene._replace(shot=scene.shot._replace(pixels=scene.shot.pixels * 3 // 4))
    scene = _harder(scene, game, rng, noise)
    lens, table = Lens(scene.table, scene.shot, rng), [*_mats(game, rng, noise), *under(scene), *scene.table]
    photo = Image.fromarray(recoloured(np.asarray(photograph(table, scene.shot, rng, lens)), noise))
    blocks = {}
    for move, card in zip(game.moves, scene.city, strict=True):
        for cell, quarter in zip(square(move.cell), range(4), strict=True):
            quarter = 3 - quarter if move.turned else quarter
            block = shows[move.card][quarter]
            centre = card.on_table((np.array((quarter % 2, quarter // 2)) - 0.5) * BLOCK)
            blocks[cell] = block.turned() if move.turned else block, centre, card
    places = [
        card.on_table(np.subtract(disc, BLOCK if card.size[0] > card.size[1] else BLOCK[::-1]))
        for card, disc in zip(scene.conditions, discs, strict=True)
    ]
    return LabelledPhoto(np.asarray(Image.open(BytesIO(jpeg(photo, rng.randint(55, 92))))), lens, scene, blocks, places)


def _harder(scene: Scene, game: Dealt, rng: random.Random, noise: Noise) -> Scene:
    """Things, shadows and glare on the city itself."""
    shot, clutter, cells = scene.shot, list(scene.clutter), [*game.blocks, *around(game.blocks)]

    def somewhere() -> tuple[float, float]:
        x, y = block_centre(rng.choice(cells))
        return x + rng.uniform(-20, 20), y + rng.uniform(-15, 15)

    if rng.random() < 0.4:
        shot = shot._replace(glare=[(*somewhere(), rng.uniform(4, most)) for most in (10, 10, 10, 12, 24, 24)])
    if rng.random() < 0.25:
        shot = shot._replace(shadow=rng.uniform(0.4, 0.6))
    if rng.random() < 0.2:
        make = rng.choice([surfaces.hand, surfaces.trinket, surfaces.trinket, surfaces.box])
        clutter.append(Lying(make(noise), *somewhere(), rng.uniform(0, 360), surfaces.PER_MM, framed=False))
    surface = rng.choice([shot.surface] * 6 + ["green", "print", "gingham", "gingham"])
    shot = shot._replace(blur=shot.blur * rng.choice([1, 1, 1, 1.5]), tilt=shot.tilt * 1.15, surface=surface)
    return scene._replace(shot=shot, clutter=clutter)


def _mats(game: Dealt, rng: random.Random, noise: Noise) -> Iterator[Lying]:
    """A cloth under part of the city, often in the green of a park: one photo then shows two tables."""
    if rng.random() < 0.4:
        cloth = surfaces.surface(rng.choice(["gingham", "gingham", "print", "spots", "stripes"]), noise)
        if rng.random() < 0.6:
            cloth = np.take(cloth, np.argsort(cloth.mean(axis=(0, 1)))[[1, 2, 0]], axis=2)
        x, y = block_centre(rng.choice(sorted(game.blocks)))
        yield Lying(cloth, x, y, rng.choice([0, rng.uniform(0, 90)]), surfaces.PER_MM, framed=False)


def covers(things: Sequence[Lying], points: Array) -> Array:
    """Whether any of these things lies on each point of the table."""
    covered = np.zeros(points.shape[:-1], bool)
    for thing in things:
        at = ((thing.own(points) + thing.size / 2) * thing.per_mm).astype(int)
        inside = np.all((at > 0) & (at < thing.picture.shape[1::-1]), axis=-1)
        if thing.picture.shape[2] == 4:
            inside[inside] = thing.picture[at[inside][:, 1], at[inside][:, 0], 3] > 128
        covered |= inside
    return covered


def _hidden(scene: Scene, points: Array) -> Array:
    hidden = covers(scene.clutter, points)
    for x, y, radius in scene.shot.glare:
        hidden |= np.linalg.norm(points - (x, y), axis=-1) < 1.15 * radius
    return hidden


def detector_sample(seen: LabelledPhoto, noise: Noise) -> tuple[Array, Array]:
    """The photo made small, and the answers that the detector should give for it."""
    lens, scene = seen.lens, seen.scene
    scale = np.exp(noise.uniform(np.log(22), np.log(54))) / BLOCK[0] / np.sqrt(np.linalg.det(lens.axes(lens.centre)))
    size = np.rint(np.array(lens.size) * scale).astype(int)
    small = cv2.resize(seen.pixels, tuple(size), interpolation=cv2.INTER_AREA)
    grid = np.dstack(np.meshgrid(*(np.arange(0.0, side, DetectorNet.STRIDE) for side in size)))
    points = lens.table((grid + 0.5) / scale - 0.5)
    labels = np.zeros((*grid.shape[:2], DetectorNet.LOG_SCALE + 1), np.float32)
    for card in (*scene.city, *scene.spare):
        own = card.own(points)
        inside = np.all(np.abs(own) < BLOCK, axis=-1)
        centres = np.sign(own[inside]) * BLOCK / 2
        axes = lens.axes(np.array((card.x, card.y))) @ card.axes * scale
        turn = 2 * np.arctan2(axes[1, 0] - axes[0, 1], axes[0, 0] + axes[1, 1])
        labels[inside, DetectorNet.ON_BLOCK] = 1
        labels[inside, DetectorNet.AT_CENTRE] = np.exp(-np.sum(((own[inside] - centres) / BLOCK) ** 2, axis=-1) / 0.08)
        labels[inside, DetectorNet.OFFSET] = (centres - own[inside]) @ axes.T / DetectorNet.STRIDE
        labels[inside, DetectorNet.TURN] = np.cos(turn), np.sin(turn)
        labels[inside, DetectorNet.LOG_SCALE] = np.log(np.linalg.det(axes)) / 2
    labels[_hidden(scene, points)] = 0
    for disc in seen.discs:
        away = ((lens.pixels(disc) + 0.5) * scale - 0.5 - grid) / DetectorNet.STRIDE
        near = np.linalg.norm(away, axis=-1) < 1.05
        labels[near, DetectorNet.AT_NUMBER], labels[near, DetectorNet.OFFSET] = 1, away[near]
    return small, labels


def patches(seen: LabelledPhoto, noise: Noise) -> Iterator[tuple[Array, list[float]]]:
    """Each with its label: the content's class, the zone and road (or -1), the shift, the warp and the balance."""
    pyramid, scene, lens = Pyramid(seen.pixels), seen.scene, seen.lens
    spots = lens.pixels(np.array([centre for _, centre, _ in seen.blocks.values()])[:, None] + _SPOTS).astype(int)
    balance = colour_balance(cv2.blur(seen.pixels, (3, 3))[spots[..., 1], spots[..., 0]])

    def cut(
        centre: Array, axes: Array, kind: int, block: Block | None, shift: Array, wrong: Array
    ) -> Iterator[tuple[Array, list[float]]]:
        at = centre + axes @ shift
        hidden = _hidden(scene, at + _SPOTS @ axes.T).mean()
        if kind == BlockNet.TABLE and covers(scene.spare, at + _SPOTS).mean() > 0.2:
            return
        if (0.3 if kind == BlockNet.TABLE else 0.45) < hidden < 0.7 or not pyramid.holds(lens.pixels(at)):
            return
        kind = BlockNet.OBSTACLE if hidden >= 0.7 else kind
        known = block if kind == BlockNet.BLOCK else None
        names = [ZONES.index(known.zone), ROADS.index(known.sides) if known.sides else -1] if known else [-1, -1]
        back = np.linalg.inv(wrong)
        off = [*(back @ -shift / BlockNet.SHIFT_MM), *((back - np.eye(2)).ravel() * BlockNet.WARP_GAIN)]
        picture = pyramid.patch(lens.pixels(at), lens.axes(at) @ axes @ wrong, BlockNet.PATCH)
        yield np.rint(picture).astype(np.uint8), [kind, *names, *off, *balance.mean, balance.spread]

    def warp(much: float, turn: float = 0) -> Array:
        turned = turning(turn + noise.normal(0, 7 * much))
        return np.asarray(turned * np.exp(noise.normal(0, 0.1 * much)) + noise.normal(0, 0.06 * much, (2, 2)))

    for block, centre, card in seen.blocks.values():
        axes = card.axes * np.sign(card.axes[0, 0])
        rough = noise.random() < 0.35
        shift = noise.uniform(-1, 1, 2) * ((11, 9) if rough else (4, 4))
        yield from cut(centre, axes, BlockNet.BLOCK, block, shift, warp(noise.choice([0.3, 1]) if rough else 0.3))
        if noise.random() < 0.07:
            yield from cut(
                centre, axes, BlockNet.OBSTACLE, None, noise.uniform(-15, 15, 2), warp(1, noise.uniform(35, 145))
            )
    for cell in around(seen.blocks):
        if noise.random() < 0.7:
            yield from cut(
                np.array(block_centre(cell)), np.eye(2), BlockNet.TABLE, None, noise.normal(0, 2.2, 2), warp(0.3)
            )
    for card in scene.conditions * 2:
        yield from cut(np.array((card.x, card.y)), np.eye(2), BlockNet.TABLE, None, noise.uniform(-25, 25, 2), warp(1))
