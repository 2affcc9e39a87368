"""A document's pages, each with its footer, and sheets of pieces with their crop marks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pnp.draw.colour import BLACK, GREY, WHITE
from pnp.draw.paths import polyline, rounded
from pnp.draw.pen import POINT, Box, Look, Pen, Size
from pnp.draw.text import Style, centred, write
from pnp.layout.imposition import (
    FOOTER,
    GUTTER,
    MARGIN,
    SEAM,
    Plan,
    Slot,
    bled,
    corner_crosses,
    crop_marks,
    margin_marks,
    plan,
)
from pnp.layout.paper import Paper
from pnp.layout.pieces import POKER, Piece, Side, draw_side

MARK_WIDTH = 0.4 * POINT
HALO = 0.45  # The width of the white under a line, which shows it on dark art.
_MARK_HALO = 0.9  # Under a crop mark, where it is all cut away.
RULER = 50
CORNER = 3.0  # The radius of a card's corners, for a cutting machine.
_DUPLEX = {"duplex-long": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


class Setup(NamedTuple):
    """The printing options that decide where pieces lie on the paper."""

    paper: Paper
    layout: str = "fronts"
    card_size: Size = POKER
    bleed: float | None = None  # Default: it fills the gutters, and a picture of one side has none.
    back_offset: Size = (0, 0)  # Right and down, looking at the back of the sheet.
    gutter: float | None = None  # Between neighbours' bleeds. Default: one between cards, and none between tokens.

    @property
    def duplex(self) -> bool:
        return self.layout in _DUPLEX

    def plan_for(self, piece: Piece) -> Plan:
        usual = GUTTER if piece.size == POKER or piece.group == "booklet" else 0
        gutter = usual if self.gutter is None else self.gutter
        narrow = self.gutter == 0 and piece.size == POKER
        return plan(self.paper, piece.trim(self.card_size), self.layout, self.bleed, gutter, narrow)


class Cuts(NamedTuple):
    """Where one page is cut and folded."""

    pieces: Sequence[tuple[Box, float]] = ()  # Each with the radius of its corners.
    outline: Sequence[float] = ()
    folds: Sequence[Sequence[float]] = ()


class Document:
    def __init__(self, title: str, setup: Setup, look: Look) -> None:
        self.pen = Pen(look, title)
        self.setup = setup
        self.cuts: dict[int, Cuts] = {}  # By page number.
        self.parts: dict[str, list[int]] = {}  # The pages of each part, by its title, less the blank ones.
        self.pen.canvas.setViewerPreference("Duplex", _DUPLEX.get(setup.layout, "Simplex"))

    def start_page(self, part: str | None, label: str | None = None, side_footer: bool = False) -> None:
        """Start a page of this part of the document. Its footer shows `label`, or else the part's title."""
        paper, pen = self.setup.paper, self.pen
        pen.start_page(paper.size)
        if part:
            if part not in self.parts:
                pen.bookmark(part)
            self.parts.setdefault(part, []).append(pen.pages)
        length = (paper.height if side_footer else paper.width) - 2 * MARGIN - 4
        origin = (MARGIN + FOOTER, MARGIN + 2, 90) if side_footer else (MARGIN + 2, paper.height - MARGIN - FOOTER, 0)
        text = pen.say(
            "footer", label=label or part, page=pen.pages, paper=paper.name, sides=pen.say(f"sides-{self.setup.layout}")
        )
        with pen.at(*origin):
            write(pen, text, Box(0, 0.8, length - RULER - 13, 3.4), Style(6.5, colour=GREY, rise=0.5))
            write(pen, f"{RULER} mm", Box(length - RULER - 12, 0.8, 11, 3.4), Style(6.5, False, GREY, 1, 0.5))
            with pen.at(length - RULER, 3.8):
                pen.stamp("ruler", lambda: _ruler(pen))

    def finish_sheet(self) -> None:
        """Leave the back of a one-sided page blank, so that what follows starts on a sheet of its own."""
        if self.setup.duplex and self.pen.pages % 2:
            self.start_page(None, self.pen.say("blank-back"))
            paper = self.setup.paper
            write(self.pen, self.pen.say("blank-side"), Box(0, 0, *paper.size), centred(8, False, GREY))
            self.pen.end_page()

    @contextmanager
    def printing(self, setup: Setup) -> Iterator[None]:
        """Lay out one part with other options."""
        usual, self.setup = self.setup, setup
        yield
        self.setup = usual

    def add_pieces(self, label: str, pieces: Sequence[Piece], done: Callable[[int], None], note: str = "") -> None:
        """Sheets of pieces that share one size. A `note` goes on their fronts, along the edge opposite the footer."""
        setup = self.setup
        trim = pieces[0].trim(setup.card_size)
        grid = setup.plan_for(pieces[0])
        self.finish_sheet()
        for start in range(0, len(pieces), len(grid.fronts)):
            batch = pieces[start : start + len(grid.fronts)]
            fronts = [(piece, piece.front, slot) for piece, slot in zip(batch, grid.fronts, strict=False)]
            backs = [(piece, piece.back, grid.back(slot, setup.paper)) for piece, _, slot in fronts]
            self.start_page(
                label, None if setup.layout == "fold" else self.pen.say("fronts", label=label), grid.side_footer
            )
            radius = min(CORNER, min(trim) / 12)
            folds = [slot.across(trim, down) for piece, _, slot in fronts for down in piece.folds]
            self.cuts[self.pen.pages] = Cuts([(slot.box(trim), radius) for _, _, slot in fronts], folds=folds)
            limits = self._note(note, grid) if note else self._limits(grid)
            if setup.layout == "fold":
                self._fold_line(grid, limits)
            self._place(fronts + backs if setup.layout == "fold" else fronts, len(fronts), trim, grid, limits)
            if setup.duplex:
                right, down = setup.back_offset
                self.start_page(label, self.pen.say("backs", label=label), grid.side_footer)
                moved = [(piece, side, Slot(x + right, y + down, turn)) for piece, side, (x, y, turn) in backs]
                self._place(moved, 0, trim, grid, self._limits(grid))
            done(len(batch))

    def _limits(self, grid: Plan) -> Box:
        paper, inset = self.setup.paper, grid.margin + 0.05
        footer = MARGIN + FOOTER + 0.05
        left, bottom = (footer, inset) if grid.side_footer else (inset, footer)
        return Box(left, inset, paper.width - left - inset, paper.height - inset - bottom)

    def _note(self, text: str, grid: Plan) -> Box:
        """Returns the limits that are left. The pieces are centred, so they leave as much room as for the footer."""
        limits, side = self._limits(grid), grid.side_footer
        with self.pen.at(*((limits.right, limits.y, 90) if side else (limits.x, limits.y, 0))):
            write(self.pen, text, Box(2, 0, (limits.height if side else limits.width) - 4, FOOTER), centred(7, False))
        if side:
            return limits._replace(width=limits.width - FOOTER)
        return limits._replace(y=limits.y + FOOTER, height=limits.height - FOOTER)

    def _place(self, placed: list[tuple[Piece, Side, Slot]], fronts: int, trim: Size, grid: Plan, limits: Box) -> None:
        """The first so many are `fronts`, which guide the knife."""
        boxes = [slot.box(trim) for _, _, slot in placed]
        for (piece, side, slot), box in zip(placed, boxes, strict=True):
            with self.pen.clipped(bled(box, boxes, grid, limits)), self.pen.at(*slot):
                draw_side(self.pen, piece, side, trim, grid.bleed + grid.fill)
        if fronts and grid.fill > SEAM:
            with self.pen.clipped(limits):
                self.pen.paint(" ".join(rounded(box.grown(grid.fill)) for box in boxes[:fronts]), None, WHITE, SEAM)

        def marks() -> None:
            half = len(boxes) // 2
            if not grid.shared:
                segments = crop_marks(boxes, grid.bleed, limits)
            else:  # A folded sheet shows only one half, so each has marks all round.
                blocks = (boxes[:half], boxes[half:]) if self.setup.layout == "fold" else (boxes,)
                segments = [mark for block in blocks for mark in margin_marks(block, grid.bleed, limits)]
            if grid.fill:
                self.pen.lines(segments, WHITE, _MARK_HALO)
            self.pen.lines(segments, BLACK, 2 * MARK_WIDTH if grid.fill else MARK_WIDTH)

        # Under a printer's shift, marks in the gutters would show on the backs, and give cards away.
        if fronts or not grid.fill:
            self.pen.stamp(tuple(boxes), marks)
        if fronts and grid.shared and placed[0][0].size != POKER:  # Their traces would mark a card.
            crosses = corner_crosses(boxes[:fronts])
            self.pen.lines(crosses, WHITE, HALO)
            self.pen.lines(crosses, BLACK, MARK_WIDTH)
        self.pen.end_page()

    def _fold_line(self, grid: Plan, limits: Box) -> None:
        x, y = Box(0, 0, *self.setup.paper.size).centre
        ends = (x, limits.y, x, limits.bottom) if grid.mirror == "across" else (limits.x, y, limits.right, y)
        self.pen.dashed(polyline(ends), BLACK, MARK_WIDTH, 2)


def _ruler(pen: Pen) -> None:
    ticks = ((x, 0, x, -2.4 if x % 10 == 0 else -1.2) for x in range(0, RULER + 1, 5))
    pen.lines(((0, 0, RULER, 0), *ticks), BLACK, MARK_WIDTH)
