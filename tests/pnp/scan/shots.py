"""Simulated photos for the tests, and short ways to read them."""

import random
import re

import numpy as np

import citydeck
from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import Dealt, Laid, deal
from scorer.grid import square
from tests.helpers import deck_of

DECK = deck_of("sprawlopolis")
GAME = deal(DECK, 11)
SHOT = photos.Shot(1100, tilt=20, turn=12, blur=0.6)
MARKED, PLAIN = photos.MARKED, photos.PLAIN


def small_game(*moves):
    blocks = {
        cell: block
        for card, at, turned in moves
        for cell, block in zip(square(at), DECK.cards[card].shows(turned), strict=True)
    }
    return Dealt([2, 3, 17], [Laid(*move) for move in moves], blocks)


SMALL = small_game((1, (1, 1), False), (7, (1, 3), True), (9, (3, 2), False))


def shoot(game=SMALL, look=PLAIN, extra=(), conditions=True, **shot):
    rng = random.Random(5)
    table = photos.sprawlopolis_table(game, rng, look, conditions)
    return photos.photograph([*table, *extra], SHOT._replace(**shot), rng)


def close_up(game=SMALL, look=PLAIN, extra=(), pixels=640, **shot):
    """A photo that is quick to read: no condition cards, and blocks of the size that the detector tries first."""
    margin = photos.Lying(np.zeros((225, 300, 4), np.uint8), 133, 95, 0, per_mm=1)  # Transparent.
    return shoot(game, look, [margin, *extra], conditions=False, pixels=pixels, **shot)


def read_city(picture):
    return read(picture, conditions="2,3,17")


def face(number, look=PLAIN):
    return photos.cut_out("sprawlopolis", look)[f"{number:02d}"][0]


def grid_of(text):
    return text.split("\n\n")[-1]


def read(picture, **options):
    return citydeck.score(photos.jpeg(picture), **options)


def is_exact(scored, game=SMALL):
    assert (grid_of(scored["city"]), scored["unsure"]) == (grid_of(game.text()), False), scored["warnings"]
    return True


def unsure_cells(scored):
    return set(re.findall("r-?[0-9]+c-?[0-9]+", scored["city"]))


def warnings(scored):
    return " ".join(scored["warnings"])
