"""Finds camera marks in a photo."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from pnp.scan.city.blobs import quads
from pnp.scan.city.game_reader import Seen, meaning_of
from pnp.scan.pixels import Floats, Pose, Pyramid, products, sampled
from scorer.formats import marks

_SMALLEST, _LARGEST = 9, 64  # Pixels a side, at one size of the photo. Larger marks are found at a smaller size.
_LONGEST = 2100  # Pixels: no larger size of the photo is searched.
_TILE = 8
_WORTH_A_LOOK = 0.62
_GENUINE = 0.86  # In simulated photos, clear marks give 0.9 or more and chance patterns about 0.8 at most.
_ROUGH, _FINE = (0.07, 0.05, 0.04), (0.04, 0.04, 0.025, 0.02, 0.012, 0.012)  # Nudges, in sides of a mark.
_LEAD = 0.04  # Over any other pattern.
_ALONG = np.array([-0.35, *np.arange(0.5, 6), 6.35]) / 6 - 0.5  # Each module, and the white around them.
_EDGES = (np.arange(7)[:, None] + (-0.2, 0.2)).ravel() / 6 - 0.5  # On each side of each module's edge.
_MODULES, _RIMS = (np.dstack(np.meshgrid(along, along)).reshape(-1, 2) for along in (_ALONG, _EDGES))
_MODULE_OF_RIM = (8 * (np.arange(1, 15) // 2)[:, None] + np.arange(1, 15) // 2).ravel()
_MOVES = np.vstack((np.diag((0.6, 0.6, 1, 1, 1, 1)), (0, 0, 1, 0, 0, 1)))  # Each number of a frame, and its size.
_NUDGES = np.vstack((np.zeros(6), _MOVES, -_MOVES)).reshape(-1, 3, 2)


def _unit(rows: Floats) -> Floats:
    rows = rows - rows.mean(axis=-1, keepdims=True)
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-6), np.float32)


@cache
def _patterns() -> tuple[list[tuple[marks.Meaning, Floats]], Floats]:
    """Each mark at each turn, plain and mirrored, with the matrix that sets it upright."""
    quarter, mirror = np.array([(0, 1), (-1, 0)]), np.diag((-1, 1))
    names, rows = [], []
    for number in range(marks.COUNT):
        if meaning := meaning_of(number):
            white = ~np.pad(np.array(marks.dark_modules(number)), 1)
            for picture, matrix in ((white, np.eye(2)), (white[:, ::-1], mirror)):
                for _ in range(4):
                    names.append((meaning, matrix))
                    rows.append(picture.ravel())
                    picture, matrix = np.rot90(picture), quarter @ matrix
    return names, _unit(np.array(rows, np.float32))


def _dark(grey: Floats) -> list[Floats]:
    """Shapes darker than what is around them. A second, darker cut parts a mark from a road beside it."""
    height, width = (side // _TILE for side in grey.shape)
    tiles = grey[: height * _TILE, : width * _TILE].reshape(height, _TILE, width * _TILE)
    low, high = (
        extreme.reduce(np.ascontiguousarray(extreme.reduce(tiles, 1).reshape(height, width, _TILE).T), 0).T
        for extreme in (np.minimum, np.maximum)
    )
    low, high = (
        extreme.reduce([np.pad(near, 1, "edge")[y : y + height, x : x + width] for y, x in np.ndindex(3, 3)])
        for extreme, near in ((np.minimum, low), (np.maximum, high))
    )
    cuts = (np.where(high > 1.4 * low + 8, low + share * (high - low), 0) for share in (0.45, 0.25))
    return [
        quads((tiles < np.repeat(cut, _TILE, 1)[:, None]).reshape(height * _TILE, -1), _SMALLEST, _LARGEST)
        for cut in cuts
    ]


def _modules(grey: Floats, frames: Floats, points: Floats = _MODULES) -> Floats:
    """A frame's rows are a shape's centre, its top side and its left side."""
    spots = frames[..., :1, :] + points @ frames[..., 1:, :]
    return _unit(sampled(grey, spots[..., 0], spots[..., 1]))


def _fitted(grey: Floats, frames: Floats, patterns: Floats, points: Floats, steps: Sequence[float]) -> Floats:
    """Nudges each frame to where its pattern fits best."""
    for step in steps:
        tried = frames[:, None] + step * _NUDGES @ frames[:, None, 1:]
        best = np.einsum("ntm,nm->nt", _modules(grey, tried, points), patterns).argmax(axis=1)
        frames = tried[np.arange(len(frames)), best]
    return frames


def _marks_in(grey: Floats) -> list[tuple[float, Seen]]:
    names, patterns = _patterns()
    a, b, c, d = np.concatenate(_dark(grey)).transpose(1, 0, 2)
    frames = np.stack(((a + b + c + d) / 4, (b - a + c - d) / 2, (d - a + c - b) / 2), axis=1)
    values = _modules(grey, frames)
    bordered = values @ _unit(patterns.mean(axis=0)) > 0.4
    scores = products(values[bordered], patterns)
    likely = scores.max(axis=1) > _WORTH_A_LOOK
    frames = _fitted(grey, frames[bordered][likely], patterns[scores[likely].argmax(axis=1)], _MODULES, _ROUGH)
    scores, mirrored = products(_modules(grey, frames), patterns), np.arange(len(names)) % 8 >= 4
    # Some patterns are each other's mirror images, so a mark is plain unless it is clearly not.
    backwards = scores[:, mirrored].max(axis=1) > scores[:, ~mirrored].max(axis=1) + _LEAD / 2
    scores[mirrored != backwards[:, None]] = 0
    second, best = np.partition(scores, -2)[:, -2:].T
    genuine = np.flatnonzero(best > np.maximum(_GENUINE, second + _LEAD))
    genuine = genuine[_once(frames[genuine, 0], np.linalg.norm(frames[genuine, 1], axis=1), best[genuine])]
    which = scores[genuine].argmax(axis=1)
    # Rome's spacing is measured against its marks' size, which their edges tell best.
    frames = _fitted(grey, frames[genuine], _unit(patterns[which][:, _MODULE_OF_RIM]), _RIMS, _FINE)
    return [
        (float(score), Seen(names[at][0], Pose(frame[0], frame[1:].T @ names[at][1] / marks.SIDE)))
        for score, at, frame in zip(best[genuine], which, frames, strict=True)
    ]


def _once(centres: Floats, sides: Floats, scores: Floats) -> list[int]:
    """The best of the finds at each place."""
    kept, free = [], np.ones(len(scores), bool)
    for at in np.argsort(-scores):
        if free[at]:
            kept.append(int(at))
            free &= np.linalg.norm(centres - centres[at], axis=1) > 0.55 * sides[at]
    return kept


def detect(photo: Pyramid) -> list[Seen]:
    found = []  # With scores that put a find at a larger size first.
    first = max(0, int(np.ceil(np.log2(photo.size.max() / _LONGEST))))
    for halvings in range(first, first + 3):
        red, green, _ = np.moveaxis(photo.level(halvings), -1, 0)
        if min(red.shape) < _LARGEST:
            break
        for score, (meaning, (centre, axes)) in _marks_in(np.add(red, green, dtype=np.float32) / 2):
            found.append(
                (score - halvings, Seen(meaning, Pose((centre + 0.5) * 2**halvings - 0.5, axes * 2**halvings)))
            )
    centres, sides = [seen.pose.centre for _, seen in found], [marks.SIDE * seen.pose.scale for _, seen in found]
    return [found[at][1] for at in _once(np.array(centres), np.array(sides), np.array([score for score, _ in found]))]
