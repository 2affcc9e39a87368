"""Finds roughly where cards lie in a photo, at any turn and size, by the layout that a design's cards share.

Each light or dark spot of the layout is compared with the spots in the photo. A likeness is a vote for one pose of
a card, and a card is where several votes agree.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from pnp.scan.colour import BLACK_LEVEL
from pnp.scan.matching.card_pictures import HEIGHT, WIDTH, Pictures
from pnp.scan.pixels import Floats, Pose, Pyramid, bilinear, blurred, dot_products, grey, unit_rows

Points = NDArray[np.complex128]  # As complex numbers, so that one product turns and scales them.
_NEAR, _FAR = (
    (760, 537, 380, 269, 190, 134, 95, 67),
    (1520, 1075),
)  # Sizes at which a photo is searched, on its long side.
_LAYOUT_STEPS = 1.1, 1.3  # Millimetres to a layout's pixel. Two sizes fill in between the photo's.
_RADII, _ANGLES = np.array([1.7, 3.3, 5, 6.8]), 16  # In pixels. A spot is described by rings of samples.
_RINGS = _RADII[:, None] * np.exp(2j * np.pi * np.arange(_ANGLES) / _ANGLES)
_EDGE_PENALTY, _MIN_STRENGTH, _FAINT = 0.08, 2e-6, 0.02
_LAYOUT_SPOTS, _TILE, _VOTES_OF_A_SPOT = 14, 8, 24
_WAVES, _SHORTLIST = 6, 96
_RIVAL_WEIGHT = 0.75  # A spot that is more like another of the layout's is a poor match.
_CHANCE_LIKENESS = 0.4
_SAME_CENTRE, _SAME_AXIS = 11, 0.3  # Votes agree within these millimetres, and this share of their turn and size.
_SAME_SPOT, _MIN_VOTES, _MAX_CARDS = 5, 3, 60  # Votes of spots within so many millimetres count once.
_AXIS_WEIGHT = 12  # In a fit, the votes' turn and size count as much as a point that is so many millimetres out.


class Search(NamedTuple):
    long_sides: Sequence[int]
    squeeze: tuple[float, float]  # What a slant, or a narrower print, leaves of a card's width and of its height.


SEARCHES = (
    Search(_NEAR, (1, 1)),
    Search(_FAR, (1, 1)),
    Search((*_FAR[1:], *_NEAR), (0.65, 1)),
    Search((*_FAR[1:], *_NEAR), (1, 0.7)),
)


class Spots(NamedTuple):
    places: Points
    steps: Floats  # The size of the pixels that each was seen in, in the unit of `places`.
    rings: Floats  # By spot, radius and angle.
    signatures: Floats


_spots_in: WeakKeyDictionary[Pyramid, dict[int, Spots]] = WeakKeyDictionary()  # Each game looks at the same ones.


def _smoothed(values: Floats, times: int) -> Floats:
    """A binomial blur. On a whole photo it is quicker than `blurred`."""
    for _ in range(2 * times):
        padded = np.concatenate((values[:1], values, values[-1:]))
        values = (padded[:-2] + padded[2:] + 2 * values).T
    return np.asarray(values / 16**times)


def _strongest(values: Floats, most: int | None) -> Points:
    """Where the determinant of the Hessian peaks: at spots, and not along edges.

    Without `most`, each tile gives its strongest, so that a bold tablecloth cannot crowd out the cards.
    """
    twice = 2 * values[1:-1, 1:-1]
    xx, yy = values[1:-1, 2:] + values[1:-1, :-2] - twice, values[2:, 1:-1] + values[:-2, 1:-1] - twice
    xy = (values[2:, 2:] + values[:-2, :-2] - values[2:, :-2] - values[:-2, 2:]) / 4
    strength = xx * yy - xy**2 - _EDGE_PENALTY * (xx + yy) ** 2
    rows = np.maximum(np.maximum(strength[:-2], strength[2:]), strength[1:-1])
    highest = np.maximum(np.maximum(rows[:, :-2], rows[:, 2:]), rows[:, 1:-1])
    y, x = np.nonzero((strength[1:-1, 1:-1] == highest) & (highest > _MIN_STRENGTH))
    places = (x + 2 + 1j * (y + 2))[np.argsort(-highest[y, x])]
    tiles = places.real // _TILE + places.imag // _TILE * values.shape[1]
    return np.asarray(places[:most] if most else places[np.unique(tiles, return_index=True)[1]])


def _spots(picture: Floats, first: complex, step: float, most: int | None = None) -> Spots:
    """The strongest spots of a grey picture, whose first pixel lies at `first`."""
    fine = _smoothed(np.log(picture + BLACK_LEVEL), 1)
    soft = _smoothed(fine, 2)
    places = _strongest(soft, most)
    around = places[:, None, None] + _RINGS
    rings = bilinear(fine - _smoothed(soft, 4), around.real, around.imag).reshape(len(places), _RINGS.size)
    rings = unit_rows(rings - rings.mean(axis=1, keepdims=True), _FAINT).reshape(around.shape)
    return Spots(first + step * places, np.full(len(places), step), rings, _signatures(rings))


def _joined(spots: Iterable[Spots]) -> Spots:
    return Spots(*map(np.concatenate, zip(*spots, strict=True)))


def layout_spots(design: Pictures, squeeze: tuple[float, float]) -> Spots:
    """The spots of a design's mean picture, squeezed, in millimetres from a card's centre."""
    spots, (across, down) = [], squeeze
    for layout in (ink.mean(axis=0, dtype=np.float32) for ink in design.pixels):
        for step in _LAYOUT_STEPS:
            x, y = np.meshgrid(np.arange(0, WIDTH, step / across), np.arange(0, HEIGHT, step / down))
            picture = bilinear(blurred(layout, step / 3), x, y)
            spots.append(_spots(picture, -complex(WIDTH // 2 * across, HEIGHT // 2 * down), step, _LAYOUT_SPOTS))
    return _joined(spots)


def _photo_spots(photo: Pyramid, long_side: int) -> Spots:
    known = _spots_in.setdefault(photo, {})
    if long_side not in known:
        picture, (first, axes) = photo.whole(long_side)
        known[long_side] = _spots(grey(picture), complex(*first), axes[0, 0])
    return known[long_side]


def _signatures(rings: Floats) -> Floats:
    """Rows that no turn changes. Their dot products come near to the spots' likeness at the best turn."""
    waves = np.fft.rfft(rings)[..., :_WAVES].swapaxes(1, 2)  # By spot, frequency and radius.
    waves /= np.sqrt(np.linalg.norm(waves, axis=2, keepdims=True) + 1e-6)
    waves[:, 0] /= 2**0.25  # Every other frequency also stands for its negative.
    products = waves[..., None] * waves[:, :, None].conj()
    return np.asarray(products.real + products.imag, np.float32).reshape(len(rings), _WAVES * len(_RADII) ** 2)


def _best_in_rows(scores: Floats, count: int) -> NDArray[np.intp]:
    return np.argpartition(-scores, count, axis=1)[:, :count]


def _votes(seen: Spots, layout: Spots) -> tuple[Points, Points, Points, Floats]:
    """Each vote's spot on the card and in the photo, the card's rightward millimetre in the photo, and its weight."""
    rough = dot_products(layout.signatures, seen.signatures)
    shortlist = _best_in_rows(rough - _RIVAL_WEIGHT * rough.max(axis=0), _SHORTLIST)
    turned = np.stack([np.roll(layout.rings, turn, axis=2) for turn in range(_ANGLES)], axis=1)
    likeness = seen.rings.reshape(-1, _RINGS.size)[shortlist] @ turned.reshape(-1, _ANGLES, _RINGS.size).swapaxes(1, 2)
    own = np.repeat(np.arange(len(likeness)), _VOTES_OF_A_SPOT)
    chosen = _best_in_rows(likeness.max(axis=2), _VOTES_OF_A_SPOT).ravel()
    found, by_turn = shortlist[own, chosen], likeness[own, chosen]
    turn = by_turn.argmax(axis=1)
    before, best, after = (by_turn[np.arange(len(turn)), (turn + side) % _ANGLES] for side in (-1, 0, 1))
    angle = 2 * np.pi / _ANGLES * (turn + (after - before) / (2 * (2 * best - before - after) + 1e-6))
    axes = seen.steps[found] / layout.steps[own] * np.exp(1j * angle)
    return layout.places[own], seen.places[found], axes, np.maximum(best - _CHANCE_LIKENESS, 0.01)


def find_cards(photo: Pyramid, layouts: Sequence[Spots], search: Search) -> list[Pose]:
    """Each design's likeliest in turn. The layouts are squeezed as the search says.

    Designs vote apart: on a bold tablecloth, chance votes for one with dark spots outweigh true ones for a pale one.
    """
    seen = _joined(_photo_spots(photo, long_side) for long_side in search.long_sides)
    if len(seen.places) <= _SHORTLIST:
        return []
    in_turn = chain.from_iterable(zip_longest(*(_elected(seen, layout) for layout in reversed(layouts))))
    return [Pose(centre, axes * search.squeeze) for centre, axes in filter(None, in_turn)]


def _elected(seen: Spots, layout: Spots) -> list[Pose]:
    """The poses on which several votes agree, the likeliest first."""
    millimetres, pixels, axes, weights = _votes(seen, layout)
    centres, sizes = pixels - axes * millimetres, np.abs(axes)
    x, y = np.array([centres.real, centres.imag], np.float32)
    agree = np.square(x - x[:, None]) + np.square(y - y[:, None]) < np.square(_SAME_CENTRE * sizes[:, None])
    one, other = np.nonzero(agree)
    other_spot = (np.abs(millimetres[one] - millimetres[other]) > _SAME_SPOT) | (one == other)
    agree[one, other] = other_spot & (np.abs(axes[one] - axes[other]) < _SAME_AXIS * sizes[one])
    support = np.bincount(one, agree[one, other] * weights[other]) * (agree.sum(axis=1) >= _MIN_VOTES)
    poses: list[Pose] = []
    while len(poses) < _MAX_CARDS and support.any():
        votes = agree[best := support.argmax()]
        poses.append(_fitted(millimetres[votes], pixels[votes], axes[votes].mean()))
        support[np.abs(centres - centres[best]) < 2 * _SAME_CENTRE * sizes[best]] = 0
    return poses


def _fitted(millimetres: Points, pixels: Points, axis: complex) -> Pose:
    """The pose that best takes these points to these pixels. Where they are too few to tell, it keeps to `axis`."""
    prior, middle, centre = _AXIS_WEIGHT * np.array((1, 1j)), millimetres.mean(), pixels.mean()
    own, seen = np.r_[millimetres - middle, prior], np.r_[pixels - centre, axis * prior]
    axes = np.linalg.lstsq(np.c_[own.real, own.imag], np.c_[seen.real, seen.imag], rcond=None)[0].T
    return Pose((centre.real, centre.imag) - axes @ (middle.real, middle.imag), axes)
