"""Text, tables and pictures that run down a page and on to the next."""

from collections.abc import Sequence

from pnp.draw.codes import draw_qr
from pnp.draw.colour import GREY, RULE, lighter
from pnp.draw.pen import Box
from pnp.draw.text import Style, wrapped, write
from pnp.layout.pages import Document
from pnp.layout.paper import EDGE

TITLE, HEADING, BODY = Style(22, True), Style(11.5, True), Style(9.5)
SMALL = Style(8, colour=GREY)


class Flow:
    def __init__(self, document: Document, label: str, own_sheet: bool = True) -> None:
        self.document = document
        self.pen = document.pen
        self.label = label
        paper = document.setup.paper
        self.area = Box(EDGE, EDGE, paper.width - 2 * EDGE, paper.height - 2 * EDGE)
        self.y = EDGE
        if own_sheet:
            document.finish_sheet()
        document.start_page(label)

    @property
    def room(self) -> float:
        return self.area.bottom - self.y

    def need(self, height: float) -> None:
        if height > self.room + 1e-6:
            self.pen.end_page()
            self.document.start_page(self.label)
            self.y = EDGE

    def take(self, height: float) -> Box:
        self.need(height)
        self.y += height
        return Box(EDGE, self.y - height, self.area.width, height)

    def text(self, text: str, style: Style = BODY, width: float | None = None, after: float = 1.2) -> None:
        width = width or self.area.width
        for line in wrapped(self.pen, text, width, style):
            write(self.pen, line, self.take(style.line_height)._replace(width=width), style)
        self.y += after

    def title(self, text: str, code: str, side: float, gap: float = 7, display: str = "") -> float:
        """A title at the top of the page, with a QR code to its right. Returns the width that is left beside it."""
        draw_qr(self.pen, code, self.area.right - side, self.y, side)
        width = self.area.width - side - gap
        self.text(text, TITLE._replace(display=display), width)
        return width

    def heading(self, text: str, keep: float = 10) -> None:
        """A heading, which moves to the next page unless `keep` millimetres of room are left below it."""
        self.y += 2
        self.need(HEADING.line_height + 1 + keep)
        self.text(text, HEADING, after=0.8)

    def table(
        self,
        rows: Sequence[Sequence[str]],
        shares: Sequence[float],
        least: float = 0,
        total: bool = False,
        size: float = 9,
    ) -> None:
        """The first row is the head; with `total`, the last is bold too. `least` is a row's least height."""
        widths = [self.area.width * share / sum(shares) for share in shares]
        for number, row in enumerate(rows):
            strong = number == 0 or (total and number == len(rows) - 1)
            style = Style(size, strong, rise=0.5)
            lines = max(len(wrapped(self.pen, text, width - 3, style)) for text, width in zip(row, widths, strict=True))
            height = min(self.area.height, max(least, lines * style.line_height + 1.6))
            x, y, _, _ = self.take(height)
            for text, width in zip(row, widths, strict=True):
                self.pen.rect((x, y, width, height), lighter(RULE, 0.72) if strong else None, RULE)
                cell = "\n".join(wrapped(self.pen, text, width - 3, style))
                write(self.pen, cell, Box(x + 1.5, y, width - 3, height), style)
                x += width
        self.y += 2

    def grid(self, box: Box, rows: int, columns: int) -> None:
        """Empty, numbered cells to write in."""
        across, down = (box.width - 5) / columns, (box.height - 4) / rows
        number = Style(6.5, False, GREY, 0.5, 0.5)
        for column in range(columns):
            write(self.pen, str(column + 1), Box(box.x + 5 + column * across, box.y, across, 4), number)
        for row in range(rows):
            top = box.y + 4 + row * down
            write(self.pen, str(row + 1), Box(box.x, top, 5, down), number)
            for column in range(columns):
                self.pen.rect((box.x + 5 + column * across, top, across, down), None, RULE)

    def end(self) -> None:
        self.pen.end_page()

    def finish(self) -> bytes:
        """Ends the page, and gives the whole document as a PDF."""
        self.end()
        return self.pen.finish()
