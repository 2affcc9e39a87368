"""Divides a city whose corners are known into rows and columns."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from pnp.scan.city.plane import stretched
from pnp.scan.outlines.cores import CARD, turned_like
from pnp.scan.outlines.sightings import Sighting
from pnp.scan.outlines.table_view import MARGIN, TableView, look
from pnp.scan.pixels import Floats, Pose, Pyramid, median

Lines = NDArray[np.intp]  # The numbers of columns and of rows.
_SURVEYS, _SURVEY_MARGIN = (208, 144, 304), 24  # Pixels, of the city's mean side and around it.
_MAX_LINES = 20
_MIN_PITCH, _MAX_PITCH = 0.97, 1.6  # In cards.
_MAX_ASTRAY, _MAX_MISFIT = 0.45 * CARD, 0.3  # Between a cell and the card that is seen in it: of centres, and of axes.
_MIN_COVER = 0.6  # A cell with less chance of a card holds only table.
_CLEAR = 0.06


def look_within(photo: Pyramid, corners: Floats, span: Floats) -> TableView:
    """A straightened view of a city that measures `span` where a card measures CARD."""
    return look(photo, stretched(corners, span), np.full(2, -MARGIN), span + MARGIN)


def divided(photo: Pyramid, corners: Floats, lines: Lines | None) -> Sighting:
    """The division that the network agrees with best. `corners` run clockwise from the top left."""
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1).reshape(2, 2).mean(axis=0) + 1
    tried = []
    for pixels in _SURVEYS:
        span = pixels * sides / np.sqrt(sides.prod())
        view = look(photo, stretched(corners, span), np.full(2, -_SURVEY_MARGIN), span + _SURVEY_MARGIN, 1)
        for _ in range(2):
            span = _measured(view, span, lines)[1]
            view = look_within(photo, corners, span)
            seen, unseen = _filled(view, span, *_measured(view, span, lines))
            tried.append((seen.misfit() + unseen, seen))
            if tried[-1][0] < _CLEAR:
                return seen
    return min(tried, key=lambda one: one[0])[1]


def _measured(view: TableView, span: Floats, lines: Lines | None) -> tuple[Lines, Floats]:
    """The lines of a city that fills `span` in this view, and its span where a card measures CARD."""
    inside = [turned_like(card, np.eye(2)) for card in view.cards if np.all((card.centre > 0) & (card.centre < span))]
    if not inside:
        lines = np.ones(2, int) if lines is None else lines
        return lines, lines * CARD
    size = CARD * median([np.diag(card.axes) for card in inside], axis=0)
    cards = span / size
    if lines is None:
        places = np.array([card.centre for card in inside]) / size - 0.5
        lines = np.array([_count(own, length) for own, length in zip(places.T, cards, strict=True)])
    is_possible = (cards > 0.9 * lines) & (cards < _MAX_PITCH * lines - 0.4)
    return lines, CARD * np.where(is_possible, np.maximum(cards, lines), lines)


def _count(places: Floats, length: float) -> int:
    """The number of evenly spaced lines that best fits these cards' places. All lengths are in cards."""

    def misfit(count: int) -> float:
        pitch = (length - 1) / max(count - 1, 1)
        off = np.abs(places[:, None] - pitch * np.arange(count)).min(axis=1).mean()
        return float(off + (3 * max(0, _MIN_PITCH - pitch, pitch - _MAX_PITCH) if count > 1 else length - 1))

    return min(range(1, _MAX_LINES + 1), key=misfit)


def _filled(view: TableView, span: Floats, lines: Lines, true_span: Floats) -> tuple[Sighting, float]:
    """Each cell's card, or its plain place if it shows no outline; and the share of cards that show none."""
    axes = np.diag(span / true_span)
    size, places, seen = CARD * np.diag(axes), {}, {}
    for row, column in product(range(lines[1]), range(lines[0])):
        place = Pose(size / 2 + (span - size) / np.maximum(lines - 1, 1) * (column, row), axes)
        places[row + 1, column + 1] = place
        for card in (turned_like(card, axes) for card in view.cards if place.is_near(card.centre, _MAX_ASTRAY)):
            if np.abs(card.axes - axes).max() < _MAX_MISFIT:
                seen[row + 1, column + 1] = card
    grid = {cell: card for cell, card in (places | seen).items() if view.cover(card) > _MIN_COVER} or places
    return Sighting(view, grid), 1 - len(seen) / len(grid)
