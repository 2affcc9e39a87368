"""The art, as two independent viewers show it."""

import cv2
import numpy as np
import pymupdf
import pypdfium2
import pytest

from benchmarks.colours import SIGHTS, nearest_pair, palettes
from pnp.draw.colour import channels
from pnp.draw.pen import Look, Pen
from pnp.draw.raster import rendered
from pnp.layout.pieces import POKER, draw_side
from pnp.opolis import scenery
from pnp.opolis.cards import cards
from pnp.opolis.example import subject
from tests.helpers import deck_of
from tests.paper import picture

DECK = deck_of("sprawlopolis")
CORNER = 5.13, 5.37  # Off the pixel grid, where seams show.


def by_pdfium(pdf, dpi):
    return [np.asarray(picture(page, dpi)) for page in pypdfium2.PdfDocument(pdf)]


def by_mupdf(pdf, dpi):
    maps = (page.get_pixmap(dpi=dpi) for page in pymupdf.open(stream=pdf))
    return [np.frombuffer(m.samples, np.uint8).reshape(m.height, m.width, 3) for m in maps]


def faces():
    pen = Pen(Look(marks=False))
    for piece in cards(DECK, "citydeck"):
        pen.start_page((101.6, 76.2))
        with pen.at(CORNER[0] + 44.45, CORNER[1] + 31.75, -90):
            draw_side(pen, piece, piece.front, POKER, 0)
        pen.end_page()
    return pen.finish()


@pytest.mark.slow
@pytest.mark.parametrize("render", [by_pdfium, by_mupdf])
@pytest.mark.parametrize("dpi", [96, 150])
def test_no_hairline_crosses_a_road_at_a_join_or_the_trim(render, dpi):
    asphalt, joins = np.array(channels(DECK.ruleset.networks["road"].colour)), 0
    for card, pixels in zip(DECK.cards.values(), render(faces(), dpi), strict=True):
        for quarter, block in enumerate(card.face):
            row, column = divmod(quarter, 2)
            for side in block.sides:
                down, right = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}[side]
                inside = row + down in (0, 1) and column + right in (0, 1)
                if inside and "snwe"["nsew".index(side)] not in card.face[quarter + 2 * down + right].sides:
                    continue  # A dead end.
                joins += inside
                # Along a lane, clear of the dashes: across the join, or up to the last pixel before the trim.
                reach = np.linspace(-2, 2 if inside else -0.05, 60)
                x = CORNER[0] + 44.45 * (column + 0.5 + right / 2) + right * reach + 1.3 * down
                y = CORNER[1] + 31.75 * (row + 0.5 + down / 2) + down * reach + 1.3 * right
                lane = pixels[(y / 25.4 * dpi).astype(int), (x / 25.4 * dpi).astype(int)]
                assert np.abs(lane - asphalt).max() <= 2, (card.number, block, side)
    assert joins > 30


def test_each_zones_colour_fills_most_of_its_block():
    """By hue, as a photo is read: most of what is not road is nearest to the block's own colour."""
    zones = [*DECK.ruleset.zones]
    hues = np.array([channels(DECK.ruleset.zones[zone].colour) for zone in zones], float)
    hues /= hues.sum(axis=1, keepdims=True)
    for card, pixels in zip(DECK.cards.values(), by_pdfium(faces(), 50.8), strict=True):
        for quarter, block in enumerate(card.face):
            top, left = 12 + quarter // 2 * 63, 12 + quarter % 2 * 89
            shades = pixels[top : top + 60, left : left + 86].reshape(-1, 3).astype(float)
            shades = shades[shades.max(axis=1) > 100]
            nearest = np.linalg.norm((shades / shades.sum(axis=1, keepdims=True))[:, None] - hues, axis=2).argmin(
                axis=1
            )
            assert (nearest == zones.index(block.zone)).mean() > 0.5, (card.number, block)


def test_in_grey_each_blocks_corner_sign_is_most_like_those_of_its_own_zone():
    signs, zones = [], []
    for card, pixels in zip(DECK.cards.values(), by_pdfium(faces(), 254), strict=True):
        for quarter, block in enumerate(card.face):
            x, y = CORNER[0] + 44.45 * (quarter % 2) + 40.95, CORNER[1] + 31.75 * (quarter // 2) + 3.5
            patch = pixels[round(10 * y) - 16 : round(10 * y) + 16, round(10 * x) - 16 : round(10 * x) + 16]
            signs.append(cv2.cvtColor(patch, cv2.COLOR_RGB2GRAY).ravel())
            zones.append(block.zone)
    likeness, same = np.corrcoef(signs), np.equal.outer(zones, zones)
    assert likeness[same].min() > 0.8 > likeness[~same].max()


def test_no_two_blocks_show_the_same_place(monkeypatch):
    plans, parse = [], scenery.parse_plan
    monkeypatch.setattr(scenery, "parse_plan", lambda plan: plans.append(plan) or parse(plan))
    faces()
    yards = {yard for zone in scenery.YARDS.values() for yard in zone}
    places = [plan for plan in plans if plan not in yards]
    assert len(places) == len(set(places)) == 72


@pytest.mark.parametrize(
    ("number", "zones", "roads"),
    [
        (3, "industrial park", False),
        (4, "commercial industrial park residential", False),
        (5, "commercial industrial park residential", False),
        (13, "park", True),
        (14, "", True),
        (15, "industrial residential", False),
    ],
)
def test_a_diagram_shows_only_what_its_rule_looks_at(number, zones, roads):
    shown = subject(DECK.cards[number], DECK.ruleset)
    assert (sorted(shown[0]), shown[1]) == (zones.split(), roads)


def test_no_badge_hides_the_loop():
    back = next(piece.back for piece in cards(DECK, "retail") if piece.id == "14")
    (card,) = rendered([(POKER, lambda pen: back.draw(pen, 0))], Look(marks=False), 200)
    asphalt = (np.asarray(card) == channels(DECK.ruleset.networks["road"].colour)).all(axis=2)[250:540]
    # The loop is whole if it shuts a region off from the rest of the diagram.
    _, _, sizes, _ = cv2.connectedComponentsWithStats(np.uint8(~asphalt), connectivity=4)
    assert sorted(sizes[1:, cv2.CC_STAT_AREA])[-2] > 5000


@pytest.mark.parametrize("sight", SIGHTS)
def test_colours_stay_apart_under_simulated_colour_blindness(sight):
    for title, palette in palettes().items():
        assert nearest_pair(palette, sight)[0] > 12, title


def test_the_simulation_confuses_what_the_colour_blind_do():
    red_and_green = {"red": "#e8695c", "green": "#72bd63"}
    assert nearest_pair(red_and_green, "deuteranopia")[0] < 6 < 60 < nearest_pair(red_and_green, "normal")[0]
