"""Reads the number on a Sprawlopolis condition card, ours or a retail one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pnp.scan import colour as tone
from pnp.scan import network
from pnp.scan.city.cell_classifier import Number
from pnp.scan.opolis.condition_titles import checked_by_title
from pnp.scan.pixels import Floats, Pose, Pyramid, rotation

LEARNT = Path(__file__).parent / "weights"
PATCH = 40, 32
STEP = 0.6  # Millimetres between samples.
_TURNS = 9
_PLAINLY = 0.01  # With no more chance than this of being nothing, a number is not tried in the mirror.
_HOPELESS = 0.95
_OFF = 4  # Millimetres. A number further than this from where it was sought gets a second search.
_MIRROR = np.diag((-1, 1))
_NUDGES = np.array([(0, 0), (0.5, 0.3), (-0.5, -0.3), (0.3, -0.5), (-0.3, 0.5)])


def _read(photo: Pyramid, poses: Sequence[Pose]) -> tuple[Floats, Floats, list[Pose]]:
    pictures = np.array([photo.cut(centre, axes * STEP, PATCH) for centre, axes in poses])
    kinds, tens, units, offs = np.split(
        network.run(LEARNT / "numbers.npz", tone.by_itself(pictures))[:, 0, 0], [3, 7, 17], axis=1
    )
    chances = network.chances(tens)[:, :, None] * network.chances(units)[:, None]
    righted = [
        Pose(pose.pixels(2 * off[:2]), pose.axes @ rotation(np.radians(15 * off[2])) * np.exp(off[3] / 10))
        for pose, off in zip(poses, offs, strict=True)
    ]
    return network.chances(kinds), chances.reshape(len(poses), -1), righted


def _upright(photo: Pyramid, spot: Pose) -> tuple[float, Pose]:
    """The chance that no number is here, and how it lies if one is."""
    turns = [Pose(spot.centre, spot.axes @ rotation(2 * np.pi * n / _TURNS)) for n in range(_TURNS)]
    kinds, _, poses = _read(photo, turns)
    kinds, _, poses = _read(photo, [poses[at] for at in np.argsort(kinds[:, 0])[:2]])
    return float(kinds[:, 0].min()), poses[kinds[:, 0].argmin()]


def number_at(photo: Pyramid, spot: Pose) -> Number | None:
    """`spot` has the table's scale and slant. The card may lie at any turn, and the photo may be mirrored."""
    nothing, pose = _upright(photo, spot)
    if nothing < _HOPELESS and np.linalg.norm(spot.millimetres(pose.centre)) > _OFF:
        spot = spot._replace(centre=pose.centre)
        nothing, pose = _upright(photo, spot)
    if nothing > _PLAINLY:
        in_mirror, backwards = _upright(photo, Pose(spot.centre, spot.axes @ _MIRROR))
        nothing, pose = (in_mirror, backwards) if in_mirror < nothing / 10 else (nothing, pose)
    if nothing > 0.7:
        return None
    kinds, chances, _ = _read(photo, [Pose(pose.pixels(nudge), pose.axes) for nudge in _NUDGES])
    nothing, ours, retail = kinds.mean(axis=0)
    if nothing > 0.3:
        return None
    chances = (1 - nothing) * chances.mean(axis=0)
    return Number(pose, checked_by_title(photo, pose, chances) if retail > ours else chances, retail / (ours + retail))
