"""What lies between the buildings. Each fills a box of the given width and depth, around the origin."""

import math
import random
from collections.abc import Callable
from functools import cache, partial

from pnp.draw.colour import CREAM, GLASS, LOSS, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import curve, ellipse, polyline, rounded
from pnp.draw.pen import Size
from pnp.opolis.buildings import across
from pnp.opolis.site import TONES, Site

_BLOSSOM = lighter(LOSS, 0.7)


def _box(w: float, d: float, radius: float = 0) -> str:
    return rounded((-w / 2, -d / 2, w, d), radius)


def _round(count: int, x: float, y: float) -> list[tuple[float, float]]:
    """Points at even steps round an ellipse with these radii."""
    return [(x * math.cos(at * math.tau / count), y * math.sin(at * math.tau / count)) for at in range(count)]


@cache
def _crown(radius: float) -> str:
    """A tree's lobed outline."""
    points = _round(21, radius, radius)
    ring = [v * (1.1 if at % 3 else 0.84) for at in range(1, 22) for v in points[at % 21]]
    return polyline(ring[-2:]) + curve(*ring)


def tree(site: Site, leaf: str = "") -> None:
    leaf = leaf or site.shades.leaves[site.tone]
    site.shadow(ellipse(-0.2, 3.5, 2.6, 0.9))
    site.pen.rect((-0.4, 0, 0.8, 4), WOOD)
    with site.pen.at(0, -0.6):
        site.pen.paint(_crown(3.5), leaf, site.edge(leaf, 0.3), 0.15)
        site.pen.paint(_crown(2.2), lighter(leaf, 0.17), at=(-0.6, -0.7))


def blossom(site: Site) -> None:
    tree(site, mix(_BLOSSOM, site.shades.ground, 0.55 * site.pen.look.low_ink))


def pine(site: Site) -> None:
    leaf = darker(site.shades.leaves[site.tone], 0.15)
    site.shadow(ellipse(-0.2, 3.5, 2, 0.7))
    site.pen.rect((-0.35, 0, 0.7, 4), WOOD)
    for top, foot, half in (-1.3, 3, 2.5), (-2.8, 0.8, 2), (-4.2, -1.2, 1.4):
        site.pen.poly((0, top, half, foot, -half, foot), leaf, site.edge(leaf, 0.3))
        site.pen.poly((0, top + 0.2, 0, foot - 0.1, 0.2 - half, foot - 0.1), lighter(leaf, 0.15))


def paving(site: Site, w: float, d: float) -> None:
    """It has no outline, which beside a road would look like another."""
    site.pen.paint(_box(w, d, min(w / 2, d / 2, 1)), site.shades.paving)


def lawn(site: Site, w: float, d: float) -> None:
    """Mown in stripes."""
    site.patch(_box(w, d), site.shades.lawn)
    site.bars(w, 0.1 - d / 2, d - 0.2, 2.4, 1.2, lighter(site.shades.lawn, 0.12))


def ring(site: Site, w: float, d: float) -> None:
    """A round path."""
    site.stroke(ellipse(0, 0, w / 2, d / 2), site.shades.paving, 1.3)


def trail(site: Site, w: float, d: float) -> None:
    """A winding path, from corner to corner."""
    path = polyline((-w / 2, d / 2)) + curve(w * 0.3, d * 0.7, -w * 0.3, -d * 0.7, w / 2, -d / 2)
    site.stroke(path, site.shades.paving, 1.3)


def _blob(w: float, d: float, seed: int) -> str:
    """A smooth, uneven outline."""
    rng = random.Random(seed)
    knots = [(x * reach, y * reach) for x, y in _round(9, w / 2, d / 2) for reach in [rng.uniform(0.68, 1.22)]]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(knots[-1:] + knots, knots, strict=False)]
    path = polyline(middles[0])
    for start, knot, end in zip(middles, knots, middles[1:] + middles, strict=False):
        path += curve(*((v + 2 * k) / 3 for point in (start, end) for v, k in zip(point, knot, strict=True)), *end)
    return path + " h"


def pond(site: Site, w: float, d: float) -> None:
    water, seed = site.shades.water, round(w * d)
    site.pen.paint(_blob(w, d, seed), water, site.pen.tint(site.shades.paving), 0.7)
    site.pen.paint(_blob(w * 0.72, d * 0.66, seed), darker(water, 0.06))
    site.pen.lines(((x - 0.7, y, x + 0.7, y) for x, y in _round(5, w / 4, d / 4)), GLASS, 0.2)


def sand(site: Site, w: float, d: float) -> None:
    site.patch(_blob(w, d, site.tone), mix(mix(CREAM, site.shades.gold, 0.4), site.shades.ground, 0.45))


def glade(site: Site, w: float, d: float) -> None:
    """Paler grass, with daisies."""
    rng = random.Random(w)
    site.pen.paint(_blob(w, d, site.tone), lighter(site.shades.ground, 0.45 if site.pen.look.low_ink else 0.24))
    site.dots(((x * rng.uniform(0.6, 1), y * rng.uniform(0.6, 1)) for x, y in _round(11, w / 2.4, d / 2.4)), WHITE, 0.4)


def pool(site: Site, w: float, d: float) -> None:
    """A long, narrow one has lanes."""
    site.patch(_box(w, d, 0.5), site.shades.wall)
    site.patch(_box(w - 1.1, d - 1.1), site.shades.water)
    if w > 12 > d:
        site.pen.lines(((1.5 - w / 2, y, w / 2 - 1.5, y) for y in across(d - 2, 1.7)), WHITE, 0.2)


def fountain(site: Site, w: float, d: float) -> None:
    site.body(ellipse(0, 0, w / 2, w / 2), site.shades.wall)
    site.pen.oval(0, 0, w * 0.4, site.shades.water)
    site.dots([(0, 0)], WHITE, w / 4.5)
    site.dots(_round(8, w / 4, w / 4), WHITE, w / 14)


def _markings(site: Site, *paths: str) -> None:
    site.pen.paint(" ".join(paths), None, site.edge(WHITE, 0.1) if site.pen.look.low_ink else WHITE, 0.2)


def pitch(site: Site, w: float, d: float) -> None:
    lawn(site, w, d)
    goals = (rounded((x, -d / 5, w / 8, d * 0.4)) for x in (-w / 2, w * 3 / 8))
    _markings(site, _box(w, d), polyline((0, -d / 2, 0, d / 2)), ellipse(0, 0, d / 7, d / 7), *goals)


def court(site: Site, w: float, d: float) -> None:
    site.patch(_box(w, d, 0.4), darker(site.shades.ground, 0.17))
    _markings(site, _box(w - 1.4, d - 1.2), _box(w / 2, d - 2.4), _box(w - 1.4, d - 2.4), _box(w / 2, 0))
    site.pen.line((0, -d / 2, 0, d / 2), site.shades.dark, 0.25)


def track(site: Site, w: float, d: float) -> None:
    site.pen.paint(
        _box(w - 2, d - 2, d / 2 - 1), None, site.pen.tint(mix(site.shades.accent, site.shades.paving, 0.4)), 2.2
    )
    _markings(site, *(_box(w - lane, d - lane, (d - lane) / 2) for lane in (1.3, 2.7)))


def beds(site: Site, w: float, d: float) -> None:
    """Of flowers, or of vegetables."""
    bloom = (site.shades.accent, lighter(site.shades.accent, 0.65), site.shades.gold)[site.tone]
    site.patch(_box(w - 0.7, d, 1.2), site.shades.leaves[0])
    rows = enumerate(across(d - 0.7, 0.85))
    site.dots(((x, y) for at, y in rows for x in across(w - 1.5 - at % 2, 1)), bloom, 0.62)


def maze(site: Site, w: float, d: float) -> None:
    """Rings of hedge, with gaps."""
    site.patch(ellipse(0, 0, w / 2, d / 2), site.shades.paving)
    for at, inset in enumerate((0.8, 3, 5.2, 7.4)):
        path, length = ellipse(0, 0, w / 2 - inset, d / 2 - inset), (w + d - 4 * inset) * math.pi / 4
        site.pen.raw(f"q [{length - 1.6:.2f} 1.6] {at * length / 3 + 4:.2f} d")
        site.pen.paint(path, None, site.pen.tint(site.shades.leaves[at % 2]), 1.3)
        site.pen.raw("Q")


def steps(site: Site, w: float, d: float) -> None:
    """Round tiers, as of a stadium."""
    for at in range(4):
        share = 0.5 - at * 0.075
        site.body(ellipse(0, 0, w * share, d * share), site.shades.paving if at % 2 else site.shades.wall)


def parasol(site: Site, w: float, d: float) -> None:
    """Seen from above."""
    rim = _round(8, min(w, d) / 2, min(w, d) / 2)
    outline = polyline([v for point in rim for v in point]) + " h"
    site.shadow(outline)
    site.body(outline, WHITE)
    site.pen.paint(" ".join(polyline((0, 0, *rim[at], *rim[at + 1])) for at in (0, 2, 4, 6)), site.shades.accent)


def wheel(site: Site, w: float, d: float) -> None:
    """A big wheel, from the side."""
    rim = _round(10, w / 2 - 0.8, w / 2 - 0.8)
    _markings(site, ellipse(0, 0, w / 4, w / 4), *(polyline((0, 0, *point)) for point in rim))
    site.pen.paint(ellipse(0, 0, w / 2 - 0.8, w / 2 - 0.8), None, site.shades.wall, 0.5)
    site.pen.line((-w / 4, d / 2, 0, 0, w / 4, d / 2), site.shades.dark, 0.55)
    for colour, seats in (site.shades.accent, rim[::2]), (site.shades.gold, rim[1::2]):
        site.body(" ".join(rounded((x - 0.9, y - 0.5, 1.8, 1.5), 0.5) for x, y in seats), colour)


def planks(site: Site, w: float, d: float) -> None:
    """A jetty, a bridge, a bench or a stack of timber."""
    site.body(_box(w, d), lighter(mix(WOOD, site.shades.gold, 0.5), 0.3))
    site.bars(w, -d / 2, d, 0.8, 0.1, WOOD)


def boat(site: Site, w: float, d: float) -> None:
    bow = curve(w / 8, -d / 2, w / 3, -d / 2, w / 2, 0, w / 3, d / 2, w / 8, d / 2, -w / 2, d * 0.4)
    site.body(polyline((-w / 2, -d * 0.4)) + bow + " h", WHITE)
    site.pen.rect((-w / 3, -d / 4, w / 2, d / 2), site.shades.accent)


def heap(site: Site, w: float, d: float) -> None:
    foot = d * 0.36
    slope = polyline((-w / 2, foot)) + curve(-w / 5, -d / 5, -w / 9, -d / 2, 0, -d / 2)
    outline = slope + curve(w / 9, -d / 2, w / 5, -d / 5, w / 2, foot, w / 4, d * 0.55, -w / 4, d * 0.55, -w / 2, foot)
    site.shadow(outline)
    site.body(outline, site.roof)
    site.pen.paint(slope + curve(w / 12, 0, -w / 8, 0, -w / 12, d * 0.46), lighter(site.roof, 0.25))


def cargo(site: Site, w: float, d: float) -> None:
    """A container, or a wagon."""
    colour = (site.shades.accent, site.shades.wall, site.shades.roofs[2])[site.tone]
    site.shadow(_box(w - 0.5, d))
    site.body(_box(w - 0.5, d), mix(colour, site.shades.ground, 0.25))
    site.bars(w - 1, 0.3 - d / 2, d - 0.6, 0.7, 0.1, darker(colour, 0.3))


def panels(site: Site, w: float, d: float) -> None:
    """Solar panels."""
    site.shadow(_box(w, d))
    site.body(_box(w, d), mix(darker(site.shades.water, 0.45), site.shades.ground, 0.4))
    site.bars(w, -d / 2, d, 1.4, 0.1, GLASS)
    site.pen.line((-w / 2, 0, w / 2, 0), GLASS, 0.1)


def rails(site: Site, w: float, d: float) -> None:
    site.bars(w, -d / 2, d, 1, 0.3, darker(site.shades.ground, 0.22))
    site.pen.lines(((-w / 2, y, w / 2, y) for y in (-d / 4, d / 4)), site.shades.dark, 0.15)


def car(site: Site, w: float, d: float) -> None:
    """It drives to the right. A long one is a bus or a carriage."""
    site.body(_box(w, d, 0.5), (site.shades.accent, WHITE, site.shades.gold)[site.tone])
    ends = (w / 2 - 0.8, 0.3 - w / 2) if w > 5 else (w * 0.1, -w * 0.33)
    site.pen.rects(((x, 0.25 - d / 2, 0.5, d - 0.5) for x in ends), darker(site.shades.water, 0.6))
    if w > 5:
        site.bars(w - 2.4, -0.3, 0.6, 1.6, 0.8, site.shades.water)


def lorry(site: Site, w: float, d: float) -> None:
    site.body(rounded((w / 2 - 1.6, 0.1 - d / 2, 1.6, d - 0.2), 0.4), site.shades.gold)
    site.pen.rect((w / 2 - 0.8, 0.3 - d / 2, 0.4, d - 0.6), site.shades.dark)
    site.body(rounded((-w / 2, -d / 2, w - 1.7, d)), site.shades.wall)


def parking(site: Site, w: float, d: float) -> None:
    site.patch(_box(w, d, 0.5), darker(site.shades.ground, 0.08))
    bays = across(w - 0.6, 2.5)
    _markings(site, *(polyline((x - 1.25, 0.4 - d / 2, x - 1.25, d / 2 - 0.4)) for x in bays[1:]))
    for at, x in enumerate(bays):
        if (at + site.tone) % 4 != 2:
            own = site._replace(tone=(at + site.tone) % TONES)
            with site.pen.at(x, 0, 90):
                site.pen.repeat(("parked", own.shades, own.tone), partial(car, own, 3.3, 1.6))


def people(site: Site, w: float, d: float) -> None:
    rng = random.Random(w * d)
    spots = [(x + rng.uniform(-0.6, 0.6), rng.uniform(-d / 2, d / 2)) for x in across(w, 2.6)]
    site.pen.rects(((x - 0.25, y + 0.3, 0.5, 0.8) for x, y in spots), site.shades.dark)
    for at, coat in enumerate((site.shades.accent, WHITE, site.shades.gold)):
        site.stroke(" ".join(polyline((x, y - 0.15, x, y + 0.15)) for x, y in spots[at::3]), coat, 0.85)
    site.dots(((x, y - 0.8) for x, y in spots), WOOD, 0.64)


def sheep(site: Site, w: float, d: float) -> None:
    with site.pen.at(0, 0, scale=(w / 3 * (-1 if site.tone else 1), d / 2.2)):
        site.pen.lines(((x, 0, x, 1.3) for x in (-0.6, 0.6)), site.shades.dark, 0.25)
        with site.pen.at(0, 0, scale=(1.3, 0.9)):
            site.body(_crown(1), WHITE)
        site.pen.oval(1.3, -0.35, (0.5, 0.38), site.shades.dark)


# Plants come so often that each is drawn once, in a box of this size, and scaled.
PLANTS: dict[str, tuple[Callable[[Site], None], Size]] = {
    "tree": (tree, (7, 8.4)),
    "blossom": (blossom, (7, 8.4)),
    "pine": (pine, (5, 8.4)),
}
GROUNDS = (
    *(paving, lawn, ring, trail, pond, sand, glade, pool, fountain, pitch, court, track, beds, maze),
    *(steps, parasol, wheel, planks, boat, heap, cargo, panels, rails, car, lorry, parking, people, sheep),
)
