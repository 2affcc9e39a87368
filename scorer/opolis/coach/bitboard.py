"""A city as bit masks, for the search. A cell is one bit: row by row, in a frame with empty margins."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from scorer.grid import Cell, square
from scorer.opolis.blocks import ZONES, Block

MARGIN = 3  # A new card reaches two cells out, and its roads stop against a third.
_REMEMBERED = 1 << 14
_STEP = 6

# A road's cells, and the sides at which it ends. Two roads that end at one side are one road.
BitRoad = tuple[int, int]
Face = tuple[Block, ...]


class Frame:
    """Sides are bits too: each cell's east side at its own bit, and its south side one `plane` higher."""

    def __init__(self, rows: int, stride: int) -> None:
        self.stride = stride
        self.plane = rows * stride
        self.all = (1 << self.plane) - 1
        self.square = 3 | 3 << stride
        self.rows = [((1 << stride) - 1) << row * stride for row in range(rows)][1:-1]
        first_column = self.all // ((1 << stride) - 1)
        self.columns = [first_column << column for column in range(1, stride - 1)]
        self.rim = self.all ^ sum(self.rows) & sum(self.columns)
        # The moves of a position, and of its siblings, ask about the same masks again and again.
        self.groups = lru_cache(_REMEMBERED)(self._groups)
        self.counts = lru_cache(_REMEMBERED)(self._counts)
        self.card = lru_cache(_REMEMBERED)(self._card)

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def sides(self, cells: int) -> int:
        return cells | cells >> 1 | (cells | cells >> self.stride) << self.plane

    def at_sides(self, sides: int) -> int:
        """The cells on either hand."""
        east, south = sides & self.all, sides >> self.plane
        return east | east << 1 | south | south << self.stride

    def flood(self, start: int, within: int) -> int:
        stride = self.stride
        while (grown := (start | start << 1 | start >> 1 | start << stride | start >> stride) & within) != start:
            start = grown
        return start

    def outside(self, gaps: int) -> int:
        return self.flood(gaps & self.rim, gaps)

    def _groups(self, cells: int) -> list[tuple[int, int]]:
        """Each group's size, and its cells with those beside them. The largest is first."""
        found = []
        while cells:
            group = self.flood(cells & -cells, cells)
            cells ^= group
            found.append((group.bit_count(), group | self.beside(group)))
        return sorted(found, reverse=True)

    def _counts(self, cells: int) -> tuple[list[int], list[int]]:
        """How many of the cells each row has, and each column."""
        return [(cells & row).bit_count() for row in self.rows], [(cells & c).bit_count() for c in self.columns]

    def _card(self, face: Face) -> "Masks":
        """One cell in from the frame's corner, so that its north and west sides have bits."""
        return Masks(self, zip(square((1, 1)), face, strict=True), (0, 0))

    def section(self, at: int, road: str) -> BitRoad:
        place = {"n": self.plane - self.stride, "e": 0, "s": self.plane, "w": -1}
        return 1 << at, 1 << at + place[road[0]] | 1 << at + place[road[1]]


@cache
def _frame(rows: int, stride: int) -> Frame:
    return Frame(rows, stride)


def frame_for(rows: int, columns: int) -> Frame:
    """For a city of this size. Sizes are rounded up, so that similar cities share what a frame remembers."""
    return _frame(*(-(-(side + 2 * MARGIN) // _STEP) * _STEP for side in (rows, columns)))


def forget() -> None:
    """Frees what the frames remember."""
    _frame.cache_clear()


def joined(roads: list[BitRoad], more: Iterable[BitRoad], shift: int = 0) -> list[BitRoad]:
    """The roads after these are laid, `shift` bits further on."""
    for cells, ends in more:
        cells <<= shift
        ends <<= shift
        apart = []
        for road in roads:
            if road[1] & ends:
                cells |= road[0]
                ends ^= road[1]
            else:
                apart.append(road)
        apart.append((cells, ends))
        roads = apart
    return roads


class Masks:
    """Blocks in a frame: a city, or one card."""

    __slots__ = ("_pieces", "filled", "one_of_each", "reach", "roads", "sections", "zones")

    def __init__(self, frame: Frame, blocks: Iterable[tuple[Cell, Block]], origin: Cell) -> None:
        self.zones = [0] * len(ZONES)
        self.reach = [0] * 4  # The cells whose road reaches north, east, south and west.
        self.sections: list[BitRoad] = []
        for (row, column), block in blocks:
            at = (row - origin[0]) * frame.stride + column - origin[1]
            self.zones[ZONES.index(block.zone)] |= 1 << at
            for side in block.road:
                self.reach["nesw".index(side)] |= 1 << at
            if block.road:
                self.sections.append(frame.section(at, block.road))
        self.filled = sum(self.zones)
        self.one_of_each = all(self.zones)  # Of a card: so are all the built-in ones.
        self.roads = joined([], self.sections)
        self._pieces: dict[int, list[BitRoad]] = {}

    def cut(self, road: BitRoad, hole: int) -> list[BitRoad]:
        """What is left of a road when these cells are covered."""
        left = road[0] & ~hole
        if left not in self._pieces:
            self._pieces[left] = joined([], [section for section in self.sections if section[0] & left])
        return self._pieces[left]


class Sketch:
    """All that a condition's fast form may ask. The search changes one sketch from city to city."""

    __slots__ = ("card", "filled", "frame", "kept", "largest", "open", "open_sides", "roads", "shift", "zones")

    frame: Frame
    filled: int
    open: int  # The cells that make a side open.
    open_sides: int
    zones: Sequence[int]
    largest: Sequence[int]
    roads: Sequence[BitRoad]
    kept: Sequence[int]  # The `reach` of what the new card leaves showing.
    card: Masks
    shift: int

    def reach(self) -> list[int]:
        return [kept | new << self.shift for kept, new in zip(self.kept, self.card.reach, strict=True)]
