"""A card's distance from the grid, in cities whose true places and perspective are known."""

import numpy as np
import pytest

from pnp.opolis.marks import BLOCK
from pnp.scan.city.cell_groups import CellGroup
from pnp.scan.city.grid_fit import GridFit
from pnp.scan.city.plane import Plane, fit_plane
from scorer.grid import square

PITCH = np.array(BLOCK)
CAMERA = Plane(np.array([(2.1, 0.4, 300), (-0.3, 1.8, 200), (0.0004, 0.0009, 1)]), PITCH, {})
TIP = square((6, 1))
CELLS = [*square((0, 0)), *square((1, 2)), *square((2, 0)), *square((4, 1)), *TIP]


@pytest.mark.parametrize("slide", [(0, 0), (0, 7), (0, -7), (9, 0)])
def test_a_slide_at_the_tip_is_measured_although_the_plane_bends_towards_it(slide):
    at_tip = np.array([cell in TIP for cell in CELLS])
    truth = at_tip[:, None] * slide
    poses = {cell: CAMERA.at(PITCH * cell[::-1] + off) for cell, off in zip(CELLS, truth, strict=True)}
    plane = fit_plane(poses, PITCH)
    assert np.abs([plane.drift[cell] for cell in TIP]).max() < 4
    assert GridFit(CellGroup(plane, poses, {})).drifts(~at_tip) == pytest.approx(truth, abs=0.6)
