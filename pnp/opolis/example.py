"""A condition's example: a flat diagram of what its rule looks at, with the points that the scorer gives."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pnp.draw.colour import GAIN, GREY, INK, LOSS, WHITE, darker, lighter
from pnp.draw.paths import corner, ellipse, polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.opolis.icons import draw_zone_sign
from pnp.opolis.plain_blocks import draw_block_mark
from scorer.facts import Fact
from scorer.grid import STEPS, Cell, extent, lines, step
from scorer.opolis.blocks import Block, Grid
from scorer.opolis.conditions import RULES
from scorer.opolis.conditions.counts import Count
from scorer.opolis.deck import Card
from scorer.opolis.ruleset import Ruleset
from scorer.results import Part
from scorer.text import signed

BADGE = 7.0  # The width of a badge with points, in millimetres.
_LARGEST = 14.0  # A block's side.
_MARGIN = 6.2  # Beside the city, for the points of whole rows and columns.
HIGHLIGHT = "#ffd83d"
_CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)  # Right and down.
_Point = tuple[float, float]


class Award(NamedTuple):
    """Points for one thing in the example."""

    points: int | None  # None where only the number of such things decides the points.
    cells: Sequence[Cell]
    shape: str  # block, route, row, column or area.


def awards(grid: Grid, parts: Sequence[Part], by_table: bool = False) -> Iterator[Award]:
    """Each thing that scores. A part that does not list its things is shown as one."""
    for part in parts:
        what = part.reason.values.get("what") if part.reason else None
        on_routes = isinstance(what, Fact) and "network" in what.values
        things = part.things or ([part.cells] if part.cells and part.points else [])
        for cells in things:
            shape = "route" if on_routes and part.things else _shape(grid, cells)
            yield Award(None if by_table else part.points // len(things), cells, shape)


def _shape(grid: Grid, cells: Sequence[Cell]) -> str:
    if len(cells) == 1:
        return "block"
    for axis, name in enumerate(("row", "column")):
        if sorted(cells) in map(sorted, lines(grid, axis).values()):
            return name
    return "area"


def draw_badge(pen: Pen, points: int, x: float, y: float, width: float = BADGE) -> None:
    """A gain is light and round, and a loss is dark and square, so that they differ in grey too."""

    def draw() -> None:
        if points < 0:
            pen.solid(rounded(Box(-3.5, -3.3, 7, 6.6), 0.9), WHITE)
            pen.solid(rounded(Box(-3.15, -2.95, 6.3, 5.9), 0.6), LOSS)
        else:
            pen.solid(ellipse(0, 0, 3.5, 3.5), GAIN)
            pen.solid(ellipse(0, 0, 2.95, 2.95), WHITE)
        text = signed(points)
        lettering(pen, text, min(4.4, 5.1 / pen.bold.width(text)), colour=WHITE if points < 0 else INK)

    with pen.at(x, y, scale=width / BADGE):
        pen.repeat(("badge", points), draw)


def _words(value: object) -> Iterator[str]:
    """Every name that a count tests for, however deep. Where any zone will do, only its groups need one."""
    if isinstance(value, Count):
        by_group = value.groups or value.in_group or value.not_in_group or value.best
        value = value._replace(networks=(), zone=() if value.any_zone and not by_group else value.zone)
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _words(part)


def subject(card: Card, ruleset: Ruleset) -> tuple[Collection[str], bool]:
    """The zones that a rule looks at, and whether it looks at roads or rivers. Its diagram shows nothing else."""
    if card.rule in RULES:
        zones, routes = {*card.parameters.zones}, RULES[card.rule].network
        return zones if zones or routes else ruleset.zones, routes
    counts = [*card.counts.values()]
    names = {*_words(counts)}
    routes = bool(names & {*ruleset.networks, "route"}) or any(count.reached is not None for count in counts)
    if any(count.only_beside for count in counts):  # Then every other zone spoils a neighbour.
        return ruleset.zones, routes
    return names & {*ruleset.zones} or ruleset.zones, routes


class _Plan(NamedTuple):
    """Where a diagram's blocks lie."""

    grid: Grid
    zero: Box  # The block in row 0 and column 0.

    @property
    def side(self) -> float:
        return self.zero.height

    def box(self, cell: Cell) -> Box:
        x, y, width, height = self.zero
        return Box(x + cell[1] * width, y + cell[0] * height, width, height)

    def point(self, cell: Cell, right: float, down: float) -> _Point:
        """So far from a block's middle, where 1 is its side."""
        box = self.box(cell)
        return box.centre[0] + right * box.width / 2, box.centre[1] + down * box.height / 2

    def centre(self, cells: Sequence[Cell]) -> _Point:
        xs, ys = zip(*(self.box(cell).centre for cell in cells), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def section(self, cell: Cell, within: Collection[Cell] = ()) -> str:
        """Its road or river. Where that leaves the blocks `within`, it stops short."""
        ends, bends = [], []
        for side in self.grid[cell].sides:
            (down, right), reach = STEPS[side], 0.8 if within and step(cell, side) not in within else 1.01
            ends.append(self.point(cell, right * reach, down * reach))
            bends.append(self.point(cell, right * 0.3, down * 0.3))
        bend = corner(bends[0], self.box(cell).centre, bends[1])
        return polyline((*ends[0], *bends[0])) + bend + f" {ends[1][0]:.2f} {ends[1][1]:.2f} l"

    def border(self, cells: Sequence[Cell], inset: float) -> str:
        """Each block's sides that it does not share with another of these."""
        strokes = []
        for cell in cells:
            box, gaps = self.box(cell), {side: inset for side in STEPS if step(cell, side) not in cells}
            west, east = box.x + gaps.get("w", 0), box.right - gaps.get("e", 0)
            north, south = box.y + gaps.get("n", 0), box.bottom - gaps.get("s", 0)
            sides = {"n": (west, north, east, north), "s": (west, south, east, south)}
            sides |= {"w": (west, north, west, south), "e": (east, north, east, south)}
            strokes += [polyline(sides[side]) for side in gaps]
        return " ".join(strokes)


def _fitted(grid: Grid, box: Box) -> _Plan:
    """Blocks are as large as fit, and between square and their printed shape."""
    rows, columns = extent(grid)
    height = min(box.height / len(rows), box.width / len(columns), _LARGEST)
    width = min(box.width / len(columns), 1.4 * height, _LARGEST)
    x, y = box.centre
    left, top = x - width * (columns.start + len(columns) / 2), y - height * (rows.start + len(rows) / 2)
    return _Plan(grid, Box(left, top, width, height))


def _corners(block: Block) -> list[tuple[int, int]]:
    """For a badge, the zone's sign and marks, in turn. The first lies outside a bend, where there is most room."""
    first = -1 if block.sides in ("ne", "es") else 1, -1 if block.sides in ("es", "sw", "ew") else 1
    return [first, *(other for other in _CORNERS if other != first)]


def draw_example(pen: Pen, ruleset: Ruleset, card: Card, found: Sequence[Award], box: Box) -> None:
    grid, (zones, routes) = card.example, subject(card, ruleset)
    shapes = {award.shape for award in found}
    right, below = (_MARGIN if shape in shapes else 0 for shape in ("row", "column"))
    plan = _fitted(grid, Box(box.x, box.y, box.width - right, box.height - below))
    scoring = {cell for award in found for cell in award.cells}
    for cell, block in grid.items():
        # Where all zones matter, only the blocks that score are in full colour.
        pale = len(zones) == len(ruleset.zones) and cell not in scoring
        colour = lighter(ruleset.zone(block.zone).colour, 0.6 * pale) if block.zone in zones else WHITE
        edge = lighter(GREY, 0.3) if colour == WHITE else darker(colour, 0.3)
        pen.paint(rounded(plan.box(cell).grown(-0.25), 0.8), colour, edge, 0.2)
    if routes:
        _routes(pen, ruleset, plan, found)
    badged = {award.cells[0] for award in found if award.shape == "block"}
    for cell, block in grid.items():
        corners = _corners(block)[1:] if routes else _CORNERS[:3]
        spots = [plan.point(cell, 0.64 * right, 0.6 * down) for right, down in corners]
        if block.zone in zones:  # Its sign tells the zone without colour.
            aside = routes or cell in badged
            with pen.at(*(spots[0] if aside else plan.box(cell).centre), scale=plan.side * (0.024 if aside else 0.04)):
                draw_zone_sign(pen, ruleset.zone(block.zone))
        for name, spot in zip(block.marks, spots[:0:-1], strict=False):
            with pen.at(*spot, scale=plan.side * 0.026):
                draw_block_mark(pen, ruleset.marks[name])
    for at, award in enumerate(found):
        if award.shape not in ("block", "route"):
            pen.raw("q 1 J")  # Round ends close the corners. Overlapping outlines lie at different depths.
            pen.paint(plan.border(award.cells, at % 2 * 0.9), None, LOSS if (award.points or 0) < 0 else INK, 0.45)
            pen.raw("Q")
    _points(pen, plan, found, routes)


def _routes(pen: Pen, ruleset: Ruleset, plan: _Plan, found: Sequence[Award]) -> None:
    """Those that score lie on a band of colour."""
    for award in found:
        within = award.cells if award.shape == "route" else ()
        sections = [plan.section(cell, within) for cell in award.cells if plan.grid[cell].sides]
        if sections and award.shape in ("route", "block"):
            colour = lighter(LOSS, 0.55) if (award.points or 0) < 0 else HIGHLIGHT
            pen.paint(" ".join(sections), None, colour, plan.side * 0.27)
    for name, network in ruleset.networks.items():
        if sections := [plan.section(cell) for cell, block in plan.grid.items() if block.network == name]:
            pen.paint(" ".join(sections), None, network.colour, plan.side * (0.16 if network.water else 0.11))


def _points(pen: Pen, plan: _Plan, found: Sequence[Award], routes: bool) -> None:
    """A badge for each thing that scores. It keeps off any road."""
    rows, columns = extent(plan.grid)
    last, spots = plan.box((rows[-1], columns[-1])), defaultdict[_Point, list[int]](list)
    for number, award in enumerate(found, 1):
        x, y = plan.centre(award.cells)
        if award.shape == "row":
            x = last.right + _MARGIN / 2 + 0.3
        elif award.shape == "column":
            y = last.bottom + _MARGIN / 2 + 0.3
        elif routes and award.shape != "area":
            cell = award.cells[len(award.cells) // 2]
            right, down = _corners(plan.grid[cell])[0]
            x, y = plan.point(cell, 0.54 * right, 0.57 * down)
        if award.points is None:
            _counter(pen, number, x, y)
        else:
            spots[x, y].append(award.points)
    for (x, y), points in spots.items():
        side = min(max(plan.side * (0.39 if routes else 0.5), 4.8 if routes else 5.4), 0.96 * last.width / len(points))
        for at, each in enumerate(points):
            draw_badge(pen, each, x + (at - (len(points) - 1) / 2) * side, y, side)


def _counter(pen: Pen, number: int, x: float, y: float) -> None:
    """A plain number, on a thing that is only counted."""
    pen.poly((x - 3.6, y, x, y - 3.6, x + 3.6, y, x, y + 3.6), HIGHLIGHT, INK)
    pen.glyphs(str(number), x - pen.bold.width(str(number)) * 2, y + 1.45, 4, INK, pen.bold)
