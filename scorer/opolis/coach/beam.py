"""The beam search behind hints and par: lays every card that a position holds, following only the best few cities.

Its work is set by its width alone, so it gives the same answer on every machine.
"""

import time
from collections.abc import Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.promise import Promise
from scorer.opolis.position import Position
from scorer.opolis.state import Move, State
from scorer.results import check_deadline

NEVER = float("inf")  # As a deadline.
_MOST_FINISHED = 30  # A search of so many cards is finished after its deadline. A longer one would overrun it by far.
_LEADS = 8  # So many of a card's best moves are tried again on the next turn.
_FOLLOWED = 10  # Of one position's moves. More would only crowd out other positions.
_FEWEST_SURVEYED = 10
# From a card's spot, the other spots where a card would overlap it or share a side with it.
_NEARBY = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if 0 < abs(down) + abs(right) < 4]


class MovePlan(NamedTuple):
    """Some moves, and the position that they lead to."""

    position: Position
    total: int
    value: float  # The total, with what the city promises.
    leads: Mapping[int, Sequence[Move]]  # Each card's best moves, one turn earlier.


class _Step(NamedTuple):
    estimate: float
    total: int
    kept: float  # What the cards that it leaves in hand count for.
    before: MovePlan
    move: Move
    leads: Mapping[int, Sequence[Move]]


class Beam:
    """For one game's conditions, difficulty and rulings."""

    surveyed = 3  # For each place in the beam, so many cities have their promise measured.

    def __init__(self, state: State, deadline: float = NEVER) -> None:
        self.hurried = False  # Whether the deadline has passed. From then on only the best city is followed.
        self._deadline = deadline
        self.totals = Totals(state)
        self._promise = Promise(state)

    def search(
        self, start: Position, unseen: int, width: int, first: Move | None = None, depth: int | None = None
    ) -> list[MovePlan]:
        """Plans for the hand and the pile, or for `depth` of their cards, best first. `unseen` more cards follow.

        Raises OutOfTime if the deadline passes before a very long pile has been laid once.
        """
        start = start._replace(moves=())
        plans = [MovePlan(start, start.total(), start.total(), {})]
        for cards_left in [*reversed(range(unseen, unseen + len(start.hand) + len(start.pile)))][:depth]:
            if width == 1 and len(start.pile) > _MOST_FINISHED:
                check_deadline(self._deadline)
            if self.hurried and len(start.pile) > _MOST_FINISHED:
                break
            steps: list[_Step] = []
            for plan in plans[:width]:
                if steps and time.monotonic() >= self._deadline:
                    self.hurried = True
                    break
                steps += self._steps(plan, width, first)
            if not steps:  # No card can be laid anywhere.
                break
            plans, first = self._follow(steps, cards_left, max(self.surveyed * width, _FEWEST_SURVEYED)), None
        return plans

    def _steps(self, plan: MovePlan, width: int, only: Move | None) -> list[_Step]:
        """A plan's best next moves."""
        position = plan.position
        at_start = not position.moves
        # At the start, the top of the pile is tried too, so that no later position need try it everywhere.
        cards = position.hand + position.pile[:1] if at_start else position.hand
        ranked = sorted(self.totalled(plan, cards), key=itemgetter(0), reverse=True)
        leads = {card: [move for _, move in ranked if move.card == card][:_LEADS] for card in cards}
        if at_start:
            ranked = [(total, move) for total, move in ranked if move.card in position.hand and only in (None, move)]
        promised = plan.value - plan.total
        followed = ranked[: max(_FOLLOWED, self.surveyed * width) if at_start else _FOLLOWED]
        kept = [self.worth_kept(plan, move, ranked) for _, move in followed]
        both = zip(followed, kept, strict=True)
        return [_Step(total + promised + worth, total, worth, plan, move, leads) for (total, move), worth in both]

    def worth_kept(self, plan: MovePlan, move: Move, ranked: Sequence[tuple[int, Move]]) -> float:
        """What the cards that a move leaves in hand count for. Nothing, where they are soon laid anyway."""
        return 0

    def totalled(self, plan: MovePlan, cards: tuple[int, ...]) -> list[tuple[int, Move]]:
        """The moves of these cards that are worth trying next, each with the total after it."""
        moves = _worth_trying(plan, cards) or _worth_trying(plan._replace(leads={}), cards)
        return [*zip(self.totals.of_moves(plan.position._replace(hand=cards), moves), moves, strict=True)]

    def _follow(self, steps: list[_Step], cards_left: int, most: int) -> list[MovePlan]:
        """Plays the most hopeful steps. Moves that give one city in either order are followed once."""
        plans: dict[object, tuple[float, MovePlan]] = {}
        for _, total, kept, before, move, leads in sorted(steps, key=attrgetter("estimate"), reverse=True):
            key = total, frozenset((*before.position.moves, move))
            if key not in plans:
                position = before.position.play(move)
                value = total + self._promise.points(position.state.blocks, cards_left)
                plans[key] = value + kept, MovePlan(position, total, value, leads)
                if len(plans) == most:
                    break
        return [plan for _, plan in sorted(plans.values(), key=itemgetter(0), reverse=True)]


def overlap(one: Move, other: Move) -> bool:
    return abs(one.row - other.row) <= 1 and abs(one.column - other.column) <= 1


def _worth_trying(plan: MovePlan, cards: Sequence[int]) -> list[Move]:
    """Legal moves, by spot. A move gains about what it did a turn ago, unless the last card was laid near it.
    So a card that has been tried before is tried only there, and at its best places."""
    position = plan.position._replace(hand=tuple(cards))
    new = tuple(card for card in cards if card not in plan.leads)
    tried = tuple(card for card in cards if card in plan.leads)
    moves = {*position._replace(hand=new).legal_moves()} if new else set()
    if tried:
        last = position.moves[-1]
        nearby = [(last.row + down, last.column + right) for down, right in _NEARBY]
        moves.update(position._replace(hand=tried).moves_at(nearby))
        leads = [move for card in tried for move in plan.leads[card]]
        moves.update(filter(position.allows, leads) if position.state.ruleset.never_meet else leads)
    return sorted(moves, key=itemgetter(1, 2, 0, 3))
