"""Finds a grid of unknown cards: first roughly in the whole photo, and then exactly in straightened views of it."""

from collections.abc import Collection, Iterator
from itertools import product

import numpy as np

from pnp.scan.city.plane import Plane
from pnp.scan.outlines.cores import CARD, grids_of, turned_like
from pnp.scan.outlines.table_view import TableView, look, plane_of
from pnp.scan.pixels import Floats, Pose, Pyramid, median
from scorer.grid import Cell, around, trimmed

# By (row, column) from (1, 1), with rows running down the photo. Each card's corners are in pixels, clockwise from
# the one that is top left in the photo.
CardGrid = dict[Cell, Floats]
_AS_IT_IS = Plane(np.eye(3), np.ones(2), {})
_SURVEYS = 320, 208  # Pixels on the photo's long side.
_MAX_LOOKS = 4
_MARGIN = 0.7 * CARD
_MIN_CORE, _MAX_BESIDE = 0.85, 0.35  # The mean chances of a core in each card, and of a card in each cell beside them.
_MIN_UPRIGHT = np.cos(np.radians(50))  # A city that lies near the diagonal may be numbered either way.
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_TAPPED_SIDE, _MAX_LINES = 224, 16  # Pixels, of the mean side of a tapped city; its most rows or columns.


def find_card_grid(photo: Pyramid, cells: Collection[Cell] | None = None) -> CardGrid | None:
    """The largest grid of two or more cards, or None if in doubt. With `cells`, only a grid of that layout."""
    wanted = None if cells is None else trimmed(dict.fromkeys(cells)).keys()
    for pixels in _SURVEYS:
        survey = look(photo, _AS_IT_IS, np.zeros(2), photo.size, photo.size.max() / pixels)
        for view, grid in _closer_looks(photo, survey):
            if all(view.chances(card)[1] > _MIN_CORE for card in grid.values()):
                turns = _upright_turns({cell: view.corners(card) for cell, card in grid.items()})
                if wanted is None and len(grid) > 1 and _is_whole(view, grid):
                    return turns[0]
                if found := next((turn for turn in turns if turn.keys() == wanted), None):
                    return found
    return None


def _closer_looks(photo: Pyramid, survey: TableView) -> Iterator[tuple[TableView, dict[Cell, Pose]]]:
    """Straightens the photo by the last grid that was seen, and looks again. Yields a grid that is seen twice."""
    view, covered, counts = survey, survey.covered(), [0]
    for looks in range(_MAX_LOOKS + 1):
        if not view.cards:
            return
        grid = grids_of(view.cards)[0]
        if looks and len(grid) == counts[-1]:
            yield view, grid
            if looks > 1:
                return
        counts.append(len(grid))
        if looks < _MAX_LOOKS:
            cards = {cell: view.in_photo(card) for cell, card in grid.items()}
            plane = plane_of(cards)
            corners = plane.millimetres(np.concatenate([view.corners(card) for card in grid.values()]))
            low, high = _grown(corners, plane.millimetres(np.concatenate((covered, view.covered()))))
            view = look(photo, plane, low - _MARGIN, high + _MARGIN)


def _grown(points: Floats, others: Floats) -> tuple[Floats, Floats]:
    """The box around these points, and around all others that can be reached from it over a gap between cards."""
    for _ in range(2 * _MAX_LINES):
        low, high = points.min(axis=0), points.max(axis=0)
        near = np.all((others > low - _MARGIN) & (others < high + _MARGIN), axis=1)
        points, others = np.vstack((low, high, others[near])), others[~near]
    return low, high


def _is_whole(view: TableView, grid: dict[Cell, Pose]) -> bool:
    """Whether bare table lies all round the grid."""
    plane = plane_of(grid)
    return all(view.chances(plane.expected(cell))[0] < _MAX_BESIDE for cell in around(grid))


def _upright_turns(grid: CardGrid) -> list[CardGrid]:
    """The grid, numbered so that its rows run down the photo: in two ways near the diagonal, the better first."""
    turns = []
    for _ in range(4):
        corners = np.sum([*grid.values()], axis=0) @ (1, 1j)
        right, down = (corners[1] + corners[2] - corners[0] - corners[3]), corners[2:].sum() - corners[:2].sum()
        turns.append((np.cos(np.angle(right / abs(right) + down / abs(down) / 1j)), trimmed(grid)))
        grid = {(-column, row): np.roll(own, -1, axis=0) for (row, column), own in grid.items()}
    return [turn for upright, turn in sorted(turns, key=lambda turn: -turn[0]) if upright > _MIN_UPRIGHT]


def grid_within(photo: Pyramid, corners: Floats, shape: tuple[int, int] | None = None) -> CardGrid:
    """The cards of the city with these four corners, in any order. `shape` is its numbers of rows and columns."""
    offsets = np.asarray(corners, float) - np.mean(corners, axis=0)
    clockwise = np.asarray(corners, float)[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    corners = _upright_turns({(1, 1): clockwise})[0][1, 1]
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1).reshape(2, 2).mean(axis=0)
    size = _TAPPED_SIDE * sides / np.sqrt(sides.prod())
    survey = look(photo, _stretched(corners, size), np.full(2, -24), size + 24, 1)
    lines, span = _lines(survey, size, shape)
    view = look(photo, _stretched(corners, span), np.full(2, -_MARGIN), span + _MARGIN)
    if shape is None:
        again, span = _lines(view, span, None)
        lines, view = again, look(photo, _stretched(corners, span), np.full(2, -_MARGIN), span + _MARGIN)
    pitch, grid = (span - CARD) / np.maximum(lines - 1, 1), {}
    for column, row in product(*map(range, lines)):
        place = Pose(CARD / 2 + pitch * (column, row), np.eye(2))
        seen = [turned_like(card, place.axes) for card in view.cards if place.is_near(card.centre, 0.4 * CARD)]
        place = next((card for card in seen if np.abs(card.axes - place.axes).max() < 0.25), place)
        grid[row + 1, column + 1] = place
    cards = {cell: card for cell, card in grid.items() if view.chances(card)[0] > _MAX_BESIDE} or grid
    return {cell: view.corners(card) for cell, card in sorted(cards.items())}


def _stretched(corners: Floats, size: Floats) -> Plane:
    """The plane on which these corners are those of a rectangle of this size, from the origin."""
    a, b, c, d = np.column_stack((corners, np.ones(4)))
    right, down, own = np.linalg.lstsq(np.column_stack((b, d, -a)), c, rcond=None)[0]
    to_photo = np.column_stack(((right * b - own * a) / size[0], (down * d - own * a) / size[1], own * a))
    return Plane(to_photo, np.ones(2), {})


def _lines(view: TableView, size: Floats, shape: tuple[int, int] | None) -> tuple[Floats, Floats]:
    """The city's numbers of columns and rows, and its size where a card measures CARD."""
    inside = [turned_like(card, np.eye(2)) for card in view.cards if np.all((card.centre > 0) & (card.centre < size))]
    if not inside:
        lines = np.array((shape or (1, 1))[::-1])
        return lines, lines * CARD
    card = CARD * median([np.diag(one.axes) for one in inside], axis=0)
    span = np.maximum(size / card, 1)
    if shape:
        lines = np.array(shape[::-1])
    else:
        places = (np.array([one.centre for one in inside]) / card - 0.5).T
        lines = np.array([_count(own, length) for own, length in zip(places, span, strict=True)])
    return lines, CARD * np.clip(span, lines, 1.55 * lines - 0.55)


def _count(places: Floats, span: float) -> int:
    """The number of evenly spaced lines that best fits these cards' places. All lengths are in cards."""

    def misfit(count: int) -> float:
        pitch = (span - 1) / max(count - 1, 1)
        off = np.abs(places[:, None] - pitch * np.arange(count)).min(axis=1).mean()
        return float(off + (max(0, 0.97 - pitch, pitch - 1.6) * 3 if count > 1 else span - 1))

    return min(range(1, _MAX_LINES + 1), key=misfit)
