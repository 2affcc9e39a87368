"""The coach as a player. It knows only what any player does: the city, the hand, the card on top of the deck, and
which cards are left."""

from math import exp, log
from typing import NamedTuple

from scorer.opolis.coach.beam import Beam, MovePlan, overlap
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.position import START, Position
from scorer.opolis.state import Move

WIDTH = 24  # Of the beam, by default.
_SPREAD = 0.7  # A plan that is so many points worse than another counts for 1/e as much.


class Known(NamedTuple):
    """What a player knows of a game. The search is given nothing else."""

    position: Position  # Its pile has only the cards that are known.
    unseen: int  # How many more are to come.


def known_of(position: Position) -> Known:
    """The top of the pile shows. So does the card under it, in effect, when that is the only one not yet seen."""
    shown = position.pile if len(position.pile) <= 2 else position.pile[:1]
    seen = position._replace(state=position.state._replace(order=()), hand=tuple(sorted(position.hand)), pile=shown)
    return Known(seen, len(position.pile) - len(shown))


class Hint(NamedTuple):
    move: Move
    outlook: float  # The value of the best plan that begins with it, and a little more if many good plans do.
    value: float  # Of that plan: the total once the known cards are laid, with what that city promises.
    then: tuple[Move, ...]  # The rest of that plan.


def hints(beam: Beam, known: Known, width: int = WIDTH, first: Move | None = None) -> list[Hint]:
    """The moves that begin good plans, best first. Given `first`, only that one.

    The next card may spoil a plan. So while cards are unseen, a move that begins many good plans is worth more.
    """
    begun: dict[Move, list[MovePlan]] = {}
    for plan in beam.search(known.position, known.unseen, width, first):
        for move in [first] if first else _openings(known.position, plan.position.moves):
            begun.setdefault(move, []).append(plan)
    found = []
    for move, plans in begun.items():
        best = plans[0]
        choice = _SPREAD * log(sum(exp((plan.value - best.value) / _SPREAD) for plan in plans)) if known.unseen else 0
        found.append(Hint(move, best.value + choice, best.value, tuple(m for m in best.position.moves if m != move)))
    return sorted(found, key=lambda hint: -hint.outlook)


def _openings(position: Position, moves: tuple[Move, ...]) -> list[Move]:
    """The moves of a plan that could be made first, for the same city in the end."""
    clear = (move for at, move in enumerate(moves) if not any(overlap(move, other) for other in moves[:at]))
    return [*filter(position.allows, clear)]


def opened(position: Position) -> Position:
    """With the card that starts the city laid, if it is not yet. Its turn is left to the search where it matters."""
    if position.state.blocks or any(card.has_direction for card in position.state.conditions):
        return position
    return position.play(Move(position.hand[0], *START, False))


def play_quickly(position: Position) -> Position:
    """Plays a game to its end, looking only at each move's total and at what its city promises."""
    beam, position = Beam(position.state), opened(position)
    while not position.over:
        [best, *_] = beam.search(position._replace(pile=()), len(position.pile), width=1, depth=1)
        if not best.position.moves:  # No card can be laid anywhere.
            break
        position = position.play(best.position.moves[0])
    clear_caches()
    return position
