"""Rome's buildings, each on a 50 × 36 picture with the ground at 32."""

import math
from collections.abc import Callable

from pnp.draw.colour import CREAM, INK, WHITE, WOOD, darker, lighter
from pnp.draw.paths import corner, ellipse, polyline
from pnp.draw.pen import Box, Pen
from pnp.rome import icons
from scorer.rome.deck import Building, Deck

PICTURE = (50.0, 36.0)
GROUND = 32.0


class _Site:
    """The parts that Roman buildings are made of."""

    def __init__(self, pen: Pen, deck: Deck, building: Building) -> None:
        self.pen, self.deck, self.building = pen, deck, building
        self.tiles = darker(deck.colours["arena"], 0.15)
        self.stone = lighter(deck.colours["residence"], 0.35)
        self.shade = darker(deck.colours["residence"], 0.52)
        self.green, self.water = deck.colours["school"], deck.colours["baths"]
        self.accent = deck.colour(building)
        self.grand = building.unique

    def arches(self, box: Box, count: int, fill: str | None = None) -> None:
        pitch = box.width / count
        half, paths = pitch * 0.32, []
        for x in (box.x + pitch * (at + 0.5) for at in range(count)):
            left, top, right = (x - half, box.y + half), (x, box.y), (x + half, box.y + half)
            path = polyline((x - half, box.bottom, *left)) + corner(left, (x - half, box.y), top)
            paths.append(path + corner(top, (x + half, box.y), right) + f" {x + half:.2f} {box.bottom:.2f} l h")
        self.pen.paint(" ".join(paths), fill or self.shade, INK)

    def columns(self, box: Box, count: int) -> None:
        self.pen.rect((box.x + 0.8, box.y, box.width - 1.6, box.height), self.shade, INK)
        for at in range(count):
            x = box.x + 1.2 + at * (box.width - 2.4) / (count - 1)
            self.pen.rect((x - 0.75, box.y, 1.5, box.height), WHITE, INK)
            self.pen.rect((x - 1.15, box.y, 2.3, 0.8), WHITE, INK)

    def roof(self, x: float, eaves: float, width: float, height: float) -> None:
        self.pen.poly(
            (x - 1, eaves, x + 2, eaves - height, x + width - 2, eaves - height, x + width + 1, eaves), self.tiles, INK
        )
        rows = int(width / 2)
        for at in range(1, rows):
            top, bottom = x + 2 + (width - 4) * at / rows, x - 1 + (width + 2) * at / rows
            self.pen.line((top, eaves - height, bottom, eaves), darker(self.tiles, 0.3))

    def wing(self, x: float, width: float, storeys: int) -> None:
        top = GROUND - 7 * storeys
        self.pen.rect((x, top, width, 7 * storeys), CREAM, INK)
        self.pen.rect((x, GROUND - 1.8, width, 1.8), lighter(self.tiles, 0.3), INK)
        for storey in range(storeys):
            self.arches(Box(x + 1, top + 1.6 + 7 * storey, width - 2, 3), max(1, int(width / 4)))
        self.roof(x, top, width, 4)

    def portico(self, x: float, width: float, height: float, count: int, colour: str) -> None:
        top = GROUND - height
        self.columns(Box(x, top, width, height - 2), count)
        self.pen.rect((x - 0.6, top - 1.5, width + 1.2, 1.5), WHITE, INK)
        self.pen.poly(
            (x - 1.4, top - 1.5, x + width / 2, top - 1.5 - width * 0.22, x + width + 1.4, top - 1.5), colour, INK
        )
        self.steps(x, width)

    def steps(self, x: float, width: float) -> None:
        for step in (0, 1):
            self.pen.rect((x - 0.8 - step * 1.2, GROUND - 2 + step, width + 1.6 + step * 2.4, 1), self.stone, INK)

    def dome(self, x: float, base: float, radius: float, colour: str) -> None:
        left, top, right = (x - radius, base), (x, base - radius * 0.85), (x + radius, base)
        path = polyline(left) + corner(left, (left[0], top[1]), top) + corner(top, (right[0], top[1]), right)
        self.pen.paint(path + " h", colour, INK)
        self.pen.rect((x - 0.9, top[1] - 0.9, 1.8, 1), WHITE, INK)

    def cypresses(self, *places: float) -> None:
        for x in places:
            self.pen.rect((x - 0.3, GROUND - 2, 0.6, 2), WOOD)
            self.pen.oval(x, GROUND - 7.2, (1.6, 6), darker(self.green, 0.45), INK)

    def icon(self, draw: Callable[[Pen, Deck], None], x: float, y: float, scale: float) -> None:
        with self.pen.at(x, y, scale=scale):
            draw(self.pen, self.deck)


def _residence(site: _Site) -> None:
    value = site.building.value
    if value <= 2:
        site.cypresses(9, 38, 42)
        site.wing(15, 19, 1)
    elif value == 3:
        site.cypresses(5, 45)
        site.wing(26, 15, 1)
        site.wing(10, 18, 2)
    else:
        site.wing(3, 14, 2)
        site.wing(33, 14, 2)
        site.wing(15, 20, 3)
        site.portico(17.5, 15, 10, 4, site.tiles)
    if value <= 3:
        site.arches(Box(22 if value <= 2 else 16.5, GROUND - 5.6, 5, 5.6), 1, WOOD)


def _aqueduct(site: _Site) -> None:
    sky = site.pen.ground(lighter(site.accent, 0.6))
    site.pen.rect((0, 8, 50, GROUND - 8), site.stone, INK)
    site.pen.rect((0, 6.4, 50, 1.6), site.water, INK)
    site.arches(Box(0, 10, 50, 6), 9, sky)
    site.pen.rect((0, 16, 50, 1), CREAM, INK)
    site.arches(Box(0, 19, 50, GROUND - 19), 4, sky)


def _market(site: _Site) -> None:
    pen = site.pen
    if site.grand:
        site.columns(Box(2, 15, 46, GROUND - 15), 11)
        site.roof(2, 15, 46, 3)
        site.portico(16, 18, 21, 4, site.accent)
    for x in (2.5, 36.5) if site.grand else (4, 19.5, 35):
        top = 22 if site.grand else 17
        pen.line((x + 0.8, GROUND, x + 0.8, top, x + 10.2, top, x + 10.2, GROUND), WOOD, 0.6)
        for at in range(5):
            pen.rect((x + at * 2.2, top - 1, 2.2, 4), WHITE if at % 2 else site.tiles, INK)
        for at, fruit in enumerate((site.green, site.accent, site.tiles, site.accent)):
            pen.oval(x + 2.5 + at * 2, GROUND - 4.2, 1, fruit, INK)
        pen.rect((x + 0.4, GROUND - 3.8, 10.2, 3.8), lighter(WOOD, 0.35), INK)


def _arena(site: _Site) -> None:
    tiers, left = (3, 3) if site.grand else (2, 8)
    width = 50 - 2 * left
    for x in (left + 2, 25, 48 - left):
        top = GROUND - 7.4 * tiers - 6
        site.pen.line((x, top, x, top + 6), INK, 0.3)
        site.pen.poly((x, top, x + 3.4, top + 1.2, x, top + 2.4), site.accent, INK)
    for tier in range(tiers):
        top = GROUND - 7.4 * (tier + 1)
        site.pen.rect((left, top, width, 7.4), site.stone, INK)
        site.arches(Box(left + 0.5, top + 2, width - 1, 5.4), 9 if site.grand else 7)
        site.pen.rect((left - 0.6, top - 0.3, width + 1.2, 1.1), CREAM, INK)


def _school(site: _Site) -> None:
    if site.grand:
        site.wing(3, 44, 2)
        site.pen.rect((16, 12, 18, 6), CREAM, INK)
        site.dome(25, 12, 9, darker(site.accent, 0.2))
    else:
        site.cypresses(4, 46)
        site.wing(9, 32, 1)
    site.portico(16, 18, 14, 4, site.accent)
    site.pen.rect((22.4, 13.9, 5.2, 1.9), CREAM, INK)  # A scroll.
    site.pen.paint(f"{ellipse(22.4, 14.85, 0.6, 1.2)} {ellipse(27.6, 14.85, 0.6, 1.2)}", WHITE, INK)


def _baths(site: _Site) -> None:
    left = 3 if site.grand else 10
    for x, radius in ((10, 6), (40, 6), (25, 10)) if site.grand else ((25, 9),):
        site.dome(x, 17, radius, darker(site.accent, 0.15))
    site.pen.rect((left, 17, 50 - 2 * left, GROUND - 17), CREAM, INK)
    site.pen.rect((left - 0.7, 16.4, 51.4 - 2 * left, 1.3), site.stone, INK)
    site.arches(Box(left + 1, 19.6, 48 - 2 * left, 10), 6 if site.grand else 4, darker(site.accent, 0.45))
    site.pen.rect((left + 2, 29, 46 - 2 * left, 5.4), WHITE, INK, 1.5)
    site.pen.rect((left + 3, 29.9, 44 - 2 * left, 3.6), site.water, INK, 1)


def _temple(site: _Site) -> None:
    """Temples differ in plan and roof by their mark, so each is its own."""
    number = site.building.mark or 0
    roof = (site.tiles, site.deck.colours["special"], site.water, site.green)[number // 2 % 4]
    site.cypresses(4.5, 45.5)
    if number % 3 == 0:
        site.dome(25, 14.6, 11, roof)
        site.columns(Box(14, 16, 22, 14), 6)
        site.pen.rect((13, 14.5, 24, 1.5), WHITE, INK)
        site.steps(14, 22)
    else:
        width = 22 if number % 3 == 1 else 30
        site.portico(25 - width / 2, width, 18, 4 if width == 22 else 6, roof)
        site.pen.oval(25, 10.5, 1.2, WHITE, INK)


def _farm(site: _Site) -> None:
    site.wing(32, 14, 1)
    vines = site.building.id == "vineyard"
    for row in range(3):
        y = 25 + row * 3.6
        site.pen.rect((2, y - 0.4, 27, 2), lighter(WOOD, 0.2), radius=1)
        for x in range(4, 29, 4):
            site.pen.oval(
                x + 0.5 * row - 0.5, y - 1.2, (1.5, 2.2 if vines else 1.3), darker(site.green, 0.15 * row), INK
            )
            if vines:
                site.pen.oval(x + 0.5 * row - 0.2, y - 0.6, (0.7, 1), site.deck.player_colours["purple"])


def _kiln(site: _Site) -> None:
    site.pen.paint(
        " ".join(ellipse(x, y, r * 1.3, r) for x, y, r in ((18, 13, 1.6), (21, 9.5, 2.2), (26, 7, 2.6))), WHITE
    )
    site.dome(17, GROUND - 5, 12, site.tiles)
    site.pen.rect((5, GROUND - 5, 24, 5), lighter(site.tiles, 0.2), INK)
    site.arches(Box(11, GROUND - 9, 12, 9), 1, INK)
    site.pen.poly((14.4, GROUND, 15.4, 27.4, 16.6, 29.4, 17.6, 25.6, 19.6, GROUND), site.deck.colours["market"])
    for x, y in ((35, 30.2), (41.5, 30.2), (38.2, 27.4)):
        site.icon(icons.brick, x, y, 0.75)


def _sculptor(site: _Site) -> None:
    site.wing(4, 20, 1)
    site.pen.rect((30, 24, 10, 8), site.stone, INK)
    site.pen.rect((29, 23, 12, 1.4), WHITE, INK)
    with site.pen.at(35, 15.5, scale=1.5):
        icons.figure(site.pen, WHITE)


def _workshop(site: _Site) -> None:
    site.wing(6, 24, 2)
    site.portico(11, 14, 9, 4, site.deck.colours["special"])
    for x, y in ((36, 29), (42.4, 29), (39.2, 23.6)):
        site.icon(icons.coin, x, y, 0.62)


def _harbour(site: _Site) -> None:
    pen = site.pen
    pen.poly((39, GROUND, 40.5, 10, 45.5, 10, 47, GROUND), site.stone, INK)
    pen.poly((41, 10, 42, 6.4, 43, 8, 44, 4.6, 45, 10), site.deck.colours["market"], INK)
    site.arches(Box(41, 14, 4, 3.6), 1)
    pen.line((19, 7, 19, 27), WOOD, 0.7)
    for at in range(5):
        pen.rect((11 + at * 3.2, 9, 3.2, 13), WHITE if at % 2 else site.tiles, INK)
    pen.poly((4, 22, 8, 25.6, 30, 25.6, 34, 22, 30, 31.5, 8, 31.5), WOOD, INK)
    waves = [n for at in range(26) for n in (2 * at, 30 + 0.5 * math.cos(math.pi * at))]
    pen.poly((0, 36, *waves, 50, 36), site.water)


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
    "temple": _temple,
}


def draw_building(pen: Pen, deck: Deck, building: Building) -> None:
    site = _Site(pen, deck, building)
    with pen.clipped(Box(0, 0, *PICTURE)):
        pen.rect((0, 0, *PICTURE), pen.ground(lighter(site.accent, 0.6)))
        pen.paint(f"{ellipse(8, GROUND, 22, 9)} {ellipse(44, GROUND, 24, 12)}", pen.ground(lighter(site.green, 0.5)))
        pen.rect((0, GROUND, PICTURE[0], 4), pen.ground(darker(site.deck.colours["residence"], 0.08)))
        next(_PICTURES[key] for key in (building.id, building.colour, building.kind) if key in _PICTURES)(site)
