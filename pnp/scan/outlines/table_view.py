"""A picture of part of the table, as a plane maps it from the photo, and the cards that the network sees there."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pnp.scan.city.plane import Plane, Spacing, fit_plane
from pnp.scan.outlines.card_maps import CARD_SIDE, CORE, MULTIPLE, STRIDE, CardMaps, card_maps
from pnp.scan.outlines.cores import CARD, cards_in
from pnp.scan.pixels import Floats, Pose, Pyramid, bilinear
from scorer.grid import Cell

_OVER_A_CORE = np.mgrid[-0.4:0.41:0.1, -0.4:0.41:0.1].reshape(2, -1).T * CORE * CARD
MARGIN = 0.7 * CARD  # Around a city. It is more than the widest gap between cards.
_MAX_SIDE = 800  # Pixels, of a picture.


class TableView(NamedTuple):
    """All places are in the plane's millimetres."""

    plane: Plane
    frame: Pose  # From pixels of the maps.
    maps: CardMaps
    cards: list[Pose]

    def cover(self, card: Pose) -> float:
        """The mean chance, over this card's core, of being on a card."""
        x, y = self.frame.millimetres(card.pixels(_OVER_A_CORE)).T
        return float(bilinear(self.maps.card, x, y).mean())

    def covered(self) -> Floats:
        """Points in the photo that seem to lie on cards."""
        return self.plane.pixels(self.frame.pixels(2.0 * np.argwhere(self.maps.card[::2, ::2] > 0.8)[:, ::-1]))

    def in_photo(self, card: Pose) -> Pose:
        there = self.plane.at(card.centre)
        return Pose(there.centre, there.axes @ card.axes)

    def corners(self, card: Pose) -> Floats:
        return self.plane.pixels(card.outline((CARD, CARD)))


def look(photo: Pyramid, plane: Plane, low: Floats, high: Floats, step: float | None = None) -> TableView:
    """The table between two corners, at `step` millimetres to the pixel. With no step, the plane fits the cards."""
    is_straightened, step = step is None, step or CARD / CARD_SIDE
    size = np.ceil(np.clip((high - low) / step, 1, _MAX_SIDE) / MULTIPLE).astype(int) * MULTIPLE
    origin = (low + high) / 2 - step * (size - 1) / 2
    x, y = (start + step * np.arange(count) for start, count in zip(origin, size, strict=True))
    x, y, depth = (
        (across * x).astype(np.float32) + (down * y + rest).astype(np.float32)[:, None]
        for across, down, rest in plane.to_photo
    )
    depth = np.maximum(depth, 1e-6)  # What lies beyond the horizon is far outside the photo.
    x, y = x / depth, y / depth
    in_view = (x >= 0) & (x < photo.size[0]) & (y >= 0) & (y < photo.size[1])
    maps = card_maps(photo.sampled(x, y, plane.at((low + high) / 2).scale * step), in_view, is_straightened)
    frame = Pose(origin + step * (STRIDE - 1) / 2, STRIDE * step * np.eye(2))
    cards = [Pose(frame.pixels(card.centre), frame.axes @ card.axes) for card in cards_in(maps.core)]
    return TableView(plane, frame, maps, cards)


def plane_of(cards: Mapping[Cell, Pose]) -> Plane:
    """The plane on which these cards are squares."""
    return fit_plane(cards, Spacing(np.full(2, CARD), is_exact=False).measured(cards))
