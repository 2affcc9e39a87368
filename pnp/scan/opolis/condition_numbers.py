"""Finds and reads the numbers on condition cards, ours or retail ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pnp.opolis.marks import BLOCK
from pnp.scan.city.cell_classifier import LIKELY, softmax
from pnp.scan.city.plane import Plane
from pnp.scan.colour import normalised_alone
from pnp.scan.network import run_network
from pnp.scan.opolis.block_detector import LONG_SIDES, Detections, detect
from pnp.scan.opolis.condition_titles import checked_by_title
from pnp.scan.opolis.networks import NumberNet
from pnp.scan.pixels import Floats, Pose, Pyramid, rotation

_MAX_PLACES, _TURNS = 8, 9  # How many of the detector's places are tried from each list, and at how many angles.
_BEST_SCALE = 0.95  # Pixels to the millimetre at which the detector finds numbers best.
_SAME_NUMBER, _MAX_OFFSET = 20, 4  # Millimetres. A number that is further from where it was sought is sought again.
_MIN_SIZE = 0.83  # Of a number's disc. The points in a condition's text stand in smaller discs.
_CLEAR = 0.9  # The chance of a number that counts as found.
# Chances that no number is there. Above these, in turn: every angle and the mirror image are tried, the number is
# dropped after its final reading, it is dropped before that, and it is not even sought again.
_NO_DOUBT, _MAX_FINAL_DOUBT, _MAX_DOUBT, _HOPELESS = 0.01, 0.3, 0.7, 0.95
_MIRROR_LEAD = 10  # How many times less doubt the mirror image must leave, to be believed.
_FORWARDS = 2
_INSET = 10  # Millimetres from a card's top and left edges to its number.
_NUDGES = np.array([(0.5, 0.3), (-0.5, -0.3), (0.3, -0.5), (-0.3, 0.5)])
_SETTLED = 0.995  # A final reading with less chance is repeated at those nudges, and the mean is taken.


class ConditionNumber(NamedTuple):
    pose: Pose
    chances: Floats  # Of each number, from 0.
    retail: float  # The chance that the card is a bought one.

    def is_on_card(self, pixels: Floats) -> bool:
        """Whether a point is on this number's card. A retail one lies on its side, and ours stands upright."""
        half_card = np.array(BLOCK if self.retail > LIKELY else BLOCK[::-1])
        return self.pose.is_near(pixels - self.pose.axes @ (half_card - _INSET), half_card)


def find_numbers(
    photo: Pyramid, detections: Detections, plane: Plane, known: Sequence[Floats], wanted: int
) -> list[ConditionNumber]:
    """The condition numbers in view, except those at the `known` pixels. It looks harder until it has `wanted`."""
    found: list[ConditionNumber] = []

    def read_at(pixels: Floats) -> None:
        place, taken = plane.at(plane.millimetres(pixels)), [*known, *(number.pose.centre for number in found)]
        is_new = all(np.linalg.norm(place.millimetres(other)) >= _SAME_NUMBER for other in taken)
        on_the_city = plane.nearest(pixels) in plane.drift
        if not is_new or on_the_city or place.mirrored:
            return
        # Once all are found, only another card could hold one more. And two that read forwards rule out a mirror.
        on_a_card = any(number.is_on_card(pixels) for number in found)
        forwards = [number.pose for number in found if not number.pose.mirrored]
        like = plane.flattened(forwards[0]).axes if forwards and too_few() else None
        if (too_few() or not on_a_card) and (number := _number_at(photo, place, len(forwards) < _FORWARDS, like)):
            found.append(number)

    def too_few() -> bool:
        return sum(number.chances.max() > _CLEAR for number in found) < wanted

    for pixels in detections.numbers[:_MAX_PLACES]:
        read_at(pixels)
    if too_few():  # The cards' size is known by now, so the detector can see them at the size that suits it.
        scale = plane.at(plane.pitch * np.mean([*plane.drift], axis=0)[::-1]).scale
        again = detect(photo, int(np.clip(_BEST_SCALE * photo.size.max() / scale, min(LONG_SIDES), max(LONG_SIDES))))
        for pixels in [*again.numbers, *again.faint_numbers][:_MAX_PLACES] + detections.faint_numbers[:_MAX_PLACES]:
            if too_few():
                read_at(pixels)
    return found


def _scores(photo: Pyramid, poses: Sequence[Pose]) -> Floats:
    patches = np.array([photo.patch(centre, axes * NumberNet.STEP, NumberNet.PATCH) for centre, axes in poses])
    return run_network("numbers", normalised_alone(patches))[:, 0, 0]


def _corrected(photo: Pyramid, poses: Sequence[Pose]) -> list[tuple[float, Pose]]:
    """For each pose, the chance that no number is there, and the pose corrected to fit one. The best comes first."""
    results = []
    for pose, out in zip(poses, _scores(photo, poses), strict=True):
        turn = rotation(np.radians(NumberNet.TURN_DEGREES * out[NumberNet.TURN]))
        axes = pose.axes @ turn * np.exp(out[NumberNet.LOG_SCALE] / NumberNet.SCALE_GAIN)
        doubt = float(softmax(out[NumberNet.CONTENT])[NumberNet.NOTHING])
        results.append((doubt, Pose(pose.pixels(NumberNet.SHIFT_MM * out[NumberNet.SHIFT]), axes)))
    return sorted(results, key=lambda result: result[0])


def _best_turn(photo: Pyramid, centre: Floats, axes: Floats, turns: int = _TURNS) -> tuple[float, Pose]:
    """Tries so many angles, and the best again. Returns the chance that no number is here, and the best pose."""
    tried = _corrected(photo, [Pose(centre, axes @ rotation(2 * np.pi * n / turns)) for n in range(turns)])
    return _corrected(photo, [pose for _, pose in tried[: min(2, turns // 2)]])[0]


def _number_at(photo: Pyramid, place: Pose, may_be_mirrored: bool, like: Floats | None) -> ConditionNumber | None:
    """`place` has the table's scale and slant. The card may lie at any turn, but mostly `like` the first one."""
    doubt, pose = (1, place) if like is None else _best_turn(photo, place.centre, place.axes @ like, turns=2)
    if doubt > _NO_DOUBT:
        doubt, pose = _best_turn(photo, *place)
    if doubt < _HOPELESS and np.linalg.norm(place.millimetres(pose.centre)) > _MAX_OFFSET:
        place = place._replace(centre=pose.centre)
        doubt, pose = _best_turn(photo, *place)
    if may_be_mirrored and doubt > _NO_DOUBT:
        mirrored_doubt, mirrored = _best_turn(photo, place.centre, place.axes * (-1, 1))
        if mirrored_doubt < doubt / _MIRROR_LEAD:
            doubt, pose = mirrored_doubt, mirrored
    if doubt > _MAX_DOUBT or pose.scale < _MIN_SIZE * place.scale:
        return None
    out = _scores(photo, [pose])
    if min(softmax(out[0, part]).max() for part in (NumberNet.CONTENT, NumberNet.TENS, NumberNet.UNITS)) < _SETTLED:
        out = np.vstack((out, _scores(photo, [Pose(pose.pixels(nudge), pose.axes) for nudge in _NUDGES])))
    doubt, ours, retail = softmax(out[:, NumberNet.CONTENT]).mean(axis=0)
    if doubt > _MAX_FINAL_DOUBT:
        return None
    digits = softmax(out[:, NumberNet.TENS])[:, :, None] * softmax(out[:, NumberNet.UNITS])[:, None]
    chances = (1 - doubt) * digits.mean(axis=0).ravel()
    chances = checked_by_title(photo, pose, chances) if retail > ours else chances
    return ConditionNumber(pose, chances, retail / (ours + retail))
