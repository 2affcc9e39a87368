"""A rulebook's pages: passages of text, with pictures beside and below them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pnp.draw.colour import CREAM, GAIN, INK, LOSS, WHITE, darker, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import Box, Pen, Size
from pnp.draw.text import Style, Typeset, typeset, write
from pnp.layout.flow import Flow
from pnp.layout.pages import Document
from pnp.layout.pieces import Side
from scorer.grid import Cell, extent
from scorer.views import Topic

TEXT, CAPTION = 9.6, 8.2  # Points.
CREDITS = 22.0  # The height of what ends every rulebook.
_HEADING = 10.0  # Its height, with the space above it.
_BESIDE = 62.0  # The least height of a picture beside text.
_GAP = 6.0  # Between columns.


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


class Book(Flow):
    def __init__(self, document: Document, label: str, accent: str) -> None:
        super().__init__(document, label)
        self.accent = darker(accent, 0.42)

    def section(self, topic: Topic, *rows: Row, beside: Figure | None = None, keep: float = 0) -> None:
        """A passage in two columns, or in one with a picture beside it. Its first row of pictures stays on its page.

        `keep` is how many millimetres of what follows must stay on that page too.
        """
        width = (self.area.width - _GAP) * (0.6 if beside else 0.5)
        columns = self._columns(topic.paragraphs, width, TEXT, 1 if beside else 2)
        side = Box(self.area.x + width + _GAP, 0, self.area.width - width - _GAP, 0)
        height = max(_BESIDE if beside else 0, *(column.height for column in columns))
        if height > self.area.height - _HEADING:  # Too long for one page, so it runs on.
            self._heading(topic.heading, 20)
            for paragraph in topic.paragraphs:
                self.paragraph(paragraph)
        else:
            self._heading(topic.heading, height + (self._height(rows[0]) if rows else 0) + 2 + keep)
            area = self.take(height + 2)
            for at, column in enumerate(columns):
                column.draw(self.pen, area.x + at * (width + _GAP), area.y, self.accent)
            if beside:
                draw_figure(self.pen, beside, side._replace(y=area.y, height=height))
        for row in rows:
            self.row(row)

    def _columns(self, paragraphs: Sequence[str], width: float, size: float, count: int) -> list[Typeset]:
        if count == 1 or len(paragraphs) < 2:
            return [typeset(self.pen, paragraphs, width if count == 1 else self.area.width, size)]
        heights = [typeset(self.pen, [paragraph], width, size).height + 1.5 for paragraph in paragraphs]
        cut = min(range(len(heights) - 1, 0, -1), key=lambda at: round(abs(2 * sum(heights[:at]) - sum(heights))))
        return [typeset(self.pen, part, width, size) for part in (paragraphs[:cut], paragraphs[cut:])]

    def _heading(self, text: str, keep: float) -> None:
        self.need(min(_HEADING + keep, self.area.height))
        x, y, width, height = self.take(_HEADING)
        write(self.pen, text, Box(x, y, width, height - 2), Style(13.5, True, self.accent, rise=1))
        self.pen.line((x, y + height - 1.7, x + width, y + height - 1.7), lighter(self.accent, 0.55), 0.3)

    def paragraph(self, text: str, size: float = TEXT, align: float = 0) -> None:
        lines = typeset(self.pen, [text], self.area.width, size, align)
        lines.draw(self.pen, self.area.x, self.take(lines.height + 1.5).y, self.accent)

    def _captions(self, row: Row) -> list[tuple[float, Typeset]]:
        unit = (self.area.width + 2.5) / sum(panel.share for panel in row.panels)
        widths = [unit * panel.share - 2.5 for panel in row.panels]
        return [
            (width, typeset(self.pen, panel.caption.split("\n"), width - 3, CAPTION, 0.5))
            for width, panel in zip(widths, row.panels, strict=True)
        ]

    def _height(self, row: Row) -> float:
        return row.height + max(caption.height for _, caption in self._captions(row)) + 8

    def row(self, row: Row) -> None:
        x, y, _, height = self.take(self._height(row))
        for panel, (width, caption) in zip(row.panels, self._captions(row), strict=True):
            self.pen.rect((x, y, width, height - 2.5), self.pen.ground(lighter(CREAM, 0.25)), radius=2)
            inset = 2 if panel.legal is None else 8.5  # Clear of the tick or cross.
            draw_figure(self.pen, panel.figure, Box(x + inset, y + 2.5, width - 2 * inset, row.height))
            caption.draw(self.pen, x + 1.5, y + row.height + 4)
            if panel.legal is not None:
                self.pen.place(("legal", panel.legal), partial(_verdict, self.pen, panel.legal), x + 4.5, y + 4.5)
            x += width + 2.5


def _verdict(pen: Pen, legal: bool) -> None:
    pen.solid(ellipse(0, 0, 3, 3), GAIN if legal else LOSS)
    strokes = [(-1.6, 0.1, -0.5, 1.3, 1.6, -1.2)] if legal else [(-1.3, -1.3, 1.3, 1.3), (-1.3, 1.3, 1.3, -1.3)]
    pen.lines(strokes, WHITE, 0.7)
