"""Par: the best city that a beam search finds for a deal. It knows the whole order, and proves no maximum."""

import time
from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from scorer.opolis.coach.bitboard import forget
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.position import START, Position, reach
from scorer.opolis.state import Move

_FOLLOWED = 8  # Of one position's moves. More would only crowd out other positions.
_WEIGHED = 24
_TRIED_AGAIN = 16
_HAND_WORTH = 0.3  # What a card still in hand counts for, of the most that it would gain now.
_POSITION_WORK = 60  # What it costs to set a position up, in cities.
_MOST_REMEMBERED = 100_000


class Searched(NamedTuple):
    position: Position
    cities: int  # How many were totalled.
    hurried: bool  # Whether the clock ended a turn's search, so that another run may differ.


class _Next(NamedTuple):
    promise: float
    total: int
    before: Position
    move: Move


class _Chooser:
    """A move gains about the same wherever its neighbours are the same. So of those that were totalled in
    another position, only the best are totalled again, which leaves time to follow several times as many."""

    def __init__(self, dealt: Position) -> None:
        self._totals = Totals(dealt.state)
        self._gains: dict[object, dict[tuple[int, bool], int]] = {}
        self.cities = 0

    def best(self, position: Position, total: int) -> list[tuple[int, Move]]:
        if len(self._gains) > _MOST_REMEMBERED:
            self._gains.clear()
        block_at = position.state.blocks.get
        ways = [(card, turned) for card in position.hand for turned in (False, True)]
        gains = {spot: self._gains.setdefault((spot, *map(block_at, reach(spot))), {}) for spot in position.spots()}
        known = [(own[way], spot, way) for spot, own in gains.items() for way in ways if way in own]
        tried = [(spot, way) for spot, own in gains.items() for way in ways if way not in own]
        tried += ((spot, way) for _, spot, way in nlargest(_TRIED_AGAIN, known, key=itemgetter(0)))
        moves = [Move(card, *spot, turned) for spot, (card, turned) in sorted(tried)]
        totals = self._totals.of_moves(position, moves)
        for (card, row, column, turned), after in zip(moves, totals, strict=True):
            gains[row, column][card, turned] = after - total
        self.cities += len(moves)
        return nlargest(_WEIGHED, zip(totals, moves, strict=True), key=itemgetter(0))


def search(dealt: Position, work: float, deadline: float) -> Searched:
    """Each turn follows the best positions, as many as its share of the work allows, and at least one.

    The work is counted in cities, so every machine that keeps within the deadline finds the same one.
    """
    chooser, opened = _Chooser(dealt), dealt.play(Move(dealt.hand[0], *START, False))
    beam = iter([(opened.total(), opened)])
    hurried, turns = False, len(dealt.pile)
    for turn in range(turns):
        share = _weight(turn, turns) / sum(_weight(later, turns) for later in range(turn, turns))
        now = time.monotonic()
        spare, late = work * (1 - share), now + share * (deadline - now)
        options: list[_Next] = []
        for total, position in beam:
            before = chooser.cities
            options += _weighed(position, total, chooser.best(position, total))
            work -= chooser.cities - before + _POSITION_WORK
            if work <= spare:
                break
            if time.monotonic() >= late:
                hurried = True
                break
        beam = _best_first(options)
    forget()
    return Searched(next(beam)[1], chooser.cities, hurried)


def _weighed(position: Position, total: int, best: list[tuple[int, Move]]) -> list[_Next]:
    """A move promises more if it leaves the other cards good places, clear of its own."""

    def kept(card: int, move: Move) -> int:
        own = (after for after, other in best if other.card == card and _apart(move, other))
        return next(own, best[-1][0] - 1) - total

    def promise(after: int, move: Move) -> float:
        return after + _HAND_WORTH * sum(kept(card, move) for card in position.hand if card != move.card)

    return nlargest(_FOLLOWED, (_Next(promise(*way), way[0], position, way[1]) for way in best), key=itemgetter(0))


def _apart(one: Move, other: Move) -> bool:
    return abs(one.row - other.row) > 1 or abs(one.column - other.column) > 1


def _weight(turn: int, turns: int) -> float:
    """The first turn has one position, and on the last there is one card and only the best cities matter."""
    return 0.3 if turn in (0, turns - 1) else 1


def _best_first(options: list[_Next]) -> Iterator[tuple[int, Position]]:
    """Two cards laid in either order give one position, which is followed once."""
    seen = set()
    for _, total, before, move in sorted(options, key=lambda option: -option.promise):
        position = before.play(move)
        if (key := (frozenset(position.state.blocks.items()), frozenset(position.hand))) not in seen:
            seen.add(key)
            yield total, position
