"""Buildings, seen from the front and from above, as on a picture map.

Each fills a box of the given width and depth, around the origin.
"""

from functools import cache

from pnp.draw.colour import GLASS, WHITE, darker, lighter
from pnp.draw.paths import corner, curve, ellipse, polyline, rounded
from pnp.draw.pen import Box
from pnp.opolis.site import Site

_STOREY = 2.3


@cache
def across(width: float, pitch: float) -> list[float]:
    """The middles of as many equal parts as fit, around 0."""
    count = max(1, round(width / pitch))
    return [width * ((at + 0.5) / count - 0.5) for at in range(count)]


def _front(site: Site, w: float, d: float, height: float, wall: str = "") -> Box:
    """Draws the shadow and the front wall. Returns the roof's box."""
    site.shadow(rounded((-w / 2, -d / 2, w, d)))
    site.body(rounded((-w / 2, d / 2 - height, w, height)), wall or site.shades.wall)
    return Box(-w / 2, -d / 2, w, d - height)


def _windows(site: Site, w: float, foot: float, height: float) -> None:
    """Storeys of windows above the foot of a wall, and a door."""
    for y in across(height - 0.3, 1.9):
        site.bars(w - 0.6, foot - height / 2 + y - 0.5, 0.9, 1.8, 0.8, site.shades.dark)
    columns = across(w - 0.6, 1.8)
    site.pen.rect((columns[len(columns) // 2] - 0.45, foot - 1.6, 0.9, 1.6), site.shades.dark)


def _flat_roof(site: Site, roof: Box) -> None:
    site.body(rounded(roof), lighter(site.roof, 0.45))
    site.pen.rect(roof.grown(-0.45), site.roof)
    site.body(rounded((roof.right - 2.2, roof.y + 0.7, 1.2, 0.7)), site.shades.wall)


def house(site: Site, w: float, d: float) -> None:
    """Under a hipped roof. A deep one has two storeys."""
    height = _STOREY if d < 7.5 else 1.75 * _STOREY
    roof = _front(site, w - 0.6, d, height)
    _windows(site, w - 0.6, d / 2, height)
    hip, ridge = w / 2 - min(roof.height, w) * 0.42, roof.y + roof.height * 0.4
    site.body(rounded((-w / 2, roof.y, w, roof.height)), darker(site.roof, 0.2))
    site.body(polyline((-w / 2, roof.y, -hip, ridge, -w / 2, roof.bottom)) + " h", lighter(site.roof, 0.2))
    site.body(polyline((-w / 2, roof.bottom, -hip, ridge, hip, ridge, w / 2, roof.bottom)) + " h", site.roof)
    site.body(rounded((hip - 1.1, ridge - 1, 0.8, 1.4)), site.shades.wall)


def _pitched(site: Site, w: float, d: float, height: float, rise: float) -> None:
    """A wall with its gable to the street."""
    left, right, eaves, back = -w / 2, w / 2, d / 2 - height, -d / 2 + rise
    site.shadow(polyline((left, d / 2, left, back, 0, -d / 2, right, back, right, d / 2)))
    site.body(rounded((left + 0.2, eaves - rise, w - 0.4, height + rise)), site.shades.wall)
    for x, shade in (left, lighter(site.roof, 0.1)), (right, darker(site.roof, 0.17)):
        site.body(polyline((x, eaves, 0, eaves - rise, 0, -d / 2, x, back)) + " h", shade)


def gable(site: Site, w: float, d: float) -> None:
    height, rise = _STOREY if d < 8.5 else 1.75 * _STOREY, min(w * 0.36, 2.2)
    _pitched(site, w, d, height, rise)
    _windows(site, w - 0.4, d / 2, height)
    site.pen.oval(0, d / 2 - height - rise * 0.3, 0.36, site.shades.dark)


def portico(site: Site, w: float, d: float) -> None:
    _pitched(site, w, d, 4, w * 0.22)
    site.bars(w - 1.6, d / 2 - 3.7, 3, 1.5, 0.8, site.shades.dark)
    site.body(rounded((-w / 2 - 0.3, d / 2 - 0.7, w + 0.6, 0.7)), site.shades.wall)


def steeple(site: Site, w: float, d: float) -> None:
    """With a clock."""
    eaves = -d / 2 + w * 1.1
    site.shadow(rounded((-w / 2, eaves, w, d / 2 - eaves)))
    site.body(rounded((-w / 2, eaves, w, d / 2 - eaves)), site.shades.wall)
    for x, shade in (-w / 2 - 0.3, site.roof), (w / 2 + 0.3, darker(site.roof, 0.25)):
        site.body(polyline((x, eaves, 0, -d / 2, 0, eaves)) + " h", shade)
    site.body(ellipse(0, eaves + w / 2, w / 3, w / 3), WHITE)
    site.pen.line((0, eaves + w / 4, 0, eaves + w / 2, w / 6, eaves + w * 0.6), site.shades.dark, 0.2)
    site.pen.rect((-0.6, d / 2 - 2, 1.2, 2), site.shades.dark)


def flats(site: Site, w: float, d: float) -> None:
    roof = _front(site, w, d, height := d - min(d * 0.36, 3.6))
    _windows(site, w, d / 2, height)
    _flat_roof(site, roof)


def tower(site: Site, w: float, d: float) -> None:
    """Of glass, with the sky in it."""
    height, glass = d - min(d * 0.28, 3.4), darker(site.shades.ground, 0.24 + 0.1 * site.tone)
    roof = _front(site, w, d, height, glass)
    gleam = (-w / 2, d / 2 - height * 0.3, -w / 2, d / 2 - height * 0.6, w / 6, roof.bottom, w / 2, roof.bottom)
    site.pen.poly(gleam, lighter(glass, 0.22))
    floors = (d / 2 - height / 2 - 0.7 + y for y in across(height - 1.8, 1.3))
    site.pen.rects([*((-w / 2 + 0.5, y - 0.2, w - 1, 0.4) for y in floors), (-0.9, d / 2 - 1.3, 1.8, 1.2)], GLASS)
    _flat_roof(site._replace(tone=1), roof)


def _awning(site: Site, box: Box) -> None:
    site.body(rounded(box), WHITE)
    colour = (site.shades.accent, darker(site.shades.ground, 0.35), site.shades.gold)[site.tone]
    site.bars(box.width, box.y + 0.06, box.height - 0.12, 1.5, 0.75, colour)


def shop(site: Site, w: float, d: float) -> None:
    """With an awning, and a storey above if it is deep."""
    roof = _front(site, w, d, 6 if d > 7.9 else 4.4)
    _flat_roof(site, roof)
    if d > 7.9:
        site.bars(w - 0.8, d / 2 - 5.3, 1.1, 2, 1, site.shades.dark)
    site.pen.rects([(-w / 2 + 0.5, d / 2 - 2, w - 2.5, 1.5), (w / 2 - 1.5, d / 2 - 2, 1, 2)], site.shades.dark)
    _awning(site, Box(-w / 2 + 0.2, d / 2 - 3.5, w - 0.4, 1.6))


def stall(site: Site, w: float, d: float) -> None:
    roof = _front(site, w - 1, d, 1.1)
    site.bars(w - 1.4, d / 2 - 0.85, 0.6, 1, 0.6, site.shades.accent)
    _awning(site, roof)


def hall(site: Site, w: float, d: float) -> None:
    """Under a vault, with a great window: a station, a hangar or a palm house."""
    rise, roof = min(w * 0.34, d * 0.36), lighter(site.shades.ground, 0.55 - 0.15 * site.tone)

    def arch(half: float, spring: float, up: float) -> str:
        crown = spring - up * 1.33
        vault = curve(-half, crown, half, crown, half, spring)
        return polyline((-half, d / 2, -half, spring)) + vault + f" {half:.2f} {d / 2:.2f} l h"

    site.shadow(arch(w / 2, rise - d / 2, rise))
    for at, y in enumerate(across(d - rise - 1.6, 1.9)):
        site.body(arch(w / 2, y + rise / 2 - 1.7, rise), lighter(roof, 0.3 * (at % 2)))
    site.body(arch(w / 2, d / 2 - 1.6, rise), site.shades.wall)
    site.body(arch(w * 0.36, d / 2 - 1.4, rise * 0.72), darker(site.shades.ground, 0.36))
    site.bars(w * 0.72, d / 2 - 1.4 - rise * 0.72, 1.3 + rise * 0.72, 1.6, 0.2, site.shades.wall)


def dome(site: Site, w: float, d: float) -> None:
    foot, top = d / 2 - 1.8, -d / 2 + 0.6
    site.body(rounded((-w / 2, foot, w, 1.8)), site.shades.wall)
    site.bars(w - 0.6, foot + 0.45, 0.9, 1.3, 0.6, site.shades.dark)
    for x, shade in (w / 2, 0), (w / 4, 0.25):
        cap = polyline((-x, foot)) + corner((-x, foot), (-x, top), (0, top)) + corner((0, top), (x, top), (x, foot))
        site.body(cap + " h", lighter(site.shades.gold, shade))
    site.body(ellipse(0, top - 0.2, 0.45, 0.45), site.shades.wall)


def shed(site: Site, w: float, d: float) -> None:
    """With a ribbed roof and roller doors."""
    roof = _front(site, w, d, 2.6)
    site.bars(w, d / 2 - 1.9, 1.9, 3.6, 2, darker(site.shades.ground, 0.3))
    site.body(rounded(roof), site.roof)
    site.pen.rect((roof.x + 0.07, roof.y + 0.07, w - 0.14, roof.height * 0.4), darker(site.roof, 0.13))
    site.bars(w, roof.y, roof.height, 1.3, 0.1, darker(site.roof, 0.2))


def works(site: Site, w: float, d: float) -> None:
    """A factory under a saw-tooth roof."""
    teeth, eaves = across(w, 3.8), d / 2 - 2.8
    half = w / len(teeth) / 2
    site.shadow(rounded((-w / 2, 1.5 - d / 2, w, d - 1.5)))
    site.body(rounded((-w / 2, eaves - 1.7, w, 4.5)), site.shades.wall)
    for x in teeth:
        left, ridge, right, back = x - half, x + half * 0.45, x + half, 1.7 - d / 2
        site.body(polyline((left, eaves, ridge, eaves - 1.7, ridge, -d / 2, left, back)) + " h", site.roof)
        site.body(polyline((right, eaves, ridge, eaves - 1.7, ridge, -d / 2, right, back)) + " h", GLASS)
    site.bars(w, eaves + 0.6, 1.2, 3.8, 2, site.shades.dark)


def silo(site: Site, w: float, d: float) -> None:
    """Or a tank, if it is squat."""
    half = w / 2 - 0.25
    lid = min(half * 0.7, d * 0.3)
    top, foot = lid - d / 2, d / 2 - lid

    def belly(y: float) -> str:
        return curve(-half, y + lid * 1.33, half, y + lid * 1.33, half, y)

    side = polyline((-half, top, -half, foot)) + belly(foot) + f" {half:.2f} {top:.2f} l"
    site.shadow(side)
    site.body(side, site.shades.wall)
    band = (top + foot) / 2
    site.pen.paint(polyline((-half, band)) + belly(band), None, site.shades.accent if site.tone else site.roof, 0.5)
    site.body(ellipse(0, top, half, lid), lighter(site.shades.ground, 0.35))
    site.dots([(0, top)], site.roof, lid * 0.45)


def chimney(site: Site, w: float, d: float) -> None:
    """Or a cooling tower, if it is wide. Its smoke takes the top of the box."""
    top, neck = 2.6 - d / 2, w * 0.33
    side = polyline((-neck, top)) + curve(-neck, 1, -neck, 1, -w / 2, d / 2 - w / 8)
    side += curve(-w / 4, d / 2, w / 4, d / 2, w / 2, d / 2 - w / 8, neck, 1, neck, 1, neck, top)
    site.shadow(side)
    site.body(side, site.shades.wall)
    site.pen.rects([(-neck, top + w / 8 + y, 2 * neck, 0.7) for y in (0.5, 2)], site.shades.accent)
    site.body(ellipse(0, top, neck, neck * 0.4), site.shades.dark)
    puff = 0.55 + w / 7
    site.pen.ovals([(puff * at * 0.9, top - 0.7 - at**0.5 * 0.8, puff * (0.7 + at * 0.16)) for at in range(3)], WHITE)


def crane(site: Site, w: float, d: float) -> None:
    mast, jib, gold = -w / 4, 2.2 - d / 2, site.shades.gold
    site.pen.lines([(-w / 2, jib, mast, -d / 2, w / 3, jib), (w / 3, jib, w / 3, 0)], site.shades.dark, 0.15)
    site.body(rounded((mast - 0.6, 0.3 - d / 2, 1.2, d - 0.3)), gold)
    site.body(rounded((-w / 2, jib, w, 1)), gold)
    site.pen.line([v for at, x in enumerate(across(w, 0.9)) for v in (x, jib + at % 2)], site.shades.dark, 0.12)
    site.body(f"{rounded((-w / 2, jib + 0.6, 1.7, 1.3))} {rounded((mast - 1.3, d / 2 - 0.8, 2.6, 0.8))}", site.roof)
    site.body(rounded((w / 3 - 1.5, 0, 3, 1.4)), site.shades.accent)


def _sails(site: Site, y: float, count: int, sail: tuple[float, ...]) -> None:
    for at in range(count):
        with site.pen.at(0, y, 40 + 25 * site.tone + 360 * at / count):
            site.body(polyline(sail) + " h", WHITE)
    site.body(ellipse(0, y, 0.5, 0.5), site.shades.accent)


def windmill(site: Site, w: float, d: float) -> None:
    hub, reach = w / 2 - d / 2, w / 2
    wall = polyline((-w / 4, d / 2, -w / 7, hub, w / 7, hub, w / 4, d / 2)) + " h"
    site.shadow(wall)
    site.body(wall, site.shades.wall)
    _windows(site, 2.4, d / 2, 6)
    site.body(polyline((-w / 5, hub + 1, 0, hub - 2.4, w / 5, hub + 1)) + " h", site.roof)
    _sails(site._replace(tone=0), hub, 4, (0, 0, reach, 0, reach, 1.8, 1.6, 1.4, 1.6, 0.2))


def turbine(site: Site, w: float, d: float) -> None:
    hub = w / 2 - d / 2
    site.shadow(ellipse(0, d / 2 - 0.4, 1.4, 0.5))
    site.body(polyline((-0.55, d / 2, -0.25, hub, 0.25, hub, 0.55, d / 2)) + " h", site.shades.wall)
    _sails(site, hub, 3, (0, -0.2, w / 2, 0, 1.2, 0.7))


def flag(site: Site, w: float, d: float) -> None:
    site.pen.line((0, -d / 2, 0, d / 2), site.shades.dark, 0.2)
    site.body(polyline((0, -d / 2, 2.4, 0.8 - d / 2, 0, 1.6 - d / 2)) + " h", site.shades.accent)


def swings(site: Site, w: float, d: float) -> None:
    frame = polyline((-w / 2, d / 2, 0.8 - w / 2, -d / 2, w / 2 - 0.8, -d / 2, w / 2, d / 2))
    seats = across(w - 2, 2.6)
    site.pen.lines(((x + dx, -d / 2, x + dx, d / 4) for x in seats for dx in (-0.5, 0.5)), site.shades.dark, 0.12)
    site.pen.rects(((x - 0.8, d / 4, 1.6, 0.5) for x in seats), site.shades.wall, site.shades.dark)
    site.stroke(frame, site.shades.accent, 0.55)


def tent(site: Site, w: float, d: float) -> None:
    outline = polyline((-w / 2, d / 2, -w / 5, -d / 2, w / 5, -d / 2, w / 2, d / 2)) + " h"
    site.shadow(outline)
    site.body(outline, site.roof)
    site.body(polyline((-w / 2, d / 2, -w / 5, -d / 2, w / 10, d / 2)) + " h", site.shades.wall)
    site.pen.poly((-w * 0.32, d / 2, -w / 5, -d / 8, -w * 0.08, d / 2), site.shades.dark)


def marquee(site: Site, w: float, d: float) -> None:
    """Or a big top, or a roundabout."""
    eaves = d * 0.2
    site.shadow(polyline((-w / 2, d / 2, -w / 2, eaves, 0, -d / 2, w / 2, eaves, w / 2, d / 2)))
    site.body(rounded((-w * 0.44, eaves, w * 0.88, d * 0.3)), site.shades.wall)
    site.pen.poly((0, eaves, w / 9, d / 2, -w / 9, d / 2), site.shades.dark)
    for at, x in enumerate(across(w, w / 7)):
        stripe = polyline((0, -d / 2, x - w / 14, eaves)) + curve(x, eaves + 0.7, x, eaves + 0.7, x + w / 14, eaves)
        site.body(stripe + " h", WHITE if at % 2 else (site.shades.accent, site.shades.gold)[site.tone % 2])


BUILDINGS = (
    *(house, gable, portico, steeple, flats, tower, shop, stall, hall, dome),
    *(shed, works, silo, chimney, crane, windmill, turbine, flag, swings, tent, marquee),
)
