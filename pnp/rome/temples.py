"""A picture for each house temple, with what its god was known for."""

from collections.abc import Callable
from itertools import cycle, pairwise

from pnp.draw.colour import GREY, INK, WHITE, darker, lighter, mix
from pnp.rome import props
from pnp.rome.architecture import Site
from pnp.rome.scene import Cuboid, Spot, placed, raised, seen, shaded, smooth, spaced, through
from scorer.rome.deck import PUBLIC_COLOURS


def _round_steps(site: Site, centre: Spot, radius: float) -> Spot:
    site.cast_round(centre, radius, 14)
    for wider in 2.4, 1.2, 0:
        centre = site.drum(centre, radius + wider, 0.8, site.stone)
    return centre


def _vesta(site: Site) -> None:
    """Round, with the city's hearth."""
    props.cypresses(site, (-19, -6), (17, -7), (21, -4), (25, -6), height=17)
    floor = _round_steps(site, (0, -0.5), 11.6)
    site.drum(floor, 8, 14, shaded(darker(site.tiles, 0.35)))
    props.brazier(site, (0, floor[1] + 3.4), 0.85)
    site.round_colonnade(floor, 10.4, 14, (-88, 88, -62, 62, -40, 40, -20, 20))
    eaves = site.drum(raised(floor, 14), 11.4, 1.7, site.marble)
    site.turned(eaves, [(12.4, 0), (1.6, 7.6)], darker(site.gold, 0.12), 16)
    props.smoke(site, site.drum(raised(eaves, 7.4), 1.6, 1, site.marble, site.dark), 0.9)
    for at in (-17, 4), (-19.6, 3), (17.6, 5):
        props.person(site, at, lighter(site.purple, 0.6), 1.1)


def _wheat(site: Site, spots: list[Spot], size: float) -> None:
    site.strokes([placed(at, (0, 0, 0.3, -5), size) for at in spots], darker(site.gold, 0.35), 0.16 * size)
    for at in spots:
        grains = [((0.3 + way * 0.3) * size, -up * size, 0.3 * size) for up in (3.4, 4.1, 4.8) for way in (-1, 1)]
        site.blobs(at, [*grains, (0.3 * size, -5.4 * size, 0.28 * size)], lighter(site.gold, 0.25), 1.5, edged=True)


def _ceres(site: Site) -> None:
    """Low and wide, on red columns, in a field of wheat."""
    site.lay(through([(-60, -11), (60, -11), (60, 30), (-60, 30)]) + " h", site.gold)
    furrows = (through([seen(x, -40), seen(x, 31 + x / 2.05)]) for x in range(-60, 50, 3))
    site.lay(" ".join(furrows), None, darker(site.gold, 0.14), 0.4)
    site.blobs((20, -23), [(0, 0, 4.4)], lighter(site.gold, 0.55))
    emblem = site.portico(Cuboid(-14, -3, 24, 15, 10.5), 4, site.gold, lighter(site.red, 0.12), site.ochre)
    site.blobs(emblem, [(0, 0, 1)], WHITE, edged=True)
    _wheat(site, [(x, 7 + x * 7 % 4) for x in (-33, -30, -27, -24, -21, 17, 20, 23, 26, 29)], 2.1)


def _janus(site: Site) -> None:
    """A gateway, under a head that looks both ways."""
    site.paving(-8, -30, 14, 56)
    site.paving(-45, -1, 90, 8)
    props.pine(site, (21, -7), 15)
    props.cypresses(site, (-19, -7))
    gate = site.masonry(Cuboid(-12, -3, 21, 12, 13), site.marble)
    site.arches(gate.front, (2, 19), 1, 0, 11, shaded(site.stone, 2))
    site.face([gate.front(*at) for at in ((8.6, 0), (15.6, 0), (15.6, 7), (14, 8), (10, 8), (8.6, 6.4))], site.ochre)
    site.arches(gate.side, (1, 11), 1, 0, 10)
    for at in 1, 3.8, 17.2, 20:
        site.column(gate.front(at, 0), 13)
    neck = seen(-1.5, 3, site.cornice(gate).top)
    profile = 0, -11, 2.8, -10.4, 3.9, -8.4, 3.7, -7.4, 5, -5.5, 3.9, -5.2, 4.2, -4.4, 4, -2.4, 2, -2.6, 1.9, -1.4, 4, 0
    for way, fill in (-1, site.gold), (1, darker(site.gold, 0.16)):
        site.face([*((neck[0] + way * x, y) for x, y in placed((0, neck[1]), profile)), (neck[0], neck[1] + 0.6)], fill)
    curls = (0, -10.8, 1.4), (-2, -10.4, 1.2), (2, -10.4, 1.2), (-0.8, -8.8, 1), (0.8, -8.8, 1), (0, -7, 1.1)
    site.blobs(neck, [*curls, (-2.7, -7.2, 0.35), (2.7, -7.2, 0.35)], darker(site.gold, 0.42), edged=True)
    props.crowd(site, (-8, 5), (16, 4), (-21, -0.6))


def _vulcan(site: Site) -> None:
    """Of dark stone, below a volcano."""
    rock, crater = shaded(GREY, 0.8), (14, -22)
    site.lay(through([(-60, -11), (60, -11), (60, 30), (-60, 30)]) + " h", mix(rock, site.ochre, 0.36))
    site.face(placed(crater, (-24, 13, -10, 7, -3.6, 0, 3.6, 0, 11, 8, 30, 15, 4, 18)), rock)
    site.face(placed(crater, (1, 0, 3.6, 0, 11, 8, 30, 15, 4, 18, 5, 9)), shaded(rock), edged=False)
    lava = -3.6, 0, -6, 4, -2.4, 2, -1, 7, -2, 14, 1.4, 8, 0.8, 2.4, 4, 5, 8, 10, 5, 3, 3.6, 0
    site.paint(smooth(placed(crater, lava)), site.red, edged=False)
    props.smoke(site, (16, -25), 1.05, lighter(GREY, 0.25))
    site.disc(crater, 3.6, site.gold)
    props.fire(site, crater, 1.05)
    site.portico(Cuboid(-18, -5, 18, 13, 11), 4, site.red, lighter(GREY, 0.3), darker(GREY, 0.25))
    anvil = -6.4, -5.4, 4, -5.4, 4, -4, 1.8, -3.2, 1.8, -1.6, 3.4, 0, -3.4, 0, -1.8, -1.6, -1.8, -3.2, -4, -3.8
    site.cast_round((17, 4), 3.4, 4)
    site.face(placed((17, 4), anvil), lighter(INK, 0.1))
    site.strokes([placed((17, 4), (-2.6, -5.8, 2.6, -5.8))], site.gold, 0.8)
    props.brazier(site, (-23, 2.6))
    props.brazier(site, (1, 5.4))


def _concordia(site: Site) -> None:
    """The widest, with a banner for each colour of public building."""
    site.paving(-28, -16, 56, 32)
    hall = site.masonry(Cuboid(-21, 5, 39, 10, 13), site.marble)
    site.hipped_roof(site.cornice(hall), 3.4, site.purple)
    emblem = site.portico(Cuboid(-11.5, -3, 21, 8, 13), 6, site.purple, roof=lighter(site.purple, 0.15))
    site.blobs(emblem, [(-0.7, 0, 0.9), (0.7, 0.1, 0.9)], site.gold, edged=True)
    for at, name in zip(((-23, 2), (-17.6, 3), (14, 5), (20, 4)), PUBLIC_COLOURS, strict=True):
        props.standard(site, at, site.deck.colours[name])


def _pomona(site: Site) -> None:
    """A small shrine in an orchard."""
    for at, fruit in ((-13, -7), site.gold), ((13, -8), site.red), ((24, -6), site.gold):
        props.tree(site, at, 1.45, fruit)
    floor = _round_steps(site, (0, 0.5), 6.6)
    site.round_colonnade(floor, 5.6, 12, (-150, 150))
    props.statue(site, floor, 0.72, site.gold)
    site.round_colonnade(floor, 5.6, 12, (-88, 88, -38, 38))
    site.dome(site.drum(raised(floor, 12), 6.8, 1.6, site.marble), 6.4, mix(site.green, site.water, 0.2))
    props.tree(site, (-21, 3), 1.5, site.red)
    props.tree(site, (19, 4), 1.4, site.red)
    for basket in (-12, 5), (11.6, 6):
        site.blobs(site.drum(basket, 1.6, 1.4, site.timber), [(-0.6, 0, 0.6), (0.6, 0, 0.6), (0, -0.6, 0.6)], site.red)


def _flora(site: Site) -> None:
    """An open bower, full of flowers."""
    pink = lighter(site.red, 0.55)
    blossoms = pink, WHITE, site.gold, lighter(site.purple, 0.45)
    props.tree(site, (-19, -6), 1.6, WHITE, pink)
    props.tree(site, (21, -4), 1.9, WHITE, pink)
    bower = Cuboid(-13, -3, 22, 10, 13, site.podium(-13, -3, 22, 10).top)
    props.statue(site, seen(-2.5, -1.5, bower.z), 0.85, site.gold)
    beam = site.colonnade(bower, 4, walled=False)
    for start, end in pairwise(spaced(0.8, 21.2, 4)):
        props.garland(site, bower.front(start, 12.4), bower.front(end, 12.4), blossoms)
    crown = [seen(x, y, beam.top) for y in (5.5, 2, -1.5) for x in spaced(-12, 8, 7)]
    beds = [(-25, 2), (-21, 4), (-17, 5.4), (-28, 6), (9, 6), (13, 4.6), (17, 6), (21, 4), (25, 6)]
    for at, colour in zip(crown + beds, cycle(blossoms), strict=False):
        props.bushes(site, at, blossom=colour)


def _battlements(site: Site, block: Cuboid) -> None:
    site.masonry(block, shaded(site.stone, 0.3))
    for y in block.back - 0.8, block.y:
        for x in spaced(block.x, block.right - 1.4, int(block.width / 2.4) + 1):
            site.block(Cuboid(x, y, 1.4, 0.8, 1.3, block.top), site.stone)


def _terminus(site: Site) -> None:
    """A boundary stone, where the city's walls end."""
    site.paving(-8, -30, 16, 60)
    for wall in (-48, 7, 28, 3, 7), (-20, 5, 7, 7, 13), (11, 5, 7, 7, 13), (18, 7, 26, 3, 7):
        _battlements(site, block := Cuboid(*wall))
        if block.height > 7:
            site.arches(block.front, (2, 5), 1, 8, 11)
    plinth = site.cornice(site.block(Cuboid(-3, -4, 6, 6, 4.6, site.podium(-4.5, -5, 9, 8).top), site.marble))
    foot = seen(0, -1, plinth.top)
    site.face(placed(foot, (-2.4, 0, 0.8, 0.7, 0.5, -18.6, -1.5, -19)), WHITE)
    site.face(placed(foot, (0.8, 0.7, 2.4, -0.4, 1.5, -19.2, 0.5, -18.6)), shaded(WHITE))
    site.face(placed(foot, (-1.5, -19, 0.5, -18.6, 1.5, -19.2, 0, -22)), site.gold)
    site.strokes([placed(foot, (-1.1, y, 0, y + 0.2)) for y in range(-16, -2, 2)], darker(site.gold, 0.2), 0.5)
    props.brazier(site, (-11, 3.4))
    props.brazier(site, (8, 6))


def _plain(site: Site) -> None:
    """For a designer's own temple. Its camera mark varies its width and its colour."""
    number = site.building.mark or 0
    width, columns = ((17, 4), (21, 6), (25, 6))[number % 3]
    props.cypresses(site, (-21, -4), (22, -5))
    field = (site.tiles, site.gold, site.water, site.green)[number % 4]
    site.portico(Cuboid(-width / 2 - 2, -4, width, 16, 13), columns, field, roof=field)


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


def temple(site: Site) -> None:
    named = f"{site.building.id} {site.building.name}".casefold()
    build: Callable[[Site], None] = next((build for god, build in _BY_GOD.items() if god in named), _plain)
    build(site)
