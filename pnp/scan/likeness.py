"""Compares a cell of the photo with the printed art, for where a mark is lost.

The art comes from small pictures in `art/`, which `python -m pnp.export.atlas` writes, so that reading a photo
draws nothing. Only fine detail is compared, which light and colour casts leave alone.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from pnp.scan.camera import camera_of
from pnp.scan.detect import Pixels
from pnp.scan.lattice import Plane
from scorer.grid import Cell

ART = Path(__file__).parent / "art"
TILE_WIDTH = 44  # Pixels.
_INSET = 2  # Pixels left out at a tile's edge, where its neighbours may overlap it.
_SLACK = 4  # Pixels that a card may lie astray.
_FINE = 3  # Cells are cut out this much larger and then averaged down.
_BLOWN = 238
_NOISE = 3  # Grey levels: fainter detail is not raised to full contrast.

Floats = NDArray[np.float32]


class View(NamedTuple):
    """What the photo shows at one cell."""

    likeness: dict[str, float]  # Correlation with the best picture of each cell text, best first.
    glare: float  # The share that is washed out.
    inside: float  # The share that is in the photo.


def _detail(picture: NDArray[np.generic]) -> Floats:
    """At even contrast throughout, so that the hard edge of glare or a token cannot drown the rest."""
    values = cv2.GaussianBlur(picture.astype(np.float32), (0, 0), 0.7)
    detail = values - cv2.GaussianBlur(values, (0, 0), 2.5)
    contrast = np.sqrt(cv2.GaussianBlur(np.square(detail).mean(axis=2), (0, 0), 2.5))
    return np.asarray(20 * detail / (contrast[..., None] + _NOISE), np.float32)


def _unit_rows(rows: Floats) -> Floats:
    return np.asarray(rows / (np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] + 30), np.float32)


@cache
def _art(game: str) -> tuple[list[str], Floats, tuple[int, int]]:
    """Each picture's text and detail, both ways up, and a tile's width and height."""
    with Image.open(ART / f"{game}.png") as atlas:
        texts: list[str] = json.loads(atlas.info["texts"])
        tiles = np.split(np.asarray(atlas.convert("RGB")), len(texts))
    details = [_detail(tile)[_INSET:-_INSET, _INSET:-_INSET] for tile in tiles]
    rows = np.array([tile.ravel() for tile in (*details, *(tile[::-1, ::-1] for tile in details))])
    return [*texts, *map(camera_of(game).turned, texts)], _unit_rows(rows), (TILE_WIDTH, len(tiles[0]))


def look(pixels: Pixels, plane: Plane, game: str, cell: Cell) -> View:
    texts, art, (width, height) = _art(game)
    pad = _SLACK + 2
    size = width + 2 * pad, height + 2 * pad
    step = camera_of(game).cell[0] / width / _FINE
    x, y = plane.centre(cell) - (np.array(size) * _FINE - 1) / 2 * step
    to_photo = plane.to_photo @ np.array([(step, 0, x), (0, step, y), (0, 0, 1)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpPerspective(
        pixels, to_photo, (size[0] * _FINE, size[1] * _FINE), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    patch = np.asarray(cv2.resize(large, size, interpolation=cv2.INTER_AREA))

    edge = pad - _SLACK + _INSET
    shape = height - 2 * _INSET, width - 2 * _INSET, 3
    windows = sliding_window_view(_detail(patch)[edge:-edge, edge:-edge], shape).reshape(-1, art.shape[1])
    scores = (_unit_rows(windows) @ art.T).max(axis=0)
    likeness: dict[str, float] = {}
    for at in np.argsort(-scores):
        likeness.setdefault(texts[at], float(scores[at]))

    spots = np.mgrid[-0.45:0.46:0.1, -0.45:0.46:0.1].reshape(2, -1).T * plane.pitch + plane.centre(cell)
    in_photo = plane.pixels(spots)
    inside = np.all((in_photo >= 0) & (in_photo < pixels.shape[1::-1]), axis=1).mean()
    return View(likeness, float((patch[pad:-pad, pad:-pad].min(axis=2) >= _BLOWN).mean()), float(inside))
