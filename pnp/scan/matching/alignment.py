"""Brings a picture of a card and its template into line, so that they can be compared pixel by pixel."""

from functools import cache

import numpy as np

from pnp.scan.matching.card_pictures import HEIGHT, WIDTH
from pnp.scan.pixels import Floats, bilinear, blurred, dot_products

_LAST_TWO = -2, -1
_FINE_BLUR, _COARSE_BLUR = 0.7, 2.2  # In samples. Detail is what the first keeps and the second loses.
_NOISE, _BLACK = 0.02, 0.5  # Detail under this share of the brightness, plus these levels of 255, stays faint.
_CODE_CORNER = np.s_[..., -16:, :17]  # A card's QR code differs from print to print.
_OUTLIER = 0.6  # Where the pictures differ by this much, as under a coin, a pixel counts half.
# How firmly a step holds back on the shift, the affine part, and the bend that perspective and curl give.
_DAMPING = np.tile([1e-4, 1e-4, 1e-4, 2e-3, 2e-3, 2e-3], 2)


def detail(greys: Floats, step: int = 1) -> Floats:
    """The edges and lines of these pictures at every `step`th pixel, at even contrast, whatever the light."""
    fine = blurred(greys, _FINE_BLUR * step, _LAST_TWO, step)
    coarse = blurred(fine, _COARSE_BLUR, _LAST_TWO)
    contrast = np.sqrt(blurred(np.square(fine - coarse), _COARSE_BLUR, _LAST_TWO))
    return np.asarray((fine - coarse) / (contrast + _NOISE * coarse + _BLACK))


@cache
def compared(step: int) -> Floats:
    """1 at the pixels of a card that are compared, and 0 at the rest."""
    mask = np.ones((HEIGHT, WIDTH), np.float32)
    mask[_CODE_CORNER] = 0
    return mask[::step, ::step]


@cache
def _terms(step: int) -> Floats:
    """For each pixel of a card: 1, x, y, x², xy and y², where x and y run from -1 to 1."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side)[::step] for side in (HEIGHT, WIDTH)), indexing="ij")
    return np.array([x**0, x, y, x * x, x * y, y * y], np.float32)


def flat_warp(shift: Floats) -> Floats:
    """A warp has a row for x and one for y: each term's part of the millimetres from a patch's centre to a pixel."""
    return np.column_stack((shift, np.diag((WIDTH // 2, HEIGHT // 2)), np.zeros((2, 3))))


def displaced(millimetres: Floats, warp: Floats) -> Floats:
    """Where the warp takes these points of a card."""
    x, y = millimetres[..., 0] / (WIDTH // 2), millimetres[..., 1] / (HEIGHT // 2)
    return np.asarray(np.stack((x**0, x, y, x * x, x * y, y * y), axis=-1) @ warp.T.astype(np.float32))


def warped(patch: Floats, warp: Floats) -> Floats:
    """The card in a patch. Both have one sample to the millimetre."""
    x, y = np.einsum("at,tij->aij", warp.astype(np.float32), _terms(1))
    return bilinear(patch, x + (patch.shape[1] - 1) / 2, y + (patch.shape[0] - 1) / 2)


def improved(warp: Floats, seen: Floats, template: Floats, step: int, counted: Floats, stiffness: float = 0) -> Floats:
    """One Lucas-Kanade step. `seen` is the detail that the warp gives so far, and `counted` is 1 where it counts.

    With `stiffness`, the warp is drawn back to a plain shift: the patch is cut along the card's true corners.
    """
    errors, terms = template - seen, _terms(step).reshape(6, -1)
    weights = counted / (1 + blurred(np.square(errors), _COARSE_BLUR) / _OUTLIER**2) ** 2
    down, across = np.gradient((seen + template) / 2, step)
    slopes = np.concatenate((across.ravel() * terms, down.ravel() * terms))
    weighted = slopes * weights.ravel()
    damping, strain = _DAMPING * weights.sum(), (warp - flat_warp(warp[:, 0])).ravel()
    change = np.linalg.solve(
        dot_products(weighted, slopes) + np.diag((1 + stiffness) * damping),
        weighted @ errors.ravel() - stiffness * damping * strain,
    )
    return np.asarray(warp + change.reshape(2, 6))
