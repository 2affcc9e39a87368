"""Finding the grid of an unknown deck, in simulated photos."""

import random
import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from benchmarks.outlines import as_viewed, corner_errors, taps_on
from benchmarks.simulate import surfaces
from benchmarks.simulate.bought_decks import STYLES, invented
from benchmarks.simulate.bought_photos import in_real_scene, in_simulator
from benchmarks.simulate.real_scenes import RealScene
from pnp.scan.outlines.card_grid import find_card_grid, grid_within
from pnp.scan.pixels import Pyramid
from scorer.grid import extent
from tests.helpers import ROOT

pytestmark = pytest.mark.photo
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
WITH_HOLES = [(1, 2), (1, 3), (1, 4), (2, 1), (2, 2), (2, 4), (3, 2), (3, 3), (3, 4), (4, 3)]
CHAIN = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5), (2, 5), (2, 6), (2, 7), (3, 7), (4, 7), (5, 7)]


def opened(jpeg):
    return Pyramid(np.asarray(Image.open(BytesIO(jpeg))))


def simulated(style, shape, spacing, cells=WITH_HOLES, seed=1):
    photo = in_simulator(invented(style, 0, shape), {cell: at for at, cell in enumerate(cells)}, spacing, seed, 1200)
    return opened(photo.jpeg), as_viewed(photo)


def assert_found(grid, truth):
    assert grid is not None
    errors = corner_errors(grid, truth)
    assert errors is not None, sorted(grid)
    assert np.median(errors) < 2 and errors.max() < 5


@pytest.mark.parametrize(
    ("style", "shape", "spacing", "cells"),
    [
        ("painted", "square", "touching", WITH_HOLES),
        ("white-border", "poker", "touching", WITH_HOLES),
        ("black-border", "landscape", "apart", WITH_HOLES),
        ("flat", "bridge", "loose", CHAIN),
        ("parchment", "poker", "apart", [(1, 1), (1, 2)]),
    ],
)
def test_the_grid_is_found_alone_and_with_its_layout(style, shape, spacing, cells):
    photo, truth = simulated(style, shape, spacing, cells)
    assert_found(find_card_grid(photo), truth)
    assert_found(find_card_grid(photo, truth.keys()), truth)


def test_a_layout_that_the_photo_does_not_show_finds_nothing():
    photo, truth = simulated("painted", "poker", "apart")
    rows, columns = extent(truth)
    for cells in ([*truth][1:], [(row, column) for row in rows for column in columns], []):
        assert find_card_grid(photo, cells) is None


@pytest.mark.parametrize("quarters", range(4))
def test_rows_run_down_the_photo_and_corners_clockwise_from_its_top_left(quarters):
    pixels, marked = np.full((700, 900, 3), (90, 60, 40), np.uint8), np.zeros((700, 900), int)
    for at, (row, column) in enumerate([(0, 0), (0, 1), (0, 2), (1, 0)], 1):
        place = np.s_[150 + 200 * row : 326 + 200 * row, 200 + 150 * column : 326 + 150 * column]
        pixels[place], marked[place] = invented("white-border", 0, "poker").pictures[at][::3, ::3, :3], at
    truth = {}
    for at in range(1, 5):
        spots = np.argwhere(np.rot90(marked, quarters) == at)[:, ::-1]
        truth[tuple(spots.min(axis=0)[::-1])] = spots.min(axis=0) - 0.5 + SQUARE * (np.ptp(spots, axis=0) + 1)
    tops, lefts = (sorted(set(line)) for line in zip(*truth, strict=True))
    grid = find_card_grid(Pyramid(np.rot90(pixels, quarters)))
    assert len(grid) == len(truth)
    for (top, left), corners in truth.items():
        assert grid[tops.index(top) + 1, lefts.index(left) + 1] == pytest.approx(corners, abs=3)


@pytest.mark.parametrize("kind", surfaces.KINDS)
def test_a_bare_table_shows_no_grid(kind):
    assert find_card_grid(Pyramid(surfaces.surface(kind, np.random.default_rng(0)))) is None


@pytest.mark.parametrize("size", [(2, 2), (3, 900), (64, 64)])
def test_a_tiny_picture_shows_no_grid(size):
    assert find_card_grid(Pyramid(np.random.default_rng(0).integers(256, size=(*size, 3), dtype=np.uint8))) is None


@pytest.mark.parametrize("spacing", ["touching", "loose"])
@pytest.mark.parametrize("has_shape", [False, True])
def test_four_taps_give_the_cards_and_leave_the_holes_out(spacing, has_shape):
    photo, truth = simulated("painted", "poker", spacing)
    assert_found(grid_within(photo, taps_on(truth, random.Random(0)), (4, 4) if has_shape else None), truth)


def test_taps_and_a_shape_divide_a_city_that_shows_no_outline():
    grid = grid_within(Pyramid(np.full((600, 800, 3), 128, np.uint8)), 100 + SQUARE[::-1] * (600, 400), (2, 3))
    assert len(grid) == 6
    assert grid[2, 3] == pytest.approx((500, 300) + 200 * SQUARE, abs=2)


@pytest.mark.slow
@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*[st.integers(-200, 1400)] * 2), min_size=4, max_size=4))
@example([(5, 5)] * 4)
@example([(0, 0), (100, 100), (200, 200), (300, 300)])
@example([(0, 0), (900, 0), (450, 100), (450, 800)])
def test_any_four_taps_give_some_grid(taps):
    grid = grid_within(simulated("flat", "square", "apart")[0], np.array(taps))
    assert grid and np.isfinite([*grid.values()]).all()


@pytest.mark.parametrize("touching", [False, True])
def test_cards_are_drawn_into_a_scene_where_its_truth_says(tmp_path, touching):
    pixels, blanks = np.full((900, 1200, 3), (70, 50, 35), np.uint8), {}
    for row, column in np.ndindex(3, 4):
        left, top = 250 + 170 * column, 100 + 240 * row
        pixels[top : top + 212, left : left + 136] = 235
        blanks[row + 1, column + 1] = (left, top) + SQUARE * (136.0, 212)
    Image.fromarray(pixels).save(tmp_path / "scene.jpg")
    cards = {cell: at for at, cell in enumerate([*blanks][1:])}
    photo = in_real_scene(RealScene(tmp_path / "scene.jpg", blanks, True), invented("painted"), cards, touching, 3)
    assert_found(find_card_grid(opened(photo.jpeg)), as_viewed(photo))


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_an_invented_deck_has_no_two_cards_the_same(style):
    pictures = invented(style).pictures
    assert 40 <= len({picture.tobytes() for picture in pictures}) == len(pictures) <= 100


def test_it_needs_numpy_alone():
    code = "import sys, pnp.scan.outlines.card_grid; sys.exit(bool({'cv2', 'PIL', 'scipy'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
