"""A picture for each production building."""

from pnp.draw.colour import WHITE, WOOD, darker, lighter, mix
from pnp.rome import props
from pnp.rome.architecture import Site, arch
from pnp.rome.landscape import HORIZON
from pnp.rome.scene import Cuboid, Spot, placed, round_wall, seen, shaded, smooth, spaced, through


def farm(site: Site) -> None:
    soil = mix(WOOD, site.ochre, 0.35)
    site.lay(through(Cuboid(-25, -19, 31, 21, 0).plan(0)) + " h", soil)
    props.pine(site, (-9, -10), 15)
    props.fence(site, seen(-25, 3), seen(4, 3))
    barn = site.walls(Cuboid(4, 7, 13, 13, 9), site.ochre)
    site.gabled_roof(barn, 4.4, site.timber)
    site.door(barn.front, 6.5, 6.4)
    crops = (
        (site.green, ""),
        (darker(site.green, 0.3), site.red),
        (site.green, ""),
        (darker(site.green, 0.2), site.gold),
    )
    for y, (leaves, fruit) in zip(spaced(-1, -16, 4), crops, strict=True):
        site.lay(through([seen(-24, y), seen(5, y)]), None, shaded(soil, 0.8), 1.1)
        for at in (seen(x, y) for x in spaced(-23, 4, 9)):
            site.blobs(at, [(-0.7, -0.4, 0.8), (0.7, -0.4, 0.8), (0, -1, 0.9)], shaded(leaves, 0.6))
            site.blobs(at, [(-0.1, -0.8, 0.65)], fruit or lighter(leaves, 0.4), edged=True)
    site.cast_round((22, 3), 3.2, 4)
    site.turned((22, 3), [(3.2, 0), (3.2, 2), (2.4, 4.2), (0.2, 6.2)], site.gold)
    props.person(site, (9, 4), site.timber, 1.15)
    site.strokes([placed((9, 4), (-1.8, 0.2, -1.2, -5, -2.2, -5))], WOOD, 0.25)


def vineyard(site: Site) -> None:
    site.lay(through(Cuboid(-27, -20, 35, 26, 0).plan(0)) + " h", mix(site.ochre, WOOD, 0.22))
    props.cypresses(site, (2, -9), (25, -4))
    site.house(Cuboid(2, 10, 7, 7, 18), site.stone)
    site.door(site.house(Cuboid(7, 6, 12, 10, 7), site.marble).front, 6)
    for y in spaced(3, -17, 4):
        site.cast([seen(-25, y), seen(5, y), seen(5, y + 1.5), seen(-25, y + 1.5)], 3)
        for at in (seen(x, y) for x in spaced(-24, 4, 8)):
            site.strokes([placed(at, (0, 0, 0.2, -3))], WOOD, 0.35)
            site.blobs(at, [(-1, -3.2, 1.2), (1, -2.9, 1.2), (0, -3.8, 1.2)], darker(site.green, 0.35))
            site.blobs(at, [(-1.1, -3.6, 0.7), (0, -4.1, 0.7)], site.green)
            site.blobs(at, [(0.6, -2.5, 0.42), (1.3, -2.5, 0.42), (0.95, -1.85, 0.42)], site.purple)
    site.cast_round((16, 4), 3.4, 3)
    vat = site.drum((16, 4), 3.4, 2.8, site.timber)
    site.disc(vat, 2.8, darker(site.purple, 0.15))
    props.person(site, (16, vat[1] + 0.6), site.purple)
    props.amphorae(site, (21.6, 4), (23.8, 3), (10.6, 5.4))


def kiln(site: Site) -> None:
    clay = mix(site.tiles, site.ochre, 0.2)
    site.lay(smooth(placed((0, 0), (-32, -2, -10, -11, 28, -8, 32, 8, -4, 12, -26, 9))), mix(site.ochre, WOOD, 0.18))
    props.pine(site, (22, -8), 16)
    shed = Cuboid(5, 6, 15, 8, 7)
    site.masonry(Cuboid(7, 7, 11, 4, 3), lighter(clay, 0.4))
    site.posts(shed)
    site.hipped_roof(shed, 3)
    centre, radius = (-7, -1.5), 11
    site.cast_round(centre, radius, 12)
    profile = (11, 0), (10.8, 4), (9.6, 8), (7.4, 11.6), (4.6, 14.2), (2.6, 15.4)
    site.turned(centre, profile, clay)
    courses = ([round_wall(centre, wide)(at, up) for at in range(-90, 91, 15)] for wide, up in profile)
    site.strokes(courses, shaded(clay, 1.3))
    props.smoke(site, site.drum((centre[0], -15.6), 2.4, 4.4, clay, site.dark), 1.5)
    for half, high, fill in (27, 8.6, site.stone), (21, 7.4, site.dark):
        site.face(arch(round_wall(centre, radius), -12, half, 0, high, 3.6), fill)
    props.fire(site, (-9.3, 2.6), 1)
    for x, y, height in (9, -3, 4.5), (17, 0, 3), (14, -8, 3):
        site.masonry(Cuboid(x, y, 6, 3.4, height), site.red)
    props.person(site, (-19, 4.6), site.timber, 1.15)


def sculptor(site: Site) -> None:
    site.paving(-20, -14, 42, 22)
    props.cypresses(site, (25, -5))
    shop = site.house(Cuboid(-23, 3, 19, 10, 9), site.ochre)
    site.arches(shop.front, (3, 16), 1, 0, 7)
    scaffold = Cuboid(11, 0, 6, 5, 18)
    site.posts(scaffold)
    for z in 7, 14:
        site.block(Cuboid(10, -0.4, 7.6, 5.8, 0.5, z), site.timber)
    site.strokes([(scaffold.front(0, low), scaffold.front(6, low + 7)) for low in (0, 7)], WOOD, 0.3)
    props.person(site, seen(12.5, 1.5, 14.5), site.red, 1.15)
    plinth = site.cornice(site.block(Cuboid(0, -3, 8.6, 7, 3.6), site.stone))
    props.statue(site, seen(4.3, 0.5, plinth.top), 2.35, WHITE)
    for block in Cuboid(-13, -10, 5, 4, 3.6), Cuboid(16, -6, 4, 3, 2.4):
        site.block(block, WHITE)
    site.column((-21, 3.6), 6)
    props.person(site, (-7, 4.6), site.timber, 1.15)


def _coins(site: Site, at: Spot, count: int) -> None:
    site.cast_round(at, 2.1, count * 0.7)
    for coin in range(count):
        at = site.drum(
            (at[0] + coin % 3 * 0.2 - 0.2, at[1]), 2.1, 0.75, darker(site.gold, 0.1), lighter(site.gold, 0.3)
        )


def mint(site: Site) -> None:
    """Also for a designer's own production building."""
    site.paving(-23, -15, 46, 30)
    props.cypresses(site, (-22, -5), (25, -5))
    hall = site.masonry(Cuboid(-16, 0, 27, 14, 14), mix(site.stone, site.deck.colours["aqueduct"], 0.5))
    site.arches(hall.front, (1, 26), 6, 9.4, 12.4)
    site.arches(hall.side, (1, 13), 3, 9.4, 12.4)
    site.hipped_roof(site.cornice(hall), 4.4, site.deck.colours["production"])
    emblem = site.portico(Cuboid(-9.5, -5, 14, 5, 8), 4, site.red, roof=site.deck.colours["production"])
    for radius, fill in (3, darker(site.gold, 0.1)), (2.3, lighter(site.gold, 0.25)):
        site.blobs(emblem, [(0, -2.6, radius)], fill, edged=True)
    bust = -1.3, -0.9, -0.6, -1.6, -1.2, -2, -1.4, -2.8, -0.8, -4, 0.5, -4.1, 1.1, -3, 0.6, -1.7, 1.2, -0.9
    site.face(placed(emblem, bust), darker(site.gold, 0.2))
    for at, count in ((17, 2), 9), ((21.4, 3.6), 5), ((13.6, 5), 3):
        _coins(site, at, count)
    for at in (-16, 3), (4, 6):
        props.person(site, at, site.red, 1.15, site.gold)
        site.strokes([placed(at, (-1.2, 0, -1.2, -6))], site.dark, 0.2)


def _ship(site: Site, at: Spot, size: float) -> None:
    site.strokes([placed(at, line, size) for line in ((0, -2, 0, -21), (-12, -6, 0, -20, 13, -5))], WOOD, 0.3 * size)
    for stripe, x in enumerate(spaced(-7.5, 5, 6)):
        cloth = x, -18.5, x + 2.5, -18.5, x + 3.7, -13, x + 2.9, -7, x + 0.4, -7, x + 1.2, -13
        site.face(placed(at, cloth, size), WHITE if stripe % 2 else site.red)
    site.strokes([placed(at, (-8.6, -18.5, 8.6, -18.5), size)], WOOD, 0.6 * size)
    hull = -12, -10, -14.6, -9, -14, -3, -9, 0.6, 9, 0.6, 13, -2, 14.4, -7, 14.4, -7, 11, -3.6, -9, -3.6, -12.6, -5.6
    site.paint(smooth(placed(at, hull, size)), darker(site.timber, 0.25))
    site.face(placed(at, (9, -1.4, 15.6, -1, 15.6, 0, 8, 0.5), size), darker(site.gold, 0.2))  # The ram.
    site.face(placed(at, (-9.6, -4.8, 9.6, -4.8, 9, -3, -9, -3), size), site.red)
    site.strokes([placed(at, (-9.8, -4.8, 9.8, -4.8), size)], site.gold, 0.4 * size)
    site.blobs(at, [(11 * size, -2.7 * size, 0.9 * size)], WHITE, 0.6)
    site.blobs(at, [(11.2 * size, -2.7 * size, 0.4 * size)], site.dark)
    site.strokes([placed(at, (x, -1.8, x - 2, 1.8), size) for x in range(-6, 9, 2)], site.stone, 0.28 * size)


def harbour(site: Site) -> None:
    sea = darker(mix(site.water, site.green, 0.18), 0.1)
    for top, share in (HORIZON - 0.4, 0.4), (-9, 0.25), (-5, 0.12), (0, 0):
        site.lay(through([(-60, top), (60, top), (60, 30), (-60, 30)]) + " h", lighter(sea, share))
    crests = [(x + row * 5 % 9, y) for row, y in enumerate(range(-9, 14, 3)) for x in range(-48, 44, 9)]
    waves = (through(placed(at, (0, 0, 0.9, -0.4, 1.8, 0, 2.7, -0.4))) for at in crests)
    site.lay(" ".join(waves), None, lighter(sea, 0.7), 0.18)
    tower = site.masonry(Cuboid(9, -3, 32, 14, 2.4), shaded(site.stone, 0.3))
    for x, width, height in (12, 9, 10), (13, 7, 6.4), (14, 5, 4.4):
        tower = site.masonry(Cuboid(x, x - 11, width, width, height, tower.top), site.marble)
        site.arches(tower.front, (width / 2 - 1.6, width / 2 + 1.6), 1, height - 3.8, height - 1)
        tower = site.block(tower.above(0.6, 0.4), site.tiles)
    props.fire(site, seen(16.5, 5.5, tower.top), 0.85)
    props.amphorae(site, (22, 2), (24.4, 2.4))
    props.person(site, (11, 0.4), site.red)
    _ship(site, (-8, 2), 1.05)
