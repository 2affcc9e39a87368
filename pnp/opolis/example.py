"""A condition's example: a small city, with the points that the scorer gives written on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.draw.colour import GAIN, INK, LOSS, WHITE
from pnp.draw.paths import ellipse, polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.opolis.art import HEIGHT, WIDTH, Builder, draw_blocks, origin
from scorer.facts import Fact
from scorer.grid import STEPS, Cell, extent, lines, step
from scorer.opolis.blocks import Grid
from scorer.opolis.ruleset import Ruleset
from scorer.results import Part
from scorer.text import signed

BADGE = 7.0  # The width of a badge with points, in millimetres.
_LARGEST = 0.36  # Of a block's printed size.
_MARGIN = 5.8  # Beside the city, for the points of whole rows and columns.
_VEIL = 0.5  # How much paler the blocks are that earn nothing themselves.
_HIGHLIGHT = "#ffe94d"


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


def _centre(cells: Sequence[Cell]) -> tuple[float, float]:
    xs, ys = zip(*map(origin, cells), strict=True)
    return sum(xs) / len(xs) + WIDTH / 2, sum(ys) / len(ys) + HEIGHT / 2


def _border(cells: Sequence[Cell], inset: float) -> str:
    """Each block's sides that it does not share with another of these."""
    strokes = []
    for cell in cells:
        (left, top), gaps = origin(cell), {side: inset for side in STEPS if step(cell, side) not in cells}
        west, east = left + gaps.get("w", 0), left + WIDTH - gaps.get("e", 0)
        north, south = top + gaps.get("n", 0), top + HEIGHT - gaps.get("s", 0)
        sides = {"n": (west, north, east, north), "s": (west, south, east, south)}
        sides |= {"w": (west, north, west, south), "e": (east, north, east, south)}
        strokes += [polyline(sides[side]) for side in gaps]
    return " ".join(strokes)


def draw_example(pen: Pen, ruleset: Ruleset, grid: Grid, found: Sequence[Award], build: Builder, box: Box) -> None:
    """`build` draws what stands on a block, as on the cards' faces."""
    rows, columns = extent(grid)
    if not grid:
        return
    shapes = {award.shape for award in found}
    margin_right, margin_below = (_MARGIN if shape in shapes else 0 for shape in ("row", "column"))
    width, height = len(columns) * WIDTH, len(rows) * HEIGHT
    scale = min((box.width - margin_right) / width, (box.height - margin_below) / height, _LARGEST)
    left = box.centre[0] - (width * scale + margin_right) / 2
    top = box.centre[1] - (height * scale + margin_below) / 2
    x, y = left - (columns.start - 1) * WIDTH * scale, top - (rows.start - 1) * HEIGHT * scale
    with pen.at(x, y, scale=scale), pen.illustrating():
        draw_blocks(pen, grid, ruleset, build)
        pen.paint(" ".join(rounded((*origin(cell), WIDTH, HEIGHT)) for cell in grid), None, WHITE, 0.9)
        scoring = {cell for award in found for cell in award.cells}
        pen.veil([Box(*origin(cell), WIDTH, HEIGHT) for cell in grid if cell not in scoring], _VEIL)
        for at, award in enumerate(found):
            _highlight(pen, grid, award, at)

    spots: defaultdict[tuple[float, float], list[int]] = defaultdict(list)
    for number, award in enumerate(found, 1):
        middle = award.cells[(len(award.cells) - 1) // 2 : len(award.cells) // 2 + 1]
        across, down = _centre(middle if award.shape == "route" else award.cells)
        across = left + width * scale + margin_right / 2 + 0.3 if award.shape == "row" else x + across * scale
        down = top + height * scale + margin_below / 2 + 0.3 if award.shape == "column" else y + down * scale
        if award.points is None:
            _counter(pen, number, across, down)
        else:
            spots[across, down].append(award.points)
    for (across, down), points in spots.items():
        side = min(max(0.68 * HEIGHT * scale, _MARGIN - 0.6), 0.98 * WIDTH * scale / len(points))
        for at, each in enumerate(points):
            draw_badge(pen, each, across + (at - (len(points) - 1) / 2) * side, down, side)


def _highlight(pen: Pen, grid: Grid, award: Award, number: int) -> None:
    """Show which blocks a badge belongs to. Outlines lie at different depths, so that overlapping ones stay apart."""
    loses = (award.points or 0) < 0
    if award.shape == "route":
        path = " ".join(_section(cell, grid[cell].sides) for cell in award.cells)
        pen.paint(path, None, WHITE if loses else INK, 9)
        pen.paint(path, None, LOSS if loses else _HIGHLIGHT, 6)
    elif award.shape != "block":
        path = _border(award.cells, 2 + number % 2 * 3)
        pen.raw("q 1 J")  # Round ends close the corners.
        pen.paint(path, None, WHITE if loses else INK, 3.6)
        pen.paint(path, None, LOSS if loses else _HIGHLIGHT, 2.2)
        pen.raw("Q")


def _section(cell: Cell, sides: str) -> str:
    x, y = _centre([cell])
    start, end = ((x + right * WIDTH / 2, y + down * HEIGHT / 2) for down, right in (STEPS[side] for side in sides))
    return polyline((*start, x, y, *end))


def _counter(pen: Pen, number: int, x: float, y: float) -> None:
    """A plain number, on a thing that is only counted."""
    pen.poly((x - 3.6, y, x, y - 3.6, x + 3.6, y, x, y + 3.6), _HIGHLIGHT, INK)
    pen.glyphs(str(number), x - pen.bold.width(str(number)) * 2, y + 1.45, 4, INK, pen.bold)
