"""Par: the best city that the coach finds for a deal. It knows the whole order, and proves no maximum."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from scorer.opolis.blocks import Block
from scorer.opolis.coach.beam import Beam, MovePlan, overlap
from scorer.opolis.coach.best_change import best_change, city_of
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.player import hints, known_of, opened
from scorer.opolis.position import Position, reach
from scorer.opolis.state import Move, State
from scorer.results import OutOfTime

_WIDENING = 13
_COACH_WORK = 80  # The coach's own game takes about as long as a search of this width.
_TRIED_AGAIN = 20
_WEIGHED = 24
_HAND_WORTH = 0.3  # What a card still in hand counts for, of the most that it would gain now.
_MOST_REMEMBERED = 100_000


class _LongBeam(Beam):
    """Over a whole deal, the cities in the beam have most of their cards in common, and a move gains about the same
    wherever its neighbours are the same. So of the moves that were totalled among such neighbours before, only the
    best are totalled again."""

    surveyed = 2

    def __init__(self, state: State, deadline: float) -> None:
        super().__init__(state, deadline)
        self._gains: dict[object, dict[tuple[int, bool], int | None]] = {}  # None for a move that is not legal.
        self._block_numbers: dict[Block, int] = {}  # A number is quicker to look up than a block.

    def totalled(self, plan: MovePlan, cards: tuple[int, ...]) -> list[tuple[int, Move]]:
        if len(self._gains) > _MOST_REMEMBERED:
            self._gains.clear()
        position = plan.position._replace(hand=cards)
        numbers = self._block_numbers
        block_at = {cell: numbers.setdefault(own, len(numbers)) for cell, own in position.state.blocks.items()}.get
        ways = [(card, turned) for card in cards for turned in (False, True)]
        gains = {spot: self._gains.setdefault(tuple(map(block_at, reach(spot))), {}) for spot in position.spots()}
        known = [(gain, spot, way) for spot, own in gains.items() for way in ways if (gain := own.get(way)) is not None]
        tried = [(spot, way) for spot, own in gains.items() for way in ways if way not in own]
        for spot, way in tried:
            gains[spot][way] = None
        tried += ((spot, way) for _, spot, way in nlargest(_TRIED_AGAIN, known, key=itemgetter(0)))
        moves = [Move(card, *spot, turned) for spot, (card, turned) in sorted(tried)]
        if position.state.ruleset.never_meet:
            moves = [*filter(position.allows, moves)]
        found = [*zip(self.totals.of_moves(position, moves), moves, strict=True)]
        for total, (card, row, column, turned) in found:
            gains[row, column][card, turned] = total - plan.total
        return found

    def worth_kept(self, plan: MovePlan, move: Move, ranked: Sequence[tuple[int, Move]]) -> float:
        """A move is better if it leaves the other cards good places, clear of its own."""
        best = ranked[:_WEIGHED]

        def gain(card: int) -> int:
            totals = (total for total, other in best if other.card == card and not overlap(move, other))
            return next(totals, best[-1][0] - 1) - plan.total

        return _HAND_WORTH * sum(gain(card) for card in plan.position.hand if card != move.card)


class Searched(NamedTuple):
    position: Position
    hurried: bool  # Whether the clock ended the search, so that another run may differ.


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search leaves almost no cycles, and looking for them through its caches takes a fifth of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def search(dealt: Position, work: float, deadline: float) -> Searched:
    """The best city of as many games as `work` allows. More work only adds games, and so never does worse."""
    start = opened(dealt)
    best, hurried = at_width(start, 1, deadline)
    try:
        for found, hurried in _games(start, work - 1, deadline):
            best = _better(best, found)
            if hurried:
                break
            best = _better(best, _improved(found, deadline))
    except OutOfTime:
        hurried = True
    clear_caches()
    return Searched(best, hurried)


def _games(start: Position, work: float, deadline: float) -> Iterator[Searched]:
    """A narrow search, the coach's own game, and then ever wider searches, while their widths add up to `work`."""
    width = _WIDENING
    while (work := work - width) >= 0:
        yield at_width(start, width, deadline)
        if width == _WIDENING and (work := work - _COACH_WORK) >= 0:
            yield _by_hints(start, deadline)
        width *= _WIDENING


def _better(one: Position, other: Position) -> Position:
    """A finished game beats one in which a card had no place."""
    return max(one, other, key=lambda position: (position.over, position.total()))


def at_width(start: Position, width: int, deadline: float) -> Searched:
    """One search from a city that has its first card."""
    beam = _LongBeam(start.state, deadline)
    found = beam.search(start, 0, width)[0].position
    return Searched(found._replace(moves=start.moves + found.moves), beam.hurried)


def _by_hints(position: Position, deadline: float) -> Searched:
    """The coach's own game, which takes the first hint on every turn."""
    beam = Beam(position.state, deadline)
    while not position.over and not beam.hurried and (found := hints(beam, known_of(position))):
        position = position.play(found[0].move)
    return Searched(position, beam.hurried)


def _improved(position: Position, deadline: float) -> Position:
    """Lays one card after another elsewhere, for as long as that gains. Raises OutOfTime."""
    while position.over and (change := best_change(position.moves, position.state, position.deck, deadline)):
        state = position.state._replace(blocks=city_of(change.moves, position.deck))
        position = position._replace(state=state, moves=tuple(change.moves))
    return position
