"""A city as bit masks, for the search. A cell is one bit: row by row, in a frame with empty margins."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache

from scorer.grid import Cell, square
from scorer.opolis.blocks import Block, Face
from scorer.opolis.ruleset import Ruleset

MARGIN = 3  # A new card reaches two cells out, and its roads stop against a third.
REMEMBERED = 1 << 14
_STEP = 6

# A route's cells, and the sides at which it ends. Two routes of a network that end at one side are one route.
BitRoute = tuple[int, int]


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
        self.groups = lru_cache(REMEMBERED)(self._groups)
        self.cards: dict[tuple[str, ...], Callable[[Face], Masks]] = {}
        self.counts = lru_cache(REMEMBERED)(self._counts)

    @cached_property
    def diagonals(self) -> list[int]:
        found: dict[tuple[int, int], int] = defaultdict(int)
        for at in range(self.plane):
            for slope in 1, -1:
                found[slope, at // self.stride + slope * (at % self.stride)] |= 1 << at
        return [*found.values()]

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def sides(self, cells: int) -> int:
        return cells | cells >> 1 | (cells | cells >> self.stride) << self.plane

    def at_sides(self, sides: int) -> int:
        """The two cells that share each of these sides."""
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

    def section(self, at: int, sides: str) -> BitRoute:
        place = {"n": self.plane - self.stride, "e": 0, "s": self.plane, "w": -1}
        return 1 << at, 1 << at + place[sides[0]] | 1 << at + place[sides[1]]


@cache
def _frame(rows: int, stride: int) -> Frame:
    return Frame(rows, stride)


def frame_for(rows: int, columns: int) -> Frame:
    """For a city of this size. Sizes are rounded up, so that similar cities share what a frame remembers."""
    return _frame(*(-(-(side + 2 * MARGIN) // _STEP) * _STEP for side in (rows, columns)))


def clear_caches() -> None:
    """Frees what the frames remember."""
    _frame.cache_clear()


def joined(routes: list[BitRoute], more: Iterable[BitRoute], shift: int = 0) -> list[BitRoute]:
    """A network's routes after more are laid, `shift` bits further on."""
    for cells, ends in more:
        cells <<= shift
        ends <<= shift
        apart = []
        for route in routes:
            if route[1] & ends:
                cells |= route[0]
                ends ^= route[1]
            else:
                apart.append(route)
        apart.append((cells, ends))
        routes = apart
    return routes


class Masks:
    """Blocks in a frame: a city, or one card. Zones and networks go by their places in the ruleset."""

    __slots__ = ("_pieces", "_sections", "carried", "filled", "reach", "repeats_a_zone", "routes", "zones")

    def __init__(self, frame: Frame, ruleset: Ruleset, blocks: Iterable[tuple[Cell, Block]], origin: Cell) -> None:
        zones = dict.fromkeys(ruleset.zones, 0)
        reach = {network: dict.fromkeys("nesw", 0) for network in ruleset.networks}
        sections: dict[str, list[BitRoute]] = {network: [] for network in ruleset.networks}
        self.carried = dict.fromkeys((*ruleset.networks, *ruleset.marks), 0)
        for (row, column), (_, zone, sides, network, marks) in blocks:
            at = (row - origin[0]) * frame.stride + column - origin[1]
            zones[zone] |= 1 << at
            for mark in marks:
                self.carried[mark] |= 1 << at
            if sides:
                self.carried[network] |= 1 << at
                sections[network].append(frame.section(at, sides))
                for side in sides:
                    reach[network][side] |= 1 << at
        self.zones = [*zones.values()]
        self.reach = [[*own.values()] for own in reach.values()]  # The sections that reach north, east, south, west.
        self.filled = sum(self.zones)
        self.repeats_a_zone = any(cells & cells - 1 for cells in self.zones)
        self._sections = [*sections.values()]
        self.routes = [joined([], own) for own in self._sections]
        self._pieces: dict[int, list[BitRoute]] = {}

    def cut(self, route: BitRoute, network: int, hole: int) -> list[BitRoute]:
        """What is left of a route when these cells are covered."""
        left = route[0] & ~hole
        if left not in self._pieces:
            self._pieces[left] = joined([], [section for section in self._sections[network] if section[0] & left])
        return self._pieces[left]


def card_masks(frame: Frame, ruleset: Ruleset) -> Callable[[Face], Masks]:
    """Gives a face as a card one cell in from the frame's corner, so that its north and west sides have bits."""
    names = (*ruleset.zones, *ruleset.networks, *ruleset.marks)
    if names not in frame.cards:
        cells = square((1, 1))
        frame.cards[names] = lru_cache(REMEMBERED)(
            lambda face: Masks(frame, ruleset, zip(cells, face, strict=True), (0, 0))
        )
    return frame.cards[names]


class CityAfterMove:
    """A city just after a move: all that a condition's fast form may ask. The search reuses one for every move."""

    __slots__ = ("card", "city", "filled", "frame", "hole", "largest", "open", "open_sides", "routes", "shift", "zones")

    frame: Frame
    city: Masks  # Before the move.
    card: Masks
    shift: int  # How far the card's bits must move, to lie at its place.
    hole: int  # The cells of that place.
    filled: int
    open: int  # The cells that make a side open.
    open_sides: int
    zones: Sequence[int]
    largest: Sequence[int]  # The size of each zone's largest group.
    routes: Sequence[Sequence[BitRoute]]  # By network.

    def groups(self, zone: int) -> list[int]:
        cells = self.zones[zone]
        return [near & cells for _, near in self.frame.groups(cells)]

    def carrying(self, thing: str) -> int:
        """The blocks with a section of this network, or with this mark."""
        return self.city.carried[thing] & ~self.hole | self.card.carried[thing] << self.shift

    def ends(self, network: int) -> tuple[int, int, int, int]:
        """The sections at which a route ends to the north, the east, the south and the west."""
        (north, east, south, west), stride = self.reach(network), self.frame.stride
        return north & ~(south << stride), east & ~(west >> 1), south & ~(north >> stride), west & ~(east << 1)

    def loose_ends(self, network: int, of: int = -1) -> tuple[int, int]:
        """Among the cells `of`: the sections at which a route ends. And the cells that those ends stop against."""
        (up, right, down, left), stride = (own & of for own in self.ends(network)), self.frame.stride
        return up | down | left | right, up >> stride | down << stride | left >> 1 | right << 1

    def stopped_by(self, network: int, cells: int) -> tuple[int, int, int, int]:
        """As `ends`, of those that stop against one of these cells."""
        (up, right, down, left), stride = self.ends(network), self.frame.stride
        return up & cells << stride, right & cells >> 1, down & cells >> stride, left & cells << 1

    def reach(self, network: int) -> list[int]:
        """The network's sections that reach north, east, south and west."""
        kept, shift = ~self.hole, self.shift
        return [
            old & kept | new << shift
            for old, new in zip(self.city.reach[network], self.card.reach[network], strict=True)
        ]
