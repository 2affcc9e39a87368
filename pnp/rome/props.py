"""What stands about Rome's buildings: trees, people and their things. Each is drawn upright on a spot."""

import math
from collections.abc import Sequence
from itertools import cycle

from pnp.draw.colour import WHITE, WOOD, darker, lighter, mix
from pnp.rome.architecture import Site
from pnp.rome.scene import Cuboid, Spot, between, placed, raised, seen, shaded, smooth, spaced

_FLAME = (
    0,
    0.3,
    -2.6,
    -0.6,
    -1.6,
    -4.2,
    -1.6,
    -4.2,
    -0.9,
    -2.6,
    0.2,
    -6.4,
    0.2,
    -6.4,
    1,
    -3,
    1.8,
    -4,
    1.8,
    -4,
    2.5,
    -0.6,
)


def cypresses(site: Site, *spots: Spot, height: float = 14) -> None:
    leaves = darker(site.green, 0.5)
    for at in spots:
        size = height / 14 * (1 - at[0] % 3 / 14)
        site.cast_round(at, 1.1 * size, height * 0.6)
        site.strokes([placed(at, (0, 0, 0, -2))], WOOD, 0.5)
        site.paint(smooth(placed(at, (0, -14, 0, -14, 1.5, -9, 2.3, -1, -2.3, -1, -1.5, -9), size)), leaves)
        lit = -0.1, -13.4, -0.1, -13.4, 0.2, -9, -0.3, -7, 0.4, -5, -0.5, -1.2, -2, -3, -1.3, -9
        site.paint(smooth(placed(at, lit, size)), mix(leaves, site.ground, 0.35), edged=False)


def pine(site: Site, at: Spot, height: float) -> None:
    """An umbrella pine."""
    size, top, leaves = height / 20, (at[0] + 0.6, at[1] - height), darker(site.green, 0.48)
    site.cast_round((at[0] + 3 * size, at[1]), 4.5 * size)
    limbs = (0, 0, -0.4, -7, 0.5, -14, -3, -19), (0.5, -14, 4.4, -19), (0.3, -12, 1, -20)
    site.strokes([placed(at, limb, size) for limb in limbs], darker(WOOD, 0.1), 0.7 * size)
    tufts = (-5, 0.6, 2.8), (-2, -0.9, 3.4), (2.2, -1, 3.4), (5.2, 0.6, 2.8), (0, 0.9, 3.6)
    for shift, share, colour in (0, 1, leaves), (0.6, 0.72, mix(leaves, site.ground, 0.36)):
        site.blobs(top, [((x - shift) * size, (y - shift) * size, r * size * share) for x, y, r in tufts], colour, 0.55)


def tree(site: Site, at: Spot, size: float = 1, fruit: str = "", leaves: str = "") -> None:
    leaves, crown = leaves or darker(site.green, 0.28), (at[0], at[1] - 6.5 * size)
    site.cast_round((at[0] + 2 * size, at[1]), 3.4 * size)
    site.strokes([placed(at, (0, 0, 0.2, -3, -1, -5), size), placed(at, (0.2, -3, 1.4, -5), size)], WOOD, 0.7 * size)
    tufts = (-2.4, 0.6, 2), (2.4, 0.6, 2), (0, 0.8, 2.2), (-1.3, -1.6, 2.2), (1.3, -1.5, 2.1)
    for shift, share, colour in (0, 1, shaded(leaves, 0.6)), (0.45, 0.74, shaded(leaves, -0.14)):
        site.blobs(crown, [((x - shift) * size, (y - shift) * size, r * size * share) for x, y, r in tufts], colour)
    if fruit:
        spots = (-3, 0.8), (-1.8, -1.6), (-0.8, 0.4), (0.3, -2.6), (1.2, 1.5), (1.6, -0.8), (3.1, 0.5)
        site.blobs(crown, [(x * size, y * size, 0.5 * size) for x, y in spots], fruit, edged=True)


def bushes(site: Site, *spots: Spot, blossom: str = "") -> None:
    for at in spots:
        site.cast_round(at, 1.8, 1.5)
        site.blobs(at, [(-1, -0.6, 1.1), (1, -0.6, 1.1), (0, -1.2, 1.3)], darker(site.green, 0.38))
        site.blobs(at, [(-1.2, -0.9, 0.7), (-0.2, -1.5, 0.8)], darker(site.green, 0.12))
        if blossom:
            site.blobs(at, [(-1.2, -0.7, 0.36), (0, -1.8, 0.36), (1.1, -0.9, 0.36), (0.1, -0.5, 0.36)], blossom)


def person(site: Site, at: Spot, cloak: str, size: float = 1, tunic: str = WHITE) -> None:
    skin = mix(site.stone, WOOD, 0.2 + at[0] * 7 % 3 / 7)
    site.cast_round(at, 0.7 * size, 2.4 * size)
    site.strokes([placed(at, (x, 0, x, -1), size) for x in (-0.3, 0.3)], skin, 0.3 * size)
    site.face(placed(at, (-0.8, -0.6, -0.7, -2.7, -0.3, -3.1, 0.3, -3.1, 0.7, -2.7, 0.8, -0.6), size), tunic)
    site.face(placed(at, (0.1, -3.1, 0.75, -2.8, 0.95, -0.7, -0.1, -0.9, -0.8, -1.6), size), cloak, edged=False)
    site.blobs(at, [(0.05 * size, -3.75 * size, 0.55 * size)], site.dark)
    site.blobs(at, [(-0.08 * size, -3.55 * size, 0.47 * size)], skin)


def crowd(site: Site, *spots: Spot) -> None:
    for at, cloak in zip(spots, cycle((site.red, darker(site.water, 0.25), site.gold, site.purple)), strict=False):
        person(site, at, cloak)


def statue(site: Site, at: Spot, size: float, fill: str) -> None:
    """A figure in a toga, with a staff."""
    arm = -0.9, -7.9, -1.8, -6.5, -2.7, -7, -2.9, -6.4, -1.7, -5.6, -1, -6.4
    site.strokes([placed(at, (-2.2, 0, -2.9, -10), size)], darker(site.gold, 0.2), 0.25 * size)
    body = -1.3, 0, -1.1, -4, -1.3, -7.6, -0.4, -8.2, 0.5, -8.2, 1.5, -7.6, 2, -5, 1.9, -2.4, 1.3, -2.6, 1.4, 0
    for outline in arm, body:
        site.face(placed(at, outline, size), fill)
    site.face(placed(at, (0.9, -8, 1.5, -7.6, 2, -5, 1.9, -2.4, 1.3, -2.6, 1.4, 0, 0.5, 0), size), shaded(fill), False)
    folds = (placed(at, (0.9, -8 + drop, 0.2, -6 + drop * 1.3, -1.15, -5.2 + drop * 1.5), size) for drop in (0, 1, 2))
    site.strokes(folds, shaded(fill, 1.5), 0.13 * size)
    site.blobs(at, [(0, -9 * size, 0.75 * size)], fill, 1.2, edged=True)
    site.blobs(at, [(x * size, (-9.6 + x * x * 0.6) * size, 0.24 * size) for x in spaced(-0.7, 0.7, 5)], site.gold)


def sheep(site: Site, *spots: Spot) -> None:
    for at in spots:
        site.cast_round(at, 1.3, 1)
        site.strokes([placed(at, (x, 0, x, -1)) for x in (-0.7, 0.7)], site.dark, 0.25)
        site.blobs(at, [(-0.6, -1.3, 0.8), (0.6, -1.3, 0.8), (0, -1.5, 0.8)], WHITE)
        site.blobs(at, [(-1.5, -1.6, 0.5)], site.dark, 0.8)


def amphorae(site: Site, *spots: Spot) -> None:
    body = -0.5, -3.2, -0.5, -3.2, -0.2, -2.5, -1.3, -2, -0.3, 0, -0.3, 0, 0.3, 0, 0.3, 0, 1.3, -2, 0.2, -2.5, 0.5, -3.2
    for at in spots:
        site.cast_round(at, 0.6, 2)
        site.strokes([placed(at, (-0.8, -2, -0.9, -2.8, 0.9, -2.8, 0.8, -2))], shaded(site.tiles), 0.18)
        site.paint(smooth(placed(at, body)), site.tiles)


def fire(site: Site, at: Spot, size: float) -> None:
    for share, colour in (1, site.red), (0.72, site.gold), (0.38, lighter(site.gold, 0.7)):
        site.paint(smooth(placed(at, _FLAME, size * share)), colour, edged=False)


def brazier(site: Site, at: Spot, size: float = 0.5) -> None:
    site.face(placed(at, (-1.6, 0, -0.5, -3, -2.8, -5, 2.8, -5, 0.5, -3, 1.6, 0), size), darker(site.gold, 0.25))
    fire(site, (at[0], at[1] - 5 * size), size)


def smoke(site: Site, at: Spot, size: float = 1, colour: str = WHITE) -> None:
    puffs = (0, -0.6, 0.8), (0.7, -2, 1.2), (2.2, -3.4, 1.7), (4.6, -4.4, 2.1), (7.2, -4.6, 1.5)
    for shift, fill in (0, shaded(colour, 0.5)), (0.3, colour):
        site.blobs(at, [((x - shift) * size, (y - shift) * size, (r - shift) * size) for x, y, r in puffs], fill, 0.85)


def pennant(site: Site, at: Spot, colour: str, height: float = 4.5) -> None:
    top = raised(at, height)
    site.strokes([(at, top)], site.dark, 0.2)
    site.face(placed(top, (0, 0, 1.4, -0.1, 3.2, 0.9, 1.5, 1.2, 0, 1.7)), colour)


def standard(site: Site, at: Spot, colour: str, height: float = 13) -> None:
    """A banner that hangs from a crossbar."""
    top = raised(at, height)
    site.cast_round(at, 0.4, height / 2)
    site.strokes([(at, top), placed(top, (-2, 1.2, 2, 1.2))], darker(site.gold, 0.4), 0.35)
    site.face(placed(top, (-1.7, 1.3, 1.7, 1.3, 1.7, 8, 0, 6.8, -1.7, 8)), colour)
    site.blobs(top, [(0, 0, 0.6), (0, 3.8, 0.8)], lighter(site.gold, 0.4), edged=True)


def garland(site: Site, start: Spot, end: Spot, blossoms: Sequence[str]) -> None:
    spots = [raised(between(start, end, at), -1.8 * math.sin(math.pi * at)) for at in spaced(0, 1, 9)]
    site.blobs((0, 0), [(x, y, 0.55) for x, y in spots], darker(site.green, 0.3))
    for at, colour in zip(spots[::2], cycle(blossoms), strict=False):
        site.blobs(at, [(0, 0, 0.45)], colour)


def fence(site: Site, start: Spot, end: Spot) -> None:
    feet = [between(start, end, at) for at in spaced(0, 1, int(math.dist(start, end) / 2.2) + 1)]
    rails = [(raised(start, up), raised(end, up)) for up in (0.9, 1.9)]
    site.strokes([*rails, *((foot, raised(foot, 2.5)) for foot in feet)], darker(site.timber, 0.15), 0.3)


def fountain(site: Site, at: Spot, radius: float = 3.4) -> None:
    site.cast_round(at, radius, 1.2)
    basin = site.drum(at, radius, 1.1, site.marble)
    site.disc(basin, radius - 0.6, site.water)
    bowl = site.drum(site.drum(basin, 0.4, 2.2, site.marble), 1.4, 0.4, site.marble, site.water)
    jets = (placed(bowl, (0, 0, 0.3 * way, -1.8, way, -2, 1.8 * way, -0.6, 2.1 * way, 2.2)) for way in (-1, 1))
    site.strokes(jets, lighter(site.water, 0.55), 0.28)


def stall(site: Site, x: float, y: float, colour: str) -> None:
    frame = Cuboid(x, y, 10, 5.5, 6.6)
    site.posts(frame)
    person(site, seen(x + 5, y + 3.6), colour)
    counter = site.block(Cuboid(x + 0.3, y - 1, 9.4, 2.8, 2), site.timber)
    for at, fruit in enumerate((site.red, darker(site.green, 0.1), site.gold, site.purple)):
        heap = (-0.5, 0, 0.5), (0.5, 0.1, 0.5), (0, -0.6, 0.5)
        site.blobs(seen(x + 1.6 + 2.3 * at, y + 0.2, counter.top + 0.3), heap, fruit, edged=True)
    site.awning(frame, colour)
