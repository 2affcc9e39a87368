"""The game's logo: its name on a road, below a street of all its zones."""

from itertools import cycle, islice

from pnp.draw.colour import CREAM, INK
from pnp.draw.paths import polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.opolis.art import shades_of
from pnp.opolis.buildings import across
from pnp.opolis.icons import draw_zone_sign
from pnp.opolis.places import SKYLINES
from pnp.opolis.scenery import draw_things, parse_plan
from scorer.opolis.deck import Deck
from scorer.opolis.ruleset import Ruleset

DISPLAY = "opolis"
_ROAD, _STREET = 1.75, 1.5  # Their heights, in ems of the name.


def draw_street(pen: Pen, ruleset: Ruleset, box: Box) -> None:
    """The zones in turn, standing on the box's foot."""
    scale = box.height / 12
    spots = across(box.width, 15 * scale)
    for x, (name, zone) in zip(spots, islice(cycle(ruleset.zones.items()), len(spots)), strict=True):
        with pen.at(box.centre[0] + x, box.bottom - 5 * scale, scale=scale):
            if zone.scenery:
                draw_things(pen, shades_of(ruleset, name)._replace(shadow=None), parse_plan(SKYLINES[zone.scenery]))
            else:
                draw_zone_sign(pen, zone)


def draw_title(pen: Pen, ruleset: Ruleset, box: Box, colour: str) -> None:
    """In capitals, as large as fits."""
    title = ruleset.title.upper()
    with pen.at(*box.centre):
        lettering(pen, title, min(box.height, box.width / pen.display(DISPLAY).width(title)), 0, colour, DISPLAY)


def draw_wordmark(pen: Pen, deck: Deck, box: Box) -> None:
    """A low box has room only for the road."""
    ruleset = deck.ruleset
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
