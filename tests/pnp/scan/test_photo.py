"""From the printed PDF, through a simulated photo, to the score."""

import json
import random
import subprocess
import sys
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image

import citydeck
from benchmarks.photos import outcome
from benchmarks.simulate import photos, printings, surfaces
from benchmarks.simulate.camera import PER_MM
from benchmarks.simulate.photo_sets import simulated, truth_of
from benchmarks.simulate.scenes import Printing, block_centre, random_scene
from benchmarks.simulate.sprawlopolis import deal
from benchmarks.training import deck_styles, invented_conditions, invented_faces
from pnp.draw.pen import Look
from pnp.scan.colour import colour_balance, normalised_to_city
from pnp.scan.files.pictures import open_pictures
from pnp.scan.opolis.block_classifier import block_scores
from pnp.scan.opolis.condition_titles import TITLES
from pnp.scan.opolis.networks import ROADS, BlockNet
from pnp.scan.photo import read_photo
from pnp.scan.pixels import Pyramid
from scorer.database.load import load
from scorer.grid import square
from scorer.opolis.deck import HOUSE, RETAIL
from scorer.reading.tables import NO_OVERRIDES
from tests.helpers import ROOT, refusal, run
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
    warnings,
)

pytestmark = pytest.mark.photo


def cafe_photo(printing, seed, astray=4, pairing=RETAIL):
    rng, game = random.Random(seed), deal(DECK, seed)
    scene = random_scene(game, printing, rng, astray, 1280)
    return truth_of(game, pairing), photos.jpeg(photos.photograph(scene.table, scene.shot, rng), 70)


def ours(look):
    cards = photos.cut_out("sprawlopolis", look)
    return Printing(*({number: cards[f"{number:02d}"][side] for number in DECK.cards} for side in (0, 1)))


@pytest.mark.parametrize("seed", [0, 3])
def test_our_cards_without_marks_in_shifted_colours(seed):
    printing = printings.shifted(ours(Look(marks=False, low_ink=seed == 3)), 0.3 if seed == 3 else 1)
    assert outcome(*cafe_photo(printing, seed)) == "exact"


@pytest.mark.parametrize(
    "seed",
    [3052, 3420, 3055, 3321],
    ids=["far conditions", "conditions on stripes", "a hole that shows a checked cloth", "glare in dim light"],
)
def test_hard_photos_of_the_benchmark(seed):
    assert outcome(*simulated("ours", seed)) == "exact"


@pytest.mark.parametrize("down", [1, -1])
@pytest.mark.parametrize("across", [1, -1])
def test_the_scores_of_a_flipped_block_name_the_road_that_is_there(down, across):
    for number, card in DECK.cards.items():
        photo, pitch = Pyramid(face(number)), PER_MM * np.eye(2)
        centres = [PER_MM * np.add(block_centre(cell), (2, -2)) for cell in square((0, 0))]
        pictures = np.array([photo.patch(centre, pitch, BlockNet.PATCH) for centre in centres])
        scores = block_scores(normalised_to_city(pictures, colour_balance(pictures)), down, across)
        for block, row in zip(card.face, scores, strict=True):
            assert block.sides in ("", ROADS[row[BlockNet.ROAD].argmax()])
        assert [*np.sign(scores[:, BlockNet.SHIFT].mean(axis=0))] == [-1, 1]


def test_marked_cards_up_to_5_mm_astray():
    assert outcome(*cafe_photo(ours(MARKED), 0, astray=5, pairing=HOUSE)) == "exact"


def test_a_deck_in_art_that_the_reader_has_never_met():
    noise = np.random.default_rng(10**6)
    style = deck_styles.random_style(noise)
    art = {number: invented_faces.face(noise, card.face, style) for number, card in DECK.cards.items()}
    assert outcome(*cafe_photo(ours(PLAIN)._replace(faces=art), 5)) in ("exact", "right, but unsure")


def landscape(numbers, titles):
    """Invented condition sides in the retail layout, one of them upside down."""
    noise, font, lying = np.random.default_rng(10**6), [ROOT / "pnp/fonts/NotoSans-Bold.ttf"], []
    for at, (number, title) in enumerate(zip(numbers, titles, strict=True)):
        side = invented_conditions.condition(noise, number, font, retail=True, name=" " if title else "")
        picture = side.picture.copy()
        if title:
            strip = cv2.resize(np.load(TITLES)["strips"][title - 1], None, fx=2.3, fy=2.4)
            left, top = (round(invented_conditions.PER_MM * mm) for mm in np.add(side.disc, (7.6, -2.7)))
            band = picture[top : top + strip.shape[0], left : left + strip.shape[1]]
            band[:] = band * (0.2 + strip[..., None] / 320)
        lying.append(photos.Lying(picture, 40 + 95 * at, 210, 180 * (at == 1), invented_conditions.PER_MM))
    return read(shoot(extra=lying, conditions=False))


def test_landscape_conditions_with_yellow_numbers_are_the_retail_deck():
    scored = landscape((6, 9, 13), titles=(6, 9, 13))
    assert is_exact(scored)
    assert "conditions: 6, 9, 13\ndeck: retail\n" in scored["city"]


def test_a_retail_number_that_its_title_does_not_bear_out_is_unsure():
    assert "conditions: 6, 9, 13\nunsure: conditions\n" in landscape((6, 9, 13), titles=(6, None, 13))["city"]


@pytest.mark.parametrize(("look", "deck"), [(MARKED, "citydeck"), (PLAIN, "")])
def test_verify_on_a_photo_proves_the_build_and_writes_what_was_read(here, look, deck):
    (here / "table.jpg").write_bytes(photos.jpeg(shoot(GAME, look)))
    result = run(
        "verify", "table.jpg", "--json", "--save-city", "city.txt", "--overlay", "read.png", "--time-limit", 60
    )
    verified = json.loads(result.stdout)
    assert (result.exit_code, len(verified["build"]), verified["warnings"]) == (0, 15, [])
    expected = citydeck.score(GAME._replace(conditions=sorted(GAME.conditions)).text(deck))["city"]
    assert (here / "city.txt").read_text() == expected
    assert max(Image.open(here / "read.png").size) == SHOT.pixels


def test_each_cells_outline_lies_on_its_block():
    pixels = np.asarray(close_up(light=(1, 1, 1)))
    for cell, spot in read_photo(pixels, load(), NO_OVERRIDES).cells.items():
        (left, top), (right, bottom) = np.sort(spot.outline, axis=0)[1:3].astype(int)
        red, green, blue = pixels[top:bottom, left:right].mean(axis=(0, 1))
        assert (green > max(red, blue) + 15) == (SMALL.blocks[cell].zone == "park")


@pytest.mark.parametrize("look", [MARKED, PLAIN])
def test_the_way_up_follows_the_photo(look):
    turned = {(-row, -column): block.turned() for (row, column), block in SMALL.blocks.items()}
    assert is_exact(read_city(close_up(look=look, turn=70)))
    assert is_exact(read_city(close_up(look=look, turn=110)), SMALL._replace(blocks=turned))


def saved(picture, format, orientation):
    pillow_heif.register_heif_opener()
    tags, file = Image.Exif(), BytesIO()
    tags[ExifTags.Base.Orientation] = orientation
    picture.save(file, format, exif=tags.tobytes(), enc_params={"preset": "ultrafast"})
    return file.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_picture_opens_as_its_orientation_tag_says(format):
    """The corners are where the Exif standard puts the stored top left, for the tags 1 to 8."""
    stored = Image.new("RGB", (96, 64))
    stored.paste("white", (0, 0, 32, 32))
    for tag, corner in enumerate([(0, 0), (0, -1), (-1, -1), (-1, 0)] * 2, 1):
        opened = np.asarray(next(open_pictures(saved(stored, format, tag))))
        assert opened.shape[:2] == ((64, 96) if tag <= 4 else (96, 64))
        assert opened[corner].min() > 200


def test_a_heic_photo_that_is_stored_upside_down():
    assert is_exact(citydeck.score(saved(close_up().rotate(180), "HEIF", 3), conditions="2,3,17"))


def test_conditions_come_from_the_flag_when_none_are_in_view():
    picture = close_up()
    assert "unsure: conditions" in read(picture)["city"]
    scored = read(picture, conditions="4,5,6")
    assert (scored["target"], scored["unsure"]) == (15, False)


@pytest.mark.parametrize("look", [MARKED, PLAIN])
def test_a_spare_card_the_box_and_a_hand_are_left_out(look):
    noise = np.random.default_rng(1)
    things = [(surfaces.box(noise), -70, 60, 10), (surfaces.hand(noise), 400, 200, 0)]
    extra = [photos.Lying(*thing, surfaces.PER_MM, framed=False) for thing in things]
    scored = read(shoot(look=look, extra=[photos.Lying(face(5, look), 340, 60, 25), *extra], pixels=1280))
    assert is_exact(scored)
    assert warnings(scored) == "A card that lies apart from the city was left out."


def test_another_games_name_is_refused():
    assert "shows Sprawlopolis cards" in refusal(photos.jpeg(close_up()), game="rome")


def test_reading_needs_nothing_that_a_browser_lacks(tmp_path):
    np.save(tmp_path / "pixels.npy", np.asarray(close_up()))
    program = """
import sys
sys.modules.update(dict.fromkeys(["cv2", "PIL", "scipy", "zxingcpp", "reportlab"]))
import numpy
from pnp.scan.photo import read_photo
from scorer.database.load import load
from scorer.opolis.deck import HOUSE, RETAIL
from scorer.reading.tables import NO_OVERRIDES
print(end=read_photo(numpy.load(sys.argv[1]), load(), NO_OVERRIDES).table.city)
"""
    city = subprocess.check_output([sys.executable, "-c", program, tmp_path / "pixels.npy"], cwd=ROOT, text=True)
    assert grid_of(city) == grid_of(SMALL.text())


@pytest.mark.parametrize("seed", [103, 116, 288], ids=["+1 in low ink", "+2", "+1"])
def test_the_points_on_a_condition_card_are_not_taken_for_its_number(seed):
    assert outcome(*simulated("ours", seed)) == "exact"


def test_chance_patterns_on_the_condition_cards_do_not_make_a_photo_mirrored():
    assert outcome(*simulated("ours", 462)) == "exact"
