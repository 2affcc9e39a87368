"""Detects camera marks: finds dark squares, and correlates each with every mark's pattern."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from pnp.scan.blobs import runs_in
from pnp.scan.city.game_reader import DetectedMark
from pnp.scan.pixels import Floats, Pixels, Pose, Pyramid, bilinear, dot_products, unit_rows
from pnp.scan.readers import meaning_of
from scorer.formats import marks

_MIN_AREA, _MIN_SIDE = 0.35, 0.75  # Shares of the smallest square's. A blob has white holes, and may be foreshortened.
_MAX_SKEW = 0.35  # How far two opposite sides may differ, as a share of the longest.
_TO_PIXEL_EDGE = 0.6  # From the centre of a corner's pixel.
_SMALLEST, _LARGEST = 9, 64  # Pixels a side, at one level of the pyramid. Larger marks are found at a smaller level.
_MAX_LEVEL_SIDE, _LEVELS = 2100, 3  # The largest level that is searched, in pixels, and how many levels are.
_TILE = 8  # Pixels a side that share one threshold between dark and light.
_MIN_CONTRAST, _MIN_GREY_GAP = 1.4, 8  # From the darkest pixel near a tile to the lightest, for any to count as dark.
_DARK_SHARES = 0.45, 0.25  # Thresholds between those two. The darker one parts a mark from a road beside it.
# Correlations with a mark's pattern. In simulated photos, clear marks give 0.9 or more, and chance about 0.8 at most.
_MIN_BORDER_MATCH, _MIN_ROUGH_MATCH, _MIN_MATCH, _MIN_LEAD = 0.4, 0.62, 0.86, 0.04
_SAME_PLACE = 0.55  # In sides of a mark, as are the steps below.
_ROUGH_STEPS, _FINE_STEPS = (0.07, 0.05, 0.04), (0.04, 0.04, 0.025, 0.02, 0.012, 0.012)
# A mark has 6 × 6 modules, in a white margin. It is bilinear at their centres, or on both sides of their edges.
_CENTRES = np.array([-0.35, *np.arange(0.5, 6), 6.35]) / 6 - 0.5
_EDGES = (np.arange(7)[:, None] + (-0.2, 0.2)).ravel() / 6 - 0.5
_CENTRE_POINTS, _EDGE_POINTS = (np.dstack(np.meshgrid(along, along)).reshape(-1, 2) for along in (_CENTRES, _EDGES))
_MODULE_OF_EDGE_POINT = (len(_CENTRES) * (np.arange(1, 15) // 2)[:, None] + np.arange(1, 15) // 2).ravel()
# A frame is a mark's centre, top side and left side, as three rows. A move changes one of its numbers, or its size.
_MOVES = np.vstack((np.diag((0.6, 0.6, 1, 1, 1, 1)), (0, 0, 1, 0, 0, 1)))
_NUDGES = np.vstack((np.zeros(6), _MOVES, -_MOVES)).reshape(-1, 3, 2)


def quads(dark: NDArray[np.bool_], smallest: float, largest: float) -> Floats:
    """The corners, clockwise, of each blob that is roughly a square with sides in this range, seen at a slant."""
    (starts, ends, labels), width = runs_in(dark), dark.shape[1] + 2
    areas = np.bincount(labels, ends - starts)
    kept = np.flatnonzero(((areas > _MIN_AREA * smallest**2) & (areas < largest**2))[labels])
    if not len(kept):
        return np.empty((0, 4, 2))
    kept = kept[np.argsort(labels[kept], kind="stable")]
    rim = np.column_stack((starts[kept], ends[kept] - 1)).ravel()
    points = rim % width + 1j * (rim // width)  # As complex numbers.
    is_head = np.diff(np.repeat(labels[kept], 2), prepend=-1) > 0
    heads, blob = np.flatnonzero(is_head), np.cumsum(is_head) - 1
    sizes = np.bincount(blob)

    def furthest(distances: Floats) -> NDArray[np.complex128]:
        best = np.flatnonzero(distances == np.maximum.reduceat(distances, heads)[blob])
        return np.asarray(points[best[np.searchsorted(best, heads)]])

    a = furthest(np.abs(points - (np.add.reduceat(points, heads) / sizes)[blob]))
    c = furthest(np.abs(points - a[blob]))
    across = ((points - a[blob]) * (c - a).conj()[blob]).imag
    corners = np.column_stack((a, furthest(-across), c, furthest(across)))
    sides = np.roll(corners, -1, axis=1) - corners
    short, long = np.abs(sides).min(axis=1), np.abs(sides).max(axis=1)
    square = (short > _MIN_SIDE * smallest) & (long < np.minimum(largest, 2 * short))
    corners = corners[square & (np.abs(sides[:, 0] + sides[:, 2]) < _MAX_SKEW * long)]
    outwards = corners - corners.mean(axis=1, keepdims=True)
    corners += _TO_PIXEL_EDGE * outwards / np.abs(outwards)
    return np.stack((corners.real, corners.imag), axis=-1)


def _standardised(rows: Floats) -> Floats:
    return unit_rows(rows - rows.mean(axis=-1, keepdims=True))


@cache
def _patterns() -> tuple[list[tuple[marks.Meaning, Floats]], Floats]:
    """Each mark at each turn, plain and mirrored: its meaning with the matrix that sets it upright, and its modules."""
    quarter, mirror = np.array([(0, 1), (-1, 0)]), np.diag((-1, 1))
    meanings = {number: meaning for number in range(marks.COUNT) if (meaning := meaning_of(number))}
    white = ~np.pad([marks.dark_modules(number) for number in meanings], ((0, 0), (1, 1), (1, 1)))
    sides = (white, np.eye(2)), (white[..., ::-1], mirror)
    pictures = np.stack([np.rot90(side, turns, (1, 2)) for side, _ in sides for turns in range(4)], axis=1)
    matrices = [np.linalg.matrix_power(quarter, turns) @ matrix for _, matrix in sides for turns in range(4)]
    names = [*product(meanings.values(), matrices)]
    return names, _standardised(pictures.reshape(len(names), -1).astype(np.float32))


def _dark_quads(grey: Pixels, dark_shares: Sequence[float]) -> list[Floats]:
    """The corners of the squares that are darker than their surroundings, for each threshold."""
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
    has_contrast = high > _MIN_CONTRAST * low + _MIN_GREY_GAP
    cuts = ((has_contrast * np.ceil(low + part * (high - low))).astype(np.uint8) for part in dark_shares)
    return [
        quads((tiles < np.repeat(cut, _TILE, 1)[:, None]).reshape(height * _TILE, -1), _SMALLEST, _LARGEST)
        for cut in cuts
    ]


def _samples(grey: Pixels, frames: Floats, points: Floats = _CENTRE_POINTS) -> Floats:
    spots = frames[..., :1, :] + points @ frames[..., 1:, :]
    return _standardised(bilinear(grey, spots[..., 0], spots[..., 1]))


def _fitted(grey: Pixels, frames: Floats, patterns: Floats, points: Floats, steps: Sequence[float]) -> Floats:
    """Nudges each frame to where its pattern fits best."""
    for step in steps:
        tried = frames[:, None] + step * _NUDGES @ frames[:, None, 1:]
        best = np.einsum("ntm,nm->nt", _samples(grey, tried, points), patterns).argmax(axis=1)
        frames = tried[np.arange(len(frames)), best]
    return frames


def _marks_in(grey: Pixels, dark_shares: Sequence[float]) -> list[tuple[float, DetectedMark]]:
    names, patterns = _patterns()
    a, b, c, d = np.concatenate(_dark_quads(grey, dark_shares)).transpose(1, 0, 2)
    frames = np.stack(((a + b + c + d) / 4, (b - a + c - d) / 2, (d - a + c - b) / 2), axis=1)
    values = _samples(grey, frames)
    bordered = values @ _standardised(patterns.mean(axis=0)) > _MIN_BORDER_MATCH
    scores = dot_products(values[bordered], patterns)
    likely = scores.max(axis=1) > _MIN_ROUGH_MATCH
    frames = _fitted(grey, frames[bordered][likely], patterns[scores[likely].argmax(1)], _CENTRE_POINTS, _ROUGH_STEPS)
    scores, mirrored = dot_products(_samples(grey, frames), patterns), np.arange(len(names)) % 8 >= 4
    # Some patterns are each other's mirror images, so a mark is plain unless it is clearly not.
    backwards = scores[:, mirrored].max(axis=1) > scores[:, ~mirrored].max(axis=1) + _MIN_LEAD / 2
    scores[mirrored != backwards[:, None]] = 0
    second, best = np.partition(scores, -2)[:, -2:].T
    genuine = np.flatnonzero(best > np.maximum(_MIN_MATCH, second + _MIN_LEAD))
    centres, sides = frames[genuine, 0], np.linalg.norm(frames[genuine, 1], axis=1)
    genuine = genuine[_best_at_each_place(centres, sides, best[genuine])]
    which = scores[genuine].argmax(axis=1)
    # Rome's spacing is measured against its marks' size, which their edges tell best.
    edge_patterns = _standardised(patterns[which][:, _MODULE_OF_EDGE_POINT])
    frames = _fitted(grey, frames[genuine], edge_patterns, _EDGE_POINTS, _FINE_STEPS)
    return [
        (float(score), DetectedMark(names[at][0], Pose(frame[0], frame[1:].T @ names[at][1] / marks.SIDE)))
        for score, at, frame in zip(best[genuine], which, frames, strict=True)
    ]


def _best_at_each_place(centres: Floats, sides: Floats, scores: Floats) -> list[int]:
    """Non-maximum suppression: the indices that are left when only the best detection at each place is kept."""
    kept, free = [], np.ones(len(scores), bool)
    for at in np.argsort(-scores):
        if free[at]:
            kept.append(int(at))
            free &= np.linalg.norm(centres - centres[at], axis=1) > _SAME_PLACE * sides[at]
    return kept


def _grey(pixels: Pixels) -> Pixels:
    return (pixels[..., 0] >> 1) + (pixels[..., 1] >> 1)


def _shows_a_mark(levels: Sequence[Pixels]) -> bool:
    """A quick look, since most decks have no marks: at all of the smallest level, and the middle of the others."""
    smallest, *larger = reversed(levels)
    middles = (level[tuple(slice(side // 4, -side // 4) for side in level.shape[:2])] for level in larger)
    return any(_marks_in(_grey(pixels), _DARK_SHARES[:1]) for pixels in (smallest, *middles))


def detect_marks(photo: Pyramid) -> list[DetectedMark]:
    found, scores = [], []
    first = max(0, int(np.ceil(np.log2(photo.size.max() / _MAX_LEVEL_SIDE))))
    levels = [level for level in map(photo.level, range(first, first + _LEVELS)) if min(level.shape[:2]) >= _LARGEST]
    if not (levels and _shows_a_mark(levels)):
        return []
    for halvings, pixels in enumerate(levels, first):
        for score, (meaning, (centre, axes)) in _marks_in(_grey(pixels), _DARK_SHARES):
            found.append(DetectedMark(meaning, Pose((centre + 0.5) * 2**halvings - 0.5, axes * 2**halvings)))
            scores.append(score - halvings)  # A detection at a larger level is more exact, and wins.
    centres, sides = [mark.pose.centre for mark in found], [marks.SIDE * mark.pose.scale for mark in found]
    return [found[at] for at in _best_at_each_place(np.array(centres), np.array(sides), np.array(scores))]
