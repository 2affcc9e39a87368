"""Labelled strips across the edge of a city with slid cards, for the network that measures where the cards end."""

from functools import cache

import numpy as np

from benchmarks.simulate import printings
from benchmarks.simulate.camera import Array, Lying, turning
from benchmarks.simulate.scenes import Scene
from benchmarks.simulate.sprawlopolis import GAME
from benchmarks.training.block_samples import Ours, covers, labelled_photo
from pnp.opolis.marks import BLOCK
from pnp.scan.city.city_edge import DEPTH_MM, side_of, strip_across
from pnp.scan.pixels import Pose, Pyramid
from scorer.database.load import load
from scorer.grid import beside

_FIRST_SEED, _OWN, _SLID = 1_000_000, 0.35, 0.6  # The shares are of the scenes, and of the cards.
_SLIDES = (2, 17), (2, 12), (2, 12), (27, 2), (14, 14)  # The most millimetres, across and down.
_FONTS = [printings.ROOT / "pnp/fonts/NotoSans-Bold.ttf"]
_ALONG, _ACROSS = np.arange(-12, 13, 3), np.arange(-8, 26, 0.25)  # Millimetres from a side's middle.
_PROBES = np.dstack(np.meshgrid(_ALONG, _ACROSS))


@cache
def _ours() -> list[Ours]:
    """The place of a condition's number plays no part here."""
    todays = [printings.ours("--ink", ink) for ink in ("full", "full", "low")]
    return [(printing, (0, 0)) for printing in (*todays, printings.printed(printings.release(1)))]


def samples(seed: int) -> list[tuple[Array, float]]:
    """A strip across each outer side of one simulated city, with how far cards stick out there, in DEPTH_MM."""
    noise, slid = np.random.default_rng([_FIRST_SEED, seed]), list[Lying]()

    def slid_under(scene: Scene) -> list[Lying]:
        for card, other in zip(scene.city, reversed(scene.city), strict=True):
            if noise.random() < _SLID:
                x, y = noise.uniform(-1, 1, 2) * _SLIDES[noise.integers(len(_SLIDES))]
                slid.append(other._replace(x=card.x + x, y=card.y + y))
        return slid

    seen = labelled_photo(_FIRST_SEED + seed, load().deck(GAME), _ours(), _FONTS, _OWN, slid_under)
    photo, found = Pyramid(seen.pixels), []
    for cell, (_, centre, card) in seen.blocks.items():
        for empty in sorted(set(beside(cell)) - seen.blocks.keys()):
            axes = card.axes * np.sign(card.axes[0, 0]) @ turning(noise.normal(0, 1)) * np.exp(noise.normal(0, 0.02))
            block = Pose(centre + noise.normal(0, 1.3, 2), axes)
            side = side_of(block, np.subtract(empty, cell)[::-1], np.array(BLOCK))
            on_cards = np.logical_and.accumulate(covers([*seen.scene.city, *slid], side.pixels(_PROBES)))
            depth = _ACROSS[0] + np.median(on_cards.mean(axis=0)) * np.ptp(_ACROSS)
            picture = strip_across(photo, Pose(seen.lens.pixels(side.centre), seen.lens.axes(side.centre) @ side.axes))
            found.append((np.rint(picture).astype(np.uint8), depth / DEPTH_MM))
    return found
