"""Camera marks, and the picture arithmetic behind them, against OpenCV's."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from pnp.rome import marks as rome_marks
from pnp.scan.city.mark_detector import detect_marks, quads
from pnp.scan.pixels import Pyramid, rotation
from pnp.scan.readers import meaning_of
from scorer.formats import marks
from tests.helpers import ROOT, deck_of

DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_1000)


@pytest.mark.photo
def test_marks_on_paper_still_read():
    """The picture is a simulated photo of cards with version 1 marks. Never make it again."""
    scored = citydeck.score(ROOT / "tests/cases/marks-v1.jpg")
    assert (
        scored["city"] == "game: sprawlopolis\nconditions: 2, 3, 17\ndeck: citydeck\n\n"
        "Rew Cew Res Cew\nIsw P   Ins P\n.   Rns Cne .\n.   Ins P   .\n"
    )
    buildings = deck_of("rome").buildings
    assert [rome_marks.number(buildings[id].mark) for id in ("farm", "forum", "terminus")] == [150, 159, 175]


def test_the_marks_patterns_are_opencvs():
    for number in range(marks.COUNT):
        assert (cv2.aruco.generateImageMarker(DICTIONARY, number, 6) == 0).tolist() == marks.dark_modules(number)


@pytest.mark.photo
@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from([n for n in range(marks.COUNT) if meaning_of(n)]), st.integers(0, 359), st.integers(16, 110))
def test_a_mark_is_found_at_any_turn_and_size(number, turn, side):
    axes = rotation(np.radians(turn)) @ np.diag((side, 0.85 * side))
    matrix = np.column_stack((axes / 60, 150 - axes @ (29.5, 29.5) / 60))
    grey = cv2.warpAffine(cv2.aruco.generateImageMarker(DICTIONARY, number, 60), matrix, (300, 300), borderValue=255)
    (seen,) = detect_marks(Pyramid(np.dstack([cv2.GaussianBlur(grey, (0, 0), 0.7)] * 3)))
    assert seen.meaning == meaning_of(number)
    assert np.abs(seen.pose.centre - 150).max() < 0.08 * side
    assert np.abs(seen.pose.axes * marks.SIDE - axes).max() < 0.13 * side


def test_a_blob_that_winds_is_one_blob():
    dark = np.zeros((60, 60), bool)
    dark[10:50, 10:50:4] = dark[10, 10:47] = dark[49, 10:47] = True
    assert sorted(np.rint(quads(dark, 9, 64)).astype(int).reshape(-1, 2).tolist()) == [
        [10, 10],
        [10, 49],
        [46, 10],
        [46, 49],
    ]


def test_a_patch_is_opencvs_warp():
    pixels = np.random.default_rng(0).integers(0, 256, (80, 90, 3), np.uint8)
    centre, axes = np.array((40.0, 30)), 1.3 * rotation(0.4)
    matrix = np.column_stack((axes, centre - axes @ (9.5, 5.5)))
    warped = cv2.warpAffine(pixels, matrix, (20, 12), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    assert np.abs(Pyramid(pixels).patch(centre, axes, (20, 12)) - warped).max() < 8
