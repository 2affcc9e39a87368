"""Finds a small city that shows a condition at work, for a card that gives no example."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from scorer.grid import OPPOSITE, STEPS, Cell, step
from scorer.opolis.blocks import Block, Grid, in_order
from scorer.opolis.city import City, Rulings, meetings
from scorer.opolis.conditions.rule import is_worthless, scores
from scorer.opolis.deck import Card
from scorer.opolis.ruleset import Ruleset

_SIZES = ((2, 4), (3, 4), (4, 5), (5, 6))  # Rows and columns. The first that shows the whole rule is kept.
_DRAFTS = 200  # Of each size, at most.
_TOUCHES = 120  # So many single blocks are changed, to make a draft clearer.
_CLEAR = 2  # A rule is clearest with so many things that score.
_Merit = tuple[int, bool, bool, int, bool, int, int]


class FoundExample(Mapping[Cell, Block]):
    """A grid that is sought only when somebody looks at it. It is empty if nothing that scores was found."""

    def __init__(self, card: Card, ruleset: Ruleset) -> None:
        self._card, self._ruleset = card, ruleset

    @cached_property
    def _grid(self) -> Grid:
        return _Search(self._card, self._ruleset).best()

    def __getitem__(self, cell: Cell) -> Block:
        return self._grid[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._grid)

    def __len__(self) -> int:
        return len(self._grid)


def _zones_named(card: Card) -> set[str]:
    named = {*card.parameters.zones}
    for count in (inner for own in card.counts.values() for inner in own.with_inner()):
        named.update(() if count.any_zone else count.zone, count.beside, count.beside_all, count.only_beside)
        named.update(count.diagonal, count.in_line_with, *(zones for _, zones in count.directions))
        for test in filter(None, (count.roads, count.on_road)):
            named.update(test.through, test.not_through, test.ends)
    return named


class _Search:
    """Drafts cities at random until one scores, and then tidies it. A card always gets the same one."""

    def __init__(self, card: Card, ruleset: Ruleset) -> None:
        from random import Random  # Slow to import, and scoring needs no example.

        self._card, self._ruleset, self._random = card, ruleset, Random(card.number)
        self._blocks = ruleset.printable_blocks()
        self._named = sorted(_zones_named(card) & ruleset.zones.keys())
        parts = card.score(City({}, Rulings())).parts  # Some rules list none for an empty city.
        self._parts = max(1, sum(not is_worthless(part) for part in parts))

    def best(self) -> Grid:
        found: list[tuple[_Merit, Grid]] = []
        for rows, columns in _SIZES:
            cells = [(row + 1, column + 1) for row in range(rows) for column in range(columns)]
            found.append(self._tidied(*self._best_draft(cells)))
            if found[-1][0][0] >= self._parts and found[-1][0][1]:
                break
        merit, grid = max(found, key=lambda own: own[0][:2])
        return grid if merit[0] else {}

    def _best_draft(self, cells: Sequence[Cell]) -> tuple[_Merit, Grid]:
        drafts = []
        for _ in range(_DRAFTS):
            grid = self._draft(cells)
            drafts.append((self._merit(grid), grid))
            if drafts[-1][0][0] >= self._parts:
                break
        return max(drafts, key=lambda draft: draft[0])

    def _tidied(self, merit: _Merit, grid: Grid) -> tuple[_Merit, Grid]:
        for _ in range(_TOUCHES):
            changed = {**grid, self._random.choice([*grid]): self._random.choice(self._blocks)}
            if (own := self._merit(changed)) >= merit:
                merit, grid = own, changed
        return merit, grid

    def _merit(self, grid: Grid) -> _Merit:
        """In order: each part of the rule scores, the total is not 0, it is a gain, a few things score, a block of
        their zone does not, each zone that it names shows, and the roads join up."""
        if meetings(grid, self._ruleset.never_meet):
            return -1, False, False, 0, False, 0, 0
        city = City(grid, Rulings())
        line = self._card.score(city)
        clutter = sum(abs(len(part.things) - _CLEAR) for part in line.parts if part.things)
        scoring = {grid[cell].zone for cell in line.cells}
        has_miss = any(block.zone in scoring and cell not in line.cells for cell, block in grid.items())
        named = len({block.zone for block in grid.values()}.intersection(self._named or self._ruleset.zones))
        shows_all = named >= len(self._named)  # Points for finding nothing teach little without the rule's zones.
        return (
            sum(scores(part) and (shows_all or bool(part.cells)) for part in line.parts),
            bool(line.points),
            line.points > 0,
            -clutter,
            has_miss,
            named,
            -len(city.all_routes),
        )

    def _draft(self, cells: Sequence[Cell]) -> Grid:
        """Mostly of a few zones, with one road right through. Pure chance seldom gives a large group or a long road."""
        random, zones = self._random, [*self._ruleset.zones]
        favoured = self._named if self._named and random.random() < 0.8 else zones
        skew = random.choice((0, 1, 4))
        shares = {zone: random.random() ** skew if zone in favoured else 0.02 for zone in zones}
        kinds = {zone: sum(block.zone == zone for block in self._blocks) for zone in zones}

        def any_of(blocks: Sequence[Block], count: int) -> list[Block]:
            return random.choices(blocks, [1e-6 + shares[block.zone] / kinds[block.zone] for block in blocks], k=count)

        grid = dict(zip(cells, any_of(self._blocks, len(cells)), strict=True))
        network = random.choice([*self._ruleset.networks])
        for cell, sides in self._walk(cells).items():
            if fitting := [block for block in self._blocks if (block.network, block.sides) == (network, sides)]:
                [grid[cell]] = any_of(fitting, 1)
        return grid

    def _walk(self, cells: Sequence[Cell]) -> dict[Cell, str]:
        """The sections of a road that wanders until it is stuck, or closes a loop."""
        start = cell = self._random.choice(cells)
        entered = first = self._random.choice([*STEPS])
        sections: dict[Cell, str] = {}
        while cell not in sections and cell in cells:
            ways = [side for side in STEPS if side != entered]
            closing = [side for side in ways if step(cell, side) == start and OPPOSITE[side] == first]
            onward = [side for side in ways if step(cell, side) in cells and step(cell, side) not in sections]
            side = self._random.choice(closing or onward or ways)
            sections[cell] = in_order(entered + side)
            cell, entered = step(cell, side), OPPOSITE[side]
        return sections
