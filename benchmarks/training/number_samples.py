"""Training samples for the number network: simulated photos of the corners of condition cards."""

from collections.abc import Iterator

import cv2
import numpy as np

from benchmarks.simulate import surfaces
from benchmarks.simulate.camera import Array, turning
from benchmarks.simulate.surfaces import Noise
from benchmarks.training.invented_conditions import Condition
from pnp.scan.opolis.networks import NumberNet
from pnp.scan.pixels import Pyramid

_AROUND = 44  # Millimetres photographed.


def _photographed(side: Condition, centre: Array, cloth: Array, noise: Noise) -> tuple[Pyramid, Array]:
    """A photo with this point of the card in its middle, and the card's axes in that photo."""
    per_mm = max(side.picture.shape) / 88.9
    zoom = np.exp(noise.uniform(np.log(1.05), np.log(3)))
    tilt, turn = (turning(noise.uniform(0, 360)) for _ in range(2))
    axes = zoom * turn @ np.diag((1, noise.uniform(0.75, 1))) @ tilt
    size = round(_AROUND * zoom)
    large = cv2.resize(cloth[noise.integers(400) :, noise.integers(400) :][:88, :88], (2 * size, 2 * size))
    matrix = np.column_stack((2 * axes / per_mm, size - 0.5 - 2 * axes @ (centre - 0.5 / per_mm)))
    cv2.warpAffine(side.picture, matrix, large.shape[:2], large, borderMode=cv2.BORDER_TRANSPARENT)
    photo = cv2.GaussianBlur(
        cv2.resize(large, (size, size), interpolation=cv2.INTER_AREA), (0, 0), noise.uniform(0.3, 1)
    )
    warmth = noise.uniform(-0.4, 1.1)
    light = noise.uniform(0.35, 1.15) * np.array((1, 1 - 0.15 * warmth, 1 - 0.38 * warmth))
    values = photo + (255 - photo) * noise.choice([0.06, noise.uniform(0, 0.5)])
    values *= (1 + noise.uniform(0, 0.15) * surfaces.clouds(noise, (size, size), 3))[..., None] * light
    values += noise.uniform(1, 4) * noise.standard_normal((size, size, 1))
    packed = cv2.imencode(
        ".jpg", np.clip(values, 0, 255).astype(np.uint8), (cv2.IMWRITE_JPEG_QUALITY, int(noise.integers(55, 95)))
    )
    return Pyramid(np.asarray(cv2.imdecode(packed[1], cv2.IMREAD_COLOR), np.uint8)), axes


def patches(side: Condition, number: int, cloth: Array, noise: Noise) -> Iterator[tuple[Array, list[float]]]:
    """Each with its label: the content's class, the tens and units (or -1), and the corrections to its pose."""
    for kind in (NumberNet.RETAIL if side.retail else NumberNet.OURS,) * 3 + (NumberNet.NOTHING,) * 2:
        centre, turn, flip = np.array(side.disc), noise.uniform(-28, 28) * noise.choice([0.25, 1]), 1
        if kind == NumberNet.NOTHING and noise.random() < 0.3:
            centre = centre + noise.uniform((8, -4), (40, 30))
        elif kind == NumberNet.NOTHING and noise.random() < 0.3:
            flip, turn = -1, noise.choice([turn, turn, noise.uniform(0, 360)])
        elif kind == NumberNet.NOTHING:
            turn = noise.choice([180 + turn, noise.uniform(50, 310), noise.uniform(50, 310)])
        pyramid, axes = _photographed(side, centre, cloth, noise)
        shift, size = noise.uniform(-4, 4, 2) * noise.choice([0.25, 1]), noise.normal(0, 0.08)
        wrong = turning(turn) * np.exp(size) @ np.diag((flip, 1)) + noise.normal(0, 0.03, (2, 2))
        picture = pyramid.patch((pyramid.size - 1) / 2 + axes @ shift, axes @ wrong * NumberNet.STEP, NumberNet.PATCH)
        digits = divmod(number, 10) if kind != NumberNet.NOTHING else (-1, -1)
        off = list(np.linalg.solve(wrong, -shift) / NumberNet.SHIFT_MM)
        off += -turn / NumberNet.TURN_DEGREES, -size * NumberNet.SCALE_GAIN
        yield np.rint(picture).astype(np.uint8), [kind, *digits, *off]


def other_things(block_patches: Array) -> Iterator[tuple[Array, list[float]]]:
    """Samples with no number, from the middles of block patches: trees, tanks and spotted cloths are round too."""
    for picture in block_patches:
        yield cv2.resize(picture[14:33, 20:44], NumberNet.PATCH), [NumberNet.NOTHING, -1, -1, 0, 0, 0, 0]
