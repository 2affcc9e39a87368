"""A picture for each house temple, with what its god was known for."""

from collections.abc import Callable

from pnp.draw.colour import CREAM, GREY, INK, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import polyline
from pnp.draw.pen import Box
from pnp.rome.architecture import GROUND, LINE, Site
from scorer.rome.deck import PUBLIC_COLOURS


def _vesta(site: Site) -> None:
    """Round, with the city's hearth."""
    site.cypresses(6, 10, 41, 45)
    site.smoke(26, 6)
    site.box((15, 16, 20, 14), site.shade)
    site.columns(Box(14, 16, 8, 14), 3, walled=False)
    site.columns(Box(28, 16, 8, 14), 3, walled=False)
    site.shape((12, 14.4, 23.6, 7.4, 26.4, 7.4, 38, 14.4), darker(site.gold, 0.15))
    for x in range(16, 36, 3):
        site.pen.line((25 + (x - 25) / 9, 7.4, x, 14.4), darker(site.gold, 0.4))
    site.beam(13.6, 16, 22.8)
    site.steps(14, 22)
    site.shape((22.6, 26.4, 27.4, 26.4, 25.8, 28.4, 26.4, 30, 23.6, 30, 24.2, 28.4), site.gold)
    site.fire(25, 26.4, 1.15)


def _ceres(site: Site) -> None:
    """Low and wide, on red columns, in a field of wheat."""
    site.pen.oval(42, 9, 4.4, lighter(site.gold, 0.35))
    site.pen.rect((0, 24, 50, 12), site.pen.ground(lighter(site.gold, 0.15)))
    site.portico(12, 26, 14, 4, site.gold, lighter(site.red, 0.15))
    for x in 1.5, 4.5, 7.5, 42.5, 45.5, 48.5:
        top = 17 + x * 7 % 4
        site.pen.line((x, 36, x, top), darker(site.gold, 0.45), 0.3)
        grains = [(x + side * 0.65, top + 1.3 * at, 0.55) for at in range(1, 6) for side in (-1, 1)]
        site.blobs([(x, top, 0.55), *grains], site.gold, LINE, 1.4)


def _janus(site: Site) -> None:
    """A gateway, under a head that looks both ways."""
    site.pine(44, 13)
    site.masonry(Box(0, 25, 50, 7), darker(site.stone, 0.08))
    site.masonry(Box(12, 15, 26, 17), lighter(site.stone, 0.5))
    site.arches(Box(13, 18.5, 24, 13.5), 2, site.pen.ground(lighter(site.gold, 0.6)))
    site.columns(Box(12, 16.6, 26, 15.4), 3, walled=False)
    site.beam(11.6, 16.6, 26.8)
    for way in -1, 1:
        with site.pen.at(25, 8.4, scale=(way, 1)):
            profile = 0, -4.6, 2.8, -4, 3.9, -2, 3.7, -1, 5.2, 1, 3.8, 1.4, 4.1, 4, 2, 3.8, 1.8, 5, 4, 6.5, 0, 6.5
            site.shape(profile, site.gold if way < 0 else darker(site.gold, 0.15))
            site.pen.oval(2.6, -0.8, 0.4, LINE)
    site.blobs([(25, 4.4, 1.5), (23, 4.4, 1.2), (27, 4.4, 1.2), (25, 6.6, 1.2), (25, 8.6, 1)], darker(site.gold, 0.4))


def _vulcan(site: Site) -> None:
    """Of dark stone, below a volcano."""
    site.smoke(36, 5.4, lighter(GREY, 0.3))
    site.fire(36, 10.4, 1.1)
    site.shape((14, GROUND, 33, 9.4, 39, 9.4, 50, 23, 50, GROUND), mix(site.shade, GREY, 0.5))
    site.pen.poly((33, 9.4, 39, 9.4, 42.4, 17, 39, 13.4, 38.6, 22, 36.4, 13, 33.6, 16), site.red)
    site.portico(8, 21, 14, 4, site.red, lighter(GREY, 0.25))
    site.shape((33, 26.6, 45, 26.6, 45, 28.4, 42.4, 29, 42.4, 31, 44, 33, 37, 33, 38.6, 31, 38.6, 29), INK)
    site.pen.line((42, 25, 47.6, 23.4), lighter(WOOD, 0.3), 0.7)
    site.box((39.6, 23.4, 2.6, 3), lighter(GREY, 0.5))


def _concordia(site: Site) -> None:
    """The widest, hung with a banner for each colour of public building."""
    site.masonry(Box(2, 17, 46, 15), lighter(site.stone, 0.5))
    site.beam(2, 17, 46)
    site.portico(13, 24, 18, 6, site.purple)
    for x, name in zip((3, 7.8, 38.6, 43.4), PUBLIC_COLOURS, strict=True):
        site.shape((x, 17, x + 3.6, 17, x + 3.6, 29, x + 1.8, 27.2, x, 29), site.deck.colours[name])
    for x in 23.9, 26.1:
        site.pen.paint(polyline((x - 1.6, 10, x, 8.6, x + 1.6, 10, x, 11.4)) + " h", None, site.gold, 0.45)


def _pomona(site: Site) -> None:
    """A small shrine in an orchard."""
    for x, height, fruit in (14, 14, site.gold), (37, 15, site.red), (6, 8, site.red), (44, 8, site.gold):
        site.fruit_tree(x, height, fruit)
    site.dome(25, 17, 7, darker(site.green, 0.1))
    site.wall(Box(18, 17, 14, 13), CREAM)
    site.arches(Box(19, 19.6, 12, 10.4), 1)
    site.columns(Box(17.6, 18, 14.8, 12), 2, walled=False)
    site.beam(17.6, 18, 14.8)
    site.steps(18, 14)
    site.blobs([(23.6, 26.4, 1.1), (26.4, 26.4, 1.1), (25, 25, 1.1)], site.red, LINE)
    site.shape((22, 27, 28, 27, 27, 30, 23, 30), darker(site.gold, 0.2))


def _flora(site: Site) -> None:
    """An open bower, full of flowers."""
    pink = lighter(site.red, 0.5)
    blossoms = pink, WHITE, site.gold, lighter(site.purple, 0.4)
    site.pen.rect((0, 29, 50, 7), site.pen.ground(site.green))
    site.columns(Box(10, 13, 30, 17), 4, walled=False)
    site.beam(9, 13, 32)
    site.steps(10, 30)
    for at in range(3):
        site.garland(11.2 + at * 9.2, 20.4 + at * 9.2, 14.6, blossoms)
    site.blobs([(x, 10.6 - x % 3 * 0.5, 2) for x in range(10, 42, 2)], darker(site.green, 0.2), LINE)
    crown = [(x, 10.8 - x % 4 * 0.7, 0.55) for x in range(11, 42, 3)]
    left = (3, 27, 1.1), (6.5, 31.5, 1.2), (2.4, 33.4, 0.9)
    right = (47, 27, 1.1), (43.4, 31.6, 1.2), (47.6, 33.4, 0.9)
    meadow = [*left, (25, 24.4, 1.7), *right]
    for x, y, _ in meadow:
        site.pen.line((x, y, x, y + 5.4), darker(site.green, 0.45), 0.35)
    for at, (x, y, size) in enumerate(crown + meadow):
        petals = (0, -1), (0.95, -0.3), (0.6, 0.8), (-0.6, 0.8), (-0.95, -0.3)
        site.blobs([(x + dx * size, y + dy * size, size * 0.7) for dx, dy in petals], blossoms[at % 4], LINE)
        site.pen.oval(x, y, size * 0.5, darker(site.gold, 0.15))


def _terminus(site: Site) -> None:
    """A boundary stone, where the city's walls end."""
    for left, tower in (0, 9), (35, 35):
        site.masonry(Box(left, 24, 15, 8), darker(site.stone, 0.1))
        site.masonry(Box(tower, 18, 6, 14), site.stone)
        for at in range(3):
            site.box((tower - 0.4 + at * 2.6, 16.2, 1.6, 1.8), site.stone)
    site.shape((22.4, 26, 23.2, 6.4, 25, 3, 26.8, 6.4, 27.6, 26), WHITE)
    site.pen.poly((25, 6.4, 26.7, 6.4, 27.5, 26, 25, 26), mix(WHITE, site.shade, 0.22))
    site.shape((23.2, 6.4, 25, 3, 26.8, 6.4), site.gold)
    site.wall(Box(20.4, 24, 9.2, 6), WHITE)
    site.garland(20.6, 29.4, 25, (site.red,))
    site.steps(19.6, 10.8)


def _plain(site: Site) -> None:
    """For a designer's own temple. Its camera mark varies its width and its colour."""
    number = site.building.mark or 0
    width, columns = ((22, 4), (26, 6), (30, 6))[number % 3]
    site.cypresses(4.5, 45.5)
    site.portico(25 - width / 2, width, 18, columns, (site.tiles, site.gold, site.water, site.green)[number % 4])


_BY_GOD = {
    "vesta": _vesta,
    "ceres": _ceres,
    "janus": _janus,
    "vulcan": _vulcan,
    "concordia": _concordia,
    "pomona": _pomona,
    "flora": _flora,
    "terminus": _terminus,
}


def draw_temple(site: Site) -> None:
    named = f"{site.building.id} {site.building.name}".casefold()
    draw: Callable[[Site], None] = next((draw for god, draw in _BY_GOD.items() if god in named), _plain)
    draw(site)
