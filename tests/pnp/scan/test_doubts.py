"""A photo is never silently wrong: what cannot be read is unsure, or refused with its cause."""

import random

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

import citydeck
from benchmarks.photos import outcome
from benchmarks.simulate import photos, surfaces
from benchmarks.simulate.photo_sets import Options, simulated
from benchmarks.simulate.scenes import block_centre
from pnp.opolis.marks import BLOCK
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.opolis.check_by_proof import check_readings, prover_for
from tests.helpers import ROOT, extension, refusal, run, with_card
from tests.pnp.scan.shots import (
    DECK,
    GAME,
    MARKED,
    PLAIN,
    SHOT,
    SMALL,
    close_up,
    face,
    grid_of,
    is_exact,
    read,
    read_city,
    shoot,
    small_game,
    unsure_cells,
    warnings,
)

pytestmark = pytest.mark.photo
both = pytest.mark.parametrize("look", [MARKED, PLAIN], ids=["marks", "no marks"])


@both
def test_a_crooked_card_on_the_city_is_flagged(look):
    scored = read_city(close_up(look=look, extra=[photos.Lying(face(5, look), 235, 100, 30)]))
    assert scored["unsure"]
    assert "crooked" in warnings(scored)


def test_a_second_city_is_not_left_out_in_silence():
    extra = [photos.Lying(face(5), 340, 40, 25), photos.Lying(face(6), 350, 150, 80)]
    scored = read_city(close_up(extra=extra, pixels=900))
    assert "unsure: city" in scored["city"]
    assert "2 cards lie apart" in warnings(scored)


def test_a_mark_lost_to_glare_is_read_from_its_neighbours_and_its_picture():
    x, y = block_centre((3, 2))
    assert is_exact(read_city(close_up(look=MARKED, glare=[(x - 14.5, y - 9, 5)])))


@both
def test_a_block_lost_to_glare_is_no_hole_and_is_named(look):
    picture = close_up(look=look, glare=[(*block_centre((4, 3)), 22)])
    verified = citydeck.verify(photos.jpeg(picture), conditions="2,3,17", time_limit=60)
    assert grid_of(verified["city"]) == grid_of(SMALL.text())
    assert ("r4c3" in unsure_cells(verified), warnings(verified).lower().count("glare hides")) == (True, 1)
    assert verified["verdict"] == "undecided"
    assert [citydeck.verify(verified[form])["verdict"] for form in ("city", "code")] == ["undecided"] * 2


@both
@pytest.mark.parametrize(("cover", "radius"), [("glare", 9), ("glare", 18), ("token", 9), ("token", 18)])
def test_a_card_that_shows_one_block_is_not_lost_with_it(look, cover, radius):
    game = small_game((5, (1, 1), False), (1, (1, 2), False), (7, (2, 1), False))
    x, y = np.subtract(block_centre((1, 1)), (8, 5))
    token = photos.Lying(np.full((radius * 10, radius * 10, 3), 40, np.uint8), x, y, 20)
    obstacle = {"extra": [token]} if cover == "token" else {"glare": [(x, y, radius)]}
    scored = read_city(close_up(game, look, **obstacle))
    assert "r1c1" in scored["city"] or is_exact(scored, game)


@both
def test_a_whole_card_under_glare_is_flagged(look):
    assert read_city(close_up(look=look, glare=[(*np.add(block_centre((3, 2)), (22, 16)), 42)]))["unsure"]


def test_the_cells_under_a_hand_are_not_taken_for_table():
    """The hand covers a whole card. The back of it is so smooth that the block classifier sees bare table."""
    hand = photos.Lying(surfaces.hand(np.random.default_rng(4)), 140, 140, 0, per_mm=1.6)
    scored = read_city(close_up(extra=[hand], pixels=800, surface="white"))
    assert {"r3c2", "r3c3", "r4c2", "r4c3"} <= unsure_cells(scored)
    assert warnings(scored).count("Something hides") == 1


@pytest.mark.parametrize("name", ["covered", "slid"])
def test_a_pad_over_a_card_and_a_slid_card_do_not_pass_for_a_smaller_city(name):
    """Simulated photos of a city of 15 points, which release 2 called valid with 14."""
    verified = citydeck.verify(ROOT / f"tests/cases/{name}.jpg", conditions="8,10,12", time_limit=60)
    assert (verified["verdict"], {"r0c5", "r0c6", "r1c5", "r1c6"} <= unsure_cells(verified)) == ("undecided", True)


@pytest.mark.parametrize(
    ("name", "seed"),
    [("covered", 0), ("covered", 1), ("slid", 1), ("slid", 10)],
    ids=["two blocks hidden", "one block hidden", "slid off the city", "slid over a row"],
)
def test_mishaps_that_leave_a_legal_city(name, seed):
    """In each, the blocks alone are read with no doubt, as another city."""
    assert outcome(*simulated(name, seed, Options(pixels=1280))) == "wrong, and unsure"


@pytest.mark.parametrize(("shows", "unsure"), [(3, False), (9, True), (15, True)])
def test_a_card_that_has_slid_under_its_neighbour_is_noticed_by_what_still_shows(shows, unsure):
    rng = random.Random(5)
    table = photos.with_room(photos.sprawlopolis_table(SMALL, rng, PLAIN, conditions=False))
    under = table[-1]._replace(picture=face(5), y=4 * BLOCK[1] + shows, turn=0)
    scored = read_city(photos.photograph([under, *table], SHOT._replace(pixels=640), rng))
    assert (grid_of(scored["city"]), scored["unsure"]) == (grid_of(SMALL.text()), unsure)
    assert ({"r5c2", "r5c3"} <= unsure_cells(scored)) == unsure


@pytest.mark.parametrize(("gap", "unsure"), [(33, True), (48, False)])
def test_a_card_near_the_city_may_have_slid_off_it(gap, unsure):
    spare = photos.Lying(face(5), 6 * BLOCK[0] + gap, 2 * BLOCK[1] + 14, 0)
    assert read_city(close_up(extra=[spare], pixels=800))["unsure"] == unsure


@pytest.mark.parametrize("seed", [31, 133, 174])
def test_a_card_at_the_tip_that_has_slid_nearly_a_row(seed):
    assert outcome(*simulated("slid", seed)) == "wrong, and unsure"


@pytest.mark.parametrize("seed", [39, 177])
def test_one_slid_card_does_not_put_so_many_others_in_doubt_that_the_photo_is_refused(seed):
    assert outcome(*simulated("slid", seed)).endswith("unsure")


def test_a_booklet_that_touches_one_block_may_hide_a_card_although_its_middle_looks_like_table(tmp_path):
    """With a folder of scans named, this seed draws our own cards, and a spare one beyond the booklet."""
    _, photo = simulated("covered", 5008, Options(scans=tmp_path))
    assert "Something hides" in warnings(citydeck.score(photo))


def test_a_tight_crop_is_sure_if_the_table_shows_all_round():
    assert outcome(*simulated("ours", 1, Options(pixels=1600, margin=10))) == "exact"
    assert outcome(*simulated("ours", 1, Options(pixels=1600, margin=1))) == "right, but unsure"


@both
def test_a_city_that_runs_off_the_photo_is_flagged(look):
    picture = close_up(look=look, turn=0)
    scored = read_city(picture.crop((0, 0, picture.width * 11 // 20, picture.height)))
    assert scored["unsure"]
    assert "outside the photo" in warnings(scored)


@both
def test_a_small_photo_is_right_or_unsure_or_refused_as_small(look):
    try:
        scored = read(shoot(GAME, look, pixels=480))
    except citydeck.CitydeckError as error:
        assert "too small" in str(error)
    else:
        assert scored["unsure"] or is_exact(scored, GAME)


def test_a_photo_that_cannot_be_read_is_refused_with_its_cause():
    picture = shoot(GAME)
    assert "too small" in refusal(photos.jpeg(picture.reduce(10)))
    assert "too blurred" in refusal(photos.jpeg(picture.filter(ImageFilter.GaussianBlur(7))))
    assert "too dark" in refusal(photos.jpeg(picture.point(lambda value: value // 200)))
    assert "too small" in refusal(photos.jpeg(Image.new("RGB", (3000, 1))))


def test_a_poor_photo_that_can_still_be_read_is_unsure():
    for picture, cause in (close_up(pixels=275), "too small"), (close_up().point(lambda value: value // 8), "too dark"):
        scored = read_city(picture)
        assert scored["unsure"]
        assert cause in warnings(scored)


@pytest.mark.parametrize("kind", ["gingham", "print", "green"])
def test_a_photo_of_something_else_is_refused(kind):
    noise = np.random.default_rng(2)
    boxes = [photos.Lying(surfaces.box(noise), 400 * at, 250 * at, 20, surfaces.PER_MM) for at in (0, 1)]
    picture = photos.photograph(boxes, SHOT._replace(surface=kind), random.Random(1))
    assert "shows no city of cards that citydeck knows" in refusal(photos.jpeg(picture))


@pytest.mark.parametrize(("look", "conditions"), [(MARKED, False), (PLAIN, True)])
def test_a_mirrored_photo_is_named_as_such(look, conditions):
    assert "mirrored" in refusal(photos.jpeg(ImageOps.mirror(shoot(look=look, conditions=conditions))))


@both
def test_an_illegal_city_is_read_as_it_lies_and_is_never_valid(look):
    twice = small_game((1, (1, 1), False), (7, (1, 3), True), (1, (3, 2), False))
    verified = citydeck.verify(photos.jpeg(shoot(twice, look)), time_limit=60)
    assert (grid_of(verified["city"]), verified["verdict"]) == (grid_of(twice.text()), "undecided")


def test_conditions_whose_faces_are_in_the_city_are_doubted():
    """Face 1 is behind condition 1 in release 1's pairing, and behind condition 10 in the retail one."""
    picture = shoot(SMALL._replace(conditions=[1, 10, 17]))
    assert "\nunsure: city, conditions\n" in read(picture)["city"]
    assert "\nunsure: city\n" in read(picture, conditions="1, 10, 17")["city"]  # A block may have been misread.


@pytest.mark.parametrize(("number", "sure"), [(30, True), (71, False), (112, False)])
def test_a_number_that_the_reader_never_learnt_is_not_taken_for_another(here, number, sure):
    cards = extension(here, with_card(number))
    run("print", "sprawlopolis", "--format", "png", "--dpi", 127, "--select", number, "--cards", cards, "--no-marks")
    back = np.asarray(Image.open(f"output/sprawlopolis/{number}-back.png").convert("RGB"))
    picture = shoot(SMALL._replace(conditions=[2, 3]), extra=[photos.Lying(back, 245, 227, 0, 5)])
    scored = read(picture, cards=cards)
    assert (scored["unsure"], "numbers above 30" in warnings(scored)) == (not sure, not sure)
    assert ("conditions: 2, 3, 30\n" if sure else "\nunsure: conditions\n") in scored["city"]
    if number == 71:
        assert is_exact(read(picture, cards=cards, conditions="2, 3, 71"))


def test_marks_settle_the_conditions_of_a_deck_with_high_numbers(here):
    assert is_exact(read(shoot(look=MARKED), cards=extension(here, with_card(71))))


@pytest.mark.parametrize(
    ("chances", "unsure"),
    [
        ({"Rew": 0.9, "Rns": 0.1}, []),
        ({"Rew": 0.4, "Rns": 0.3, "Res": 0.3}, ["guessed"]),
        ({"Rns": 0.9, "Rew": 0.1}, ["mended"]),
    ],
)
def test_the_proof_confirms_a_reading_but_never_changes_one_in_silence(chances, unsure):
    truth = {cell: str(block) for cell, block in SMALL.blocks.items()}
    found = CellReadings({**truth, (1, 1): next(iter(chances))}, {}, {(1, 1): chances})
    check_readings(found, DECK, prover_for(found.cells, DECK))
    assert (found.cells, [fact.key for fact in found.unsure.values()]) == (truth, unsure)
