"""The parts that Rome's buildings are made of: walls, arches, roofs and columns."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pnp.draw.colour import CREAM, WHITE, WOOD, darker, lighter, mix
from pnp.rome.scene import Cuboid, Scene, Spot, Wall, between, placed, raised, round_wall, seen, shaded, spaced, through
from scorer.rome.deck import Building, Deck


def arch(wall: Wall, middle: float, half: float, low: float, high: float, rise: float) -> list[Spot]:
    """An opening's outline, from its left foot to its right. Its round head is `rise` high."""
    angles = spaced(math.pi, 0, 9 if rise > 1.5 else 5)
    head = (wall(middle + half * math.cos(at), high - rise + rise * math.sin(at)) for at in angles)
    return [wall(middle - half, low), *head, wall(middle + half, low)]


def meadow(deck: Deck) -> str:
    return lighter(mix(deck.colours["school"], deck.colours["market"], 0.36), 0.08)


class Site(Scene):
    """One building's scene, with materials mixed from the deck's colours."""

    def __init__(self, deck: Deck, building: Building) -> None:
        super().__init__(meadow(deck))
        self.deck, self.building = deck, building
        colours = deck.colours
        self.green, self.water, self.gold = colours["school"], colours["baths"], colours["market"]
        self.red, self.purple = colours["arena"], deck.deck_colours["IV"]
        self.tiles = mix(self.red, colours["special"], 0.24)
        self.stone = mix(colours["residence"], CREAM, 0.2)
        self.marble = lighter(CREAM, 0.4)
        self.ochre = mix(self.gold, colours["residence"], 0.4)
        self.timber = mix(WOOD, self.gold, 0.3)
        self.dark = shaded(WOOD, 2)
        self.accent = deck.colour(building)

    def paving(self, x: float, y: float, width: float, depth: float) -> None:
        slab = mix(self.stone, self.ochre, 0.12)
        self.lay(through(Cuboid(x, y, width, depth, 0).plan(0)) + " h", slab, shaded(slab, 0.7), 0.4)
        across = [(seen(at, y), seen(at, y + depth)) for at in spaced(x, x + width, round(width / 4) + 1)]
        along = [(seen(x, at), seen(x + width, at)) for at in spaced(y, y + depth, round(depth / 4) + 1)]
        self.lay(" ".join(map(through, across + along)), None, shaded(slab, 0.35))

    def masonry(self, block: Cuboid, fill: str) -> Cuboid:
        self.block(block, fill)
        for wall, length, share in (block.front, block.width, 0.6), (block.side, block.depth, 1.5):
            joints = []
            for row, (low, high) in enumerate(pairwise(spaced(0, block.height, round(block.height / 1.5) + 1))):
                joints.append((wall(0, low), wall(length, low)))
                places = spaced(0, length, 2 * round(length / 3) + 1)[1 + row % 2 : -1 : 2]
                joints += ((wall(at, low), wall(at, high)) for at in places)
            self.strokes(joints, shaded(fill, share), 0.08)
        return block

    def arches(
        self, wall: Wall, span: tuple[float, float], count: int, low: float, high: float, fill: str = ""
    ) -> None:
        """A row of openings, each in a pale surround."""
        pitch = (span[1] - span[0]) / count
        middles = [span[0] + pitch * (at + 0.5) for at in range(count)]
        for rim, colour in (0.3, self.marble), (0, fill or self.dark):
            half = pitch * 0.3 + rim
            outlines = (arch(wall, at, half, low, high + rim, min(half, high - low)) for at in middles)
            self.paint(" ".join(through(outline) + " h" for outline in outlines), colour, edged=False)

    def windows(self, wall: Wall, length: float, low: float, shutters: str) -> None:
        count = max(1, int(length / 4.2))
        for middle in (length * (at + 0.5) / count for at in range(count)):
            self.patch(wall, middle - 1.25, middle + 1.25, low, low + 2.2, shutters)
            self.patch(wall, middle - 0.6, middle + 0.6, low, low + 2.2, self.dark)
            self.patch(wall, middle - 1.35, middle + 1.35, low - 0.35, low, self.marble)

    def walls(self, block: Cuboid, fill: str) -> Cuboid:
        """Plaster above a red band, with a row of windows to each storey."""
        self.block(block, fill)
        for wall, length, share in (block.front, block.width, 0), (block.side, block.depth, 1):
            self.patch(wall, 0, length, 0, 1.7, shaded(darker(self.red, 0.12), share))
            self.patch(wall, 0, length, block.height - 1.2, block.height, shaded(fill, share + 0.7))
            for storey in range(int(block.height / 5.8)):
                self.windows(wall, length, 2.7 + 5.6 * storey, shaded(darker(self.green, 0.3), share))
        return block

    def door(self, wall: Wall, middle: float, height: float = 5) -> None:
        self.arches(wall, (middle - height / 2, middle + height / 2), 1, 0, height, darker(self.timber, 0.3))
        self.strokes([(wall(middle, 0), wall(middle, height))], self.dark)

    def slope(self, eaves: Sequence[Spot], ridge: Sequence[Spot], fill: str) -> None:
        """One side of a roof, with its rows of tiles."""
        self.face((*eaves, *reversed(ridge)), fill)
        shares = spaced(0, 1, int(math.dist(*eaves) / 1.1) + 2)
        ribs = [(between(eaves[0], eaves[1], at), between(ridge[0], ridge[1], at)) for at in shares]
        self.strokes(ribs, shaded(fill, 0.9), 0.2)
        rows = ([between(low, high, at) for low, high in zip(eaves, ridge, strict=True)] for at in (0.33, 0.66))
        self.strokes(rows, shaded(fill, -0.2), 0.08)
        self.strokes([ridge], shaded(fill, -0.35), 0.4)

    def hipped_roof(self, under: Cuboid, rise: float, fill: str = "") -> None:
        roof, fill = under.above(rise, 0.8), fill or self.tiles
        near_left, near_right, far_right, far_left = roof.plan(roof.z)
        inset, middle = min(roof.depth, roof.width) / 2, roof.y + roof.depth / 2
        left, right = seen(roof.x + inset, middle, roof.top), seen(roof.right - inset, middle, roof.top)
        self.face((near_left, far_left, far_right, right, left), shaded(fill, 0.4))
        self.face((near_left, far_left, left), shaded(fill, -0.15))
        self.slope((near_right, far_right), (right, right), shaded(fill))
        self.slope((near_left, near_right), (left, right), fill)

    def gabled_roof(self, under: Cuboid, rise: float, gable: str, field: str = "", fill: str = "") -> Spot:
        """With its gable to the front, and perhaps a coloured field in that. Gives the gable's middle."""
        roof, fill = under.above(rise, 0.6), fill or self.tiles
        near_left, near_right, far_right, far_left = roof.plan(roof.z)
        peak, far_peak = (seen(roof.x + roof.width / 2, y, roof.top) for y in (roof.y, roof.back))
        self.slope((near_left, far_left), (peak, far_peak), shaded(fill, -0.15))
        self.slope((near_right, far_right), (peak, far_peak), shaded(fill, 0.45))
        self.face((near_left, near_right, peak), gable)
        middle = roof.front(roof.width / 2, rise * 0.38)
        if field:
            self.face([between(middle, corner, 0.68) for corner in (near_left, near_right, peak)], field)
            for corner in near_left, peak, near_right:
                self.face(placed(corner, (-0.5, 0, -0.7, -0.9, 0, -1.6, 0.7, -0.9, 0.5, 0)), self.gold)
        return middle

    def house(self, block: Cuboid, fill: str) -> Cuboid:
        self.hipped_roof(self.walls(block, fill), min(block.depth, block.width) * 0.34)
        return block

    def column(self, foot: Spot, height: float, fill: str = "", half: float = 0.7) -> None:
        fill, top = fill or self.marble, -0.92 * height
        self.face(placed(foot, (-half, 0, half, 0, half * 0.8, top, -half * 0.8, top)), fill)
        self.face(placed(foot, (half * 0.2, 0, half, 0, half * 0.8, top, half * 0.2, top)), shaded(fill, 0.8), False)
        wide = half * 1.4
        self.face(placed(foot, (-wide, 0.2, wide, 0.2, wide, -0.4, -wide, -0.4)), fill)
        self.face(placed(foot, (-half, top + 1.2, half, top + 1.2, wide, top, -wide, top)), self.gold)

    def cornice(self, under: Cuboid, fill: str = "") -> Cuboid:
        """A beam with a row of dentils."""
        beam = self.block(under.above(1.6, 0.3), fill or self.marble)
        for wall, length in (beam.front, beam.width), (beam.side, beam.depth):
            dentils = ((wall(at, 0.7), wall(at, 1.2)) for at in spaced(0.5, length - 0.5, int(length)))
            self.strokes(dentils, shaded(fill or self.marble, 1.7), 0.35)
        return beam

    def colonnade(self, block: Cuboid, count: int, fill: str = "", walled: bool = True) -> Cuboid:
        """Columns along the front and the side. With `walled`, a wall stands behind them. Gives their beam."""
        x, y, width, depth, height, z = block
        self.cast(block.plan(0), block.top)
        rows = spaced(block.back - 0.8, y + 0.8, max(2, round(depth / width * count)))
        if walled:
            room = Cuboid(x + 1, y + 2.6, width - 3.2, depth - 3, height, z)
            self.block(room, shaded(darker(self.tiles, 0.25), 1.2))
            self.patch(room.front, room.width / 2 - 2.4, room.width / 2 + 1.2, 0, height * 0.66, self.ochre)
        else:
            self.column(seen(x + 0.8, rows[0], z), height, fill)
        for row in rows[:-1]:
            self.column(seen(block.right - 0.8, row, z), height, shaded(fill or self.marble, 0.6))
        for place in spaced(x + 0.8, block.right - 0.8, count):
            self.column(seen(place, y + 0.8, z), height, fill)
        return self.cornice(block, fill)

    def podium(self, x: float, y: float, width: float, depth: float, fill: str = "") -> Cuboid:
        """With steps down its front."""
        base = self.block(Cuboid(x - 0.8, y - 0.8, width + 1.6, depth + 1.6, 2.4), fill or self.stone)
        for step in 1, 2, 3:
            self.block(Cuboid(x + 1, base.y - step, width - 2, 1, 2.4 - 0.6 * step), fill or self.marble)
        return base

    def portico(self, block: Cuboid, count: int, field: str, fill: str = "", roof: str = "") -> Spot:
        """A temple's front, on its podium. Gives the pediment's middle."""
        base = self.podium(*block[:4], fill and mix(fill, self.stone, 0.5))
        beam = self.colonnade(block._replace(z=base.top), count, fill)
        return self.gabled_roof(beam, block.width * 0.24, fill or self.marble, field, roof)

    def dome(self, centre: Spot, radius: float, fill: str) -> Spot:
        """Gives its top."""
        profile = [(radius * math.cos(at), 0.85 * radius * math.sin(at)) for at in spaced(0, 1.4, 7)]
        self.turned(centre, profile, fill)
        return self.drum(raised(centre, 0.84 * radius), radius * 0.18, radius * 0.12, self.gold)

    def rotunda(self, centre: Spot, radius: float, height: float, fill: str) -> Spot:
        """A drum with a ring of windows under its cornice. Gives the middle of its top."""
        self.drum(centre, radius, height, fill)
        wall = round_wall(centre, radius)
        for at in range(-66, 67, 22):
            self.face(arch(wall, at, 5.5, height - 3.6, height - 1, 0.8), self.dark, edged=False)
        return self.drum(raised(centre, height), radius + 0.5, 0.8, self.marble)

    def round_colonnade(self, centre: Spot, radius: float, height: float, places: Sequence[float]) -> None:
        for at in places:
            self.column(round_wall(centre, radius)(at, 0), height, shaded(self.marble, 0.9 if abs(at) > 90 else 0))

    def pool(self, block: Cuboid) -> None:
        self.block(block, self.marble)
        water = block.above(0, -0.9)
        self.face(water.plan(water.z), mix(self.water, self.green, 0.15))
        ripples = [
            (seen(x + row % 2, y, water.z), seen(x + row % 2 + 1.6, y, water.z))
            for row, y in enumerate(spaced(water.y + 1.2, water.back - 1.2, int(water.depth / 2)))
            for x in spaced(water.x + 0.6, water.right - 3.2, int(water.width / 4))
        ]
        self.strokes(ripples, WHITE, 0.16)

    def awning(self, block: Cuboid, colour: str) -> None:
        """Striped cloth over this block, sloping down to the front."""
        for at, (left, right) in enumerate(pairwise(spaced(block.x, block.right, 2 * int(block.width / 3) + 2))):
            stripe, low, high = WHITE if at % 2 else colour, block.top, block.top + block.depth * 0.3
            corners = (left, block.y, low), (right, block.y, low), (right, block.back, high), (left, block.back, high)
            self.face([seen(*corner) for corner in corners], stripe)
            hem = (left, low), (right, low), (right, low - 0.7), ((left + right) / 2, low - 1.1), (left, low - 0.7)
            self.face([seen(x, block.y, z) for x, z in hem], shaded(stripe, 0.4))

    def posts(self, block: Cuboid) -> None:
        self.cast(block.plan(0), block.height / 2)
        self.strokes(zip(block.plan(block.z), block.plan(block.top), strict=True), WOOD, 0.45)
