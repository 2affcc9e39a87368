"""Par: the best city that a beam search finds for a deal. It knows the whole order, and proves no maximum."""

from collections.abc import Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from scorer.opolis.coach.beam import Beam, MovePlan, overlap
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.player import opened
from scorer.opolis.position import Position, reach
from scorer.opolis.state import Move, State

_WIDENING = 6
_TRIED_AGAIN = 16
_WEIGHED = 24
_HAND_WORTH = 0.3  # What a card still in hand counts for, of the most that it would gain now.
_MOST_REMEMBERED = 100_000


class _LongBeam(Beam):
    """Over a whole deal, the cities in the beam have most of their cards in common, and a move gains about the same
    wherever its neighbours are the same. So of the moves that were totalled in another city, only the best are
    totalled again."""

    def __init__(self, state: State, deadline: float) -> None:
        super().__init__(state, deadline)
        self._gains: dict[object, dict[tuple[int, bool], int | None]] = {}  # None for a move that is not legal.

    def totalled(self, plan: MovePlan, cards: tuple[int, ...]) -> list[tuple[int, Move]]:
        if len(self._gains) > _MOST_REMEMBERED:
            self._gains.clear()
        position = plan.position._replace(hand=cards)
        block_at = position.state.blocks.get
        ways = [(card, turned) for card in cards for turned in (False, True)]
        gains = {spot: self._gains.setdefault((spot, *map(block_at, reach(spot))), {}) for spot in position.spots()}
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


def search(dealt: Position, work: float, deadline: float) -> Searched:
    """Searches at widths 1, 6, 36 and so on, while they add up to at most `work`, and keeps the best city.

    A wider beam alone may do worse. Since every search repeats the narrower ones, more work never does.
    """
    beam, start = _LongBeam(dealt.state, deadline), opened(dealt)
    best, width = beam.search(start, 0, 1)[0], 1
    while (work := work - width) >= (width := width * _WIDENING):
        found = beam.search(start, 0, width)[0]
        if beam.hurried:
            break
        if found.total > best.total:
            best = found
    clear_caches()
    return Searched(best.position._replace(moves=start.moves + best.position.moves), beam.hurried)
