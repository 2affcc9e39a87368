"""A rulebook's contents: passages of text, with pictures beside and below them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pnp.draw.colour import INK, WHITE, darker
from pnp.draw.pen import Box, Pen, Size
from pnp.layout.pagination import Flowable
from pnp.layout.pieces import Side
from scorer.grid import Cell, extent
from scorer.views import Topic


class Figure(NamedTuple):
    """A drawing, which is scaled to the room that there is."""

    size: Size
    draw: Callable[[Pen], None]


class Panel(NamedTuple):
    figure: Figure
    caption: str
    legal: bool | None = None  # Shown as a tick or a cross.
    share: float = 1  # Of its row's width.


class Row(NamedTuple):
    panels: Sequence[Panel]
    height: float  # Of the pictures.
    together: bool = False  # Whether it stays on one page, also where a booklet makes several rows of it.


def draw_figure(pen: Pen, figure: Figure, box: Box, fill: bool = False) -> None:
    """As large as fits in the box. With `fill` it covers the box instead, and the caller clips it."""
    (width, height), (x, y) = figure.size, box.centre
    scale = (max if fill else min)(box.width / width, box.height / height)
    with pen.at(x - width * scale / 2, y - height * scale / 2, scale=scale), pen.illustrating():
        figure.draw(pen)


def laid_out(sides: Sequence[tuple[Side, float, float]], size: Size) -> Figure:
    """Sides of pieces of one size, each with its top-left corner, the later ones on top."""
    boxes = [Box(x, y, *(size[::-1] if side.landscape else size)) for side, x, y in sides]

    def draw(pen: Pen) -> None:
        for (side, x, y), box in zip(sides, boxes, strict=True):
            with pen.at(x, y):
                outline = Box(0, 0, *box[2:])
                pen.rect(outline, WHITE, radius=3)
                with pen.clipped(outline, 3):
                    side.draw(pen, 0)
                pen.outline(outline, INK, 0.45, 3)

    return Figure((max(box.right for box in boxes), max(box.bottom for box in boxes)), draw)


def grid_figure(cells: Mapping[Cell, Callable[[Pen], None]], pitch: Size, room: Cell | None = None) -> Figure:
    """A drawing in each cell, counted from 1. They are centred in the `room` for so many rows and columns."""
    rows, columns = map(len, extent(cells))
    down, across = room or (rows, columns)

    def draw(pen: Pen) -> None:
        for (row, column), draw_cell in cells.items():
            with pen.at((column - 1 + (across - columns) / 2) * pitch[0], (row - 1 + (down - rows) / 2) * pitch[1]):
                draw_cell(pen)

    return Figure((across * pitch[0], down * pitch[1]), draw)


def in_rows(panels: Sequence[Panel], across: int, height: float) -> list[Row]:
    return [Row(panels[at : at + across], height) for at in range(0, len(panels), across)]


class Passage(NamedTuple):
    topic: Topic
    beside: Figure | None
    illustrated: bool  # Whether a row of pictures follows, which should stay on its page.


class Aside(NamedTuple):
    text: str
    scale: float  # Of its type, against the book's.
    align: float


class Grid(NamedTuple):
    rows: Sequence[Sequence[str]]  # The first is the head.


class Book:
    """Gathers a rulebook's contents. They are given as for large pages, and `book_design` fits them to any.

    A `narrow` book is the booklet, which is as wide as a card. A figure with words in it needs an upright form there.
    """

    def __init__(self, pen: Pen, accent: str, display: str, narrow: bool = False) -> None:
        self.pen, self.accent, self.display, self.narrow = pen, darker(accent, 0.42), display, narrow
        self.contents: list[Passage | Row | Aside | Grid | Flowable] = []

    def section(self, topic: Topic, *rows: Row, beside: Figure | None = None) -> None:
        """A passage, with a picture beside it or rows of them below."""
        self.contents.append(Passage(topic, beside, bool(rows)))
        if topic.table:
            self.contents.append(Grid(topic.table))
        for row in rows:
            self.row(row)

    def paragraph(self, text: str, scale: float = 1, align: float = 0) -> None:
        self.contents.append(Aside(text, scale, align))

    def row(self, row: Row) -> None:
        self.contents.append(row)
