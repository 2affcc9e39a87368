"""Urbo's cards make one city, and read in a fanned hand."""

from itertools import combinations

import numpy as np
import pytest

from pnp.draw.colour import channels
from pnp.draw.pen import Look
from pnp.draw.raster import rendered
from pnp.layout.pieces import POKER
from pnp.urbo.cards import aid, cards
from scorer.database.load import load
from scorer.urbo.deck import SCENES
from scorer.urbo.game import GAME

DECK = load().deck(GAME)
PER_MM = 10


def pictures(sides, bleed=0):
    def draw(side, pen):
        with pen.at(bleed, bleed):
            side.draw(pen, bleed)

    size = POKER[0] + 2 * bleed, POKER[1] + 2 * bleed
    drawings = [(size, lambda pen, side=side: draw(side, pen)) for side in sides]
    return [np.asarray(picture, np.int16) for picture in rendered(drawings, Look(), 25.4 * PER_MM)]


def fronts_of(deck):
    sides = {piece.alias: piece.front for piece in cards(deck)}
    return dict(zip(sides, pictures(sides.values()), strict=True))


@pytest.fixture(scope="module")
def fronts():
    return fronts_of(DECK)


def differing(one, other):
    """The share of pixels that plainly differ."""
    return (np.abs(one - other).max(axis=-1) > 60).mean()


def test_streets_meet_on_every_side_either_way_up(fronts):
    first = fronts["R1"]
    for card in fronts.values():
        for turned in card, card[::-1, ::-1]:
            assert differing(turned[:, 0], first[:, -1]) < 0.03
            assert differing(turned[0], first[-1]) < 0.03


def test_the_index_is_the_same_either_way_up_and_tells_cards_apart_in_grey(fronts):
    corner = np.s_[4 * PER_MM : 23 * PER_MM, 4 * PER_MM : 13 * PER_MM]
    for name, card in fronts.items():
        assert differing(card[corner], card[::-1, ::-1][corner]) < 0.02
        assert (np.abs(card[corner] - channels(DECK.uses[name[0]].colour)).max(axis=-1) < 3).mean() > 0.5
    greys = [card[corner].mean(axis=-1) for card in fronts.values()]
    inks = [np.abs(grey - np.median(grey)) > 60 for grey in greys]
    assert min((one != other).mean() for one, other in combinations(inks, 2)) > 0.03


def test_a_higher_intensity_leaves_less_open_ground(fronts):
    for letter, use in DECK.uses.items():
        blocks = (fronts[f"{letter}{intensity}"] for intensity in (1, 4, 6))
        low, middle, high = ((np.abs(block - channels(use.colour)).max(axis=-1) < 3).mean() for block in blocks)
        assert low > middle > high > 0.1


def test_the_art_runs_to_the_end_of_the_widest_bleed():
    piece = cards(DECK)[0]
    for picture in pictures([piece.front, piece.back, aid(DECK).front], bleed=10):
        rim = np.concatenate([picture[1], picture[-2], picture[:, 1], picture[:, -2]])
        assert rim.min(axis=-1).max() < 240


@pytest.mark.parametrize("scene", SCENES)
def test_a_designers_land_use_has_its_own_block_at_each_intensity(scene):
    name = "kulturvergnuegungsviertel"
    use = DECK.uses["R"]._replace(name=name, colour="#8a5cb0", art=scene, dollars=range(1, 8))
    blocks = [card[26 * PER_MM : 62 * PER_MM] for card in fronts_of(DECK._replace(uses={"R": use})).values()]
    assert min(differing(one, other) for one, other in combinations(blocks[:6], 2)) > 0.15
