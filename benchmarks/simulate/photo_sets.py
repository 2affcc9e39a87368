"""The sets of simulated photos that the reader is measured on. A set's name and a seed fix a photo."""

import random
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.simulate import mishaps, printings, side_by_side
from benchmarks.simulate.camera import Lens, jpeg, photograph
from benchmarks.simulate.scenes import Printing, Scene, random_scene
from benchmarks.simulate.sprawlopolis import GAME, Dealt, deal
from pnp.scan.pixels import Pose
from scorer.database.load import load
from scorer.grid import Cell
from scorer.opolis.deck import HOUSE, RETAIL

_MISHAPS = {"covered": mishaps.covered, "slid": mishaps.slid}
_SIDE_BY_SIDE = {"rome": side_by_side.rome_cells, "urbo": side_by_side.urbo_cells}
SETS = (
    *("retail", "ours", "release-1", *_MISHAPS),
    *(f"{game}{release}" for game in _SIDE_BY_SIDE for release in ("", "-loose", "-release-1", "-release-2")),
)
_PIXELS = {1280: 40, 1600: 25, 2048: 20, 2560: 12, 4000: 3}  # On the long side, and in how many photos of 100.
_URBO_PIXELS = {2000: 65, 2560: 30, 4000: 5}
_CHAT = 2000  # Chat apps pass photos on at this size or less, and compress them hard.
_LOW_INK = 0.25


class Options(NamedTuple):
    scans: Path | None = None  # Of the retail Sprawlopolis cards.
    pixels: int | None = None  # On the long side. This and the tilt are otherwise drawn at random.
    tilt: float | None = None
    margin: float | None = None  # The photo is taken square to the city, and cropped to so many millimetres around it.


class Truth(NamedTuple):
    game: str
    cities: list[Mapping[Cell, str]]  # As it lies, and turned half round.
    conditions: list[int]
    pairing: str = ""
    conditions_given: bool = False  # Then no doubt about them can stand in for one about the city.


USUAL = Options()


def truth_of(game: Dealt, pairing: str = RETAIL) -> Truth:
    city = {cell: str(block) for cell, block in game.blocks.items()}
    turned = {(-row, -column): str(block.turned()) for (row, column), block in game.blocks.items()}
    return Truth(game.game, [city, turned], sorted(game.conditions), pairing)


def _ink(rng: random.Random) -> tuple[str, str]:
    return "--ink", "low" if rng.random() < _LOW_INK else "full"


def _printing(name: str, rng: random.Random, scans: Path | None) -> Printing:
    ink = _ink(rng)
    if name == "release-1":
        return printings.printed(printings.release(1), *ink)
    if scans and (name == "retail" or (name in _MISHAPS and rng.random() < 0.5)):
        return printings.shifted(printings.scanned(scans), rng.uniform(0, 1.2))
    return printings.ours("--no-marks", *ink)


def _sprawlopolis(name: str, seed: int, pixels: int, scans: Path | None, rng: random.Random) -> tuple[Truth, Scene]:
    pairing, astray = (HOUSE, 5) if name == "release-1" else (RETAIL, 4)
    game = deal(load().deck(GAME), seed, pairing=pairing)
    truth, scene = truth_of(game, pairing), random_scene(game, _printing(name, rng, scans), rng, astray, pixels)
    if name in _MISHAPS:
        return truth._replace(conditions_given=True), _MISHAPS[name](scene, game, rng)
    return truth, scene


def _side_by_side(name: str, pixels: int, rng: random.Random) -> tuple[Truth, Scene]:
    game, _, release = name.removesuffix("-loose").partition("-release-")
    source, flags = (printings.release(int(release)), ()) if release else (printings.ROOT, ("--no-marks",))
    cells, box = _SIDE_BY_SIDE[game](rng), printings.box_of(game, source, *flags, *_ink(rng))
    cards = dict(zip(cells, rng.sample(box, len(cells)), strict=True))
    city = {cell: text for cell, (text, _) in cards.items()}
    turned = {(-row, -column): text for (row, column), text in city.items()}
    pictures = {cell: picture for cell, (_, picture) in cards.items()}
    scene = side_by_side.scene_of(pictures, rng, pixels, loose=name.endswith("-loose"))
    return Truth(game, [city, turned], []), scene


def simulated(name: str, seed: int, options: Options = USUAL) -> tuple[Truth, bytes]:
    rng, sizes = random.Random(f"photo {name} {seed}"), _URBO_PIXELS if name.startswith("urbo") else _PIXELS
    pixels = options.pixels or rng.choices([*sizes], [*sizes.values()])[0]
    if name.startswith((*_SIDE_BY_SIDE,)):
        truth, scene = _side_by_side(name, pixels, rng)
    else:
        truth, scene = _sprawlopolis(name, seed, pixels, options.scans, rng)
    shot = scene.shot if options.tilt is None else scene.shot._replace(tilt=options.tilt)
    shot = shot if options.margin is None else shot._replace(turn=0, tilt=shot.tilt / 3)
    lens = Lens(scene.table, shot, rng)
    photo = photograph(scene.table, shot, rng, lens)
    if options.margin is not None:
        grown = [Pose(np.array((c.x, c.y)), c.axes).outline(c.size + 2 * options.margin) for c in scene.city]
        corners = np.clip(lens.pixels(np.concatenate(grown)), 0, lens.size)
        photo = photo.crop((*corners.min(axis=0), *corners.max(axis=0)))
        truth = truth._replace(conditions_given=bool(truth.conditions))
    return truth, jpeg(photo, rng.randint(60, 80) if pixels <= _CHAT else 88)
