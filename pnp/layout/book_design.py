"""Sets a rulebook's contents on pages of any size: two columns on a large one, and one in a booklet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pnp.draw.colour import CREAM, GAIN, LOSS, WHITE, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import POINT, Box, Pen
from pnp.draw.text import Style, Typeset, typeset, wrapped, write
from pnp.layout.book import Aside, Book, Grid, Panel, Passage, Row, draw_figure
from pnp.layout.pagination import AWKWARD, BAD, FREE, NEVER, Flowable, Pagination, paginate, placed

_LARGE = 180.0  # The width of the page for which the games give their rows' heights.
_BESIDE = 62.0  # The least height of a picture beside text.
_COLUMN_GAP = 6.0
_NARROW_SCALE = 0.56  # Of a booklet's pictures, against the large ones.
_CAPTION = 0.87  # The size of its type, against the text's.
_MOST_ACROSS = 3
_SMALLER_TYPE = 1.2  # What a point less costs on each page, in `paginate`'s terms.


class Design(NamedTuple):
    """The measures of a book's pages."""

    book: Book
    area: Box
    size: float  # Of the text, in points.

    @property
    def pen(self) -> Pen:
        return self.book.pen

    @property
    def gap(self) -> float:
        """Between a text and a picture, or two pictures."""
        return 1.4 if self.book.narrow else 2.5

    def flowables(self) -> Iterator[Flowable]:
        for is_row, items in groupby(self.book.contents, lambda item: isinstance(item, Row)):
            run = [*items]
            rows = [item for item in run if isinstance(item, Row)]
            within = 10 * BAD if any(row.together for row in rows) else 2 * AWKWARD
            rows = _narrowed(rows, self.area.width, self._least) if self.book.narrow else rows
            for item in rows if is_row else run:
                match item:
                    case Row():
                        yield self._row(item)._replace(split=FREE if item is rows[-1] else within)
                    case Passage():
                        yield from self._passage(item)
                    case Grid():
                        yield from self._entries(item.rows) if self.book.narrow else self._table(item.rows)
                    case Aside():
                        yield from self._running([item.text], self.size * item.scale, item.align)
                    case Flowable():
                        yield item

    def _text(self, text: Typeset, space: float, split: float) -> Flowable:
        return Flowable(text.height, lambda box: text.draw(self.pen, box.x, box.y, self.book.accent), space, split)

    def _running(self, paragraphs: Sequence[str], size: float, align: float = 0) -> Iterator[Flowable]:
        """A flowable for each line. A page should not end or start with one line of a paragraph."""
        for paragraph in paragraphs:
            lines = typeset(self.pen, [paragraph], self.area.width, size, align).lines(size)
            for at, line in enumerate(lines, 1):
                split = FREE if at == len(lines) else 5 * BAD if at in (1, len(lines) - 1) else 2 * AWKWARD
                yield self._text(line, size * 0.15 if at == 1 else 0, split)

    def _heading(self, text: str) -> Flowable:
        style = Style(self.size * 1.45, colour=self.book.accent, display=self.book.display)
        lines = wrapped(self.pen, text, self.area.width, style)

        def draw(box: Box) -> None:
            write(self.pen, "\n".join(lines), box, style)
            self.pen.line((box.x, box.bottom, box.right, box.bottom), lighter(self.book.accent, 0.55), 0.3)

        return Flowable(len(lines) * style.line_height + 0.2, draw, self.gap * 1.7, NEVER, heading=text)

    def _passage(self, passage: Passage) -> Iterator[Flowable]:
        """In two columns, or in one with a picture beside it. In a booklet, or if too long for a page, it runs on."""
        heading, (topic, beside, illustrated) = self._heading(passage.topic.heading), passage
        yield heading
        width = (self.area.width - _COLUMN_GAP) * (0.6 if beside else 0.5)
        columns = [] if self.book.narrow else self._columns(topic.paragraphs, width, 1 if beside else 2)
        height = max([_BESIDE if beside else 0, *(column.height for column in columns)])

        def draw(box: Box) -> None:
            for at, column in enumerate(columns):
                column.draw(self.pen, box.x + at * (width + _COLUMN_GAP), box.y, self.book.accent)
            if beside:
                left = box.x + width + _COLUMN_GAP
                draw_figure(self.pen, beside, Box(left, box.y, box.right - left, box.height))

        if self.book.narrow or height > self.area.height - heading.height - self.gap:
            if beside:
                yield self._row(Row([Panel(beside, "")], _BESIDE * 0.7))
            yield from self._running(topic.paragraphs, self.size)
        elif topic.paragraphs:
            yield Flowable(height, draw, 1.7, 5 * BAD if illustrated else FREE)

    def _columns(self, paragraphs: Sequence[str], width: float, count: int) -> list[Typeset]:
        if count == 1 or len(paragraphs) < 2:
            return [typeset(self.pen, paragraphs, width if count == 1 else self.area.width, self.size)]
        heights = [typeset(self.pen, [paragraph], width, self.size).height + 1.5 for paragraph in paragraphs]
        cut = min(range(len(heights) - 1, 0, -1), key=lambda at: round(abs(2 * sum(heights[:at]) - sum(heights))))
        return [typeset(self.pen, part, width, self.size) for part in (paragraphs[:cut], paragraphs[cut:])]

    def _least(self, panel: Panel) -> float:
        """The narrowest that a panel can be, with the gap beside it, if no word of its caption is to be broken."""
        words = panel.caption.replace("*", "").split()
        return max(map(self.pen.bold.width, words), default=0) * self.size * _CAPTION * POINT + 1.5 * self.gap

    def _row(self, row: Row) -> Flowable:
        """Pictures on panels, each above its caption. They may grow until the widest fills its panel."""
        pen, gap, pad = self.pen, self.gap, self.gap * 0.8
        unit = (self.area.width + gap) / sum(panel.share for panel in row.panels)
        widths = [unit * panel.share - gap for panel in row.panels]
        captions = [
            typeset(pen, [*filter(None, panel.caption.split("\n"))], width - pad, self.size * _CAPTION, 0.5)
            for width, panel in zip(widths, row.panels, strict=True)
        ]
        frame = max(caption.height and caption.height + pad / 2 for caption in captions) + 2 * pad
        shapes = (panel.figure.size[1] / panel.figure.size[0] for panel in row.panels)
        inset = pad if all(panel.legal is None for panel in row.panels) else 3 * gap  # Clear of a tick or a cross.
        fullest = max((width - inset - pad) * shape for width, shape in zip(widths, shapes, strict=True))
        height = min(row.height, fullest)

        def draw(box: Box) -> None:
            x, room = box.x, box.height - frame
            for panel, width, caption in zip(row.panels, widths, captions, strict=True):
                pen.rect((x, box.y, width, box.height), pen.ground(lighter(CREAM, 0.25)), radius=pad)
                draw_figure(pen, panel.figure, Box(x + inset, box.y + pad, width - inset - pad, room))
                caption.draw(pen, x + pad / 2, box.y + room + 1.5 * pad)
                if panel.legal is not None:
                    with pen.at(x + 1.55 * gap, box.y + 1.55 * gap, scale=gap / 2.5):
                        pen.stamp(("legal", panel.legal), partial(_verdict, pen, panel.legal))
                x += width + gap

        return Flowable(height + frame, draw, gap, FREE, min(fullest, height * 1.7) - height, height * 0.12)

    def _table(self, rows: Sequence[Sequence[str]]) -> Iterator[Flowable]:
        """The first row is the head. Each column is as wide as its text, within reason, and the last has the rest."""
        size, (*columns, _) = self.size * 0.82, zip(*rows, strict=True)
        widths = [min(max(map(self.pen.bold.width, column)) * size * POINT + 3.1, 34) for column in columns]
        widths.append(max(self.area.width - sum(widths), 50))
        widths = [width * self.area.width / sum(widths) for width in widths]

        def draw(number: int, cells: Sequence[Typeset], box: Box) -> None:
            if number % 2 == 0:
                self.pen.rect(box, self.pen.ground(CREAM if number else lighter(self.book.accent, 0.8)))
            for at, cell in enumerate(cells):
                cell.draw(self.pen, box.x + sum(widths[:at]) + 1.5, box.centre[1] - cell.height / 2)

        for number, row in enumerate(rows):
            texts = (f"**{text}**" if text and 0 in (number, at) else text for at, text in enumerate(row))
            cells = [typeset(self.pen, [text], width - 3, size) for text, width in zip(texts, widths, strict=True)]
            height, split = max(cell.height for cell in cells) + 1.2, NEVER if number < 3 else 2 * BAD
            last = number == len(rows) - 1
            yield Flowable(height, partial(draw, number, cells), 0 if number else 1.7, FREE if last else split, 1.6)

    def _entries(self, rows: Sequence[Sequence[str]]) -> Iterator[Flowable]:
        """A table for a narrow page: each row's name and last cell as a paragraph, above its other cells."""
        (_, *heads, _), *body = rows
        for name, *cells, text in body:
            facts = " · ".join(f"{head}:\u00a0{cell}" for head, cell in zip(heads, cells, strict=True) if cell)
            *lines, last = self._running([f"**{name}.** {text}"], self.size * 0.92)
            yield from lines
            yield last._replace(split=5 * BAD)
            yield self._text(typeset(self.pen, [facts], self.area.width, self.size * 0.8), 0, FREE)


def _narrowed(rows: Sequence[Row], width: float, least: Callable[[Panel], float]) -> list[Row]:
    """The panels of large rows, dealt into a booklet's rows so that each is about as full as the others."""
    panels = [(panel._replace(share=_needs(panel, row, width)), row.height) for row in rows for panel in row.panels]
    best: list[tuple[float, list[Row]]] = [(0, [])]  # For the first so many panels: the least cost, and the rows.
    for end in range(1, len(panels) + 1):
        ways = []
        for start in range(max(0, end - _MOST_ACROSS), end):
            chosen, heights = zip(*panels[start:end], strict=True)
            spare = width - sum(panel.share for panel in chosen)
            cost = spare**2 * (1 if spare > 0 else 6)
            row = Row(_evened(chosen), max(heights) * _NARROW_SCALE)
            unit = width / sum(panel.share for panel in row.panels)
            if len(chosen) == 1 or all(unit * panel.share >= least(panel) for panel in row.panels):
                ways.append((best[start][0] + cost, [*best[start][1], row]))
        best.append(min(ways, key=lambda way: way[0]))
    return best[-1][1]


def _needs(panel: Panel, row: Row, width: float) -> float:
    """A panel's width in a booklet: enough for its picture, and for its caption to be a few lines."""
    across, down = panel.figure.size
    picture = min(row.height * across / down, _LARGE * panel.share / sum(other.share for other in row.panels))
    caption = 12 + len(panel.caption) ** 0.5 * 1.6
    return min(width, max(picture * _NARROW_SCALE, min(caption, width / 2)))


def _evened(panels: Sequence[Panel]) -> Sequence[Panel]:
    """Panels that need much the same width get the same."""
    shares = [panel.share for panel in panels]
    return [panel._replace(share=1) for panel in panels] if max(shares) < 1.3 * min(shares) else panels


def _verdict(pen: Pen, legal: bool) -> None:
    pen.solid(ellipse(0, 0, 3, 3), GAIN if legal else LOSS)
    strokes = [(-1.6, 0.1, -0.5, 1.3, 1.6, -1.2)] if legal else [(-1.3, -1.3, 1.3, 1.3), (-1.3, 1.3, 1.3, -1.3)]
    pen.lines(strokes, WHITE, 0.7)


class SetPage(NamedTuple):
    draw: Callable[[], None]
    headings: Sequence[str]


def set_pages(book: Book, area: Box, sizes: Sequence[float], multiple: int = 1, others: int = 0) -> list[SetPage]:
    """The pages, in whichever size of type fills them best. See `paginate` for the count of pages."""

    def attempt(size: float) -> Pagination:
        cost, pages = paginate([*Design(book, area, size).flowables()], area.height, multiple, others)
        return Pagination(cost + (max(sizes) - size) * _SMALLER_TYPE * len(pages), pages)

    def draw(page: Sequence[Flowable]) -> None:
        for flowable, box in placed(page, area):
            scale = min(1, area.height / box.height)
            with book.pen.at(box.x, box.y, scale=scale):
                flowable.draw(Box(0, 0, box.width, box.height))

    pages = min(map(attempt, sizes), key=lambda tried: tried.cost).pages
    return [SetPage(partial(draw, page), [own.heading for own in page if own.heading]) for page in pages]
