"""Classifies whole cards by template matching: roughly over a cell's surroundings, and then finely."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.city.cell_classifier import CellClassifier, Prediction
from pnp.scan.matching.alignment import compared, detail, flat_warp, improved, warped
from pnp.scan.matching.card_finder import SEARCHES, Search, find_cards
from pnp.scan.matching.card_pictures import HEIGHT, WIDTH
from pnp.scan.matching.identify import identified
from pnp.scan.matching.templates import Level, Templates
from pnp.scan.pixels import Floats, Pose, Pyramid, grey, percentiles, rotation

_SLACK = 12  # Millimetres that a card may lie from where it is expected.
_TURNS = np.radians((-8, 8))
# Correlations. In simulated photos a clear card gives about 0.9 at each level, and a table up to 0.52 at the finest.
_WORTH_ALIGNING, _WORTH_REFINING, _SOME_CARD, _CLEAR_CARD = 0.3, 0.4, 0.55, 0.8
# Glare, a dark coin or the table would drown a pale card's detail. So for the search, a patch is clipped to these
# multiples of these percentiles of its middle.
_CLIP_FACTORS, _CLIP_PERCENTILES, _MIDDLE = (0.85, 1.15), (25, 75), np.s_[16:-16:2, 16:-16:2]


class _Aligned(NamedTuple):
    match: float
    pose: Pose
    card: Floats  # Its grey picture, upright.


class TemplateMatcher(CellClassifier):
    patience = 18

    def __init__(self, photo: Pyramid, templates: Templates, search: Search) -> None:
        self._photo, self._templates, self._search = photo, templates, search

    def candidates(self) -> Sequence[Pose]:
        return find_cards(self._photo, self._templates.layouts(self._search.squeeze), self._search)

    def classify(self, poses: Sequence[Pose], careful: bool = False) -> list[Prediction]:
        return [self._classified(pose) for pose in poses]

    def _classified(self, pose: Pose) -> Prediction:
        """A card that does not clearly match one picture counts as an obstacle, and gets no best guess."""
        found = self._found(pose)
        if found and found.match < _CLEAR_CARD:  # Perhaps it is a card that lies too crooked to be brought into line.
            others = (self._found(Pose(found.pose.centre, pose.axes @ rotation(turn))) for turn in _TURNS)
            found = max([found, *filter(None, others)], key=lambda one: one.match)
        if not found or found.match < _SOME_CARD:
            return Prediction(pose, 0, 1, {})
        text, in_deck = identified(found.card, self._templates), self._templates.in_deck
        if text and text in in_deck:
            return Prediction(found.pose, 1, 0, {text: 1} | {other: 0 for other in in_deck if other != text})
        return Prediction(found.pose, 0, 0, {})

    def _found(self, pose: Pose) -> _Aligned | None:
        """The card near this pose, which may lie either way up."""
        patch = grey(self._photo.patch(*pose, (WIDTH + 2 * _SLACK, HEIGHT + 2 * _SLACK)))
        clipped = patch.clip(*(percentiles(patch[_MIDDLE], _CLIP_PERCENTILES) * _CLIP_FACTORS).tolist())
        rough, best = self._templates.rough, None
        details = detail(clipped, rough.step)
        windows = sliding_window_view(np.array([details, details[::-1, ::-1]]), rough.details.shape[1:], (1, 2))
        matches = rough.matches(windows).reshape(*windows.shape[:3], -1)
        for turned in np.argsort(-matches.max(axis=(1, 2, 3))):
            down, right, _ = np.unravel_index(matches[turned].argmax(), matches.shape[1:])
            shift, sign = rough.step * np.array((right, down)) - _SLACK, -1 if turned else 1
            warp = _aligned(clipped[::sign, ::sign], flat_warp(shift), matches[turned, down, right], self._templates)
            if warp is None:
                break
            card = warped(patch[::sign, ::sign], warp)
            fitted = Pose(pose.pixels(sign * warp[:, 0]), pose.axes @ (warp[:, 1:3] / (WIDTH // 2, HEIGHT // 2)))
            match = float(self._templates.fine.matches(detail(card)).max())
            best = best if best and best.match > match else _Aligned(match, fitted, card)
            if match > _CLEAR_CARD:
                break
        return best


def _aligned(patch: Floats, warp: Floats, matches: Floats, templates: Templates) -> Floats | None:
    """Improves the warp level by level, each time against the best template so far. None if no card is there."""
    if matches.max() < _WORTH_ALIGNING:
        return None
    for level, steps in (templates.rough, 3), (templates.medium, 2):
        warp = _improved(patch, warp, level, matches, steps)
        [matches] = level.matches(detail(warped(patch, warp), level.step))
    return _improved(patch, warp, templates.fine, matches, 2) if matches.max() >= _WORTH_REFINING else None


def _improved(patch: Floats, warp: Floats, level: Level, matches: Floats, steps: int) -> Floats:
    for _ in range(steps):
        seen = detail(warped(patch, warp), level.step)
        warp = improved(warp, seen, level.details[matches.argmax()], level.step, compared(level.step))
    return warp


def matchers(photo: Pyramid, templates: Templates) -> Iterator[TemplateMatcher]:
    return (TemplateMatcher(photo, templates, search) for search in SEARCHES)
