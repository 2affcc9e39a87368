"""Pictures of the decks that a photo may show."""

import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from PIL import Image

from benchmarks.simulate.camera import Array
from benchmarks.simulate.scenes import Printing
from benchmarks.simulate.sprawlopolis import GAME
from benchmarks.simulate.surfaces import rounded
from pnp.games import kit_of
from scorer.database.load import load
from scorer.opolis.deck import HOUSE, RETAIL

ROOT = Path(__file__).parents[2]
_RELEASES = {1: "5edc1ec", 2: "209530e", 3: "d637937"}
NUMBERS = range(1, 19)
# From the scans' red, green, blue and 1 to those of a phone photo in daylight, by least squares over three cards.
_REAL_PHOTO = np.array([(0.87, 0.10, 0.13, 21), (0.11, 0.78, 0.27, -12), (0.08, -0.10, 1.05, -6)])


def _opened(path: Path) -> Array:
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGB"))


@cache
def _unpacked(commit: str) -> TemporaryDirectory[str]:
    folder = TemporaryDirectory()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    return folder


def release(number: int) -> Path:
    """A release's source, in a folder that lasts as long as this program."""
    return Path(_unpacked(_RELEASES[number]).name)


@cache
def _sides(source: Path, game: str, *flags: str) -> dict[str, Array]:
    """What the citydeck in this folder prints, by names such as `01-front`."""
    with TemporaryDirectory() as out:
        command = ["print", game, "--format", "png", "--dpi", "150", "--out", out, *flags]
        subprocess.run([sys.executable, "-m", "cli", *command], cwd=source, check=True, capture_output=True)
        return {path.stem: _opened(path) for path in Path(out, game).glob("*.png")}


def printed(source: Path, *flags: str) -> Printing:
    """The Sprawlopolis deck that the citydeck in this folder prints."""
    sides = _sides(source, GAME.name, *flags)
    return Printing(*({number: sides[f"{number:02d}-{side}"] for number in NUMBERS} for side in ("front", "back")))


def box_of(game: str, source: Path, *flags: str) -> list[tuple[str, Array]]:
    """Each Rome building or Urbo card that the citydeck in this folder prints: its city-file text and its front."""
    own, sides = load().game(game), _sides(source, game, *flags)
    pieces = kit_of(own).cards(load().deck(own), HOUSE)
    return [(piece.alias, sides[f"{piece.id}-front"]) for piece in pieces if piece.pile != "influence"]


def ours(*flags: str, source: Path = ROOT) -> Printing:
    """A print in the retail pairing, whose pictures are numbered by their condition sides."""
    (faces, conditions), deck = printed(source, *flags), load().deck(GAME)
    return Printing({deck.face_behind(back, RETAIL): face for back, face in faces.items()}, conditions)


@cache
def scanned(folder: Path) -> Printing:
    """Scans of the retail cards, as faces/NN.jpg and conditions/NN.jpg, with their corners rounded off."""

    def card(path: Path) -> Array:
        return rounded(cv2.resize(_opened(path), (533, 381), interpolation=cv2.INTER_AREA), 20)

    faces, conditions = ({n: card(folder / kind / f"{n:02d}.jpg") for n in NUMBERS} for kind in ("faces", "conditions"))
    return Printing(faces, conditions)


def shifted(printing: Printing, share: float) -> Printing:
    """Applies this share of the colour shift from the scans to a real photo: grey turns pink, and blue grey."""
    matrix = np.eye(4)
    matrix[:3] += share * (_REAL_PHOTO - matrix[:3])

    def card(picture: Array) -> Array:
        return np.dstack((cv2.transform(np.ascontiguousarray(picture[..., :3]), matrix[:3]), picture[..., 3:]))

    faces, conditions = ({number: card(picture) for number, picture in sides.items()} for sides in printing)
    return Printing(faces, conditions)
