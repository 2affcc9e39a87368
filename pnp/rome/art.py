"""Finds and draws the picture for any of Rome's buildings. Those of residences and aqueducts are here."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from pnp.draw.colour import WHITE, WOOD, darker, lighter, mix
from pnp.draw.pen import Box, Pen
from pnp.rome import production, props, public
from pnp.rome.architecture import Site, arch
from pnp.rome.landscape import draw_landscape
from pnp.rome.scene import Cuboid, placed, seen, shaded, smooth, spaced, through
from pnp.rome.temples import temple
from scorer.rome.deck import Building, Deck

PICTURE = (50.0, 36.0)  # Of a building alone, as the page and the sheets show it.
_CLOSE_UP = Box(-29, -32, 58, 58 * PICTURE[1] / PICTURE[0])
_WHOLE = Box(-52, -34, 100, 48)  # Enough for a card with the widest bleed.


def _cottage(site: Site) -> None:
    lane = -6, 1, -1, 2, -4, 7, 4, 16, -10, 18, -11, 7
    site.lay(smooth(placed((0, 0), lane)), mix(site.stone, site.ochre, 0.4))
    props.pine(site, (17, -6), 19)
    props.cypresses(site, (-19, -5))
    home = site.house(Cuboid(-12, -2, 20, 12, 9), site.marble)
    site.door(home.front, 7.5, 5.6)
    chimney = site.block(Cuboid(1, 2, 2, 2, 3.6, 11), site.stone)
    props.smoke(site, seen(2, 3, chimney.top), 0.8)
    shed = Cuboid(8.5, 0, 6, 6, 4.6)
    props.amphorae(site, (10.6, 1), (12.8, 0.6))
    site.posts(shed)
    site.awning(shed, site.ochre)
    props.bushes(site, (-13, 0.6), (2, 3.4), (5.4, 4), blossom=lighter(site.red, 0.3))
    props.fence(site, (-30, -2), (-15, 1))
    props.sheep(site, (-23, 4), (-18, 6), (20, 4))
    props.person(site, (-8, 4), site.red, 1.1)


def _town_house(site: Site) -> None:
    site.paving(-25, -14, 50, 22)
    props.cypresses(site, (-21, -5), (24, -4))
    tall = site.house(Cuboid(-15, 0, 17, 12, 19), site.ochre)
    site.door(tall.front, 8.5)
    balcony = site.block(Cuboid(-14, -2, 15, 2, 0.6, 6.8), site.timber)
    rails = [(balcony.front(at, 0), balcony.front(at, 2.4)) for at in spaced(0, 15, 13)]
    site.strokes([*rails, (balcony.front(0, 2.4), balcony.front(15, 2.4))], WOOD, 0.28)
    low = site.house(Cuboid(2, -1, 14, 12, 12.5), mix(site.red, site.stone, 0.55))
    site.arches(low.front, (0, 14), 2, 0, 4.8)
    site.awning(Cuboid(2.4, -4.6, 13.2, 3.6, 5), darker(site.water, 0.2))
    props.amphorae(site, (15, 4), (17, 3.2))
    props.fountain(site, (-20, 2.6), 3)
    props.crowd(site, (-11, 4), (-8.6, 4.6), (3, 6))


def _villa(site: Site) -> None:
    site.paving(-13, -17, 23, 24)
    props.pine(site, (20, -9), 18)
    site.house(Cuboid(-22, 8, 41, 10, 13), site.marble)
    site.house(Cuboid(-7, 9, 11, 9, 19), site.marble)
    for x in -23, 10:
        wing = site.walls(Cuboid(x, -6, 10, 14, 8), site.ochre)
        site.gabled_roof(wing, 3.4, site.marble, site.red)
        if x < 0:
            site.portico(Cuboid(-9, 4, 15, 4, 8), 4, site.red)
            site.pool(Cuboid(-8, -13, 13, 10, 0.7))
    props.statue(site, seen(-1.5, -8, 0.7), 0.55, WHITE)
    props.cypresses(site, (-27, 2), (21, 4), (25, 2), height=12)
    props.bushes(site, (-22, 2.4), (-18, 3.2), (7, 6.6), (11, 7.4), blossom=WHITE)


def _residence(site: Site) -> None:
    value = site.building.value
    (_cottage if value <= 2 else _town_house if value == 3 else _villa)(site)


def _arcade(site: Site, span: Cuboid, pitch: int) -> None:
    """A wall with open arches. Copies of it, one behind the other, give it its thickness."""
    middles = range(pitch // 2, int(span.width), pitch)
    half, high = pitch * 0.36, span.height - 1.3
    for depth in spaced(span.depth, 0, 4):
        wall = span._replace(y=span.y + depth).front
        openings = [spot for at in middles for spot in arch(wall, at, half, 0, high, half)]
        outline = [wall(0, span.height), wall(0, 0), *openings, wall(span.width, 0), wall(span.width, span.height)]
        site.face(outline, shaded(site.stone, 1.2) if depth else site.stone, edged=not depth)
    for at in middles:
        inner, outer = (arch(span.front, at, half + rim, 0, high + rim, half + rim)[1:-1] for rim in (0, 1))
        site.strokes([*zip(inner, outer, strict=True), outer], shaded(site.stone, 0.9))
    site.block(span.above(0.7, 0.3), site.marble)


def _aqueduct(site: Site) -> None:
    river = 9, -12, 9, -12, 13, -12, 13, -12, 5, -6, 9, 1, 2, 10, 8, 26, -26, 26, -14, 8, -3, 0, -2, -7
    site.lay(smooth(placed((0, 0), river)), site.water, lighter(site.stone, 0.2), 0.7)
    ripples = (through(placed(at, (0, 0, 2.4, 0))) for at in ((1, -3), (-2, 2), (2, 4), (-8, 6), (3, -7)))
    site.lay(" ".join(ripples), None, WHITE, 0.2)
    props.cypresses(site, (-13, -8), (16, -7), height=7)
    lower = Cuboid(-63, 0, 126, 3.4, 13)
    for left, right in pairwise(range(-63, 64, 14)):
        site.cast(Cuboid(right - 2, 0, 4, 3.4, 0).plan(0), (right - left) / 2)
    _arcade(site, lower, 14)
    upper = lower._replace(z=13.7, height=6.6)
    _arcade(site, upper, 6)
    channel = site.block(lower._replace(z=21, height=1.6, depth=4.6), site.stone)
    site.face(channel.above(0, -0.7).plan(channel.top), site.water)
    props.bushes(site, (-20, -1.6), (19, 6), (8, 4))
    props.sheep(site, (-24, 4), (-19, 5.4))
    props.person(site, (-28, 3), site.timber)


def _plain_or_special(plain: Callable[[Site], None], special: Callable[[Site], None]) -> Callable[[Site], None]:
    return lambda site: (special if site.building.unique else plain)(site)


# By id, then by public colour, then by kind: a building of a user's own gets the nearest picture.
_PICTURES: Mapping[str, Callable[[Site], None]] = {
    "farm": production.farm,
    "vineyard": production.vineyard,
    "kiln": production.kiln,
    "sculptor": production.sculptor,
    "harbour": production.harbour,
    "market": _plain_or_special(public.market, public.forum),
    "arena": _plain_or_special(public.arena, public.colosseum),
    "school": _plain_or_special(public.school, public.university),
    "baths": _plain_or_special(public.baths, public.imperial_baths),
    "production": production.mint,
    "residence": _residence,
    "aqueduct": _aqueduct,
    "temple": temple,
}


def draw_site(pen: Pen, deck: Deck, building: Building) -> None:
    """The building and what stands about it, with no landscape. The middle of its ground is at the origin."""

    def draw() -> None:
        site = Site(deck, building)
        next(_PICTURES[key] for key in (building.id, building.colour, building.kind) if key in _PICTURES)(site)
        site.draw(pen)

    pen.stamp(("site", building.id, building.name), draw)


def draw_scene(pen: Pen, deck: Deck, building: Building) -> None:
    """The building in its landscape, which the caller clips."""
    pen.stamp(("landscape", building.id), lambda: draw_landscape(pen, deck, building, _WHOLE))
    draw_site(pen, deck, building)


def draw_building(pen: Pen, deck: Deck, building: Building) -> None:
    """A close-up, of the size `PICTURE`."""
    scale = PICTURE[0] / _CLOSE_UP.width
    with pen.clipped(Box(0, 0, *PICTURE)), pen.at(-_CLOSE_UP.x * scale, -_CLOSE_UP.y * scale, scale=scale):
        draw_scene(pen, deck, building)
