"""Decides whether two aligned pictures show the same card. No other card is asked: it may never have been taught.

Light differs from photo to photo, and a shadow may fall across a card. So only what the print makes is compared: the
shapes of lines and letters, and the steps in colour across edges that both pictures have. The worst place counts.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from pnp.scan.learnt.pictures import PER_MM
from pnp.scan.pixels import Floats, Pixels, blurred, dot_products, grey, median, percentiles

_LAST_TWO = -2, -1
_INSIDE = np.s_[10:-10, 10:-10]  # The outer 5 mm may show the table, or a neighbour's shadow.
_FINE_BLUR, _COARSE_BLUR = 0.7, 1.4  # Millimetres. Lines are what the first keeps and the second loses.
_SHARP = 1.3  # By this share, a sharp edge is steeper before the fine blur than after it.
_BLACK = 0.4  # Of a card's brightest. Added before a logarithm, since glare changes dark colours most.
_MAX_GAIN = 1.67  # Between the contrasts of two whole pictures.
_SHIFT_BLUR, _SHIFT_DAMPING, _MAX_SHIFT = 3, 0.001, 0.5  # A card may curl, so each part may be out by 0.5 mm.
_FAINT_EDGE, _STRONG_EDGES = 0.005, 0.6  # Edges count from this contrast, and from this share of the strongest.
_REACH = 8  # Millimetres that a step in colour is carried on from its edge.
_TONE_IN_HUE = 2.5  # Beside a step in brightness, cameras disagree about hues too.
_MAX_CAST = 0.6  # Between the hues of two whole pictures: lamplight against daylight.


class _Test(NamedTuple):
    blur: float  # Millimetres over which differences are pooled.
    faint: float  # A contrast that is too low to matter.
    gain: float  # By which the contrasts may differ there.
    limit: float  # Of the squared difference, as a share of the squared contrasts.


_LINES, _HUES, _TONES = _Test(0.6, 0.2, 3, 0.026), _Test(3, 0.02, 1.5, 0.068), _Test(3.5, 0.05, 2.2, 0.08)


class Print(NamedTuple):
    """A card's picture at one sample to the millimetre, in logarithms, so that light only adds to it."""

    colours: Floats  # By channel, row and column.
    lines: Floats
    edges: Floats  # Their squared contrast, in any colour.
    sharpness: float  # About 1 if its edges are sharp, and nearer 0 the more they are blurred.


def print_of(picture: Floats | Pixels) -> Print:
    inside = picture[_INSIDE].astype(np.float32)
    small = blurred(np.moveaxis(inside, -1, 0), _FINE_BLUR * PER_MM, _LAST_TWO, PER_MM)
    brightness = grey(np.moveaxis(small, 0, -1))
    black = _BLACK * percentiles(brightness, 90) + 1
    colours, tones = np.log(small + black), np.log(brightness + black)
    edges = blurred(np.square(colours - blurred(colours, _COARSE_BLUR, _LAST_TWO)).mean(axis=0), _COARSE_BLUR)
    lost_by_blurring = PER_MM * _steepest(np.log(grey(inside) + black)) / _steepest(tones) - 1
    return Print(colours, tones - blurred(tones, _COARSE_BLUR), edges, lost_by_blurring / _SHARP)


def _steepest(tones: Floats) -> float:
    return float(percentiles(np.hypot(*np.gradient(tones)), 99.7)) + 1e-6


def differences(one: Print, other: Print) -> Iterator[float]:
    """In their cast, lines, hues and tones. For the same card, each is under 1."""
    yield float(np.abs(_hues(median((one.colours - other.colours).reshape(3, -1), axis=1))).max()) / _MAX_CAST
    lines = _at_one_place(*_at_one_contrast(one.lines, other.lines))
    # Blur makes a 3 look like an 8, so blurred pictures must be more alike.
    yield _worst(lines[0][None], lines[1][None], _LINES) / min(1, max(0.1, min(one.sharpness, other.sharpness))) ** 1.5
    shared = np.minimum(one.edges, other.edges)
    shared /= shared + _FAINT_EDGE**2 + _STRONG_EDGES**2 * percentiles(shared, 97)
    own, others = _at_one_contrast(_steps(one.colours, shared), _steps(other.colours, shared))
    tones, other_tones = own.mean(axis=0, keepdims=True), others.mean(axis=0, keepdims=True)
    leeway = _TONE_IN_HUE * blurred((tones**2 + other_tones**2)[0], _HUES.blur)
    yield _worst(_hues(own), _hues(others), _HUES, leeway)
    yield _worst(tones, other_tones, _TONES)


def _hues(colours: Floats) -> Floats:
    return np.asarray(colours - colours.mean(axis=0))


def _worst(one: Floats, other: Floats, test: _Test, leeway: Floats | float = 0) -> float:
    """The largest difference anywhere, against the test's limit. Both are indexed by channel, row and column."""
    products = np.array([one * one, other * other, one * other]).sum(axis=1)
    own, others, both = blurred(products, test.blur, _LAST_TWO)
    gain = np.sqrt((others + 1e-9) / (own + 1e-9)).clip(1 / test.gain, test.gain)
    contrasts = own * gain + others / gain
    return float(np.max((contrasts - 2 * both) / (contrasts + test.faint**2 + leeway))) / test.limit


def _at_one_contrast(one: Floats, other: Floats) -> tuple[Floats, Floats]:
    gain = np.sqrt((np.square(other).sum() + 1e-9) / (np.square(one).sum() + 1e-9)).clip(1 / _MAX_GAIN, _MAX_GAIN)
    return one * gain**0.5, other / gain**0.5


def _at_one_place(one: Floats, other: Floats) -> tuple[Floats, Floats]:
    """One Lucas-Kanade step for each small part."""
    (down, across), error = np.gradient((one + other) / 2), one - other
    products = np.array([across * across, down * down, across * down, across * error, down * error])
    xx, yy, xy, x_error, y_error = blurred(products, _SHIFT_BLUR, _LAST_TWO)
    xx, yy = xx + _SHIFT_DAMPING, yy + _SHIFT_DAMPING
    shifts = np.array([yy * x_error - xy * y_error, xx * y_error - xy * x_error]) / (xx * yy - xy * xy)
    half = (shifts.clip(-_MAX_SHIFT, _MAX_SHIFT) * (across, down)).sum(axis=0) / 2
    return one - half, other + half


@cache
def _cosines(length: int) -> tuple[Floats, Floats]:
    """The discrete cosine transform as a matrix, and what a second difference multiplies each of its waves by."""
    angles = np.pi * np.arange(length, dtype=np.float32) / length
    waves = np.cos(angles[:, None] * (np.arange(length, dtype=np.float32) + 0.5))
    return waves / np.linalg.norm(waves, axis=1, keepdims=True), 2 * np.cos(angles) - 2


def _transformed(values: Floats, down: Floats, across: Floats) -> Floats:
    for waves in across, down:
        values = dot_products(values.reshape(-1, len(waves)), waves).reshape(values.shape).swapaxes(1, 2)
    return values


def _steps(colours: Floats, edges: Floats) -> Floats:
    """Retinex: the picture that has these colours' gradients where `edges` is 1, and none elsewhere."""
    down = np.diff(colours, axis=1) * np.minimum(edges[1:], edges[:-1])
    across = np.diff(colours, axis=2) * np.minimum(edges[:, 1:], edges[:, :-1])
    none = np.float32(0)
    bends = np.diff(down, axis=1, prepend=none, append=none) + np.diff(across, axis=2, prepend=none, append=none)
    (rows, by_row), (columns, by_column) = map(_cosines, edges.shape)
    waves = _transformed(bends, rows, columns) / (by_row[:, None] + by_column - _REACH**-2)
    return _transformed(waves, rows.T, columns.T)
