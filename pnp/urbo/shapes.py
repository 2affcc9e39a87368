"""The solids and trimmings from which Urbo's city is built.

They stand on y = 0, with y running up. A front is seen square on, depth runs up and to the right, and the light
comes from the left.
"""

from collections.abc import Iterable, Sequence
from itertools import product

from pnp.draw.colour import CREAM, WHITE, darker, lighter, mix
from pnp.draw.paths import corner, ellipse, polyline, rounded
from pnp.draw.pen import Pen

NIGHT = "#27304a"  # Shade, and the darkest colour of the city.
LAMP = "#ffd66b"
LEAF = "#3f9463"
WATER = "#8fd3e8"
DEPTH = 3.4  # How far a building's back lies to the right of its front, and above it.
_STOREY = 3.4
Points = Sequence[float]


class Brush:
    """A pen, with the shades of one land use."""

    def __init__(self, pen: Pen, colour: str, roof: str, accent: str) -> None:
        self.pen, self.colour, self.roof, self.accent = pen, colour, roof, accent
        self.pale = mix(colour, CREAM, 0.55)
        self.shadow = darker(colour, 0.17)
        self.dark = mix(darker(roof, 0.3), NIGHT, 0.7)
        self._outline = lighter(NIGHT, 0.2) if pen.look.low_ink else None

    def shaded(self, colour: str) -> str:
        """A side that faces away from the light. It takes on some of the ground's colour."""
        return mix(mix(darker(colour, 0.14), NIGHT, 0.14), darker(self.colour, 0.3), 0.28)

    def fill(self, path: str, colour: str) -> None:
        """A face of a solid. Low ink outlines it."""
        self.pen.paint(path, colour, self._outline)

    def face(self, points: Points, colour: str) -> None:
        self.fill(polyline(points) + " h", colour)

    def panel(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> None:
        self.pen.rect((x, y, width, height), colour, radius=radius)

    def disc(self, x: float, y: float, radius: float, colour: str, squash: float = 1) -> None:
        self.fill(ellipse(x, y, radius, radius * squash), colour)

    def rods(self, lines: Iterable[Points], colour: str, width: float = 0.3) -> None:
        self.pen.lines(lines, lighter(colour, 0.35) if self._outline else colour, width)

    def receding(self, edge: Points, colour: str, depth: float = DEPTH) -> None:
        """The face that runs back from an edge of a front."""
        ax, ay, bx, by = edge
        self.face((ax, ay, bx, by, bx + depth, by + depth, ax + depth, ay + depth), colour)

    def block(self, x: float, y: float, width: float, height: float, wall: str, depth: float = DEPTH) -> None:
        """A box with a flat top. On the ground it casts a shadow."""
        right, top = x + width, y + height
        if y == 0:
            reach = min(4.5, 0.8 + height * 0.2)
            shadow = x, 0, x + 0.8, -0.7, right + reach - 0.7, -0.7, right + reach + depth, depth, right, depth
            self.pen.poly(shadow, self.shadow)
        self.receding((right, y, right, top), self.shaded(wall), depth)
        self.receding((x, top, right, top), lighter(wall, 0.45), depth)
        self.fill(rounded((x, y, width, height)), wall)

    def storeys(self, x: float, y: float, width: float, height: float, wall: str, depth: float = DEPTH) -> None:
        """A block with windows down its side."""
        self.block(x, y, width, height, wall, depth)
        left, pane = x + width, depth * 0.22
        panes = []
        for floor, along in product(range(int((height - 1.5) / _STOREY)), (depth * 0.18, depth * 0.6)):
            near, sill = left + along, y + 1.8 + floor * _STOREY + along
            far = near + pane
            panes.append(polyline((near, sill, far, sill + pane, far, sill + pane + 1.6, near, sill + 1.6)))
        if panes:
            self.pen.paint(" ".join(panes), mix(self.shaded(wall), self.dark, 0.65))

    def flat_roof(self, x: float, y: float, width: float, colour: str, depth: float = DEPTH) -> None:
        """A cornice, and the deck behind it."""
        self.block(x - 0.35, y - 0.5, width + 0.7, 0.9, colour, depth)
        self.receding((x + 1, y + 0.9, x + width, y + 0.9), mix(colour, self.dark, 0.25), depth - 1)

    def gable(self, x: float, y: float, width: float, rise: float, wall: str, depth: float = DEPTH) -> None:
        """A roof whose ridge points at the viewer."""
        left, middle, right = (x - 0.6, y - 0.4), (x + width / 2, y + rise), (x + width + 0.6, y - 0.4)
        self.receding((*left, *middle), lighter(self.roof, 0.15), depth)
        self.receding((*middle, *right), darker(self.roof, 0.12), depth)
        self.face((x, y - 0.1, *middle, x + width, y - 0.1), wall)
        self.rods([(*left, *middle, *right)], self.shaded(self.roof), 0.6)

    def pitched_roof(self, x: float, y: float, width: float, rise: float, wall: str) -> None:
        """A tiled roof whose ridge runs across."""
        right, back, top = x + width, DEPTH / 2, y + rise
        self.face((right, y, right + back, top, right + DEPTH, y + DEPTH), self.shaded(wall))
        self.face((x - 0.7, y - 0.3, right + 0.4, y - 0.3, right + back + 0.3, top, x + back - 0.5, top), self.roof)
        courses = (
            (x - 0.5 + back * at, y + rise * at, right + 0.2 + back * at, y + rise * at) for at in (0.24, 0.5, 0.76)
        )
        self.rods(courses, darker(self.roof, 0.14), 0.2)
        self.rods([(right + back + 0.2, top - 0.1, right + DEPTH + 0.2, y + DEPTH - 0.3)], self.shaded(self.roof), 0.55)

    def spire(self, x: float, y: float, width: float, rise: float, colour: str, depth: float = DEPTH) -> None:
        tip = x + (width + depth) / 2, y + rise
        self.face((x + width + 0.3, y, x + width + depth + 0.3, y + depth, *tip), self.shaded(colour))
        self.face((x - 0.4, y, x + width + 0.3, y, *tip), colour)

    def drum(self, x: float, y: float, radius: float, height: float, wall: str, top: str | None = None) -> None:
        """An upright cylinder, centred on x."""
        sag, right = radius * 0.36, x + radius
        if y == 0:
            self.pen.oval(x + 1.4, -0.2, (radius + 1.2, sag + 0.4), self.shadow)
        foot = corner((x - radius, y), (x - radius, y - sag), (x, y - sag)) + corner(
            (x, y - sag), (right, y - sag), (right, y)
        )
        self.fill(polyline((x - radius, y + height, x - radius, y)) + foot + f" {right:.2f} {y + height:.2f} l h", wall)
        side = x + radius * 0.4, y + height, x + radius * 0.4, y - sag * 0.92, x + radius * 0.8, y - sag * 0.6
        self.pen.poly((*side, right, y, right, y + height), self.shaded(wall))
        self.disc(x, y + height, radius, top or lighter(wall, 0.45), 0.36)

    def dome(self, x: float, y: float, radius: float, rise: float, colour: str) -> None:
        top, right = (x, y + rise), (x + radius, y)
        down = corner(top, (x + radius, y + rise), right)
        self.fill(
            polyline((x - radius, y)) + corner((x - radius, y), (x - radius, y + rise), top) + down + " h", colour
        )
        inner = x + radius * 0.45
        self.pen.paint(
            polyline(top) + down + f" {inner:.2f} {y:.2f} l" + corner((inner, y), (inner, y + rise), top),
            self.shaded(colour),
        )

    def arch(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        """A door or a window with a round head, centred on x."""
        radius = width / 2
        body = rounded((x - radius, y, width, height - radius))
        self.pen.paint(body, colour)
        self.pen.oval(x, y + height - radius, radius, colour)

    def windows(self, x: float, y: float, width: float, height: float, pitch: float = 2.9, share: float = 0.52) -> None:
        """As many as fit, `share` of each bay wide. A few are lit."""
        columns, rows = max(1, round(width / pitch)), max(1, round(height / _STOREY))
        bay, floor = width / columns, height / rows
        panes: tuple[list[Points], list[Points]] = [], []
        for row in range(rows):
            for column in range(columns):
                is_lit = (row * row * 3 + column * 5 + int(width + height)) % 7 == 0
                panes[is_lit].append(
                    (x + bay * (column + (1 - share) / 2), y + floor * (row + 0.2), bay * share, floor * 0.6)
                )
        for boxes, colour in zip(panes, (self.dark, LAMP), strict=True):
            if boxes:
                self.pen.rects(map(tuple, boxes), colour)

    def awning(self, x: float, y: float, width: float, colour: str) -> None:
        """Striped, with a scalloped edge."""
        count = int(width / 3.2) * 2 + 1
        stripe = width / count
        for at in range(count):
            left, shade = x + at * stripe, WHITE if at % 2 else colour
            self.pen.oval(left + stripe / 2, y, stripe / 2, shade)
            self.panel(left, y, stripe, 2, shade)

    def clock(self, x: float, y: float, radius: float) -> None:
        self.disc(x, y, radius, self.dark)
        self.disc(x, y, radius * 0.82, WHITE)
        self.rods([(x, y + radius * 0.62, x, y, x + radius * 0.45, y - radius * 0.2)], NIGHT, 0.25)

    def flag(self, x: float, y: float, height: float = 3.4) -> None:
        self.rods([(x, y, x, y + height)], NIGHT, 0.22)
        self.face((x, y + height, x + 2.4, y + height - 0.75, x, y + height - 1.5), self.accent)

    def smoke(self, x: float, y: float, size: float = 1) -> None:
        puffs = (0.2, 0.9, 0.7), (1.3, 1.8, 1.05), (2.9, 2.2, 1.3), (4.3, 1.9, 0.9)
        self.pen.ovals(((x + dx * size, y + dy * size, radius * size) for dx, dy, radius in puffs), WHITE)
