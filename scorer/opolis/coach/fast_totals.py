"""The total after each legal move of a position, working out only what the move changes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from scorer.grid import Cell, extent, square
from scorer.opolis.blocks import Face, Grid
from scorer.opolis.coach.bitboard import (
    MARGIN,
    BitRoute,
    CityAfterMove,
    Frame,
    Masks,
    card_masks,
    frame_for,
    joined,
)
from scorer.opolis.coach.fast_conditions import fast_forms
from scorer.opolis.position import START, Position
from scorer.opolis.state import Move, State


class Totals:
    """For one game's conditions, difficulty and rulings."""

    def __init__(self, state: State) -> None:
        self._fast = [form for card in state.conditions for form in fast_forms(card, state)]
        self._rulings = state.rulings
        self._groups = max if state.difficulty == "hard" else sum
        self._costs = [0 if state.difficulty == "easy" else own.cost for own in state.ruleset.networks.values()]
        self._ruleset = state.ruleset

    def of_moves(self, position: Position, moves: Sequence[Move]) -> list[int]:
        """The total after each of these legal moves. It is quickest if those at one spot come together."""
        cards = position.deck.cards
        faces = {(card, turned): cards[card].shows(turned) for card in position.hand for turned in (False, True)}
        by_spot = groupby(moves, itemgetter(1, 2))
        ways = [(spot, [faces[move.card, move.turned] for move in own]) for spot, own in by_spot]
        return self.with_each(position.state.blocks, ways)

    def with_each(self, blocks: Grid, ways: Sequence[tuple[Cell, Sequence[Face]]]) -> list[int]:
        """For each spot, at most two cells from the city, the total with each of its faces laid there."""
        rows, columns = extent(blocks or square(START))
        frame, (top, left) = frame_for(len(rows), len(columns)), (rows.start - MARGIN, columns.start - MARGIN)
        city = Masks(frame, self._ruleset, blocks.items(), (top, left))
        shifted = (((row - top) * frame.stride + column - left, faces) for (row, column), faces in ways)
        return list(self._totals(frame, city, shifted))

    def _totals(self, frame: Frame, city: Masks, ways: Iterator[tuple[int, Sequence[Face]]]) -> Iterator[int]:
        after, groups_of, best_of, forms = CityAfterMove(), frame.groups, self._groups, self._fast
        after.frame, after.city = frame, city
        after.routes = routes = [*city.routes]
        masks_of, costs = card_masks(frame, self._ruleset), [*enumerate(self._costs)]
        known: dict[int, Masks] = {}
        for spot, faces in ways:
            after.hole = hole = frame.square << spot
            after.shift = shift = spot - frame.stride - 1
            self._outline(after, city.filled | hole)
            networks = [(at, cost, *_routes_around(frame, city, at, hole)) for at, cost in costs]
            # For each zone: what still shows, its largest group, and the groups that the new card may join.
            kept = []
            for cells in city.zones:
                groups = groups_of(cells := cells & ~hole)
                kept.append((cells, groups[0][0] if groups else 0, [group for group in groups if group[1] & hole]))
            for face in faces:
                # A face is the same object at every spot, and its id is quicker to look up than its blocks.
                card = known.get(id(face)) or known.setdefault(id(face), masks_of(face))
                zones, largest = [], []
                for (cells, most, groups), new in zip(kept, card.zones):  # noqa: B905, as checking costs a tenth.
                    new <<= shift
                    size = 1 if new else 0
                    for more, reach in groups:
                        if reach & new:
                            size += more
                    zones.append(cells | new)
                    largest.append(size if size > most else most)
                if card.repeats_a_zone:
                    largest = [groups_of(cells)[0][0] if cells else 0 for cells in zones]
                after.zones, after.largest, after.card = zones, largest, card
                total = best_of(largest)
                for at, cost, near, far in networks:
                    routes[at] = own = far + joined(near, card.routes[at], shift)
                    total -= cost * len(own)
                for form in forms:
                    total += form(after)
                yield total

    def _outline(self, after: CityAfterMove, filled: int) -> None:
        frame = after.frame
        gaps = frame.all ^ filled
        after.filled = filled
        after.open = gaps if self._rulings.holes == "edge" else frame.outside(gaps)
        after.open_sides = frame.sides(after.open)


def _routes_around(frame: Frame, city: Masks, network: int, hole: int) -> tuple[list[BitRoute], list[BitRoute]]:
    """With a card's place cleared: the routes that end at it, and the others."""
    rim = frame.sides(hole)
    near: list[BitRoute] = []
    far: list[BitRoute] = []
    for route in city.routes[network]:
        for piece in city.cut(route, network, hole) if route[0] & hole else (route,):
            (near if piece[1] & rim else far).append(piece)
    return near, far
