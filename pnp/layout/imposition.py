"""Where pieces lie on a sheet, and where their backs must then lie. Pure geometry: it knows no game."""

from typing import NamedTuple

from pnp.draw.pen import Box, Size
from pnp.layout.paper import Paper
from scorer.errors import CitydeckError
from scorer.facts import Fact

MARGIN = 5.0  # Nothing prints nearer the paper's edge.
MARK_ROOM = 1.5  # Between the margin and the outer cards.
MARK_GAP = 0.3  # Between a crop mark and the card or its bleed.
MARK_LENGTH = 4.0
GUTTER = 3.0  # Room for bleed and marks between cards, so that each cut-off strip keeps its own.
SEAM = 0.3  # A white line between the fronts' bleeds, to show where the first cuts go.
FOOTER = 4.5
# Where neighbours share a cut, the marks and the bleed go round the outside.
SHARED_BLEED = 1.0  # At the least.
SHARED_MARK_ROOM = 1.3
_CROSS = 1.0  # How far a cross at a corner reaches along each cut.
NARROW_MARGIN = 4.0  # What nine poker cards need on Letter.

Segment = tuple[float, float, float, float]


class Slot(NamedTuple):
    x: float  # Of its centre.
    y: float
    turn: int

    def box(self, trim: Size) -> Box:
        width, height = trim[::-1] if self.turn % 180 else trim
        return Box(self.x - width / 2, self.y - height / 2, width, height)

    def across(self, trim: Size, down: float) -> Segment:
        """The line across a piece, so far down it."""
        box = self.box(trim)
        if self.turn % 180:
            return box.x + down, box.y, box.x + down, box.bottom
        return box.x, box.y + down, box.right, box.y + down


class Plan(NamedTuple):
    fronts: list[Slot]
    mirror: str  # Backs are the fronts mirrored "across" or "down" the page.
    side_footer: bool
    bleed: float
    shared: bool  # Whether neighbours share their cuts.
    margin: float
    fill: float = 0  # Bleed that takes no room of its own, since it fills half of each gutter, under the marks.

    def back(self, front: Slot, paper: Paper) -> Slot:
        """The slot that is behind this one, upright when the card is turned over like a page."""
        if self.mirror == "across":
            return Slot(paper.width - front.x, front.y, -front.turn % 360)
        return Slot(front.x, paper.height - front.y, (180 - front.turn) % 360)


def plan(
    paper: Paper, trim: Size, layout: str, bleed: float | None, gutter: float = GUTTER, narrow: bool = False
) -> Plan:
    """The arrangement that fits the most pieces. It is centred, so both sides keep the same margins.

    Without a `bleed`, the art fills the gutters.
    With `narrow`, it may come nearer the paper's edge, where that fits more.
    """
    mirrors = {"fold": ("across", "down"), "duplex-short": ("down",)}.get(layout, ("across",))
    fill = gutter / 2 if bleed is None else 0
    if layout == "fold":
        fill = min(fill, GUTTER - MARK_GAP)  # It stops short of the fold's line.
    bleed = max(bleed or 0, 0 if gutter else SHARED_BLEED)
    options = [
        _filled(Plan([], mirror, side, bleed, not gutter, margin, fill), paper, Slot(0, 0, turn), trim, gutter, layout)
        for margin in ((MARGIN, NARROW_MARGIN) if narrow else (MARGIN,))
        for side in (False, True)
        for turn in (0, 270)
        for mirror in mirrors
    ]
    best = max(options, key=lambda option: len(option.fronts))
    if not best.fronts:
        raise CitydeckError(Fact("paper.too-much-bleed", bleed=f"{bleed:g}", paper=paper.name))
    return best


def _filled(empty: Plan, paper: Paper, slot: Slot, trim: Size, gutter: float, layout: str) -> Plan:
    def centres(page: float, piece: float, footer: bool, folded: bool) -> list[float]:
        edge = (MARGIN + FOOTER if footer else empty.margin) + (SHARED_MARK_ROOM if empty.shared else MARK_ROOM)
        between = gutter and gutter + 2 * empty.bleed
        room = page - 2 * (edge + empty.bleed)
        from_fold = GUTTER + empty.bleed  # Fronts take the first half, and keep clear of the fold.
        count = int(((room / 2 - from_fold if folded else room) + between) / (piece + between) + 1e-9)
        length = count * (piece + between) - between
        first = (page / 2 - from_fold - length if folded else (page - length) / 2) + piece / 2
        return [first + number * (piece + between) for number in range(count)]

    _, _, width, height = slot.box(trim)
    fold = empty.mirror if layout == "fold" else ""
    xs = centres(paper.width, width, empty.side_footer, fold == "across")
    ys = centres(paper.height, height, not empty.side_footer, fold == "down")
    return empty._replace(fronts=[Slot(x, y, slot.turn) for y in ys for x in xs])


def bled(box: Box, others: list[Box], grid: Plan, limits: Box) -> Box:
    """A piece with its bleed: none where it shares a cut, and a gutter's fill only as far as the limits."""
    if grid.shared:
        corners = {(round((o.x - box.x) / box.width, 2), round((o.y - box.y) / box.height, 2)) for o in others}
        left, top, right, bottom = (0 if way in corners else grid.bleed for way in ((-1, 0), (0, -1), (1, 0), (0, 1)))
    else:
        rooms = box.x - limits.x, box.y - limits.y, limits.right - box.right, limits.bottom - box.bottom
        left, top, right, bottom = (grid.bleed + min(grid.fill, max(room, MARK_ROOM)) for room in rooms)
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def margin_marks(boxes: list[Box], bleed: float, limits: Box) -> list[Segment]:
    """For shared cuts: a mark at each end of each cut, outside all the pieces."""
    xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})

    def ends(cuts: list[float], start: float, end: float) -> list[tuple[float, float]]:
        before, after = cuts[0] - bleed - MARK_GAP, cuts[-1] + bleed + MARK_GAP
        spans = (max(start, before - MARK_LENGTH), before), (after, min(end, after + MARK_LENGTH))
        return [(a, b) for a, b in spans if b > a]

    across = [(a, y, b, y) for y in ys for a, b in ends(xs, limits.x, limits.right)]
    return across + [(x, a, x, b) for x in xs for a, b in ends(ys, limits.y, limits.bottom)]


def corner_crosses(boxes: list[Box]) -> list[Segment]:
    """For shared cuts: a cross at each corner, so that a strip that has been cut off still shows its cuts."""
    corners = sorted({(round(x, 3), round(y, 3)) for b in boxes for x in (b.x, b.right) for y in (b.y, b.bottom)})
    return [arm for x, y in corners for arm in ((x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS))]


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
