"""What lies between Urbo's buildings. Like them, each starts at the origin and fills a width and a height."""

from pnp.draw.colour import CREAM, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import curve, ellipse, polyline, rounded
from pnp.urbo.park import BLOSSOM
from pnp.urbo.shapes import LAMP, LEAF, NIGHT, WATER, Brush
from pnp.urbo.streets import CARS, draw_car

COATS = NIGHT, "#c2402f", "#2f7f86"
_SKINS = "#dfa277", "#8d5a3b"


def _plot(brush: Brush, width: float, height: float, colour: str) -> None:
    brush.fill(rounded((0, 0, width, height), 1.4), CREAM)
    brush.panel(0.5, 0.5, width - 1, height - 1, colour, 1)


def allotment(brush: Brush, width: float, height: float) -> None:
    """Rows of vegetables, behind a picket fence."""
    brush.fill(rounded((0, 0, width, height), 1.2), mix(brush.colour, WOOD, 0.45))
    rows, columns = int(height / 2.7), int(width / 2.2)
    for row in range(rows):
        y, crop = (row + 0.62) * height / rows, (LEAF, lighter(LEAF, 0.45), darker(LEAF, 0.2))[row % 3]
        brush.panel(0.8, y - 1, width - 1.6, 1.2, mix(brush.colour, WOOD, 0.75), 0.6)
        brush.pen.ovals((((at + 1) * width / (columns + 1), y, 0.78) for at in range(columns)), crop)
    pickets = [(at * 1.1, -0.6, at * 1.1, 1.3) for at in range(int(width / 1.1) + 1)]
    brush.rods([*pickets, (0, 0.5, width, 0.5)], WHITE, 0.4)


def pool(brush: Brush, width: float, height: float) -> None:
    brush.fill(rounded((0, 0, width, height), 1.4), CREAM)
    brush.panel(1.2, 1.2, width - 6, height - 2.4, darker(WATER, 0.15), 1.2)
    brush.panel(1.2, 1.2, width - 6, height - 3.2, WATER, 1.2)
    brush.disc(width * 0.3, height * 0.45, 1.2, brush.roof)
    brush.disc(width * 0.3, height * 0.45, 0.55, WATER)
    brush.pen.rects(((width - 4, y, 3, 1.2) for y in range(2, int(height - 2), 3)), brush.accent)


def pond(brush: Brush, width: float, height: float) -> None:
    """With a sailing boat."""
    shore = (
        0,
        0.1,
        0.25,
        -0.05,
        0.45,
        0.04,
        0.7,
        0.14,
        1,
        -0.05,
        1,
        0.45,
        1,
        0.95,
        0.75,
        1.08,
        0.55,
        0.92,
        0.35,
        0.78,
        0,
        1,
        0,
        0.5,
    )
    path = polyline((0, height / 2)) + curve(*(share * (height if at % 2 else width) for at, share in enumerate(shore)))
    brush.pen.paint(path + " h", WATER, CREAM, 0.8)
    brush.rods(
        ((width * x, height * y, width * x + 2, height * y) for x, y in ((0.12, 0.5), (0.24, 0.28), (0.76, 0.66))),
        WHITE,
        0.25,
    )
    x, y = width * 0.56, height * 0.36
    brush.face((x - 2.2, y + 0.9, x - 1.4, y, x + 1.4, y, x + 2.2, y + 0.9), brush.accent)
    brush.face((x - 0.2, y + 1.2, x - 0.2, y + 5.2, x - 2.1, y + 1.2), WHITE)
    brush.face((x + 0.2, y + 1.2, x + 0.2, y + 4.2, x + 1.9, y + 1.2), CREAM)


def flower_beds(brush: Brush, width: float, height: float) -> None:
    _plot(brush, width, height, darker(LEAF, 0.1))
    rows, columns = int((height - 1) / 1.9), int((width - 2) / 1.5)
    for row in range(rows):
        y = (row + 1) * height / (rows + 1)
        flowers = (((at + 1 + row % 2 / 2) * width / (columns + 1.5), y, 0.55) for at in range(columns))
        brush.pen.ovals(flowers, (brush.accent, LAMP, WHITE, BLOSSOM)[row % 4])


def fountain(brush: Brush, width: float, height: float) -> None:
    x, y = width / 2, height * 0.42
    brush.fill(ellipse(x, y, width / 2, height * 0.46), brush.pale)
    radius = min(width * 0.33, height * 0.62)
    brush.drum(x, y - 0.6, radius, 1, WHITE)
    brush.disc(x, y + 0.4, radius - 0.7, WATER, 0.32)
    brush.drum(x, y + 0.4, 0.5, 2.4, WHITE)
    for side in -1, 1:
        jet = polyline((x, y + 2.8)) + curve(
            x + side * 0.4, y + 7, x + side * 2.6, y + 6, x + side * radius * 0.6, y + 1
        )
        brush.pen.paint(jet, None, WHITE, 0.4)
    brush.disc(x, y + 2.8, 1.5, CREAM, 0.35)


def playing_field(brush: Brush, width: float, height: float) -> None:
    _plot(brush, width, height, darker(brush.colour, 0.22))
    box = height * 0.42
    marks = [rounded((x, (height - box) / 2, 2.4, box)) for x in (0.4, width - 2.8)]
    marks += (
        ellipse(width / 2, height / 2, height * 0.2, height * 0.2),
        polyline((width / 2, 0.4, width / 2, height - 0.4)),
    )
    brush.pen.paint(" ".join(marks), None, CREAM, 0.28)


def car_park(brush: Brush, width: float, height: float) -> None:
    _plot(brush, width, height, mix(brush.colour, NIGHT, 0.55))
    bays = int((width - 2) / 3.3)
    bay = (width - 2) / bays
    brush.rods(((1 + at * bay, height - 0.5, 1 + at * bay, height - 6) for at in range(1, bays)), CREAM, 0.2)
    for at in range(bays):
        if at % 4 != 2:
            draw_car(brush.pen, 1 + (at + 0.5) * bay, height - 3.5, 90, CARS[at % len(CARS)])


def containers(brush: Brush, width: float, height: float) -> None:
    brush.fill(rounded((0, 0, width, height), 1), brush.pale)
    columns = int((width - 2) / 6.4)
    for row in reversed(range(max(1, int((height - 1) / 4.6)))):
        for column in range(columns):
            x, y = 1 + column * (width - 2.5) / columns, 1 + row * 4.6
            colour = (brush.accent, brush.roof, WHITE)[(row * 2 + column) % 3]
            brush.block(x, y, 5, 2.4, colour, 1.3)
            brush.rods(((x + at, y + 0.3, x + at, y + 2.1) for at in range(1, 5)), darker(colour, 0.2), 0.18)


def market(brush: Brush, width: float, height: float) -> None:
    brush.fill(rounded((0, 0, width, height), 1.4), brush.pale)
    count = int((width - 1) / 6.6)
    for at in range(count):
        x, y = (at + 0.5) * width / count - 2.6, 1.2 + at % 2 * max(0, height - 9)
        brush.rods([(x + 0.3, y, x + 0.3, y + 4.4), (x + 4.9, y, x + 4.9, y + 4.4)], brush.dark)
        brush.pen.ovals(((x + 1.1 + n, y + 1.8, 0.55) for n in range(4)), (LEAF, LAMP)[at % 2])
        brush.panel(x, y, 5.2, 1.7, WOOD)
        brush.awning(x - 0.3, y + 4.2, 5.8, (brush.roof, brush.accent)[at % 2])


def parasol(brush: Brush, width: float, height: float) -> None:
    middle, rim = width / 2, height * 0.55
    brush.pen.oval(width * 0.62, 0, (width * 0.45, width * 0.14), brush.shadow)
    brush.rods([(middle, 0, middle, rim)], brush.dark, 0.28)
    brush.disc(middle, 1.2, width * 0.24, WHITE, 0.35)
    brush.face((0, rim, middle, height * 0.88, width, rim), CREAM)
    brush.face((width * 0.32, rim, middle, height * 0.88, width * 0.68, rim), brush.accent)


def street_lamp(brush: Brush, width: float, height: float) -> None:
    """With a bench."""
    x = width * 0.2
    brush.pen.oval(width * 0.55, 0, (width * 0.48, 0.6), brush.shadow)
    brush.rods([(x, 0, x, height - 1), (x + 1.4, 0, x + 1.4, 1), (x + 3.6, 0, x + 3.6, 1)], brush.dark)
    brush.disc(x, height - 1, 0.75, LAMP)
    brush.face((x - 1, height - 0.7, x, height + 0.2, x + 1, height - 0.7), brush.dark)
    brush.pen.rects(((x + 1, y, 3, 0.5) for y in (0.8, 1.5)), CREAM)


def walker(brush: Brush, width: float, height: float, coat: str) -> None:
    brush.pen.rects(((width * at, 0, width * 0.3, height * 0.35) for at in (0.12, 0.58)), NIGHT)
    brush.panel(0, height * 0.26, width, height * 0.46, coat, 0.4)
    brush.pen.oval(width / 2, height * 0.86, width * 0.4, _SKINS[COATS.index(coat) % len(_SKINS)])


def crates(brush: Brush, width: float, height: float) -> None:
    wood = mix(WOOD, LAMP, 0.55)
    brush.block(0, 0, width * 0.45, height * 0.34, wood, 1)
    brush.block(0.3, height * 0.34, width * 0.34, height * 0.26, wood, 0.8)
    brush.drum(width * 0.78, -0.3, width * 0.18, height * 0.34, brush.roof)
