"""The parts that Rome's pictures are made of: the landscape, walls, roofs, columns and trees."""

import math
from collections.abc import Callable, Iterable, Sequence

from pnp.draw.colour import CREAM, WHITE, WOOD, darker, lighter, mix
from pnp.draw.paths import corner, curve, ellipse, polyline
from pnp.draw.pen import Box, Pen
from scorer.rome.deck import Building, Deck

PICTURE = (50.0, 36.0)
GROUND = 32.0  # Where buildings stand, from the top of the picture.
LINE = darker(WOOD, 0.45)  # Every outline.
_SKY_BANDS = 14


class Site:
    """Draws on one building's picture. The light comes from the left."""

    def __init__(self, pen: Pen, deck: Deck, building: Building) -> None:
        self.pen, self.deck, self.building = pen, deck, building
        colours = deck.colours
        self.tiles = mix(colours["arena"], colours["special"], 0.2)
        self.stone = lighter(colours["residence"], 0.25)
        self.shade = mix(darker(colours["residence"], 0.55), colours["production"], 0.35)
        self.green, self.water, self.gold = colours["school"], colours["baths"], colours["market"]
        self.red, self.purple = colours["arena"], deck.deck_colours["IV"]
        self.accent = deck.colour(building)
        self.grand = building.unique

    def box(self, box: tuple[float, ...], fill: str, radius: float = 0) -> None:
        self.pen.rect(box, fill, LINE, radius)

    def shape(self, points: Sequence[float], fill: str) -> None:
        self.pen.poly(points, fill, LINE)

    def blobs(self, spots: Iterable[Sequence[float]], fill: str, stroke: str | None = None, squash: float = 1) -> None:
        """Round shapes, each given by its centre and radius, with one outline round them all."""
        path = " ".join(ellipse(x, y, radius, radius * squash) for x, y, radius in spots)
        if stroke:
            self.pen.paint(path, None, stroke, 0.32)
        self.pen.paint(path, fill)

    def icon(self, draw: Callable[[Pen, Deck], None], x: float, y: float, scale: float) -> None:
        with self.pen.at(x, y, scale=scale):
            draw(self.pen, self.deck)

    def landscape(self, sky: str) -> None:
        """Sky that pales towards the horizon, clouds, two ranges of hills, and a paved street."""
        pen, (width, height) = self.pen, PICTURE
        for band in range(_SKY_BANDS):
            shade = mix(sky, lighter(self.gold, 0.72), band / (_SKY_BANDS - 1))
            pen.rect((0, band * 1.9, width, height), pen.ground(shade))
        drift = (self.building.mark or 0) * 7 % 11
        for x, y, size in (11 + drift, 4.6, 1), (47 - drift, 7.4 - drift / 3, 0.8):
            puffs = (-3, 0.4, 1.4), (-1, -0.4, 2.1), (1.4, 0, 1.8), (3.4, 0.5, 1.3)
            self.blobs(
                [(x + dx * size, y + dy * size, r * size) for dx, dy, r in puffs], lighter(sky, 0.85), squash=0.6
            )
        far = polyline((0, GROUND, 0, 21)) + curve(
            8, 14 + drift / 2, 15, 23, 26, 22, 36, 21, 40, 13 + drift / 3, 50, 19
        )
        pen.paint(f"{far} 50 {GROUND} l", pen.ground(lighter(mix(self.green, sky, 0.6), 0.3)))
        meadow = pen.ground(lighter(mix(self.green, self.gold, 0.3), 0.2))
        self.blobs([(4, GROUND, 22), (46, GROUND + 1, 26)], meadow, squash=0.34)
        pen.rect((0, GROUND, width, height - GROUND), pen.ground(darker(self.stone, 0.1)))
        slabs = (
            Box(x + row % 2 * 2.5, GROUND + 0.3 + row * 1.25, 4.6, 0.95) for row in range(3) for x in range(-3, 50, 5)
        )
        pen.rects(slabs, pen.ground(self.stone))

    def wall(self, box: Box, fill: str) -> None:
        """With shade under its eaves and down its right side."""
        self.pen.rect(box, fill)
        shadows = Box(box.x, box.y, box.width, 0.9), Box(box.right - 1.1, box.y, 1.1, box.height)
        self.pen.rects(shadows, mix(fill, self.shade, 0.25))
        self.pen.rect(box, None, LINE)

    def masonry(self, box: Box, fill: str) -> None:
        self.wall(box, fill)
        joints = []
        for row in range(int(box.height / 1.6)):
            y = box.y + 1.6 * row
            joints.append((box.x, y, box.right, y))
            across = (box.x + 3.2 * at + (1.6 if row % 2 else 3.2) for at in range(int(box.width / 3.2)))
            joints += ((x, y, x, y + 1.6) for x in across)
        self.pen.lines(joints, mix(fill, self.shade, 0.4), 0.09)

    def arches(self, box: Box, count: int, fill: str | None = None) -> None:
        pitch = box.width / count
        half, paths = pitch * 0.32, []
        for x in (box.x + pitch * (at + 0.5) for at in range(count)):
            left, top, right = (x - half, box.y + half), (x, box.y), (x + half, box.y + half)
            path = polyline((x - half, box.bottom, *left)) + corner(left, (x - half, box.y), top)
            paths.append(path + corner(top, (x + half, box.y), right) + f" {x + half:.2f} {box.bottom:.2f} l")
        self.pen.paint(" ".join(paths), None, lighter(self.stone, 0.7), min(1.2, half * 0.6))
        self.pen.paint(" h ".join(paths) + " h", fill or self.shade, LINE)

    def columns(self, box: Box, count: int, fill: str = WHITE, walled: bool = True) -> None:
        """With `walled`, a dark wall and a door stand behind them."""
        if walled:
            self.box((box.x + 0.8, box.y, box.width - 1.6, box.height), self.shade)
            door = Box(box.centre[0] - 1.7, box.y + box.height * 0.35, 3.4, box.height * 0.65)
            self.box(door, darker(self.gold, 0.3))
        for at in range(count):
            x = box.x + 1.2 + at * (box.width - 2.4) / max(1, count - 1)
            self.shape((x - 0.65, box.y, x + 0.65, box.y, x + 0.8, box.bottom, x - 0.8, box.bottom), fill)
            self.pen.rect((x + 0.15, box.y, 0.45, box.height), mix(fill, self.shade, 0.25))
            self.box((x - 1.15, box.y, 2.3, 0.9), self.gold, 0.3)
            self.box((x - 1.1, box.bottom - 0.5, 2.2, 0.5), fill)

    def beam(self, x: float, bottom: float, width: float, fill: str = WHITE) -> None:
        """An entablature, with a row of dentils."""
        self.box((x - 0.6, bottom - 1.7, width + 1.2, 1.7), fill)
        self.pen.dashed(polyline((x, bottom - 1.05, x + width, bottom - 1.05)), mix(fill, self.shade, 0.6), 0.5, 0.5)

    def roof(self, x: float, eaves: float, width: float, height: float) -> None:
        ridge, rows = eaves - height, int(width / 1.4)
        self.shape((x - 1, eaves, x + 2, ridge, x + width - 2, ridge, x + width + 1, eaves), self.tiles)
        ribs = ((x + 2 + (width - 4) * n / rows, ridge, x - 1 + (width + 2) * n / rows, eaves) for n in range(1, rows))
        self.pen.lines(ribs, darker(self.tiles, 0.25), 0.22)
        self.box((x + 1.7, eaves - height - 0.3, width - 3.4, 0.6), lighter(self.tiles, 0.3))

    def wing(self, x: float, width: float, storeys: int, fill: str = CREAM) -> None:
        top = GROUND - 7 * storeys
        self.wall(Box(x, top, width, 7 * storeys), fill)
        self.box((x, GROUND - 1.8, width, 1.8), darker(self.red, 0.15))
        for storey in range(storeys):
            self.arches(Box(x + 1, top + 1.8 + 7 * storey, width - 2, 2.8), max(1, int(width / 4)))
        self.roof(x, top, width, 4)

    def pediment(self, x: float, base: float, width: float, colour: str) -> None:
        middle, peak = x + width / 2, base - width * 0.22
        self.shape((x - 1.6, base, middle, peak - 0.5, x + width + 1.6, base), WHITE)
        self.shape((x + 1.6, base - 0.5, middle, peak + 0.6, x + width - 1.6, base - 0.5), colour)
        self.blobs(
            [(x - 1, base - 0.7, 0.6), (middle, peak - 0.9, 0.75), (x + width + 1, base - 0.7, 0.6)], self.gold, LINE
        )

    def portico(self, x: float, width: float, height: float, count: int, colour: str, marble: str = WHITE) -> None:
        top = GROUND - height
        self.columns(Box(x, top, width, height - 2), count, marble)
        self.beam(x, top, width, marble)
        self.pediment(x, top - 1.7, width, colour)
        self.steps(x, width)

    def steps(self, x: float, width: float) -> None:
        for step in range(3):
            self.box(
                (x - 0.6 - step * 0.8, GROUND - 2 + step * 0.8, width + 1.2 + step * 1.6, 0.8), lighter(self.stone, 0.5)
            )

    def dome(self, x: float, base: float, radius: float, colour: str) -> None:
        def bulge(across: float) -> str:
            left, top, right = (x - across, base), (x, base - radius * 0.85), (x + across, base)
            return polyline(left) + corner(left, (left[0], top[1]), top) + corner(top, (right[0], top[1]), right)

        self.pen.paint(bulge(radius) + " h", colour, LINE)
        self.pen.paint(f"{bulge(radius * 0.66)} {bulge(radius * 0.26)}", None, lighter(colour, 0.4), 0.3)
        self.box((x - 1, base - radius * 0.85 - 0.9, 2, 1), WHITE)

    def cypresses(self, *places: float) -> None:
        for x in places:
            top, foot = GROUND - 12 - x % 3, GROUND - 1
            outline = polyline((x, top)) + curve(
                x + 2, top + 5, x + 2.6, foot, x, foot, x - 2.6, foot, x - 2, top + 5, x, top
            )
            self.pen.rect((x - 0.3, foot, 0.6, 1.2), WOOD)
            self.pen.paint(outline, darker(self.green, 0.45), LINE)
            self.pen.oval(x - 0.5, foot - 4.6, (0.5, 3), darker(self.green, 0.25))

    def pine(self, x: float, height: float) -> None:
        """An umbrella pine."""
        top = GROUND - height
        self.pen.lines([(x, GROUND, x + 0.4, top + 4, x - 2, top), (x + 0.4, top + 4, x + 2.4, top)], WOOD, 0.6)
        self.blobs([(x - 3, top, 3), (x + 3.2, top, 3), (x, top - 1, 3.6)], darker(self.green, 0.4), LINE, 0.5)
        self.blobs([(x - 3, top - 0.5, 1.7), (x - 0.4, top - 1.6, 2.2)], darker(self.green, 0.18), squash=0.4)

    def fruit_tree(self, x: float, height: float, fruit: str) -> None:
        y = GROUND - height
        self.box((x - 0.5, y, 1, height + 0.4), WOOD)
        self.blobs([(x - 2.4, y, 2.8), (x + 2.4, y, 2.8), (x, y - 2.4, 3.3)], darker(self.green, 0.2), LINE)
        spots = (-3.2, 0.6), (-1.6, -1.6), (0, 0.9), (0.4, -3.8), (1.8, -1.4), (3.2, 0.7)
        self.blobs([(x + dx, y + dy, 0.7) for dx, dy in spots], fruit, LINE)

    def garland(self, left: float, right: float, y: float, blossoms: Sequence[str]) -> None:
        spots = [(left + (right - left) * at / 6, y + 2.2 * math.sin(math.pi * at / 6)) for at in range(7)]
        self.blobs([(x, y, 0.7) for x, y in spots], darker(self.green, 0.25), LINE)
        for at, (x, y) in enumerate(spots[1::2]):
            self.pen.oval(x, y, 0.6, blossoms[at % len(blossoms)])

    def fire(self, x: float, base: float, size: float) -> None:
        flame = polyline((0, 0)) + curve(
            -3, 0, -2.4, -3, -1.4, -4, -1, -2.6, -0.6, -4, 0.3, -6, 0.6, -3.6, 4.4, -0.4, 0, 0
        )
        for scale, colour in (size, self.red), (size * 0.62, self.gold):
            with self.pen.at(x, base, scale=scale):
                self.pen.paint(flame, colour)

    def smoke(self, x: float, y: float, colour: str = WHITE) -> None:
        self.blobs(
            [(x, y, 1.3), (x + 2, y - 1.8, 1.9), (x + 5, y - 3, 2.4), (x + 8.4, y - 3.2, 1.8)], colour, squash=0.75
        )

    def amphora(self, x: float) -> None:
        body = polyline((x - 0.5, 27.6)) + curve(x - 0.4, 29, x - 2.4, 29, x - 0.4, 32.6)
        body += f" {x + 0.4:.2f} 32.6 l" + curve(x + 2.4, 29, x + 0.4, 29, x + 0.5, 27.6)
        self.pen.oval(x, 28.9, (1.3, 0.8), None, LINE)
        self.pen.paint(body + " h", self.tiles, LINE)

    def citizen(self, x: float, toga: str) -> None:
        self.shape((x - 1, 33.4, x - 0.7, 29.8, x + 0.7, 29.8, x + 1, 33.4), WHITE)
        self.pen.line((x - 0.6, 30, x + 0.8, 32.6), toga, 0.55)
        self.pen.oval(x, 29.1, 0.7, darker(self.stone, 0.12), LINE)
