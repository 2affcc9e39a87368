"""A designer's game, from its print to its verdict."""

import json
import random

import numpy as np
import pymupdf
import pytest
from PIL import Image

import citydeck
from benchmarks.simulate import photos
from benchmarks.simulate.camera import PER_MM
from benchmarks.simulate.sprawlopolis import deal
from citydeck.page.art import tile_pictures
from pnp.draw.pen import Look
from pnp.draw.raster import rendered
from pnp.opolis import icons
from pnp.opolis.rulebook import city_figure
from scorer.database.load import load
from scorer.grid import trimmed
from scorer.opolis.ruleset import ICONS
from tests.helpers import ROOT, deck_of, extension, refusal, run

FARM = ROOT / "examples/farm/farm.yaml"


def answer(*arguments, stdin=None):
    return json.loads(run(*arguments, "--cards", FARM, "--json", stdin=stdin).stdout)


def test_the_farm_is_printed_dealt_played_and_verified(here):
    assert run("print", "homestead", "--cards", FARM).exit_code == 0
    text = " ".join(" ".join(page.get_text() for page in pymupdf.open("output/homestead.pdf")).split())
    for words in "Homestead", "field, orchard, pasture, yard or pond", "−1 for each lane", "Largest pond group":
        assert words in text
    assert not {"commercial", "industrial", "residential", "road", "roads"} & {*text.casefold().split()}

    dealt = answer("deal", "--game", "homestead", "--seed", "harvest")
    par = answer("coach", "-", "--time-limit", 0.1, stdin=dealt["city"])["par"]
    verified = answer("verify", "-", "--time-limit", 60, "--sheet", "result.pdf", stdin=par["city"])
    assert (verified["verdict"], verified["results"][0]["total"]) == ("valid", par["total"])
    assert answer("score", "result.pdf")["city"] == verified["city"]


def test_every_icon_that_a_database_may_name_is_drawn():
    assert [*icons.ICONS] == [*ICONS]


def test_a_designers_picture_shows_on_the_page_and_on_a_result_sheet(here):
    Image.new("RGB", (400, 300), "#ff00ff").save("pond.png")
    database = load(cards := extension(here, "sprawlopolis: {art: {park: pond.png}}"))
    tiles = tile_pictures(database.game("sprawlopolis"), database)
    run("score", "-", "--cards", cards, "--sheet", "result.pdf", stdin="P Rew")
    pictures = [pymupdf.Pixmap(tiles[path]) for path in ("P.png", "bold/P.png", "Rew.png")]
    pictures.append(pymupdf.open("result.pdf")[0].get_pixmap(dpi=40))
    assert [b"\xff\x00\xff" * 3 in picture.samples for picture in pictures] == [True, True, False, True]


@pytest.mark.photo
def test_a_simulated_photo_of_naturopolis_is_not_taken_for_sprawlopolis():
    deck = deck_of("naturopolis")
    size, draw, *_ = city_figure(trimmed(deal(deck, 1).blocks), deck)
    [picture] = rendered([(size, draw)], Look(marks=False), PER_MM * 25.4)
    pixels = np.array(picture.convert("RGBA"))
    pixels[(pixels == 255).all(axis=2), 3] = 0
    photo = photos.jpeg(
        photos.photograph([photos.Lying(pixels, 0, 0, 0)], photos.Shot(1400, 10, 5, 0.5), random.Random(1))
    )
    assert "do not look like cards that citydeck knows" in refusal(photo)
    with pytest.raises(citydeck.CitydeckError, match="cannot read photos of Naturopolis"):
        citydeck.score(photo, game="naturopolis")


def test_a_language_file_can_translate_a_designers_names(here):
    (here / "de.yaml").write_text("format: 1\ncode: de\nname: Deutsch\nhomestead: {pond: Teich}\n")
    assert run("sheet", "homestead", "--cards", FARM, "--language", "de.yaml", "--out", "sheet.pdf").exit_code == 0
    assert "W Teich" in " ".join(pymupdf.open("sheet.pdf")[0].get_text().split())
    assert "homestead: there is no such field" in run("sheet", "rome", "--language", "de.yaml").stderr
