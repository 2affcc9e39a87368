"""Growing a group of cards outwards."""

import numpy as np

from pnp.scan.city.cell_classifier import CellClassifier, Prediction
from pnp.scan.city.cell_groups import find_groups
from pnp.scan.city.plane import Spacing
from pnp.scan.pixels import Pose, Pyramid

PITCH, ORIGIN = np.array((40.0, 30.0)), np.array((200.0, 200.0))


class HalfHiddenBlock(CellClassifier):
    """Sees a clear block at (0, 0), and one at (0, 1) only when it takes care."""

    patience = 1

    def candidates(self):
        return [Pose(ORIGIN, np.eye(2))]

    def classify(self, poses, careful=False):
        cards = {(0, 0): 1, (1, 0): 0.9 if careful else 0.3}
        chances = [cards.get(tuple(np.rint((pose.centre - ORIGIN) / PITCH)), 0) for pose in poses]
        return [Prediction(pose, card, 1 - card, {"P": 1}) for pose, card in zip(poses, chances, strict=True)]


def test_the_cells_beside_a_block_that_only_the_second_pass_finds_are_looked_at():
    """Otherwise whatever hides half of that block could hide its neighbours with no doubt."""
    [group] = find_groups({}, Spacing(PITCH, True), HalfHiddenBlock(), Pyramid(np.zeros((400, 400, 3), np.uint8)))
    assert set(group.poses) == {(0, 0), (0, 1)}
    assert {(-1, 1), (0, 2), (1, 1)} <= group.predictions.keys()
