"""A picture for each of Rome's buildings."""

import math
from itertools import pairwise

from pnp.draw.colour import CREAM, INK, WHITE, WOOD, darker, lighter, mix
from pnp.draw.pen import Box, Pen
from pnp.rome import icons
from pnp.rome.architecture import GROUND, LINE, PICTURE, Site
from pnp.rome.temples import draw_temple
from scorer.rome.deck import TEMPLE, Building, Deck


def _residence(site: Site) -> None:
    value, ochre = site.building.value, lighter(site.gold, 0.45)
    if value <= 2:
        site.pine(41, 18)
        site.cypresses(8)
        site.wing(14, 21, 1)
        site.arches(Box(22, GROUND - 5.6, 5, 5.6), 1, WOOD)
        site.amphora(37.5)
        site.garland(14.4, 21, 25.2, (site.red, WHITE))
    elif value == 3:
        site.cypresses(5, 46)
        site.wing(27, 15, 2, ochre)
        site.wing(11, 18, 3)
        site.box((10.4, 22.6, 19.2, 1.5), WOOD)
        site.arches(Box(17.5, GROUND - 5.6, 5, 5.6), 1, WOOD)
        site.citizen(33, site.red)
    else:
        site.pine(44, 23)
        site.wing(2, 15, 2, ochre)
        site.wing(33, 15, 2, ochre)
        site.wing(15, 20, 3)
        site.portico(17.5, 15, 11, 4, site.tiles)
        site.blobs([(x, 31.4, 1.6) for x in (3, 6, 9, 12, 38, 41, 44, 47)], darker(site.green, 0.3), LINE)


def _aqueduct(site: Site) -> None:
    sky, meadow = (site.pen.ground(lighter(colour, 0.55)) for colour in (site.water, site.green))
    site.masonry(Box(-1, 8, 52, GROUND - 8), site.stone)
    site.box((-1, 5.8, 52, 1.6), site.water)
    site.box((-1, 7.2, 52, 1), CREAM)
    site.arches(Box(0, 10.4, 50, 5.6), 9, sky)
    site.box((-1, 16, 52, 1), CREAM)
    site.arches(Box(0, 19.4, 50, GROUND - 19.4), 4, meadow)
    site.pen.poly((15, GROUND, 22.6, GROUND, 30, 36, 12, 36), site.water)
    site.pen.rect((14.9, 28, 7.7, 4.1), site.water)
    site.citizen(32, site.purple)


def _market(site: Site) -> None:
    pen = site.pen
    if site.grand:
        site.columns(Box(2, 15, 46, GROUND - 15), 11)
        site.roof(2, 15, 46, 3)
        site.portico(16, 18, 21, 4, site.accent)
    else:
        site.pine(42, 22)
    stalls = (2.5, 36.5) if site.grand else (4, 19.5, 35)
    for x, awning in zip(stalls, (site.red, site.gold, site.water), strict=False):
        top = 22 if site.grand else 18
        pen.line((x + 0.8, GROUND, x + 0.8, top, x + 10.2, top, x + 10.2, GROUND), WOOD, 0.6)
        for at in range(5):
            stripe, left = WHITE if at % 2 else awning, x - 0.5 + at * 2.4
            pen.oval(left + 1.2, top + 2.4, 1.2, stripe, LINE)
            site.shape(
                (left, top + 2.4, x + 1 + at * 1.8, top - 1.4, x + 2.8 + at * 1.8, top - 1.4, left + 2.4, top + 2.4),
                stripe,
            )
        for at, fruit in enumerate((site.green, site.gold, site.red, site.purple)):
            pen.oval(x + 2.5 + at * 2, GROUND - 4.2, 1, fruit, LINE)
        site.wall(Box(x + 0.4, GROUND - 3.8, 10.2, 3.8), lighter(WOOD, 0.35))
    site.citizen(17.3, site.purple)
    site.amphora(32.8)


def _arena(site: Site) -> None:
    tiers, left = (3, 3) if site.grand else (2, 8)
    width = 50 - 2 * left
    for x in (left + width * at / 4 for at in (0.2, 1, 2, 3, 3.8)):
        top = GROUND - 7.4 * tiers - 6
        site.pen.line((x, top, x, top + 6), LINE, 0.3)
        site.shape((x, top, x + 3.4, top + 1.2, x, top + 2.4), site.accent)
    for tier in range(tiers):
        top, bays = GROUND - 7.4 * (tier + 1), 9 if site.grand else 7
        site.masonry(Box(left, top, width, 7.4), site.stone)
        # Bays look narrower towards the sides, as the wall curves away.
        edges = [25 - width / 2 * math.sin(1.15 - 2.3 * at / bays) / math.sin(1.15) for at in range(bays + 1)]
        for start, end in pairwise(edges):
            site.arches(Box(start, top + 2.2, end - start, 5.2), 1, darker(site.red, 0.4) if tier else None)
        site.beam(left, top + 1, width, CREAM)
    if not site.grand:
        site.cypresses(3.5, 46.5)


def _school(site: Site) -> None:
    if site.grand:
        site.wing(3, 44, 2)
        site.wall(Box(16, 12, 18, 6), CREAM)
        site.dome(25, 12, 9, darker(site.accent, 0.2))
    else:
        site.pine(42, 21)
        site.wing(7, 36, 1)
    site.portico(16, 18, 14, 4, site.accent)
    site.icon(icons.scroll, 25, 14.4, 0.3)
    for x, toga in (8, site.purple), (11, site.green), (40, site.red):
        site.citizen(x, toga)


def _baths(site: Site) -> None:
    left = 3 if site.grand else 10
    if not site.grand:
        site.cypresses(5, 45)
        site.smoke(33, 11)
    for x, radius in ((10, 6), (40, 6), (25, 10)) if site.grand else ((25, 9),):
        site.dome(x, 16, radius, darker(site.accent, 0.15))
    site.wall(Box(left, 17, 50 - 2 * left, GROUND - 17), CREAM)
    site.beam(left, 17.6, 50 - 2 * left)
    site.arches(Box(left + 1, 20, 48 - 2 * left, 10), 6 if site.grand else 4, darker(site.accent, 0.45))
    site.box((left + 2, 28, 46 - 2 * left, 5.4), WHITE, 1.5)
    site.box((left + 3, 28.9, 44 - 2 * left, 3.6), site.water, 1)
    site.blobs([(x, 29.8, 0.8) for x in (19, 28, 30.4)], site.stone, LINE)


def _farm(site: Site) -> None:
    vines = site.building.id == "vineyard"
    site.pine(44, 24 if vines else 19)
    site.wing(31, 14, 2 if vines else 1)
    site.pen.poly((0, 22, 27, 22, 31, 36, 0, 36), site.pen.ground(lighter(WOOD, 0.35)))
    for row, crop in enumerate((site.green, site.gold, site.red)):
        y, xs = 23.6 + row * 4, range(2 + row, 28 + row, 4)
        site.pen.rect((0, y + 0.4, 27 + row, 1.2), WOOD, radius=0.6)
        site.blobs([(x, y - 1.2, 1.7) for x in xs], darker(site.green, 0.12 * row), LINE, 1.2 if vines else 0.8)
        grapes = [(x + dx, y + dy, 0.45) for x in xs for dx, dy in ((-0.45, -1), (0.45, -1), (0, -0.3))]
        site.blobs(grapes if vines else [(x, y - 0.9, 0.75) for x in xs], site.purple if vines else crop, LINE)
    site.amphora(47)


def _kiln(site: Site) -> None:
    site.pine(43, 17)
    site.smoke(19, 12.4)
    site.dome(18, GROUND - 5, 13, site.tiles)
    site.masonry(Box(5, GROUND - 5, 26, 5), lighter(site.tiles, 0.2))
    site.arches(Box(11, GROUND - 10, 14, 10), 1, INK)
    site.fire(18, GROUND, 1.35)
    for x, y in ((36, 31), (42, 31), (39, 28.2)):
        site.icon(icons.brick, x, y, 0.75)


def _sculptor(site: Site) -> None:
    site.cypresses(46)
    site.wing(4, 20, 1)
    site.wall(Box(30, 24, 10, 8), site.stone)
    site.beam(30, 24.6, 10)
    site.box((30.2, 5, 0.5, 17.9), site.gold)  # The statue's staff.
    site.shape((33.4, 9.6, 32, 12.6, 30, 12, 29.8, 13.2, 32.6, 14.2, 34.4, 11), WHITE)
    site.shape((33, 9.6, 37.4, 9.6, 38.6, 15, 37.6, 22.9, 32.4, 22.9, 33, 15), WHITE)
    for drop in 0, 2.4, 4.8:
        site.pen.line((37.4, 9.8 + drop, 35.4, 13.6 + drop, 33, 15 + drop), site.shade)
    site.pen.oval(35.2, 7.8, (1.4, 1.7), WHITE, LINE)
    site.blobs([(34 + at * 0.8, 6.7, 0.5) for at in range(4)], site.gold, LINE)
    site.wall(Box(22, 29, 5, 4), WHITE)
    site.citizen(19.6, WOOD)


def _workshop(site: Site) -> None:
    site.cypresses(46)
    site.wing(7, 26, 2, lighter(site.stone, 0.3))
    site.portico(13, 14, 10, 4, site.gold)
    for x, y in ((37, 30), (43.2, 30), (40.1, 24.8)):
        site.icon(icons.coin, x, y, 0.62)


def _harbour(site: Site) -> None:
    pen = site.pen
    pen.rect((0, 22, 50, 14), pen.ground(lighter(site.water, 0.15)))
    for inset, top, height in (0, 22, 10), (1, 15, 7), (2, 10, 5):
        site.masonry(Box(38.5 + inset, top, 9 - 2 * inset, height), site.stone)
        site.arches(Box(41, top + 1.6, 4, 2.8), 1)
    site.fire(43, 10, 1)
    pen.line((4, 22, 20, 6, 34, 22), LINE)
    pen.line((20, 5, 20, 27), WOOD, 0.7)
    for at in range(5):
        site.box((12 + at * 3.2, 9, 3.2, 13), WHITE if at % 2 else site.red)
    site.shape((3, 20, 8, 25.6, 31, 25.6, 35, 21, 31, 31.5, 8, 31.5), WOOD)
    site.blobs([(x, 27.6, 1) for x in range(11, 30, 3)], site.gold, LINE)
    waves = [n for at in range(26) for n in (2 * at, 30.4 + 0.5 * math.cos(math.pi * at))]
    pen.poly((0, 36, *waves, 50, 36), darker(site.water, 0.12))


# By id, then by public colour, then by kind: a building of a user's own gets the nearest picture.
_PICTURES = {
    **dict.fromkeys(("farm", "vineyard"), _farm),
    "kiln": _kiln,
    "sculptor": _sculptor,
    "harbour": _harbour,
    "market": _market,
    "arena": _arena,
    "school": _school,
    "baths": _baths,
    "production": _workshop,
    "residence": _residence,
    "aqueduct": _aqueduct,
    "temple": draw_temple,
}


def draw_building(pen: Pen, deck: Deck, building: Building) -> None:
    site = Site(pen, deck, building)
    with pen.clipped(Box(0, 0, *PICTURE)):
        # Temples stand in the evening light, which tells them from all other buildings.
        site.landscape(mix(site.purple, site.water, 0.3) if building.kind == TEMPLE else lighter(site.water, 0.1))
        next(_PICTURES[key] for key in (building.id, building.colour, building.kind) if key in _PICTURES)(site)
