"""Recognises the bare table around a city, from a few places where it surely shows.

No table is even: it has grain or a woven motif, reflections and shadows. But those shade off into the rest, or are
found again elsewhere. A thing that lies on the table has an outline, and colours of its own.
"""

from collections.abc import Collection, Sequence

import numpy as np

from pnp.scan.blobs import Mask, blob_numbers
from pnp.scan.city.table_map import Region, TableMap
from pnp.scan.colour import opponent_colours
from pnp.scan.pixels import Floats, Pose

_CARD_RIM = 2  # Millimetres beside a card that may still be the card, or its shadow.
_WEIGHTS = np.array((1, 2, 2), np.float32)  # Light changes the brightness more than the two tints.
_SAME_COLOUR = 0.18  # Between weighted opponent colours. In brightness alone, it is about a fifth.
_MIN_KNOWN, _MOST = 60, 0.75  # Pixels of known table that a blob must hold; and a share of a region.
_PERCENTILES = 15, 50, 85


class BareTable:
    def __init__(self, table: TableMap, cards: Collection[Pose], size: Floats, known: Sequence[Region]) -> None:
        """`cards` are the city's cells on the table, of this size. `known` are the places where bare table shows."""
        self._open, self._picture, self._colours = _beside_cards(table, cards, size), table.colours, list[Floats]()
        edges = _edges(_WEIGHTS * opponent_colours(table.colours), self._open)
        blobs = blob_numbers(self._open & (edges < _SAME_COLOUR))
        held = np.bincount(np.concatenate([[0], *(blobs[region].ravel() for region in known)]), None, blobs.max() + 1)
        self._joined = (held >= _MIN_KNOWN)[blobs] & (blobs > 0)
        for region in known:
            self.add(self.pixels_in(region))

    @property
    def is_known(self) -> bool:
        return bool(self._colours)

    def pixels_in(self, region: Region) -> Floats:
        return self._picture[region][self._open[region]]

    def add(self, pixels: Floats) -> None:
        """Takes these as one more sample of the table."""
        if pixels.size:
            self._colours.append(_colours_of(pixels))

    def unlikeness(self, pixels: Floats) -> float:
        """How far their colours are from the nearest sample of the table. Under 1 they are the same; 1 if unknown."""
        if not (pixels.size and self._colours):
            return 1
        squares = np.square(_colours_of(pixels) - self._colours).sum(axis=2).mean(axis=1)
        return float(np.sqrt(squares.min()) / _SAME_COLOUR)

    def has_colours_of(self, pixels: Floats) -> bool:
        return self.unlikeness(pixels) < 1

    def is_joined(self, region: Region) -> bool:
        """Whether no outline parts this region from the known table."""
        return bool(self._joined[region].sum() > _MOST * self._open[region].sum())

    def shows_in(self, region: Region) -> bool:
        return self.is_joined(region) or self.has_colours_of(self.pixels_in(region))


def _colours_of(pixels: Floats) -> Floats:
    """The low, middle and high values of their brightness and of each tint."""
    values = np.sort(_WEIGHTS * opponent_colours(pixels.reshape(-1, 3)), axis=0)
    return np.asarray(values[np.multiply(_PERCENTILES, len(values)) // 100])


def _beside_cards(table: TableMap, cards: Collection[Pose], size: Floats) -> Mask:
    """The pixels that are in view, and clear of every card."""
    is_open = table.in_view.copy()
    for card in cards:
        rows, columns = near = table.around(card.centre, 1.5 * size)
        points = np.dstack(np.broadcast_arrays(table.x[columns], table.y[rows, None]))
        is_open[near] &= (np.abs(card.millimetres(points)) > size / 2 + _CARD_RIM).any(axis=-1)
    return is_open


def _edges(values: Floats, is_open: Mask) -> Floats:
    """How much the colour changes from one side of each pixel to the other, with noise and the cards left out."""
    sums: Floats = np.pad(
        np.dstack((values * is_open[..., None], is_open.astype(np.float32))), ((1, 1), (1, 1), (0, 0))
    )
    sums = sums[:-2] + 2 * sums[1:-1] + sums[2:]
    sums = sums[:, :-2] + 2 * sums[:, 1:-1] + sums[:, 2:]
    smooth, squares = sums[..., :3] / np.maximum(sums[..., 3:], 1), np.zeros(is_open.shape, np.float32)
    squares[1:-1] += np.square(smooth[2:] - smooth[:-2]).sum(axis=-1) * (is_open[2:] & is_open[:-2])
    squares[:, 1:-1] += np.square(smooth[:, 2:] - smooth[:, :-2]).sum(axis=-1) * (is_open[:, 2:] & is_open[:, :-2])
    return np.sqrt(squares)
