"""From the printed PDF, through a simulated photo, to the score."""

import json
import random
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

import citydeck
from benchmarks.photos import outcome
from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import Dealt, Laid, deal
from pnp.draw.pen import Look
from pnp.export import atlas
from pnp.rome import marks as rome_marks
from pnp.scan.camera import camera_of, cameras
from pnp.scan.detect import Seen
from pnp.scan.lattice import Placed
from pnp.scan.likeness import ART, View
from pnp.scan.survey import survey
from scorer.formats import marks
from scorer.grid import square
from tests.helpers import ROOT, deck_of, refusal, run

DECK = deck_of("sprawlopolis")
GAME = deal(DECK, 11)
BARE = View({"P": 0.2}, 0, 1)
SHOT = photos.Shot(2000, tilt=20, turn=12, blur=0.6)


def small_game(*moves):
    blocks = {
        cell: block
        for card, at, turned in moves
        for cell, block in zip(square(at), DECK.cards[card].shows(turned), strict=True)
    }
    return Dealt([2, 3, 17], [Laid(*move) for move in moves], blocks)


SMALL = small_game((1, (1, 1), False), (7, (1, 3), True), (9, (3, 2), False))


def shoot(game=GAME, shot=SHOT, extra=(), **options):
    rng = random.Random(5)
    return photos.photograph([*photos.sprawlopolis_table(game, rng, **options), *extra], shot, rng)


def grid_of(text):
    return text.split("\n\n")[-1]


def read(picture, **options):
    return citydeck.score(photos.jpeg(picture), **options)


@pytest.mark.parametrize("seed", [0, 1, 2, 14])
def test_the_benchmarks_photos(seed):
    assert outcome(seed) == "exact"


def test_glare_on_the_only_mark_of_a_card_at_the_edge():
    assert outcome(129) != "SILENTLY WRONG"


def test_verify_on_a_photo_proves_the_build_and_writes_what_was_read(here):
    (here / "table.jpg").write_bytes(photos.jpeg(shoot()))
    result = run(
        "verify",
        "table.jpg",
        "--json",
        "--save-city",
        "city.txt",
        "--overlay",
        "read.png",
        "--time-limit",
        60,
    )
    verified = json.loads(result.stdout)
    assert (result.exit_code, len(verified["build"]), verified["warnings"]) == (0, 15, [])
    assert (here / "city.txt").read_text() == GAME._replace(conditions=sorted(GAME.conditions)).text("citydeck")
    assert max(Image.open(here / "read.png").size) == 2000


def test_the_way_up_follows_the_photo():
    turned = {(-row, -column): block.turned() for (row, column), block in SMALL.blocks.items()}
    assert grid_of(read(shoot(SMALL, SHOT._replace(turn=70)))["city"]) == grid_of(SMALL.text())
    assert grid_of(read(shoot(SMALL, SHOT._replace(turn=110)))["city"]) == grid_of(SMALL._replace(blocks=turned).text())


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_formats_with_their_orientation_tags(format):
    pillow_heif.register_heif_opener()
    tags, file = Image.Exif(), BytesIO()
    tags[0x0112] = 3  # Stored upside down.
    shoot(SMALL, SHOT._replace(pixels=1100)).rotate(180).save(
        file, format, exif=tags.tobytes(), enc_params={"preset": "ultrafast"}
    )
    assert grid_of(citydeck.score(file.getvalue())["city"]) == grid_of(SMALL.text())


def test_conditions_come_from_the_flag_when_none_are_in_view():
    picture = shoot(SMALL, conditions=False)
    assert read(picture)["unsure"]
    scored = read(picture, conditions="4,5,6")
    assert (scored["target"], scored["unsure"]) == (15, False)


def test_a_spare_card_is_left_out_with_a_note():
    spare = photos.Lying(photos.cut_out("sprawlopolis")["05"][0], 340, 60, 25)
    scored = read(shoot(SMALL, extra=[spare]))
    assert (grid_of(scored["city"]), scored["unsure"]) == (grid_of(SMALL.text()), False)
    assert "A card that lies apart from the city was left out." in scored["warnings"]


def test_a_crooked_card_on_the_city_is_flagged():
    crooked = photos.Lying(photos.cut_out("sprawlopolis")["05"][0], 235, 100, 30)
    assert "crooked" in " ".join(read(shoot(SMALL, extra=[crooked]))["warnings"])


def test_a_mark_lost_to_glare_is_read_from_its_neighbours_and_its_picture():
    x, y = photos.block_centre((3, 2))
    scored = read(shoot(SMALL, SHOT._replace(glare=[(x - 14.5, y - 9, 5)])))
    assert (grid_of(scored["city"]), scored["unsure"]) == (grid_of(SMALL.text()), False)


def test_a_block_lost_to_glare_is_no_hole_and_is_named():
    data = photos.jpeg(shoot(SMALL, SHOT._replace(glare=[(*photos.block_centre((4, 3)), 22)])))
    verified = citydeck.verify(data, time_limit=60)
    assert grid_of(verified["city"]) == grid_of(SMALL.text())
    assert "unsure: r4c3" in verified["city"]
    assert "Unsure of row 4, column 3: glare hides it; P is a guess." in verified["warnings"]
    assert verified["verdict"] == "undecided"


@pytest.mark.parametrize("cover", ["glare", "token"])
@pytest.mark.parametrize("radius", [6, 9, 12])
def test_a_card_that_shows_one_block_is_not_lost_with_its_mark(cover, radius):
    game = small_game((5, (1, 1), False), (1, (1, 2), False), (7, (2, 1), False))
    x, y = np.subtract(photos.block_centre((1, 1)), (12, 7))
    token = photos.Lying(np.full((radius * 10, radius * 10, 3), 40, np.uint8), x, y, 20)
    shot = SHOT._replace(glare=[(x, y, radius)] * (cover == "glare"))
    scored = read(shoot(game, shot, [token] * (cover == "token")))
    assert grid_of(scored["city"]) == grid_of(game.text()) or "row 1, column 1" in " ".join(scored["warnings"])
    assert radius > 6 or not scored["unsure"]


def test_a_whole_card_lost_to_glare_is_flagged():
    assert read(shoot(SMALL, SHOT._replace(glare=[(3 * 44.45, 4.2 * 31.75, 42)])))["unsure"]


def test_a_city_cut_off_by_the_photos_edge_is_flagged():
    picture = shoot(shot=SHOT._replace(turn=0), conditions=False)
    scored = read(picture.crop((0, 0, picture.width * 6 // 10, picture.height)), conditions="1,2,3")
    assert "outside the photo" in " ".join(scored["warnings"])


@pytest.mark.parametrize(
    ("view", "cause"),
    [(View({"P": 0.5}, 0, 0.3), "most of it is outside the photo"), (View({"P": 0.3}, 0.2, 1), "glare hides it")],
)
def test_a_doubtful_empty_cell_names_its_cause(view, cause):
    mark = Placed(Seen(marks.Meaning("rome", 0), np.zeros((4, 2))), (0, 0), False)
    found = survey([mark], camera_of("rome"), deck_of("rome"), lambda cell: view if cell == (0, 1) else BARE)
    assert found.unsure == {(0, 1): f"{cause}, and it was taken to be empty"}


def test_a_low_ink_deck():
    scored = read(shoot(look=Look(low_ink=True)))
    assert (grid_of(scored["city"]), scored["unsure"]) == (grid_of(GAME.text()), False)


def test_cards_without_marks_get_advice():
    assert "type the city as a city file" in refusal(photos.jpeg(shoot(look=Look(marks=False))))


@pytest.mark.parametrize("seed", range(3))
def test_a_rome_city(seed):
    rows = [
        ["R2", "farm", "aqueduct", "vesta"],
        ["R3", "market", ".", "R4"],
        [".", "imperial-baths", "kiln", "R2"],
    ]
    city = {(r, c): id for r, row in enumerate(rows) for c, id in enumerate(row) if id != "."}
    rng = random.Random(seed)
    scored = read(
        photos.photograph(photos.rome_table(city, rng), SHOT._replace(tilt=10 + 10 * seed, turn=25 * seed), rng)
    )
    assert ([row.split() for row in grid_of(scored["city"]).splitlines()], scored["unsure"]) == (rows, False)


def test_marks_on_paper_still_read():
    """The picture is a simulated photo of cards with version 1 marks. Never make it again."""
    scored = citydeck.score(ROOT / "tests/cases/marks-v1.jpg")
    assert (
        scored["city"] == "game: sprawlopolis\nconditions: 2, 3, 17\ndeck: citydeck\n\n"
        "Rew Cew Res Cew\nIsw P   Ins P\n.   Rns Cne .\n.   Ins P   .\n"
    )
    assert [rome_marks.number(deck_of("rome").buildings[id].mark) for id in ("farm", "forum", "terminus")] == [
        150,
        159,
        175,
    ]


def test_the_marks_patterns_are_opencvs():
    dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_1000)
    for number in range(marks.COUNT):
        assert (cv2.aruco.generateImageMarker(dictionary, number, 6) == 0).tolist() == marks.dark_modules(number)


@pytest.mark.parametrize("game", cameras())
def test_the_readers_pictures_match_the_art(game):
    """If this fails, run `python -m pnp.export.atlas`."""
    picture, texts = atlas.atlas(game)
    with Image.open(ART / f"{game}.png") as kept:
        assert json.loads(kept.info["texts"]) == texts
        assert np.abs(np.asarray(kept, int) - np.asarray(picture)).reshape(len(texts), -1).mean(axis=1).max() < 2
