"""Marks where a picture shows cards, with a small U-Net that was trained on invented decks alone.

A card's core is the card shrunk about its centre. Cores stay apart where cards touch, so each is one blob.
"""

from typing import NamedTuple

import numpy as np

from pnp.scan.blobs import Mask
from pnp.scan.colour import opponent_colours
from pnp.scan.network import run_network
from pnp.scan.pixels import Floats

CORE = 0.8  # Of a card's width and height.
CARD_SIDE = 44  # Pixels, both across and down, in a straightened picture.
STRIDE, MULTIPLE = 2, 16  # Pixels of the picture to one of the maps; what the picture's sides must be multiples of.
_GAIN = np.array((1.5, 2.5, 2.5), np.float32)


class CardMaps(NamedTuple):
    """The chance, at every second pixel, of being on a card and of being in its core."""

    card: Floats
    core: Floats


def network_input(picture: Floats, in_view: Mask, is_straightened: bool) -> Floats:
    """The colours against their mean, and a flag. All are 0 beyond the photo's edge."""
    values = np.full((*in_view.shape, 4), 1 if is_straightened else -1, np.float32)
    colours = opponent_colours(picture)
    seen = colours[::4, ::4][in_view[::4, ::4]]
    values[..., :3] = (colours - seen.sum(axis=0) / max(len(seen), 1)) * _GAIN
    values[~in_view] = 0
    return values


def _stage(name: str, values: Floats) -> Floats:
    return np.asarray(run_network(f"outlines/{name}", values[None])[0])


def _doubled(values: Floats) -> Floats:
    """Spreads each pixel's channels over 2 × 2 pixels: a pixel shuffle."""
    height, width, _ = values.shape
    return values.reshape(height, width, -1, 2, 2).transpose(0, 3, 1, 4, 2).reshape(2 * height, 2 * width, -1)


def card_maps(picture: Floats, in_view: Mask, is_straightened: bool) -> CardMaps:
    """A straightened picture shows the table from above, with each card as a square of about CARD_SIDE."""
    fine = _stage("down4", network_input(picture, in_view, is_straightened))
    middle = _stage("down8", np.maximum(fine, 0))
    middle += _doubled(_stage("down16", np.maximum(middle, 0)))
    fine += _doubled(_stage("up8", np.maximum(middle, 0)))
    chances = 0.5 + 0.5 * np.tanh(_doubled(_stage("up4", np.maximum(fine, 0))) / 2)
    return CardMaps(chances[..., 0], chances[..., 1])
