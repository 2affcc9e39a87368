"""A document's pages, each with its footer, and sheets of pieces with their crop marks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.draw.colour import BLACK, GREY
from pnp.draw.pen import POINT, Box, Look, Pen, Size, polyline
from pnp.draw.text import Style, centred, write
from pnp.layout.paper import Paper
from pnp.layout.pieces import POKER, Piece, Side, draw_side
from pnp.layout.plan import FOOTER, MARGIN, Plan, Slot, crop_marks, plan

MARK_WIDTH = 0.4 * POINT
RULER = 50
SIDES = {
    "duplex-long": "two-sided, flip on long edge",
    "duplex-short": "two-sided, flip on short edge",
    "fold": "one-sided, no flip: fold on the dashed line",
    "fronts": "one-sided, no flip",
}
_DUPLEX = {"duplex-long": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


class Setup(NamedTuple):
    """The choices that place cards on paper."""

    paper: Paper
    layout: str = "fronts"
    card_size: Size = POKER
    bleed: float = 0
    back_offset: Size = (0, 0)  # Right and down, looking at the back of the sheet.

    @property
    def duplex(self) -> bool:
        return self.layout in _DUPLEX


class Document:
    def __init__(self, title: str, setup: Setup, look: Look) -> None:
        self.pen = Pen(look, title)
        self.setup = setup
        self.pen.canvas.setViewerPreference("Duplex", _DUPLEX.get(setup.layout, "Simplex"))

    def start_page(self, label: str, side_footer: bool = False) -> None:
        paper, pen = self.setup.paper, self.pen
        pen.start_page(paper.size)
        length = (paper.height if side_footer else paper.width) - 2 * MARGIN - 4
        origin = (MARGIN + FOOTER, MARGIN + 2, 90) if side_footer else (MARGIN + 2, paper.height - MARGIN - FOOTER, 0)
        text = f"citydeck · {label} · page {pen.pages} · {paper.name} at 100% · {SIDES[self.setup.layout]}"
        with pen.at(*origin):
            write(pen, text, Box(0, 0.8, length - RULER - 13, 3.4), Style(6.5, colour=GREY, rise=0.5))
            write(pen, f"{RULER} mm", Box(length - RULER - 12, 0.8, 11, 3.4), Style(6.5, False, GREY, 1, 0.5))
            with pen.at(length - RULER, 3.8):
                pen.stamp("ruler", lambda: _ruler(pen))

    def finish_sheet(self) -> None:
        """Leave the back of a one-sided page blank, so that what follows starts on a sheet of its own."""
        if self.setup.duplex and self.pen.pages % 2:
            self.start_page("blank back")
            paper = self.setup.paper
            write(self.pen, "This side is blank.", Box(0, 0, *paper.size), centred(8, False, GREY))
            self.pen.end_page()

    def add_pieces(self, label: str, pieces: Sequence[Piece], done: Callable[[int], None]) -> None:
        """Sheets of pieces that share one size."""
        setup = self.setup
        trim = pieces[0].trim(setup.card_size)
        grid = plan(setup.paper, trim, setup.layout, setup.bleed)
        self.finish_sheet()
        for start in range(0, len(pieces), len(grid.fronts)):
            batch = pieces[start : start + len(grid.fronts)]
            fronts = [(piece, piece.front, slot) for piece, slot in zip(batch, grid.fronts, strict=False)]
            backs = [(piece, piece.back, grid.back(slot, setup.paper)) for piece, _, slot in fronts]
            self.start_page(label if setup.layout == "fold" else f"{label}, fronts", grid.side_footer)
            if start == 0:
                self.pen.bookmark(label)
            if setup.layout == "fold":
                self._fold_line(grid)
            self._place(fronts + backs if setup.layout == "fold" else fronts, trim, grid)
            if setup.duplex:
                right, down = setup.back_offset
                self.start_page(f"{label}, backs", grid.side_footer)
                self._place(
                    [(p, side, Slot(x + right, y + down, turn)) for p, side, (x, y, turn) in backs],
                    trim,
                    grid,
                )
            done(len(batch))

    def _limits(self, grid: Plan) -> Box:
        paper, inset = self.setup.paper, MARGIN + 0.05
        left, bottom = (FOOTER, 0) if grid.side_footer else (0, FOOTER)
        return Box(inset + left, inset, paper.width - 2 * inset - left, paper.height - 2 * inset - bottom)

    def _place(self, placed: list[tuple[Piece, Side, Slot]], trim: Size, grid: Plan) -> None:
        for piece, side, slot in placed:
            with self.pen.at(*slot):
                draw_side(self.pen, piece, side, trim, self.setup.bleed)
        boxes = [slot.box(trim) for _, _, slot in placed]

        def marks() -> None:
            segments = crop_marks(boxes, self.setup.bleed, self._limits(grid))
            self.pen.paint(" ".join(map(polyline, segments)), None, BLACK, MARK_WIDTH)

        self.pen.stamp(tuple(boxes), marks)
        self.pen.end_page()

    def _fold_line(self, grid: Plan) -> None:
        limits, (x, y) = self._limits(grid), Box(0, 0, *self.setup.paper.size).centre
        ends = (x, limits.y, x, limits.bottom) if grid.mirror == "across" else (limits.x, y, limits.right, y)
        self.pen.dashed(polyline(ends), BLACK, MARK_WIDTH, 2)


def _ruler(pen: Pen) -> None:
    ticks = (polyline((x, 0, x, -2.4 if x % 10 == 0 else -1.2)) for x in range(0, RULER + 1, 5))
    pen.paint(" ".join((polyline((0, 0, RULER, 0)), *ticks)), None, BLACK, MARK_WIDTH)
