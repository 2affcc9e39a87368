"""Photos of Rome and Urbo, whose cards are read from their own pictures."""

import random
import subprocess
import sys
import zipfile
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import citydeck
from benchmarks.photos import outcome
from benchmarks.simulate import photos, surfaces
from benchmarks.simulate.photo_sets import simulated
from citydeck.page import site
from pnp.scan.city.mark_detector import detect_marks
from pnp.scan.matching import card_pictures
from pnp.scan.pixels import Pyramid
from scorer.database.load import load
from tests.helpers import ROOT, deck_of, extension, refusal, run
from tests.pnp.scan.shots import MARKED, PLAIN, SHOT, grid_of, read, unsure_cells, warnings

ROME = [["R2", "farm", "aqueduct", "vesta"], ["R3", "market", ".", "R4"], [".", "imperial-baths", "kiln", "R2"]]
URBO = [["P5", "P6", "S6"], [".", "C6", "S5"]]
NEW_USE = "{letter: T, name: transit, word: purple, colour: '#a98bd6', art: street, icon: diamond, dollars: [1, 2]}"
MORE_CARDS = f"urbo: {{uses: [{{letter: S, dollars: [1, 2, 3, 4, 5, 6, 7]}}, {NEW_USE}]}}"


def lay(game, rows, look=PLAIN):
    city = {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row) if text != "."}
    return photos.side_by_side_table(game, city, random.Random(1), look)


def shoot(table, **shot):
    return photos.photograph(photos.with_room(table), SHOT._replace(**shot), random.Random(1))


def rows_of(scored):
    return [row.split() for row in grid_of(scored["city"]).splitlines()]


def printed(game, *options):
    """Each front that `print` writes with these options, by its number."""
    assert run("print", game, "--format", "png", "--dpi", 127, *options).exit_code == 0
    return lambda number: np.asarray(Image.open(f"output/{game}/{number:02d}-front.png").convert("RGB"))


def in_a_row(pictures):
    return shoot([photos.Lying(picture, 68 * at, 0, 0, 5) for at, picture in enumerate(pictures)])


@pytest.mark.parametrize(
    ("name", "seed"),
    [("rome", 32), ("rome", 20013), ("rome", 14), ("urbo", 8), ("urbo", 58)],
    ids=["a bold cloth", "low ink on a spotted cloth", "glare", "glare on the trees", "pale cards on a dark table"],
)
def test_hard_photos_of_the_benchmark(name, seed):
    assert outcome(*simulated(name, seed)) == "exact"


@pytest.mark.parametrize(
    ("name", "rows"), [("1/photo-urbo", URBO), ("2/photo-urbo", URBO), ("1/photo-rome-no-marks", ROME)]
)
def test_prints_of_earlier_releases(name, rows):
    """These simulated photos are of what each release printed. Never make them again."""
    scored = citydeck.score(ROOT / f"tests/cases/release-{name}.jpg")
    assert (rows_of(scored), scored["unsure"]) == (rows, False)


def test_cards_upside_down_and_a_coin_on_a_number():
    table = lay("urbo", URBO)
    table[1:3] = (card._replace(turn=card.turn + 180) for card in table[1:3])
    coin = photos.Lying(surfaces.token(np.random.default_rng(0)), table[0].x - 22, table[0].y - 34, 0, surfaces.PER_MM)
    scored = read(shoot([*table, coin], turn=60))
    assert (scored["game"], rows_of(scored), scored["unsure"]) == ("urbo", URBO, False)


def test_a_card_whose_mark_is_lost_to_glare():
    table = lay("rome", ROME, MARKED)
    scored = read(shoot(table, pixels=1400, tilt=30, turn=50, glare=[(table[2].x + 22, table[2].y + 35, 7)]))
    assert (rows_of(scored), scored["unsure"]) == (ROME, False)


def test_a_card_under_a_pad_is_not_lost():
    table = lay("rome", ROME)
    pad = photos.Lying(np.full((220, 150, 3), 240, np.uint8), table[3].x + 4, table[3].y - 9, 2, surfaces.PER_MM)
    assert "r1c4" in unsure_cells(read(shoot([*table, pad], pixels=1280)))


@pytest.mark.parametrize(("turn", "unsure"), [(9, False), (40, True)])
def test_a_card_that_lies_far_off_is_read_and_a_crooked_one_is_asked_about(turn, unsure):
    table = lay("urbo", [[f"{use}{number}" for number in range(1, 7)] for use in "RIC"] + [["P1"]])
    table[-1] = table[-1]._replace(y=table[-1].y + 25, turn=turn)
    scored = read(shoot(table, pixels=1400))
    assert (len(rows_of(scored)), scored["unsure"]) == (3 if unsure else 4, unsure)
    assert ("r4c1" in unsure_cells(scored), "was left out" in warnings(scored)) == (unsure, unsure)


def test_rome_prints_without_marks_and_is_read_in_another_language(here):
    front = printed("rome", "--select", "1,2,10,15", "--language", "de", "--url", "https://example.org/city/")
    picture = in_a_row(map(front, (1, 2, 10, 15)))
    assert detect_marks(Pyramid(np.asarray(picture))) == []
    scored = read(picture)
    assert (rows_of(scored), scored["unsure"]) == ([["farm", "R2", "colosseum", "vesta"]], False)


def test_a_designers_cards_are_read_with_their_database_and_never_guessed_without(here, monkeypatch):
    cards = extension(here, MORE_CARDS)
    front = printed("urbo", "--cards", cards, "--select", "57,59,61,63")
    picture = in_a_row(map(front, (57, 59, 61, 63)))
    scored = read(picture, cards=cards)
    assert (rows_of(scored), scored["unsure"]) == ([["S5", "S6", "S7", "T1"]], False)
    without = read(picture)
    assert (rows_of(without), "r1c3" in unsure_cells(without)) == ([["S5", "S6"]], True)
    assert "need their card database" in refusal(photos.jpeg(in_a_row(map(front, (61, 63, 61)))))

    # The app cannot draw, so its packs carry the pictures.
    monkeypatch.setattr(site, "_WHEELS", dict.fromkeys(site._WHEELS, ()))
    for pack in site._packs(load(cards)).values():
        zipfile.ZipFile(BytesIO(site._zipped(pack))).extractall(here / "app")
    np.save(here / "pixels.npy", np.asarray(picture))
    program = """
import sys
sys.modules.update(dict.fromkeys(["cv2", "PIL", "reportlab", "pypdfium2"]))
import numpy
from pnp.scan.photo import read_photo
from scorer.database.load import load
from scorer.reading.tables import NO_OVERRIDES
print(read_photo(numpy.load("../pixels.npy"), load("site-cards.yaml"), NO_OVERRIDES).table.city)
"""
    assert "S5 S6 S7 T1" in subprocess.check_output([sys.executable, "-c", program], cwd=here / "app", text=True)


def test_cards_in_other_art_are_refused():
    noise = np.random.default_rng(3)
    faces = [np.asarray(Image.fromarray(surfaces.box(noise)).resize((127, 178))) for _ in range(9)]
    table = [photos.Lying(face, 67 * (at % 3), 92 * (at // 3), 0, 2) for at, face in enumerate(faces)]
    assert "Teach it bought ones" in refusal(photos.jpeg(shoot(table)))


def test_one_card_is_a_city_only_if_its_game_is_asked_for():
    picture = shoot(lay("urbo", [["I4"]]), pixels=700)
    assert "shows no city" in refusal(photos.jpeg(picture))
    assert rows_of(read(picture, game="urbo")) == [["I4"]]


@pytest.mark.parametrize("game", card_pictures.GAMES)
def test_the_stored_pictures_match_the_art(game):
    """If this fails, see "Changing the art" in docs/development.md."""
    texts, pixels = card_pictures.drawn(load().game(game), deck_of(game))
    kept = card_pictures.stored(card_pictures.latest_edition(game))
    assert kept.texts == texts
    assert np.abs(kept.pixels.astype(int) - pixels).mean(axis=(2, 3)).max() < 1
