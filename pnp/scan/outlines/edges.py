"""Moves the cards of a grid onto the straight edges that the photo shows close to them.

A printed frame is often a plainer edge than the card's rim, and either serves to centre a card. The size comes from
the sides that face the table, since there the rim is the outermost edge.
"""

from collections.abc import Mapping

import numpy as np

from pnp.scan.city.plane import Plane
from pnp.scan.colour import opponent_colours
from pnp.scan.outlines.cores import CARD, QUARTER
from pnp.scan.pixels import Floats, Pose, Pyramid, median
from scorer.grid import Cell, beside, step

_STEP, _REACH = 0.4, 28  # Millimetres between the samples across a side, and how many lie to each side of it.
_ALONG = np.linspace(-0.42, 0.42, 18)  # Of a side, short of its rounded corners.
_SIDES = np.array([np.linalg.matrix_power(QUARTER, side) for side in range(4)])  # From the top side to each, clockwise.
_FULL_CONTRAST = 0.07  # A stronger edge counts little more.
_MIN_RIM = 0.08  # By which a rim's contrast stands above the table's.
_RIM_SHARE = 0.35  # Its least share of the plainest edge's.
_RIM_STEPS = np.arange(-8, 12)  # Where a rim may lie.
_MAX_OVERLAP = 2  # Steps, by which a rim may seem to lie beyond the middle of a gap.
_EVEN_PRIOR = 2  # How firmly all cards are taken to have one shape on the plane.
_SHARPNESS = 60  # How much more the best move counts than the next ones.

# In steps: how far two opposite sides shift together, how far each moves outwards, and how far their ends turn.
_MOVES = np.mgrid[-9:10, -12:7, -6:7].reshape(3, -1).T
_FIRST_OUT, _FIRST_TURN = -21, -6
_OUTS, _TURNS, _ = np.ogrid[_FIRST_OUT:16, _FIRST_TURN:7, :1]
_CROSSINGS = np.rint(_OUTS + 2 * _TURNS * _ALONG).astype(int) + _REACH
_CENTRING = 0.03, 0.002, 0.005  # What each of those moves costs in contrast, for each square millimetre.
_SETTLING = 0.12, 0.03  # The same for one side, which moves outwards and turns.
_MIN_CARDS, _SETTLING_FEW = 4, (0.02, 0.005)  # Fewer cards measure no perspective, so their sides move more freely.


def snapped(photo: Pyramid, plane: Plane, grid: Mapping[Cell, Pose]) -> dict[Cell, Floats]:
    """Each card's corners in the photo. Sides that show no edge stay where they are."""
    is_few = len(grid) < _MIN_CARDS
    cards, costs = (grid, _SETTLING_FEW) if is_few else (_at_their_rims(photo, plane, grid), _SETTLING)
    return {cell: plane.pixels(_settled(card, _lines(photo, plane, card), costs)) for cell, card in cards.items()}


def _at_their_rims(photo: Pyramid, plane: Plane, grid: Mapping[Cell, Pose]) -> Mapping[Cell, Pose]:
    cards = _evened([*grid.values()])
    cards = _evened([_centred(card, _lines(photo, plane, card)) for card in cards])
    profiles = np.array([_contrasts(photo, plane, card).mean(axis=-1) for card in cards])
    is_outer = np.array([[other not in grid for other in beside(cell)] for cell in grid])
    gaps = _gaps(dict(zip(grid, cards, strict=True)))
    rims = [_rim(profiles[:, side::2][is_outer[:, side::2]], gap) for side, gap in zip((1, 0), gaps, strict=True)]
    growth = 1 + 2 / CARD * np.array(rims)
    return {cell: Pose(centre, axes * growth) for cell, (centre, axes) in zip(grid, cards, strict=True)}


def _evened(cards: list[Pose]) -> list[Pose]:
    """The cards at one size, which may change steadily across the city if the plane is a little out."""
    centres, axes = map(np.array, zip(*cards, strict=True))
    sizes, places = np.linalg.norm(axes, axis=1), (centres - centres.mean(axis=0)) / CARD
    usual = median(sizes, axis=0)
    slopes = np.linalg.solve(places.T @ places + _EVEN_PRIOR * np.eye(2), places.T @ (sizes - usual))
    return [*map(Pose, centres, axes * ((usual + places @ slopes) / sizes)[:, None])]


def _contrasts(photo: Pyramid, plane: Plane, card: Pose) -> Floats:
    """How much the colour changes across the card's sides, from 0 to 1: by side, step outwards, and place along it."""
    strip = np.stack(np.meshgrid(CARD * _ALONG, -CARD / 2 - _STEP * np.arange(-_REACH - 1, _REACH + 2)), axis=-1)
    points = plane.pixels(card.pixels(strip @ _SIDES[:, None].swapaxes(2, 3)))
    colours = opponent_colours(photo.sampled(points[..., 0], points[..., 1], 1.5 * _STEP * plane.at(card.centre).scale))
    changes = np.linalg.norm(colours[:, 2:] - colours[:, :-2], axis=-1)
    return np.asarray(changes / (changes + _FULL_CONTRAST))


def _lines(photo: Pyramid, plane: Plane, card: Pose) -> Floats:
    """The mean contrast along straight lines: by side, step outwards, and turn."""
    return np.asarray(_contrasts(photo, plane, card)[:, _CROSSINGS, np.arange(len(_ALONG))].mean(axis=-1))


def _best(moves: Floats, contrasts: Floats, costs: tuple[float, ...]) -> Floats:
    """For each row of contrasts, the move that gains most for its cost, in millimetres."""
    gains = contrasts - (_STEP * moves) ** 2 @ costs
    weights = np.exp(_SHARPNESS * (gains - gains.max(axis=1, keepdims=True)))
    return np.asarray(_STEP * weights @ moves / weights.sum(axis=1, keepdims=True))


def _centred(card: Pose, lines: Floats) -> Pose:
    """Opposite sides move together, to where both show an edge. The card keeps its size."""
    shift, out, turn = (_MOVES - (0, _FIRST_OUT, _FIRST_TURN)).T
    both = np.sqrt(lines[:2, out + shift, turn] * lines[2:, out - shift, turn])
    (up, _, top_turn), (right, _, side_turn) = _best(_MOVES, both, _CENTRING)
    change = 2 / CARD * np.array([(0, side_turn), (-top_turn, 0)])
    return Pose(card.pixels(np.array((right, -up))), card.axes @ (np.eye(2) + change))


def _settled(card: Pose, lines: Floats, costs: tuple[float, ...]) -> Floats:
    """The corners once each side has moved a little by itself."""
    out, turn = _best(
        np.argwhere(np.ones(lines.shape[1:])) + np.array((_FIRST_OUT, _FIRST_TURN)), lines.reshape(4, -1), costs
    ).T
    # A side's first corner moves out with that side's start, and with the end of the side before it.
    corners = -CARD / 2 - np.column_stack((np.roll(out + turn, 1), out - turn))
    return card.pixels(np.einsum("sij,sj->si", _SIDES, corners))


def _gaps(grid: Mapping[Cell, Pose]) -> list[float]:
    """The usual millimetres between neighbours, across and down."""
    gaps = []
    for axis, side in enumerate("es"):
        pairs = [(card, grid[step(cell, side)]) for cell, card in grid.items() if step(cell, side) in grid]
        gaps.append(float(median([card.millimetres(other.centre)[axis] - CARD for card, other in pairs] or CARD)))
    return gaps


def _rim(profiles: Floats, gap: float) -> float:
    """The millimetres out to the last edge that these sides show, short of making neighbours overlap; or 0."""
    usual, at = profiles.mean(axis=0), _REACH + _RIM_STEPS
    usual -= median(usual[at[-1] :])
    is_peak = usual[at] >= np.maximum.reduce([usual[at + away] for away in (-2, -1, 1, 2)])
    is_peak &= gap / 2 > (_RIM_STEPS - _MAX_OVERLAP) * _STEP
    rims = _RIM_STEPS[is_peak & (usual[at] > max(_MIN_RIM, _RIM_SHARE * usual[at].max()))]
    return _STEP * float(rims[-1]) if len(rims) else 0
