"""Finds groups of cards that share a grid, by growing each outwards from its marks or from one clear cell."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress, product
from typing import NamedTuple

import numpy as np

from pnp.scan.city.cell_classifier import CERTAIN, LIKELY, CellClassifier, Prediction
from pnp.scan.city.plane import MAX_OFF_GRID, Plane, Spacing, fit_plane, is_turned, upright
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, around, beside

MAX_CELLS, _MAX_GROUPS = 200, 6
MIN_IN_VIEW = 8  # Millimetres of a cell that must be in the photo for its prediction to count.
_SEED_BATCH = 6  # Candidates that are classified together.
_CLEAR, _SETTLED = 0.9, 0.995  # Chances. A clear cell can start a group; a settled one needs no second pass.
_UNCLEAR_WEIGHT = 0.05  # What any cell adds to its group's area, beside the 1 of a clear one.
_SAME_POSE, _ASTRAY = 4, 3  # Millimetres: at any corner, and off the grid.
_WIDER_GAPS, _WITHIN_REACH = (18, 0), 9  # Millimetres more than the usual gap; and how far off a card is still found.
_REACH = 0.62  # A cell covers what lies within this share of its size from its centre.


class CellGroup(NamedTuple):
    plane: Plane
    poses: dict[Cell, Pose]  # The cells that hold a card.
    predictions: dict[Cell, Prediction]  # For those cells, and the ones around them.

    @property
    def clear(self) -> list[Pose]:
        seen = ((pose, self.predictions[cell]) for cell, pose in self.poses.items())
        return [pose for pose, one in seen if one.card * one.best_chance > _CLEAR]

    @property
    def area(self) -> float:
        """Grows with the pixels that it covers, so that the tiny example on a condition card never beats the city."""
        clear, every = (sum(pose.scale**2 for pose in poses) for poses in (self.clear, self.poses.values()))
        return clear + _UNCLEAR_WEIGHT * every

    def pose_of(self, cell: Cell) -> Pose:
        return self.poses.get(cell) or self.plane.expected(cell)

    def covers(self, pixels: Floats, cell_size: Floats) -> bool:
        centres, axes = map(np.array, zip(*self.poses.values(), strict=True))
        offsets = np.linalg.solve(axes, (pixels - centres)[..., None])[..., 0]
        return bool(np.all(np.abs(offsets) < _REACH * cell_size, axis=1).any())


def _is_card_on_grid(seen: Prediction, expected: Pose, spacing: Spacing, photo: Pyramid) -> bool:
    near = expected.is_near(seen.pose.centre, MAX_OFF_GRID * spacing.pitch) and photo.holds(seen.pose.centre)
    return bool(near and seen.card > LIKELY and is_turned(seen.pose, expected, not spacing.is_exact) is False)


def _is_new(pose: Pose, tried: Sequence[Pose], size: Floats, least: float) -> bool:
    """Whether some corner of the pose is so many millimetres from where it was in each earlier try."""
    own = pose.millimetres(pose.outline(size))
    return all(np.abs(pose.millimetres(other.outline(size)) - own).max() > least for other in tried)


def _gaps_not_tried(
    poses: Mapping[Cell, Pose], sought: Mapping[Cell, Sequence[Pose]], plane: Plane, spacing: Spacing
) -> dict[Cell, Pose]:
    """Cards that lie loosely keep to no grid. So an empty cell is also tried at other gaps from each card beside it."""
    new = {}
    for (cell, card), wider in product(poses.items(), _WIDER_GAPS):
        for empty in set(beside(cell)) - poses.keys():
            step = np.subtract(empty, cell)[::-1] * (spacing.pitch + wider)
            pose = plane.at(plane.millimetres(card.centre) + step)
            if _is_new(pose, sought[empty], plane.pitch, _WITHIN_REACH):
                new[empty] = pose
    return new


def _classified(poses: Sequence[Pose], classifier: CellClassifier, size: Floats, photo: Pyramid) -> list[Prediction]:
    """A cell of which too little is in the photo is not looked at, and holds no card."""
    in_view = [photo.share_in_view(pose, size) * size.min() >= MIN_IN_VIEW for pose in poses]
    seen = iter(classifier.classify([*compress(poses, in_view)]))
    return [next(seen) if shows else Prediction(pose, 0, 1, {}) for pose, shows in zip(poses, in_view, strict=True)]


def _grown(start: Mapping[Cell, Pose], spacing: Spacing, classifier: CellClassifier, photo: Pyramid) -> CellGroup:
    """Classifies the neighbours of the cards found so far and fits the plane again, until no new card turns up."""
    poses, predictions, sought = dict(start), dict[Cell, Prediction](), dict[Cell, list[Pose]]()
    plane = fit_plane(poses, spacing.measured(poses))
    while len(poses) < MAX_CELLS:
        # The city may go on beyond an obstacle.
        unclear = [cell for cell in around(poses) if cell in predictions and predictions[cell].table < LIKELY]
        new = {cell: plane.expected(cell) for cell in (*poses, *around([*poses, *unclear])) if cell not in predictions}
        if not new and not spacing.is_exact:  # The first cards gave only a rough idea of where their neighbours lie.
            again = {cell: plane.expected(cell) for cell in around(poses)}
            new = {cell: pose for cell, pose in again.items() if _is_new(pose, sought[cell], plane.pitch, _SAME_POSE)}
            new = new or _gaps_not_tried(poses, sought, plane, spacing)
        if not new:
            break
        for cell, pose in new.items():
            sought.setdefault(cell, []).append(pose)
        found = _classified([*new.values()], classifier, plane.pitch, photo)
        for (cell, expected), seen in zip(new.items(), found, strict=True):
            if _is_card_on_grid(seen, expected, spacing, photo):
                poses[cell] = seen.pose
            if cell in poses or cell not in predictions or seen.table < predictions[cell].table:
                predictions[cell] = seen
        plane = fit_plane(poses, spacing.measured(poses))
    return CellGroup(plane, poses, predictions)


def _second_pass(
    group: CellGroup, marked: Collection[Cell], spacing: Spacing, classifier: CellClassifier, photo: Pyramid
) -> CellGroup:
    """Now that the whole grid is known, classifies each doubtful cell again, with more care."""
    plane, poses, predictions = group.plane, dict(group.poses), dict(group.predictions)
    again, outdated = {}, classifier.calibrate(poses.values())
    for cell, seen in predictions.items():
        settled_card = seen.card > CERTAIN and seen.best_chance > _SETTLED and not outdated
        astray = cell in poses and np.abs(plane.drift[cell]).max() > _ASTRAY  # One look does not measure all of it.
        if astray or not (settled_card if cell in poses else seen.table > _SETTLED):
            again[cell] = Pose(group.pose_of(cell).centre, plane.expected(cell).axes)
    for cell, seen in zip(again, classifier.classify([*again.values()], careful=True), strict=True):
        predictions[cell] = seen
        if _is_card_on_grid(seen, plane.expected(cell), spacing, photo):
            poses[cell] = seen.pose
        elif cell not in marked and len(poses) > 1:
            poses.pop(cell, None)
    unseen = [cell for cell in around(poses) if cell not in predictions]  # Beside a card that only this pass found.
    predictions |= zip(unseen, classifier.classify([*map(plane.expected, unseen)], careful=True), strict=True)
    return CellGroup(fit_plane(poses, plane.pitch), poses, predictions)


def group_from(
    start: Mapping[Cell, Pose], marked: Collection[Cell], spacing: Spacing, classifier: CellClassifier, photo: Pyramid
) -> CellGroup:
    """All the cards that share a grid with these. The `marked` cells hold one, whatever they look like."""
    return _second_pass(_grown(start, spacing, classifier, photo), marked, spacing, classifier, photo)


def _confirmed(candidates: Sequence[Pose], classifier: CellClassifier) -> Iterator[Pose]:
    """The candidates that clearly hold a card once their poses are corrected, the likeliest first."""
    for rough in sorted(classifier.classify(candidates), key=lambda seen: -seen.card):
        if rough.table < _CLEAR and (seen := classifier.classify([rough.pose])[0]).card > _CLEAR:
            yield seen.pose


def _with_card(group: CellGroup, card: Pose) -> dict[Cell, Pose] | None:
    """The group's cards and this one, if it lies in an empty cell beside them, where growing overlooked it."""
    cell = group.plane.nearest(card.centre)
    expected = group.plane.expected(cell)
    turned, is_near = is_turned(card, expected, True), expected.is_near(card.centre, MAX_OFF_GRID * group.plane.pitch)
    if turned is None or not is_near or cell not in around(group.poses):
        return None
    return {**group.poses, cell: Pose(card.centre, -card.axes if turned else card.axes)}


def find_groups(
    marked: dict[Cell, Pose], spacing: Spacing, classifier: CellClassifier, photo: Pyramid
) -> list[CellGroup]:
    """Every group of cards in the photo, the largest first. `marked` holds the cells that camera marks have placed."""

    def is_new(pose: Pose) -> bool:
        return not any(group.covers(pose.centre, spacing.pitch) for group in groups)

    def grown(start: Mapping[Cell, Pose]) -> CellGroup:
        return group_from(start, marked if len(start) > 1 else {}, spacing, classifier, photo)

    groups = [grown(marked)] if marked else []
    candidates, in_vain = classifier.candidates(), 0
    while (candidates := [*filter(is_new, candidates)]) and len(groups) < _MAX_GROUPS and in_vain < classifier.patience:
        if seed := next(filter(is_new, _confirmed(candidates[:_SEED_BATCH], classifier)), None):
            if not spacing.is_exact and groups and (joined := _with_card(groups[-1], seed)):
                groups[-1] = grown(joined)
            else:
                groups.append(grown(upright({(0, 0): seed})))
        candidates = candidates[1 if seed else _SEED_BATCH :]
        in_vain += 0 if seed else _SEED_BATCH
    return sorted(groups, key=lambda group: -group.area)
