"""A picture for each colour of public building, and for its special form."""

from itertools import cycle, pairwise

from pnp.draw.colour import WHITE, darker, lighter, mix
from pnp.rome import props
from pnp.rome.architecture import Site, arch
from pnp.rome.scene import Cuboid, Spot, placed, raised, round_wall, seen, shaded, spaced

_TIER = 5.2


def market(site: Site) -> None:
    site.paving(-26, -17, 50, 34)
    props.pine(site, (22, -8), 17)
    hall = site.block(Cuboid(-20, 8, 32, 8, 12), site.ochre)
    site.arches(hall.front, (0.5, 31.5), 6, 0, 5.4)
    site.windows(hall.front, 32, 7.8, site.red)
    site.hipped_roof(hall, 3.4)
    for x, y, colour in (-21, -4, site.red), (-7, -4, darker(site.gold, 0.08)), (8, -2, darker(site.water, 0.15)):
        props.stall(site, x, y, colour)
    props.amphorae(site, (19.5, 3), (21.5, 3.8), (-24, 1))
    props.crowd(site, (-18, 2.6), (-15.6, 3.4), (-6, 4), (2.4, 5.4), (11, 6))


def forum(site: Site) -> None:
    site.paving(-29, -19, 56, 40)
    basilica = site.block(Cuboid(-27, 10, 44, 9, 13), site.stone)
    site.arches(basilica.front, (0.5, 43.5), 10, 0, 5.4)
    site.arches(basilica.front, (0.5, 43.5), 10, 7.4, 11.4)
    site.hipped_roof(site.cornice(basilica), 3.4)
    site.portico(Cuboid(-13, 1, 19, 12, 12.5), 6, site.gold, roof=darker(site.gold, 0.12))
    props.stall(site, -23, -12, site.red)
    plinth = site.block(Cuboid(15, 2, 5, 5, 4), site.marble)
    foot = seen(17.5, 4.5, plinth.top)
    site.column(foot, 20, half=1.3)
    site.strokes((placed(raised(foot, up), (-1.1, 0.4, 1.1, -0.4)) for up in range(2, 18, 2)), shaded(site.stone), 0.16)
    props.statue(site, raised(foot, 20), 0.66, site.gold)
    props.fountain(site, (7, 5))
    props.crowd(site, (-11, 4), (-8.6, 4.8), (-2, 5.4), (13.6, 6), (22, 5.4), (24, 6))


def _bays(site: Site, centre: Spot, radius: float, tiers: dict[int, int], step: int) -> None:
    """Part of an outer wall: how many tiers stand at each angle. The fourth is an attic."""
    wall = round_wall(centre, radius)
    for start, count in tiers.items():
        end, stone = start + step, shaded(site.stone, round(min(1.1, max(0, (start + 15) / 75)), 1))
        top = _TIER * count
        site.face((wall(start, 0), wall(end, 0), wall(end, top), wall(start, top)), stone)
        for tier in range(count):
            low, middle = tier * _TIER, start + step / 2
            if tier < 3:
                site.face(arch(wall, middle, step * 0.29, low + 0.2, low + 3.9, 1.2), site.dark, edged=False)
            else:
                site.patch(wall, middle - 2, middle + 2, low + 1.6, low + 3, site.dark)
            if tier == 1:
                site.patch(wall, middle - 0.8, middle + 0.8, low + 0.2, low + 2.4, site.marble)
            site.patch(wall, start, end, low + _TIER - 0.9, low + _TIER - 0.5, shaded(stone, 0.9))
            site.patch(wall, start, end, low + _TIER - 0.5, low + _TIER, shaded(stone, -0.6))


def _stands(site: Site, rim: Spot, radius: float) -> None:
    """Rows of spectators round the sand, where two gladiators fight."""
    site.disc(rim, radius, site.marble)
    clothes = cycle((site.red, WHITE, site.purple, site.gold, darker(site.water, 0.2)))
    for row in range(4):
        middle, reach = (rim[0], rim[1] + row * 0.5), radius - 1.2 - row * 1.9
        site.disc(middle, reach, shaded(site.stone, 0.9 - row % 2 * 0.5))
        seats = [round_wall(middle, reach - 0.9)(at, 0) for at in range(70 + row * 3, 290, 6)]
        for first in range(5):
            site.blobs((0, 0), [(x, y, 0.36) for x, y in seats[(first + row) % 5 :: 5]], next(clothes))
    site.disc((rim[0], rim[1] + 1.8), radius - 8.6, darker(site.red, 0.25))
    site.disc((rim[0], rim[1] + 2.5), radius - 9, lighter(site.ochre, 0.2))
    for way, colour in (-1, site.red), (1, darker(site.water, 0.3)):
        feet = rim[0] + 2.2 * way, rim[1] + 3.4
        props.person(site, feet, colour, 0.9, site.gold)
        site.strokes([placed(feet, (-0.6 * way, -2, -2.3 * way, -3.6))], site.dark, 0.2)


def arena(site: Site) -> None:
    centre, radius = (-1, -2.5), 19
    props.cypresses(site, (22, -7), (25.5, -5), (-24, -3))
    site.cast_round(centre, radius, 10)
    for at in range(100, 261, 32):
        props.pennant(site, round_wall(centre, radius - 0.5)(at, 2 * _TIER), site.red)
    _stands(site, raised(centre, 2 * _TIER), radius)
    _bays(site, centre, radius, dict.fromkeys(range(-90, 90, 15), 2), 15)
    props.crowd(site, (-19, 4.6), (-16.6, 5.6), (17, 6), (19.6, 5))


def colosseum(site: Site) -> None:
    """With its outer wall broken off, as everyone knows it."""
    centre, radius = (1, -1.2), 22
    site.paving(-30, -20, 60, 40)
    site.cast_round(centre, radius, 14)
    wall = round_wall(centre, radius)
    for start, end in pairwise(range(150, 271, 12)):  # The far side, from within.
        site.face((wall(start, 0), wall(end, 0), wall(end, 4 * _TIER), wall(start, 4 * _TIER)), shaded(site.stone, 0.7))
        site.face(arch(wall, start + 6, 3.2, 16, 19.4, 1), site.dark, edged=False)
    for start, end in pairwise(range(102, 151, 12)):
        high = (2.2 + (start - 102) / 30) * _TIER
        site.face((wall(start, 0), wall(end, 0), wall(end, high), wall(start, high)), shaded(site.stone, 0.35))
    _stands(site, raised(centre, 2 * _TIER + 1.5), radius - 0.6)
    site.face([*(wall(at, 2 * _TIER + 1.5) for at in range(-90, 91, 12)), wall(90, 0), wall(-90, 0)], site.stone)
    tiers = {at: 4 if at < -36 else 3 if at < -24 else 2 for at in range(-90, 90, 12)}
    _bays(site, centre, radius, tiers, 12)
    for at in -66, -44, 222, 246:
        props.pennant(site, wall(at, 4 * _TIER), site.gold, 3.4)
    props.crowd(site, (-24, 4), (-21.6, 5.4), (22, 6), (24.6, 4.6))


def school(site: Site) -> None:
    site.paving(-15, -14, 34, 14)
    props.cypresses(site, (-22, -6), (-18.5, -8))
    site.house(Cuboid(-16, 3, 27, 11, 12.5), site.marble)
    porch = site.colonnade(Cuboid(-9, -2, 13, 5, 8), 4)
    site.gabled_roof(porch, 3.6, site.marble, site.green, darker(site.green, 0.1))
    props.tree(site, (20, 0), 1.7)
    board = site.block(Cuboid(11, -6, 6.4, 0.4, 4.2, 1.8), site.timber)
    site.strokes([(board.front(at, 0), board.front(at, -1.8)) for at in (0.6, 5.8)], site.dark, 0.35)
    site.patch(board.front, 0.4, 6, 0.4, 3.8, darker(site.green, 0.6))
    site.strokes([[board.front(*at) for at in ((1.4, 1), (5, 1), (1.4, 3.3), (1.4, 1))]], WHITE, 0.18)
    props.person(site, (16, 6), site.purple, 1.25)
    for x, colour in zip(spaced(-12, 2, 5), cycle((site.red, site.gold, site.water)), strict=False):
        props.person(site, (x, 5 + x * 0.12), colour, 0.85)


def university(site: Site) -> None:
    site.paving(-26, -16, 52, 30)
    copper = mix(site.green, site.water, 0.12)
    hall = site.block(Cuboid(-24, 3, 46, 11, 11), site.stone)
    site.arches(hall.front, (1, 45), 10, 2.4, 8.4, darker(copper, 0.55))
    site.arches(hall.side, (0.5, 10.5), 2, 2.4, 8.4, darker(copper, 0.6))
    site.hipped_roof(site.cornice(hall), 3, darker(copper, 0.15))
    site.dome(site.rotunda(seen(-1, 8, 13), 9, 4.6, site.marble), 8.6, copper)
    site.portico(Cuboid(-10, -5, 18, 8, 10), 6, darker(copper, 0.2), roof=darker(copper, 0.15))
    for x in -18, 16:
        plinth = site.block(Cuboid(x - 1.5, -8.5, 3, 3, 2.6), site.marble)
        props.statue(site, seen(x, -7, plinth.top), 0.66, site.gold)
    props.crowd(site, (-14, 5), (-11.6, 5.6), (18, 6), (20.4, 5.4))


def _bathers(site: Site, *spots: Spot) -> None:
    for at in spots:
        site.blobs(at, [(0, 0, 1.4)], lighter(site.water, 0.55), 0.36)
        site.blobs(at, [(0, -0.3, 0.8)], site.stone, 0.6)
        site.blobs(at, [(0, -1.15, 0.55)], site.dark)
        site.blobs(at, [(-0.1, -0.95, 0.46)], site.stone)


def baths(site: Site) -> None:
    site.paving(-19, -16, 38, 24)
    props.cypresses(site, (-21, -5), (21, -5), (24.6, -3))
    hall = site.block(Cuboid(-15, 3, 25, 13, 9), site.marble)
    site.arches(hall.front, (0.5, 24.5), 4, 0, 7, darker(site.water, 0.5))
    site.arches(hall.side, (0.5, 12.5), 2, 2.6, 7, darker(site.water, 0.6))
    roof = site.cornice(hall)
    site.dome(site.rotunda(seen(-4, 9.5, roof.top), 6.6, 4.2, site.stone), 6.4, darker(site.water, 0.1))
    chimney = site.block(Cuboid(6.5, 11, 2, 2, 4, roof.top), site.tiles)
    props.smoke(site, seen(7.5, 12, chimney.top))
    site.pool(Cuboid(-13, -12, 25, 12, 0.9))
    _bathers(site, (-9, 0), (-3, 2.2), (4, 1.6))
    props.amphorae(site, (14, 3))
    props.person(site, (-19.6, 3), site.water)


def imperial_baths(site: Site) -> None:
    site.paving(-28, -18, 56, 34)
    blue = darker(site.water, 0.12)
    for x, width, height in (-24, 14, 9), (-10, 19, 15), (9, 14, 9):
        hall = site.block(
            Cuboid(x, 3 if height > 9 else 4, width, 13, height), site.marble if height > 9 else site.stone
        )
        site.arches(hall.front, (0.5, width - 0.5), 3, 0, 6.6, darker(site.water, 0.55))
        if height > 9:  # The great half-round window of Roman baths.
            site.arches(hall.front, (0, width), 1, 8.4, 14, darker(site.water, 0.3))
            site.strokes([(hall.front(at, 8.4), hall.front(at, 13.7)) for at in (7.5, 11.5)], site.marble, 0.7)
        else:
            site.arches(hall.side, (0.5, 12.5), 2, 2, 6.6, darker(site.water, 0.6))
        roof = site.cornice(hall)
        base = site.drum(seen(x + width / 2, 10, roof.top), width * 0.4, 1.4, site.marble)
        site.dome(base, width * 0.38, site.gold if height > 9 else blue)
    site.pool(Cuboid(-20, -13, 39, 13, 0.9))
    props.fountain(site, (-3, 2.4), 2.6)
    _bathers(site, (-16, -0.8), (-10, 1.6), (5, 2.6), (10, 4.4))
    for at in (-25, 2), (20, 4):
        props.statue(site, site.drum(at, 1.4, 2.2, site.marble), 0.62, site.gold)
