"""Trees, and what stands in Urbo's parks. Like a building, each stands at the origin and fills a width and a height."""

from pnp.draw.colour import CREAM, GLASS, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import arc_points, curve, ellipse, polyline
from pnp.urbo.shapes import LAMP, LEAF, NIGHT, WATER, Brush

BLOSSOM = "#f7b9c0"


def _trunk(brush: Brush, width: float, height: float) -> None:
    brush.pen.oval(width * 0.66, 0, (width * 0.45, width * 0.13), brush.shadow)
    brush.panel(width * 0.44, 0, width * 0.12, height * 0.5, darker(WOOD, 0.15))


def tree(brush: Brush, width: float, height: float, leaf: str = LEAF) -> None:
    _trunk(brush, width, height)
    crown = (0.27, 0.48, 0.28), (0.73, 0.48, 0.28), (0.5, 0.68, 0.36), (0.5, 0.46, 0.26)
    brush.pen.ovals(((width * x, height * y, width * radius) for x, y, radius in crown), darker(leaf, 0.2))
    brush.pen.ovals(
        ((width * (x - 0.04), height * (y + 0.04), width * (radius - 0.05)) for x, y, radius in crown[::2]), leaf
    )
    brush.pen.oval(width * 0.4, height * 0.78, width * 0.11, mix(leaf, CREAM, 0.3))


def cherry(brush: Brush, width: float, height: float) -> None:
    tree(brush, width, height, BLOSSOM)


def pine(brush: Brush, width: float, height: float) -> None:
    _trunk(brush, width, height)
    middle = width / 2
    for foot, tip, half in (0.16, 0.72, 0.48), (0.42, 0.92, 0.38), (0.68, 1.12, 0.27):
        top, y = (middle, height * tip), height * foot
        brush.pen.poly((middle - width * half, y, *top, middle + width * half, y), darker(LEAF, 0.15))
        brush.pen.poly((middle, y, *top, middle + width * half, y), darker(LEAF, 0.36))


def oak(brush: Brush, width: float, height: float) -> None:
    """An old tree, with a swing."""
    brush.pen.oval(width * 0.6, 0, (width * 0.45, 2.2), brush.shadow)
    middle, fork = width / 2, height * 0.3
    brush.face(
        (middle - 2.2, 0, middle - 1.1, 2, middle - 1.1, fork, middle + 1.1, fork, middle + 1.1, 2, middle + 2.2, 0),
        WOOD,
    )
    brush.rods([(middle + dx * 5, height * 0.55, middle, fork - 1) for dx in (-1, 0.1, 1)], WOOD, 1.3)
    brush.rods([(width * 0.18 + dx, 2.4, width * 0.18 + dx, height * 0.55) for dx in (0, 2.6)], CREAM, 0.25)
    brush.panel(width * 0.18 - 0.4, 1.9, 3.4, 0.7, brush.accent)
    crown = (
        (0.17, 0.58, 0.17),
        (0.83, 0.58, 0.17),
        (0.32, 0.78, 0.2),
        (0.68, 0.78, 0.2),
        (0.5, 0.86, 0.2),
        (0.38, 0.6, 0.16),
        (0.62, 0.6, 0.16),
    )
    for lift, shade in (0, darker(LEAF, 0.3)), (0.04, LEAF), (0.11, mix(LEAF, LAMP, 0.25)):
        boughs = crown[: 5 if lift else None]
        brush.pen.ovals(
            ((width * (x - lift / 2), height * (y + lift * 0.7), width * (r - lift)) for x, y, r in boughs), shade
        )


def _pavilion(brush: Brush, width: float, eaves: float) -> None:
    """A round floor, and posts."""
    brush.drum(width / 2, 0, width * 0.42, 1.4, WHITE, lighter(WOOD, 0.5))
    brush.rods(((width * at, 1, width * at, eaves) for at in (0.13, 0.36, 0.64, 0.87)), WHITE, 0.65)


def bandstand(brush: Brush, width: float, height: float) -> None:
    eaves = height * 0.45
    _pavilion(brush, width, eaves)
    brush.rods([(width * 0.13, 3.6, width * 0.36, 2.8, width * 0.64, 2.8, width * 0.87, 3.6)], WHITE, 0.4)
    brush.dome(width / 2, eaves, width * 0.42, height * 0.3, brush.roof)
    brush.panel(width * 0.03, eaves - 0.8, width * 0.94, 1.3, CREAM, 0.6)
    brush.disc(width / 2, height * 0.77, 0.9, LAMP)
    brush.flag(width / 2, height * 0.8)


def carousel(brush: Brush, width: float, height: float) -> None:
    eaves, tip = height * 0.42, (width / 2, height * 0.78)
    brush.panel(width * 0.4, 1, width * 0.2, eaves, brush.dark)
    _pavilion(brush, width, eaves)
    for at, colour in (0.245, LAMP), (0.5, WHITE), (0.755, brush.accent):
        x = width * at
        brush.rods([(x, 1, x, eaves)], LAMP, 0.2)
        brush.rods(
            [(x - 1.2, 2.4, x - 0.8, 3.8, x + 0.7, 3.8, x + 1, 2.4), (x + 0.6, 3.8, x + 0.9, 5.1, x + 1.5, 4.7)],
            colour,
            0.7,
        )
    for at in range(7):
        left, shade = width * at / 7, WHITE if at % 2 else brush.accent
        brush.disc(left + width / 14, eaves, width / 14, shade)
        brush.face((left, eaves, left + width / 7, eaves, *tip), shade)
    brush.flag(*tip)


def glasshouse(brush: Brush, width: float, height: float) -> None:
    middle, wing, top = width / 2 - 0.5, min(6.0, height * 0.26), height * 0.5
    brush.block(0, 0, width - 2, wing, mix(GLASS, WATER, 0.5), 2)
    radius = width * 0.26
    brush.dome(middle, top, radius, min(radius * 1.2, height * 0.35), GLASS)
    brush.panel(middle - radius, 0, 2 * radius, top, mix(GLASS, WATER, 0.5))
    brush.pen.ovals(
        ((2, 1.9, 1.7), (width - 4, 1.9, 1.7), (middle - 1.6, top * 0.62, 2), (middle + 1.6, top * 0.7, 2.2)), LEAF
    )
    bars = [
        (x, 0, x, top if abs(x - middle) <= radius else wing) for x in (middle + radius * at / 2 for at in range(-3, 4))
    ]
    brush.rods([*bars, (0, wing, width - 2, wing), (middle - radius, top, middle + radius, top)], WHITE, 0.4)
    brush.panel(0, 0, width - 2, 0.9, CREAM)
    brush.arch(middle, 0, 3, 4.4, brush.dark)
    brush.flag(middle, top + min(radius * 1.2, height * 0.35))


def big_wheel(brush: Brush, width: float, height: float) -> None:
    radius = max(width / 2, height * 0.33)
    x, y = width / 2, height - radius - 1
    brush.block(x - 5, 0, 9, 1.4, CREAM, 1.6)
    rim = arc_points(x, y, radius, 0, 360)[:-1]
    brush.rods(((x, y, *point) for point in rim), WHITE, 0.25)
    for share, line in (1, 0.65), (0.6, 0.35):
        brush.pen.paint(
            ellipse(x, y, radius * share, radius * share), None, brush.dark if brush.pen.look.low_ink else WHITE, line
        )
    brush.rods([(x - 4, 1.8, x, y, x + 4, 1.8), (x - 2, y / 2, x + 2, y / 2)], brush.dark, 0.8)
    brush.disc(x, y, 1.3, LAMP)
    for at, (across, up) in enumerate(rim[::2]):
        brush.panel(across - 1.3, up - 2.2, 2.6, 2.6, (brush.accent, LAMP)[at % 2], 0.9)
        brush.panel(across - 0.85, up - 1, 1.7, 0.8, brush.dark)


def pagoda(brush: Brush, width: float, height: float) -> None:
    middle, tiers = width / 2, int((height - 3) / 5.2)
    brush.block(width * 0.14, 0, width * 0.66, 1, CREAM, 1.2)
    for tier in range(tiers):
        y, half = 1 + tier * 5.2, width * (0.5 - 0.22 * tier / tiers)
        brush.block(middle - half * 0.58, y, half * 1.06, 3.6, CREAM, 0.9)
        brush.arch(middle - 0.2, y, 1.6, 2.6, brush.dark)
        eaves = middle - half, y + 4, middle - half + 1.2, y + 3.1, middle + half - 1.2, y + 3.1, middle + half, y + 4
        neck = half * 0.45 if tier < tiers - 1 else 0
        brush.face(
            (
                *eaves,
                middle + half * 0.6,
                y + 4.4,
                middle + neck,
                y + 6,
                middle - neck,
                y + 6,
                middle - half * 0.6,
                y + 4.4,
            ),
            brush.accent,
        )
    brush.rods([(middle, tiers * 5.2 + 1.5, middle, tiers * 5.2 + 4)], LAMP, 0.5)


def windmill(brush: Brush, width: float, height: float) -> None:
    x, top, reach = width / 2, height * 0.62, width * 0.5
    brush.drum(x, 0, width * 0.3, 2, lighter(WOOD, 0.4))
    brush.face((x - width * 0.27, 1.4, x - 2.2, top, x + 2.2, top, x + width * 0.27, 1.4), CREAM)
    brush.pen.poly((x + width * 0.12, 1.4, x + 1, top, x + 2.2, top, x + width * 0.27, 1.4), brush.shaded(CREAM))
    brush.dome(x, top, 2.8, 3.2, brush.roof)
    brush.arch(x - 0.4, 1.4, 2.2, 3.6, brush.accent)
    brush.arch(x - 0.4, top * 0.5, 1.3, 2, brush.dark)
    for turn in range(35, 360, 90):
        with brush.pen.at(x, top + 0.6, turn):
            brush.face((1.8, 0, reach, 0, reach, 2.4, 1.8, 1.7), WHITE)
            brush.rods(((at, 0, at, 1.9) for at in range(3, int(reach) + 1)), brush.accent, 0.18)
            brush.rods([(0, 0, reach, 0)], WOOD, 0.45)
    brush.disc(x, top + 0.6, 0.7, brush.dark)


def balloon(brush: Brush, width: float, height: float) -> None:
    """It is tied to its landing place."""
    middle, radius = width / 2, width * 0.46
    y = height - radius
    mouth = y - radius * 1.45
    brush.drum(middle, 0, width * 0.3, 0.8, CREAM)
    brush.rods(
        [
            (middle, 1, middle, mouth - 3),
            (middle - 1.3, mouth, middle - 1, mouth - 2),
            (middle + 1.3, mouth, middle + 1, mouth - 2),
        ],
        NIGHT,
        0.18,
    )
    for share, colour in (1, brush.accent), (0.68, CREAM), (0.28, LAMP):
        wide, narrow = radius * share, 1.5 * share
        left = curve(middle - wide * 2.3, height - 1.5, middle - wide * 0.3, height, middle, height)
        right = curve(middle + wide * 0.3, height, middle + wide * 2.3, height - 1.5, middle + narrow, mouth)
        brush.fill(polyline((middle - narrow, mouth)) + left + right + " h", colour)
    brush.block(middle - 1.3, mouth - 3.6, 2.3, 1.7, WOOD, 0.5)
