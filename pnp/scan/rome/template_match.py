"""Sees cards by comparing them with the printed art, for where a mark is lost.

The art comes from small pictures in `art/`, which `python -m pnp.scan.rome.write_templates` writes, so that reading a
photo draws nothing. Only fine detail is compared, which light and colour casts leave alone.
"""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.city.cell_classifier import Number, View, glare, in_view, ranked
from pnp.scan.city.plane import Plane
from pnp.scan.network import chances
from pnp.scan.pixels import Floats, Pose, Pyramid, blurred, products

ART = Path(__file__).parent / "templates.npz"
TILE_WIDTH = 44  # Pixels.
_INSET = 2  # Pixels left out at a tile's edge.
_SLACK = 4  # Pixels that a card may lie astray.
_NOISE = 3  # Grey levels: fainter detail is not raised to full contrast.
# Correlations with the art. In simulated photos a clear card gives about 0.8, and bare table under 0.45.
_LIKE = 0.48
_SHARPNESS = 50  # A lead of 0.1 is odds of 150 to 1.


def _detail(picture: Floats) -> Floats:
    """At even contrast throughout, so that the hard edge of glare or a token cannot drown the rest."""
    values = blurred(picture.astype(np.float32), 0.7)
    detail = values - blurred(values, 2.5)
    return np.asarray(20 * detail / (np.sqrt(blurred(np.square(detail).mean(axis=2), 2.5))[..., None] + _NOISE))


def _unit_rows(rows: Floats) -> Floats:
    return np.asarray(rows / (np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] + 30), np.float32)


@cache
def _art(game: str) -> tuple[list[str], Floats, int]:
    """The texts; the detail of each one's picture in full and in low ink, both ways up; and a tile's height."""
    with np.load(ART) as atlas:
        texts, tiles = atlas["texts"].tolist(), atlas["tiles"]
    details = np.array([_detail(tile)[_INSET:-_INSET, _INSET:-_INSET] for tile in tiles])
    return (
        texts,
        _unit_rows(np.concatenate((details, details[:, ::-1, ::-1])).reshape(2 * len(tiles), -1)),
        len(tiles[0]),
    )


class ArtEye:
    """For cards of one cell, which mean the same either way up. It needs marks to start from."""

    def __init__(self, game: str, size: tuple[float, float], photo: Pyramid) -> None:
        self._game, self._size, self._photo = game, np.array(size), photo

    def guesses(self) -> Sequence[Pose]:
        return ()

    def adapt(self, cells: Collection[Pose]) -> bool:
        return False

    def numbers(self, plane: Plane, known: Sequence[Floats], wanted: int) -> list[Number]:
        return []

    def look(self, poses: Sequence[Pose], twice: bool = False) -> list[View]:
        return [self._view(pose) for pose in poses]

    def _view(self, pose: Pose, stride: int = 2) -> View:
        texts, art, height = _art(self._game)
        step, pad = self._size[0] / TILE_WIDTH, _SLACK + 2
        patch = self._photo.cut(pose.centre, pose.axes * step, (TILE_WIDTH + 2 * pad, height + 2 * pad))
        edge, shape = pad - _SLACK + _INSET, (height - 2 * _INSET, TILE_WIDTH - 2 * _INSET, 3)
        windows = sliding_window_view(_detail(patch)[edge:-edge, edge:-edge], shape)[::stride, ::stride]
        scores = products(_unit_rows(windows.reshape(-1, art.shape[1])), art)
        if stride > 1 and scores.max() > _LIKE / 2:  # Worth a search at every pixel.
            return self._view(pose, 1)
        down, right = divmod(scores.max(axis=1).argmax(), len(windows))
        likeness = scores.reshape(-1, len(texts)).max(axis=0)
        card = 1 / (1 + np.exp(2 * _SHARPNESS * (_LIKE - float(likeness.max()))))
        # The more that glare or the photo's edge hides, the less likeness a card there could show.
        share = glare(self._photo, pose, self._size) + 0.2 * (1 - in_view(self._photo, pose, self._size))
        hidden = 0.05 < share < 0.95 and share + likeness.max() > _LIKE
        centre = pose.pixels(step * (stride * np.array((right, down)) - _SLACK)) if card > 0.5 else pose.centre
        return View(
            Pose(centre, pose.axes), card, (1 - card) * (not hidden), ranked(texts, chances(_SHARPNESS * likeness))
        )
