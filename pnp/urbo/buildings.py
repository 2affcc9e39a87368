"""Urbo's buildings. Each stands at the origin, and fills a width and a height."""

from pnp.draw.colour import CREAM, GLASS, WHITE, darker, lighter, mix
from pnp.draw.paths import curve, ellipse, polyline
from pnp.urbo.shapes import DEPTH, LAMP, LEAF, NIGHT, Brush

_RED = "#d8483c"  # Of a fire station's doors, and of warning stripes.


def cottage(brush: Brush, width: float, height: float) -> None:
    front, eaves = width - DEPTH, height * 0.4
    brush.block(0, 0, front, eaves, CREAM)
    brush.pitched_roof(0, eaves, front, height * 0.38, CREAM)
    brush.block(front * 0.78, height * 0.68, 1.6, height * 0.18, CREAM, 0.8)
    brush.smoke(front * 0.78 + 1.2, height * 0.88, 0.7)
    wing = front * 0.42
    brush.panel(1, 0, wing, eaves * 1.15, WHITE)
    brush.gable(1, eaves * 1.15, wing, wing * 0.55, WHITE, 1.2)
    brush.disc(1 + wing / 2, eaves * 1.15 + wing * 0.14, wing * 0.11, brush.dark)
    brush.arch(1 + wing / 2, 0, wing * 0.36, eaves * 0.72, brush.accent)
    brush.windows(wing + 1.6, eaves * 0.25, front - wing - 2.2, min(4.8, eaves * 0.6), 4, 0.6)
    brush.panel(wing + 1.8, 0, front - wing - 2.4, 1.1, LEAF, 0.5)


def villa(brush: Brush, width: float, height: float) -> None:
    front, eaves = width * 0.52, height * 0.48
    brush.storeys(0, 0, front, eaves, WHITE)
    brush.block(front, 0, width - front - DEPTH, eaves * 0.5, CREAM, 2.8)
    brush.flat_roof(front, eaves * 0.5, width - front - DEPTH, brush.roof, 2.8)
    brush.panel(front + 1, 0, width - front - DEPTH - 2, eaves * 0.36, brush.accent)
    brush.gable(0, eaves, front, height * 0.33, WHITE)
    brush.arch(front / 2, eaves + 0.5, 1.9, 2.8, brush.dark)
    brush.windows(0.6, eaves * 0.52, front - 1.2, eaves * 0.44, 3.4)
    brush.windows(front * 0.42, 0.8, front * 0.52, eaves * 0.4, 3.2, 0.7)
    brush.arch(front * 0.24, 0, 2.2, eaves * 0.42, brush.roof)


def terrace(brush: Brush, width: float, height: float) -> None:
    """Narrow town houses, wall to wall."""
    count = max(2, round((width - DEPTH) / 7))
    front = (width - DEPTH) / count
    for at in range(count):
        x, wall = at * front, (CREAM, mix(brush.roof, brush.colour, 0.55), WHITE)[at % 3]
        eaves = height - 8 - (0, 2.4, 1)[at % 3]
        brush.storeys(x, 0, front, eaves, wall)
        brush.gable(x, eaves, front, 4.6, wall)
        brush.disc(x + front / 2, eaves + 1.3, 0.75, brush.dark)
        brush.windows(x + 0.5, 4.2, front - 1, eaves - 4.6)
        brush.arch(x + front * 0.3, 0, 1.8, 3.5, brush.accent)
        brush.panel(x + front * 0.56, 1.3, front * 0.28, 2, brush.dark)


def mansion(brush: Brush, width: float, height: float) -> None:
    """A block of flats with dormers."""
    front, eaves = width - DEPTH, height - 7
    brush.storeys(0, 0, front, eaves, CREAM)
    brush.pitched_roof(0, eaves, front, 5.6, CREAM)
    for share in 0.22, 0.53, 0.84:
        brush.arch(front * share, eaves + 0.7, 2.2, 3.2, WHITE)
        brush.arch(front * share, eaves + 1, 1.2, 2.3, brush.dark)
    brush.block(front * 0.25, eaves + 5, 1.3, 1.6, CREAM, 0.7)
    brush.panel(0, 0, front, 4.4, lighter(brush.roof, 0.4))
    brush.windows(0.6, 4.7, front - 1.2, eaves - 5.3)
    brush.windows(0.6, 0.7, front - 1.2, 3.2)
    brush.arch(front / 2, 0, 3, 3.9, brush.accent)


def flats(brush: Brush, width: float, height: float) -> None:
    """Balconies all the way up, and a garden on the roof."""
    front, floors = width - DEPTH, int((height - 5) / 3.4)
    top = floors * 3.4 + 1
    brush.storeys(0, 0, front, top, WHITE)
    brush.flat_roof(0, top, front, brush.roof)
    brush.block(front * 0.62, top + 1.4, front * 0.3, 1.8, CREAM, 1.3)
    brush.pen.ovals(((2.6, top + 2.4, 1.3), (4.6, top + 2.8, 1.6)), LEAF)
    brush.windows(0.5, 3.9, front - 1, top - 4.4, 3.2, 0.68)
    for floor in range(1, floors):
        brush.block(-0.5 if floor % 2 else front * 0.42, floor * 3.4 + 0.2, front * 0.6, 1.1, brush.roof, 0.4)
    brush.panel(front / 2 - 1.6, 0, 3.2, 2.9, brush.accent)


def high_rise(brush: Brush, width: float, height: float) -> None:
    """Flats in the land use's colour, under a water tank."""
    front, top = width - DEPTH, height - 7
    brush.storeys(0, 0, front, top, lighter(brush.colour, 0.25))
    brush.pen.rects(((x, 0, 0.8, top) for x in (0, front - 0.8)), brush.roof)
    brush.flat_roof(0, top, front, WHITE)
    brush.drum(front * 0.62, top + 2, 1.9, 2.8, brush.roof)
    brush.spire(front * 0.62 - 1.8, top + 4.5, 3.6, 2, brush.dark, 0)
    brush.windows(1, 4.2, front - 2, top - 5, 3.4, 0.62)
    brush.arch(front / 2, 0, 3, 3.8, brush.accent)


def workshop(brush: Brush, width: float, height: float) -> None:
    front, eaves = width - DEPTH, min(height * 0.42, 11)
    brush.storeys(0, 0, front, eaves, CREAM)
    brush.gable(0, eaves, front, front * 0.3, CREAM)
    _chimney(brush, front * 0.85 + 1, eaves + front * 0.14, 0.9, height * 0.3)
    brush.panel(front * 0.1, 0, front * 0.42, eaves * 0.78, brush.accent)
    slats = ((front * 0.1, eaves * 0.13 * at, front * 0.52, eaves * 0.13 * at) for at in range(1, 6))
    brush.rods(slats, darker(brush.accent, 0.25), 0.18)
    brush.windows(front * 0.57, eaves * 0.3, front * 0.38, eaves * 0.5, 2.4, 0.75)
    brush.disc(front / 2, eaves + front * 0.1, front * 0.07, brush.dark)


def _chimney(brush: Brush, x: float, y: float, radius: float, height: float) -> None:
    brush.drum(x, y, radius, height - 3.6, brush.roof)
    for at, colour in enumerate((brush.accent, WHITE, brush.accent)):
        brush.drum(x, y + height - 3.6 + at * 1.2, radius, 1.2, colour, brush.dark)
    brush.smoke(x, y + height, 0.5 + radius * 0.3)


def factory(brush: Brush, width: float, height: float) -> None:
    """A hall with a sawtooth roof."""
    front, eaves = width - DEPTH, height * 0.36
    _chimney(brush, front * 0.36, eaves, 1.4, height - eaves - 3)
    brush.storeys(0, 0, front, eaves, CREAM)
    count = max(2, round(front / 5))
    tooth = front / count
    for at in range(count):
        x, ridge = at * tooth, eaves + 2.8
        brush.receding((x, eaves, x + tooth, ridge), brush.roof)
        brush.receding((x + tooth, eaves, x + tooth, ridge), GLASS)
        brush.face((x, eaves - 0.1, x + tooth, eaves - 0.1, x + tooth, ridge), CREAM)
    brush.windows(0.5, 4, front - 1, eaves - 4, 2.2, 0.75)
    brush.pen.rects(((at * tooth + 1, 0, tooth - 2, 3.3) for at in range(count)), brush.accent)


def silos(brush: Brush, width: float, height: float) -> None:
    radius = width * 0.235
    for x, tall in (radius, height - radius - 1), (width - radius - 0.4, height * 0.68):
        brush.drum(x, 0, radius, tall * 0.62, WHITE)
        brush.drum(x, tall * 0.62, radius, 1.6, brush.accent)
        brush.drum(x, tall * 0.62 + 1.6, radius, tall * 0.38 - 1.6, WHITE)
        brush.dome(x, tall - 0.3, radius, radius * 0.85, brush.roof)
        rungs = [(x - 1.4, at, x - 0.2, at) for at in range(int(tall))]
        brush.rods([*rungs, (x - 1.4, -1, x - 1.4, tall), (x - 0.2, -1.2, x - 0.2, tall)], brush.dark, 0.18)


def mill(brush: Brush, width: float, height: float) -> None:
    """Many floors, under a row of chimneys."""
    front, top = width - DEPTH, height * 0.6
    brush.storeys(0, 0, front, top, lighter(brush.roof, 0.35))
    brush.flat_roof(0, top, front, CREAM)
    for share in 0.3, 0.72:
        _chimney(brush, front * share + 1, top + 2, 1.15, height * 0.4 - 4.5 - share * 2)
    brush.windows(0.5, 4.2, front - 1, top - 5, 2.4, 0.7)
    brush.arch(front / 2, 0, 4, 4, brush.accent)


def cooling_tower(brush: Brush, width: float, height: float) -> None:
    middle, top = width / 2, height - 6
    brush.pen.oval(middle + 1.6, 0, (middle + 1, 2.2), brush.shadow)
    right = curve(width * 0.8, top * 0.4, width * 0.74, top * 0.7, width * 0.82, top)
    for share, colour in (0, CREAM), (0.68, brush.shaded(CREAM)):
        foot, lip = width * share, width * (0.18 + 0.64 * share)
        left = curve(width * (0.26 + 0.48 * share), top * 0.7, width * (0.2 + 0.6 * share), top * 0.4, foot, -share * 2)
        base = curve(foot + (width - foot) * 0.2, -2, width * 0.9, -1.6, width, 0)
        brush.fill(polyline((width, 0)) + right + f" {lip:.2f} {top:.2f} l" + left + base, colour)
    brush.disc(middle, top, width * 0.32, brush.accent, 0.36)
    brush.disc(middle, top + 0.1, width * 0.26, brush.dark, 0.3)
    brush.smoke(middle - 1.5, top - 0.4, 1.7)


def crane(brush: Brush, width: float, height: float) -> None:
    """It lifts a container from a stack."""
    jib, mast = height - 4, 2.4
    for level, colour in enumerate((brush.roof, CREAM, brush.accent)):
        brush.block(5, level * 3, width - 7.5 - level, 3, colour, 2.2)
    brush.block(0.8, 0, 3.4, 1.6, brush.roof, 1.2)
    braces = [n for at in range(int(jib / 2)) for n in (mast + (-1) ** at, 1.6 + at * 2)]
    truss = [n for at in range(int(width / 1.4)) for n in (at * 1.4 - 0.5, jib + at % 2 * 1.4)]
    frame = (mast - 1, 1.6, mast - 1, jib, mast, height, mast + 1, jib, mast + 1, 1.6), (-0.5, jib, width - 1, jib)
    brush.rods([braces, truss, *frame, (0, jib + 1.4, width - 2, jib + 1.4)], brush.dark, 0.42)
    hook = width * 0.66
    brush.rods([(mast, height, width - 2, jib + 1.4), (hook, jib, hook, jib - 5)], NIGHT, 0.18)
    brush.block(mast - 0.6, jib - 3, 3, 2.6, brush.accent, 0.8)
    brush.block(hook - 3, jib - 8, 5, 2.6, WHITE, 1.2)


def _shop_front(brush: Brush, width: float, height: float) -> None:
    brush.panel(0.8, 0.9, width * 0.62, height - 1.5, LAMP)
    brush.rods(((0.8 + width * at, 0.9, 0.8 + width * at, height - 1) for at in (0.2, 0.41)), brush.dark, 0.25)
    brush.panel(width * 0.76, 0, width * 0.16, height - 1, brush.dark)
    brush.awning(-0.4, height - 1.2, width + 0.8, brush.accent)


def shop(brush: Brush, width: float, height: float) -> None:
    front, top = width - DEPTH, max(12, min(height * 0.62, 36 - width))
    brush.storeys(0, 0, front, top, CREAM)
    brush.flat_roof(0, top, front, brush.roof)
    _shop_front(brush, front, 6)
    brush.windows(0.6, 7.4, front - 1.2, top - 8.2, 3.6)
    x, y = front / 2, top + 2.6
    brush.disc(x, y, 3.2, brush.accent)
    brush.disc(x, y, 2.6, WHITE)
    brush.pen.paint(ellipse(x + 1.2, y - 0.1, 0.55, 0.55), None, brush.roof, 0.3)  # A cup, with its handle.
    brush.panel(x - 1.4, y - 1.3, 2.4, 2, brush.roof, 0.6)
    brush.rods(((x + dx, y + 1, x + dx + 0.2, y + 1.8) for dx in (-0.7, 0.1)), brush.roof, 0.25)


def arcade(brush: Brush, width: float, height: float) -> None:
    """A market hall under a glass vault."""
    front, top = width - DEPTH, height * 0.42
    brush.storeys(0, 0, front, top, WHITE)
    brush.flat_roof(0, top, front, brush.roof)
    radius = min(front * 0.42, height * 0.36)
    for back in 2.4, 1.6, 0.8:
        brush.dome(front / 2 + back, top + back, radius, radius, brush.roof)
    brush.arch(front / 2, top - radius, 2 * radius, 2 * radius, CREAM)
    brush.arch(front / 2, top - radius, 2 * radius - 1.8, 2 * radius - 0.9, brush.dark)
    brush.rods(
        (
            (front / 2, top, front / 2 + dx * radius, top + dy * radius)
            for dx, dy in ((-0.66, 0.66), (0, 0.95), (0.66, 0.66))
        ),
        CREAM,
    )
    brush.panel(0, 0, front, top, WHITE)
    brush.flag(front / 2, top + radius)
    for at in range(3):
        brush.arch(front * (at + 0.5) / 3, 0, front * 0.22, top * 0.62, brush.dark)
    brush.awning(-0.4, top - 1.9, front + 0.8, brush.accent)


def cinema(brush: Brush, width: float, height: float) -> None:
    front, top = width - DEPTH, height * 0.68
    brush.storeys(0, 0, front, top, lighter(brush.colour, 0.55))
    brush.flat_roof(0, top, front, CREAM)
    brush.windows(0.4, 8, front - 0.8, top - 9, 2.4, 0.4)
    brush.panel(front * 0.15, 0, front * 0.7, 4, brush.dark)
    brush.block(front / 2 - 1.8, 7, 3.6, height - 9, brush.dark, 0.8)
    brush.pen.ovals(((front / 2, y, 0.8) for y in range(9, int(height - 2.5), 2)), LAMP)
    brush.block(-0.6, 4, front + 1.2, 3.2, LAMP, 0.6)
    brush.panel(0.4, 4.7, front - 0.8, 1.8, WHITE)
    brush.rods([(1.6, 5.6, front * 0.45, 5.6), (front * 0.55, 5.6, front - 1.6, 5.6)], brush.dark, 0.5)


def offices(brush: Brush, width: float, height: float) -> None:
    """A glass tower over shops."""
    front, top = width - DEPTH, height - 4.5
    glass = mix(brush.roof, brush.dark, 0.25)
    brush.block(0, 0, front, top, glass)
    brush.pen.poly((0, top * 0.35, front, top * 0.62, front, top * 0.85, 0, top * 0.58), mix(glass, brush.colour, 0.5))
    brush.rods(((front * at / 4, 6, front * at / 4, top) for at in (1, 2, 3)), brush.pale, 0.18)
    for y in range(9, int(top - 1), 3):
        brush.rods([(0, y, front, y, front + DEPTH, y + DEPTH)], brush.pale, 0.35)
        brush.panel(front * (y * y // 7 % 4) / 4 + 0.2, y - 2.7, front / 4 - 0.4, 2.4, LAMP if y % 2 else brush.colour)
    brush.flat_roof(0, top, front, CREAM)
    brush.block(front * 0.35, top + 1.3, front * 0.4, 1.6, WHITE, 1.3)
    brush.block(0, 0.01, front, 5.8, CREAM, 0)
    _shop_front(brush, front, 5)


def skyscraper(brush: Brush, width: float, height: float) -> None:
    """It steps back twice, up to a needle."""
    front, floor = width - DEPTH, 0.0
    for inset, share in (0, 0.52), (0.13, 0.7), (0.28, 0.8):
        x, across, top, depth = (
            front * inset + inset * 3,
            front * (1 - 2 * inset),
            height * share,
            DEPTH * (1 - inset * 1.6),
        )
        brush.storeys(x, floor, across, top - floor, CREAM, depth)
        brush.windows(x + 0.4, floor + 0.3, across - 0.8, top - floor - 1, 2, 0.5)
        brush.block(x - 0.2, top - 0.6, across + 0.4, 0.7, brush.roof, depth)
        floor = top + 0.4
    brush.spire(x + 0.4, floor, across - 0.8, height - floor, brush.accent, 1.4)
    brush.panel(0, 0, front, 4.2, brush.roof)
    brush.arch(front / 2, 0, 3.4, 3.7, LAMP)


def school(brush: Brush, width: float, height: float) -> None:
    front, eaves = width - DEPTH, height * 0.36
    brush.block(0, 0, front, eaves, CREAM)
    brush.pitched_roof(0, eaves, front, height * 0.25, CREAM)
    brush.windows(0.5, 1, front - 1, eaves - 1.8, 2.7, 0.6)
    x, top = front / 2 - 2.9, height * 0.68
    brush.panel(x, 0, 5.8, eaves, WHITE)
    brush.block(x, eaves, 5.8, top - eaves, WHITE, 1.4)
    brush.spire(x, top, 5.8, height * 0.24, darker(brush.roof, 0.15), 1.4)
    brush.flag(front / 2 + 0.7, height * 0.9, 2.8)
    brush.clock(front / 2, top - 2.8, 2)
    brush.arch(front / 2, 0, 3, 4.6, brush.accent)


def fire_station(brush: Brush, width: float, height: float) -> None:
    front, top = width - DEPTH, height * 0.48
    brush.block(0, 0, 4.6, height - 5.5, WHITE, 2.4)
    brush.spire(0, height - 5.5, 4.6, 5.5, brush.roof, 2.4)
    brush.arch(2.3, height - 10.2, 2.2, 3.6, brush.dark)
    brush.disc(2.3, height - 8.8, 0.7, LAMP)
    brush.windows(0.6, 1, 3.4, height - 13, 3.4, 0.35)
    hall = front - 4.6
    brush.storeys(4.6, 0, hall, top, CREAM)
    brush.flat_roof(4.6, top, hall, brush.roof)
    brush.windows(5, 6.6, hall - 0.8, top - 7.2)
    for share in 0.27, 0.73:
        brush.arch(4.6 + hall * share, 0, min(hall * 0.37, 5), 5.8, _RED)
        brush.panel(4.6 + hall * share - 1.1, 2.8, 2.2, 1, WHITE)


def hospital(brush: Brush, width: float, height: float) -> None:
    front, top = width - DEPTH, height - 6
    brush.storeys(0, 0, front, top, WHITE)
    brush.flat_roof(0, top, front, brush.pale)
    brush.windows(0.5, 4.8, front - 1, top - 7, 2.4, 0.78)
    brush.block(front / 2 - 3, top - 2, 6, 6, brush.roof, 1)
    brush.panel(front / 2 - 2, top + 0.3, 4, 1.4, WHITE)
    brush.panel(front / 2 - 0.7, top - 1, 1.4, 4, WHITE)
    brush.panel(front / 2 - 2.2, 0, 4.4, 3.4, brush.dark)
    brush.block(front / 2 - 3.6, 3.3, 7.2, 1, brush.accent, 0.5)


def town_hall(brush: Brush, width: float, height: float) -> None:
    """Columns under a dome."""
    front, top = width - DEPTH, height * 0.4
    middle, radius = front / 2, front * 0.3
    brush.storeys(0, 0, front, top, CREAM)
    neck = height - top - radius * 1.15 - 4.5
    brush.drum(middle + 1.5, top + 1.6, radius, neck, WHITE)
    for dx in -0.55, 0, 0.55:
        brush.arch(middle + 1.5 + radius * dx, top + neck * 0.45, 1, neck * 0.45, brush.dark)
    brush.dome(middle + 1.5, top + 1.2 + neck, radius + 0.2, radius * 1.15, brush.roof)
    brush.flag(middle + 1.5, height - 3.4)
    brush.panel(1, 1.4, front - 2, top - 2.6, brush.dark)
    brush.pen.rects(((0.9 + at * (front - 3) / 4, 1.4, 1.2, top - 2.6) for at in range(5)), WHITE)
    brush.face((-0.6, top - 0.4, middle, top + 3.8, front + 0.6, top - 0.4), brush.roof)
    brush.face((1.8, top + 0.2, middle, top + 2.9, front - 1.8, top + 0.2), WHITE)
    brush.block(-0.6, -0.4, front + 1.2, 1, WHITE, 0.5)


def clock_tower(brush: Brush, width: float, height: float) -> None:
    front, top = width - DEPTH, height * 0.74
    x = front / 2 - 3.2
    brush.storeys(0, 0, front, 8, CREAM)
    brush.flat_roof(0, 8, front, brush.roof)
    brush.block(x + 0.6, 9, 6.4, top - 9, CREAM, 2.2)
    brush.windows(x + 1.2, 9.6, 5.2, top - 17, 2.4, 0.35)
    brush.block(x, top - 6.8, 7.6, 6.8, WHITE, 2.4)
    brush.clock(x + 3.8, top - 3.4, 2.7)
    brush.spire(x, top, 7.6, height - top, brush.roof, 2.4)
    for share in 0.2, 0.5, 0.8:
        brush.arch(front * share, 0, front * 0.18, 5.4, brush.dark)


def television_tower(brush: Brush, width: float, height: float) -> None:
    middle, pod = width / 2, height * 0.68
    brush.drum(middle, 0, width * 0.4, 3.6, CREAM, brush.roof)
    brush.face((middle - 2.2, 3.4, middle - 0.8, pod, middle + 0.8, pod, middle + 2.2, 3.4), WHITE)
    brush.pen.poly((middle + 0.6, 3.4, middle + 0.2, pod, middle + 0.8, pod, middle + 2.2, 3.4), brush.shaded(WHITE))
    brush.rods([(middle, pod, middle, height)], WHITE, 0.7)
    brush.rods([(middle, height - at, middle, height - at - 1.2) for at in (0, 2.4)], _RED, 0.7)
    brush.disc(middle, pod, 4.2, brush.shaded(WHITE))
    brush.pen.oval(middle - 0.5, pod + 0.4, 3.55, WHITE)
    brush.panel(middle - 4.5, pod - 0.9, 9, 1.8, mix(brush.dark, brush.roof, 0.3), 0.6)
    brush.pen.ovals(((middle + at * 1.6, pod, 0.42) for at in range(-2, 3)), LAMP)
