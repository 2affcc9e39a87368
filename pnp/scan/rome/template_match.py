"""Classifies Rome's cards by template matching, for cells whose mark is lost.

The templates are stored, so that reading a photo draws nothing. Only fine detail is compared, which light and
colour casts leave alone.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.rome.marks import BUILDING
from pnp.scan.city.cell_classifier import LIKELY, CellClassifier, Prediction, ranked, softmax
from pnp.scan.pixels import Floats, Pose, Pyramid, blurred, dot_products, unit_rows

TEMPLATES = Path(__file__).parent / "templates.npz"  # Of today's art. Those of earlier releases lie beside it.
WIDTH, HEIGHT = 44, 62  # Of a template, in pixels.
_INSET = 2  # Pixels left out at a template's edge.
_SLACK = 4  # Pixels that a card may lie astray.
_FINE_BLUR, _COARSE_BLUR = 0.7, 2.5  # Detail is what the first keeps and the second loses.
_NOISE, _MIN_LENGTH = 3, 30  # Fainter detail, at one pixel or over a whole card, is not raised to full contrast.
_MIN_MATCH = 0.48  # A correlation. In simulated photos a clear card gives about 0.8, and bare table under 0.45.
_MATCH_GAIN = 50  # A lead of 0.1 is odds of 150 to 1.
_MIN_HIDDEN, _MAX_HIDDEN, _EDGE_WEIGHT = 0.05, 0.95, 0.2  # A cell that is wholly in glare is taken for a white table.


def _detail(picture: Floats) -> Floats:
    """The fine detail, at even contrast throughout, so that the hard edge of glare or a token cannot drown the rest."""
    values = blurred(picture.astype(np.float32), _FINE_BLUR)
    detail = values - blurred(values, _COARSE_BLUR)
    return np.asarray(20 * detail / (np.sqrt(blurred(np.square(detail).mean(2), _COARSE_BLUR))[..., None] + _NOISE))


@cache
def _templates() -> tuple[list[str], list[int], Floats]:
    """The buildings' ids; for each template, the place of its id among them; and each template's row of detail.

    A building has templates for each design that was released, in full and in low ink, both ways up.
    """
    ids, pictures = [], []
    for path in sorted(TEMPLATES.parent.glob("templates*.npz")):
        with np.load(path) as file:
            ids += 2 * file["texts"].tolist()
            pictures += [_detail(tile)[_INSET:-_INSET, _INSET:-_INSET] for tile in file["tiles"]]
    texts, upright = [*dict.fromkeys(ids)], np.array(pictures)
    rows = np.concatenate((upright, upright[:, ::-1, ::-1])).reshape(2 * len(upright), -1)
    return texts, 2 * [texts.index(id) for id in ids], unit_rows(rows, _MIN_LENGTH)


class TemplateMatcher(CellClassifier):
    def __init__(self, photo: Pyramid) -> None:
        self._photo = photo

    def classify(self, poses: Sequence[Pose], careful: bool = False) -> list[Prediction]:
        return [self._match(pose) for pose in poses]

    def _match(self, pose: Pose, stride: int = 2) -> Prediction:
        texts, owners, templates = _templates()
        size, step, pad = np.array(BUILDING), BUILDING[0] / WIDTH, _SLACK + 2
        patch = self._photo.patch(pose.centre, pose.axes * step, (WIDTH + 2 * pad, HEIGHT + 2 * pad))
        edge, shape = pad - _SLACK + _INSET, (HEIGHT - 2 * _INSET, WIDTH - 2 * _INSET, 3)
        windows = sliding_window_view(_detail(patch)[edge:-edge, edge:-edge], shape)[::stride, ::stride]
        scores = dot_products(unit_rows(windows.reshape(-1, templates.shape[1]), _MIN_LENGTH), templates)
        if stride > 1 and scores.max() > _MIN_MATCH / 2:  # Worth a search at every pixel.
            return self._match(pose, 1)
        down, right = divmod(scores.max(axis=1).argmax(), len(windows))
        matches = np.full(len(texts), -1, scores.dtype)
        np.maximum.at(matches, owners, scores.max(axis=0))
        card = 1 / (1 + np.exp(2 * _MATCH_GAIN * (_MIN_MATCH - float(matches.max()))))
        # The more that glare or the photo's edge hides, the worse a card there would match.
        hidden = self._photo.share_in_glare(pose, size) + _EDGE_WEIGHT * (1 - self._photo.share_in_view(pose, size))
        table = 0 if _MIN_HIDDEN < hidden < _MAX_HIDDEN and hidden + matches.max() > _MIN_MATCH else 1 - card
        centre = pose.pixels(step * (stride * np.array((right, down)) - _SLACK)) if card > LIKELY else pose.centre
        return Prediction(Pose(centre, pose.axes), card, table, ranked(texts, softmax(_MATCH_GAIN * matches)))
