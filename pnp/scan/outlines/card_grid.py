"""Finds a grid of unknown cards: first roughly in the whole photo, and then exactly in straightened views of it."""

from collections.abc import Collection, Iterator

import numpy as np

from pnp.scan.city.plane import Plane
from pnp.scan.outlines.cores import CARD
from pnp.scan.outlines.edges import snapped
from pnp.scan.outlines.sightings import Sighting, city_box, closer_looks
from pnp.scan.outlines.table_view import look
from pnp.scan.outlines.tapped_city import divided, look_within
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, extent, trimmed

# By (row, column) from (1, 1), with rows running down the photo. Each card's corners are in pixels, clockwise from
# the one that is top left in the photo.
CardGrid = dict[Cell, Floats]
_AS_IT_IS = Plane(np.eye(3), np.ones(2), {})
_SURVEYS = 320, 448, 208  # Pixels on the photo's long side.
_CLEAR, _MAX_DOUBT, _MAX_DOUBT_OF_A_LAYOUT = 0.025, 0.075, 0.15  # A clear grid ends the search.
_MAX_WORK = 300_000  # Pixels of the network's maps, after which the best grid so far must do.
_MIN_UPRIGHT = np.cos(np.radians(50))  # A city that lies near the diagonal may be numbered either way.


def find_card_grid(photo: Pyramid, cells: Collection[Cell] | None = None) -> CardGrid | None:
    """The largest grid of two or more cards, or None if in doubt. With `cells`, only a grid of that layout."""
    grid, is_sure = likeliest_grid(photo, cells)
    return grid if is_sure else None


def likeliest_grid(photo: Pyramid, cells: Collection[Cell] | None = None) -> tuple[CardGrid | None, bool]:
    """The same even if it is in doubt, for a caller who can tell from the cards. The flag says that it is sure."""
    layout = None if cells is None else set(trimmed(dict.fromkeys(cells)))
    best, least, work = None, np.inf, 0
    for seen in _sightings(photo, layout):
        if layout is None:
            doubt = seen.misfit() + seen.left_over() if len(seen.grid) > 1 else np.inf
        else:
            doubt = seen.misfit() if _numbered(_corners(seen), layout) else np.inf
        if doubt < least:
            best, least = seen, doubt
        work += seen.view.maps.core.size
        if least < _CLEAR or work > _MAX_WORK:
            break
    grid = _numbered(snapped(photo, best.view.plane, best.grid), layout) if best else None
    return grid, least < (_MAX_DOUBT if layout is None else _MAX_DOUBT_OF_A_LAYOUT)


def grid_within(photo: Pyramid, corners: Floats, shape: tuple[int, int] | None = None) -> CardGrid:
    """The cards of the city with these four corners, in any order. `shape` is its numbers of rows and columns."""
    seen = divided(photo, _from_top_left(np.asarray(corners, float)), np.array(shape[::-1]) if shape else None)
    return snapped(photo, seen.view.plane, seen.grid)


def _sightings(photo: Pyramid, layout: Collection[Cell] | None) -> Iterator[Sighting]:
    """With a layout, the city's box is also divided as that says: the cards may have looked larger or smaller."""
    for pixels in _SURVEYS:
        survey, seen = look(photo, _AS_IT_IS, np.zeros(2), photo.size, photo.size.max() / pixels), None
        for seen in closer_looks(photo, survey):
            yield seen
        if seen and layout:
            plane, low, high = city_box(seen, survey.covered())
            corners = _from_top_left(plane.pixels(Pose((low + high) / 2, np.eye(2)).outline(high - low)))
            span = CARD * np.array([len(lines) for lines in extent(layout)[::-1]])
            yield from closer_looks(photo, look_within(photo, corners, span))


def _corners(seen: Sighting) -> CardGrid:
    return {cell: seen.view.corners(card) for cell, card in seen.grid.items()}


def _uprightness(corners: Floats) -> float:
    """The cosine of the angle by which these clockwise corners are turned from the photo's."""
    a, b, c, d = corners @ (1, 1j)
    return float(np.cos(np.angle(np.exp(1j * np.angle(b + c - a - d)) + np.exp(1j * np.angle(c + d - a - b)) / 1j)))


def _from_top_left(corners: Floats) -> Floats:
    right, down = (corners - corners.mean(axis=0)).T
    clockwise = corners[np.argsort(np.arctan2(down, right))]
    return max((np.roll(clockwise, turn, axis=0) for turn in range(4)), key=_uprightness)


def _numbered(grid: CardGrid, layout: Collection[Cell] | None) -> CardGrid | None:
    """The grid with its rows running down the photo, or None if it then has another layout."""
    turns = []
    for _ in range(4):
        grid = trimmed({(-column, row): np.roll(own, -1, axis=0) for (row, column), own in grid.items()})
        upright = _uprightness(np.sum([*grid.values()], axis=0))
        if upright > _MIN_UPRIGHT and layout in (None, set(grid)):
            turns.append((upright, dict(sorted(grid.items()))))
    return max(turns, key=lambda turn: turn[0])[1] if turns else None
