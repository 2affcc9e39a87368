"""Par: the best city that a beam search finds for a deal. It knows the whole order, and proves no maximum."""

from typing import NamedTuple

from scorer.opolis.coach.beam import Beam
from scorer.opolis.coach.bitboard import forget
from scorer.opolis.coach.player import opened
from scorer.opolis.position import Position

_WIDENING = 3


class Searched(NamedTuple):
    position: Position
    hurried: bool  # Whether the clock ended the search, so that another run may differ.


def search(dealt: Position, work: float, deadline: float) -> Searched:
    """Searches at widths 1, 3, 9 and so on, while they add up to at most `work`, and keeps the best city.

    A wider beam alone may do worse. Since every search repeats the narrower ones, more work never does.
    """
    beam, start = Beam(dealt.state, deadline), opened(dealt)
    best, width = beam.search(start, 0, 1)[0], 1
    while (work := work - width) >= (width := width * _WIDENING):
        found = beam.search(start, 0, width)[0]
        if beam.hurried:
            break
        if found.total > best.total:
            best = found
    forget()
    return Searched(best.position._replace(moves=start.moves + best.position.moves), beam.hurried)
