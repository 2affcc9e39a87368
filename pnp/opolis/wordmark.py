"""The game's logo: its name on a road, below a street of all its zones. A designer's game has a signboard."""

from itertools import cycle, islice

from pnp.draw.colour import CREAM, INK
from pnp.draw.paths import ellipse, polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.opolis.art import shades_of
from pnp.opolis.buildings import across
from pnp.opolis.colours import band
from pnp.opolis.icons import draw_zone_sign
from pnp.opolis.places import SKYLINES
from pnp.opolis.scenery import draw_things, parse_plan
from scorer.opolis.deck import Deck
from scorer.opolis.ruleset import Ruleset

DISPLAY = "opolis"
_ROAD, _STREET = 1.75, 1.5  # Their heights, in ems of the name.
_BOARD, _BADGES = 1.6, 1.15  # Likewise.
_LEAST_FOR_BADGES = 14.0


def draw_street(pen: Pen, ruleset: Ruleset, box: Box) -> None:
    """The zones in turn, standing on the box's foot."""
    if not ruleset.published:
        _zone_badges(pen, ruleset, box)
        return
    scale = box.height / 12
    spots = across(box.width, 15 * scale)
    for x, (name, zone) in zip(spots, islice(cycle(ruleset.zones.items()), len(spots)), strict=True):
        with pen.at(box.centre[0] + x, box.bottom - 5 * scale, scale=scale):
            if zone.scenery:
                draw_things(pen, shades_of(ruleset, name)._replace(shadow=None), parse_plan(SKYLINES[zone.scenery]))
            else:
                draw_zone_sign(pen, zone)


def _zone_badges(pen: Pen, ruleset: Ruleset, box: Box) -> None:
    """Each zone once, as its icon on a disc of its colour."""
    pitch = min(box.width / len(ruleset.zones), box.height * 1.08)
    for at, zone in enumerate(ruleset.zones.values()):
        x = box.centre[0] + (at + 0.5 - len(ruleset.zones) / 2) * pitch
        with pen.at(x, box.centre[1], scale=pitch / 16.4):
            pen.paint(ellipse(0, 0, 7.2, 7.2), pen.ground(zone.colour), band(ruleset), 0.7)
            with pen.at(0, -0.2, scale=0.92):
                draw_zone_sign(pen, zone)


def _signboard(pen: Pen, ruleset: Ruleset, box: Box) -> None:
    """The title, with the zones' badges along its foot. A low box has room only for the title."""
    ems = pen.display(DISPLAY).width(ruleset.title.upper()) + 1.4
    em = min(box.width / ems, box.height / _BOARD)
    if box.height >= _LEAST_FOR_BADGES:
        em = min(em, box.height / (_BOARD + _BADGES * 0.72))
    badges = _BADGES * em if box.height >= _LEAST_FOR_BADGES else 0
    top = box.centre[1] - (_BOARD * em + 0.72 * badges) / 2
    board = Box(box.centre[0] - ems * em / 2, top, ems * em, _BOARD * em + 0.22 * badges)
    ink = INK if pen.look.low_ink else CREAM
    pen.solid(rounded(board, 0.55 * em), CREAM)
    pen.paint(rounded(board.grown(-0.11 * em), 0.44 * em), pen.ground(band(ruleset)), band(ruleset), 0.03 * em)
    draw_title(pen, ruleset, Box(board.x, board.y + (_BOARD - 1) / 2 * em, board.width, em), ink)
    if badges:
        width = min(board.width - 0.8 * em, 1.08 * badges * len(ruleset.zones))
        row = Box(box.centre[0] - width / 2, board.bottom - badges / 2, width, badges)
        pitch = width / len(ruleset.zones)
        pen.solid(rounded(Box(row.x, row.centre[1] - pitch / 2, width, pitch).grown(0.03 * em), pitch / 2), CREAM)
        _zone_badges(pen, ruleset, row)


def draw_title(pen: Pen, ruleset: Ruleset, box: Box, colour: str) -> None:
    """In capitals, as large as fits."""
    title = ruleset.title.upper()
    with pen.at(*box.centre):
        lettering(pen, title, min(box.height, box.width / pen.display(DISPLAY).width(title)), 0, colour, DISPLAY)


def draw_wordmark(pen: Pen, deck: Deck, box: Box) -> None:
    """A low box has room only for the road."""
    ruleset = deck.ruleset
    if not ruleset.published:
        _signboard(pen, ruleset, box)
        return
    ems = pen.display(DISPLAY).width(ruleset.title.upper()) + 1.2
    em = min(box.width / ems, box.height / _ROAD)
    street = min(box.height - _ROAD * em, _STREET * em)
    street = street if street > 0.8 * em else 0
    road = Box(box.centre[0] - ems * em / 2, box.centre[1] - (_ROAD * em - street) / 2, ems * em, _ROAD * em)
    asphalt, paint = ruleset.networks[ruleset.main_network].colour, INK if pen.look.low_ink else CREAM
    pen.solid(rounded(Box(road.x, road.y - street, road.width, road.height + street), 0.4 * em), CREAM)
    if street:
        draw_street(
            pen, ruleset, Box(road.x + 0.4 * em, road.y - street + 0.2 * em, road.width - 0.8 * em, street - 0.08 * em)
        )
    pen.paint(rounded(road.grown(-0.12 * em), 0.3 * em), pen.ground(asphalt), asphalt, 0.03 * em)
    draw_title(pen, ruleset, Box(road.x, road.y + 0.25 * em, road.width, em), paint)
    line, y = road.grown(-0.6 * em), road.bottom - 0.37 * em
    colours = [zone.colour for zone in ruleset.zones.values()]
    for x, colour in zip(across(line.width, 0.7 * em), cycle(colours), strict=False):
        middle = road.centre[0] + x
        pen.paint(polyline((middle - 0.22 * em, y, middle + 0.22 * em, y)), None, colour, 0.1 * em)
