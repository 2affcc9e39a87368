"""What real tables are like: uneven, tightly framed and loosely laid. Every photo here is simulated."""

import json
import random

import numpy as np
import pytest
from PIL import Image

from benchmarks.photos import outcome
from benchmarks.simulate import photos, surfaces
from benchmarks.simulate.photo_sets import simulated
from benchmarks.simulate.real_scenes import drawn_into, scenes_in
from pnp.scan.blobs import blob_numbers
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.opolis.check_by_proof import drop_doubts_with_no_card_left
from pnp.scan.pixels import percentiles
from scorer.facts import Fact
from tests.pnp.scan.shots import DECK, SHOT, read, small_game, unsure_cells

PER_MM, BLANK = 3, np.array((57, 89))


def scene(folder, gap=14, margin=60, lamp=0):
    """Three rows of three blank cards on dark wood, with a lamp's reflection beside them."""
    width, height = PER_MM * (3 * BLANK + 2 * gap + 2 * margin)
    y, x = np.ogrid[:height, :width]
    grain = surfaces.clouds(np.random.default_rng(0), (width, height), 8, 300)
    light = 1 + 0.06 * grain + lamp * np.exp(-((x - 0.95 * width) ** 2 + (y - height / 2) ** 2) / (45 * PER_MM) ** 2)
    photo, cards = (light[..., None] * (52, 38, 30)).clip(0, 255).astype(np.uint8), {}
    for row, column in np.ndindex(3, 3):
        (left, top) = first = PER_MM * (margin + (BLANK + gap) * (column, row))
        right, bottom = first + PER_MM * BLANK
        photo[top:bottom, left:right] = 225
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)]) - 0.5
        cards[f"{row + 1},{column + 1}"] = corners.tolist()
    Image.fromarray(photo).save(folder / "table.jpg", quality=92)
    (folder / "scenes.json").write_text(json.dumps({"table": {"whole": margin >= 5, "cards": cards}}))
    return scenes_in(folder)[0]


@pytest.mark.parametrize("cards", ["ours", "urbo"])
def test_a_lamps_reflection_is_table_but_a_thing_on_the_city_is_not(tmp_path, cards):
    table = scene(tmp_path, lamp=2.5)
    assert outcome(*drawn_into(table, cards, 0, None)) == "exact"
    assert outcome(*drawn_into(table, f"{cards}-covered", 0, None)) == "wrong, and unsure"


@pytest.mark.parametrize("cards", ["ours", "rome"])
@pytest.mark.parametrize(("margin", "expected"), [(5, "exact"), (1, "right, but unsure")])
def test_five_millimetres_of_table_make_a_city_whole(tmp_path, cards, margin, expected):
    assert outcome(*drawn_into(scene(tmp_path, gap=8, margin=margin), cards, 0, None)) == expected


@pytest.mark.parametrize("cards", ["ours", "rome"])
def test_a_strip_of_the_next_card_is_not_taken_for_a_margin(tmp_path, cards):
    truth, data = drawn_into(scene(tmp_path, gap=4), cards, 0, None)
    (tmp_path / "whole.jpg").write_bytes(data)
    picture = Image.open(tmp_path / "whole.jpg")
    cut = picture.crop((0, 0, picture.width, PER_MM * (60 + 2 * (89 + 4) + 5)))
    assert outcome(truth, photos.jpeg(cut)) not in ("exact", "SILENTLY WRONG", "refused")


@pytest.mark.parametrize("gap", [0, 22, 35])
def test_gaps_between_cards(tmp_path, gap):
    assert outcome(*drawn_into(scene(tmp_path, gap=gap), "urbo", 0, None)) == "exact"


@pytest.mark.parametrize("seed", [0, 1])
def test_cards_that_lie_loosely_and_askew(seed):
    assert outcome(*simulated("rome-loose", seed)) == "exact"


@pytest.mark.parametrize(("columns", "unsure"), [(3, True), (4, False)])
def test_nothing_lies_beyond_romes_fourth_column(columns, unsure):
    city = {(row, column): "R2" for row in range(2) for column in range(columns)}
    table = photos.side_by_side_table("rome", city, random.Random(1))
    pad = photos.Lying(np.full((170, 150, 3), 240, np.uint8), table[columns - 1].x + 72, 0, 0, surfaces.PER_MM)
    scored = read(photos.photograph(photos.with_room([*table, pad]), SHOT._replace(pixels=1280), random.Random(1)))
    assert (scored["unsure"], f"r1c{columns + 1}" in unsure_cells(scored)) == (unsure, unsure)


@pytest.mark.parametrize(("cards", "stands"), [(14, True), (15, False)])
def test_a_city_that_needs_all_its_cards_hides_none(cards, stands):
    game = small_game(*((at + 1, (1 + 2 * (at // 5), 1 + 2 * (at % 5)), False) for at in range(cards)))
    doubts = dict.fromkeys([(0, 1), (0, 2)], Fact("photo.taken-empty", cause=Fact("photo.hidden")))
    found = CellReadings({cell: str(block) for cell, block in game.blocks.items()}, doubts, {})
    drop_doubts_with_no_card_left(found, DECK)
    assert bool(found.unsure) == stands


def test_blobs_are_joined_by_sides_and_not_by_corners():
    numbers = blob_numbers(np.array([(1, 0, 1, 0), (1, 1, 1, 0), (0, 0, 0, 1)], bool))
    assert numbers[0, 0] == numbers[0, 2] != numbers[2, 3]
    assert (numbers > 0).sum() == 6


@pytest.mark.parametrize("axis", [None, 0, 1])
@pytest.mark.parametrize("shares", [50, (0, 15, 100)])
def test_percentiles_are_numpys(shares, axis):
    values = np.random.default_rng(0).random((6, 7, 3))
    np.testing.assert_allclose(percentiles(values, shares, axis), np.percentile(values, shares, axis), atol=1e-6)
