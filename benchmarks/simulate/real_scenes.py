"""Real scenes with drawn cards: photos of blank cards on real tables, with a game's cards multiplied onto the blanks.

The table, the layout, the camera and the light are real. The photos are other people's, and are not in this project.
docs/figures.md says what their folder holds.
"""

import json
import random
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from benchmarks.simulate import mishaps, printings, surfaces
from benchmarks.simulate.camera import Array, jpeg
from benchmarks.simulate.photo_sets import Truth, truth_of
from benchmarks.simulate.scenes import Printing
from benchmarks.simulate.sprawlopolis import GAME, Dealt, Laid
from pnp.layout.pieces import POKER
from scorer.database.load import load
from scorer.grid import Cell, square
from scorer.opolis.blocks import Block
from scorer.opolis.deck import CONDITIONS_IN_PLAY, RETAIL

SETS = tuple(f"{cards}{mishap}" for mishap in ("", "-covered") for cards in ("retail", "ours", "rome", "urbo"))
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_BLANK_SHARE = np.array((0.8, 0.86))  # Roughly, of the step from one blank to the next.
_LIGHT_STEP = 8  # Pixels. The light between the blanks is worked out at every eighth.
_PIXELS, _URBO_PIXELS = (1280, 1600, 2000), (1600, 2000)


class RealScene(NamedTuple):
    photo: Path
    blanks: dict[Cell, Array]  # Each one's corners in the photo, clockwise from its own top left.
    is_whole: bool  # Whether 5 mm of table shows all round.


def scenes_in(folder: Path) -> list[RealScene]:
    def cell(name: str) -> Cell:
        row, column = map(int, name.split(","))
        return row, column

    return [
        RealScene(folder / f"{name}.jpg", {cell(at): np.array(own) for at, own in one["cards"].items()}, one["whole"])
        for name, one in json.loads((folder / "scenes.json").read_text()).items()
    ]


def lay(photo: Array, picture: Array, corners: Array, light: Array) -> None:
    """Lays an RGB or RGBA picture between these corners. `light` is the photo as it would be of white paper."""
    height = round(1.3 * float(np.linalg.norm(corners[3] - corners[0])))
    size = round(height * picture.shape[1] / picture.shape[0]), height
    picture = picture if picture.shape[2] == 4 else cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)
    picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    left, top, width, height = cv2.boundingRect(corners.clip(0, np.subtract(photo.shape[1::-1], 1)).astype(np.int32))
    to_photo = cv2.findHomography(_CORNERS * size - 0.5, corners - (left, top))[0]
    colours = cv2.warpPerspective(picture[..., :3], to_photo, (width, height), borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(picture[..., 3], to_photo, (width, height))[..., None] / np.float32(255)
    part = np.s_[top : top + height, left : left + width]
    photo[part] = photo[part] * (1 - cover) + cover * light[part] * cv2.GaussianBlur(colours, (0, 0), 0.6) / 255


def light_on(blanks: Mapping[Cell, Array], photo: Array) -> Array:
    """The blanks' colours, carried on smoothly over the gaps between them."""
    small = cv2.resize(photo, None, fx=1 / _LIGHT_STEP, fy=1 / _LIGHT_STEP, interpolation=cv2.INTER_AREA)
    known = np.zeros(small.shape[:2], np.uint8)
    cv2.fillPoly(known, [np.rint(corners / _LIGHT_STEP).astype(np.int32) for corners in blanks.values()], 1)
    known = cv2.erode(known, np.ones((5, 5), np.uint8))
    nearest = cv2.distanceTransformWithLabels(1 - known, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)[1]
    return np.asarray(
        cv2.resize(cv2.GaussianBlur(small[known > 0][nearest.astype(int) - 1], (0, 0), 1.5), photo.shape[1::-1])
    )


def table_plane(blanks: Mapping[Cell, Array]) -> Array:
    """The homography from the table, in steps from one blank to the next, to the photo."""
    places = np.concatenate([np.add(cell[::-1], _CORNERS * _BLANK_SHARE) for cell in blanks])
    return np.asarray(cv2.findHomography(places, np.concatenate([*blanks.values()]))[0])


def _edge_to_edge(blanks: Mapping[Cell, Array]) -> dict[Cell, Array]:
    """The corners of as many cards that touch, and together cover all the blanks."""
    seen, to_photo = np.concatenate([*blanks.values()]), table_plane(blanks)
    flat = cv2.perspectiveTransform(seen[None], np.linalg.inv(to_photo))[0]
    step = np.ptp(flat, axis=0) / max(blanks)[::-1]
    own = {cell: flat.min(axis=0) + step * (np.subtract(cell[::-1], 1) + _CORNERS) for cell in blanks}
    return {cell: cv2.perspectiveTransform(corners[None], to_photo)[0] for cell, corners in own.items()}


def _sprawlopolis(
    places: Mapping[Cell, Array], photo: Array, light: Array, printing: Printing, rng: random.Random
) -> Truth:
    """These cards lie on their sides, so a column of blanks is a row of the city."""
    deck = load().deck(GAME)
    faces, moves, blocks = rng.sample(sorted(deck.cards), len(deck.cards)), [], dict[Cell, Block]()
    for face, ((row, column), corners) in zip(faces, places.items(), strict=False):
        moves.append(move := Laid(face, (-2 * column, 2 * row), rng.random() < 0.5))
        blocks.update(zip(square(move.cell), deck.cards[face].shows(move.turned), strict=True))
        lay(photo, printing.faces[face], np.roll(corners, 1 if move.turned else -1, axis=0), light)
    conditions = [deck.back_of(face, RETAIL) for face in faces[-CONDITIONS_IN_PLAY:]]
    return truth_of(Dealt(conditions, moves, blocks))._replace(conditions_given=True)


def _side_by_side(blanks: Mapping[Cell, Array], photo: Array, game: str, rng: random.Random) -> Truth:
    box, light = printings.box_of(game, printings.ROOT, "--no-marks", "--size", "bridge"), photo.copy()
    cards = dict(zip(blanks, rng.sample(box, len(blanks)), strict=True))
    for cell, (_, picture) in cards.items():
        lay(photo, picture, blanks[cell], light)
    city = {cell: text for cell, (text, _) in cards.items()}
    return Truth(game, [city, {(-row, -column): text for (row, column), text in city.items()}], [])


def _cover(photo: Array, cards: Mapping[Cell, Array], light: Array, rng: random.Random) -> None:
    """A hand, a pad or the like hides a card of the first row, and lies on the table beyond it."""
    thing = rng.choice((*mishaps.THINGS, surfaces.hand))(np.random.default_rng(rng.getrandbits(32)))
    thing = np.rot90(thing) if thing.shape[1] > thing.shape[0] else thing
    corners = cards[rng.choice([cell for cell in cards if cell[0] == 1])]
    to_photo = cv2.findHomography(_CORNERS * POKER, corners)[0]
    size = np.divide(thing.shape[1::-1], surfaces.PER_MM)
    own = (_CORNERS - (0.5, 1)) * size + (POKER[0] / 2, POKER[1] + 1)
    lay(photo, np.ascontiguousarray(thing), cv2.perspectiveTransform(own[None], to_photo)[0], light)


def varied(photo: Image.Image, pixels: int, rng: random.Random) -> bytes:
    """The photo at so many pixels on its long side, turned by some quarters, and in other light."""
    photo = photo.rotate(90 * rng.randrange(4), expand=True)
    photo.thumbnail((pixels, pixels))
    return relit(photo, rng)


def relit(photo: Image.Image, rng: random.Random) -> bytes:
    """The photo in other light, as a JPEG."""
    warmth, brightness, gamma = rng.uniform(-0.3, 0.6), rng.uniform(0.7, 1.1), rng.uniform(0.85, 1.15)
    light = brightness * np.array((1, 1 - 0.15 * warmth, 1 - 0.38 * warmth))
    levels = 255 * light[:, None] * np.linspace(0, 1, 256) ** gamma
    return jpeg(photo.point(levels.clip(0, 255).astype(int).ravel().tolist()), rng.randint(65, 90))


def drawn_into(scene: RealScene, name: str, seed: int, scans: Path | None) -> tuple[Truth, bytes]:
    """The scene with the cards of one of SETS. Seed 0 leaves its size, turn and light as they were."""
    rng, photo = random.Random(f"{scene.photo.stem} {name} {seed}"), np.array(Image.open(scene.photo).convert("RGB"))
    (cards, _, mishap), light = name.partition("-"), light_on(scene.blanks, photo)
    if cards in ("rome", "urbo"):
        places, truth = scene.blanks, _side_by_side(scene.blanks, photo, cards, rng)
    else:
        places = _edge_to_edge(scene.blanks)
        printing = printings.scanned(scans) if scans and cards == "retail" else printings.ours("--no-marks")
        truth = _sprawlopolis(places, photo, light, printing, rng)
    if mishap:
        _cover(photo, places, light, rng)
    picture, pixels = Image.fromarray(photo), rng.choice(_URBO_PIXELS if cards == "urbo" else _PIXELS)
    return truth, varied(picture, pixels, rng) if seed else jpeg(picture, 90)
