"""Finds the learnt pictures that a card in a photo matches. They are aligned as citydeck's own cards are."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from pnp.scan.city.plane import Plane
from pnp.scan.learnt.comparison import differences, print_of
from pnp.scan.learnt.pictures import CORNERS, PER_MM, card_plane, colours_at, lattice, pixels_of
from pnp.scan.learnt.shortlist import STEP, Shortlist
from pnp.scan.matching.alignment import detail, displaced, flat_warp, improved, warped
from pnp.scan.matching.card_pictures import HEIGHT, WIDTH
from pnp.scan.pixels import Floats, Pyramid, grey, halved
from scorer.formats import learnt_cards

_STEPS = 2, 2, 2, 1, 1, 1  # Millimetres between samples, in each step of aligning.
_INNER = np.pad(np.ones((HEIGHT - 6, WIDTH - 6), np.float32), 3, constant_values=0.15)  # The rim may show the table.
_STIFFNESS = 0.3  # Keeps the bare parts of a card in place.
_PICTURE = lattice(learnt_cards.WIDTH, learnt_cards.HEIGHT, PER_MM)


class PictureMatch(NamedTuple):
    at: int  # Which of the pictures it is.
    corners: Floats  # As it lies in the photo, in the order of the corners that were given.


class KnownCards:
    def __init__(self, pictures: Sequence[str]) -> None:
        self._pixels = [*map(pixels_of, pictures)]
        small = np.array([halved(pixels)[2:-2, 1:-1] for pixels in self._pixels], np.float32)
        self._shortlist = Shortlist(small)
        self._detail = cache(lambda at, step: detail(grey(small[at]), step))
        self._print = cache(lambda at: print_of(self._pixels[at]))

    def matches(self, photo: Pyramid, corners: Floats, slack: int = STEP) -> list[PictureMatch]:
        """The card may lie any way up, and so many millimetres from these corners."""
        planes = [card_plane(np.roll(corners, turn, axis=0)) for turn in range(4)]
        around = lattice(WIDTH + 2 * slack, HEIGHT + 2 * slack)
        upright = np.array([colours_at(photo, plane, around) for plane in planes[:2]])
        patches, found = np.concatenate((upright, upright[:, ::-1, ::-1])), dict[int, PictureMatch]()
        for at, turn, shift in self._shortlist.candidates(patches, slack):
            if at in found:
                continue
            warp = self._aligned(grey(patches[turn]), shift, at)
            if self._is_same(photo, planes[turn], warp, at):
                found[at] = PictureMatch(at, np.roll(planes[turn].pixels(displaced(CORNERS, warp)), -turn, axis=0))
        return [*found.values()]

    def _aligned(self, patch: Floats, shift: Floats, at: int) -> Floats:
        warp = flat_warp(shift)
        for step in _STEPS:
            seen, counted = detail(warped(patch, warp), step), _INNER[::step, ::step]
            warp = improved(warp, seen, self._detail(at, step), step, counted, _STIFFNESS)
        return warp

    def _is_same(self, photo: Pyramid, plane: Plane, warp: Floats, at: int) -> bool:
        seen = print_of(colours_at(photo, plane, displaced(_PICTURE, warp), PER_MM))
        return all(difference < 1 for difference in differences(seen, self._print(at)))
