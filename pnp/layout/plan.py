"""Where pieces lie on a sheet, and where their backs must then lie. Pure geometry: it knows no game."""

from typing import NamedTuple

from pnp.draw.pen import Box, Size
from pnp.layout.paper import Paper
from scorer.errors import CitydeckError

MARGIN = 5.0  # Nothing prints nearer the paper's edge.
MARK_ROOM = 1.5  # Between the margin and the outer cards.
MARK_GAP = 0.3  # Between a crop mark and the card or its bleed.
MARK_LENGTH = 4.0
GUTTER = 3.0  # Room for marks between cards, so that each cut-off strip keeps its own.
FOOTER = 4.5

Segment = tuple[float, float, float, float]


class Slot(NamedTuple):
    x: float  # Of its centre.
    y: float
    turn: int

    def box(self, trim: Size) -> Box:
        width, height = trim[::-1] if self.turn % 180 else trim
        return Box(self.x - width / 2, self.y - height / 2, width, height)


class Plan(NamedTuple):
    fronts: list[Slot]
    mirror: str  # Backs are the fronts mirrored "across" or "down" the page.
    side_footer: bool

    def back(self, front: Slot, paper: Paper) -> Slot:
        """The slot that is behind this one, upright when the card is turned over like a page."""
        if self.mirror == "across":
            return Slot(paper.width - front.x, front.y, -front.turn % 360)
        return Slot(front.x, paper.height - front.y, (180 - front.turn) % 360)


def plan(paper: Paper, trim: Size, layout: str, bleed: float) -> Plan:
    """The arrangement that fits the most pieces. It is centred, so both sides keep the same margins."""
    mirrors = {"fold": ("across", "down"), "duplex-short": ("down",)}.get(layout, ("across",))
    options = [
        Plan(_slots(paper, trim, turn, bleed, side, mirror if layout == "fold" else ""), mirror, side)
        for side in (False, True)
        for turn in (0, 270)
        for mirror in mirrors
    ]
    best = max(options, key=lambda option: len(option.fronts))
    if not best.fronts:
        raise CitydeckError(f"a piece with {bleed:g} mm of bleed does not fit on {paper.name}. Use less bleed.")
    return best


def _slots(paper: Paper, trim: Size, turn: int, bleed: float, side_footer: bool, fold: str) -> list[Slot]:
    width, height = Slot(0, 0, turn).box(trim).grown(bleed)[2:]
    xs = _centres(paper.width, width, side_footer, fold == "across")
    ys = _centres(paper.height, height, not side_footer, fold == "down")
    return [Slot(x, y, turn) for y in ys for x in xs]


def _centres(page: float, piece: float, footer: bool, folded: bool) -> list[float]:
    room = page - 2 * (MARGIN + MARK_ROOM + FOOTER * footer)
    pitch = piece + GUTTER
    if folded:  # Fronts take the first half, and keep a gutter from the fold.
        count = int(room / 2 / pitch + 1e-9)
        first = page / 2 - count * pitch + piece / 2
    else:
        count = int((room + GUTTER) / pitch + 1e-9)
        first = page / 2 - (count - 1) * pitch / 2
    return [first + number * pitch for number in range(count)]


def crop_marks(boxes: list[Box], bleed: float, limits: Box) -> list[Segment]:
    """Eight marks a card, in line with its edges. Each stops short of any card and of the limits."""
    flipped = [Box(box.y, box.x, box.height, box.width) for box in boxes]
    across = _marks_across(boxes, bleed, limits.x, limits.right)
    down = _marks_across(flipped, bleed, limits.y, limits.bottom)
    return [(a, y, b, y) for a, b, y in across] + [(x, a, x, b) for a, b, x in down]


def _marks_across(boxes: list[Box], bleed: float, start: float, end: float) -> list[tuple[float, float, float]]:
    clear = bleed + MARK_GAP
    marks = set()
    for box in boxes:
        row = [other for other in boxes if abs(other.y - box.y) < 0.01]
        left = max([start, *(other.right + clear for other in row if other.x < box.x)])
        right = min([end, *(other.x - clear for other in row if other.x > box.x)])
        for a, b in (
            (max(left, box.x - clear - MARK_LENGTH), box.x - clear),
            (box.right + clear, min(right, box.right + clear + MARK_LENGTH)),
        ):
            marks |= {(round(a, 3), round(b, 3), round(y, 3)) for y in (box.y, box.bottom) if b > a}
    return sorted(marks)
